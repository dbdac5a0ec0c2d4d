"""The daily challenge, its goals and its calendar."""

from datetime import date
from random import Random

import pytest

from games.edge.view import DayMark
from games.profiles.goals import Challenge, GoalKind
from games.profiles.months import month_of
from games.screens.challenge import DAILY_CHALLENGE
from games.screens.deals import RESTART
from games.solver.tasks import FindPar
from games.storage.store import ProfileStore
from tests.support.sim import Sim

MARCH = [date(2027, 3, day).toordinal() for day in range(1, 32)]


def on_day(day, store=None):
    sim = Sim("freecell", store=store)
    sim.day = day
    return sim


def win_as_the_solver_does(sim):
    line = FindPar(sim.play.game, sim.play.positions[0]).run(lambda: False).line
    sim.change_settings({"play.auto_finish": False, "play.auto_home": False})
    sim.skip(map(str, line[:-1]))
    sim.choose(str(line[-1]))
    sim.wait_until(lambda: sim.view.panel)


def tri_peaks_day(kind):
    games = Sim().context.games
    days = ((day, games.challenge_of(day)) for day in MARCH)
    return next(d for d, c in days if (c.game.name, c.challenge.kind) == ("tripeaks", kind))


def test_the_game_and_the_goal_vary_from_day_to_day():
    games = Sim().context.games
    month = [games.challenge_of(day) for day in MARCH]
    assert len({each.game.name for each in month[:8]}) == 8
    assert {each.challenge.kind for each in month} == set(GoalKind)


@pytest.mark.parametrize("kind", GoalKind)
def test_a_challenge_is_met_and_stays_marked_after_a_restart_of_the_program(kind, tmp_path):
    day = tri_peaks_day(kind)
    sim = on_day(day, ProfileStore(tmp_path, None))
    sim.choose("play-today")
    win_as_the_solver_does(sim)
    assert "You have met the challenge." in sim.view.panel.text[0]
    sim.store.close()
    sim = on_day(day, ProfileStore(tmp_path, None))
    sim.open(DAILY_CHALLENGE)
    marks = sim.view.panel.calendar.days
    assert [n for n, mark in enumerate(marks) if mark is DayMark.MET] == [MARCH.index(day)]


def test_a_win_that_falls_short_leaves_the_challenge_open_for_another_try():
    sim = on_day(tri_peaks_day(GoalKind.NO_HINT))
    sim.choose("play-today", "hint")
    win_as_the_solver_does(sim)
    assert "still open" in sim.view.panel.text[0] and not sim.profile.statistics.challenges_met
    sim.open(RESTART)
    win_as_the_solver_does(sim)
    assert sim.profile.statistics.challenges_met == {sim.day}


@pytest.mark.parametrize(
    ("goal", "moves", "score", "met"),
    [
        (Challenge(1, GoalKind.MOVES, 40), 40, 0, True),
        (Challenge(1, GoalKind.MOVES, 40), 41, 0, False),
        (Challenge(1, GoalKind.SCORE, 90), 99, 90, True),
        (Challenge(1, GoalKind.SCORE, 90), 1, 89, False),
    ],
)
def test_a_target_is_met_exactly(goal, moves, score, met):
    assert goal.is_met(moves, score, hinted=True) is met


def test_a_missed_day_of_an_earlier_month_is_played_by_switch_and_resumed():
    sim = on_day(MARCH[4])
    sim.choose("daily-challenge", "month-before", "missed-days")
    sim.select_label("27 February")
    assert sim.play.challenge.day == MARCH[0] - 2
    sim.choose(str(sim.play.game.moves(sim.play.position)[0]), "play-spider")
    sim.choose("daily-challenge", "month-before", "missed-days")
    sim.select_label("27 February")
    assert (sim.play.challenge.day, sim.play.reached) == (MARCH[0] - 2, 1)


def test_days_to_come_cannot_be_played():
    sim = on_day(MARCH[0])
    sim.open(DAILY_CHALLENGE)
    assert [each.label for each in sim.view.panel.buttons] == [
        "Back",
        "Play today’s",
        "Month before",
    ]


def test_months_agree_with_the_calendar():
    for day in Random(1).sample(range(730_000, 770_000), 300):
        month, first = month_of(day), date.fromordinal(day).replace(day=1)
        assert (month.year, month.number) == (first.year, first.month)
        assert (month.days.start, month.first_weekday) == (first.toordinal(), first.weekday())
        assert date.fromordinal(month.days.stop).day == 1
