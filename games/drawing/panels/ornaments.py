"""The small pictures on panels and buttons: toggles, cards, tables, charts and progress."""

from dataclasses import replace
from functools import lru_cache, partial

from games.drawing.art.cards import card_art
from games.drawing.art.svg import icon_picture
from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas, Colour, Graphics
from games.drawing.geometry import Rect, Size
from games.drawing.look import Look, styles
from games.drawing.marks.outlines import paint_sample_highlight
from games.drawing.pieces import Piece, words
from games.drawing.shapes import box, draw_centred, paint_box, plain_box
from games.drawing.table.table_geometry import TableGeometry
from games.drawing.table.table_painter import TablePainter
from games.drawing.table.table_plan import Room
from games.edge.view import Cards, Chart, Gauge, Highlight
from games.icons import Icon
from games.rules.cards import Card
from games.rules.places import Spot


@lru_cache(maxsize=8)
def tick(graphics: Graphics, size: int, ground: Colour, ink: Colour) -> Canvas:
    disc = plain_box(graphics, (size, size), size, ground)
    draw_centred(disc, icon_picture(graphics, Icon.YES, size * 7 // 10, ink), disc.rect.center)
    return disc


@lru_cache(maxsize=8)
def toggle(look: Look, size: Size, on: bool) -> Canvas:
    """When on, it is solid and its knob has a tick, so that colour is not needed to read it."""
    graphics = look.graphics
    theme = look.theme
    width, height = size
    if on:
        track = plain_box(graphics, size, height, theme.accent)
        knob = tick(graphics, height - 2 * (height // 9), theme.panel, theme.accent)
    else:
        track = box(graphics, size, height, theme.panel, theme.line, max(height // 13, 2))
        side = height - 2 * (height // 4)
        knob = plain_box(graphics, (side, side), side, theme.line)
    middle = width - height // 2 if on else height // 2
    draw_centred(track, knob, (middle, height // 2))
    return track


@picture_cache(megabytes=8)
def small_table(look: Look, cards: Cards, marks: tuple[Highlight, ...], size: Size) -> Canvas:
    """A whole table in miniature or, with `marks`, a close-up of a few highlighted cards."""
    picture = plain_box(look.graphics, size, look.px(7), look.theme.felt)
    area = picture.rect.inflate(-look.px(12), -look.px(12))
    geometry = (
        _close_up(cards, area) if marks else TableGeometry(cards, Room.of(area, portrait=False))
    )
    painter = TablePainter(look, geometry, labelled=False)
    if not marks:
        painter.paint_ground(picture)
    painter.paint_cards(picture)
    small = replace(look, size=(size[0] * 3 // 2, size[0]), thickness=1)
    shown = [rect for pile in geometry.rects.values() for rect in pile]
    for mark in marks:
        rects = [geometry.extent(target) for target in mark.targets if isinstance(target, Spot)]
        paint_sample_highlight(picture, small, rects, mark.shape, shown)
    return picture


def _close_up(cards: Cards, area: Rect) -> TableGeometry:
    """The few cards that there are fill the area, but for some room for an arrow."""

    def laid_out(table: Rect) -> tuple[TableGeometry, Rect]:
        geometry = TableGeometry(cards, Room.of(table, portrait=False))
        return geometry, Rect.around(rect for pile in geometry.rects.values() for rect in pile)

    table = Rect(0, 0, 3000, 600)
    used = laid_out(table)[1]
    zoom = min(0.92 * area.width / used.width, 0.6 * area.height / used.height)
    table = Rect(0, 0, round(table.width * zoom), round(table.height * zoom))
    used = laid_out(table)[1]
    return laid_out(table.move(area.centerx - used.centerx, area.centery - used.centery))[0]


@picture_cache(megabytes=2)
def fan(look: Look, cards: tuple[Card | None, ...], size: Size) -> Canvas:
    """A few cards spread in an arc, or one upright."""
    picture = look.graphics.canvas(size)
    width = max(round(size[1] * (0.56 if len(cards) > 1 else 0.68)), 8)
    for number, card in enumerate(cards):
        place = number - (len(cards) - 1) / 2
        face = card_art(look, width).picture(card).turned(10 * place)
        drop = (place**2 - 1.5) * width * 0.08 if len(cards) > 1 else 0
        centre = picture.rect.move(round(place * width * 0.92), round(drop)).center
        draw_centred(picture, face, centre)
    return picture


def progress_strip(look: Look, size: Size, done: range, count: int) -> Canvas:
    """A row of `count` dashes. Those that are `done` are thicker as well as brighter."""
    strip = look.graphics.canvas(size)
    pitch = size[0] / count
    width = max(round(pitch - min(look.px(6), pitch / 4)), 2)
    for number in range(count):
        height = size[1] if number in done else max(size[1] // 2, 2)
        colour = look.theme.accent if number in done else styles(look).faint
        dash = Rect(round(number * pitch), (size[1] - height) // 2, width, height)
        paint_box(strip, dash, height, colour, colour, 0)
    return strip


def gauge(look: Look, shown: Gauge, size: Size) -> Canvas:
    """A strip that fills with the loudness, and a taller line that a sound has to pass."""
    width, height = size
    picture = look.graphics.canvas(size)
    strip = progress_strip(look, (width, height * 2 // 3), range(shown.lit), shown.lights)
    draw_centred(picture, strip, picture.rect.center)
    stroke = look.px(4)
    left = width * shown.mark_after // shown.lights - look.px(3) - stroke // 2
    picture.fill(look.theme.text, Rect(left, 0, stroke, height).clamp(picture.rect))
    return picture


def chart_pieces(look: Look, chart: Chart, area: Rect) -> list[Piece]:
    """A bar chart with one marked line, and the labels of zero and of that line."""
    style = styles(look).note
    colour = look.theme.text
    plot = area.with_height(area.height - style.line)
    zero = words("0", style, colour, plot.left, plot.bottom)
    room = Rect(zero.rect.right, plot.bottom, area.right - zero.rect.right, style.line)
    mark = words(style.cut_short(chart.mark, room.width), style, colour, 0, plot.bottom)
    line_x = plot.left + plot.width * chart.mark_after // len(chart.bars)
    mark = mark._replace(rect=mark.rect.aligned(centerx=line_x).clamp(room))
    return [Piece(plot, partial(_bars, look, chart, plot.size)), zero, mark]


def _bars(look: Look, chart: Chart, size: Size) -> Canvas:
    theme = look.theme
    stroke = max(look.px(2), 2)
    radius = look.px(4)
    picture = look.graphics.canvas(size, opaque=True)
    picture.fill(theme.panel, picture.rect)
    pitch = size[0] / len(chart.bars)
    width = round(pitch * 0.84)
    tallest = max(*chart.bars, 1)
    floor = size[1] - stroke
    for number, count in enumerate(chart.bars):
        height = floor * count // tallest
        # The bar goes on below the axis, which hides its lower corners.
        bar = Rect(round((number + 0.08) * pitch), floor - height, width, height + radius)
        colour = theme.line if number < chart.mark_after else theme.accent
        paint_box(picture, bar, radius, colour, colour, 0)
    picture.fill(theme.text, Rect(0, floor, size[0], stroke))
    picture.fill(theme.text, Rect(round(pitch * chart.mark_after) - stroke // 2, 0, stroke, floor))
    return picture
