"""Large print costs the cards nothing, and the magnifier shows the whole pile."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import pygame
import pytest

from games.desktop.canvas import GRAPHICS, PygameCanvas
from games.drawing.areas import divide
from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.drawing.table.table_geometry import TableGeometry
from games.drawing.theme import DARK
from games.edge.view import Highlight, Shape
from games.rules.cards import PACK
from games.rules.places import STOCK, WASTE, Spot
from games.rules.registry import GAMES
from tests.drawing.test_marks import positions
from tests.support.cases import quick_then_swept
from tests.support.sim import Sim

SMALL_WINDOW = (800, 600)
SIZES = [(720, 1280), (1280, 720), (820, 1180), (1920, 1080), SMALL_WINDOW]
SCALES = (1, 1.25, 1.5, 1.75, 2)
WAYS = [
    {"scan.mode": mode, "menu.question_buttons": questions}
    for questions in (False, True)
    for mode in ("auto", "off", "clocks")
]
every_way = pytest.mark.parametrize("way", quick_then_swept(WAYS), ids=str)
every_game = pytest.mark.parametrize("name", GAMES)


def looks(sim, size, **changes):
    look = Look.of(GRAPHICS.canvas(size), sim.settings)
    return [replace(look, text_scale=scale, **changes) for scale in SCALES]


def geometry_of(look, view):
    return TableGeometry(view.cards, divide(look, view).table, look)


def drawn(look, view):
    renderer = Renderer()
    surface = pygame.Surface(look.size)
    renderer.draw(PygameCanvas(surface), look, replace(view, dealing=None, glide=None))
    return renderer, surface


def magnifying(size):
    return Look(GRAPHICS, size, DARK, text_scale=2, magnify=True)


def with_pile(view, place, pile, lit=None):
    piles = list(view.cards.piles)
    piles[view.cards.game.index[place]] = pile
    highlight = Highlight((Spot(place, len(pile) - 1 if lit is None else lit),), Shape.ITEM)
    return replace(view, cards=replace(view.cards, piles=tuple(piles)), highlights=(highlight,))


@every_way
@every_game
def test_cards_keep_their_width_and_stay_above_the_bar(name, way):
    sim = Sim(name, settings=way)
    for size, magnify in product(SIZES, (False, True)):
        usual = geometry_of(looks(sim, size)[0], sim.view)
        for look in looks(sim, size, magnify=magnify):
            geometry = geometry_of(look, sim.view)
            assert geometry.width == usual.width, look
            table = GRAPHICS.canvas(size).rect.with_height(divide(look, sim.view).bar.rect.top)
            assert all(map(table.contains, [*geometry.blocks(), *geometry.printed()])), look


def test_no_length_of_pile_brings_on_smaller_cards_under_large_text():
    sim = Sim("freecell")
    for size, length in product(SIZES, range(7, 26)):
        view = with_pile(sim.view, "p1", PACK[:length])
        assert len({geometry_of(look, view).width for look in looks(sim, size)}) == 1


@every_way
@every_game
def test_labels_never_shrink_as_text_grows_and_pile_numbers_grow_by_half(name, way):
    sim = Sim(name, settings=way)
    for size in SIZES:
        plans = [geometry_of(look, sim.view).plan for look in looks(sim, size)]
        for smaller, larger in pairwise(plan.print_sizes for plan in plans):
            assert all(a <= b for a, b in zip(smaller, larger, strict=True)), size
        is_crowded = size == SMALL_WINDOW or way["menu.question_buttons"]
        for place, label in plans[-1].labels.items():
            if label.text.isdigit() and not is_crowded:
                assert label.size >= 1.5 * plans[0].labels[place].size, size


@every_way
@every_game
def test_captions_are_large_and_lose_no_word(name, way):
    sim = Sim(name, settings=way)
    happened = "Moved Queen of Diamonds with 3 more cards to King of Clubs in pile 7"
    prompt = "Piles 1 to 3: King of Spades and 9 of Hearts and 6 of Spades"
    view = replace(sim.view, happened=happened, prompt=prompt, counters=())
    for size in SIZES:
        usual, *_, large = looks(sim, size)
        bar = divide(large, view).bar
        pieces = [piece for page in bar.pages() for piece in page]
        assert min(piece.size for piece in pieces) >= 1.3 * usual.text_size(26), size
        assert all(bar.rect.contains(piece.rect) for piece in pieces)
        for caption in (happened, prompt):
            shown = iter(" ".join(piece.text for piece in pieces).replace("…", "").split())
            assert all(word in shown for word in caption.split())


@pytest.mark.parametrize("size", [(720, 1280), (820, 1180)], ids=str)
def test_a_result_of_two_lines_is_whole_on_a_tall_screen(size):
    sim = Sim("klondike")
    view = replace(sim.view, happened="Moved 2 of Hearts to the foundation", prompt="Next card")
    assert len(divide(looks(sim, size)[-1], view).bar.pages()) == 1


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", ["klondike", "spider", "freecell", "clock", "bakersdozen"])
def test_the_magnifier_shows_every_face_up_card_of_the_pile_and_marks_the_lit_one(name, size):
    view = Sim(name).view
    for place, count in product(("p1", "p4", "p7"), (2, 6, 13)):
        lit = with_pile(view, place, (None, None, *PACK[:count]), lit=3)
        renderer, surface = drawn(magnifying(size), lit)
        tiles, rects = zip(*renderer.lens.tiles, strict=True)
        assert tuple(tile.card for tile in tiles) == PACK[:count]
        assert list(rects) == sorted(rects, key=lambda rect: rect.topleft)
        assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
        power = 1 if (size, count) == (SMALL_WINDOW, 13) else 1.25
        assert rects[0].width >= int(power * renderer.geometry.width)
        sides = [surface.get_at(rect.move(-2, 0).midleft)[:3] for rect in rects]
        assert [n for n, side in enumerate(sides) if side == DARK.highlight] == [1]


def test_the_magnifier_shows_no_card_that_the_table_hides():
    view = Sim("klondike").view
    look = magnifying((1280, 720))
    ((tile, _),) = drawn(look, with_pile(view, WASTE.name, PACK[:9]))[0].lens.tiles
    assert tile.card == PACK[8]
    assert not drawn(look, with_pile(view, STOCK.name, (None,) * 9))[0].lens


@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=3))
def test_the_magnifier_shows_every_stop_and_covers_nothing_lit(name):
    renderer = Renderer()
    for size, (view, stops, _) in product(SIZES, positions(name)[2:4]):
        canvas = GRAPHICS.canvas(size)
        for lit in stops:
            renderer.draw(canvas, magnifying(size), replace(view, highlights=(lit,)))
            piles = view.cards.piles
            index = view.cards.game.index
            if not (lens := renderer.lens):
                assert not any(any(piles[index[spot.place]]) for spot in lit.targets), (size, lit)
                continue
            needed = [*lit.targets, *view.destinations]
            cards = [renderer.geometry.in_view(Spot(spot.place)) for spot in needed]
            assert not lens.rect.overlapping([*cards, *(f.outer for f in renderer.frames)])
            assert not lens.rect.overlapping(renderer.buttons.values())
            assert canvas.rect.contains(lens.rect)


def test_the_magnifier_stays_still_on_bare_felt_if_there_is_enough():
    view = Sim("klondike").view
    places = set()
    for number in range(7):
        lit = Highlight((Spot(f"p{number + 1}", number),), Shape.ITEM)
        renderer, _ = drawn(magnifying((820, 1180)), replace(view, highlights=(lit,)))
        assert not renderer.lens.rect.overlapping(renderer.geometry.blocks())
        places.add(renderer.lens.rect)
    assert len(places) == 1
