from itertools import cycle
from random import Random

import pytest

from games.edge.inputs import Choices, Click
from games.profiles.statistics import Record, Statistics
from games.screens.settings.lists import SETTINGS_SCREEN, open_section
from games.screens.settings.sections import section_of
from games.screens.statistics import PRESS_TIMING, STATISTICS
from games.settings import definitions as keys
from games.storage.store import ProfileStore
from games.text.settings import setting_label
from tests.support.alone import (
    ONE_SWITCH_MODES,
    Alone,
    choose_button,
    every_screen,
    get_back_to_a_game,
    press_until_able_to_scan,
)
from tests.support.cases import quick_then_swept
from tests.support.deals import defaults, winning_deal
from tests.support.players import ERRING, Player, play_to_win
from tests.support.profiles import stored
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")


def edit(sim, setting, *labels):
    sim.choose("settings")
    sim.select_label("More")
    section = section_of(setting)
    choose_button(
        sim, next(b for b in sim.view.panel.buttons if b.command == open_section(section))
    )
    for label in (setting.label(), *labels):
        sim.select_label(label)


def click(sim, label):
    sim.send(Click(next(b.command for b in sim.view.panel.buttons if b.label.startswith(label))))


@pytest.mark.parametrize("every_value", quick_then_swept([False, True]))
def test_one_switch_reaches_every_screen_and_can_leave_each(every_value):
    modes, titles = cycle(ONE_SWITCH_MODES), set()

    def alone():
        return Alone("tripeaks", settings={"scan.mode": next(modes)})

    for sim in every_screen(alone, every_value=every_value):
        titles.add(sim.view.panel and sim.view.panel.title)
        get_back_to_a_game(sim)
        assert sim.look()
    assert titles >= set(map(setting_label, keys.SETTINGS.values()))


@pytest.mark.parametrize("seed", quick_then_swept(range(12), quick=3))
def test_no_sequence_of_changes_locks_the_player_out(seed):
    def is_worth_trying(command):
        if command.word == "section":
            return command.argument in (None, "scan", "switches")
        leaves = command.word == "back" and sim.view.panel.title == "Settings"
        return not leaves and command.word not in ("set-up", "profiles", "language")

    chance, tried = Random(seed), set()
    sim = Alone("tripeaks", settings={"scan.mode": ONE_SWITCH_MODES[seed % 3]})
    for _ in range(120):
        press_until_able_to_scan(sim)
        if not sim.view.panel or sim.view.panel.title in ("Menu", "More"):
            sim.open(SETTINGS_SCREEN)
        buttons = [each for each in sim.view.panel.buttons if is_worth_trying(each.command)]
        choose_button(sim, chance.choice(buttons))
        tried |= sim.settings.differences_from(defaults()).keys()
    assert len(tried) > 2
    get_back_to_a_game(sim)
    sim.choose("draw", "undo", "settings")


@pytest.mark.parametrize(
    ("settings", "label", "reason"),
    [
        ({"switches.pulse_only": True}, "Hold", "only a short pulse"),
        ({"switches.two": []}, "Two switches", "needs both switches"),
    ],
)
def test_an_impossible_combination_is_refused_with_the_reason(settings, label, reason):
    sim = Sim(settings=settings)
    edit(sim, keys.MODE, label)
    assert sim.mode == "auto" and reason in sim.view.happened


def test_a_harmless_change_shows_at_once_and_a_font_is_chosen_from_those_installed():
    sim = Sim()
    edit(sim, keys.TEXT_SIZE, "More")
    sim.choose("more")
    assert sim.settings[keys.TEXT_SIZE] == 1.3
    sim.choose("back")
    sim.select_label("Font")
    sim.send(Choices("display.font", ("one", "two")))
    sim.choose("previous-choice")
    assert sim.settings[keys.FONT] == "two"


def test_only_a_helper_locks_and_unlocks_and_speed_stays_available():
    sim = Sim()
    edit(sim, keys.LOCKED, "On")
    assert not sim.settings[keys.LOCKED]
    click(sim, "On")
    assert [button.label for button in sim.view.panel.buttons] == ["Back", "Unlock", "Profiles"]
    sim.choose("unlock", "slower", "slower", "faster", "settings")
    assert (sim.settings[keys.LOCKED], sim.settings[keys.STEP]) == (True, 1.75)
    click(sim, "Unlock")
    assert len(sim.view.panel.buttons) > 5


def test_profiles_keep_their_own_settings_and_statistics(tmp_path):
    sim = Sim(PEAKS.game.name, PEAKS.deal, store=ProfileStore(tmp_path, None))
    sim.skip(PEAKS.line[:-1])
    sim.win(PEAKS.line)
    sim.choose("undo", "redo", "profiles", "new-profile", "done-typing", "start-usual")
    sim.sit_out()
    sim.choose("play-clock", "slower")
    first, second = stored(tmp_path), stored(tmp_path, "Player 2")
    assert (first.settings[keys.STEP], second.settings[keys.STEP]) == (1.5, 1.75)
    record = first.statistics.records["tripeaks"]
    assert (record.games, record.wins, second.statistics.records) == (1, 1, {})


def test_statistics_show_results_and_whether_the_speed_fits():
    statistics = Statistics({"clock": Record(5, 2, 754, 300)})
    sim = Sim("tripeaks", PEAKS.deal, {"scan.step_seconds": 1}, statistics=statistics)
    play_to_win(sim, PEAKS, Player("Slow", 0.88, 0.03, 0.1, 0), seed=1)
    sim.open(STATISTICS)
    assert sim.view.panel.table.rows[0][:4] == ("Grandfather's Clock", "5", "2", "40%")
    sim.open(PRESS_TIMING)
    bars = sim.view.panel.chart.bars
    assert bars.index(max(bars)) == 8 and "too fast" in sim.view.panel.text[0]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("player", "confirm", "offers"),
    [(ERRING[0], "never", 0), (ERRING[3], "never", 1), (ERRING[3], "when_unsure", 0)],
)
def test_a_player_who_tires_and_errs_is_offered_a_slower_step_once(player, confirm, offers):
    """Where late presses are weighed, the same player makes no mistakes and is left alone."""
    known = winning_deal("klondike")
    sim = Sim.of(known, {"scan.confirm": confirm})
    play_to_win(sim, known, player, seed=1)
    assert sum("slower scan" in text for text in sim.logged("say", "text")) == offers
    assert sim.settings[keys.STEP] == 1.5 or "slower" in sim.logged("command", "name")


def test_tiredness_is_judged_by_the_present_players_presses_alone(tmp_path):
    sim = Sim("klondike", store=ProfileStore(tmp_path, None), settings={"scan.stops": "moves"})

    def draw_often(delay, misses):
        for _ in range(32):
            if misses:
                sim.wait_until(lambda: sim.scanner.progress.rounds)
            while sim.look()["leads_to"] != ["draw"]:
                sim.pass_by()
            sim.wait(delay)
            sim.press()
        return sum("slower scan" in text for text in sim.logged("say", "text"))

    assert draw_often(0.3, misses=False) == 0
    sim.choose("profiles", "new-profile", "done-typing", "start-usual")
    sim.sit_out()
    sim.choose("play-klondike")
    assert draw_often(1.2, misses=True) == 0
