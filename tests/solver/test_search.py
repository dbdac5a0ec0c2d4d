import math
from random import Random

import pytest

from games.profiles.dealer import DAILY, kind_of_deal
from games.profiles.playthrough import numbered_deal
from games.rules.notation import read_move
from games.rules.registry import GAMES
from games.solver import search
from games.solver.search import Verdict, solve, wins
from games.solver.shorten import shortened
from games.solver.simple_player import simple_player_wins
from games.solver.tactics.base import Pass, Tactics
from games.solver.tactics.registry import tactics_for
from games.solver.tasks import QUICK_PROOF, CheckDeadEnd, FindDeal
from games.storage.deal_bank import every_variation, read_bank
from tests.support.cases import quick_then_swept
from tests.support.deals import cards, defaults, known_deals, position_after, winning_deal

every_game = pytest.mark.parametrize("name", GAMES)
PROVED = [game for game in every_variation() if read_bank()[kind_of_deal(game, "winnable")]]
UNLIMITED = [game for game in PROVED if not game.options.get("passes")]
"""A limit on passes has its own comparison with a plain search."""
variations = pytest.mark.parametrize("game", PROVED, ids=lambda g: kind_of_deal(g, ""))


class Unpruned(Tactics):
    """Every legal move and every position, guided by the game's guess but never trusting it."""

    def distance(self, position):
        return min(tactics_for(self.game).distance(position), 1000)

    def steps(self, position):
        return [
            ((m,), self.distance(self.game.apply(position, m))) for m in self.game.moves(position)
        ]


def never():
    return False


@every_game
def test_verdicts_agree_with_another_solver(name):
    verdicts = []
    for known in known_deals(name):
        start = known.game.start(known.deal.cards)
        solution = solve(known.game, start, never, 4000)
        assert solution.verdict in (known.verdict, Verdict.UNKNOWN)
        assert wins(known.game, start, solution.line) == (solution.verdict is Verdict.WINNABLE)
        verdicts.append(solution.verdict)
    # In the other games no known loss can be proved with so few positions.
    assert Verdict.WINNABLE in verdicts
    assert Verdict.UNWINNABLE in verdicts or name not in ("clock", "pyramid")


@every_game
def test_no_position_on_a_winning_line_is_called_lost_and_most_are_won(name):
    known, verdicts = winning_deal(name), []
    for done in range(0, len(known.line), 4):
        position = position_after(known, done)
        verdicts.append(solve(known.game, position, never, 300).verdict)
        assert not CheckDeadEnd(known.game, position).run(never)
    assert Verdict.UNWINNABLE not in verdicts
    assert verdicts.count(Verdict.WINNABLE) > len(verdicts) / 2


@pytest.mark.sweep
@pytest.mark.parametrize("game", UNLIMITED, ids=lambda g: kind_of_deal(g, ""))
def test_pruning_agrees_with_a_search_of_every_legal_move(game):
    """On endgames, spoilt by a few random moves, that are small enough to search in full."""
    verdicts, chance = [], Random(5)
    for number in read_bank()[kind_of_deal(game, "winnable")][:10]:
        position = game.start(numbered_deal(game, number).cards)
        line = solve(game, position, never).line
        position = Tactics(game).after(position, line[: -chance.randint(8, 24)])
        for _ in range(6):
            if moves := game.moves(position):
                position = game.apply(position, chance.choice(moves))
        unpruned = search._search(Unpruned(game), position, Pass(0, 600), chance)
        plain = search.finish(unpruned, never)[0].verdict
        if plain is not Verdict.UNKNOWN:
            verdicts.append(plain)
            assert solve(game, position, never).verdict is plain
    assert len(verdicts) > 4


def test_a_search_that_is_stopped_does_not_know():
    known = winning_deal("klondike")
    assert solve(known.game, position_after(known, 0), lambda: True).verdict is Verdict.UNKNOWN


def test_a_move_there_and_back_is_taken_out_of_a_line():
    known = winning_deal("clock")
    game, start = known.game, position_after(known, 0)
    line = solve(game, start, never).line
    detours = []
    for done in range(len(line)):
        position = Tactics(game).after(start, line[:done])
        for there in game.moves(position):
            back = there._replace(source=there.target, target=there.source)
            if back in game.moves(game.apply(position, there)):
                detours.append((*line[:done], there, back, *line[done:]))
    assert detours
    assert all(len(shortened(tactics_for(game), start, d)) <= len(line) for d in detours[:20])


@pytest.mark.sweep
@variations
@pytest.mark.parametrize("quality", ["winnable", "gentle"])
def test_shipped_deals_are_quickly_proved_winnable(game, quality):
    numbers = read_bank()[kind_of_deal(game, quality)]
    assert numbers or game.options == {"suits": 2}
    for number in numbers[::40]:
        start = game.start(numbered_deal(game, number).cards)
        assert solve(game, start, never, QUICK_PROOF).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=2))
def test_a_gentle_deal_is_usually_won_by_the_simple_player(name):
    game = defaults().game(name)
    found = FindDeal(game, "gentle", seed=999).run(never)
    start = game.start(numbered_deal(game, found.number).cards)
    assert wins(game, start, found.line)
    assert sum(simple_player_wins(game, start, Random(seed)) for seed in range(10)) > 5


@every_game
def test_daily_deals_last_a_year_and_can_be_won(name):
    game = GAMES[name].usual()
    numbers = read_bank()[kind_of_deal(game, DAILY)]
    assert len(set(numbers)) == 366
    assert solve(game, game.start(game.shuffle(numbers[200])), never).verdict is Verdict.WINNABLE


@pytest.mark.sweep
def test_a_classic_freecell_deal_is_proved_unwinnable():
    game = defaults().game("freecell")
    assert solve(game, game.start(game.shuffle(186216)), never).verdict is Verdict.UNWINNABLE


def test_a_hasty_pass_proves_no_loss(monkeypatch):
    known = winning_deal("bakersdozen")
    monkeypatch.setattr(type(tactics_for(known.game)), "hasty_steps", lambda *_: [])
    assert solve(known.game, position_after(known, 0), never, 50).verdict is Verdict.UNKNOWN


def test_no_klondike_position_on_a_winning_line_is_deadlocked():
    for known in known_deals("klondike"):
        tactics, position = tactics_for(known.game), position_after(known, 0)
        for text in known.line:
            assert tactics.distance(position) < math.inf
            position = known.game.apply(position, read_move(known.game, text))


@pytest.mark.parametrize("draw", [1, 3])
def test_a_klondike_card_over_all_that_it_could_go_to_is_lost_with_no_search(draw):
    game = defaults().changed({"klondike.draw": draw}).game("klondike")
    trap = cards("9S 9C 2H 8H")
    rest = [card for card in game.pack if card not in trap]
    start = game.start([*rest[:6], *trap, *rest[6:]])
    assert solve(game, start, never, 2).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("number", [304667139, 853080048])
def test_a_klondike_win_just_beyond_the_first_few_hundred_positions_is_found_early(number):
    """The last pass needs over 5,000 positions for these."""
    game = defaults().changed({"klondike.draw": 3}).game("klondike")
    start = game.start(numbered_deal(game, number).cards)
    assert solve(game, start, lambda: False, most=2000).verdict is Verdict.WINNABLE
