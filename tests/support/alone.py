"""A player with one switch and nobody to help, who wants to get back to a game."""

from collections import deque

from games.catalogue import ENGLISH, in_language
from games.edge.commands import BACK
from games.edge.inputs import Raw
from games.screens.endings import _NO_WAY_BACK
from games.screens.menu import MENU
from games.settings.definitions import LANGUAGE
from tests.support.sim import Sim

ONE_SWITCH_MODES = ("auto", "dwell", "hold")
_ONLY_SET_OR_TYPE = ("set", "less", "more", "previous-choice", "next-choice", "type")
_WAYS_OUT = ("no", "leave-set-up", "done", "resume", "back")


class Alone(Sim):
    def set_switch(self, switch, closed):
        assert switch == 1, "the player has one switch"
        if number := self.settings.switches().get("key:space"):
            super().set_switch(number, closed)
        else:
            self.send(Raw("key:space", closed))


def can_scan(sim):
    settings = sim.settings
    has_switch = (settings.switches() | sim.players.former_switches).get("key:space") in (
        1,
        2,
    )
    in_charge = not sim.captures.takes_switches and not sim.focus
    in_charge = in_charge and not (sim.screen and sim.screen.takes_any_press)
    return has_switch and in_charge and sim.mode in ONE_SWITCH_MODES


def press_until_able_to_scan(sim):
    """Someone whose switch has stopped working goes on trying it, and not in time with a clock."""
    for attempt in range(40):
        if can_scan(sim):
            return
        sim.wait(6 + 1.7 * attempt % 3)
        if not can_scan(sim) and not sim.captures.takes_switches:
            sim.press()
    raise AssertionError(f"the switch is of no use after {sim.log[-3:]}")


def choose_button(sim, wanted):
    """Returns whether it was chosen before its screen went away."""
    title, hold = sim.view.panel.title, sim.settings.scan_options().filters.min_hold

    screen = sim.screen

    def still_there():
        # Building a view is slow, and this is asked at every tick.
        same = sim.screen is screen or (sim.screen and sim.view.panel.title == title)
        return can_scan(sim) and same

    sim.usual_hold = hold + 0.06
    for _ in range(60):
        if not (still_there() and sim.try_to_look(still_there)):
            break
        if sim.scanner.lit[0].stop.value.targets == (wanted.command,):
            sim.select()
            if not any(lit.asked for lit in sim.scanner.lit):
                return True
        else:
            sim.pass_by(unless=lambda: not still_there())
    sim.let_go()
    return False


def get_back_to_a_game(sim):
    ways_out = _WAYS_OUT
    for _ in range(400):
        panel = sim.view.panel
        with in_language(sim.settings[LANGUAGE]):
            no_way_back = _NO_WAY_BACK()
        if panel and no_way_back in panel.text:
            ways_out = ("new-game", *_WAYS_OUT)
        if not can_scan(sim):
            press_until_able_to_scan(sim)
        elif sim.waiting:
            sim.wait(1)
            if sim.waiting:
                sim.press()
        elif panel is None:
            return
        else:
            by_name = {button.command.word: button for button in panel.buttons}
            games = [name for name in by_name if name.startswith("play-")]
            ways = games or ["new-game" if sim.table and sim.play.won else "go-back"]
            # A new player is asked how much help they want, and any answer will do.
            last_resorts = ("choose-game", "set")
            way = next(name for name in (*ways_out, *ways, *last_resorts) if name in by_name)
            choose_button(sim, by_name[way])
    raise AssertionError(f"stranded on {sim.view.panel.title if sim.view.panel else 'the table'}")


def every_screen(make_sim, by_switch=True, every_value=False):
    """Yields a game on each screen that buttons lead to, and after each button of each.

    The way to a screen is opened directly. With `by_switch`, the last button is scanned to.
    Most buttons only set a value, type or go back. Those are followed only with `every_value`.
    """
    paths, seen = deque([()]), set()
    while paths:
        path, sim = paths.popleft(), make_sim()
        if not sim.view.panel:
            sim.open(MENU)
        for depth, number in enumerate(path, start=1):
            press_until_able_to_scan(sim)
            button = sim.view.panel.buttons[number]
            if by_switch and depth == len(path):
                assert choose_button(sim, button), button.label
            else:
                sim.open(button.command)
            sim.wait(0.01)
        panel = sim.view.panel
        if sim.has_quit:
            continue
        if sim.settings[LANGUAGE] != ENGLISH:
            panel = None  # The same screens lie beyond it, under other titles.
        if panel and (kind := (panel.title, len(panel.buttons))) not in seen and can_scan(sim):
            seen.add(kind)
            for number, button in enumerate(panel.buttons):
                if every_value or _leads_on(button.command):
                    paths.append((*path, number))
        yield sim


def _leads_on(command):
    is_a_value = command.word in _ONLY_SET_OR_TYPE or command.word.startswith("digit-")
    return not is_a_value and command.run != BACK.run
