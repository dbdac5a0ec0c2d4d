"""The bar's small print: the microphone, the gamepad's buttons, the counters and the player."""

from collections.abc import Sequence
from functools import lru_cache, partial

from games.drawing.canvas import Canvas, Colour, Weight
from games.drawing.geometry import Rect, Size
from games.drawing.lettering import TextStyle
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.pieces import Piece, icon_in, moved, words
from games.drawing.shapes import draw_centred, plain_box
from games.drawing.theme import Theme
from games.edge.view import View
from games.icons import Icon

_WIDEST_COUNT = "000, goal 000"
_Group = list[Piece]
"""Pieces that are shown together or not at all, measured from the start of their line."""


def status_style(look: Look) -> TextStyle:
    return look.text_style(19)


def _width(group: _Group) -> int:
    return max((piece.rect.right for piece in group), default=0)


def _with_icon(look: Look, icon: Icon, text: str, colour: Colour, room: int) -> _Group:
    style = status_style(look)
    left = style.line + style.size // 4
    sign = icon_in(look, Rect(0, 0, style.line, style.line), icon, style.size, look.theme.accent)
    return [sign, words(style.cut_short(text, room - left), style, colour, left, 0)]


def _counter(look: Look, name: str, value: str) -> _Group:
    style = status_style(look)
    first = words(name, style._replace(weight=Weight.REGULAR), look.theme.quiet_text, 0, 0)
    return [first, words(value, style, look.theme.text, first.rect.right + style.size // 3, 0)]


@lru_cache(maxsize=32)
def _gamepad_button(theme: Theme, style: TextStyle, name: str, size: Size) -> Canvas:
    picture = plain_box(style.graphics, size, size[1], theme.quiet_text)
    draw_centred(picture, style.render(name, theme.panel), picture.rect.center)
    return picture


def _legend_entry(look: Look, name: str, action: str) -> _Group:
    style = status_style(look)
    bold = style._replace(size=max(style.size * 9 // 10, SMALLEST_TEXT), weight=Weight.BOLD)
    width = style.line if len(name) == 1 else bold.width(name) + style.size * 3 // 4
    place = Rect(0, 0, width, style.line)
    button = Piece(
        place, partial(_gamepad_button, look.theme, bold, name, place.size), name, bold.size
    )
    return [button, words(action, style, look.theme.quiet_text, width + style.size // 3, 0)]


def _in_line(groups: Sequence[_Group], apart: int, room: int) -> _Group:
    """The groups side by side, as far as they fit."""
    line: _Group = []
    for group in groups:
        left = _width(line) + apart if line else 0
        if left + _width(group) > room:
            break
        line += moved(group, left, 0)
    return line


def _player(look: Look, player: str, room: int) -> list[_Group]:
    colour = look.theme.quiet_text
    return [_with_icon(look, Icon.PERSON, player, colour, room)] if player else []


def corner_width(look: Look, counters: Sequence[str], player: str, lines: int) -> int:
    """The width that the counters and player need in so many lines, whatever the counts are."""
    style = status_style(look)
    widths = [_width(_counter(look, name, _WIDEST_COUNT)) for name in counters]
    if len(widths) + bool(player) > lines:
        widths = [sum(widths) + style.size * (len(widths) - 1)]
    return max([*widths, *(_width(each) for each in _player(look, player, style.size * 9))])


def corner(look: Look, view: View, area: Rect) -> list[Piece]:
    """The player and the counters, one above another."""
    style = status_style(look)
    player = _player(look, view.player, area.width)
    counters = [_counter(look, *c) for c in view.counters]
    if len(player) + len(counters) > area.height // style.line:
        counters = [_in_line(counters, style.size, area.width)]
    lines = player + counters
    top = area.centery - len(lines) * style.line // 2
    placed = (moved(line, area.left, top + n * style.line) for n, line in enumerate(lines))
    return [piece for line in placed for piece in line]


def status_line(look: Look, view: View, area: Rect, with_corner: bool) -> list[Piece]:
    """The microphone and the legend on the left and, `with_corner`, the counters and player."""
    style = status_style(look)
    end: _Group = []
    apart = style.size
    top = area.centery - style.line // 2
    if with_corner:
        most = area.width * 3 // 5 if view.microphone or view.legend else area.width
        groups = [_counter(look, *counter) for counter in view.counters]
        left = most - _width(_in_line(groups, apart, most)) - apart
        if left > 4 * style.size:
            groups += _player(look, view.player, min(left, style.size * 12))
        end = _in_line(groups, apart, most)
    room = area.width - (_width(end) + apart if end else 0)
    groups = [_legend_entry(look, *each) for each in view.legend]
    if view.microphone:
        most = room // 2 if view.legend else room
        groups.insert(
            0, _with_icon(look, Icon.MICROPHONE, view.microphone, look.theme.accent, most)
        )
    start = _in_line(groups, apart, room)
    return moved(start, area.left, top) + moved(end, area.right - _width(end), top)
