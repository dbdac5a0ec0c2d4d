"""Icons, cloth, cards and the celebration, judged by their pixels."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from games.desktop.canvas import GRAPHICS
from games.drawing import art as art_package
from games.drawing.art.cards import card_art
from games.drawing.art.celebration import CelebrationPainter
from games.drawing.art.felt import felt
from games.drawing.art.svg import icon_picture, read_svg
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.theme import theme_for
from games.icons import Icon
from games.rules.cards import PACK, SUITS, Suit, card_of
from games.settings.definitions import CARD_BACK, CARD_FACE, HIGHLIGHT_COLOUR, TABLE, THEME

every_face = pytest.mark.parametrize("face", CARD_FACE.choices)
AREA = Rect(20, 10, 600, 300)


def look_of(name="dark", four_colours=False, **choices):
    return Look(GRAPHICS, (640, 360), theme_for(name, "yellow", four_colours, **choices))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def inked(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (40, 40, 40, 255))


@pytest.mark.parametrize("size", [22, 80])
def test_every_icon_is_different_and_fills_its_square(size):
    images = [icon_picture(GRAPHICS, icon, size, (255, 255, 255)).surface for icon in Icon]
    assert len(set(map(pixels, images))) == len(Icon)
    for image in images:
        assert image.get_size() == (size, size)
        assert max(image.get_bounding_rect(64).size) > size * 0.6


def test_every_svg_file_keeps_to_what_nanosvg_draws():
    folder = Path(art_package.__file__).parent
    files = list(folder.rglob("*.svg"))
    assert len(list(folder.glob("icons/*"))) == len(Icon) < len(files)
    for file in files:
        root = ElementTree.fromstring(read_svg(str(file.relative_to(folder).with_suffix(""))))
        assert "viewBox" in root.attrib and not {"width", "height"} & root.attrib.keys(), file
        tags = {element.tag.split("}")[1] for element in root.iter()}
        assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon"}, file


def test_an_icon_takes_the_colour_that_is_asked_for():
    for icon in (Icon.PLUS, Icon.PLAY):
        picture = icon_picture(GRAPHICS, icon, 48, (10, 120, 230))
        assert picture.surface.get_at((24, 24)) == (10, 120, 230, 255)


@pytest.mark.parametrize("rank", [11, 12, 13])
def test_a_court_figure_is_dressed_in_its_suits_colour_alone(rank):
    look = look_of(card_face="classic")
    figure = card_art(look, 200).picture(card_of(rank, Suit.HEARTS)).surface
    clothes = [figure.get_at((x, y)) for x in range(50, 150) for y in range(100, 130)]
    assert clothes.count((*look.theme.red, 255)) > 200
    assert all(colour.b < colour.r + 20 for colour in clothes)


@pytest.mark.parametrize("name", THEME.choices)
@pytest.mark.parametrize("table", TABLE.choices)
def test_text_and_highlight_keep_their_contrast_on_every_table(name, table):
    theme = look_of(name, table=table).theme
    grounds = (theme.felt, theme.felt_edge, theme.dial, theme.panel, theme.button)
    inks = (theme.text, theme.quiet_text, theme.accent)
    assert min(contrast(ink, ground) for ink in inks for ground in grounds) >= 7
    assert min(contrast(theme.line, ground) for ground in grounds) >= 3
    for colour in HIGHLIGHT_COLOUR.choices:
        for back in CARD_BACK.choices:
            lit = theme_for(name, colour, False, table, card_back=back)
            for ground in (*grounds, lit.line, lit.back, lit.back_pattern):
                assert max(contrast(t, ground) for t in (lit.highlight, lit.highlight_edge)) >= 3


@pytest.mark.parametrize("name", THEME.choices)
def test_only_the_contrast_themes_have_one_flat_cloth(name):
    cloths = [felt(look_of(name, table=table)).surface for table in TABLE.choices]
    shades = {tuple(cloth.get_at(at)) for cloth in cloths for at in ((0, 0), (320, 180))}
    assert len(shades) == (1 if name.startswith("contrast") else 2 * len(cloths))


def test_the_cloth_darkens_outwards_without_steps():
    look = replace(look_of(), size=(1281, 721))
    cloth = felt(look).surface
    greens = [sum(cloth.get_at((x, y)).g for y in range(270, 450)) / 180 for x in range(641, 1281)]
    assert greens[0] > greens[-1] + 10
    assert look.theme.felt_edge[1] <= min(greens) < max(greens) <= look.theme.felt[1]
    assert max(abs(one - other) for one, other in pairwise(greens)) < 0.8


@every_face
@pytest.mark.parametrize("showing", [None, 18, 30, 60])
def test_what_shows_of_a_card_tells_it_from_every_other(face, showing):
    art = card_art(look_of(card_face=face), 100)
    in_view = pygame.Rect(0, 0, 100, showing or art.size[1])
    assert len(
        {pixels(art.picture(card, showing).surface.subsurface(in_view)) for card in PACK}
    ) == len(PACK)


@every_face
@pytest.mark.parametrize("width", [70, 150])
def test_a_thin_strip_holds_the_whole_rank_and_suit(face, width):
    look = look_of(four_colours=True, card_face=face)
    for card in PACK:
        inside = card_art(look, width).picture(card, 18).surface.subsurface(4, 1, width - 8, 40)
        marks = inked(inside, look.theme.suit_colours(card.suit)[0]).get_bounding_rects()
        for left in (True, False):
            first, *rest = (mark for mark in marks if (mark.centerx < width / 2) == left)
            assert first.unionall(rest).height >= 11
        assert max(mark.bottom for mark in marks) <= 17


@pytest.mark.parametrize("suit", SUITS)
def test_a_classic_card_has_as_many_separate_pips_as_its_rank(suit):
    look = look_of(card_face="classic")
    for rank in range(2, 11):
        face = card_art(look, 200).picture(card_of(rank, suit)).surface
        field = face.subsurface(46, 8, 108, 264)
        assert len(inked(field, look.theme.suit_colours(suit)[0]).connected_components(200)) == rank


def test_court_figures_differ_and_are_the_same_upside_down():
    art = card_art(look_of(card_face="classic"), 100)
    middle = Rect(26, 10, 48, 120)
    figures = [
        art.picture(card_of(rank, Suit.HEARTS)).cropped(middle).surface for rank in (11, 12, 13)
    ]
    assert len(set(map(pixels, figures))) == 3
    assert all(pixels(each) == pixels(pygame.transform.rotate(each, 180)) for each in figures)


def test_each_back_shows_its_own_colour_in_its_top_five_pixels():
    looks = [look_of(card_back=back) for back in CARD_BACK.choices]
    assert len({look.theme.back for look in looks}) == len(looks)
    for look in looks:
        for width in (70, 200):
            assert (
                card_art(look, width).picture(None).surface.get_at((width // 2, 3))[:3]
                == look.theme.back
            )


@every_face
@pytest.mark.parametrize("width", [1, 4, 9, 33])
def test_tiny_cards_can_be_drawn(face, width):
    for back in CARD_BACK.choices:
        art = card_art(look_of(card_face=face, card_back=back), width)
        faces = [art.picture(card, showing) for card in PACK[39:] for showing in (None, 1)]
        assert {image.size for image in (*faces, art.picture(None))} == {art.size}
        for paint in (art.shadows.paint_around, art.shadows.paint_above, art.shadows.paint_shade):
            paint(faces[0], faces[0].rect)


def test_cards_are_not_drawn_again_for_an_unrelated_setting():
    assert card_art(look_of(), 90) is card_art(replace(look_of(), text_scale=2, dim=True), 90)


def celebrated(painter, progress):
    canvas = GRAPHICS.canvas(painter.look.size, opaque=True)
    painter.paint(canvas, progress)
    return canvas.surface


def test_the_celebration_depends_on_progress_alone():
    painter = CelebrationPainter(look_of(), AREA)
    first, later, again = (pixels(celebrated(painter, progress)) for progress in (0.4, 1, 0.4))
    assert first == again != later


def test_without_motion_the_celebration_is_one_picture():
    still = CelebrationPainter(replace(look_of(), motion=False), AREA)
    assert len({pixels(celebrated(still, progress)) for progress in (0, 0.3, 1)}) == 1


@pytest.mark.parametrize("area", [AREA, Rect(5, 5, 100, 300), Rect(5, 5, 3, 2), Rect(5, 5, 0, 0)])
def test_the_celebration_stays_in_its_area(area):
    for progress in (0.05, 0.5, 1):
        surface = celebrated(CelebrationPainter(look_of(), area), progress)
        assert surface.get_clip() == surface.get_rect()
        surface.fill((0, 0, 0), tuple(area))
        assert not any(pygame.image.tobytes(surface, "RGB"))


def test_the_celebration_never_flashes():
    painter = CelebrationPainter(look_of(), AREA)
    frames = (celebrated(painter, frame / 45) for frame in range(46))
    levels = [luminance(pygame.transform.average_color(frame, tuple(AREA))) for frame in frames]
    assert max(abs(one - other) for one, other in pairwise(levels)) < 0.02
