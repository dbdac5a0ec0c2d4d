"""Changing settings. A change is in force at once, and has to prove itself in play."""

from collections.abc import Mapping
from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import NO, YES
from games.edge.devices import CLICK
from games.edge.view import Button, Panel
from games.screens.context import Context, Means
from games.screens.screen import Screen
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.settings.kinds import Setting, SettingError
from games.settings.values import Settings
from games.table.stops import button
from games.text.grammar import sentences
from games.text.settings import CHANGED, CLICK_IS_A_SWITCH, key_warnings, setting_label, value_label
from scanner.options import Mode

_NEEDED_TO_PLAY = Template("That would turn off the way that you are playing")


_SECONDS_TO_ANSWER = 60


def describe(changes: Mapping[str, object]) -> str:
    """Each setting with its new value."""
    changed = ((SETTINGS[key], value) for key, value in changes.items())
    return sentences(
        *(
            CHANGED(label=setting_label(setting), value=value_label(setting, value))
            for setting, value in changed
        )
    )


def change(context: Context, changes: Mapping[str, object], *, reason: str = "") -> bool:
    """Make the changes and say so, or refuse them and return False.

    A `reason` is said in place of the new values.
    """
    before = context.settings
    try:
        after = before.changed(changes)
        after.check_usable()
    except SettingError as error:
        context.refuse(error.plain or str(error))
        return False
    if _strands(context.means, before, after):
        context.refuse(_NEEDED_TO_PLAY())
        return False
    differing = {key: new for key, new in changes.items() if new != before.values[key]}
    if not differing:
        return True
    context.set_settings(differing)
    # The words are chosen afterwards, since what has changed may be the language.
    added = [name for name in after.switches() if name not in before.switches()]
    warnings = key_warnings(added)
    if CLICK in added:
        warnings.append(CLICK_IS_A_SWITCH())
    context.say(sentences(reason or describe(differing), *warnings))
    context.rescan()
    return True


def answer_with(context: Context, setting: Setting[object], value: object) -> bool:
    """Like `change`, but even the value in force is saved, so that it counts as chosen."""
    if context.settings[setting] != value:
        return change(context, {setting.key: value})
    context.set_settings({setting.key: value})
    return True


def _strands(means: Means, before: Settings, after: Settings) -> bool:
    """Nobody may turn off the very means by which they are choosing."""
    if after.mode is not Mode.OFF:
        return False
    if means is Means.GAZE:
        return not after[keys.DWELL_CLICK]
    if means is Means.VOICE:
        return not after[keys.LISTEN]
    return means is Means.SWITCH and before.mode is not Mode.OFF


class Offer(Screen):
    """The game proposes a change. It is in force here, for those who need it to answer."""

    times_out = True
    allows_notices = False

    def __init__(
        self, title: str, text: str, changes: Mapping[str, object], accept: Button | None = None
    ) -> None:
        """`accept` is shown in place of Yes."""
        self._title = title
        self._text = text
        self._changes = changes
        accept = accept or button(YES)
        self._accept = replace(accept, command=accept.command.doing(self._accepted))
        self.wait = _SECONDS_TO_ANSWER

    def panel(self, settings: Settings) -> Panel:
        return Panel(self._title, (button(NO), self._accept), (self._text,))

    def opened(self, context: Context) -> None:
        context.lend_settings(self._changes)
        context.rescan()
        super().opened(context)

    def time_up(self, context: Context) -> None:
        context.close()
        context.lock_out()

    def closed(self, context: Context) -> None:
        context.lend_settings({})

    def _accepted(self, context: Context) -> None:
        context.close()
        change(context, self._changes)
