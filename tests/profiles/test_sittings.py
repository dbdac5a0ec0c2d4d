from dataclasses import replace

import pytest

from games.profiles.counts import Counts, Measure
from games.profiles.sittings import MOST_OUTCOMES, MOST_STRETCHES, Activity, Recorder, Sitting
from games.profiles.trends import Direction, summarise
from games.screens.progress import progress_lines
from games.settings.definitions import STEP
from scanner.events import Drop, Dropped, Experience
from scanner.timing.distribution import Sample
from scanner.timing.model import PlayerModel
from tests.support.deals import defaults, winning_deal
from tests.support.histories import START, dated, timed
from tests.support.players import CLOCK_USERS, ERRING, play_to_win
from tests.support.recorded import RecordedSim
from tests.test_architecture import is_frozen

PRESS, MOVE = Activity.PRESS, Activity.MOVE


def recorded(*notes):
    recorder = Recorder(defaults())
    for what, now, *changes in notes:
        recorder.note(what, now, defaults().changed(*changes) if changes else defaults())
    return recorder


def test_everything_is_counted_and_taken_once():
    notes = [*Activity, MOVE, Dropped(1, Drop.BOUNCE), timed(1.0), timed(2.0)]
    recorder = recorded(*((what, 100 + now) for now, what in enumerate(notes)))
    sitting = recorder.take_unsaved()
    assert sitting.counts[:11] == (9, 3, 1, 1, 1, 1, 1, 2, 3.0, 5.0, 1)
    assert (sitting.games, sitting.wins, sitting.outcomes) == (1, 1, (True, False))
    assert sitting.dropped == {"bounce": 1}
    assert is_frozen(sitting) and recorder.take_unsaved() is None
    assert not any(key.startswith(("menu.", "display.")) for key in sitting.settings)


def test_a_break_adds_three_minutes_and_half_an_hour_begins_another_sitting():
    recorder = recorded((PRESS, 0), (PRESS, 240), (PRESS, 1900), (PRESS, 3700))
    first, second = recorder.take_unsaved(), recorder.take_unsaved()
    assert [(part.seconds, part.presses) for part in first.stretches] == [(300, 2), (60, 1)]
    assert second.counts == Counts(presses=1) and first.key != second.key


def test_a_scan_that_nobody_answers_neither_begins_nor_lengthens_a_sitting():
    nothing = Experience(None, PlayerModel(), PlayerModel())
    assert recorded((nothing, 0)).take_unsaved() is None
    assert recorded((PRESS, 0), (nothing, 60)).take_unsaved().counts.seconds == 0


def test_a_sitting_that_never_ends_stays_small():
    sitting = recorded(*((Activity.WON, 60 * minute) for minute in range(2000))).take_unsaved()
    assert (len(sitting.stretches), len(sitting.outcomes)) == (MOST_STRETCHES, MOST_OUTCOMES)
    assert (sitting.wins, sitting.counts.seconds) == (2000, 60 * 1999)


def test_settings_count_only_once_a_move_is_made_under_them():
    slow, on_trial = {STEP.key: 3}, {STEP.key: 0.2}
    notes = [(PRESS, 0, on_trial), (MOVE, 1), (MOVE, 2, slow), (PRESS, 3, on_trial)]
    sitting = recorded(*notes).take_unsaved()
    assert (sitting.settings[STEP.key], sitting.changed_from) == (3, {STEP.key: 1.5})


@pytest.mark.parametrize("stop", [Recorder.forget, Recorder.end])
def test_a_new_sitting_follows_an_erasure_or_a_sleep(stop):
    recorder = recorded((MOVE, 0))
    stop(recorder)
    assert (recorder.take_unsaved() is None) == (stop is Recorder.forget)
    recorder.note(PRESS, 1, defaults())
    assert recorder.take_unsaved().counts == Counts(presses=1)


def test_presses_are_timed_as_the_model_reads_them():
    samples = (Sample(((0.05, 0.3), (1.1, 0.6))), Sample(((9.0, 0.1),), otherwise=0.5))
    lesson, recorder = PlayerModel(reactions=samples), recorded((PRESS, 0))
    recorder.note(Experience(None, lesson, lesson), 0, defaults(), lesson)
    counts = recorder.take_unsaved().counts
    assert [counts.delay_sum] * counts.timed_presses == lesson.delays() == [1.1]


def played(player, settings):
    sim = RecordedSim.of(known := winning_deal("clock"), settings)
    play_to_win(sim, known, player, seed=1, hours=0.15)
    return sim.recorder.take_unsaved().counts


@pytest.mark.parametrize("player", ERRING[:2], ids=lambda player: player.name)
def test_press_times_through_the_real_scanner_are_those_of_the_hand(player):
    counts = played(player, {STEP.key: player.step()})
    assert Measure.PRESS_TIME.of(counts) == pytest.approx(player.mean, rel=0.1)
    assert counts.delay_spread == pytest.approx(player.spread, rel=0.3)


def test_presses_on_real_clocks_are_timed_from_the_top():
    counts = played(CLOCK_USERS[3], {"scan.mode": "clocks"})
    assert Measure.CLOCK_MISS.of(counts) == pytest.approx(0.09, abs=0.03)
    assert Measure.PRESS_TIME.of(counts) is None


def test_streaks_run_on_from_one_sitting_to_the_next():
    ten_minutes = Sitting(0, (Counts(600, moves=20),))
    days = {0: "WWL", 8: "WW", 9: "", 10: "WLW"}
    history = [
        dated(replace(ten_minutes, wins=o.count("W"), outcomes=tuple(c == "W" for c in o)), day)
        for day, o in days.items()
    ]
    today = START.toordinal() + 11
    summary = summarise(history, today)
    assert {trend.direction for trend in summary.trends} == {Direction.TOO_LITTLE_DATA}
    assert progress_lines(summary) == [
        "You have played 4 times. That makes 40 minutes.",
        "You have won 6 games. Your winning streak is 1, and your best is 3.",
        "You have played 3 days in a row.",
        "A few more days of play will show your trends.",
    ]
    assert summarise(history, today + 1).days_in_a_row == 0
    assert progress_lines(summarise((), today)) == ["No sittings have been recorded yet."]
