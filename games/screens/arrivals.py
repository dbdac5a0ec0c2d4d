"""How a player comes to the game: as a new profile, as a chosen one, or asked for at launch."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType

from games.catalogue import Template
from games.edge.commands import Command
from games.edge.devices import CLICK
from games.edge.effects import OpenProfile
from games.edge.inputs import Arrival
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context, Means
from games.screens.leaving import send_after_check
from games.screens.screen import Entry, ListScreen, Screen
from games.screens.setup.guide import SET_UP
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.settings.values import Settings
from games.table.players import Players
from games.text.settings import CLICK_IS_A_SWITCH
from scanner.events import Accepted, Dropped
from scanner.options import Mode
from scanner.presses import INSTANT

_WHO = Template("Who is playing?")
_WHO_TEXT = Template(
    "Any player's switch works here. If nobody chooses, {name} will play in {seconds} seconds."
)
_HOW_TO_START = Template("How should {name} start?")
_USUAL_SETTINGS = Template("With the usual settings")
_SET_UP_NOTE = Template("Fit the game to this player's switch, timing and sight.")
_COPY_SETTINGS = Template("With the settings of “{name}”")
_KEEPS_SWITCHES = Template(
    "The present switches, timing and voice are kept, so that you can go on."
)
_RESET = Template("Reset {name}?")
_RESET_TEXT = Template(
    "Its settings, games and history go to Deleted profiles, and can be got back."
)


PLAYING_AS = Template("Playing as {name}.")
PLAY_AS = Template("Play as {name}?")
_SECONDS_TO_ANSWER = 30
_MOST_EXTENSIONS = 3
_STEP_WITHOUT_TIMING = 3.0
"""A player who does not usually race the highlight is given this long."""


def player_button(name: str, run: Callable[[str, Context], None]) -> Button:
    return Button(name, Command("profile", run=partial(run, name), argument=name), icon=Icon.PERSON)


def how_to_start(name: str, copy_of: str | None, context: Context) -> ListScreen:
    """Asks which settings a profile starts with.

    With no profile to be a `copy_of`, it is the one in use that starts afresh.
    """
    now = context.settings.values
    afresh = copy_of is None
    # A player who is alone keeps whatever they need in order to go on choosing.
    alone = context.means is not Means.HELPER
    needed = (key for key in now if key == keys.LANGUAGE.key or (alone and SETTINGS[key].risky))
    kept = {key: now[key] for key in needed}

    def start(settings: Mapping[str, object], arrival: Arrival, context: Context) -> None:
        effect = OpenProfile(name, MappingProxyType(dict(settings)), arrival, afresh)
        if afresh:
            send_after_check(context, _RESET(name=name), effect, _RESET_TEXT())
        else:
            send_after_check(context, PLAY_AS(name=name), effect)

    set_up = partial(start, kept, Arrival.TO_SET_UP)
    as_usual = partial(start, kept, Arrival.NEW)
    entries = [
        Entry(SET_UP.title, set_up, Icon.SET_UP, _SET_UP_NOTE(), "start-set-up"),
        Entry(_USUAL_SETTINGS(), as_usual, Icon.PLAY, word="start-usual"),
    ]
    if copy_of:
        copy = partial(start, now, Arrival.NEW)
        entries.append(Entry(_COPY_SETTINGS(name=copy_of), copy, Icon.PEOPLE, word="start-copy"))
    text = (_KEEPS_SWITCHES(),) if alone else ()
    return ListScreen(_HOW_TO_START(name=name), entries, *text)


def arrive(context: Context, arrival: Arrival) -> None:
    """Greet a player whose profile has just been opened.

    A helper's choice of player is believed. One made by switch must prove itself in play.
    """
    if context.means is not Means.SWITCH:
        context.players.settle()
    context.say(PLAYING_AS(name=context.profile.name))
    if arrival is Arrival.AT_LAUNCH:
        context.resume()
    elif arrival is Arrival.TO_SET_UP:
        SET_UP.run(context)


class WhoIsPlaying(Screen):
    """It is scanned in a way that all the players can work, and goes on by itself if none does."""

    names_stops = True
    allows_notices = False
    knows_the_player = False

    def __init__(self, players: Players) -> None:
        clients = list(players.clients.values())
        self._last = players.current.name
        self._names = sorted(players.clients, key=lambda name: name != self._last)
        self._for_everyone = _for_everyone(clients)
        self._patience = _SECONDS_TO_ANSWER + len(clients) * _shared_step(clients)
        self._extensions = 0
        self.wait = self._patience

    def panel(self, settings: Settings) -> Panel:
        names = tuple(player_button(name, self._choose) for name in self._names)
        text = [_WHO_TEXT(seconds=math.ceil((self.wait or 0) - INSTANT), name=self._last)]
        if CLICK in settings.switches():
            text.insert(0, CLICK_IS_A_SWITCH())
        return Panel(_WHO(), names, tuple(text), festive=True)

    def opened(self, context: Context) -> None:
        context.lend_settings(self._for_everyone)
        super().opened(context)

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        if self._extensions < _MOST_EXTENSIONS:
            self._extensions += 1
            self.wait = self._patience

    def time_up(self, context: Context) -> None:
        self.back(context)
        context.lock_out()

    def back(self, context: Context) -> None:
        context.close()
        context.say(PLAYING_AS(name=self._last))
        context.resume()

    def closed(self, context: Context) -> None:
        context.lend_settings({})

    def _choose(self, name: str, context: Context) -> None:
        if name == self._last:
            context.players.settle()
            self.back(context)
        else:
            effect = OpenProfile(name, arrival=Arrival.AT_LAUNCH)
            send_after_check(context, PLAY_AS(name=name), effect)


def _shared_step(clients: list[Settings]) -> float:
    """The step of the slowest player."""
    steps = [each[keys.STEP] for each in clients]
    if any(each.mode not in (Mode.AUTO, Mode.OFF) for each in clients):
        steps.append(_STEP_WITHOUT_TIMING)
    return max(steps)


def _for_everyone(clients: list[Settings]) -> dict[str, object]:
    """Every player's switch chooses, at the slowest player's pace, in the largest print."""
    inputs = tuple(dict.fromkeys(name for each in clients for name in each.switches()))
    changes: dict[str, object] = {
        keys.TEXT_SIZE.key: max(each[keys.TEXT_SIZE] for each in clients),
        keys.DWELL_CLICK.key: any(each[keys.DWELL_CLICK] for each in clients),
        keys.LISTEN.key: any(each[keys.LISTEN] for each in clients),
    }
    if any(each.by_ear for each in clients):
        changes[keys.SPEECH_LEVEL.key] = "everything"
    if not inputs:
        return changes
    return changes | {
        keys.MODE.key: Mode.AUTO.value,
        keys.SWITCH_ONE.key: inputs,
        keys.STEP.key: _shared_step(clients),
        keys.LATE_PRESS.key: 0,
        keys.CONFIRM.key: "never",
        keys.LONG_PRESS.key: "off",
        keys.MIN_HOLD.key: min(each[keys.MIN_HOLD] for each in clients),
        keys.LOCKOUT.key: max(each[keys.LOCKOUT] for each in clients),
    }
