"""What must hold for every game in the registry. A new game is tested here by being listed."""

from collections import Counter

import pytest

from games.rules.deal_text import read_deal, write_deal
from games.rules.layout import CARD_HEIGHT
from games.rules.notation import read_move
from games.rules.registry import GAMES
from games.table.commands import UNDO
from tests.support.cases import in_turn, quick_then_swept
from tests.support.deals import defaults, random_play, winning_deal
from tests.support.sim import SCANNING_MODES, Sim

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_cards_are_conserved_and_moves_read_back(name):
    game = defaults().game(name)
    for seed in range(20):
        play = random_play(game, seed, 150)
        assert read_deal(game, write_deal(game, play.deal.cards)).cards == play.deal.cards
        counts = [Counter(card for pile in p.piles for card in pile) for p in play.positions]
        assert all(count == counts[0] and count.total() % 52 == 0 for count in counts)
        assert [read_move(game, str(move)) for move in play.moves] == play.moves


@every_game
def test_undo_and_redo_round_trip(name):
    play = random_play(defaults().game(name), 3, 80)
    history = list(play.positions)
    for expected in reversed(history[:-1]):
        assert play.undo() and play.position == expected
    assert not play.undo()
    for expected in history[1:]:
        assert play.redo() and play.position == expected
    assert not play.redo()


@every_game
def test_every_place_lies_within_the_layout(name):
    game = defaults().game(name)
    for layout in map(game.layout, (False, True)):
        for site in (layout.sites[place.name] for place in game.places):
            assert -0.01 < site.x < layout.width - 0.99
            assert -0.01 < site.y <= site.y + site.room < layout.height - CARD_HEIGHT + 0.01


@pytest.mark.parametrize(("name", "mode"), quick_then_swept(in_turn(GAMES, SCANNING_MODES), 4))
def test_every_legal_move_can_be_reached(name, mode):
    known = winning_deal(name)
    sim = Sim.of(known, {"scan.mode": mode, "play.auto_finish": False})
    for done in range(0, len(known.line) - 2, 24):
        sim.skip(known.line[sim.play.reached : done])
        position = sim.play.position
        for move in known.game.moves(position):
            sim.choose(str(move))
            assert sim.play.position == known.game.apply(position, move)
            sim.open(UNDO)


@every_game
def test_the_usual_options_are_the_defaults(name):
    assert GAMES[name].usual().options == defaults().game(name).options
