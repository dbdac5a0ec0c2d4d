"""Sets out what a player has achieved: a win's stars, a table of figures, and a calendar."""

from collections.abc import Sequence
from functools import lru_cache, partial

from games.drawing.canvas import Canvas, Colour, Graphics, Polygon
from games.drawing.geometry import Rect, on_circle
from games.drawing.look import Look, styles
from games.drawing.panels.blocks import Block
from games.drawing.pieces import Piece, lines_at, words
from games.drawing.shapes import box, plain_box
from games.drawing.theme import mix
from games.edge.view import Calendar, DayMark, Table

_POINTS = 5
_INNER_RADIUS = 0.47
_HOLLOW = 0.76
"""A star that was not earned is an outline, with a hollow of this size."""
_DAYS_IN_A_WEEK = 7


@lru_cache(maxsize=8)
def _star(graphics: Graphics, size: int, colour: Colour, hollow: Colour | None = None) -> Canvas:
    def polygon(fill: Colour, scale: float) -> Polygon:
        radius = scale * size / 2
        radii = [radius, radius * _INNER_RADIUS] * _POINTS
        centre = (size / 2, size * 0.54)
        return Polygon(fill, [on_circle(centre, r, 180 * n / _POINTS) for n, r in enumerate(radii)])

    polygons = [polygon(colour, 1)]
    if hollow:
        polygons.append(polygon(hollow, _HOLLOW))
    return graphics.from_primitives((size, size), polygons)


def stars_block(look: Look, stars: Sequence[tuple[str, bool]], width: int, size: int) -> Block:
    """A row of stars, each with what it is for beneath it."""
    theme = look.theme
    style = styles(look).note
    cell = min(width // len(stars), max(2 * size, 9 * style.size))
    pieces = []
    for number, (name, earned) in enumerate(stars):
        left = (width - cell * len(stars)) // 2 + number * cell
        colours = (theme.accent,) if earned else (theme.line, theme.panel)
        place = Rect(left + (cell - size) // 2, 0, size, size)
        pieces.append(Piece(place, partial(_star, look.graphics, size, *colours)))
        colour = theme.text if earned else theme.quiet_text
        pieces += lines_at(
            style.wrap(name, cell - style.size // 2), style, colour, left, size, cell
        )
    return Block(max(piece.rect.bottom for piece in pieces), pieces)


def table_blocks(look: Look, table: Table, width: int, above: int) -> list[Block] | None:
    """The whole table, or else its two halves one above the other, or None if those do not fit."""
    if whole := _columns(look, table, width, above):
        return whole
    middle = len(table.headings) // 2
    first = _columns(look, _part(table, slice(1, middle)), width, above) if middle > 1 else None
    second = _columns(look, _part(table, slice(middle, None)), width, above)
    return [*first, *second] if first and second else None


def _part(table: Table, columns: slice) -> Table:
    """Some of the figures, with the rows' names."""
    rows = tuple((row[0], *row[columns]) for row in table.rows)
    return table._replace(headings=(table.headings[0], *table.headings[columns]), rows=rows)


def _columns(look: Look, table: Table, width: int, above: int) -> list[Block] | None:
    """A block for the headings and for each row, or None if the columns do not fit the width.

    The first column is of names, and the others are of figures, set to the right.
    """
    theme = look.theme
    heading = styles(look).note
    cell = styles(look).body
    inset = look.px(12)
    needs = [
        max(heading.two_line_width(title), *(cell.width(row[column]) for row in table.rows))
        for column, title in enumerate(table.headings)
    ]
    between = (width - 2 * inset - sum(needs)) // (len(needs) - 1)
    if between < cell.size * 2 // 3:
        return None
    rights = [inset + sum(needs[: n + 1]) + n * between for n in range(len(needs))]

    def set_in(column: int, text: str, is_heading: bool, top: int) -> Piece:
        style = heading if is_heading else cell
        left = rights[column] - style.width(text) if column else inset
        return words(text, style, theme.accent if is_heading else theme.text, left, top)

    room = [need + between * 2 // 3 if n else need for n, need in enumerate(needs)]
    titles = [heading.wrap(title, most) for title, most in zip(table.headings, room, strict=True)]
    lines = max(map(len, titles))
    headings = [
        set_in(column, line, True, (lines - len(title) + number) * heading.line)
        for column, title in enumerate(titles)
        for number, line in enumerate(title)
    ]
    height = cell.line + look.px(4)
    blocks = [Block(lines * heading.line + look.px(4), headings, above, keep_with=height)]
    shade = mix(theme.panel, theme.button, 0.6)
    for number, row in enumerate(table.rows):
        pieces = [
            set_in(column, text, False, look.px(2)) for column, text in enumerate(row) if text
        ]
        if number % 2 == 0:
            stripe = partial(plain_box, look.graphics, (width, height), look.px(6), shade)
            pieces.insert(0, Piece(Rect(0, 0, width, height), stripe))
        blocks.append(Block(height, pieces))
    return blocks


def calendar_blocks(look: Look, calendar: Calendar, width: int, above: int) -> list[Block]:
    """A block for the days' names, and one for each week."""
    theme = look.theme
    style = styles(look).small_label
    gap = look.px(4)
    pitch = width // _DAYS_IN_A_WEEK
    height = style.line + look.px(8)
    names = [
        words(style.cut_short(name, pitch), style, theme.quiet_text, column * pitch, 0, pitch)
        for column, name in enumerate(calendar.weekdays)
    ]
    weeks: dict[int, list[Piece]] = {}
    for number, mark in enumerate(calendar.days):
        week, column = divmod(calendar.first_weekday + number, _DAYS_IN_A_WEEK)
        place = Rect(column * pitch + gap // 2, 0, pitch - gap, height)
        weeks.setdefault(week, []).extend(_day(look, str(number + 1), mark, place))
    return [Block(style.line, names, above), *(Block(height, week, gap) for week in weeks.values())]


def _day(look: Look, number: str, mark: DayMark, place: Rect) -> list[Piece]:
    """A day that was met is solid and has a star, today has a rim, and one to come has no box."""
    theme = look.theme
    style = styles(look).small_label
    top = place.centery - style.line // 2
    if mark is DayMark.TO_COME:
        return [words(number, style, theme.quiet_text, place.left, top, place.width)]
    is_met = mark is DayMark.MET
    fill = theme.accent if is_met else mix(theme.panel, theme.button, 0.6)
    ink = theme.panel if is_met else theme.text
    edge, border = (theme.accent, look.px(3)) if mark is DayMark.TODAY else (fill, 0)
    pieces = [Piece(place, partial(box, look.graphics, place.size, look.px(6), fill, edge, border))]
    label = words(number, style, ink, place.left, top, place.width)
    star = Rect(label.rect.right + style.size // 4, 0, style.size, style.size)
    if is_met and star.right < place.right:
        draw = partial(_star, look.graphics, style.size, ink)
        pieces.append(Piece(star.aligned(centery=place.centery), draw))
    return [*pieces, label]
