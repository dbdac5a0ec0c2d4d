"""Nothing that is drawn over the table hides anything that can be read.

The pictures are judged by their pixels. All lettering is drawn in a colour that nothing else has,
so that it is found without asking the code that places the frames.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations, cycle, islice, pairwise, product
from random import Random

import pygame
import pytest
from pygame import Mask, Surface

from games.desktop.canvas import GRAPHICS, PygameCanvas
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.marks.arrows import fine_pen
from games.drawing.marks.framing import fit_frames, group_of_spots, one_spot
from games.drawing.marks.routes import ArrowRouter, stretch
from games.drawing.pointing import IDLE, Pointing
from games.drawing.renderer import Renderer
from games.drawing.theme import DARK, THEMES
from games.edge.view import Highlight, Shape
from games.rules.places import Spot
from games.rules.registry import GAMES
from games.table.levels import LEVELS, move_stop
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.sim import Sim

every_game = pytest.mark.parametrize("name", GAMES)
SIZES = [(800, 600), (1024, 768), (1280, 720), (1920, 1080), (720, 1280)]
THICKNESSES = (0.5, 1, 2)
INK = (255, 0, 255)
INKED = [
    replace(theme, ink=INK, red=INK, text=INK, quiet_text=INK, accent=INK)
    for theme in THEMES.values()
]


def highlights_of(stops):
    for stop in stops:
        if stop.value.targets and isinstance(stop.value.targets[0], Spot):
            yield Highlight(stop.value.targets, stop.value.shape)
        yield from highlights_of(stop.children)


@cache
def positions(name):
    """Views along a win, each with all that can be lit in it and with its available moves."""
    known = winning_deal(name)
    found = []
    sim = Sim.of(known, {"play.auto_finish": False, "scan.stops": "table"})
    for start, end in pairwise(len(known.line) * tenths // 10 for tenths in (0, 0, 3, 7)):
        sim.skip(known.line[start:end])
        game = sim.table.state.game
        position = sim.table.state.position
        view = replace(sim.view, glide=None, dealing=None, highlights=(), happened="", prompt="")
        trees = [tree(game, position) for tree in LEVELS.values()]
        moves = list(highlights_of(move_stop(game, position, m, "") for m in game.moves(position)))
        lit = [each for tree in trees for each in highlights_of(tree.sources())]
        # The keyboard's focus also reaches cards that cannot be picked up.
        piles = zip(game.places, view.cards.piles, strict=True)
        cards = [Spot(p.name, len(pile) // 2) for p, pile in piles if pile]
        lit += [Highlight((spot,), Shape.ITEM) for spot in cards[:: max(len(cards) // 4, 1)]]
        found.append((view, list(dict.fromkeys(lit)), moves))
        grip = max(game.grips(position), key=lambda each: each.size)
        lit = [each for tree in trees for each in highlights_of(tree.destinations(grip))]
        found.append((replace(view, held=game.spot(position, grip)), list(dict.fromkeys(lit)), []))
    return found


def drawn(renderer, look, view, pointing=IDLE):
    renderer.draw(PygameCanvas(surface := Surface(look.size)), look, view, pointing)
    return surface


def ink_in(surface):
    return pygame.mask.from_threshold(surface, INK, (70, 70, 70))


def readable(renderer, picture):
    """All lettering, and all of every card and empty place but the blank part of a row's card."""
    mask = ink_in(picture)
    geometry = renderer.geometry
    for place in geometry.cards.game.places:
        empty = [geometry.slot(place.name)] if place.kind.stays_when_empty else []
        for rect in geometry.rects[place.name] or empty:
            height = rect.height if place.kind.stays_when_empty else round(rect.width * 0.44)
            mask.draw(Mask((rect.width, height), fill=True), rect.topleft)
    return mask


def hidden(mask, before, after, excepted):
    """The boxes of what is in `mask` and has changed, outside the excepted rectangles."""
    changed = mask.copy()
    changed.erase(pygame.mask.from_threshold(after, 0, (1, 1, 1, 255), before), (0, 0))
    for rect in excepted:
        changed.erase(Mask(rect.size, fill=True), rect.topleft)
    return changed.get_bounding_rects() if changed.count() else []


def own_rects(geometry, highlight):
    """What is lit. A group owns its places' whole piles, and a label that lies between them."""
    if highlight.shape is not Shape.GROUP:
        return [geometry.extent(spot) for spot in highlight.targets]
    places = {spot.place for spot in highlight.targets}
    rects = [geometry.extent(Spot(place)) for place in places]
    labels = [label.rect for place, label in geometry.plan.labels.items() if place in places]
    return rects + [rect for rect in labels if Rect.around(rects).contains(rect)]


def check_own_ink(renderer, highlight, before, after):
    """The lit picture is whole, is not much smaller, and has a bright band round it."""
    for spot in highlight.targets:
        corner = renderer.geometry.card(spot).topleft
        assert any(frame.source.contains_point(corner) for frame in renderer.frames)
    for frame in renderer.frames:
        assert frame.scale >= 0.7 and after.get_rect().contains(*frame.outer)
        wanted = pygame.transform.smoothscale(before.subsurface(*frame.source), frame.inner.size)
        lost = ink_in(wanted)
        lost.erase(ink_in(after.subsurface(*frame.inner)), (0, 0))
        assert lost.count() <= 4  # The corner of a tick may lie under the frame's round corner.
        band = pygame.mask.from_threshold(after.subsurface(*frame.outer), DARK.highlight, (9,) * 3)
        assert band.count() > sum(frame.inner.size)


