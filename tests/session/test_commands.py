"""Each command of the menu is reached by switch, and then does what it says."""

import pytest

from games.edge.commands import BACK
from games.rules.registry import GAMES
from games.screens.menu import MENU
from games.screens.settings.lists import SETTINGS_SCREEN
from games.settings.definitions import STEP, STOPS
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.gallery import every_kind_of_view
from tests.support.sim import BANK, SCANNING_MODES, Sim

PEAKS = winning_deal("tripeaks")
SCREENS = {
    "pause": "Paused",
    "call": "Please come",
    "ask": "Ask",
    "options": "More",
    "game-state": "Game state",
    "available-moves": "Available moves",
    "open-cards": "Open cards",
    "what-is-needed": "What is needed",
    "where-is": "Where is",
    "read-pile": "Read a pile or row",
    "stops": "What is scanned",
    "settings": "Settings",
    "setting": "Step time",
    "section": "All settings",
    "restore": "Earlier positions",
    "set-up": "Press your switch",
    "profiles": "Profiles",
    "statistics": "Statistics",
    "help": "Tri Peaks",
    "leave": "Leave this game",
    "choose-game": "Switch Solitaire",
    "language": "Language",
    "learn-to-play": "Learn to play",
    "warm-up": "Warm up",
    "daily-challenge": "Daily challenge",
    "other-deals": "Other deals",
    "deal-number": "Deal by number",
    "quit": "Quit",
}
RESULTS = {
    "undo": lambda sim: sim.play.reached == 0,
    "redo": lambda sim: sim.play.reached == 2,
    "hint": lambda sim: sim.look()["label"].startswith("Hint: "),
    "slower": lambda sim: sim.settings[STEP] == 1.75,
    "faster": lambda sim: sim.settings[STEP] == 1.3,
    "where-am-i": lambda sim: sim.view.happened.startswith("Tri Peaks table. 1 move made."),
    "say-again": lambda sim: sim.logged("say", "text")[-1].startswith("Undid a draw"),
    "restore-2": lambda sim: sim.play.reached == 2,
    "new-game": lambda sim: sim.play.deal != PEAKS.deal,
    "daily-deal": lambda sim: sim.play.deal != PEAKS.deal,
    "easy-deal": lambda sim: sim.play.deal.number in BANK["tripeaks gentle"],
    "ordinary-deal": lambda sim: sim.play.deal.number in BANK["tripeaks winnable"],
    "hard-deal": lambda sim: sim.play.deal.number in BANK["tripeaks hard"],
    "play-today": lambda sim: sim.play.challenge.day == sim.day,
    "restart": lambda sim: (sim.play.deal, sim.play.moves) == (PEAKS.deal, []),
    "stops-table": lambda sim: sim.settings[STOPS] == "table",
    "stops-playable": lambda sim: (sim.settings[STOPS], sim.screen) == ("playable", None),
    "stops-moves": lambda sim: sim.settings[STOPS] == "moves",
    "play-tripeaks": lambda sim: sim.logged("game", "status") == ["started", "resumed"],
    **{f"guided-{name}": lambda sim: sim.view.lesson for name in GAMES},
    **{
        f"play-{name}": lambda sim, name=name: sim.play.game.name == name
        for name in GAMES
        if name != "tripeaks"
    },
}


def test_every_command_of_the_menu_is_tested_here():
    sim = Sim.of(PEAKS)
    sim.choose(*PEAKS.line[:2], "undo")
    assert {command.word for command in sim.view.toolbar[-1].opens} == {*SCREENS, *RESULTS}


@pytest.mark.parametrize("mode", quick_then_swept(SCANNING_MODES))
@pytest.mark.parametrize("command", [*SCREENS, *RESULTS])
def test_every_command_can_be_reached_and_takes_effect(command, mode):
    settings = {"scan.mode": mode, "scan.stops": "playable"}
    # With two switches the step time matters only if a held switch repeats.
    sim = Sim.of(PEAKS, settings | {"switches.repeat_when_held": mode == "step"})
    sim.choose(*PEAKS.line[:2], "undo", command)
    if command in SCREENS:
        timeless = (command, mode) == ("setting", "step")
        assert sim.view.panel.title == ("What is scanned" if timeless else SCREENS[command])
    else:
        assert RESULTS[command](sim)


def labels(sim):
    return [button.label for button in sim.view.panel.buttons]


def test_the_menu_is_in_order_of_need_and_has_no_stop_that_can_do_nothing():
    sim = Sim.of(PEAKS)
    sim.choose("menu")
    assert labels(sim) == [
        "Back",
        "Pause",
        "Hint",
        "Slower",
        "Call",
        "Leave this game",
        "Ask",
        "More",
    ]
    sim.choose("leave")
    assert "Restart" not in labels(sim)
    sim.choose(*PEAKS.line[:2], "undo", "menu")
    assert labels(sim)[:8] == [
        "Back",
        "Undo",
        "Pause",
        "Hint",
        "Slower",
        "Call",
        "Redo",
        "Earlier positions",
    ]


@pytest.mark.parametrize("settings", [{"scan.step_seconds": 10}, {"scan.mode": "step"}])
def test_slower_is_left_out_where_it_would_change_nothing(settings):
    sim = Sim.of(PEAKS, settings)
    sim.open(MENU)
    assert "Slower" not in labels(sim)


def test_back_is_the_first_button_wherever_there_is_one():
    for view in every_kind_of_view():
        commands = (
            [each.command for each in view.panel.buttons if each.scanned] if view.panel else []
        )
        assert BACK not in commands[1:], view.panel.title


def test_the_settings_begin_with_a_few_that_each_say_what_they_do():
    sim = Sim.of(PEAKS)
    sim.open(SETTINGS_SCREEN)
    first = [each for each in sim.view.panel.buttons if each.command.word == "setting"]
    assert 4 <= len(first) <= 6 and all(each.note for each in first)
    assert labels(sim)[-1] == "More"
