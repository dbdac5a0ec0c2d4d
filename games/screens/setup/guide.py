"""The guided set-up: switches, timing, level of help, speech, colours, print, and practice."""

from collections.abc import Callable, Mapping
from statistics import mean
from typing import Any

from games.edge.commands import Guide, Show
from games.edge.view import Panel
from games.screens.changes import change
from games.screens.screen import CloseOver, Moment, Open, Requests, Screen, Then
from games.screens.setup import choices
from games.screens.setup.choices import SKIP_OR_LEAVE, WAYS_ON
from games.screens.setup.learning import Learn, Learnt, binding
from games.screens.setup.measuring import Measure
from games.screens.setup.practice import Practice
from games.session.requests import BackToTable, LockOut, Say, Teach
from games.session.stops import buttons
from games.settings.definitions import (
    LATE_PRESS,
    LOCKOUT,
    LONG_PRESS,
    MIN_HOLD,
    MODE,
    PULSE_ONLY,
    STEP,
    SWITCH_TWO,
)
from games.settings.values import Settings
from games.text import setup as words
from games.text.commands import label
from games.text.settings import the_input
from scanner.calibration import Measurements, propose
from scanner.events import Experience
from scanner.options import Mode

_USUAL_LOCKOUT = 0.5
_STEPS = 9


class SetUp(Screen[Guide]):
    """This screen lies under each step in turn, and takes the commands that the steps share."""

    commands = Guide
    names_stops = True

    def __init__(self, descriptions: Mapping[str, str]) -> None:
        self._descriptions = descriptions
        self._learnt: dict[int, Learnt] = {}
        self._go_on = go_on = [Then(self._next_step)]
        self._steps: list[Callable[[Moment], Requests]] = [
            lambda _: self._learn(1),
            lambda _: self._learn(2) if self._learnt else go_on,
            self._bind,
            lambda moment: self._ask_mode(moment.settings, before_timing=True),
            self._measure,
            # With one switch, the question waits until the scan has a speed that suits.
            lambda moment: self._ask_mode(moment.settings, before_timing=False),
            lambda _: self._show(4, choices.level(go_on)),
            lambda _: self._show(5, choices.speech(go_on)),
            lambda _: self._show(6, choices.theme()),
            lambda _: self._show(7, choices.LargePrint()),
            self._ask_if_shared,
            lambda _: self._show(9, Practice()),
        ]
        self._at = -1
        self._shown: list[int] = []
        """The steps that Back goes through. Those with nothing to ask are not among them."""

    def panel(self, settings: Settings) -> Panel:
        """It is seen only if a step is closed in some other way, such as by Escape."""
        return Panel(label(Show.SET_UP), buttons(*WAYS_ON))

    def opened(self, moment: Moment) -> Requests:
        return self._go_on

    def handle(self, command: Guide, moment: Moment) -> Requests:
        if command is Guide.BACK:
            self._at, self._shown = self._shown[-2:][0] - 1, self._shown[:-2]
        return [BackToTable()] if command is Guide.LEAVE else self._go_on

    def _next_step(self, moment: Moment) -> Requests:
        self._at += 1
        if self._at == len(self._steps):
            return [BackToTable()]
        return [CloseOver(self), *self._steps[self._at](moment), LockOut()]

    def _show(self, number: int, screen: Screen[Any]) -> Requests:
        self.step = (number, _STEPS)
        self._shown.append(self._at)
        return [Say(words.STEP(number=number, count=_STEPS), on_screen=True), Open(screen)]

    def _measure(self, moment: Moment) -> Requests:
        if moment.settings.mode is Mode.OFF:
            return self._go_on
        return self._show(3 if len(self._learnt) == 2 else 2, Measure(WAYS_ON, self._propose))

    def _ask_if_shared(self, moment: Moment) -> Requests:
        if moment.settings.mode is Mode.OFF:
            return self._go_on
        return self._show(8, choices.shared_switch(self._go_on))

    def _ask_mode(self, settings: Settings, before_timing: bool) -> Requests:
        if before_timing != (len(self._learnt) == 2):
            return self._go_on
        # If no switch was pressed, a helper is setting up for someone who may have two.
        two = before_timing or (not self._learnt and bool(settings[SWITCH_TWO]))
        comment = self._descriptions[MODE.key]
        question = choices.ModeQuestion(self._go_on, two, not settings[PULSE_ONLY], comment)
        return self._show(2 if before_timing else 3, question)

    def _learn(self, switch: int) -> Requests:
        def then(learnt: Learnt | None, _: Moment) -> Requests:
            if learnt is None:
                return self._go_on
            self._learnt[switch] = learnt
            return [Say(words.LEARNT(switch=switch, input=the_input(learnt.name))), *self._go_on]

        self._learnt = {number: each for number, each in self._learnt.items() if number < switch}
        if switch == 2:
            return [Open(Learn(switch, SKIP_OR_LEAVE, then, self._learnt[1]))]
        return self._show(1, Learn(switch, SKIP_OR_LEAVE, then))

    def _bind(self, moment: Moment) -> Requests:
        settings = moment.settings
        if not self._learnt:
            return self._go_on
        changes = binding(settings, self._learnt)
        pulse = changes[PULSE_ONLY.key] = any(each.pulse_only for each in self._learnt.values())
        changes[MIN_HOLD.key] = 0  # The next step measures it afresh.
        if pulse:
            changes[LONG_PRESS.key] = "off"
        unusable = [Mode.OFF, *[Mode.HOLD] * pulse, *[Mode.STEP] * (len(self._learnt) < 2)]
        if settings.mode in unusable:
            changes[MODE.key] = Mode.AUTO.value
        return change(moment, changes, self._go_on)

    def _propose(self, seen: Measurements | None, settings: Settings) -> Requests:
        if seen is None:
            return [Say(words.NOT_MEASURED()), *self._go_on]
        proposal = propose(seen, _USUAL_LOCKOUT)
        changes = {
            STEP.key: proposal.step,
            LATE_PRESS.key: proposal.late_press,
            LOCKOUT.key: proposal.lockout,
            MIN_HOLD.key: 0 if settings[PULSE_ONLY] else proposal.min_hold,
        }
        found = words.measured(mean(seen.press_times), mean(seen.holds), len(seen.double_hits))
        lesson = seen.lesson()
        return [
            Teach(Experience(None, lesson, lesson)),
            Then(lambda moment: change(moment, changes, reason=found)),
            *self._go_on,
        ]
