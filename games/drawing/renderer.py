"""Draws a view, and knows what was drawn where."""

from games.drawing.areas import divide
from games.drawing.art.celebration import CelebrationPainter
from games.drawing.backdrop import Backdrop
from games.drawing.canvas import Canvas
from games.drawing.geometry import Point, Rect
from games.drawing.look import Look
from games.drawing.marks.clocks import ClockPainter, outlined
from games.drawing.marks.framing import Frame
from games.drawing.marks.highlights import HighlightPainter, Surroundings
from games.drawing.panels.panel_painter import PanelPainter, pages_of
from games.drawing.pointing import IDLE, Pointing
from games.drawing.table.held_cards import paint_carried
from games.drawing.table.magnifier import Lens, lens_for, paint_lens
from games.drawing.table.motion import gliding
from games.drawing.table.table_geometry import PRINTED, TableGeometry, table_geometry
from games.drawing.table.table_painter import TablePainter
from games.edge.commands import Command
from games.edge.nodes import Target
from games.edge.view import Pages, View
from games.rules.places import Spot

_REACH = 32
"""At 1280×720."""


class Renderer:
    """Draws views. Its attributes and queries describe the view that it drew last."""

    def __init__(self) -> None:
        self.geometry: TableGeometry | None = None
        self.buttons: dict[Command, Rect] = {}
        self.panel: PanelPainter | None = None
        self.clocks = ClockPainter()
        self.caption_pages = 1
        """How many pages the captions need, to be shown whole."""
        self.frames: list[Frame] = []
        """The frames of the highlights."""
        self.lens: Lens | None = None
        """The magnifier, if it is showing anything."""
        self.reach = _REACH
        """A pointer may miss its target, or wander during a click, by this many pixels."""
        self._backdrop = Backdrop()
        self._celebration: CelebrationPainter | None = None
        self._holding = False

    @property
    def panel_rect(self) -> Rect | None:
        """Where the panel was drawn, if one was."""
        return self.panel.rect if self.panel else None

    def pages_of(self, look: Look, view: View) -> Pages:
        """How the view's panel would be divided. It draws nothing."""
        if not view.panel:
            return Pages()
        return pages_of(look, view.panel, divide(look, view).sheet)

    def target_at(self, point: Point) -> Target | None:
        """What a click at the point would choose: what is there, or else what is just beside."""
        return self._target_under(point) or self._target_beside(point)

    def _target_beside(self, point: Point) -> Target | None:
        rects: list[tuple[Target, Rect]] = [*self.buttons.items()]
        if self.geometry and not self.panel:
            rects += (each for each in self.geometry.readables if each.spot.depth != PRINTED)
        near = [(target, rect) for target, rect in rects if rect.distance_to(point) <= self.reach]
        return min(near, key=lambda each: each[1].distance_to(point))[0] if near else None

    def _target_under(self, point: Point) -> Target | None:
        for command, rect in self.buttons.items():
            if rect.contains_point(point):
                return command
        if not self.geometry or self.panel:
            return None
        if (spot := self.geometry.spot_at(point)) or not self._holding:
            return spot
        # With a card in hand, the arrowhead at a pile and the room below it count as the pile.
        near = Rect(*point, 1, 1)
        for sign in self._backdrop.signs:
            if sign.contains_point(point):
                near = sign.inflate(*sign.size).inflate(*sign.size)
        return next(iter(self.geometry.under(near)), None)

    def drop_target(self, source: Spot, carried: Point) -> tuple[Spot, ...]:
        """The places that a dragged card overlaps, its own too, with the largest overlap first."""
        if not self.geometry or self.panel or not self.shows(source):
            return ()
        return self.geometry.under(self.geometry.card(source).move(*carried))

    def shows(self, target: Target) -> bool:
        if isinstance(target, Spot):
            return self.geometry is not None and target.place in self.geometry.rects
        return target in self.buttons

    def rect_of(self, target: Target) -> Rect:
        if not isinstance(target, Spot):
            return self.buttons[target]
        assert self.geometry
        return self.geometry.extent(target)

    def uncovered_part(self, target: Target) -> Rect:
        """Where a tap on the target would reach it, and no card that lies on it."""
        readables = self.geometry.readables if self.geometry and isinstance(target, Spot) else ()
        heads = (each.rect for each in readables if each.spot == target)
        return next(heads, None) or self.rect_of(target)

    def draw(
        self,
        canvas: Canvas,
        look: Look,
        view: View,
        pointing: Pointing = IDLE,
        caption_page: int = 0,
    ) -> None:
        """Paint the whole canvas, which must be of the look's size."""
        areas = divide(look, view)
        bar = areas.bar
        dragged = view.held if any(pointing.carried) and not view.panel else None
        with canvas.clipped(canvas.rect.with_height(bar.rect.top)):
            self._backdrop.paint(canvas, look, view, areas, bool(dragged))
        self._paint_celebration(canvas, look, areas.surround, view.celebration)
        self.caption_pages = bar.paint(canvas, caption_page)

        self.geometry = self._backdrop.geometry
        self.panel = self._backdrop.panel
        self.reach = look.px(_REACH)
        self._holding = bool(view.held)
        placed = [*bar.placed, *self.panel.placed] if self.panel else bar.placed
        buttons = {each.button.command: each for each in placed}
        self.buttons = {command: each.rect for command, each in buttons.items()}

        table = None if view.panel else self.geometry
        lit = outlined(view)
        text = self.panel.readable if self.panel else []
        surroundings = Surroundings(table, areas.surround, self._backdrop.signs, buttons, text)
        painter = HighlightPainter(canvas, look, surroundings)
        painter.paint(lit, pointing)
        self.frames = painter.frames

        if table and (glide := view.glide):
            before = table_geometry(glide.before, areas.table, look)
            TablePainter(look, table).paint_moving(canvas, gliding(glide, before, table))
        room = areas.surround.inflate(-look.px(4), -look.px(4))
        self.clocks.paint(canvas, look, view, self.geometry, room, buttons)
        self.lens = None
        if look.magnify and self.geometry:
            marks = [*painter.covered, *self._backdrop.signs, *self.clocks.faces, *self.clocks.tags]
            self.lens = lens_for(look, view, lit, self.geometry, pointing.over, room, marks)
        if self.lens:
            paint_lens(canvas, look, self.lens)
        if table and dragged:
            paint_carried(canvas, look, table, dragged, pointing.carried)
        if view.hands:
            self.clocks.turn(canvas, view.hands.period, view.hands.turned)

    def _paint_celebration(
        self, canvas: Canvas, look: Look, area: Rect, progress: float | None
    ) -> None:
        if progress is None:
            self._celebration = None  # This frees its pictures.
            return
        painter = self._celebration
        if not painter or painter.look != look or painter.area != area:
            painter = CelebrationPainter(look, area)
            self._celebration = painter
        painter.paint(canvas, progress)
        self._backdrop.paint_panel_again(canvas)
