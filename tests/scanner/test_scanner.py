from dataclasses import replace

import pytest

from scanner.events import Accepted, Chosen, Closed, Drop, Dropped, Regretted, Rested, Woke
from scanner.options import Confirm, Filters, Mode, Options
from scanner.presses import PressFilter
from scanner.scanner import Scanner
from scanner.stops import Stop, group

BACK = Stop("back", None, back=True)
TREE = [
    Stop("a", None),
    *group("b", None, [Stop("b1", None), Stop("b2", None)], BACK),
    Stop("c", None),
]
OPTIONS = Options(
    Mode.AUTO, 1, 0.5, 2, 3, 0, False, False, Filters(0.05, 0, 0.5, 10), Confirm.NEVER, 3, None
)


class Rig:
    def __init__(self, min_hold=0, **changes):
        filters = replace(OPTIONS.filters, min_hold=min_hold)
        self.scanner = Scanner(replace(OPTIONS, filters=filters, **changes), Stop("idle", None))
        self.scanner.show(TREE)
        self.now, self.events = 0.0, []

    @property
    def at(self):
        return next((lit.stop.key for lit in self.scanner.lit), None)

    @property
    def chosen(self):
        return [event.stop.key for event in self.events if isinstance(event, Chosen)]

    @property
    def dropped(self):
        return [event.reason for event in self.events if isinstance(event, Dropped)]

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            deadline = self.scanner.deadline
            self.now = end if deadline is None else min(deadline, end)
            self.events += self.scanner.tick(self.now)
        return self.at

    def down(self, switch=1):
        self.events += self.scanner.down(switch, self.now)

    def up(self, switch=1):
        self.events += self.scanner.up(switch, self.now)

    def press(self, switch=1, hold=0.1, then=0.1):
        self.down(switch)
        self.wait(hold)
        self.up(switch)
        return self.wait(then)


def test_first_stop_has_extra_time_and_the_lap_wraps():
    rig = Rig()
    assert [rig.wait(t) for t in (1.49, 0.02, 1, 1, 1)] == ["a", "b", "c", "a", "b"]


def test_uneven_ticks_do_not_make_the_beat_drift():
    rig, steps = Rig(rest_after_loops=0), []
    for frame in range(1, 30_000):
        turn = rig.scanner.turn
        rig.scanner.tick(frame * 0.017)
        if rig.scanner.turn != turn:
            steps.append(frame * 0.017)
    assert all(-1e-6 < time - (1.5 + number) < 0.018 for number, time in enumerate(steps))


@pytest.mark.parametrize("switch", [1, 2])
def test_either_switch_enters_a_group_and_back_returns_to_it(switch):
    rig = Rig()
    rig.wait(2)
    assert rig.press(switch, then=0.5) == "b1"
    assert rig.wait(2.6) == "back"
    assert rig.press(switch) == "b"
    assert rig.chosen == ["b", "back"]


def test_a_group_of_one_is_its_member_and_of_none_is_nothing():
    assert group("g", None, [TREE[0]], BACK) == [TREE[0]]
    assert group("g", None, [], BACK) == []


def test_a_group_is_left_after_its_loops_and_then_the_scan_rests():
    rig = Rig()
    rig.scanner.show(TREE, at="b1")
    assert rig.wait(6.4) == "back"
    assert rig.wait(0.2) == "b"
    assert rig.wait(9.5) is None
    assert rig.scanner.resting
    assert rig.press() == "a"
    assert rig.events == [Regretted(), Rested(), Accepted(1), Woke()]


def test_zero_loops_means_never():
    rig = Rig(loops=0)
    rig.scanner.show(TREE, at="b1")
    assert rig.wait(500) in ("b1", "b2", "back")


def test_a_closable_tree_closes_instead_of_resting():
    rig = Rig()
    rig.scanner.show(TREE, closable=True)
    rig.wait(6.6)
    assert rig.events == [Regretted(), Closed()]


def test_step_mode_is_untimed_and_its_steps_ignore_the_lockout():
    rig = Rig(mode=Mode.STEP)
    assert rig.wait(1000) == "a"
    assert [rig.press(1), rig.press(2), rig.press(1)] == ["b", "b1", "b2"]
    rig.press(2)
    assert (rig.chosen, rig.dropped) == (["b"], [Drop.LOCKED_OUT])


