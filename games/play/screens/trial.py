"""Changing settings. A change that could lock the player out must be confirmed by using it."""

from collections.abc import Callable, Mapping

from games.messages.view import Command, Panel
from games.play.screen import Means, Screen
from games.play.session import Session
from games.play.stops import button
from games.settings.definitions import (
    FIRST_STOP_EXTRA,
    LATE_PRESS,
    LOCKOUT,
    SETTINGS,
    STEP,
    Settings,
)
from games.settings.kinds import SettingError
from games.text import settings as words
from games.text.grammar import sentences
from scanner.options import Mode

_TIME_TO_READ = 15
_STEPS_TO_TRY = 6


def describe(changes: Mapping[str, object]) -> list[str]:
    return [
        words.CHANGED.format(label=SETTINGS[key].label, value=words.value_label(key, value))
        for key, value in changes.items()
    ]


def change(
    session: Session,
    changes: Mapping[str, object],
    then: Callable[[], None] = lambda: None,
    reason: str = "",
) -> None:
    """`then` is called once the change has been kept or put back, but not if it is refused."""
    changes = {key: new for key, new in changes.items() if new != session.settings.values[key]}
    try:
        session.settings.changed(changes).check_usable()
    except SettingError as error:
        session.outbox.refuse(error.plain or str(error))
        return
    if any(SETTINGS[key].risky for key in changes):
        before = session.settings
        session.use(before.changed(changes))
        text = (*filter(None, [reason]), sentences(*describe(changes)) + ".")
        session.show(
            Trial(
                session,
                text,
                lambda: session.save_settings(before),
                lambda: session.use(before),
                then,
            )
        )
        return
    if changes:
        session.keep_settings(changes)
        session.outbox.say(sentences(*describe(changes)))
    then()


class Trial(Screen):
    """Keep is not the first stop, so reaching it shows that the player can both move and choose."""

    def __init__(
        self,
        session: Session,
        text: tuple[str, ...],
        keep: Callable[[], None],
        put_back: Callable[[], None],
        then: Callable[[], None] = lambda: None,
    ) -> None:
        self._session, self._keep, self._put_back, self._then = session, keep, put_back, then
        self._kept = False
        settings = session.settings
        lap = settings[LOCKOUT] + settings[FIRST_STOP_EXTRA] + _STEPS_TO_TRY * settings[STEP]
        self.wait = _TIME_TO_READ + lap
        self._text = (*text, words.TRIAL_TEXT.format(seconds=round(self.wait)))

    def panel(self) -> Panel:
        return Panel(
            words.TRIAL, (button("put-back"), button("keep")), self._text, stops_clock=True
        )

    def run(self, command: Command) -> bool:
        session = self._session
        if command.name not in ("keep", "put-back", "back"):
            return False
        scanning = session.settings.mode is not Mode.OFF
        if command.name == "keep" and scanning and session.means is not Means.SWITCH:
            session.outbox.refuse(words.CONFIRM_BY_SWITCH)
            return True
        self._kept = command.name == "keep"
        self._finish()
        return True

    def time_up(self) -> None:
        self._finish()
        self._session.scanner.lock_out()

    def closed(self) -> None:
        (self._keep if self._kept else self._put_back)()
        self._session.outbox.say(words.KEPT if self._kept else words.PUT_BACK)

    def _finish(self) -> None:
        self._session.go_back()
        self._then()


def next_step(settings: Settings, slower: bool) -> dict[str, object]:
    """The changes that make the scan one notch slower or faster; none if it can go no further."""
    now = settings[STEP]
    steps = [step for step in STEP.steps if (step > now * 1.05 if slower else step < now / 1.05)]
    if not steps:
        return {}
    step = steps[0] if slower else steps[-1]
    if settings[LATE_PRESS] < step:
        return {STEP.key: step}
    return {STEP.key: step, LATE_PRESS.key: step / 2}


def change_speed(session: Session, slower: bool) -> None:
    if not (changes := next_step(session.settings, slower)):
        session.outbox.refuse(words.AT_THE_END)
    elif slower:  # Which can lock nobody out.
        session.keep_settings(changes)
        session.outbox.say(sentences(*describe(changes)))
        session.rescan(session.last_chosen)
    else:
        change(session, changes)
