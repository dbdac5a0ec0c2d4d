"""The table looks and moves like one with real cards on it."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import pygame
import pytest

from games.catalogue import in_language
from games.desktop.canvas import GRAPHICS, PygameCanvas
from games.drawing.art.cards import CardArt
from games.drawing.art.svg import read_svg
from games.drawing.bar.bar import Bar
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.renderer import Renderer
from games.drawing.table.motion import dealt, gliding, turned_up
from games.drawing.table.table_geometry import TableGeometry
from games.drawing.table.table_plan import Room
from games.drawing.theme import DARK, theme_for
from games.edge.view import Panel
from games.rules.cards import JACK, KING, PACK, QUEEN, SUITS, card_of
from games.rules.places import FOUNDATIONS, STOCK, WASTE, Spot
from games.rules.registry import GAMES
from games.screens.menu import MENU
from games.settings.definitions import CARD_FACE, LANGUAGES
from games.table.stops import buttons
from tests.support.deals import winning_deal
from tests.support.gallery import SIZES
from tests.support.sim import Sim

every_game = pytest.mark.parametrize("name", GAMES)
WIDE_SIZES = [(1280, 720), (1920, 1080), (1180, 820)]


def drawn(view, size=(1280, 720), **moment):
    """The view at rest, or at the given moment of a deal or a glide."""
    renderer = Renderer()
    surface = pygame.Surface(size)
    view = replace(view, **{"dealing": None, "glide": None, **moment})
    renderer.draw(PygameCanvas(surface), Look(GRAPHICS, size, DARK), view)
    return renderer, surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def with_first_pile(view, pile):
    return replace(view, cards=replace(view.cards, piles=(pile, *view.cards.piles[1:])))


def after_gliding(move):
    """The view, glide and geometries of one move in a game of Klondike."""
    known = winning_deal("klondike")
    sim = Sim.of(known)
    sim.choose(move or known.line[0])
    sim.wait_until(lambda: sim.view.glide)
    glide = sim.view.glide
    after = drawn(sim.view)[0].geometry
    before = TableGeometry(
        glide.before, Room.of(after.plan.area, False), Look(GRAPHICS, (1280, 720), DARK)
    )
    return sim.view, glide, before, after


@every_game
def test_a_deal_moves_and_ends_on_the_position_while_the_highlight_stays_put(name):
    view = Sim(name).view
    still, at_rest = drawn(view)
    pictures = []
    for progress in (0, 0.3, 0.6, 0.9, 1):
        renderer, surface = drawn(view, dealing=progress)
        pictures.append(pixels(surface))
        assert renderer.frames == still.frames != []
        for frame in renderer.frames:
            band = pygame.mask.from_threshold(
                surface.subsurface(*frame.outer), DARK.highlight, (9,) * 3
            )
            assert band.count() > sum(frame.inner.size)
    assert len(set(pictures)) == len(pictures)
    assert pictures[-1] == pixels(at_rest)


@every_game
def test_cards_leave_the_pack_face_down_and_only_those_that_lie_face_up_turn(name):
    geometry = drawn(Sim(name).view)[0].geometry
    moving = [each for step in range(50) for each in dealt(geometry, step / 50).moving]
    assert moving[0].card is None
    assert {each.card for each in moving} == {None}.union(*geometry.cards.piles)


def test_a_drawn_card_turns_over_on_its_way():
    _, glide, before, after = after_gliding("draw")
    early, middle, late = (
        gliding(replace(glide, progress=progress), before, after)[0] for progress in (0.2, 0.5, 1)
    )
    assert early.card is None and late.card == glide.flights[0].card
    assert middle.breadth < 0.1 < early.breadth < late.breadth == 1


def test_an_uncovered_card_shows_its_back_and_then_turns_where_it_lies():
    view, glide, _, after = after_gliding(None)
    (spot,) = turned_up(glide, view.cards)
    card = after.card(spot)
    foot = pygame.Rect(card.left, card.bottom - 16, card.width, 6)

    def paper(progress):
        surface = drawn(view, glide=replace(glide, progress=progress))[1].subsurface(foot)
        return pygame.mask.from_threshold(surface, DARK.card, (9,) * 3).count()

    assert paper(0.4) < paper(0.8) < paper(1)


@pytest.mark.parametrize("name", ["pyramid", "freecell"])
def test_a_card_casts_a_shadow_on_the_one_beneath_it(name):
    renderer, surface = drawn(Sim(name).view)
    card = renderer.geometry.card(Spot("r7.4") if name == "pyramid" else Spot("p5", 3))
    assert surface.get_at((card.left + card.width // 8, card.top - 1)).g < DARK.card[1] - 30


def test_a_covered_card_of_the_pyramid_is_shaded_below_its_rank_and_a_free_one_is_not():
    renderer, surface = drawn(Sim("pyramid").view)
    covered, free = (renderer.geometry.card(Spot(place)) for place in ("r6.1", "r7.1"))
    between = renderer.geometry.card(Spot("r7.1")).right + 5
    assert surface.get_at((covered.centerx, covered.top + 4))[:3] == DARK.card
    assert surface.get_at((free.left + 4, free.centery))[:3] == DARK.card
    assert surface.get_at((between, covered.bottom - 12)).g < DARK.card[1] - 45


@pytest.mark.parametrize("size", [*WIDE_SIZES, (720, 1280)])
@pytest.mark.parametrize(
    ("name", "others", "settings"),
    [
        ("klondike", [STOCK.name, WASTE.name], {}),
        ("klondike", [STOCK.name, WASTE.name], {"klondike.draw": 3}),
        ("freecell", ["c1", "c2", "c3", "c4"], {}),
    ],
)
def test_the_foundations_end_one_row_above_the_piles(name, others, settings, size):
    geometry = drawn(Sim(name, settings=settings).view, size)[0].geometry
    row = [geometry.slot(place) for place in (*others, *(home.name for home in FOUNDATIONS))]
    assert len({slot.top for slot in row}) == 1 and row[0].bottom < geometry.slot("p1").top
    assert all(one.right < other.left for one, other in pairwise(row))
    assert row[1].left - row[0].right < geometry.width / 2


@pytest.mark.parametrize(("name", "down", "up"), [("klondike", 6, 13), ("freecell", 0, 19)])
def test_the_longest_pile_that_play_can_make_is_legible_and_moves_no_place(name, down, up):
    view = Sim(name).view
    geometry = drawn(with_first_pile(view, (None,) * down + PACK[:up]))[0].geometry
    assert geometry.plan.slots == drawn(view)[0].geometry.plan.slots
    tops = [rect.top for rect in geometry.rects["p1"][down:]]
    assert min(lower - upper for upper, lower in pairwise(tops)) >= SMALLEST_TEXT


@pytest.mark.parametrize("size", WIDE_SIZES)
def test_no_row_of_royal_parade_runs_on_into_the_piles(size):
    geometry = drawn(Sim("royalparade").view, size)[0].geometry
    for row, pile in product((1, 2, 3), range(1, 9)):
        last, first = geometry.slot(f"r{row}.8"), geometry.slot(f"p{pile}")
        assert first.left - last.right > geometry.width * 0.4 and first.top != last.top


def test_no_two_court_figures_share_most_of_their_shapes():
    names = product(("jack", "queen", "king"), (suit.name.lower() for suit in SUITS))
    shapes = [set(read_svg(f"figures/{rank}-of-{suit}").splitlines()) for rank, suit in names]
    assert all(len(one & other) < len(one) * 2 / 3 for one, other in combinations(shapes, 2))


@pytest.mark.parametrize("face", CARD_FACE.choices)
def test_twelve_court_cards_differ_even_in_one_ink(face):
    theme = theme_for("dark", "yellow", False, card_face=face)
    art = CardArt(GRAPHICS, replace(theme, red=theme.ink), 100)
    cards = (card_of(rank, suit) for rank in (JACK, QUEEN, KING) for suit in SUITS)
    assert len({pixels(art.picture(c).surface.subsurface(30, 80, 40, 50)) for c in cards}) == 12


@pytest.mark.parametrize("width", [80, 200])
def test_a_clear_lane_parts_the_pips_from_the_index(width):
    art = CardArt(GRAPHICS, theme_for("dark", "yellow", False, card_face="classic"), width)
    lane = pygame.Rect(round(width * 0.2), 4, round(width * 0.04), width // 2)
    for card in (card for card in PACK if 1 < card.rank < JACK):
        part = art.picture(card).surface.subsurface(lane)
        blank = pygame.mask.from_threshold(part, DARK.card, (40, 40, 40, 255))
        assert blank.count() == lane.width * lane.height, card


@pytest.mark.parametrize("lines", [1, 40])
def test_the_table_shows_dimmed_behind_a_panel_of_any_size(lines):
    view = Sim("bakersdozen").view
    panel = Panel("Title", buttons(MENU), ("Some words to fill a line. " * 3,) * lines)
    bright = drawn(view)[1]
    renderer, dimmed = drawn(replace(view, panel=panel, highlights=()))
    card = renderer.geometry.card(Spot("p13"))
    point = (card.right - 3, card.centery - card.width // 3)
    assert not renderer.panel_rect.contains_point(point)
    assert 60 < dimmed.get_at(point).r < bright.get_at(point).r / 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", ["auto", "hold", "clocks", "off"])
def test_no_toolbar_label_wraps_or_is_cut_at_the_usual_size(language, mode):
    for questions in (False, True):
        chosen = {"display.language": language, "scan.mode": mode}
        sim = Sim(settings=chosen | {"menu.question_buttons": questions})
        for size in {*SIZES, *WIDE_SIZES}:
            with in_language(language):
                bar = Bar(Look.of(GRAPHICS.canvas(size), sim.settings), sim.view)
            for each in bar.placed:
                (line,) = (piece for piece in each.pieces if piece.text)
                assert line.text == each.button.label and line.size >= SMALLEST_TEXT
