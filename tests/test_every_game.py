"""What must hold for every game in the registry. A new game is tested here by being listed."""

from collections import Counter
from itertools import cycle

import pytest

from games.messages.inputs import Heard
from games.rules.deal_text import read_deal, write_deal
from games.rules.layout import CARD_HEIGHT
from games.rules.notation import read_move
from games.rules.places import Grip
from games.rules.registry import GAMES
from tests.desktop.conftest import no_screen_or_speakers  # noqa: F401
from tests.support.deals import defaults, in_turn, known_deals, random_play, winning_deal
from tests.support.desktop import DesktopSim
from tests.support.sim import SCANNING_MODES, Sim

every_game = pytest.mark.parametrize("name", GAMES)
OFF = {"scan.mode": "off", "play.auto_finish": False}


@every_game
def test_cards_are_conserved_and_moves_read_back(name):
    game = defaults().game(name)
    for seed in range(20):
        play = random_play(game, seed, 150)
        assert read_deal(game, write_deal(game, play.deal.cards)) == play.deal.cards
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


@pytest.mark.slow
@every_game
def test_winning_lines_replay_through_the_scanner_in_every_mode(name):
    lines = cycle(known for known in known_deals(name) if known.line)
    for mode, known in zip(SCANNING_MODES, lines, strict=False):
        sim = Sim.of(known, {"scan.mode": mode})
        sim.win(known.line)
        assert sim.logged("game", "status") == ["started", "won"]
        assert not sim.logged("refused", "reason")
        assert "win" in sim.logged("sound", "name")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "mode"), in_turn(GAMES, SCANNING_MODES))
def test_every_legal_move_can_be_reached(name, mode):
    known = winning_deal(name)
    sim = Sim.of(known, {"scan.mode": mode, "play.auto_finish": False})
    for number, next_move in enumerate(known.line[:-2]):
        position = sim.play.position
        for move in known.game.moves(position) if number % 12 == 0 else ():
            sim.choose(str(move))
            assert sim.play.position == known.game.apply(position, move)
            sim.choose("undo")
        sim.choose(next_move)


def spots_along(sim, line):
    """Each spot that must be chosen to play the line, as its turn comes."""
    game = sim.play.game
    for done, move in enumerate(read_move(game, text) for text in line):
        yield game.spot(sim.play.position, Grip(move.source, move.size))
        if sim.play.reached == done:
            yield game.top(sim.play.position, move.target)


@every_game
def test_the_usual_options_are_the_defaults(name):
    assert GAMES[name].usual().options == defaults().game(name).options


@pytest.mark.slow
@every_game
def test_it_is_won_by_mouse(name):
    known, small = winning_deal(name), {"display.width": 640, "display.height": 480}
    sim = DesktopSim.of(known, OFF | small | {"display.motion": False})
    for spot in spots_along(sim, known.line):
        card = sim.app.renderer.geometry.card(spot)
        sim.click((card.centerx, card.top + 2))
    assert sim.play.won and not sim.logged("refused", "reason")


@pytest.mark.slow
@every_game
def test_it_is_won_by_voice(name):
    known = winning_deal(name)
    sim = Sim.of(known, OFF)
    for spot in spots_along(sim, known.line):
        sim.send(Heard(min((said for said, at in sim.phrases.items() if at == spot), key=len)))
    assert sim.play.won and not sim.logged("refused", "reason")