def test_dwell_waits_to_be_armed_then_counts_down():
    rig = Rig(mode=Mode.DWELL)
    rig.wait(100)
    assert (rig.at, rig.scanner.live, rig.scanner.lit[0].countdown) == ("a", False, None)
    assert [rig.press(), rig.press()] == ["a", "b"]
    rig.wait(0.45)
    assert rig.scanner.lit[0].countdown == pytest.approx(0.5)
    assert rig.wait(100) == "b1"
    assert rig.chosen == ["b"]


def test_dwell_ends_each_lap_with_a_stop_that_does_nothing():
    rig = Rig(mode=Mode.DWELL)
    assert [rig.press() for _ in range(4)] == ["a", "b", "c", "idle"]
    assert rig.wait(100) == "a"
    assert not rig.scanner.lit[0].armed


def test_hold_moves_while_held_and_chooses_on_release():
    rig = Rig(mode=Mode.HOLD)
    assert rig.wait(100) == "a"
    rig.press(hold=2.6, then=1)
    rig.press(hold=1.6)
    assert rig.chosen == ["c", "idle"]


def test_a_release_during_rest_chooses_nothing_and_nor_does_the_waking_hold():
    rig = Rig(mode=Mode.HOLD)
    rig.press(hold=13, then=1)
    assert rig.scanner.resting
    assert rig.press(hold=3) == "a"
    assert rig.chosen == []


def test_a_long_hold_that_is_scanning_is_not_stuck():
    rig = Rig(mode=Mode.HOLD, step=6)
    rig.press(hold=13)
    assert rig.chosen == ["c"]


def test_off_mode_highlights_nothing_and_ignores_switches():
    rig = Rig(mode=Mode.OFF)
    assert (rig.press(), rig.events) == (None, [])


@pytest.mark.parametrize("changes", [{}, {"act_on_release": True}, {"mode": Mode.HOLD}])
def test_contact_bounce_is_one_press(changes):
    rig = Rig(**changes)
    for hold in (0.004, 0.003, 0.3, 0.004):
        rig.press(hold=hold, then=0.005)
    rig.wait(0.2)
    assert (rig.chosen, rig.dropped) == (["a"], [Drop.BOUNCE] * 3)


def test_a_tremor_is_dropped_and_a_slow_press_chooses_what_it_began_on():
    rig = Rig(min_hold=0.4)
    rig.press(hold=0.39)
    assert (rig.chosen, rig.dropped) == ([], [Drop.TOO_SHORT])
    rig.wait(1.35)
    rig.press(hold=0.5)
    assert rig.chosen == ["a"]


def test_lockout_runs_from_the_release_and_stops_the_timer():
    rig = Rig()
    rig.press(hold=3, then=0.3)
    rig.press(hold=0.05)
    assert (rig.chosen, rig.dropped, rig.scanner.live) == (["a"], [Drop.LOCKED_OUT], False)
    assert [rig.wait(1.54), rig.wait(0.02)] == ["a", "b"]


def test_a_second_switch_that_is_still_held_does_not_act_on_the_next_screen():
    rig = Rig(act_on_release=True)
    rig.down(2)
    rig.press(1, then=2)
    rig.up(2)
    rig.wait(0.1)
    assert rig.chosen == ["a"]


def test_holding_repeats_steps_only_when_asked():
    assert Rig(mode=Mode.STEP).press(hold=1.2) == "b"
    assert Rig(mode=Mode.STEP, repeat_when_held=True).press(hold=1.2) == "c"


def test_with_repeat_the_timer_runs_on_but_the_press_keeps_its_stop():
    rig = Rig(repeat_when_held=True, act_on_release=True)
    rig.down()
    assert rig.wait(2) == "b"
    rig.up()
    rig.wait(0.1)
    assert rig.chosen == ["a"]


def test_a_stuck_switch_is_ignored_while_the_other_works():
    rig = Rig(act_on_release=True)
    rig.down()
    assert [rig.wait(9.9), rig.wait(2.7), rig.scanner.stuck] == ["a", "c", [1]]
    rig.press(2)
    rig.up()
    rig.wait(1)
    assert (rig.chosen, rig.dropped, rig.scanner.stuck) == (["c"], [Drop.STUCK], [])


def test_waiting_chooses_nothing_for_a_player_whose_switch_is_stuck():
    rig = Rig(mode=Mode.DWELL)
    rig.down()
    rig.wait(60)
    assert (rig.chosen, rig.scanner.stuck) == ([], [1])


