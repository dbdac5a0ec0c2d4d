"""The set-up's two practices: with clocks, and with the finished settings."""

from collections.abc import Callable

from games.catalogue import Template
from games.edge.commands import YES
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context
from games.screens.screen import Screen
from games.screens.setup.ways_on import WaysOn
from games.screens.warm_up import practise
from games.settings import definitions as keys
from games.settings.values import Settings
from scanner.events import Accepted, Drop, Dropped
from scanner.options import Mode

_CLOCK_PRACTICE = Template("Practise with the clocks")
_CLOCK_PRACTICE_TEXT = Template(
    "Press as the hand beside Star reaches the top. If the clocks are set again, do the same again."
)
_CLOCK_PRACTICE_ROUND = Template("Star {number} of {count}.")
_STAR = Template("Star")
_NOT_THIS = Template("Not this")
_WRONG_CLOCK = Template("Not that one")
_PRACTICE = Template("Try it out")
_PRACTICE_TEXT = Template("Choose Left or Right as often as you like. Each press is listed here.")
_PRACTICE_BUTTONS = (Template("Left"), Template("Right"))
_NO_PRESSES = Template("No presses yet")
_COUNTED = Template("Switch {switch}: counted")
_CHOSE = Template("You chose {button}")
_DROPPED = {
    Drop.BOUNCE: Template("Switch {switch}: dropped, as a bounce of the last press"),
    Drop.TOO_SHORT: Template("Switch {switch}: dropped, as shorter than the shortest press"),
    Drop.LOCKED_OUT: Template("Switch {switch}: dropped, as too soon after a choice"),
    Drop.STUCK: Template("Switch {switch}: dropped, as it seems to be stuck"),
    Drop.LOST: Template("Switch {switch}: dropped, as it was disconnected"),
    Drop.TOO_LATE: Template("Switch {switch}: dropped, as the screen had changed"),
}


_STAR_AT = (1, 3, 0, 2, 3, 1)
_CLOCKS = 4
_MOST_MISSES = 4
_SLOW_TURN_SECONDS = 4.0
"""A newcomer gets a slow turn, until it is known what they can do."""
_PATIENCE_SECONDS = 45
_PRESSES_LISTED = 5


class ClockPractice(Screen):
    """Learns how exactly the player can press on a clock.

    Clocks are in force only while it is open, so a player who cannot use them gets back.
    """

    allows_notices = False

    def __init__(self, skip: Button, then: Callable[[bool, Context], None]) -> None:
        """`then` is told whether the player chose every star."""
        self._skip = skip
        self._then = then
        self._round = 0
        self._misses = 0
        self.wait = _PATIENCE_SECONDS

    def panel(self, settings: Settings) -> Panel:
        targets = []
        for number in range(_CLOCKS):
            command = practise(number, self._choose)
            if number == _STAR_AT[self._round]:
                leads = (command.word, YES.word)
                targets.append(Button(_STAR(), command, leads_to=leads, icon=Icon.STAR))
            else:
                targets.append(Button(_NOT_THIS(), command))
        count = _CLOCK_PRACTICE_ROUND(number=self._round + 1, count=len(_STAR_AT))
        text = (_CLOCK_PRACTICE_TEXT(), count)
        return Panel(_CLOCK_PRACTICE(), (*targets, self._skip), text)

    def opened(self, context: Context) -> None:
        turn = max(context.settings[keys.TURN], _SLOW_TURN_SECONDS)
        context.lend_settings({keys.MODE.key: Mode.CLOCKS.value, keys.TURN.key: turn})
        context.rescan()
        super().opened(context)

    def time_up(self, context: Context) -> None:
        self._end(context, passed=False)

    def closed(self, context: Context) -> None:
        context.lend_settings({})

    def _choose(self, number: int, context: Context) -> None:
        if number != _STAR_AT[self._round]:
            self._misses += 1
            if self._misses < _MOST_MISSES:
                context.say(_WRONG_CLOCK())
            else:
                self._end(context, passed=False)
            return
        context.play_sound("success")
        if self._round + 1 == len(_STAR_AT):
            self._end(context, passed=True)
        else:
            self._round += 1
            self.wait = _PATIENCE_SECONDS
            context.rescan()

    def _end(self, context: Context, passed: bool) -> None:
        context.close()
        self._then(passed, context)


class TryItOut(Screen):
    """The last step, which lists each press and why any was dropped."""

    def __init__(self, ways_on: WaysOn) -> None:
        self._ways_on = ways_on
        self._presses: list[str] = []

    def panel(self, settings: Settings) -> Panel:
        targets = (
            Button(name(), practise(number, self._choose))
            for number, name in enumerate(_PRACTICE_BUTTONS)
        )
        lines = self._presses or [_NO_PRESSES()]
        # The list always has as many lines, so that the buttons stay still.
        blanks = [" "] * (_PRESSES_LISTED - len(lines))
        return Panel(
            _PRACTICE(),
            (*targets, self._ways_on.done, self._ways_on.back),
            (_PRACTICE_TEXT(),),
            items=(*lines, *blanks),
        )

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        if isinstance(press, Dropped):
            line = _DROPPED[press.reason](switch=press.switch)
            context.say(line, on_screen=True)
        else:
            line = _COUNTED(switch=press.switch)
        self._presses = [line, *self._presses][:_PRESSES_LISTED]

    def _choose(self, number: int, context: Context) -> None:
        context.play_sound("success")
        context.say(_CHOSE(button=_PRACTICE_BUTTONS[number]()))
