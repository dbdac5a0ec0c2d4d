"""Contrast by WCAG's formula, and suit colours under simulated colour blindness."""

import math
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from games.desktop.canvas import GRAPHICS, PygameCanvas
from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.drawing.theme import HIGHLIGHTS, THEMES, theme_for
from games.rules.cards import SUITS
from games.rules.places import Spot
from games.settings.definitions import HIGHLIGHT_COLOUR, THEME
from tests.support.sim import Sim

every_theme = pytest.mark.parametrize("name", THEME.choices)
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873))


def linear(colour):
    return [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]


def times(matrix, vector):
    return [max(sum(a * b for a, b in zip(row, vector, strict=True)), 0) for row in matrix]


def contrast(one, other):
    dark, light = sorted(times(TO_XYZ, linear(colour))[1] for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(colour, vision):
    xyz = times(TO_XYZ, times(VISION[vision], linear(colour)))
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@every_theme
@pytest.mark.parametrize("four_colours", [False, True])
def test_text_has_seven_to_one_contrast(name, four_colours):
    theme = theme_for(name, "yellow", four_colours)
    grounds = (theme.felt, theme.felt_edge, theme.dial, theme.panel, theme.button)
    pairs = [(ink, g) for ink in (theme.text, theme.quiet_text, theme.accent) for g in grounds]
    assert min(contrast(*pair) for pair in (*pairs, *map(theme.suit_colours, SUITS))) >= 7


@every_theme
@pytest.mark.parametrize("colour", HIGHLIGHT_COLOUR.choices)
def test_one_tone_of_the_highlight_has_three_to_one_against_whatever_it_borders(name, colour):
    theme = theme_for(name, colour, four_colours=True)
    tones = (theme.highlight, theme.highlight_edge)
    grounds = [value for value in vars(theme).values() if isinstance(value, tuple)]
    grounds += [colour for suit in SUITS for colour in theme.suit_colours(suit)]
    assert contrast(*tones) >= 3
    assert all(max(contrast(tone, ground) for tone in tones) >= 3 for ground in grounds)


@every_theme
@pytest.mark.parametrize("vision", VISION)
def test_four_colour_suits_can_be_told_apart(name, vision):
    suits = map(theme_for(name, "yellow", four_colours=True).suit_colours, SUITS)
    for one, other in combinations(suits, 2):
        gaps = (math.dist(lab(a, vision), lab(b, vision)) for a, b in zip(one, other, strict=True))
        assert max(gaps) > 20


def test_every_choice_has_its_colours():
    assert (tuple(THEMES), tuple(HIGHLIGHTS)) == (THEME.choices, HIGHLIGHT_COLOUR.choices)


def picture(**settings):
    sim = Sim(settings={f"display.{key}": value for key, value in settings.items()})
    sim.select()
    renderer = Renderer()
    surface = pygame.Surface((1280, 720))
    canvas = PygameCanvas(surface)
    renderer.draw(canvas, Look.of(canvas, sim.settings), replace(sim.view, dealing=None))
    return renderer, surface


def test_dimming_spares_the_group_being_scanned():
    (renderer, plain) = picture()
    (_, dimmed) = picture(dim=True)
    inside, outside = (renderer.rect_of(Spot(place)).move(0, 4).midtop for place in ("p3", "p4"))
    assert plain.get_at(inside) == dimmed.get_at(inside)
    assert dimmed.get_at(outside).r < plain.get_at(outside).r / 2


def test_the_magnified_card_is_more_than_twice_as_wide():
    renderer, surface = picture(magnify=True)
    face = pygame.mask.from_threshold(
        surface.subsurface(*renderer.lens.rect), THEMES["dark"].card, (9,) * 3
    )
    assert max(rect.width for rect in face.get_bounding_rects()) > 2 * picture()[0].geometry.width


def test_mirroring_swaps_the_sides_but_the_clock_runs_clockwise():
    left = {p: picture(mirror=True)[0].rect_of(Spot(p)).left for p in ("p8", "p1", "h9", "h3")}
    assert sorted(left, key=left.get) == ["p8", "p1", "h9", "h3"]


def test_any_font_draws_the_words():
    for font in ("no such font", *pygame.font.get_fonts()[:20]):
        look = Look(GRAPHICS, (1280, 720), THEMES["dark"], font_name=font)
        assert look.text("Menu", 24, (0, 0, 0)).ink_bounds().width > 20
