"""Quit and Step away, and the check that comes before them or before touching a profile.

A switch gets a countdown, which a spasm cancels and a player who means it sits through.
"""

import math
from dataclasses import replace

from games.catalogue import Plural, Template
from games.edge.commands import NO, YES, Command, Run
from games.edge.effects import Effect, Minimise, Quit
from games.edge.view import Button, Panel
from games.icons import Icon
from games.profiles.judge import Sign
from games.screens.context import Context, Means
from games.screens.pause import TO_THE_TABLE
from games.screens.screen import Screen, not_hidden
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button, buttons
from scanner.events import Accepted, Drop, Dropped
from scanner.presses import INSTANT

_STAY = Template("Stay")
_CLOSING = Plural("Closing in {count} second.", "Closing in {count} seconds.")
_STEPPING_AWAY = Plural("Stepping away in {count} second.", "Stepping away in {count} seconds.")
_GOING_AHEAD = Plural("Going ahead in {count} second.", "Going ahead in {count} seconds.")
_PRESS_TO_STAY = Template("Press to stay.")
_STAYED = Template("Staying here")
_NOT_SURE = Template(
    "The game has stayed as it was, to be safe. If you meant that, choose it again"
)
_QUIT_QUESTION = Template("Quit Switch Solitaire?")
_QUIT_UNSAVED = Template("Your latest moves or settings could not be saved, and will be lost.")
_STEP_AWAY_QUESTION = Template("Hand the switch to your other program?")
_AWAY = Template("Stepped away")
_AWAY_TEXT = Template("The switch is ignored until you start the game again or choose its window.")


COUNTDOWN_SECONDS = 10


def _quit(context: Context) -> None:
    warning = () if context.players.all_saved else (_QUIT_UNSAVED(),)
    countdown = Countdown(QUIT.title, _CLOSING, lambda after: after.send(Quit()), warning)
    _leave(context, _QUIT_QUESTION(), countdown)


def _step_away(context: Context) -> None:
    countdown = Countdown(STEP_AWAY.title, _STEPPING_AWAY, lambda after: after.open(Away()))
    _leave(context, _STEP_AWAY_QUESTION(), countdown)


def _leave(context: Context, question: str, countdown: "Countdown") -> None:
    """With no game there is no menu to go through, so a switch is asked first, as a click is."""
    if context.games.table and context.means is Means.SWITCH:
        countdown.start(context)
    else:
        context.open(YesOrNo(question, countdown.warning, countdown.start))


QUIT = Command("quit", Template("Quit"), Icon.QUIT, _quit, only_opens=True, shown_by=keys.SHOW_QUIT)
STEP_AWAY = Command(
    "step-away",
    Template("Step away"),
    Icon.SPEECH,
    _step_away,
    only_opens=True,
    shown_by=keys.SHARED,
)


def leave_buttons(settings: Settings) -> tuple[Button, ...]:
    return not_hidden(settings, *buttons(STEP_AWAY, QUIT))


def send_after_check(context: Context, question: str, effect: Effect, *warning: str) -> None:
    """Count down for a switch. Whatever needs a `warning` is asked about, whoever chooses it."""
    countdown = Countdown(question, _GOING_AHEAD, lambda after: after.send(effect))
    if warning:
        context.open(YesOrNo(question, warning, countdown.start))
    else:
        countdown.start(context)


class YesOrNo(Screen):
    """A question. No comes first, where Back would be."""

    times_out = True
    allows_shortcuts = True

    def __init__(self, title: str, text: tuple[str, ...], if_yes: Run) -> None:
        self._title = title
        self._text = text
        self._if_yes = if_yes

    def panel(self, settings: Settings) -> Panel:
        return Panel(self._title, buttons(NO, YES.doing(self._yes)), self._text)

    def _yes(self, context: Context) -> None:
        context.close()
        self._if_yes(context)


class Countdown(Screen):
    """It goes ahead unless a press stops it. Nothing on it is scanned, since any press will do."""

    allows_notices = False
    takes_any_press = True

    def __init__(
        self, title: str, count: Plural, go_ahead: Run, warning: tuple[str, ...] = ()
    ) -> None:
        self.warning = warning
        self.wait = COUNTDOWN_SECONDS
        self._title = title
        self._count = count
        self._go_ahead = go_ahead

    def start(self, context: Context) -> None:
        """Only a switch needs the countdown. Any other means goes ahead at once."""
        if context.means is Means.SWITCH:
            context.open(self)
        else:
            self._go_ahead(context)

    def panel(self, settings: Settings) -> Panel:
        count = self._count(math.ceil((self.wait or 0) - INSTANT))
        stay = replace(button(NO), label=_STAY(), scanned=False)
        return Panel(self._title, (stay,), (*self.warning, f"{count} {_PRESS_TO_STAY()}"))

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        """A bounce or a tremor is no press, but a switch that is leant on is."""
        if isinstance(press, Accepted) or press.reason is Drop.STUCK:
            context.players.weigh(Sign.STAYED, context.now)
            context.close()
            context.say(_STAYED())

    def time_up(self, context: Context) -> None:
        if context.players.judge.doubts_leaving:
            context.players.weigh(Sign.WAITED, context.now)
            context.close()
            context.rest()
            context.say(_NOT_SURE())
        else:
            context.close()
            self._go_ahead(context)


class Away(Screen):
    """The switch is working another program, until the window is summoned."""

    pauses = True
    ignores_switch = True
    allows_notices = False

    def panel(self, settings: Settings) -> Panel:
        carry_on = replace(button(TO_THE_TABLE), scanned=False)
        return Panel(_AWAY(), (carry_on,), (_AWAY_TEXT(),))

    def opened(self, context: Context) -> None:
        context.games.game_changed()
        context.send(Minimise())
        context.say(_AWAY(), on_screen=True)

    def closed(self, context: Context) -> None:
        context.games.game_changed()
