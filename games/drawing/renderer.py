"""Draws a view, and knows what was drawn where."""

import pygame
from pygame import Surface

from games.drawing.areas import Areas, divide
from games.drawing.art.celebration import paint_celebration
from games.drawing.bar.bar import Bar
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.marks.clocks import ClockPainter, outlined
from games.drawing.marks.framing import Frame
from games.drawing.marks.highlights import HighlightPainter, Stage
from games.drawing.panels.panel_painter import PanelPainter, pages_of
from games.drawing.pointing import IDLE, Pointing
from games.drawing.scene import Scene
from games.drawing.table.geometry import Geometry
from games.drawing.table.held_cards import paint_carried
from games.drawing.table.low_vision import spare
from games.drawing.table.magnifier import magnified, paint_magnified
from games.drawing.table.table_painter import TablePainter
from games.edge.commands import Command
from games.edge.nodes import Target
from games.edge.view import Pages, View
from games.rules.places import Spot


class Renderer:
    def __init__(self) -> None:
        self.geometry: Geometry | None = None
        self.buttons: dict[Command, Rect] = {}
        self.panel: PanelPainter | None = None
        self.clocks = ClockPainter()
        self.caption_pages = 1
        """How many turns the captions that were drawn last need, to be shown whole."""
        self.frames: list[Frame] = []
        """The frames of the highlights that were drawn last."""
        self.tray: Rect | None = None
        """Where the magnifier is."""
        self._scene = Scene()
        self._holding = False

    @property
    def panel_rect(self) -> Rect | None:
        """Where the panel was drawn, if one was."""
        return Rect(*self.panel.rect) if self.panel else None

    def pages_of(self, look: Look, view: View) -> Pages:
        """How the view's panel would be divided. It draws nothing."""
        if not view.panel:
            return Pages()
        return pages_of(look, view.panel, divide(look, view, Bar(look, view)).sheet)

    def target_at(self, point: tuple[int, int]) -> Target | None:
        for command, rect in self.buttons.items():
            if rect.contains_point(point):
                return command
        if not self.geometry or self.panel:
            return None
        if (spot := self.geometry.spot_at(point)) or not self._holding:
            return spot
        # With a card in hand, a pile's pointer and the room below the pile count as the pile.
        sign = next((each for each in self._scene.signs if each.collidepoint(point)), None)
        near = sign.inflate(sign.size).inflate(sign.size) if sign else pygame.Rect(point, (1, 1))
        return next(iter(self.geometry.under(near)), None)

    def drop_target(self, source: Spot, carried: tuple[int, int]) -> tuple[Spot, ...]:
        """The places that a dragged card overlaps, its own too, with the largest overlap first."""
        if not self.geometry or self.panel or not self.shows(source):
            return ()
        return self.geometry.under(self.geometry.card(source).move(carried))

    def shows(self, target: Target) -> bool:
        if isinstance(target, Spot):
            return self.geometry is not None and target.place in self.geometry.rects
        return target in self.buttons

    def rect_of(self, target: Target) -> Rect:
        if not isinstance(target, Spot):
            return self.buttons[target]
        assert self.geometry
        return Rect(*self.geometry.extent(target))

    def draw(
        self,
        canvas: Canvas,
        look: Look,
        view: View,
        pointing: Pointing = IDLE,
        caption_page: int = 0,
    ) -> None:
        surface: Surface = vars(canvas)["surface"]
        bar = Bar(look, view)
        self._holding = bool(view.held)
        areas = divide(look, view, bar)
        dragged = view.held if any(pointing.carried) and not view.panel else None
        self._paint_scene(surface, look, view, areas, bool(dragged))
        self.caption_pages = bar.paint(surface, caption_page)
        buttons = {**bar.buttons, **(self.panel.buttons if self.panel else {})}
        self.buttons = {command: Rect(*rect) for command, rect in buttons.items()}
        table = None if view.panel else self.geometry
        lit = outlined(view)
        text = self.panel.readable if self.panel else []
        stage = Stage(table, areas.surround, self._scene.signs, buttons, text)
        painter = HighlightPainter(surface, look, stage)
        painter.paint(lit, pointing)
        self.frames = painter.frames
        self.tray = Rect(*areas.tray) if areas.tray else None
        if areas.tray and view.cards:
            shown = magnified(view, lit, pointing.over)
            paint_magnified(surface, look, view.cards, shown, areas.tray)
        if table and view.glide:
            before = Geometry(view.glide.before, areas.table, areas.portrait, look)
            flights = view.glide.flights
            progress = view.glide.progress
            TablePainter(look, table).paint_flights(surface, before, flights, progress)
        if table and dragged:
            paint_carried(surface, look, table, dragged, pointing.carried)
        room = areas.surround.inflate(-look.px(4), -look.px(4))
        self.clocks.paint(surface, look, view, (self.geometry, room), buttons)
        if view.hands:
            self.clocks.turn(canvas, view.hands.period, view.hands.turned)

    def _paint_scene(
        self, surface: Surface, look: Look, view: View, areas: Areas, dragging: bool
    ) -> None:
        scene = self._scene
        picture = scene.picture(surface, look, view, areas, dragging)
        self.geometry = scene.geometry
        self.panel = scene.panel
        aided = view.panel.previews if view.panel else not view.glide
        if self.geometry and look.dim and view.in_play and aided:
            surface.blit(scene.dimmed(surface, look, areas), (0, 0))
            spots = [*view.in_play, view.held] if view.held else view.in_play
            spare(surface, picture, self.geometry, spots)
        else:
            surface.blit(picture, (0, 0))
        if view.celebration is not None:
            paint_celebration(surface, look, areas.surround, view.celebration)
            if self.panel:
                surface.blit(picture, self.panel.rect, self.panel.rect)
