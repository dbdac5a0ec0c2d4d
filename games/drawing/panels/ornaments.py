"""The small pictures on panels and buttons: toggles, cards, tables and progress strips."""

from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from games.drawing.art.card_art import card_art
from games.drawing.art.symbols import symbol
from games.drawing.look import Look
from games.drawing.marks.outlines import draw_highlight
from games.drawing.shapes import rounded, smooth
from games.drawing.styles import styles
from games.drawing.table.geometry import Geometry
from games.drawing.table.table_painter import TablePainter
from games.drawing.theme import Colour, Theme
from games.edge.view import Cards, Highlight
from games.icons import Icon
from games.rules.cards import Card
from games.rules.places import Spot

Size = tuple[int, int]


@lru_cache(maxsize=8)
def tick(size: int, ground: Colour, ink: Colour) -> Surface:
    disc = rounded((size, size), size, ground, ground, 0)
    mark = symbol(Icon.YES, size * 7 // 10, ink)
    disc.blit(mark, mark.get_rect(center=disc.get_rect().center))
    return disc


@lru_cache(maxsize=8)
def toggle(theme: Theme, size: Size, on: bool) -> Surface:
    """When on, it is solid and its knob has a tick, so that colour is not needed to read it."""
    height = size[1]
    if on:
        track = rounded(size, height, theme.accent, theme.accent, 0)
        knob = tick(height - 2 * (height // 9), theme.panel, theme.accent)
    else:
        track = rounded(size, height, theme.panel, theme.line, max(height // 13, 2))
        side = height - 2 * (height // 4)
        knob = rounded((side, side), side, theme.line, theme.line, 0)
    middle = size[0] - height // 2 if on else height // 2
    track.blit(knob, knob.get_rect(center=(middle, height // 2)))
    return track


@lru_cache(maxsize=32)
def small_table(look: Look, cards: Cards, marks: tuple[Highlight, ...], size: Size) -> Surface:
    picture = rounded(size, look.px(7), look.theme.felt, look.theme.felt, 0)
    area = picture.get_rect().inflate(-look.px(12), -look.px(12))
    geometry = _close_up(cards, area) if marks else Geometry(cards, area, portrait=False)
    painter = TablePainter(look, geometry, labelled=False)
    if not marks:
        painter.paint_ground(picture)
    painter.paint_cards(picture)
    small = replace(look, size=(size[0] * 3 // 2, size[0]), thickness=1)
    shown = [rect for pile in geometry.rects.values() for rect in pile]
    for mark in marks:
        rects = [geometry.extent(target) for target in mark.targets if isinstance(target, Spot)]
        draw_highlight(picture, small, rects, mark.shape, shown)
    return picture


def _close_up(cards: Cards, area: Rect) -> Geometry:
    """The few cards that there are fill the area, but for some room for an arrow."""

    def laid_out(table: Rect) -> tuple[Geometry, Rect]:
        geometry = Geometry(cards, table, portrait=False)
        first, *others = (rect for pile in geometry.rects.values() for rect in pile)
        return geometry, first.unionall(others)

    table = Rect(0, 0, 3000, 600)
    used = laid_out(table)[1]
    zoom = min(0.92 * area.width / used.width, 0.6 * area.height / used.height)
    table.size = (round(table.width * zoom), round(table.height * zoom))
    used = laid_out(table)[1]
    return laid_out(table.move(area.centerx - used.centerx, area.centery - used.centery))[0]


def large_card(look: Look, card: Card | None, width: int) -> Surface:
    art = card_art(look, width)
    return art.back if card is None else art.face(card)


@lru_cache(maxsize=4)
def fan(look: Look, cards: tuple[Card | None, ...], size: Size) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    width = max(round(size[1] * (0.56 if len(cards) > 1 else 0.68)), 8)
    for number, card in enumerate(cards):
        place = number - (len(cards) - 1) / 2
        face = large_card(look, card, width)
        if place:
            padded = Surface(face.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
            padded.blit(face, (2, 2))
            face = pygame.transform.rotozoom(padded, -10 * place, 1)
        drop = (place**2 - 1.5) * width * 0.08 if len(cards) > 1 else 0
        centre = picture.get_rect().move(round(place * width * 0.92), round(drop)).center
        picture.blit(face, face.get_rect(center=centre))
    return picture


def progress_strip(look: Look, size: Size, done: range, count: int) -> Surface:
    """The parts that are `done` are thicker as well as brighter."""
    strip = Surface(size, pygame.SRCALPHA)
    pitch = size[0] / count
    for number in range(count):
        height = size[1] if number in done else max(size[1] // 2, 2)
        colour = look.theme.accent if number in done else styles(look).faint
        part = Rect(round(number * pitch), (size[1] - height) // 2, 0, height)
        part.width = max(round(pitch - min(look.px(6), pitch / 4)), 2)
        strip.blit(rounded(part.size, height, colour, colour, 0), part)
    return strip


@lru_cache(maxsize=4)
def pointer(size: int, colour: Colour) -> Surface:
    """A small triangle that points to the right."""

    def paint(surface: Surface, zoom: int) -> None:
        side = size * zoom
        pygame.draw.polygon(surface, colour, [(side // 8, 0), (side, side // 2), (side // 8, side)])

    return smooth((size, size), colour, paint)
