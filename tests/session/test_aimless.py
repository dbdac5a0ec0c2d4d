"""Aimless presses are noticed, and leave nothing behind. The benchmarks run them for hours."""

from random import Random

import pytest

from games.profiles.judge import Sign
from games.screens.context import Means
from games.screens.leaving import QUIT
from games.screens.pause import PAUSE
from games.screens.settings.lists import SETTINGS_SCREEN
from games.screens.speed import SLOWER
from games.screens.ways_back import PutBackOffer
from games.settings import definitions as keys
from games.storage.sittings import read_history
from games.storage.store import ProfileStore
from games.table.commands import UNDO
from tests.support.aimless import (
    MODES,
    PATTERNS,
    Spell,
    before_the_spell,
    harm_done,
    press_aimlessly,
)
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.players import ERRING, known_model, play_to_win
from tests.support.sim import Sim

CLOCK = winning_deal("clock")
TYPICAL = ERRING[1]


@pytest.mark.parametrize("pattern", quick_then_swept(PATTERNS))
@pytest.mark.parametrize("mode", MODES)
def test_a_spell_of_aimless_presses_does_no_lasting_harm(mode, pattern):
    harm, _ = harm_done(Spell(mode, pattern=pattern, start="menu", level="table", hours=0.25))
    assert not harm & {"quit", "moves", "settings", "another profile"}


def in_a_spell():
    sim = before_the_spell(Spell())
    own = sim.play.saved()
    press_aimlessly(sim, "every 3 s", Random(1), 600)
    assert sim.players.judge.aimless
    return sim, own


def test_when_the_presses_stop_one_selection_puts_everything_back():
    sim, own = in_a_spell()
    assert isinstance(sim.screen, PutBackOffer)
    sim.open(SLOWER)
    sim.choose(f"restore-{own.reached}")
    assert (sim.play.deal, sim.play.moves[: sim.play.reached]) == (own.deal, list(own.moves))
    assert sim.settings[keys.STEP] == 1.5 and not sim.saved_settings


def test_the_game_rests_instead_of_closing_until_the_player_has_insisted():
    sim, _ = in_a_spell()
    sim.choose("resume")
    sim.open(QUIT)
    sim.sit_out()
    assert sim.scanner.resting and "choose it again" in " ".join(sim.logged("say", "text"))
    for _ in range(4):
        if not sim.has_quit:
            sim.choose("quit")
            sim.sit_out()
    assert sim.has_quit


def test_a_player_who_carries_on_is_soon_recorded_again_and_not_asked_twice():
    sim, _ = in_a_spell()
    sim.open(sim.view.panel.buttons[0].command)
    recorded, read = sim.moves_recorded, len(sim.log)
    sim.start("clock", CLOCK.deal)
    assert play_to_win(sim, CLOCK, TYPICAL, seed=1).won
    assert sim.moves_recorded - recorded > 25
    assert not any("Put things back" in entry.get("text", "") for entry in sim.log[read:])


@pytest.mark.parametrize("pattern", ["in bursts", "every 10 s"])
def test_half_an_hour_of_them_teaches_nothing_and_is_no_sitting(tmp_path, pattern):
    model = known_model(TYPICAL)
    sim = Sim("clock", CLOCK.deal, store=ProfileStore(tmp_path, None), timing=model)
    press_aimlessly(sim, pattern, Random(2), 1800)
    sim.take(sim.controller.leave())
    sim.store.close()
    stored = ProfileStore(tmp_path, None).open("default")
    assert stored.timing.reaction.after() == pytest.approx(model.reaction.after(), abs=0.05)
    sittings = read_history(tmp_path / "profiles" / "default").sittings
    assert sum(each.sitting.counts.presses for each in sittings) < 10


@pytest.mark.parametrize("player", quick_then_swept(ERRING[1:], quick=2), ids=lambda p: p.name)
def test_a_player_who_errs_is_not_taken_for_aimless(player):
    settings = {"scan.step_seconds": player.step(), "scan.stops": "playable"}
    sim = Sim("clock", CLOCK.deal, settings, timing=known_model(player))
    assert play_to_win(sim, CLOCK, player, seed=1).won
    assert sim.profile.statistics.records["clock"].wins == 1
    assert not any("Put things back" in text for text in sim.logged("say", "text"))


def as_the_spell_ends(*commands):
    sim = before_the_spell(Spell())
    sim.weigh(Sign.CAME_TO_NOTHING, times=15)
    sim.open(UNDO)
    sim.open(*commands)
    return sim


def test_the_offer_leaves_a_pause_in_force():
    sim = as_the_spell_ends(PAUSE)
    sim.wait_until(lambda: isinstance(sim.screen, PutBackOffer))
    assert sim.controller.devices().paused


def test_the_offer_waits_for_a_helper_who_is_in_the_menus():
    sim = as_the_spell_ends()
    sim.act(SETTINGS_SCREEN, Means.HELPER)
    settings = sim.screen
    sim.wait(120)
    assert sim.screen is settings
    sim.do(lambda context: context.back_to_table())
    assert isinstance(sim.screen, PutBackOffer)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(15))
def test_half_an_hour_of_aimless_presses_from_any_screen_loses_no_move_and_no_setting(seed):
    harm, _ = harm_done(Spell.drawn(seed, hours=0.5))
    assert not harm & {"moves", "settings"}
