"""Where a game's places sit on the table. Every length is in card widths."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

CARD_HEIGHT = 1.4


class Site(NamedTuple):
    """The top left corner of a place, and how far below that its last card may start."""

    x: float
    y: float
    room: float = 0.0
    spread: int | None = None
    """How many of the top cards are fanned out, if not all."""


class Dial(NamedTuple):
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    sites: Mapping[str, Site]
    dial: Dial | None = None
    for_long_piles: "Layout | None" = None
    """It is used with clocks, and while a pile is too long to be read in this one."""
