"""Presses as evidence: asking, the player's recovery, clocks, and what the model learns."""

from random import Random

import pytest

from scanner.events import Asked, Experience, Shortcut
from scanner.methods.clocks import noons
from scanner.options import Confirm, Mode
from scanner.stops import Stop
from scanner.timing.distribution import Sample
from scanner.timing.learner import Learner
from scanner.timing.model import FadingCount, PlayerModel
from tests.scanner.test_scanner import Rig

KEYS = "abcde"


def player(reaction, recovery=0.0, strays=0.003):
    times = (reaction * (0.85 + n % 7 / 20) for n in range(40))
    return PlayerModel(
        reactions=tuple(Sample(((time, 1.0),)) for time in times),
        gaps=(recovery,) * 10,
        passes=FadingCount(2, 60),
        strays=FadingCount(strays * 600, 600),
    )


def rig_for(model=None, weights=(1,) * 5, **options):
    rig = Rig(**{"confirm": Confirm.WHEN_UNSURE, "first_stop_extra": 0, **options})
    rig.scanner.use_model(model or PlayerModel())
    rig.scanner.show([Stop(k, None, weight=w) for k, w in zip(KEYS, weights, strict=False)])
    return rig


def asked(rig):
    return [lit.stop.key for lit in rig.scanner.lit if lit.asked]


def test_a_clear_press_acts_at_once():
    rig = rig_for(player(0.5))
    rig.wait(2.5)
    rig.press()
    assert rig.chosen == ["c"] and Asked() not in rig.events


def test_a_press_that_is_plainly_late_counts_for_the_stop_before():
    rig = rig_for(player(1.2))
    rig.wait(2.2)
    rig.press()
    assert rig.chosen == ["b"]


def test_never_believes_the_same_press():
    rig = rig_for(player(1.2), confirm=Confirm.NEVER)
    rig.wait(2.2)
    rig.press()
    assert rig.chosen == ["c"]


def test_a_doubtful_press_is_asked_about_likeliest_first_and_the_scan_then_goes_on():
    rig = rig_for()
    rig.wait(2.15)
    rig.press()
    assert not rig.chosen and asked(rig) == ["b"]
    rig.wait(1.5)
    assert asked(rig) == ["c"]
    while asked(rig):
        rig.wait(0.1)
    assert rig.at == "d"


def test_a_second_press_answers_the_question():
    rig = rig_for()
    rig.wait(2.15)
    rig.press(then=1.2)
    rig.press()
    assert rig.chosen == ["b"]


def test_a_press_that_fits_no_stop_is_not_acted_on():
    rig = rig_for(player(0.7, strays=0.04))
    rig.wait(0.02)
    rig.scanner.show([Stop(k, None) for k in KEYS])
    rig.wait(1.3)
    rig.press()
    assert not rig.chosen


@pytest.mark.parametrize("delay", [0.02, 0.4, 0.8])
def test_an_unlikely_stop_is_in_reach_whatever_the_model_believes(delay):
    rig = rig_for(player(0.6, strays=0.1), weights=(1, 1, 1e-4, 1, 1), rest_after_loops=0)
    for _ in range(3):
        while not rig.chosen and (rig.at != "c" or not rig.scanner.live):
            rig.wait(0.01)
        if not rig.chosen:
            rig.wait(delay)
            rig.press()
    assert rig.chosen == ["c"]


@pytest.mark.parametrize("mode", [Mode.AUTO, Mode.STEP])
def test_always_asks_every_time(mode):
    rig = rig_for(player(0.5), confirm=Confirm.ALWAYS, mode=mode)
    rig.wait(0.5)
    rig.press(2, then=1)
    assert not rig.chosen and asked(rig) == ["a"]
    rig.press(2)
    assert rig.chosen == ["a"]


@pytest.mark.parametrize(("recovery", "still_first"), [(0, False), (3, True)])
def test_the_first_stop_waits_for_the_players_recovery(recovery, still_first):
    rig = rig_for(player(0.5, recovery), confirm=Confirm.NEVER)
    rig.wait(0.5)
    rig.press()
    assert (rig.wait(3.5) == "a") is still_first


