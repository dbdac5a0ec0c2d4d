"""Colours."""

from dataclasses import dataclass, replace
from functools import cache

from games.rules.cards import RED, Suit

Colour = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Theme:
    felt: Colour
    felt_edge: Colour
    dial: Colour
    line: Colour
    """This outlines empty places, panels and buttons."""
    text: Colour
    quiet_text: Colour
    accent: Colour
    """This colours titles, finished hours and warnings."""
    panel: Colour
    button: Colour
    card: Colour
    card_edge: Colour
    back: Colour
    back_pattern: Colour
    ink: Colour
    red: Colour
    mark: Colour
    """This marks the available moves."""
    shade: Colour
    """Dimming fades towards this."""
    edge_width: float = 2
    """On a light ground the highlight's black edge must be wider, since only that shows."""
    highlight: Colour = (255, 214, 10)
    highlight_edge: Colour = (0, 0, 0)
    four_colours: bool = False
    card_face: str = "large"
    card_back: str = "lattice"

    def suit_colours(self, suit: Suit) -> tuple[Colour, Colour]:
        """The ink and the face.

        Inks dark enough to read look alike to colour-blind eyes, so the extra two have tinted
        faces as well. Diamonds stay warm and clubs cool, for building in alternating colours.
        """
        if self.four_colours and suit is Suit.DIAMONDS:
            return (112, 44, 0), (255, 224, 130)
        if self.four_colours and suit is Suit.CLUBS:
            return (0, 48, 160), (200, 224, 255)
        return self.red if suit in RED else self.ink, self.card


_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
HIGHLIGHTS = {
    "yellow": (255, 214, 10),
    "orange": (255, 160, 40),
    "cyan": (60, 230, 255),
    "pink": (255, 150, 230),
    "white": _WHITE,
}
DARK = Theme(
    felt=(22, 82, 64),
    felt_edge=(11, 52, 42),
    dial=(12, 54, 44),
    line=(112, 164, 144),
    text=_WHITE,
    quiet_text=(220, 236, 228),
    accent=(248, 230, 180),
    panel=(12, 30, 28),
    button=(34, 72, 64),
    card=(253, 251, 245),
    card_edge=(74, 80, 84),
    back=(32, 58, 112),
    back_pattern=(78, 108, 168),
    ink=(22, 24, 30),
    red=(164, 12, 28),
    mark=(120, 214, 255),
    shade=_BLACK,
)
_LIGHT = replace(
    DARK,
    felt=(226, 234, 222),
    felt_edge=(198, 212, 196),
    dial=(240, 244, 234),
    line=(92, 116, 102),
    text=(14, 22, 20),
    quiet_text=(34, 48, 44),
    accent=(10, 62, 48),
    panel=(250, 249, 243),
    button=(222, 232, 222),
    card=_WHITE,
    shade=(150, 156, 150),
    edge_width=4,
)
_PLAIN_CARDS = replace(DARK, card=_WHITE, ink=_BLACK, red=(170, 0, 0), card_edge=_BLACK)
THEMES = {
    "dark": DARK,
    "light": _LIGHT,
    "contrast-dark": replace(
        _PLAIN_CARDS,
        felt=_BLACK,
        felt_edge=_BLACK,
        dial=_BLACK,
        panel=_BLACK,
        button=_BLACK,
        line=_WHITE,
        quiet_text=_WHITE,
        accent=(255, 255, 140),
        back=(0, 0, 110),
        back_pattern=(90, 90, 220),
    ),
    "contrast-light": replace(
        _PLAIN_CARDS,
        felt=_WHITE,
        felt_edge=_WHITE,
        dial=_WHITE,
        panel=_WHITE,
        button=_WHITE,
        line=_BLACK,
        text=_BLACK,
        quiet_text=_BLACK,
        accent=(0, 0, 140),
        shade=(150, 150, 150),
        edge_width=5,
    ),
}


@cache
def theme_for(
    name: str,
    highlight: str,
    four_colours: bool,
    table: str = "green",
    card_face: str = "large",
    card_back: str = "lattice",
) -> Theme:
    return replace(
        THEMES[name],
        highlight=HIGHLIGHTS[highlight],
        four_colours=four_colours,
        card_face=card_face,
        card_back=card_back,
    )
