"""What comes before quitting, stepping away or touching a profile.

A switch gets a countdown, which a spasm cancels and a player who means it sits through.
"""

import math
from dataclasses import replace
from typing import Never

from games.catalogue import Plural
from games.edge.commands import Dismiss, GoAhead, Leave, Show
from games.edge.effects import Minimise, Quit
from games.edge.view import Button, Panel
from games.icons import Icon
from games.profiles.judge import Sign
from games.screens.screen import Close, Means, Moment, Open, Requests, Screen, Then
from games.session.requests import GameChanged, Rescan, Say
from games.session.stops import button
from games.settings.values import Settings
from games.text import safety as words
from games.text.commands import label
from scanner.events import Accepted, Drop, Dropped
from scanner.presses import INSTANT

COUNTDOWN_SECONDS = 10


def leave(way: Leave, moment: Moment, all_saved: bool, from_menu: bool) -> Requests:
    """Where there is no menu to go through, one press could have got here, so it asks first."""
    warning: tuple[str, ...] = ()
    if way is Leave.STEP_AWAY:
        title = words.STEP_AWAY()
        count = words.STEPPING_AWAY
        then: Requests = [Open(Away())]
    else:
        title = words.QUIT()
        count = words.CLOSING
        then = [Quit()]
        warning = () if all_saved else (words.QUIT_UNSAVED(),)

    def go_ahead(moment: Moment) -> Requests:
        if moment.means is Means.SWITCH:
            return [Open(Countdown(label(way), count, warning, then))]
        return then

    if from_menu and moment.means is Means.SWITCH:
        return go_ahead(moment)
    return [Open(Question(title, warning, [Then(go_ahead)]))]


def checked(title: str, then: Requests, moment: Moment, *warning: str) -> Requests:
    """Whatever needs a `warning` is also asked about, whoever chooses it."""

    def go_ahead(moment: Moment) -> Requests:
        if moment.means is Means.SWITCH:
            return [Open(Countdown(title, words.GOING_AHEAD, (), then))]
        return then

    return [Open(Question(title, warning, [Then(go_ahead)]))] if warning else go_ahead(moment)


class Question(Screen[GoAhead]):
    """No comes first, where Back would be."""

    commands = GoAhead
    times_out = True
    allows_shortcuts = True

    def __init__(self, title: str, text: tuple[str, ...], then: Requests) -> None:
        self._title = title
        self._text = text
        self._then = then

    def panel(self, settings: Settings) -> Panel:
        answers = (button(Dismiss.NO), Button(words.YES(), GoAhead(), icon=Icon.YES))
        return Panel(self._title, answers, self._text)

    def handle(self, command: GoAhead, moment: Moment) -> Requests:
        return [Close(), *self._then]


class Countdown(Screen[Never]):
    """Nothing on it is scanned, since any press means the same."""

    allows_notices = False

    def __init__(self, title: str, count: Plural, text: tuple[str, ...], then: Requests) -> None:
        self._title = title
        self._count = count
        self._text = text
        self._then = then
        self.wait = COUNTDOWN_SECONDS

    def panel(self, settings: Settings) -> Panel:
        count = self._count(math.ceil((self.wait or 0) - INSTANT))
        stay = replace(button(Dismiss.NO), label=words.STAY(), scanned=False)
        return Panel(self._title, (stay,), (*self._text, f"{count} {words.PRESS_TO_STAY()}"))

    def saw_press(self, press: Accepted | Dropped) -> Requests:
        """A bounce or a tremor is no press, but a switch that is leant on is."""
        if isinstance(press, Dropped) and press.reason is not Drop.STUCK:
            return ()
        return [Sign.STAYED, Close(), Say(words.STAYED())]

    def time_up(self, moment: Moment) -> Requests:
        if moment.doubted:
            return [Sign.WAITED, Close(), Rescan(resting=True), Say(words.NOT_SURE())]
        return [Close(), *self._then]


class Away(Screen[Never]):
    """The switch is working another program, until the window is summoned."""

    pauses = ignores_switch = True
    allows_notices = False

    def panel(self, settings: Settings) -> Panel:
        carry_on = replace(button(Show.TABLE), scanned=False)
        return Panel(words.AWAY(), (carry_on,), (words.AWAY_TEXT(),))

    def opened(self, moment: Moment) -> Requests:
        return [GameChanged(), Minimise(), Say(words.AWAY(), on_screen=True)]

    def closed(self) -> Requests:
        return [GameChanged()]
