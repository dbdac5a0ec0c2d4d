"""The table and the panel, which are kept as one picture while only the highlight moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.drawing.areas import Areas
from games.drawing.art.felt import felt
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.marks.cues import paint_destinations, paint_marks
from games.drawing.panels.panel_painter import PanelPainter
from games.drawing.table.held_cards import paint_held
from games.drawing.table.motion import dealt, turned_up
from games.drawing.table.table_geometry import TableGeometry, table_geometry
from games.drawing.table.table_painter import TablePainter
from games.drawing.table.table_plan import paint_label
from games.edge.view import Highlight, View
from games.rules.places import Spot

_SCRIM_OPACITY = 160 / 255
_DIMMING_OPACITY = 165 / 255


class _Cues(NamedTuple):
    """What is shown on the table besides the position itself."""

    left_out: Sequence[Spot]
    """These cards, and those on them, are in the air or behind a panel."""
    held: Spot | None
    dragging: bool
    marks: Sequence[Highlight]
    destinations: Sequence[Spot]
    dealing: float | None = None


def _cues(view: View, dragging: bool) -> _Cues:
    if view.panel:
        return _Cues((), None, False, view.marks if view.panel.beside else (), ())
    if view.dealing is not None:
        return _Cues((), None, False, (), (), view.dealing)
    in_air = []
    if view.glide and view.cards:
        in_air = [flight.end for flight in view.glide.flights] + turned_up(view.glide, view.cards)
    marks = () if in_air or view.held else view.marks
    return _Cues(in_air, view.held, dragging, marks, view.destinations)


class _KeptPicture:
    """A picture the size of the window, which knows what it shows."""

    def __init__(self) -> None:
        self._picture: Canvas | None = None
        self._shows: object = None

    def showing(self, look: Look, contents: object, paint: Callable[[Canvas], None]) -> Canvas:
        """The picture, which is first given to `paint` if its look or contents have changed."""
        if not self._picture or self._picture.size != look.size:
            self._picture = look.graphics.canvas(look.size, opaque=True)
            self._shows = None
        if self._shows != (look, contents):
            # If painting fails, the half-painted picture must not be shown afterwards.
            self._shows = None
            paint(self._picture)
            self._shows = (look, contents)
        return self._picture


class Backdrop:
    """Paints the felt, the cards and the panel, from a picture that it keeps until they change.

    The cards and the panel share one picture, because each takes 8 MB at 1920×1080.
    """

    def __init__(self) -> None:
        self.geometry: TableGeometry | None = None
        self.panel: PanelPainter | None = None
        self.signs: Sequence[Rect] = ()
        """The arrowheads that point at the held card's destinations."""
        self._ground = _KeptPicture()
        """The felt and the empty places, which stay the same throughout a game."""
        self._whole = _KeptPicture()
        self._picture: Canvas | None = None
        self._dimmed: Canvas | None = None

    def paint(self, canvas: Canvas, look: Look, view: View, areas: Areas, dragging: bool) -> None:
        cues = _cues(view, dragging)
        table = (view.cards, areas.table, cues)
        panel = (view.panel, areas.sheet, view.text_page, view.button_page) if view.panel else None
        repaint = partial(self._repaint, look, view, areas, cues)
        picture = self._whole.showing(look, (table, panel), repaint)
        self._picture = picture
        can_dim = view.panel.previews if view.panel else not view.glide and view.dealing is None
        if not (self.geometry and look.dim and view.in_play and can_dim):
            canvas.draw(picture, (0, 0))
            return
        if not self._dimmed:
            self._dimmed = self._dimmed_copy(picture, look)
        canvas.draw(self._dimmed, (0, 0))
        spots = [*view.in_play, view.held] if view.held else view.in_play
        for place in {spot.place for spot in spots}:
            _undim(canvas, picture, look, self.geometry, place)

    def paint_panel_again(self, canvas: Canvas) -> None:
        """Bring the panel back in front of whatever has been painted over the backdrop."""
        if self._picture and self.panel:
            canvas.draw(self._picture, self.panel.rect.topleft, self.panel.rect)

    def _repaint(self, look: Look, view: View, areas: Areas, cues: _Cues, picture: Canvas) -> None:
        self._dimmed = None
        self.geometry = None
        self.panel = None
        self.signs = ()
        if view.cards:
            self.geometry = table_geometry(view.cards, areas.table, look)
        if view.panel:
            self.panel = PanelPainter(
                look, view.panel, areas.sheet, view.text_page, view.button_page
            )
        if self.panel and view.panel and self.geometry and not view.panel.beside:
            solid = self.panel.solid_part
            hidden = _piles_within(self.geometry, solid)
            self._paint_table(picture, look, areas, cues._replace(left_out=hidden))
            for rect in _outside(solid, picture.rect):
                picture.fill(look.theme.shade, rect, _SCRIM_OPACITY)
        else:
            self._paint_table(picture, look, areas, cues)
        if self.panel:
            self.panel.paint(picture)

    def _paint_table(self, picture: Canvas, look: Look, areas: Areas, cues: _Cues) -> None:
        geometry = self.geometry
        if not geometry:
            picture.draw(felt(look), (0, 0))
            return
        painter = TablePainter(look, geometry)

        def paint_ground(ground: Canvas) -> None:
            ground.draw(felt(look), (0, 0))
            painter.paint_ground(ground)

        layout = (geometry.cards.game, geometry.plan.layout, areas.table)
        picture.draw(self._ground.showing(look, layout, paint_ground), (0, 0))
        if cues.dealing is not None:
            deal = dealt(geometry, cues.dealing)
            painter.paint_cards(picture, deal.to_come)
            painter.paint_moving(picture, deal.moving)
            return
        painter.paint_cards(picture, [*cues.left_out, cues.held] if cues.held else cues.left_out)
        if cues.held and not cues.dragging:
            paint_held(picture, look, geometry, cues.held)
        if cues.marks:
            paint_marks(picture, look, geometry, cues.marks, areas.surround)
        if cues.destinations:
            self.signs = paint_destinations(
                picture, look, geometry, cues.destinations, areas.surround
            )

    def _dimmed_copy(self, picture: Canvas, look: Look) -> Canvas:
        dimmed = picture.cropped(picture.rect)
        dimmed.fill(look.theme.shade, dimmed.rect, _DIMMING_OPACITY)
        if self.panel:
            self.panel.paint(dimmed)
        return dimmed


def _piles_within(geometry: TableGeometry, cover: Rect) -> list[Spot]:
    piles = (Spot(place) for place, rects in geometry.rects.items() if rects)
    return [pile for pile in piles if cover.contains(geometry.extent(pile))]


def _outside(hole: Rect, whole: Rect) -> list[Rect]:
    """Four rectangles that cover all of `whole` but the `hole`."""
    hole = hole.clip(whole)
    return [
        whole.with_height(hole.top - whole.top),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
    ]


def _undim(canvas: Canvas, bright: Canvas, look: Look, geometry: TableGeometry, place: str) -> None:
    """Show a place again as it is in the `bright` picture, with what is printed beside it."""
    cards = geometry.in_view(Spot(place))
    for rect in (cards, geometry.pills.get(place), geometry.hour_numbers.get(place)):
        if rect:
            canvas.draw(bright, rect.topleft, rect)
    if label := geometry.plan.labels.get(place):
        paint_label(canvas, look, label)
