"""The Jack, Queen, King and Ace of spades, in the notation of `paths`.

A card is 100 wide and 140 high, with x measured from its middle. A court figure is the top half
of its card. Layers are listed from the back to the front.
"""

from enum import Enum, auto
from typing import NamedTuple

from games.rules.cards import JACK, KING, QUEEN


class Paint(Enum):
    INK = auto()
    PAPER = auto()
    WASH = auto()
    ROBE = auto()
    TRIM = auto()
    GOLD = auto()
    SKIN = auto()
    LIPS = auto()
    HAIR = auto()
    SILVER = auto()


class Layer(NamedTuple):
    path: str
    fill: Paint | None = None
    line: Paint | None = Paint.INK
    mirrored: bool = True
    """The path is the right side of something that is the same on the left."""
    pen: float = 0.6


def _one(path: str, fill: Paint | None = None) -> Layer:
    return Layer(path, fill, mirrored=False)


def _flat(path: str, fill: Paint) -> Layer:
    return Layer(path, fill, None)


# The frame steps round the corner index.
FRAME = Layer(
    "M -42 71 L -42 52 Q -42 49 -39 49 L -27 49 Q -24 49 -24 46 L -24 10 Q -24 7 -21 7 L 39 7"
    "Q 42 7 42 10 L 42 71",
    Paint.WASH,
    Paint.GOLD,
    mirrored=False,
    pen=0.9,
)
BELT = (
    Layer("M 0 67.6 L 37 67.6 37 72 0 72", Paint.GOLD),
    Layer("O 0 70 6.2", Paint.GOLD),
    _flat("O 0 70 3.4", Paint.ROBE),
)
_NECK = Layer("M 0 40 L 4 40 Q 4 46 8 48.5 L 9 58 0 60", Paint.SKIN)
_FEATURES = (
    Layer("M 2 30.3 Q 4.4 28.9 6.8 30.2"),
    Layer("M 2.3 32.9 Q 4.3 31.4 6.4 32.9", pen=0.7),
    _flat("O 4.2 33 0.95", Paint.INK),
    _one("M -0.5 32.5 Q -0.7 35 -1.5 36.9 Q 0 37.9 1.4 37.1"),
)

