"""Changing settings.

A change is on trial if it could lock the player out, or was made by presses that may have been
accidents. It is in force at once, and is put back unless the player keeps it.
"""

from collections.abc import Callable, Mapping

from games.messages.commands import GoAhead, Verdict
from games.messages.keys import CLICK
from games.messages.view import Button, Panel
from games.play.requests import ChangeSettings, EndSettingsTrial, FirstUse, Request, Say, refuse
from games.play.screens.check import Check, CheckCommand, rounds_for
from games.play.screens.screen import Means, Moment, Open, Requests, Then
from games.play.stops import button
from games.settings.definitions import LANGUAGE, SETTINGS
from games.settings.kinds import SettingError
from games.settings.values import Settings
from games.text import settings as words
from games.text.checks import KEEP
from games.text.grammar import full_stop, sentences
from games.text.profiles import PREPARED, PREPARED_TEXT
from scanner.options import Mode


def describe(changes: Mapping[str, object]) -> str:
    settings = {SETTINGS[key]: value for key, value in changes.items()}
    return sentences(
        *(
            words.CHANGED(
                label=words.setting_label(setting), value=words.value_label(setting, value)
            )
            for setting, value in settings.items()
        )
    )


def change(
    moment: Moment,
    changes: Mapping[str, object],
    then: Requests = (),
    *,
    reason: str = "",
    harmless: bool = False,
    rounds: int | None = None,
) -> Requests:
    """`then` follows once the change has been kept or put back, but not if it is refused.

    A `harmless` change cannot lock anyone out, even though its setting is a risky one.
    """
    before = moment.settings
    changes = {key: new for key, new in changes.items() if new != before.values[key]}
    try:
        (after := before.changed(changes)).check_usable()
    except SettingError as error:
        return refuse(error.plain or str(error))
    if not changes:
        return then
    # One change may bring another, as when a gamepad's button is taken from a different job.
    touched = after.differences_from(before)
    if rounds is None:
        rounds = 0 if moment.belief.trusted or after.mode is Mode.OFF else rounds_for(moment)
    risky = not harmless and any(SETTINGS[key].risky for key in touched)
    # Someone who cannot read a new language gets the old one back by doing nothing.
    if not (risky or rounds or LANGUAGE.key in changes):
        return [ChangeSettings(changes), Say(reason or describe(changes)), *then]
    added = [name for name in after.switches() if name not in before.switches()]
    text = (*filter(None, [reason]), full_stop(describe(changes)), *words.key_warnings(added))
    text += (words.CLICK_IS_A_SWITCH(),) * (CLICK in added)
    trial = _SettingsTrial(text, EndSettingsTrial, then, rounds, risky)
    return [ChangeSettings(changes, on_trial=True), Open(trial)]


class Trial(Check):
    """Keep is not the first stop, so reaching it shows that the player can both move and choose."""

    allows_notices = False
    helper_may_keep = False

    def __init__(
        self,
        text: tuple[str, ...],
        end: Callable[[bool], Request],
        then: Requests = (),
        rounds: int = 0,
        risky: bool = True,
    ) -> None:
        """`end` makes the request that keeps the change or puts it back."""
        super().__init__(rounds)
        self._text, self._end, self._then, self._risky = text, end, then, risky
        self._kept_by_helper = False

    def question(self, seconds: int) -> Panel:
        answers = (button(Verdict.PUT_BACK), Button(KEEP(), GoAhead("keep")))
        return Panel(words.TRIAL(), answers, (*self._text, words.TRIAL_TEXT(seconds=seconds)))

    def handle(self, command: CheckCommand, moment: Moment) -> Requests:
        needs_switch = self._risky and moment.settings.mode is not Mode.OFF
        if isinstance(command, GoAhead) and needs_switch and moment.means is not Means.SWITCH:
            if not (self.helper_may_keep and moment.means is Means.HELPER):
                return refuse(words.CONFIRM_BY_SWITCH())
            self._kept_by_helper = True
        return super().handle(command, moment)

    def outcome(self) -> Requests:
        return self._then

    def closed(self) -> Requests:
        # The words are chosen afterwards, since what is put back may be the language.
        told = Then(lambda _: [Say(words.KEPT() if self.passed else words.PUT_BACK())])
        return [self._end(self.passed), told, *super().closed()]


class _SettingsTrial(Trial):
    helper_may_keep = True

    def closed(self) -> Requests:
        if not self._kept_by_helper:
            return super().closed()
        return [EndSettingsTrial(keep=True, untried=True), Say(PREPARED()), *Check.closed(self)]


class FirstUseTrial(Trial):
    """The player's own trial of what a helper has kept. A helper who is there can vouch for it."""

    helper_may_keep = True

    def __init__(self, settings: Settings, fallback: Settings) -> None:
        text = (PREPARED_TEXT(), full_stop(describe(settings.differences_from(fallback))))
        super().__init__(text, EndSettingsTrial)
        self._put_back_by: Means | None = None

    def closed(self) -> Requests:
        # Put it back is the first stop, so it is also where a press lands that cannot be aimed.
        by_helper = self._put_back_by is Means.HELPER
        return [
            FirstUse.KEPT if self.passed else FirstUse.PUT_BACK if by_helper else FirstUse.MISSED
        ]

    def handle(self, command: CheckCommand, moment: Moment) -> Requests:
        self._put_back_by = moment.means
        return super().handle(command, moment)
