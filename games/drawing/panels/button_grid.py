"""Sets a panel's buttons out in rows, so that they are read in the order they are scanned."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from games.drawing.buttons import Face, PlacedButton
from games.drawing.look import LARGE_TARGET, LARGEST_TEXT_SCALE, Look, styles
from games.drawing.panels import button_faces as faces
from games.edge.commands import Command
from games.edge.view import Button

Row = list[PlacedButton]
"""Buttons side by side, whose tops are at 0."""


class Density(NamedTuple):
    """How much room is given to things, in lengths designed for 1280×720."""

    tight: bool
    picture: int
    """The height of the pictures on buttons. At 0 they are left out."""
    fan: int
    """The height of the fan of aces on a festive panel."""
    card: int
    """The height of a card that is shown on the panel or as a button."""


class _ButtonKind(Enum):
    """What a button holds, which decides how it is set out."""

    PLAIN = auto()
    LARGE = auto()
    EXPLAINED = auto()
    KEY = auto()
    PICTURE = auto()
    CARD = auto()
    WAY_ON = auto()


class Grid:
    """Sets buttons out in rows of one width. Each run of buttons of one kind shares its columns."""

    def __init__(self, look: Look, width: int, density: Density) -> None:
        self._look = look
        self.width = width
        self._density = density
        self.gap = max(styles(look).gap, 0 if density.tight else look.px(16))
        usual = 52 if density.tight else 66
        self.least_height = look.px(LARGE_TARGET if look.large_targets else usual)
        self._settled: dict[Command, int] = {}
        """The columns of each run of buttons, by its first command, so that all pages agree."""

    def rows(self, buttons: Sequence[Button], start: int = 0) -> list[Row]:
        """The rows from button number `start` on. Earlier buttons still affect the columns."""
        explained = [number for number, button in enumerate(buttons) if button.note]
        among = range(explained[0], explained[-1] + 1) if explained else range(0)
        kinds = [self._kind(button, number in among) for number, button in enumerate(buttons)]
        rows: list[Row] = []
        columns = 0
        for kind, group in groupby(zip(kinds, buttons, strict=True), key=lambda pair: pair[0]):
            run = [button for _, button in group]
            skipped = start
            start = max(start - len(run), 0)
            if kind is _ButtonKind.CARD:
                if run[skipped:]:
                    rows.append(self._cards(run[skipped:]))
            elif kind is _ButtonKind.LARGE:
                rows += map(self._large, run[skipped:])
            elif kind is _ButtonKind.KEY:
                rows += self._keys(run, skipped)
            else:
                if (key := run[0].command) not in self._settled:
                    self._settled[key] = self._columns(run, kind, columns)
                columns = self._settled[key]
                rows += self._labelled(run, kind, columns, skipped)
        return rows

    def _kind(self, button: Button, explained: bool) -> _ButtonKind:
        if button.cards:
            return _ButtonKind.CARD
        if button.picture and self._density.picture:
            return _ButtonKind.PICTURE
        if button.way_on and not (button.note or self._density.tight):
            return _ButtonKind.WAY_ON
        if button.large and self._look.text_scale < LARGEST_TEXT_SCALE:
            return _ButtonKind.LARGE
        if button.small:
            return _ButtonKind.KEY
        return _ButtonKind.EXPLAINED if explained else _ButtonKind.PLAIN

    def _most_abreast(self, width: int) -> int:
        return max((self.width + self.gap) // (width + self.gap), 1)

    def _cell(self, columns: int) -> int:
        return (self.width + self.gap) // columns - self.gap

    def _columns(self, run: list[Button], kind: _ButtonKind, above: int) -> int:
        """How many columns a run gets. It may line up with the run `above`, which has so many."""
        look = self._look
        indented = any(button.icon for button in run)
        needs = [faces.widths(look, button, indented) for button in run]
        narrowest = styles(look).label.size * 5
        on_one, on_two = (
            min(self._most_abreast(max(*each, narrowest)), 4) for each in zip(*needs, strict=True)
        )
        if kind is _ButtonKind.PICTURE:
            wordy = any(button.note for button in run)
            most = min(on_two, self._most_abreast(styles(look).note.size * (11 if wordy else 1)))
            return max(_balanced(len(run), most), min(most, 2))
        if kind is _ButtonKind.EXPLAINED:
            most = min(on_two, self._most_abreast(styles(look).note.size * 18))
            return min(most, 2) if len(run) > 3 or self._density.tight else 1
        if kind is _ButtonKind.WAY_ON and 2 < len(run) <= on_one:
            return len(run)
        if 1 < above <= on_one and len(run) <= above:
            return above
        # A button or two are not stretched across a wide panel.
        fewest = max(self._most_abreast(look.px(330 * look.text_scale)), 2)
        options = {max(_balanced(len(run), most), min(most, fewest)) for most in (on_one, on_two)}
        if len(options) == 1 or (on_one > 1 and not self._density.tight):
            return min(options)
        return min(sorted(options), key=lambda n: height_of(self._labelled(run, kind, n), self.gap))

    def _labelled(
        self, run: list[Button], kind: _ButtonKind, columns: int, start: int = 0
    ) -> list[Row]:
        look = self._look
        width = self._cell(columns)
        pictures = kind is _ButtonKind.PICTURE
        indented = any(button.icon for button in run)
        least = 0 if pictures else self.least_height
        picture = min(look.px(self._density.picture), width * 2 // 3)
        rows: list[Row] = []
        # Where there is room, all the rows are alike. Otherwise each is as low as it can be.
        step = columns if self._density.tight else len(run)
        for alike in (run[at : at + step] for at in range(start, len(run), step)):
            inline = not pictures and all(
                faces.width_with_value(look, each) <= width for each in alike if each.value
            )
            needs = (faces.row_face(look, each, (width, least), indented, inline) for each in alike)
            size = (width, max(face.size[1] for face in needs))
            drawn = [
                faces.picture_face(look, each, size, indented, picture)
                if pictures
                else faces.row_face(look, each, size, indented, inline)
                for each in alike
            ]
            for at in range(0, len(alike), columns):
                rows.append(self._abreast(alike[at : at + columns], drawn[at : at + columns]))
        return rows

    def _large(self, button: Button) -> Row:
        look = self._look.at_text_scale(LARGEST_TEXT_SCALE)
        face = faces.row_face(look, button, (self.width, self.least_height), bool(button.icon))
        return self._abreast([button], [face])

    def _keys(self, run: list[Button], start: int) -> list[Row]:
        look = self._look
        need = max(self.least_height, *(faces.key_width(look, button) for button in run))
        columns = _balanced(len(run), min(self._most_abreast(need), 10))
        size = (min(self._cell(columns), max(2 * need, self._cell(4))), self.least_height)
        rows = [run[at : at + columns] for at in range(start, len(run), columns)]
        return [
            self._abreast(row, [faces.key_face(look, key, size) for key in row]) for row in rows
        ]

    def _cards(self, run: list[Button]) -> Row:
        look = self._look
        apart = self.gap if self._density.tight else 2 * self.gap
        most = ((self.width + apart) // len(run) - apart, look.px(self._density.card))
        cards = [faces.card_face(look, button, most) for button in run]
        return self.centred(self._abreast(run, cards, apart))

    def _abreast(self, buttons: list[Button], drawn: list[Face], apart: int = 0) -> Row:
        pitch = drawn[0].size[0] + (apart or self.gap)
        pairs = enumerate(zip(buttons, drawn, strict=True))
        return [PlacedButton(button, face, (n * pitch, 0)) for n, (button, face) in pairs]

    def centred(self, row: Row) -> Row:
        shift = (self.width - row[-1].rect.right - row[0].rect.left) // 2
        return [each.moved(shift, 0) for each in row]


def _balanced(count: int, most: int) -> int:
    """The fewest columns that need no more rows than `most` would."""
    return math.ceil(count / math.ceil(count / most))


def row_height(row: Row) -> int:
    return max(each.face.size[1] for each in row)


def height_of(rows: Sequence[Row], gap: int) -> int:
    return sum(row_height(row) + gap for row in rows) - gap if rows else 0


def stacked(rows: Sequence[Row], gap: int) -> list[PlacedButton]:
    placed: list[PlacedButton] = []
    top = 0
    for row in rows:
        placed += [each.moved(0, top) for each in row]
        top += row_height(row) + gap
    return placed
