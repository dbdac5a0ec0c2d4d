"""A short practice with clocks, from which the game learns how exactly the player can press."""

from collections.abc import Callable

from games.edge.commands import Guide, Practise
from games.edge.effects import Sound
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.screen import Moment, Requests, Screen, Then
from games.session.requests import LendSettings, Rescan, Say
from games.session.stops import button
from games.settings.definitions import MODE, TURN
from games.settings.values import Settings
from games.text import setup as words
from scanner.options import Mode

_STAR_AT = (1, 3, 0, 2, 3, 1)
_TARGETS = 4
_MOST_MISSES = 4
_TURN = 4.0
"""A newcomer gets a slow turn, until it is known what they can do."""
_PATIENCE = 45


class ClockPractice(Screen[Practise]):
    """Clocks are in force only while it is open, so a player who cannot use them gets back."""

    commands = Practise
    allows_notices = False

    def __init__(self, then: Callable[[bool, Moment], Requests]) -> None:
        """`then` is told whether the player chose every star."""
        self._then = then
        self._round = self._misses = 0
        self.wait = _PATIENCE

    def panel(self, settings: Settings) -> Panel:
        star = _STAR_AT[self._round]
        targets = (
            Button(words.STAR(), Practise(n), leads_to=(Practise.word, "yes"), icon=Icon.STAR)
            if n == star
            else Button(words.NOT_THIS(), Practise(n))
            for n in range(_TARGETS)
        )
        count = words.CLOCK_PRACTICE_ROUND(number=self._round + 1, count=len(_STAR_AT))
        text = (words.CLOCK_PRACTICE_TEXT(), count)
        return Panel(words.CLOCK_PRACTICE(), (*targets, button(Guide.SKIP)), text)

    def opened(self, moment: Moment) -> Requests:
        clocks = {MODE.key: Mode.CLOCKS.value, TURN.key: max(moment.settings[TURN], _TURN)}
        return [LendSettings(clocks), Rescan(), *super().opened(moment)]

    def handle(self, command: Practise, moment: Moment) -> Requests:
        if command.target != _STAR_AT[self._round]:
            self._misses += 1
            return (
                [Say(words.WRONG_CLOCK())]
                if self._misses < _MOST_MISSES
                else self._end(passed=False)
            )
        if self._round + 1 == len(_STAR_AT):
            return [Sound("success"), *self._end(passed=True)]
        self._round = self._round + 1
        self.wait = _PATIENCE
        return [Sound("success"), Rescan()]

    def time_up(self, moment: Moment) -> Requests:
        return self._end(passed=False)

    def closed(self) -> Requests:
        return [LendSettings({})]

    def _end(self, passed: bool) -> Requests:
        return [*self.back(), Then(lambda moment: self._then(passed, moment))]
