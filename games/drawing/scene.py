"""Keeps a picture of all that lies under the highlight, to use while only the highlight moves."""

from collections.abc import Sequence
from math import prod

from pygame import Rect, Surface

from games.drawing.areas import Areas
from games.drawing.art.felt import felt
from games.drawing.look import Look
from games.drawing.marks.cues import paint_destinations, paint_marks
from games.drawing.panels.panel_painter import PanelPainter
from games.drawing.table.geometry import Geometry
from games.drawing.table.held_cards import paint_held
from games.drawing.table.low_vision import DIMNESS, fade
from games.drawing.table.magnifier import paint_tray
from games.drawing.table.table_painter import TablePainter
from games.edge.view import View
from games.rules.places import Spot

_SCRIM = 150
_MOST_COVERED = 0.45
"""Behind a panel that covers more of the table than this, the scraps of cards are left out."""


class _Layer:
    """A picture the size of the window. Its memory is used again, since new memory is slow."""

    def __init__(self) -> None:
        self.picture = Surface((1, 1))
        self._key: object = None
        self.version = 0

    def holds(self, key: object) -> bool:
        return key == self._key

    def renewed(self, key: object, under: Surface, window: Surface) -> bool:
        """If the key has changed, it starts again as a copy of `under`."""
        if self.holds(key):
            return False
        if self.picture.get_size() != window.get_size():
            self.picture = Surface(window.get_size(), 0, window)
        self.picture.blit(under, (0, 0))
        self._key, self.version = key, self.version + 1
        return True

    def forget(self) -> None:
        self._key = None


class Scene:
    def __init__(self) -> None:
        self.geometry: Geometry | None = None
        self.panel: PanelPainter | None = None
        self.signs: Sequence[Rect] = ()
        """The pointers to the held card's destinations."""
        self._ground, self._table, self._dimmed, self._covered = (_Layer() for _ in range(4))

    def picture(self, window: Surface, look: Look, view: View, areas: Areas, drag: bool) -> Surface:
        try:
            self._paint_table(window, look, view, areas, drag)
            self._paint_panel(window, look, view, areas)
        except BaseException:
            # A half-drawn picture must not be shown after the game has recovered.
            for layer in (self._ground, self._table, self._covered):
                layer.forget()
            raise
        return (self._covered if self.panel else self._table).picture

    def dimmed(self, window: Surface, look: Look, areas: Areas) -> Surface:
        """The last picture, with the table faded."""
        under = self._covered if self.panel else self._table
        if self._dimmed.renewed((under, under.version), under.picture, window):
            picture = self._dimmed.picture
            fade(picture, picture.get_rect(), look.theme.shade, DIMNESS)
            if areas.tray:
                paint_tray(picture, look, areas.tray)
            if self.panel:
                self.panel.paint(picture)
        return self._dimmed.picture

    def _paint_table(
        self, window: Surface, look: Look, view: View, areas: Areas, drag: bool
    ) -> None:
        cards = view.cards
        playing = not view.panel
        held = view.held if playing else None
        in_air: list[Spot] = [f.end for f in view.glide.flights] if view.glide and playing else []
        marks = () if in_air or held or (view.panel and not view.panel.beside) else view.marks
        destinations = view.destinations if playing else ()
        where = (look, areas.table, areas.tray, areas.portrait)
        key = (where, cards, in_air, held, drag, marks, destinations)
        if self._table.holds(key):
            return
        geometry = Geometry(cards, areas.table, areas.portrait, look) if cards else None
        if self._ground.renewed((where, cards and cards.game), felt(look), window):
            if geometry:
                TablePainter(look, geometry).paint_ground(self._ground.picture)
            if areas.tray:
                paint_tray(self._ground.picture, look, areas.tray)
        self._table.renewed(key, self._ground.picture, window)
        self.geometry, self.signs, picture = geometry, (), self._table.picture
        if not geometry:
            return
        TablePainter(look, geometry).paint_cards(picture, [*in_air, held] if held else in_air)
        if held and not drag:
            paint_held(picture, look, geometry, held)
        if marks:
            paint_marks(picture, look, geometry, marks, areas.surround)
        if destinations:
            self.signs = paint_destinations(picture, look, geometry, destinations, areas.surround)

    def _paint_panel(self, window: Surface, look: Look, view: View, areas: Areas) -> None:
        if not (panel := view.panel):
            self.panel = None
            self._covered.forget()
            return
        key = (self._table.version, panel, areas.sheet, view.text_page, view.button_page)
        if self._covered.renewed(key, self._table.picture, window):
            picture = self._covered.picture
            self.panel = PanelPainter(look, panel, areas.sheet, view.text_page, view.button_page)
            if view.cards and not panel.beside:
                if prod(self.panel.rect.size) > _MOST_COVERED * prod(areas.surround.size):
                    picture.blit(felt(look), (0, 0))
                fade(picture, picture.get_rect(), look.theme.shade, _SCRIM)
            self.panel.paint(picture)
