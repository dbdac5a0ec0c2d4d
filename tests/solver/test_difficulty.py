"""Easy and hard deals, the bank that holds them, and the daily challenge."""

from random import Random

import pytest

from games.profiles.dealer import DAYS_IN_CYCLE, Dealer, kind_of_deal
from games.profiles.playthrough import numbered_deal
from games.rules.registry import GAMES
from games.solver.first_stops import Assists, assists_that_matter, first_stops, first_stops_win
from games.solver.search import solve, wins
from games.solver.tasks import QUICK_PROOF, FindDeal
from games.storage.deal_bank import QUALITIES, every_variation, par_figures, read_bank
from tests.support.cases import quick_then_swept
from tests.support.sim import Sim

BANK = read_bank()
LIMITED = GAMES["klondike"]({"draw": 3, "empty_pile": "king", "passes": 3})
BOTH = Assists(auto_draw=True, auto_home=True)
PLAYS = [
    (LIMITED, BOTH),
    (GAMES["tripeaks"].usual(), Assists()),
    *((game.usual(), assists) for game in GAMES.values() for assists in (Assists(), BOTH)),
]


def never():
    return False


def dealer(bank=BANK):
    return Dealer(bank, Random(1), lambda: 740_000)


def is_hard(game, number):
    start = game.start(game.shuffle(number))
    lost = not any(first_stops_win(game, start, each) for each in assists_that_matter(game))
    return lost and wins(game, start, solve(game, start, never, QUICK_PROOF).line)


@pytest.mark.parametrize("case", quick_then_swept(range(len(PLAYS)), quick=2))
@pytest.mark.parametrize("quality", ["gentle", "hard"])
def test_the_model_of_first_stops_plays_as_the_controller_does(case, quality):
    game, assists = PLAYS[case]
    deal = numbered_deal(game, BANK[kind_of_deal(game, quality)][case % 6])
    expected = [move for move, _ in first_stops(game, game.start(deal.cards), assists)]
    settings = {f"{game.name}.{name}": value for name, value in game.options.items()}
    settings |= {f"play.{name}": value for name, value in assists._asdict().items()}
    sim = Sim(game.name, deal, settings | {"scan.stops": "moves", "scan.mode": "step"})
    sim.slow = True  # No news of a dead end interrupts the play.
    sim.wait_until(lambda: not sim.counting_down, 600)
    while len(sim.play.moves) < len(expected):
        sim.select()
        sim.wait_until(lambda: not sim.counting_down, 600)
    assert sim.play.moves == expected
    assert not (quality == "hard" and sim.play.won)


@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=2))
def test_a_fresh_hard_deal_is_lost_by_first_stops_and_won_by_the_solver(name):
    game = GAMES[name].usual()
    assert is_hard(game, FindDeal(game, "hard", seed=999).run(never).number)


@pytest.mark.parametrize(("quality", "won"), [("gentle", True), ("hard", False)])
def test_first_stops_have_the_last_word_on_a_deal(monkeypatch, quality, won):
    game = GAMES["tripeaks"].usual()
    monkeypatch.setattr("games.solver.tasks.simple_player_wins", lambda *_: won)
    for seed in range(5):
        number = FindDeal(game, quality, seed).run(never).number
        assert first_stops_win(game, game.start(game.shuffle(number))) == won


@pytest.mark.sweep
@pytest.mark.parametrize("game", every_variation(), ids=lambda game: kind_of_deal(game, ""))
def test_shipped_hard_deals_are_hard(game):
    assert all(is_hard(game, number) for number in BANK[kind_of_deal(game, "hard")][::40])


def test_the_usual_rules_have_a_hundred_deals_of_each_quality():
    for game in GAMES.values():
        assert all(len(set(BANK[kind_of_deal(game.usual(), each)])) == 100 for each in QUALITIES)


def test_every_variation_gives_a_deal_of_its_nearest_quality_at_once():
    for game in every_variation():
        for wanted in QUALITIES:
            quality = dealer().nearest_quality(game, wanted)
            number = dealer().deal(game, quality).number
            assert game.options == {"suits": 4} or number in BANK[kind_of_deal(game, quality)]


def test_a_kind_that_the_bank_lacks_falls_back_on_the_next_best():
    only_winnable = dealer({kind_of_deal(LIMITED, "winnable"): [7]})
    assert only_winnable.nearest_quality(LIMITED, "hard") == "winnable"
    assert only_winnable.deal(LIMITED, "hard").number == 7
    assert dealer({}).nearest_quality(LIMITED, "hard") == "any"
    assert dealer({}).search_for(LIMITED, "hard", found=()) is None
    assert dealer({}).deal(LIMITED, "hard").number


def test_the_challenge_goes_round_the_games_with_their_daily_deals():
    names = list(GAMES)
    for day in range(DAYS_IN_CYCLE * 2000, DAYS_IN_CYCLE * 2001):
        today = Dealer(BANK, Random(1), lambda day=day: day)
        challenge = today.challenge(today.today())
        assert challenge.game.name == names[day % DAYS_IN_CYCLE % len(names)]
        assert challenge.number == today.daily(type(challenge.game)).deal.number


def test_a_challenge_has_the_moves_and_score_of_the_solvers_win():
    for day in range(0, DAYS_IN_CYCLE, 41):
        game, number, moves, score = dealer().challenge(day)
        assert (moves, score) == par_figures(game, number)