@pytest.mark.parametrize("name", quick_then_swept(GAMES))
def test_no_highlight_hides_anything_readable(name):
    """Every look is drawn and so is every stop, though not each stop in each look."""
    random = Random(name)
    renderer = Renderer()
    batches = [
        (view, lit[start : start + 4])
        for view, lit, _ in positions(name)
        for start in range(0, len(lit), 4)
    ]
    random.shuffle(batches)
    looks = [
        Look(
            GRAPHICS,
            size,
            theme,
            1 + (n % 5 == 0),
            thickness=thickness,
            mirror=n % 7 == 3,
        )
        for n, (size, theme, thickness) in enumerate(product(SIZES, INKED, THICKNESSES))
    ]
    if name not in ("pyramid", "tripeaks"):  # There a band may cross the pips of a covered card.
        looks[::7] = [replace(k, theme=replace(k.theme, card_face="classic")) for k in looks[::7]]
    pairs = zip(cycle(looks), cycle(batches))
    for look, (view, lit) in islice(pairs, max(len(looks), len(batches))):
        before = drawn(renderer, look, view)
        mask = readable(renderer, before)
        for highlight in lit:
            badged = replace(highlight, countdown=0.5, asked=random.random() < 0.3)
            after = drawn(renderer, look, replace(view, highlights=(badged,)))
            own = own_rects(renderer.geometry, highlight)
            assert not hidden(mask, before, after, own), (look, highlight)
            check_own_ink(renderer, highlight, before, after)


@every_game
def test_the_frames_of_every_stop_keep_off_all_else_at_every_size_and_width(name):
    renderer = Renderer()
    for size, (view, lit, _) in product(SIZES, positions(name)):
        drawn(renderer, Look(GRAPHICS, size, DARK), view)
        geometry = renderer.geometry
        widths = sorted(
            Look(GRAPHICS, size, t, thickness=k).band_width for t in INKED for k in THICKNESSES
        )
        fixed = [label.rect for label in geometry.plan.labels.values()]
        fixed += [*geometry.hour_numbers.values(), *geometry.pills.values()]
        # The rank and suit of a covered card lie at its top.
        fixed += [r.with_height(2) for pile in geometry.rects.values() for r in pile]
        for highlight in lit:
            own = own_rects(geometry, highlight)
            others = [rect for rect in fixed if not rect.overlapping(own)]
            subjects = [one_spot(geometry, spot) for spot in highlight.targets]
            if highlight.shape is Shape.GROUP:
                subjects = group_of_spots(geometry, highlight.targets)
            for width in (widths[0], widths[len(widths) // 2], widths[-1]):
                frames = fit_frames(subjects, width, Rect(0, 0, *size))
                assert not any(frame.outer.overlapping(others) for frame in frames), highlight
                assert all(frame.outer.contains(frame.source) for frame in frames)
                for one, other in combinations(frames, 2):
                    assert not one.outer.overlaps(other.inner)
                    assert not other.outer.overlaps(one.inner)


@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=3))
def test_marks_held_cards_destinations_and_hover_hide_nothing_readable(name):
    renderer = Renderer()
    idle = [each for each in positions(name) if each[2]]
    for size, theme, (view, _, moves) in zip(SIZES, cycle(INKED), cycle(idle)):
        look = Look(GRAPHICS, size, theme)
        before = drawn(renderer, look, view)
        mask = readable(renderer, before)
        extent = renderer.geometry.extent
        held = moves[-1].targets[0]
        ends = tuple(end for m in moves if m.targets[0] == held for end in m.targets[1:])
        ringed = [move.targets[0] for move in moves if len(move.targets) == 1]
        for changed, pointing, own in (
            (replace(view, marks=tuple(moves)), IDLE, ringed),
            (replace(view, held=held, destinations=ends), IDLE, [held, *ends]),
            (view, Pointing(over=held), [held]),
            (view, Pointing(over=held, dwell=0.4), [held]),
        ):
            after = drawn(renderer, look, changed, pointing)
            assert not hidden(mask, before, after, map(extent, own)), (look, pointing, own)
            assert after.get_buffer().raw != before.get_buffer().raw


def test_arrows_to_one_card_have_lanes_and_anchors_of_their_own():
    cards = [Rect(20 + 110 * number, 20, 100, 140) for number in range(6)]
    pen = fine_pen(Look(GRAPHICS, (1280, 720), DARK))
    router = ArrowRouter(cards, [], Rect(0, 0, 700, 400), pen.width, pen.head)
    paths = [router.route(card, cards[0], both_ways=False) for card in cards[1:]]
    assert len({path[-1] for path in paths}) == len(paths)
    lines = [[stretch(*ends, pen.width) for ends in pairwise(path)] for path in paths]
    for one, other in combinations(lines, 2):
        assert all(max(a.clip(b).size) <= pen.width for a, b in product(one, other))
    assert not any(line.overlapping(cards) for path in lines for line in path)
