"""Colours."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules.cards import Suit

Colour = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Theme:
    felt: Colour
    felt_edge: Colour
    dial: Colour
    line: Colour
    """Of empty places, and round panels and buttons."""
    text: Colour
    quiet_text: Colour
    accent: Colour
    """Titles, finished hours and warnings."""
    panel: Colour
    button: Colour
    card: Colour
    card_edge: Colour
    back: Colour
    back_pattern: Colour
    suits: Mapping[Suit, Colour]
    mark: Colour
    """Of available moves."""
    highlight: Colour
    highlight_edge: Colour


_INK, _RED = (22, 24, 30), (164, 12, 28)

GREEN = Theme(
    felt=(22, 82, 64),
    felt_edge=(11, 52, 42),
    dial=(12, 54, 44),
    line=(112, 164, 144),
    text=(255, 255, 255),
    quiet_text=(216, 234, 225),
    accent=(244, 222, 164),
    panel=(12, 30, 28),
    button=(34, 72, 64),
    card=(253, 251, 245),
    card_edge=(74, 80, 84),
    back=(32, 58, 112),
    back_pattern=(78, 108, 168),
    suits={Suit.CLUBS: _INK, Suit.DIAMONDS: _RED, Suit.HEARTS: _RED, Suit.SPADES: _INK},
    mark=(120, 214, 255),
    highlight=(255, 214, 10),
    highlight_edge=(0, 0, 0),
)
