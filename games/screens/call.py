"""Call: a loud chime and a spoken phrase, again and again until the next press."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.effects import Sound
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context
from games.screens.screen import Entry, ListScreen, Screen, not_hidden
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button
from games.text.settings import value_label
from scanner.events import Accepted, Dropped

_PRESS_TO_STOP = Template("Calling. Press to stop.")
_STOP = Template("Stop", "calling")
_STOPPED = Template("The call has stopped")

_CHIME_SECONDS = 1.4
_QUIET_SECONDS = 4
_OTHER_PHRASES = (keys.SECOND_PHRASE, keys.THIRD_PHRASE, keys.FOURTH_PHRASE)


def _call(context: Context) -> None:
    _call_with(value_label(keys.CALL_PHRASE, context.settings[keys.CALL_PHRASE]), context)


def _call_with(phrase: str, context: Context) -> None:
    context.open(Calling(phrase))


def _list_other_calls(context: Context) -> None:
    phrases = _other_phrases(context.settings)
    entries = [
        Entry(each, partial(_call_with, each), Icon.BELL, word=CALL.word) for each in phrases
    ]
    context.open(ListScreen(_OTHER_CALLS.title, entries))


CALL = Command("call", Template("Call"), Icon.BELL, _call, shown_by=keys.SHOW_CALL)
_OTHER_CALLS = Command(
    "other-calls",
    Template("Other calls"),
    Icon.SPEECH,
    _list_other_calls,
    only_opens=True,
    shown_by=keys.SHOW_CALL,
)


def call_buttons(settings: Settings) -> tuple[Button, ...]:
    listed = [button(CALL)]
    if _other_phrases(settings):
        listed.append(button(_OTHER_CALLS))
    return not_hidden(settings, *listed)


def _other_phrases(settings: Settings) -> list[str]:
    return [settings[each] for each in _OTHER_PHRASES if settings[each]]


class Calling(Screen):
    """The phrase is its title, for whoever comes. Its `wait` runs between chime and phrase."""

    allows_notices = False
    takes_any_press = True

    def __init__(self, phrase: str) -> None:
        self._phrase = phrase
        self._has_chimed = False

    def panel(self, settings: Settings) -> Panel:
        stop = replace(button(BACK), label=_STOP(), icon=Icon.NO, scanned=False)
        return Panel(self._phrase, (stop,), (_PRESS_TO_STOP(),))

    def opened(self, context: Context) -> None:
        context.hush()
        self.time_up(context)

    def time_up(self, context: Context) -> None:
        if self._has_chimed:
            context.call_out(self._phrase)
        else:
            context.send(Sound("call", loud=True))
        self.wait = _QUIET_SECONDS if self._has_chimed else _CHIME_SECONDS
        self._has_chimed = not self._has_chimed

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        if isinstance(press, Accepted):
            self.back(context)

    def back(self, context: Context) -> None:
        """A call that was made from the menu ends at the table, and one from a pause there."""
        context.hush()
        context.close()
        while context.screen and context.screen.times_out:
            context.close()
        context.say(_STOPPED())