_KING = (
    Layer("M 0 44 L 12 45 C 27 47 35 53 37 71 L 0 71", Paint.ROBE),
    Layer("M 0 48 L 12 48 10 71 0 71", Paint.TRIM),
    Layer("M 27 53 Q 30 60 30.5 68", line=Paint.GOLD, pen=1.3),
    Layer("M 9 44 Q 17 44.5 23 48.5 Q 21 60 16 71 L 7 71 Q 10 58 9 44", Paint.PAPER),
    _flat("M 16 49.5 L 17.1 53.3 14.9 53.3 Z M 14.3 56 L 15.4 59.8 13.2 59.8 Z", Paint.INK),
    _flat("M 12.6 62 L 13.7 65.8 11.5 65.8 Z", Paint.INK),
    Layer("M 0 24 L 10.5 24 C 14 30 12 35 14.7 40 17 45.5 10 48 7 44 L 0 44", Paint.SILVER),
    Layer("M 10.7 30 Q 10.5 37 12.3 41 Q 12.8 43.5 10.6 43.3", pen=0.4),
    Layer("M 0 24 L 8.6 24 8.6 36 Q 8 45 0 46", Paint.SKIN),
    Layer("M 0 39.5 Q 6 41 8.7 35 C 11 46 6 53 0 58.5", Paint.SILVER),
    Layer("M 0 46 L 0 54 M 3 45.5 Q 3.5 49 2.6 52 M 6 44 Q 6.3 46.5 5.5 48.7", pen=0.4),
    Layer("M 0 38.8 C 3 37.5 4.5 40.5 8 40.6 5.5 43.3 2 42.3 0 40.6", Paint.PAPER),
    Layer("M 0 43.1 L 1.7 42.9", line=Paint.LIPS, pen=0.8),
    *_FEATURES,
    Layer("M 0 13.5 Q 10 13.5 10 23 L 0 23", Paint.ROBE),
    Layer(
        "M 0 11.5 Q 1.5 18 4 19 6.2 18 7 13.5 8 18 10 18.8 12 17.5 14 14 L 10.5 24 0 24", Paint.GOLD
    ),
    Layer("O 0 11 1.5 O 7 13 1.2 O 14.2 13.4 1.2", Paint.GOLD),
    Layer("M 0 22.6 Q 6 22.6 11 23.4 L 10.5 27.2 Q 6 26.3 0 26.3", Paint.GOLD),
    _flat("O 0 24.5 1.2 O 6 24.8 1", Paint.ROBE),
    _one("M 30 11 L 32.6 16 32.3 49 27.7 49 27.4 16 Z M 30 17 L 30 49", Paint.SILVER),
    _one("R 28.6 50 2.8 12 1 R 22.5 48 15 3 1.5 O 30 62.5 2.2", Paint.GOLD),
    _one("R 26.6 52.3 6.8 6.8 2.4 M 26.6 54.6 L 30.5 54.6 M 26.6 56.8 L 30.5 56.8", Paint.SKIN),
)
_QUEEN = (
    Layer("M 0 21 L 9 21 C 19 27 16 40 23 54 L 0 54", Paint.TRIM),
    Layer("M 0 21 L 7 21 C 14 25 12 34 13.3 39 15.5 46 13 51 7 52 L 0 52", Paint.HAIR),
    Layer("M 10 32 C 9.5 38 12.8 43 10 48", pen=0.4),
    _NECK,
    Layer("M 0 58 Q 8 57 11 48.5 C 24 50 34 55 37 71 L 0 71", Paint.ROBE),
    Layer("M 0 58 L 11 56 6 71 0 71", Paint.TRIM),
    Layer("M 15.5 55 Q 14 62 11 68 M 26 54.5 Q 23 61 23.5 68", line=Paint.GOLD, pen=1.2),
    _flat("O 19.6 57.5 0.9 O 18.4 61.2 0.9 O 17.4 64.9 0.9", Paint.PAPER),
    Layer("M 0 57 Q 8 56 10.3 48 L 14.7 49 Q 11.5 60 0 61", Paint.GOLD),
    Layer("O 5.3 48.6 1 O 3.9 50.4 1 O 2.1 51.6 1 O 0 52.6 1.4", Paint.PAPER, pen=0.4),
    Layer("M 0 25.5 Q 3 29 8.3 29.5 C 9 38 5.5 44.8 0 45", Paint.SKIN),
    *_FEATURES,
    _flat("M 0 40 Q 1 39.2 2.9 40.5 Q 1.5 42.2 0 42", Paint.LIPS),
    Layer("O 8.7 39 1.1", Paint.GOLD, pen=0.4),
    Layer(
        "M 0 11.5 Q 3.3 15.5 3 19 5 17 7 15.3 7.7 18 7 20.3 9 19 11.8 19 L 9 25 0 23", Paint.GOLD
    ),
    Layer("M 0 21.2 Q 6 21.3 9.8 23.2 L 9 25.7 Q 5 23.9 0 23.8", Paint.GOLD),
    Layer("O 0 11 1.4 O 7.2 14.6 1.2 O 12.3 18.4 1.1", Paint.PAPER, pen=0.5),
    _flat("O 0 18.2 1.3", Paint.ROBE),
    Layer("M 30 32 Q 32 46 29.6 64", mirrored=False, pen=0.9),
    _one(
        "M 30.8 46 Q 31.5 39 37.5 37.5 37 44 30.8 46 M 30.7 42 Q 25 41 24 35.5 30 36 30.7 42",
        Paint.TRIM,
    ),
    _one("O 30 22.3 3.2 O 34 25.2 3.2 O 32.5 29.9 3.2 O 27.5 29.9 3.2 O 26 25.2 3.2", Paint.ROBE),
    _one("O 30 26.5 2.5", Paint.GOLD),
    _one("R 27.2 54 6 6.2 2.4 M 27.2 56.1 L 30.5 56.1 M 27.2 58.1 L 30.5 58.1", Paint.SKIN),
)
_JACK = (
    Layer("M 0 24 L 10 24 C 13 29 11.5 34 13.3 38 14 42.5 9 43.5 6 42 L 0 42", Paint.GOLD),
    Layer("M 10.2 30 Q 10 36 11 40", pen=0.4),
    _NECK,
    Layer("M 0 49 L 9 47.5 C 25 49 35 53 37 71 L 0 71", Paint.TRIM),
    Layer("M 23 53 Q 26 60 26 68 M 29 56 Q 31.5 62 31.7 68", line=Paint.PAPER, pen=1.1),
    Layer("M 0 49 L 9 47.5 19 49.3 Q 16 60 17 71 L 0 71", Paint.ROBE),
    Layer("M 17 49 L 20.5 49.8 Q 17.7 60 18.6 71 L 15 71 Q 14.2 60 17 49", Paint.GOLD),
    Layer("M 0 59 L 11 55.5 M 0 63.5 L 11 60", line=Paint.GOLD, pen=1.1),
    Layer("M 0 49.3 Q 3.5 48.5 5 45 L 12 48 Q 10 53 5 55 Z", Paint.PAPER),
    Layer("M 0 24 L 8.4 24 8.4 35 C 8 41 4 45 0 45.2", Paint.SKIN),
    *_FEATURES,
    Layer("M 0 40.7 Q 1.4 40.8 2.7 40.2", line=Paint.LIPS, pen=0.8),
    _one("M -11 25 C -21 21 -14 13 -2 13.5 9 13.5 17 18 11 26 Z", Paint.ROBE),
    _one(
        "M -6 23 C -4 12 8 7.5 20 11.5 14 12.5 14 15 10 15.5 6 19 0 19 -6 23 Q 2 13 13 12",
        Paint.PAPER,
    ),
    _one("M -11.3 23 Q 0 21 11.7 24.3 L 11 28 Q 0 25 -10.8 26.8 Z", Paint.TRIM),
    _one("O -6 23.8 2.2", Paint.GOLD),
    _one("R 29 24 2 44 0.5", Paint.HAIR),
    _one("M 30 10 Q 35.5 19 30 26 24.5 19 30 10 L 30 26", Paint.SILVER),
    _one("M 31 28.5 L 39.5 30 36 33 39.5 37 31 37 Z", Paint.ROBE),
    _one("R 27.3 25.3 5.4 2.4 1.2", Paint.GOLD),
    _one("R 26.7 52.3 6.6 6.8 2.4 M 26.7 54.6 L 30.5 54.6 M 26.7 56.8 L 30.5 56.8", Paint.SKIN),
)
COURTS = {JACK: _JACK, QUEEN: _QUEEN, KING: _KING}

ACE_OF_SPADES = (
    Layer("M 0 26 C 9 42 36 52 36 74 C 36 86 28 94 19 94.5", line=Paint.GOLD, pen=0.9),
    _flat("M 0 80 C 1 92 4 100 13 104 L 0 104", Paint.INK),
    _flat("M 0 33 C 9 47 32 55 32 74 32 93 8 96 0 80", Paint.INK),
    Layer("M 0 40 C 9 51 28 58 28 74 28 88 10 90 3 77", line=Paint.GOLD, pen=0.8),
    Layer(
        "M 0 77 C 5 66 21 65 21 75 21 82 12 82 12 76.5 Q 12.5 73.5 15.5 75", line=Paint.PAPER, pen=1
    ),
    _flat("M 0 50 Q 7 60 0 72", Paint.PAPER),
    _flat("M 3.5 68 Q 5.5 60 13 60 Q 11.5 66.5 3.5 68", Paint.GOLD),
    Layer("M 5 110 Q 10.5 107.5 16 110", line=Paint.GOLD, pen=0.9),
    _flat("O 0 110 2 O 18.7 111.2 1", Paint.GOLD),
)
