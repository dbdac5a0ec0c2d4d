"""Trends and advice point the right way, and noise raises no alarm."""

from dataclasses import replace

import pytest

from games.profiles.counts import Counts, Measure
from games.profiles.sittings import Sitting
from games.profiles.trends import Direction, summarise
from games.report.advice import Topic, advise
from games.settings.definitions import MIN_HOLD, STEP, STOPS
from tests.support.deals import defaults, winning_deal
from tests.support.histories import IMPROVING, STEADY, TIRING, dated, history
from tests.support.players import Player, play_to_win
from tests.support.recorded import RecordedSim


def findings(sittings):
    summary = summarise(sittings, sittings[-1].day)
    advice = {each.topic: each for each in advise(sittings, sittings[-1].day)}
    return summary, advice


@pytest.mark.parametrize("seed", range(3))
def test_a_player_whose_timing_improves_is_shown_so_and_may_go_faster(seed):
    summary, advice = findings(history(IMPROVING, seed))
    assert summary.timing.direction is Direction.BETTER
    assert summary.timing.earlier == pytest.approx(1.23, abs=0.07)
    assert summary.timing.recent == pytest.approx(0.88, abs=0.07)
    assert list(advice) == [Topic.FASTER]
    assert "from 2 seconds to 1.5 seconds" in advice[Topic.FASTER].text


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_tires_is_offered_a_break(seed):
    summary, advice = findings(history(TIRING, seed))
    assert summary.timing.direction is Direction.SAME
    assert Topic.BREAK in advice and set(advice) <= {Topic.BREAK, Topic.SLOWER}
    assert "10 minutes" in advice[Topic.BREAK].text


def test_a_player_who_tires_is_not_hurried_however_slow_the_scan():
    assert list(findings(history(replace(TIRING, settings={STEP.key: 4}), 0))[1]) == [Topic.BREAK]


def test_a_player_who_warms_up_is_not_called_tired():
    assert Topic.BREAK not in findings(history(replace(STEADY, slowing=-0.1), 0))[1]


def test_a_player_who_declines_is_offered_a_slower_scan():
    summary, advice = findings(history(replace(STEADY, last_mean=1.4), 0))
    assert summary.timing.direction is summary.accuracy.direction is Direction.WORSE
    assert list(advice) == [Topic.SLOWER, Topic.DECLINE]


@pytest.mark.sweep
def test_a_steady_player_raises_no_alarm():
    directions = []
    for seed in range(30):
        summary, advice = findings(history(STEADY, seed, weekdays=(0, 3)))
        directions += [trend.direction for trend in summary.trends]
        assert not advice, seed
    # Chance alone names about one trend in 500.
    assert directions.count(Direction.SAME) >= len(directions) - 1


def test_two_sittings_are_too_few_to_say_anything():
    summary, advice = findings(history(replace(TIRING, settings={STEP.key: 0.6}), 0, 1, (0, 1)))
    assert {trend.direction for trend in summary.trends} == {Direction.TOO_LITTLE_DATA}
    assert not advice


@pytest.mark.parametrize(
    ("trouble", "topic", "remedy"),
    [
        ({"settings": {STEP.key: 1}}, Topic.SLOWER, {STEP.key: 1.5}),
        ({"refusals": 0.3}, Topic.FEWER_STOPS, {STOPS.key: "playable"}),
        (
            {"too_short": 0.4, "settings": {MIN_HOLD.key: 1}},
            Topic.SHORTER_HOLD,
            {MIN_HOLD.key: 0.1},
        ),
    ],
)
def test_advice_stops_once_it_has_been_followed(trouble, topic, remedy):
    client = replace(STEADY, **trouble)
    assert topic in findings(history(client, 0, weeks=2))[1]
    assert topic not in findings(history(replace(client, changes={11: remedy}), 0, weeks=2))[1]


def test_a_player_too_late_to_make_any_move_is_offered_a_slower_scan():
    known, late, sittings = winning_deal("clock"), Player("Late", 1.8, 0.15, 0.3, 1), []
    for day in range(3):
        sim = RecordedSim.of(known, {"scan.offer_slower": False})
        play_to_win(sim, known, late, seed=day, hours=0.15)
        sittings.append(dated(sim.recorder.take_unsaved(), day))
    assert Topic.SLOWER in findings(sittings)[1]


def test_a_player_on_clocks_is_judged_by_how_near_the_top_they_press():
    settings = defaults().changed({"scan.mode": "clocks"}).values
    days = (Counts(300, 30, clock_presses=50, miss_sum=10 - day / 2) for day in range(10))
    sittings = [dated(Sitting(0, (each,), settings=settings), n) for n, each in enumerate(days)]
    summary, advice = findings(sittings)
    assert (summary.timing.measure, summary.timing.direction) == (
        Measure.CLOCK_MISS,
        Direction.BETTER,
    )
    assert not advice
