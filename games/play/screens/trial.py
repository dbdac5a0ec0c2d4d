"""Changing settings. A change that could lock the player out must be confirmed by using it."""

from collections.abc import Callable, Mapping

from games.messages.commands import Verdict
from games.messages.view import Panel
from games.play.requests import ChangeSettings, EndSettingsTrial, LockOut, Request, Say, refuse
from games.play.screens.screen import Close, Means, Moment, Open, Requests, Screen
from games.play.stops import buttons
from games.settings.definitions import FIRST_STOP_EXTRA, LOCKOUT, SETTINGS, STEP
from games.settings.kinds import SettingError
from games.settings.values import Settings
from games.text import settings as words
from games.text.grammar import full_stop, sentences
from scanner.options import Mode

_TIME_TO_READ = 15
_STEPS_TO_TRY = 6


def describe(changes: Mapping[str, object]) -> str:
    settings = {SETTINGS[key]: value for key, value in changes.items()}
    return sentences(
        *(
            words.CHANGED(label=setting.label(), value=words.value_label(setting, value))
            for setting, value in settings.items()
        )
    )


def change(
    settings: Settings, changes: Mapping[str, object], then: Requests = (), reason: str = ""
) -> Requests:
    """`then` follows once the change has been kept or put back, but not if it is refused."""
    changes = {key: new for key, new in changes.items() if new != settings.values[key]}
    try:
        settings.changed(changes).check_usable()
    except SettingError as error:
        return refuse(error.plain or str(error))
    if any(SETTINGS[key].risky for key in changes):
        text = (*filter(None, [reason]), full_stop(describe(changes)))
        return [ChangeSettings(changes, on_trial=True), Open(Trial(text, EndSettingsTrial, then))]
    return [ChangeSettings(changes), Say(describe(changes)), *then] if changes else then


class Trial(Screen[Verdict]):
    """Keep is not the first stop, so reaching it shows that the player can both move and choose."""

    commands = Verdict
    allows_notices = False

    def __init__(
        self, text: tuple[str, ...], end: Callable[[bool], Request], then: Requests = ()
    ) -> None:
        """`end` makes the request that keeps the change or puts it back."""
        self._text, self._end, self._then = text, end, then
        self._kept = False

    def panel(self, settings: Settings) -> Panel:
        text = (*self._text, words.TRIAL_TEXT(seconds=round(_seconds_allowed(settings))))
        return Panel(words.TRIAL(), buttons(*Verdict), text)

    def opened(self, moment: Moment) -> Requests:
        self.wait = _seconds_allowed(moment.settings)
        return super().opened(moment)

    def handle(self, command: Verdict, moment: Moment) -> Requests:
        scanning = moment.settings.mode is not Mode.OFF
        if command is Verdict.KEEP and scanning and moment.means is not Means.SWITCH:
            return refuse(words.CONFIRM_BY_SWITCH())
        self._kept = command is Verdict.KEEP
        return self.back()

    def back(self) -> Requests:
        return [Close(), *self._then]

    def time_up(self, moment: Moment) -> Requests:
        return [*self.back(), LockOut()]

    def closed(self) -> Requests:
        return [self._end(self._kept), Say(words.KEPT() if self._kept else words.PUT_BACK())]


def _seconds_allowed(settings: Settings) -> float:
    lap = settings[LOCKOUT] + settings[FIRST_STOP_EXTRA] + _STEPS_TO_TRY * settings[STEP]
    return _TIME_TO_READ + lap