def test_after_a_stall_the_same_stop_gets_its_full_time():
    rig = Rig()
    rig.wait(2)
    rig.now += 3600
    rig.scanner.tick(rig.now)
    assert [rig.wait(0.99), rig.wait(0.02)] == ["b", "c"]


def test_the_timer_stands_still_when_asked():
    rig = Rig()
    rig.scanner.stand_still(0.2)
    assert [rig.wait(1.69), rig.wait(0.02)] == ["a", "b"]


@pytest.mark.parametrize("mode", [Mode.AUTO, Mode.HOLD])
@pytest.mark.parametrize(("late", "chosen"), [(0.1, "b"), (0.3, "c")])
def test_a_late_press_counts_for_the_stop_before(mode, late, chosen):
    rig = Rig(mode=mode, late_press=0.2)
    if mode is Mode.AUTO:
        rig.wait(2.5 + late)
    rig.press(hold=0.1 if mode is Mode.AUTO else 2.5 + late)
    assert rig.chosen == [chosen]


def test_a_cancelled_hold_chooses_nothing():
    rig = Rig(mode=Mode.HOLD)
    rig.down()
    rig.wait(2)
    rig.events += rig.scanner.cancel(1)
    rig.up()
    assert (rig.wait(5), rig.events) == ("b", [Dropped(1, Drop.LOST)])


def test_with_no_stops_the_scan_waits_and_a_press_only_wakes_it():
    rig = Rig()
    rig.scanner.show(())
    assert (rig.wait(100), rig.scanner.deadline) == (None, None)
    rig.press()
    assert rig.events == [Accepted(1), Woke()]


def test_a_device_that_comes_back_with_its_switch_closed_chooses_nothing():
    rig = Rig()
    rig.scanner.suspend()
    rig.wait(5)
    rig.scanner.resume()
    rig.press()
    assert (rig.chosen, rig.dropped) == ([], [Drop.LOCKED_OUT])


def set_aside_for_a_moment(rig):
    rig.scanner.set_aside(True)
    rig.wait(5)
    rig.scanner.set_aside(False)


def test_a_press_that_was_meant_to_bring_the_scan_back_chooses_nothing():
    rig = Rig()
    set_aside_for_a_moment(rig)
    rig.press()
    assert (rig.chosen, rig.dropped) == ([], [Drop.LOCKED_OUT])


def test_a_scan_that_was_set_aside_gives_its_stop_the_whole_time_again():
    rig = Rig()
    rig.wait(2.4)
    set_aside_for_a_moment(rig)
    assert [rig.wait(1.45), rig.wait(0.1)] == ["b", "c"]


def test_a_press_that_began_on_other_stops_does_not_act_on_the_new_ones():
    rig = Rig(act_on_release=True)
    rig.down()
    rig.wait(0.1)
    rig.scanner.show([Stop("x", None), Stop("y", None)])
    rig.up()
    rig.wait(0.1)
    assert (rig.chosen, rig.dropped) == ([], [Drop.TOO_LATE])


def test_a_lock_out_is_never_cut_short_by_one_that_began_earlier():
    presses = PressFilter(OPTIONS.filters)
    presses.lock_out(since=1.0)
    presses.lock_out(since=0.7)
    assert presses.locked(1.4) and not presses.locked(1.5)


def test_a_switch_that_sticks_as_it_chooses_does_not_lock_the_other_out_for_ever():
    rig = Rig()
    rig.down(1)
    rig.wait(10.1)
    rig.press(2)
    assert rig.chosen == ["a", "a"]


def test_after_a_rest_the_scan_has_all_its_rounds_again():
    rig = Rig()
    rig.wait(2.6)
    rig.scanner.rest()
    rig.press(then=0.6)
    assert (rig.at, rig.scanner.progress.steps) == ("c", 0)


def test_a_hold_that_scans_lap_after_lap_is_stuck_in_the_end_and_chooses_nothing():
    rig = Rig(mode=Mode.HOLD, rest_after_loops=0)
    rig.down()
    rig.wait(60)
    assert rig.scanner.stuck == [1]
    rig.up()
    rig.wait(1)
    assert rig.chosen == []


def test_a_late_press_never_counts_for_a_stop_of_the_screen_before():
    rig = Rig(late_press=0.4)
    rig.wait(1.55)
    rig.scanner.show([Stop("x", None), Stop("y", None)])
    rig.press()
    assert rig.chosen == ["x"]
