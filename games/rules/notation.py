"""Reading moves, and what reading deals has in common with that."""

import re
import unicodedata

from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move

# These are emoji selectors, zero-width characters, and the quotes round a spreadsheet's cells.
_NOISE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff\"'‘’“”]")
_SEPARATORS = re.compile(r"[\s,;]+")
_MOVE = re.compile(
    r"(?P<source>[a-z0-9.]+)"
    r"(?:\+(?P<partner>[a-z0-9.]+)|>(?P<target>[a-z0-9.]+?)(?:x(?P<size>[1-9][0-9]?))?)?"
)


class NotationError(ValueError):
    """Text that is not a deal or a move. The message names the cause."""


def quoted(text: str) -> str:
    """Someone's own text, made fit for a one-line message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def split_words(text: str) -> list[str]:
    plain = _NOISE.sub("", unicodedata.normalize("NFKC", text))
    return [word for word in _SEPARATORS.split(plain) if word]


def read_move(game: Game, text: str) -> Move:
    """The move that `text` names. Whether it is legal is for the game to say."""
    if text.lower() == str(DRAW):
        return DRAW
    match = _MOVE.fullmatch(text.lower())
    if match is None:
        raise NotationError(f"{quoted(text)} is not a move, like draw, p3>h7 or r6.1+u")
    names = {name.lower(): name for name in game.index if name != DRAW.source}
    title = game.title.english

    def place(part: str) -> str:
        if match[part] not in names:
            raise NotationError(f"{quoted(text)}: {title} has no place {quoted(match[part])}")
        return names[match[part]]

    if match["target"]:
        return Move(Kind.SHIFT, place("source"), place("target"), int(match["size"] or 1))
    if match["partner"]:
        first, second = sorted((place("source"), place("partner")), key=game.index.__getitem__)
        return Move(Kind.REMOVE, first, second)
    return Move(Kind.REMOVE, place("source"))
