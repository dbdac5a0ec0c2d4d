"""How a player comes to the game: as a new profile, as a chosen one, or asked for at launch."""

import math
from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from games.edge.commands import ChooseProfile, Show
from games.edge.effects import OpenProfile
from games.edge.inputs import Arrival
from games.edge.keys import CLICK
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.leaving import checked
from games.screens.picker import Option, Picker
from games.screens.screen import Close, Means, Moment, Requests, Screen
from games.session.requests import (
    LendSettings,
    LockOut,
    Obey,
    Request,
    Resume,
    Say,
    SettleProfile,
)
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.settings.values import Settings
from games.text import profiles as words
from games.text.commands import label
from games.text.settings import CLICK_IS_A_SWITCH
from scanner.events import Accepted, Dropped
from scanner.options import Mode
from scanner.presses import INSTANT

_TIME_TO_ANSWER = 30
_MOST_EXTENSIONS = 3
_STEP_WITHOUT_TIMING = 3.0
"""A player who does not usually race the highlight is given this long."""


def how_to_start(name: str, copy_of: str | None, moment: Moment) -> Picker:
    """With no profile to be a `copy_of`, it is the one in use that starts afresh."""
    now = moment.settings.values
    afresh = copy_of is None
    alone = moment.means is not Means.HELPER
    needed = (key for key in now if key == keys.LANGUAGE.key or (alone and SETTINGS[key].risky))
    kept = {key: now[key] for key in needed}

    def start(settings: Mapping[str, object], arrival: Arrival, moment: Moment) -> Requests:
        request = OpenProfile(name, MappingProxyType(dict(settings)), arrival, afresh)
        if afresh:
            return checked(words.RESET(name=name), [request], moment, words.RESET_TEXT())
        return checked(words.PLAY_AS(name=name), [request], moment)

    options = [
        Option(
            label(Show.SET_UP),
            partial(start, kept, Arrival.TO_SET_UP),
            Icon.SET_UP,
            words.SET_UP_NOTE(),
            "start-set-up",
        ),
        Option(
            words.USUAL_SETTINGS(),
            partial(start, kept, Arrival.NEW),
            Icon.PLAY,
            word="start-usual",
        ),
    ]
    if copy_of:
        copy = partial(start, now, Arrival.NEW)
        options.append(
            Option(words.COPY_SETTINGS(name=copy_of), copy, Icon.PEOPLE, word="start-copy")
        )
    return Picker(words.HOW_TO_START(name=name), options, *[words.KEEPS_SWITCHES()] * alone)


def arrive(name: str, arrival: Arrival, moment: Moment) -> Requests:
    """A helper's choice of player is believed. One made by switch must prove itself in play."""
    requests: list[Request] = [] if moment.means is Means.SWITCH else [SettleProfile()]
    requests.append(Say(words.PLAYING_AS(name=name)))
    if arrival is Arrival.AT_LAUNCH:
        requests.append(Resume())
    elif arrival is Arrival.TO_SET_UP:
        requests.append(Obey(Show.SET_UP))
    return requests


class WhoIsPlaying(Screen[ChooseProfile]):
    """It is scanned in a way that all the players can work, and goes on by itself if none does."""

    commands = ChooseProfile
    names_stops = True
    allows_notices = False
    knows_the_player = False

    def __init__(self, last: str, clients: Mapping[str, Settings]) -> None:
        self._last = last
        self._for_everyone = _for_everyone(list(clients.values()))
        self._names = sorted(clients, key=lambda name: name != last)
        lap = len(clients) * _shared_step(list(clients.values()))
        self.wait = self._patience = _TIME_TO_ANSWER + lap
        self._extensions = 0

    def panel(self, settings: Settings) -> Panel:
        names = tuple(Button(name, ChooseProfile(name), icon=Icon.PERSON) for name in self._names)
        text = words.WHO_TEXT(seconds=math.ceil((self.wait or 0) - INSTANT), name=self._last)
        warning = [CLICK_IS_A_SWITCH()] * (CLICK in settings.switches())
        return Panel(words.WHO(), names, (*warning, text), festive=True)

    def opened(self, moment: Moment) -> Requests:
        return [LendSettings(self._for_everyone), *super().opened(moment)]

    def saw_press(self, press: Accepted | Dropped) -> Requests:
        if self._extensions < _MOST_EXTENSIONS:
            self._extensions, self.wait = self._extensions + 1, self._patience
        return ()

    def handle(self, command: ChooseProfile, moment: Moment) -> Requests:
        if command.profile == self._last:
            return [SettleProfile(), *self.back()]
        request = OpenProfile(command.profile, arrival=Arrival.AT_LAUNCH)
        return checked(words.PLAY_AS(name=command.profile), [request], moment)

    def time_up(self, moment: Moment) -> Requests:
        return [*self.back(), LockOut()]

    def back(self) -> Requests:
        return [Close(), Say(words.PLAYING_AS(name=self._last)), Resume()]

    def closed(self) -> Requests:
        return [LendSettings({})]


def _shared_step(clients: list[Settings]) -> float:
    timed = (Mode.AUTO, Mode.OFF)
    return max(
        max(each[keys.STEP], _STEP_WITHOUT_TIMING * (each.mode not in timed)) for each in clients
    )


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