def learnt_from(rig, turns, press):
    learner = Learner(PlayerModel())
    for _ in range(turns):
        rig.scanner.show([Stop(key, None) for key in KEYS])
        rig.events.clear()
        while not rig.chosen:
            press()
        for event in rig.events:
            if isinstance(event, Experience):
                learner.learn(event)
        rig.scanner.use_model(learner.model)
    return learner


@pytest.mark.parametrize("step", [0.8, 2])
def test_the_reaction_is_learnt_in_seconds_whatever_the_step(step):
    rig, chance = rig_for(step=step, rest_after_loops=0), Random(1)

    def press():
        while rig.at != "c" or not rig.scanner.live:
            rig.wait(0.01)
        rig.wait(chance.gauss(0.6, 0.05))
        rig.press()

    assert learnt_from(rig, 30, press).model.reaction.after() == pytest.approx(0.6, abs=0.05)


def test_old_presses_fade():
    model = player(0.4)
    for _ in range(2):
        model = model.plus(player(1.4))
    assert model.reaction.after() == pytest.approx(1.4, abs=0.05)


def test_a_choice_that_is_taken_back_counts_as_a_stray():
    rig = rig_for(confirm=Confirm.NEVER)
    learner = learnt_from(rig, 1, lambda: (rig.wait(0.7), rig.press()))
    before = learner.model.strays_a_second
    assert learner.regret(lambda stop: stop.key == "a")
    assert learner.model.strays_a_second > before


def press_at_noon(rig, key, late=0.1):
    rig.wait(0.6)
    noon = next(lit.noon for lit in rig.scanner.lit if lit.stop.key == key)
    rig.wait((noon + late - rig.scanner.progress.seconds_on_stop) % 3)
    rig.press()


@pytest.mark.parametrize("key", KEYS)
def test_clocks_narrow_down_to_any_stop(key):
    rig, chances = rig_for(mode=Mode.CLOCKS, weights=(1, 0.4, 0.1, 0.01, 0.001)), []
    while not rig.chosen:
        chances += [lit.weight for lit in rig.scanner.lit if lit.stop.key == key]
        press_at_noon(rig, key)
    assert rig.chosen == [key] and chances == sorted(chances) and len(chances) <= 4


def test_the_likeliest_rivals_lie_far_apart():
    first, _, second, *_ = noons([0.48, 0.01, 0.48, 0.01, 0.01, 0.01])
    assert 0.35 < (second - first) % 1 < 0.65


def test_clocks_learn_that_a_player_is_early():
    rig = rig_for(mode=Mode.CLOCKS)
    learner = learnt_from(rig, 25, lambda: press_at_noon(rig, "d", late=-0.08))
    assert learner.model.aim.centre == pytest.approx(-0.08, abs=0.03)


def test_a_half_made_choice_among_clocks_is_forgotten_and_then_the_scan_rests():
    rig = rig_for(mode=Mode.CLOCKS, weights=(1, 1, 0.001, 1, 1))
    press_at_noon(rig, "c")
    assert asked(rig)
    rig.wait(20)
    assert not asked(rig) and not rig.scanner.resting
    rig.wait(40)
    assert rig.scanner.resting


def test_a_long_press_is_a_shortcut_and_a_short_one_chooses_on_release():
    rig = rig_for(confirm=Confirm.NEVER, long_press=1)
    rig.press(hold=1.1, then=0.6)
    assert Shortcut(long=True) in rig.events and not rig.chosen
    rig.press(hold=0.9)
    assert rig.chosen == ["a"]


def test_a_press_before_the_hands_have_moved_says_nothing():
    rig = rig_for(mode=Mode.CLOCKS)
    before = [lit.weight for lit in rig.scanner.lit]
    rig.press()
    assert [lit.weight for lit in rig.scanner.lit] == before


def test_a_press_far_from_its_noon_does_not_choose_even_the_likeliest_clock():
    rig = rig_for(mode=Mode.CLOCKS, weights=(1000, 1))
    rig.wait(rig.scanner.lit[0].noon + 0.8)
    rig.press()
    assert rig.chosen == [] and rig.scanner.lit[0].weight > 0.99
