"""The three levels of stops."""

from random import Random

import pytest

from games.edge.commands import BACK
from games.edge.view import Shape
from games.rules.moves import Move
from games.rules.places import STOCK, Grip
from games.rules.registry import GAMES
from games.table.levels import LEVELS
from scanner.stops import walk
from tests.support.cases import in_turn
from tests.support.deals import (
    defaults,
    position_after,
    random_play,
    swap_hidden_cards,
    winning_deal,
)
from tests.support.sim import SCANNING_MODES, Sim

every_game = pytest.mark.parametrize("name", GAMES)
every_level = pytest.mark.parametrize("level", LEVELS)


def sample_positions(game):
    """Random play seldom empties a pile, so the end of a winning line is added."""
    known = winning_deal(game.name)
    late = [position_after(known, len(known.line) - left) for left in range(3, 30, 3)]
    return late + [p for seed in range(3) for p in random_play(game, seed, 120).positions[::12]]


def useful_moves(game, position):
    """The manual's rule, worked out from the moves' notation alone."""
    sizes = {name: len(game.cards(position, name)) for name in game.index if name[0] in "pc"}

    def likeness(place):
        cards = game.cards(position, place)
        if place[0] == "r":
            return place[:2], cards[-1].rank if cards else 0
        return place[0] if sizes.get(place) == 0 else place

    moves = game.moves(position)
    shifts = [move for move in moves if ">" in str(move)]
    firsts = {likeness(move.target): move.target for move in reversed(shifts)}
    return set(moves) - {
        move
        for move in shifts
        if firsts[likeness(move.target)] != move.target
        or (likeness(move.target) == move.source[0] == "p" and sizes[move.source] == move.size)
    }


def all_stops(tree):
    """The stops for picking up, and then those for putting each card down."""
    stops = list(walk(tree.sources()))
    for grip in [stop.value.action for stop in stops if isinstance(stop.value.action, Grip)]:
        stops += walk(tree.destinations(grip))
    return stops


@every_game
@every_level
def test_every_useful_move_is_a_stop(name, level):
    game = defaults().game(name)
    for position in sample_positions(game):
        actions = (stop.value.action for stop in all_stops(LEVELS[level](game, position)))
        moves = {action for action in actions if isinstance(action, Move)}
        if level == "table":
            assert moves >= set(game.moves(position))
        else:
            assert moves == useful_moves(game, position)


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if STOCK in game.places])
@every_level
def test_no_stop_order_or_weight_depends_on_a_face_down_card(name, level):
    game, chance = defaults().game(name), Random(1)
    for position in sample_positions(game):
        swapped = swap_hidden_cards(game, position, chance)
        seen, other = (all_stops(LEVELS[level](game, each)) for each in (position, swapped))
        assert seen == other
        assert [stop.weight for stop in seen] == [stop.weight for stop in other]


@every_game
def test_playable_keeps_the_order_of_table(name):
    game = defaults().game(name)
    for position in sample_positions(game):
        table, playable = (
            [
                stop.key
                for stop in walk(LEVELS[level](game, position).sources())
                if not stop.children
            ]
            for level in ("table", "playable")
        )
        cards = [key for key in playable if key != BACK]
        assert cards == [key for key in table if key in cards]


def test_only_the_leftmost_empty_pile_is_offered_and_never_to_a_card_already_alone():
    game = defaults().game("clock")
    first, second, *others = (start := game.start(game.pack)).piles
    position = start._replace(piles=(first[:1], second, *[()] * 6, *others[6:]))
    for level in ("playable", "moves"):
        offered = {
            move for stop in LEVELS[level](game, position).sources() for move in stop.value.leads_to
        }
        assert {move for move in offered if move[-2:] > "p2"} == {"p2>p3"}


@pytest.mark.parametrize("level", ["playable", "moves"])
@pytest.mark.parametrize(("name", "mode"), in_turn(GAMES, SCANNING_MODES))
def test_the_level_changes_in_mid_game_and_every_stop_then_leads_somewhere(name, level, mode):
    known = winning_deal(name)
    sim, line = Sim.of(known, {"scan.mode": mode}), known.plain_line[:15]
    sim.skip(line[:5])
    sim.choose(f"stops-{level}")
    start = len(sim.log)
    sim.choose(*line[5:])
    assert sim.logged("move", "move") == line
    assert all(
        entry["leads_to"] or entry["label"] == "Do nothing"
        for entry in sim.log[start:]
        if entry["event"] == "highlight"
    )


def test_a_whole_move_is_an_arrow_and_one_press():
    sim = Sim.of(winning_deal("clock"), {"scan.stops": "moves"})
    (move,) = sim.look()["leads_to"]
    assert sim.view.highlight.shape is Shape.ARROW and ">h" in move
    sim.press()
    assert sim.logged("move", "move") == [move]


@pytest.mark.parametrize("name", ["tripeaks", "klondike", "pyramid"])
@every_level
def test_drawing_again_is_the_first_stop_unless_the_new_card_can_be_played(name, level):
    sim = Sim.of(winning_deal(name), {"scan.stops": level})
    for _ in range(8):
        sim.choose("draw")
        game, position = sim.play.game, sim.play.position
        if not any({"w", "u"} & {move.source, move.target} for move in game.moves(position)):
            assert sim.look()["leads_to"] == ["draw"]
