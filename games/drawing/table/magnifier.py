"""The magnifier: a lens that floats over the table, and shows the lit pile or cards large.

It takes no room from the table. It lies on bare felt if there is enough, and otherwise over as few
cards as it can, but never over what is lit.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from games.drawing.art.cards import HEAD_HEIGHT, card_art
from games.drawing.art.svg import suit_sign
from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect, Size, free_rects
from games.drawing.look import Look
from games.drawing.shapes import arrow_sign, box, draw_centred, paint_box, trimmed
from games.drawing.table.table_geometry import TableGeometry
from games.edge.nodes import Target
from games.edge.view import Highlight, Shape, View
from games.rules.cards import Card, Suit
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Spot

_POWERS = (2.4, 2.1, 1.8, 1.5, 1.25, 1.0, 0.8)
"""The widths that a card in the lens may have, against one on the table.

Even at the least, a rank is larger than that of a covered card.
"""
_MOST_OF_THE_TABLE = 0.16
"""A lens that covers cards is stronger than enough only while it takes less than this share."""
_GAP = 10
_GAP_FOR_A_SIGN = 44
_GAP_BETWEEN_COLUMNS = 22
"""Between cards, at 1280×720. Those of a pile touch, so that it is seen to run downwards."""


class Tile(NamedTuple):
    """One card in the lens. It is None if it is face down, or if its place is not `filled`."""

    card: Card | None
    filled: bool
    suit: Suit | None
    """The suit that is printed on the place."""
    marked: bool


class _Contents(NamedTuple):
    tiles: tuple[Tile, ...]
    move: Shape | None
    """The two tiles are the ends of a move, with this sign between them."""
    pile: bool
    """The tiles are one pile, which is read downwards as it is on the table."""

    @property
    def enough(self) -> float:
        """The lens covers no card if it can have this power without."""
        count = len(self.tiles)
        return 1.8 if count <= 2 else 1.5 if count <= 4 else 1.25


class _Grid(NamedTuple):
    """One way to set the tiles out."""

    power: float
    tile: Size
    columns: int
    rows: int
    gaps: Size
    size: Size
    """That of the whole lens."""


class Lens(NamedTuple):
    """Where the magnifier is, and where each card is in it."""

    rect: Rect
    tiles: tuple[tuple[Tile, Rect], ...]
    move: Shape | None
    drawn_at: int
    """Cards are drawn at this one width, and scaled from that."""


def lens_for(
    look: Look,
    view: View,
    lit: Sequence[Highlight],
    geometry: TableGeometry,
    over: Target | None,
    bounds: Rect,
    marks: Sequence[Rect],
) -> Lens | None:
    """A lens within `bounds` and clear of the `marks`, if there is a card to show and room."""
    spots, shape = _subject(view, lit, over)
    if not spots:
        return None
    contents = _contents(geometry, spots, shape)
    if not any(tile.card or tile.suit for tile in contents.tiles):
        return None
    others = (target for each in view.highlights for target in each.targets)
    needed = [*spots, *view.destinations, view.held, *others]
    places = dict.fromkeys(each.place for each in needed if isinstance(each, Spot))
    kept_clear = [geometry.in_view(Spot(place)) for place in places]
    kept_clear += (label.rect for place, label in geometry.plan.labels.items() if place in places)
    return _placed(look, geometry, contents, bounds, (*kept_clear, *marks))


def _subject(view: View, lit: Sequence[Highlight], over: Target | None) -> tuple[list[Spot], Shape]:
    """The lit cards, or else the one under the pointer or in hand."""
    if view.panel:
        return list(view.in_play[:1]) if view.panel.previews else [], Shape.ITEM
    if lit and (spots := [target for target in lit[0].targets if isinstance(target, Spot)]):
        return spots, lit[0].shape
    if isinstance(over, Spot) and view.cards and over.place in view.cards.game.index:
        return [over], Shape.ITEM
    return [view.held] if view.held else [], Shape.ITEM


def _contents(geometry: TableGeometry, spots: Sequence[Spot], shape: Shape) -> _Contents:
    """All that shows of the pile, if the spots are in one, and otherwise one card of each place."""
    cards = geometry.cards

    def tile(spot: Spot, marked: bool = False) -> Tile:
        pile = cards.piles[cards.game.index[spot.place]]
        card = pile[min(spot.depth, len(pile) - 1)] if pile else None
        return Tile(card, bool(pile), cards.game.place(spot.place).suit, marked)

    place = spots[0].place
    if all(spot.place == place for spot in spots):
        topmost = {rect: Spot(place, depth) for depth, rect in enumerate(geometry.rects[place])}
        lit = {geometry.card(spot) for spot in spots}
        showing = (tile(spot, rect in lit) for rect, spot in topmost.items())
        face_up = tuple(each for each in showing if each.card)
        if len(face_up) > 1:
            return _Contents(face_up, None, pile=True)
        return _Contents(face_up or (tile(spots[0]),), None, pile=False)
    is_move = shape in (Shape.ARROW, Shape.PAIR) and len(spots) == 2
    uppermost = {spot.place: max(s.depth for s in spots if s.place == spot.place) for spot in spots}
    tiles = tuple(tile(Spot(*each)) for each in uppermost.items())
    return _Contents(tiles, shape if is_move else None, pile=False)


@lru_cache(maxsize=64)
def _placed(
    look: Look,
    geometry: TableGeometry,
    contents: _Contents,
    bounds: Rect,
    kept_clear: tuple[Rect, ...],
) -> Lens | None:
    least = (geometry.width, geometry.width)
    apart = look.px(_GAP)
    lit = [rect.inflate(apart, apart) for rect in kept_clear]
    clear = free_rects(bounds, lit, least)
    on_table, felt = _table_and_bare_felt(look, geometry, bounds)
    # Whole stretches come first, since their corners do not depend on what is lit.
    bare = [*felt, *(part for one, other in product(felt, clear) if (part := one.clip(other)))]
    grids = [list(_grids(look, contents, geometry.width, power)) for power in _POWERS]

    for grid in (grid for each in grids for grid in each if grid.power >= contents.enough):
        for rect in _corners(grid.size, bare, look.mirror):
            if not rect.overlapping(lit):
                return _lens(look, contents, grid, rect, geometry.width)

    def cost(option: tuple[_Grid, Rect]) -> int:
        rect = option[1]
        return sum(math.prod(rect.clip(each).size) for each in rect.overlapping(on_table))

    most = _MOST_OF_THE_TABLE * math.prod(bounds.size)
    for each in grids:
        modest = (
            grid for grid in each if grid.power <= contents.enough or math.prod(grid.size) <= most
        )
        options = [(g, rect) for g in modest for rect in _corners(g.size, clear, look.mirror)]
        if options:
            return _lens(look, contents, *min(options, key=cost), geometry.width)
    return None


@lru_cache(maxsize=2)
def _table_and_bare_felt(
    look: Look, geometry: TableGeometry, bounds: Rect
) -> tuple[list[Rect], list[Rect]]:
    """All that is on the table, and the stretches of felt between, with the largest first."""
    on_table = [*geometry.blocks(), *geometry.printed()]
    # Room is left for any highlight, so that the lens stays still as the scan moves on.
    apart = 2 * look.band_width + look.px(_GAP)
    widened = (rect.inflate(apart, apart) for rect in on_table)
    bare = free_rects(bounds, widened, (geometry.width, geometry.width))
    return on_table, sorted(bare, key=lambda rect: -math.prod(rect.size))


def _grids(look: Look, contents: _Contents, table_width: int, power: float) -> Iterator[_Grid]:
    """Each way to set the tiles out, with the most natural first."""
    count = len(contents.tiles)
    width = round(table_width * power)
    gap = look.px(_GAP_FOR_A_SIGN if contents.move else _GAP)
    gaps = (look.px(_GAP_BETWEEN_COLUMNS), 0) if contents.pile else (gap, gap)
    rim = _rim(look)
    for tall in (HEAD_HEIGHT,) if contents.pile else (CARD_HEIGHT, HEAD_HEIGHT):
        height = round(width * tall)
        for lines in range(1, count + 1):
            length = math.ceil(count / lines)
            if (lines - 1) * length < count:  # Otherwise the last line would be empty.
                columns, rows = (lines, length) if contents.pile else (length, lines)
                across = columns * (width + gaps[0]) - gaps[0] + 2 * rim
                down = rows * (height + gaps[1]) - gaps[1] + 2 * rim
                yield _Grid(power, (width, height), columns, rows, gaps, (across, down))


def _rim(look: Look) -> int:
    return look.px(_GAP + 5)


def _corners(size: Size, rooms: Sequence[Rect], mirror: bool) -> Iterator[Rect]:
    """A rectangle of this size in each corner of each room that can hold it."""
    width, height = size
    for room in rooms:
        if width <= room.width and height <= room.height:
            lefts = (room.right - width, room.left)
            for top, left in product(
                (room.bottom - height, room.top), lefts[:: -1 if mirror else 1]
            ):
                yield Rect(left, top, width, height)


def _lens(look: Look, contents: _Contents, grid: _Grid, rect: Rect, table_width: int) -> Lens:
    width, height = grid.tile
    across, down = grid.gaps
    first = Rect(rect.left + _rim(look), rect.top + _rim(look), width, height)
    tiles = []
    for number, tile in enumerate(contents.tiles):
        if contents.pile:
            column, row = divmod(number, grid.rows)
        else:
            row, column = divmod(number, grid.columns)
        tiles.append((tile, first.move(column * (width + across), row * (height + down))))
    return Lens(rect, tuple(tiles), contents.move, round(table_width * _POWERS[0]))


def paint_lens(canvas: Canvas, look: Look, lens: Lens) -> None:
    theme = look.theme
    paint_box(canvas, lens.rect, look.px(18), theme.panel, theme.text, look.px(3))
    for tile, rect in lens.tiles:
        picture = _picture(look, lens.drawn_at, rect.size, tile._replace(marked=False))
        canvas.draw(picture, rect.topleft)
    for tile, rect in lens.tiles:
        if tile.marked and len(lens.tiles) > 1:
            _paint_mark(canvas, look, rect)
    if lens.move:
        (_, source), (_, destination) = lens.tiles
        size = look.px(_GAP_FOR_A_SIGN)
        sign = look.text("+", size, theme.text)
        if lens.move is Shape.ARROW:
            arrow = arrow_sign(look.graphics, size * 4 // 5, theme.text)
            sign = arrow.turned(90 if source.left == destination.left else 0)
        draw_centred(canvas, trimmed(sign), lens.rect.center)


def _paint_mark(canvas: Canvas, look: Look, card: Rect) -> None:
    """The highlight's two tones, on the margins of the card and of those above and below it."""
    theme = look.theme
    margin = max(card.width // 18, 3)
    edge = max(margin // 4, 1)
    outer = card.inflate(3 * margin, 2 * margin)
    paint_box(canvas, outer, 2 * margin, None, theme.highlight_edge, 2 * margin)
    inner = outer.inflate(-2 * edge, -2 * edge)
    paint_box(canvas, inner, 2 * margin - edge, None, theme.highlight, 2 * (margin - edge))


@picture_cache(megabytes=12)
def _picture(look: Look, drawn_at: int, size: Size, tile: Tile) -> Canvas:
    """A card, a back or an empty place: whole, or only its head if the size is wider than tall."""
    graphics = look.graphics
    if not tile.filled:
        picture = box(graphics, size, size[0] // 11, None, look.theme.line, look.px(2))
        if tile.suit:
            sign = suit_sign(graphics, tile.suit, max(min(size) * 3 // 5, 1), look.theme.quiet_text)
            draw_centred(picture, sign, picture.rect.center)
        return picture
    art = card_art(look, drawn_at)
    if size[1] > size[0]:
        picture = art.picture(tile.card)
    elif tile.card:
        picture = art.head(tile.card)
    else:
        picture = graphics.canvas((drawn_at, round(drawn_at * HEAD_HEIGHT)))
        art.paint(picture, None, picture.rect)
    return picture if picture.size == size else picture.scaled(size)
