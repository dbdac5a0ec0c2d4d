"""The blocks in which a panel's contents are stacked, and how they are divided among pages."""

from collections.abc import Sequence
from typing import NamedTuple

from games.drawing.pieces import Piece, moved


class Block(NamedTuple):
    """Something as wide as the panel, which is never divided between pages."""

    height: int
    pieces: Sequence[Piece]
    before: int = 0
    """The space above it, unless it is the first on its page."""
    items: tuple[int, ...] = ()
    """The items of the list that begin in it."""
    keep_with: int = 0
    """The height of what follows it and is better kept on the same page."""


def height_of_text(blocks: Sequence[Block]) -> int:
    return sum(block.before + block.height for block in blocks) - blocks[0].before if blocks else 0


def pieces_of(blocks: Sequence[Block], left: int, top: int) -> list[Piece]:
    pieces: list[Piece] = []
    for number, block in enumerate(blocks):
        if number:
            top += block.before
        pieces += moved(block.pieces, left, top)
        top += block.height
    return pieces


def paged(blocks: Sequence[Block], room: int) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    used = 0
    for block in blocks:
        # A paragraph moves whole to the next page, unless that would leave this one half empty.
        whole = block.height + block.keep_with
        need = whole if whole <= room and used > room // 2 else block.height
        if pages[-1] and used + block.before + need > room:
            pages.append([])
        used = used + block.before + block.height if pages[-1] else block.height
        pages[-1].append(block)
    return pages
