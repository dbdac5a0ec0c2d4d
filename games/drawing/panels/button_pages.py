"""Divides a panel's buttons among pages, round the button that turns the page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.drawing.buttons import Face, PlacedButton
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.panels import button_faces as faces
from games.drawing.panels.button_grid import Grid, Row, height_of, row_height, stacked
from games.drawing.panels.ornaments import progress_strip
from games.drawing.pieces import Piece, moved
from games.edge.commands import NEXT_PAGE
from games.edge.view import Button
from games.icons import Icon


class ButtonPager:
    """Divides buttons among pages, and adds the one that turns the page, at the bottom right."""

    def __init__(self, look: Look, grid: Grid, buttons: Sequence[Button], label: str) -> None:
        self._look = look
        self._grid = grid
        self._button = Button(label, NEXT_PAGE, icon=Icon.NEXT)
        # It is set out with the rest, so that it is as wide as they are.
        self._all = [*buttons, self._button]
        last = grid.rows(self._all)[-1][-1]
        self._size = faces.row_face(
            look, self._button, (last.rect.width, grid.least_height), True
        ).size
        self._top = 0
        rows = self._rows_from(0)
        self.height_for_all = self._height(rows)
        self.least_height = max(map(row_height, rows), default=0) + grid.gap + self._size[1]

    def pages(self, room: int) -> list[list[PlacedButton]]:
        """The buttons of each page. The turning button is put at the foot of the tallest."""
        pages: list[list[Row]] = []
        done = 0
        while not pages or done < len(self._all) - 1:
            pages.append(self._page(self._rows_from(done), room))
            done += sum(map(len, pages[-1]))
        self._top = max(map(self._height, pages)) - self._size[1]
        return [stacked(page, self._grid.gap) for page in pages]

    def buttons(self, count: int) -> list[PlacedButton]:
        """The turning button as it looks on each of `count` pages. Call `pages` first."""
        corner = (self._grid.width - self._size[0], self._top)
        return [PlacedButton(self._button, self._face(n, count), corner) for n in range(count)]

    def _rows_from(self, start: int) -> list[Row]:
        *rows, last = self._grid.rows(self._all, start)
        return [*rows, last[:-1]] if last[:-1] else rows

    def _page(self, rows: list[Row], room: int) -> list[Row]:
        page = rows[:1]
        for row in rows[1:]:
            if self._height([*page, row]) > room:
                part = [each for each in row if self._leaves_room(each)]
                return [*page, part] if part and self._height([*page, part]) <= room else page
            page.append(row)
        return page

    def _face(self, page: int, count: int) -> Face:
        """The page is given in figures if they fit on the label's line, and otherwise as dashes."""
        look = self._look
        width, height = self._size
        if faces.width_with_value(look, replace(self._button, value=f"{count} / {count}")) <= width:
            counted = replace(self._button, value=f"{page + 1} / {count}")
            return faces.row_face(look, counted, self._size, True, inline=True)
        face = faces.row_face(look, self._button, self._size, True)
        left = face.arrange()[0].rect.left
        thick = max(look.px(5), 3)
        length = min(width - left - look.px(16), count * look.px(28))
        strip = Rect(left, height - thick - look.px(2), length, thick)
        draw = partial(progress_strip, look, strip.size, range(page, page + 1), count)
        return face._replace(
            arrange=lambda: [*moved(face.arrange(), 0, -look.px(3)), Piece(strip, draw)]
        )

    def _leaves_room(self, button: PlacedButton) -> bool:
        return button.rect.right + self._grid.gap + self._size[0] <= self._grid.width

    def _height(self, rows: list[Row]) -> int:
        """The height of the rows with the turning button, which may share the last of them."""
        if not rows:
            return self._size[1]
        height = height_of(rows, self._grid.gap)
        if self._leaves_room(rows[-1][-1]):
            return height + max(self._size[1] - row_height(rows[-1]), 0)
        return height + self._grid.gap + self._size[1]
