"""Each command of the menu is reached by switch, and then does what it says."""

from typing import get_args

import pytest

from games.messages.commands import Plain, Verdict
from games.play.requests import Obey
from games.play.screens.menus import menu_button
from games.rules.registry import GAMES
from games.settings.definitions import STEP, STOPS
from games.text.commands import LABELS
from tests.support.cases import quick_then_swept
from tests.support.deals import defaults, winning_deal
from tests.support.sim import SCANNING_MODES, Sim

PEAKS = winning_deal("tripeaks")
SCREENS = {
    "pause": "Paused",
    "ask": "Ask",
    "options": "More",
    "game-state": "Game state",
    "available-moves": "Available moves",
    "open-cards": "Open cards",
    "stops": "What is scanned",
    "settings": "Settings",
    "section": "Scanning",
    "set-up": "Press your switch",
    "profiles": "Profiles",
    "statistics": "Statistics",
    "help": "Tri Peaks",
    "leave": "Leave this game",
    "choose-game": "Switch Solitaire",
    "new-game": "Deal a new game?",
    "language": "Language",
    "learn-to-play": "Learn to play",
    "warm-up": "Warm up",
    "other-deals": "Other deals",
    "daily-deal": "Play today's deal?",
    "deal-number": "Deal by number",
    "restart": "Start this deal again?",
    "quit": "Quit Switch Solitaire?",
}
RESULTS = {
    "undo": lambda sim: sim.play.reached == 0,
    "redo": lambda sim: sim.play.reached == 2,
    "hint": lambda sim: sim.look()["label"].startswith("Hint: "),
    "slower": lambda sim: sim.settings[STEP] == 1.75,
    "faster": lambda sim: sim.settings[STEP] == 1.3,
    "where-am-i": lambda sim: sim.view.happened.startswith("Tri Peaks table. 1 move made."),
    "say-again": lambda sim: sim.logged("say", "text")[-1].startswith("Undid a draw"),
    "previous-game": lambda sim: sim.view.happened.startswith("No unfinished game"),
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
    assert {command.word for command in menu_button(defaults()).opens} == {*SCREENS, *RESULTS}


@pytest.mark.parametrize("mode", quick_then_swept(SCANNING_MODES))
@pytest.mark.parametrize("command", [*SCREENS, *RESULTS])
def test_every_command_can_be_reached_and_takes_effect(command, mode):
    sim = Sim.of(PEAKS, {"scan.mode": mode, "scan.stops": "playable"})
    sim.choose(*PEAKS.line[:2], "undo", command)
    if command in SCREENS:
        assert sim.view.panel.title == SCREENS[command]
    else:
        sim.confirm()
        assert RESULTS[command](sim)


def test_every_plain_command_has_a_label():
    assert set(LABELS) == {command for kind in get_args(Plain) for command in kind}


def test_a_command_that_no_open_screen_takes_is_an_error():
    with pytest.raises(LookupError):
        Sim().request(Obey(Verdict.PUT_BACK))
