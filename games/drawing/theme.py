"""The colours of each theme, table and card back."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from games.drawing.canvas import Colour
from games.rules.cards import RED, Suit
from games.settings import definitions as keys

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


@dataclass(frozen=True, eq=False)
class Theme:
    """All the colours that are drawn with, and the design of the cards."""

    felt: Colour
    felt_edge: Colour
    dial: Colour
    line: Colour
    """The outline of empty places, panels and buttons."""
    text: Colour
    quiet_text: Colour
    accent: Colour
    """The colour of titles, finished hours and warnings."""
    panel: Colour
    button: Colour
    card: Colour
    card_edge: Colour
    back: Colour
    back_pattern: Colour
    ink: Colour
    red: Colour
    mark: Colour
    """The colour of the marks that show the available moves."""
    shade: Colour
    """The colour towards which dimming fades."""
    edge_width: float = 2
    """The width of the highlight's black edge. On a light ground only the edge shows well."""
    highlight: Colour = (255, 214, 10)
    highlight_edge: Colour = (0, 0, 0)
    four_colours: bool = False
    card_face: str = "large"
    card_back: str = "lattice"

    def suit_colours(self, suit: Suit) -> tuple[Colour, Colour]:
        """The colours of a suit's ink and of its cards' faces.

        Inks dark enough to read look alike to colour-blind eyes, so the extra two have tinted
        faces as well. Diamonds stay warm and clubs cool, for building in alternating colours.
        """
        if self.four_colours and suit is Suit.DIAMONDS:
            return (112, 44, 0), (255, 224, 130)
        if self.four_colours and suit is Suit.CLUBS:
            return (0, 48, 160), (200, 224, 255)
        return self.red if suit in RED else self.ink, self.card


HIGHLIGHTS = {
    "yellow": (255, 214, 10),
    "orange": (255, 160, 40),
    "cyan": (60, 230, 255),
    "pink": (255, 150, 230),
    "white": WHITE,
}
DARK = Theme(
    felt=(15, 86, 52),
    felt_edge=(8, 56, 35),
    dial=(9, 58, 37),
    line=(112, 164, 144),
    text=WHITE,
    quiet_text=(220, 236, 228),
    accent=(248, 230, 180),
    panel=(12, 30, 28),
    button=(34, 72, 64),
    card=(253, 251, 245),
    card_edge=(74, 80, 84),
    back=(32, 58, 112),
    back_pattern=(132, 160, 212),
    ink=(22, 24, 30),
    red=(164, 12, 28),
    mark=(120, 214, 255),
    shade=BLACK,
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
    card=WHITE,
    shade=(150, 156, 150),
    edge_width=4,
)
_PLAIN_CARDS = replace(DARK, card=WHITE, ink=BLACK, red=(170, 0, 0), card_edge=BLACK)
THEMES = {
    "dark": DARK,
    "light": _LIGHT,
    "contrast-dark": replace(
        _PLAIN_CARDS,
        felt=BLACK,
        felt_edge=BLACK,
        dial=BLACK,
        panel=BLACK,
        button=BLACK,
        line=WHITE,
        quiet_text=WHITE,
        accent=(255, 255, 140),
    ),
    "contrast-light": replace(
        _PLAIN_CARDS,
        felt=WHITE,
        felt_edge=WHITE,
        dial=WHITE,
        panel=WHITE,
        button=WHITE,
        line=BLACK,
        text=BLACK,
        quiet_text=BLACK,
        accent=(0, 0, 140),
        shade=(150, 150, 150),
        edge_width=5,
    ),
}


class _Cloth(NamedTuple):
    """The colours that change with the table."""

    felt: Colour
    felt_edge: Colour
    dial: Colour
    line: Colour
    quiet_text: Colour
    accent: Colour
    panel: Colour
    button: Colour


# Green is the themes' own colour, and the contrast themes have no other.
# fmt: off
_CLOTHS = {
    ("dark", "blue"): _Cloth(
        (28, 72, 118), (13, 40, 74), (15, 44, 80), (120, 156, 196),
        (222, 233, 246), DARK.accent, (13, 25, 42), (38, 66, 102),
    ),
    ("dark", "wine"): _Cloth(
        (108, 36, 54), (62, 17, 31), (68, 20, 35), (192, 134, 144),
        (245, 226, 229), DARK.accent, (36, 15, 22), (90, 44, 57),
    ),
    ("dark", "slate"): _Cloth(
        (64, 72, 83), (33, 38, 46), (37, 43, 52), (146, 156, 170),
        (228, 232, 238), DARK.accent, (21, 24, 30), (58, 65, 77),
    ),
    ("light", "blue"): _Cloth(
        (224, 234, 245), (193, 209, 229), (239, 244, 251), (88, 110, 140),
        (32, 44, 62), (16, 50, 104), (249, 250, 253), (220, 230, 243),
    ),
    ("light", "wine"): _Cloth(
        (244, 229, 228), (227, 202, 204), (251, 242, 240), (138, 96, 104),
        (60, 36, 42), (102, 18, 42), (253, 249, 246), (242, 224, 224),
    ),
    ("light", "slate"): _Cloth(
        (231, 233, 237), (203, 208, 215), (243, 244, 247), (102, 110, 122),
        (40, 44, 52), (38, 52, 76), (250, 250, 251), (226, 229, 234),
    ),
}
# fmt: on
_BACKS = {
    "lattice": ((32, 58, 112), (132, 160, 212)),
    "rosette": ((128, 26, 42), (226, 176, 132)),
    "waves": ((12, 84, 104), (128, 200, 208)),
    "plain": ((74, 50, 112), (182, 162, 216)),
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
    theme = THEMES[name]
    if cloth := _CLOTHS.get((name, table)):
        theme = replace(theme, **cloth._asdict())
    back, back_pattern = _BACKS[card_back]
    return replace(
        theme,
        back=back,
        back_pattern=back_pattern,
        highlight=HIGHLIGHTS[highlight],
        four_colours=four_colours,
        card_face=card_face,
        card_back=card_back,
    )


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def sample_colour(key: str, value: str) -> Colour:
    """The colour that stands for a value of a setting, on the button that chooses it."""
    if key == keys.THEME.key:
        return THEMES[value].felt
    if key == keys.TABLE.key:
        return _CLOTHS.get(("dark", value), DARK).felt
    return _BACKS[value][0] if key == keys.CARD_BACK.key else HIGHLIGHTS[value]
