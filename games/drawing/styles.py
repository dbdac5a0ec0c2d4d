"""The few sizes of type, and the spacing, that panels and the bar share."""

from functools import lru_cache
from typing import NamedTuple

from games.drawing.lettering import Type, Weight
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.marks.outlines import band_width
from games.drawing.theme import Colour


class Styles(NamedTuple):
    title: Type
    figure: Type
    body: Type
    label: Type
    note: Type
    small_label: Type
    gap: int
    """The least room round a button, which holds the highlight clear of everything else."""
    radius: int
    faint: Colour
    """This is for edges that need not be noticed."""


@lru_cache(maxsize=16)
def styles(look: Look) -> Styles:
    theme = look.theme
    # In the contrast themes only its edge shows a button, and thin strokes would defeat them.
    stark = theme.button == theme.panel
    reading = Weight.MEDIUM if stark else Weight.REGULAR
    # In a small window all sizes meet the same floor, above which a title must still stand out.
    title = look.type(36, Weight.BOLD)
    return Styles(
        title=title._replace(size=max(title.size, SMALLEST_TEXT + 5)),
        figure=look.type(48),
        body=look.type(26, reading),
        label=look.type(26),
        note=look.type(21, reading),
        small_label=look.type(21),
        gap=band_width(look) + max(look.px(4), 3),
        radius=look.px(12),
        faint=theme.line if stark else mix(theme.panel, theme.line, 0.55),
    )


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
