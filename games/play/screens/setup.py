"""The guided set-up: switches, timing, level of help, speech, colours, and practice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import mean

from games.messages.view import Button, Command, Panel
from games.play import panels
from games.play.screen import Screen
from games.play.screens.learning import Learn, Learnt, binding
from games.play.screens.measuring import Measure
from games.play.screens.trial import change
from games.play.session import Session
from games.play.stops import button
from games.settings.definitions import (
    LATE_PRESS,
    LOCKOUT,
    MIN_HOLD,
    MODE,
    PULSE_ONLY,
    SPEECH_LEVEL,
    STEP,
    STOPS,
    THEME,
)
from games.settings.kinds import Setting
from games.text import setup as words
from games.text.settings import input_label, level_explained, value_label
from scanner.calibration import Measurements, propose
from scanner.options import Mode

_LEAVE = button("leave-set-up")
_SKIP_OR_LEAVE = (button("skip"), _LEAVE)
_USUAL_LOCKOUT = 0.5
_PRESSES_LISTED = 5


class SetUp(Screen):
    """Lies under each of its steps in turn, and takes the commands that they share."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._learnt: dict[int, Learnt] = {}
        self._steps: list[Callable[[], Screen | None]] = [
            lambda: self._learn(1),
            lambda: self._learn(2) if self._learnt else None,
            self._bind,
            self._choose_mode,
            lambda: Measure(session, _SKIP_OR_LEAVE, self._propose),
            self._choose_level,
            lambda: self._choice(words.SPEECH, (words.SPEECH_TEXT,), SPEECH_LEVEL),
            lambda: self._choice(words.THEME, (words.THEME_TEXT,), THEME, stays=True),
            lambda: _Practice(session),
        ]

    def panel(self) -> Panel:
        """Seen only if a step is closed by some other way, such as Escape."""
        return Panel(button("set-up").label, _SKIP_OR_LEAVE, stops_clock=True)

    def run(self, command: Command) -> bool:
        if command.name == "leave-set-up":
            self._steps.clear()
        elif command.name not in ("skip", "done"):
            return False
        self.next()
        return True

    def next(self) -> None:
        session = self._session
        session.close_over(self)
        while self._steps:
            if screen := self._steps.pop(0)():
                session.show(screen)
                session.scanner.lock_out()
                return
        session.go_back()
        if session.table:
            session.back_to_table()
        else:
            session.start_over(panels.picker(session.settings, can_go_back=False))

    def _learn(self, switch: int) -> Screen:
        def then(learnt: Learnt | None) -> None:
            if learnt:
                self._learnt[switch] = learnt
                name = input_label(learnt.name)
                self._session.outbox.say(words.LEARNT.format(switch=switch, input=name))
            self.next()

        return Learn(self._session, switch, _SKIP_OR_LEAVE, then, self._learnt.get(1))

    def _bind(self) -> None:
        """No trial is needed: these switches have just been pressed, and `auto` takes any."""
        settings = self._session.settings
        if not self._learnt:
            return
        changes = binding(settings, self._learnt)
        pulse = changes[PULSE_ONLY.key] = any(each.pulse_only for each in self._learnt.values())
        changes[MIN_HOLD.key] = 0  # The next step measures it afresh.
        unusable = [Mode.OFF, *[Mode.HOLD] * pulse, *[Mode.STEP] * (len(self._learnt) < 2)]
        if settings.mode in unusable:
            changes[MODE.key] = Mode.AUTO.value
        self._session.keep_settings(changes)

    def _choose_mode(self) -> Screen | None:
        if len(self._learnt) < 2:
            return None
        return self._choice(words.HOW_MANY, (words.HOW_MANY_TEXT,), MODE, ("auto", "step"))

    def _propose(self, seen: Measurements | None) -> None:
        session = self._session
        if seen is None:
            session.outbox.say(words.NOT_MEASURED)
            self.next()
            return
        proposal = propose(seen, _USUAL_LOCKOUT)
        changes = {
            STEP.key: proposal.step,
            LATE_PRESS.key: proposal.late_press,
            LOCKOUT.key: proposal.lockout,
            MIN_HOLD.key: 0 if session.settings[PULSE_ONLY] else proposal.min_hold,
        }
        found = words.measured(mean(seen.press_times), mean(seen.holds), len(seen.double_hits))

        def put_on_trial() -> None:
            session.close_over(self)
            change(session, changes, after_trial, found)

        def after_trial() -> None:
            # One slip must not throw away the whole card game.
            if any(session.settings.values[key] != value for key, value in changes.items()):
                self._steps.insert(0, lambda: _SecondChance(put_on_trial))
            self.next()

        put_on_trial()

    def _choose_level(self) -> Screen:
        screen = self._choice(words.LEVEL, tuple(map(level_explained, STOPS.choices)), STOPS)
        screen.buttons = [panels.with_level_picture(each) for each in screen.buttons]
        return screen

    def _choice(
        self,
        title: str,
        text: tuple[str, ...],
        setting: Setting[object],
        values: Sequence[object] = (),
        stays: bool = False,
    ) -> "_Choice":
        buttons = [
            Button(value_label(setting.key, value), Command("set", str(value)))
            for value in values or setting.steps
        ]
        last = (button("done"), _LEAVE) if stays else _SKIP_OR_LEAVE
        panel = Panel(title, last, text, festive=stays, stops_clock=True)
        then = self._session.refresh if stays else self.next
        return _Choice(self._session, panel, buttons, setting, then)


class _Choice(Screen):
    def __init__(
        self,
        session: Session,
        panel: Panel,
        buttons: list[Button],
        setting: Setting[object],
        then: Callable[[], None],
    ) -> None:
        self.buttons = buttons
        self._session, self._panel, self._setting, self._then = session, panel, setting, then

    def panel(self) -> Panel:
        return replace(self._panel, buttons=(*self.buttons, *self._panel.buttons))

    def run(self, command: Command) -> bool:
        if command.name == "set":
            value = self._setting.read(command.argument)
            change(self._session, {self._setting.key: value}, self._then)
        return command.name == "set"


class _SecondChance(Screen):
    def __init__(self, try_again: Callable[[], None]) -> None:
        self._try_again = try_again

    def panel(self) -> Panel:
        buttons = (button("try-again"), *_SKIP_OR_LEAVE)
        return Panel(words.NOT_KEPT, buttons, (words.NOT_KEPT_TEXT,), stops_clock=True)

    def run(self, command: Command) -> bool:
        if command.name == "try-again":
            self._try_again()
        return command.name == "try-again"


class _Practice(Screen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._presses = [words.NO_PRESSES]

    def panel(self) -> Panel:
        targets = (Button(label, Command("practise", label)) for label in words.PRACTICE_BUTTONS)
        # Always as many lines, so that the buttons stay still.
        lines = [*self._presses, *[" "] * _PRESSES_LISTED][:_PRESSES_LISTED]
        return Panel(
            words.PRACTICE,
            (*targets, button("done")),
            (words.PRACTICE_TEXT,),
            items=tuple(lines),
            stops_clock=True,
        )

    def run(self, command: Command) -> bool:
        if command.name == "practise":
            self._session.outbox.sound("success")
            self._session.outbox.say(words.CHOSE.format(button=command.argument))
        return command.name == "practise"

    def pressed(self, switch: int, dropped: str) -> None:
        line = words.DROPPED.get(dropped, words.COUNTED).format(switch=switch)
        earlier = (other for other in self._presses if other != words.NO_PRESSES)
        self._presses = [line, *earlier][:_PRESSES_LISTED]
        if dropped:
            self._session.outbox.say_what_is_shown(line)
        self._session.redraw()
