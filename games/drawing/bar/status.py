"""The bar's small print: the microphone, the gamepad's buttons, the counters and the player."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from games.drawing.lettering import Type, Weight
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.pieces import Piece, icon_in, moved, words
from games.drawing.shapes import rounded
from games.drawing.theme import Colour, Theme
from games.edge.view import View
from games.icons import Icon

_Group = list[Piece]
"""Pieces that are shown together or not at all, measured from the start of their line."""


def status_type(look: Look) -> Type:
    return look.type(19)


def _width(group: _Group) -> int:
    return max((piece.rect.right for piece in group), default=0)


def _with_icon(look: Look, icon: Icon, text: str, colour: Colour, room: int) -> _Group:
    style = status_type(look)
    left = style.line + style.size // 4
    sign = icon_in(Rect(0, 0, style.line, style.line), icon, style.size, look.theme.accent)
    return [sign, words(style.cut_short(text, room - left), style, colour, left, 0)]


def _counter(look: Look, name: str, value: str) -> _Group:
    style = status_type(look)
    first = words(name, style._replace(weight=Weight.REGULAR), look.theme.quiet_text, 0, 0)
    return [first, words(value, style, look.theme.text, first.rect.right + style.size // 3, 0)]


@lru_cache(maxsize=32)
def _glyph(theme: Theme, style: Type, name: str, size: tuple[int, int]) -> Surface:
    glyph = rounded(size, size[1], theme.quiet_text, theme.quiet_text, 0)
    image = style.render(name, theme.panel)
    glyph.blit(image, image.get_rect(center=glyph.get_rect().center))
    return glyph


def _prompt(look: Look, name: str, action: str) -> _Group:
    style = status_type(look)
    bold = Type(max(style.size * 9 // 10, SMALLEST_TEXT), Weight.BOLD, style.name)
    width = style.line if len(name) == 1 else bold.width(name) + style.size * 3 // 4
    place = Rect(0, 0, width, style.line)
    glyph = Piece(place, lambda: _glyph(look.theme, bold, name, place.size), name, bold.size)
    return [glyph, words(action, style, look.theme.quiet_text, width + style.size // 3, 0)]


def _in_line(groups: Sequence[_Group], apart: int, room: int) -> _Group:
    """The groups side by side, as far as they fit."""
    line: _Group = []
    for group in groups:
        left = _width(line) + apart if line else 0
        if left + _width(group) > room:
            break
        line += moved(group, left, 0)
    return line


def _player(look: Look, view: View, room: int) -> list[_Group]:
    colour = look.theme.quiet_text
    return [_with_icon(look, Icon.PERSON, view.player, colour, room)] if view.player else []


def corner_width(look: Look, view: View, lines: int) -> int:
    """The width for the counters and player in so many lines, whatever the counters stand at."""
    style = status_type(look)
    widths = [_width(_counter(look, name, "0:00:00")) for name, _ in view.counters]
    if len(widths) + bool(view.player) > lines:
        widths = [sum(widths) + style.size * (len(widths) - 1)]
    return max([*widths, *(_width(each) for each in _player(look, view, style.size * 9))])


def corner(look: Look, view: View, area: Rect) -> list[Piece]:
    """The player and the counters, one above another."""
    style = status_type(look)
    player = _player(look, view, area.width)
    counters = [_counter(look, *c) for c in view.counters]
    if len(player) + len(counters) > area.height // style.line:
        counters = [_in_line(counters, style.size, area.width)]
    top = area.centery - len(lines := player + counters) * style.line // 2
    placed = (moved(line, area.left, top + n * style.line) for n, line in enumerate(lines))
    return [piece for line in placed for piece in line]


def status_line(look: Look, view: View, area: Rect, with_corner: bool) -> list[Piece]:
    style = status_type(look)
    end = list[Piece]()
    apart = style.size
    top = area.centery - style.line // 2
    if with_corner:
        most = area.width * 3 // 5 if view.microphone or view.legend else area.width
        groups = [_counter(look, *counter) for counter in view.counters]
        left = most - _width(_in_line(groups, apart, most)) - apart
        groups += _player(look, view, min(left, style.size * 12)) if left > 4 * style.size else []
        end = _in_line(groups, apart, most)
    room = area.width - (_width(end) + apart if end else 0)
    groups = [_prompt(look, *each) for each in view.legend]
    if view.microphone:
        most = room // 2 if view.legend else room
        groups.insert(
            0, _with_icon(look, Icon.MICROPHONE, view.microphone, look.theme.accent, most)
        )
    start = _in_line(groups, apart, room)
    return moved(start, area.left, top) + moved(end, area.right - _width(end), top)
