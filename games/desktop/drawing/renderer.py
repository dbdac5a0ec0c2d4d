"""Draws a view, and knows what was drawn where."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from games.desktop.drawing.arrows import draw_arrow
from games.desktop.drawing.bar import Bar
from games.desktop.drawing.clocks import ClockPainter, outlined
from games.desktop.drawing.geometry import Geometry
from games.desktop.drawing.look import Look
from games.desktop.drawing.low_vision import dim_all_but, magnify
from games.desktop.drawing.outlines import draw_highlight, draw_question_mark
from games.desktop.drawing.panel_painter import PanelPainter
from games.desktop.drawing.pointing import IDLE, Pointing
from games.desktop.drawing.shapes import countdown_dial
from games.desktop.drawing.table_painter import TablePainter
from games.messages.commands import Command
from games.messages.nodes import Target
from games.messages.view import Cards, Highlight, Pages, Shape, View
from games.rules.places import Spot


@lru_cache(maxsize=1)
def _felt(look: Look) -> Surface:
    """The felt is a little lighter in the middle, as under a lamp."""
    side = 32
    small = Surface((side, side))
    for x in range(side):
        for y in range(side):
            distance = pygame.Vector2(x, y).distance_to((side / 2, side * 0.4)) / (side * 0.8)
            colour = pygame.Color(look.theme.felt).lerp(look.theme.felt_edge, min(distance**2, 1))
            small.set_at((x, y), colour)
    return pygame.transform.smoothscale(small, look.size)


def _split(area: Rect, portrait: bool, gap: int) -> tuple[Rect, Rect]:
    """Divide the area between the table and a panel beside or below it."""
    table, sheet = area.copy(), area.copy()
    if portrait:
        table.height, sheet.height = area.height * 11 // 20 - gap, area.height * 9 // 20
    else:
        table.width, sheet.width = area.width * 3 // 5 - gap, area.width * 2 // 5
    sheet.bottomright = area.bottomright
    return table, sheet


class Renderer:
    def __init__(self) -> None:
        self.geometry: Geometry | None = None
        self.buttons: dict[Command, Rect] = {}
        self.panel: PanelPainter | None = None
        self.clocks = ClockPainter()
        self._ground: tuple[object, Surface] | None = None
        self._scene: tuple[object, Surface] | None = None

        self.caption_pages = 1
        """How many turns the captions that were drawn last need, to be shown whole."""

    def pages_of(self, look: Look, view: View) -> Pages:
        """How the view's panel would be divided. It draws nothing."""
        return Pages()

    def target_at(self, point: tuple[int, int]) -> Target | None:
        for command, rect in self.buttons.items():
            if rect.collidepoint(point):
                return command
        return self.geometry.spot_at(point) if self.geometry and not self.panel else None

    def shows(self, target: Target) -> bool:
        if isinstance(target, Spot):
            return self.geometry is not None and target.place in self.geometry.rects
        return target in self.buttons

    def rect_of(self, target: Target) -> Rect:
        if not isinstance(target, Spot):
            return self.buttons[target]
        assert self.geometry
        return self.geometry.extent(target)

    def draw(
        self,
        surface: Surface,
        look: Look,
        view: View,
        pointing: Pointing = IDLE,
        caption_page: int = 0,
    ) -> None:
        bar, margin = Bar(look, len(view.toolbar), bool(view.microphone)), look.px(14)
        area = sheet = Rect(0, 0, look.size[0], bar.rect.top).inflate(-2 * margin, -2 * margin)
        if view.panel and view.panel.beside:
            area, sheet = _split(area, look.portrait, margin)
        elif look.clocks:
            # The longest pile must leave room for a clock beneath it.
            area = Rect(area.topleft, (area.width, area.height - look.clock_size))
        glide = None if view.panel else view.glide
        in_air = [flight.end for flight in glide.flights] if glide else []
        in_air += [view.held] if view.held and not view.panel else []
        surface.blit(self._still_scene(look, view, (area, sheet), in_air), (0, 0))
        bar.paint(surface, view)
        self.buttons = {each.command: rect for each, rect in bar.buttons(view.toolbar).items()}
        self.buttons |= self.panel.buttons if self.panel else {}
        aided = self.geometry if not view.panel or view.panel.previews else None
        if aided and look.dim and view.in_play and not glide:
            dim_all_but(surface, look, aided, view.in_play, area)
        if self.geometry and not view.panel:
            painter = TablePainter(look, self.geometry)
            if glide:
                before = Geometry(glide.before, area, look.portrait, look.mirror, look.clocks)
                painter.paint_flights(surface, before, glide.flights, glide.progress)
            if view.held:
                painter.paint_lifted(surface, view.held, pointing.carried)
        highlights = outlined(view)
        for highlight in reversed(highlights):
            self._paint_highlight(surface, look, highlight)
        if aided and look.magnify:
            single = highlights and highlights[0].shape is not Shape.GROUP
            targets = highlights[0].targets if single else ()
            magnify(surface, look, aided, view.in_play if view.panel else targets, area)
        room = Rect(0, 0, look.size[0], bar.rect.top).inflate(-look.px(4), -look.px(4))
        self.clocks.paint(surface, look, view, (self.geometry, room), self.buttons)
        if view.hands:
            self.clocks.turn(surface, view.hands.period, view.hands.turned)

    def _still_scene(
        self, look: Look, view: View, areas: tuple[Rect, Rect], in_air: list[Spot]
    ) -> Surface:
        """All that lies under the highlight, which is kept while only the highlight moves."""
        key = (look, areas, view.cards, in_air, view.panel, view.marks)
        if self._scene and self._scene[0] == key:
            return self._scene[1]
        area, sheet = areas
        self.geometry = (
            Geometry(view.cards, area, look.portrait, look.mirror, look.clocks)
            if view.cards
            else None
        )
        scene = self._bare_table(look, view.cards, area).copy()
        if self.geometry:
            TablePainter(look, self.geometry).paint_cards(scene, in_air)
            for mark in () if in_air else view.marks:
                self._paint_mark(scene, look, mark)
        self.panel = PanelPainter(look, view.panel, sheet) if view.panel else None
        if self.panel:
            if view.cards and not (view.panel and view.panel.beside):
                scrim = Surface(look.size)
                scrim.fill(look.theme.shade)
                scrim.set_alpha(150)
                scene.blit(scrim, (0, 0))
            self.panel.paint(scene)
        self._scene = (key, scene)
        return scene

    def _paint_mark(self, surface: Surface, look: Look, mark: Highlight) -> None:
        # Arrows join the bottom edges of cards, so that one along the piles crosses no rank.
        rects = [Rect(self.rect_of(target).midbottom, (1, 1)) for target in mark.targets]
        if len(rects) == 2:
            draw_arrow(surface, look, rects[0], rects[1], mark.shape is Shape.PAIR, faint=True)
        dot = countdown_dial(look.px(26), 1, look.theme.mark, look.theme.highlight_edge)
        for rect in rects if mark.shape is Shape.PAIR else rects[:1]:
            surface.blit(dot, dot.get_rect(center=rect.center))

    def _bare_table(self, look: Look, cards: Cards | None, area: Rect) -> Surface:
        key = (look, area, cards and cards.game)
        if not self._ground or self._ground[0] != key:
            self._ground = (key, _felt(look).copy())
            if self.geometry:
                TablePainter(look, self.geometry).paint_ground(self._ground[1])
        return self._ground[1]

    def _paint_highlight(self, surface: Surface, look: Look, highlight: Highlight) -> None:
        rects = [self.rect_of(target) for target in highlight.targets]
        spots = [target for target in highlight.targets if isinstance(target, Spot)]
        if highlight.shape is Shape.GROUP and spots and self.geometry:
            rects = self.geometry.enclosed(spots)
        draw_highlight(surface, look, rects, highlight.shape)
        if highlight.asked and highlight.noon is None:
            draw_question_mark(surface, look, rects[0])
        if highlight.countdown is not None:
            theme = look.theme
            dial = countdown_dial(
                look.px(52), highlight.countdown, theme.highlight, theme.highlight_edge
            )
            place = dial.get_rect(center=rects[0].bottomright)
            surface.blit(dial, place.clamp(surface.get_rect()))
