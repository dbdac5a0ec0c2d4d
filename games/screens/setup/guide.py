"""The order of the set-up: switches, timing, level of help, speech, colours, print and practice."""

from functools import partial
from statistics import mean

from games.catalogue import Template
from games.edge.commands import Command, Run
from games.edge.view import Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.context import Context
from games.screens.screen import Screen
from games.screens.setup.learning import LearnSwitch, Learnt, binding
from games.screens.setup.measuring import CatchTheAce
from games.screens.setup.own_sound import USE_A_SOUND, SoundFitting
from games.screens.setup.practice import TryItOut
from games.screens.setup.questions import (
    LargePrintQuestion,
    LevelQuestion,
    ModeQuestion,
    SharedSwitchQuestion,
    SpeechQuestion,
    ThemeQuestion,
)
from games.screens.setup.ways_on import WaysOn
from games.settings import definitions as keys
from games.settings.input_names import SOUND
from games.settings.values import Settings
from games.table.stops import button
from games.text.grammar import sentences
from games.text.settings import seconds, the_input
from scanner.calibration import Measurements, propose
from scanner.events import Experience
from scanner.options import Mode

_LEARNT = Template("Switch {switch} is {input}")
_NOT_MEASURED = Template("Too few presses were caught to suggest any timing")
_STEP_OF = Template("Step {number} of {count}")
_MEASURED = Template("Presses came after {delay} and lasted {hold}. Double hits: {doubles}.")
_TREMOR_IGNORED = Template("Flicks shorter than {shortest} will be ignored.")


_USUAL_LOCKOUT = 0.5
_A_SOUND = Learnt(SOUND, frozenset({SOUND}), pulse_only=False)
_HOLDS_TO_A_LONG_PRESS = 1.5

SET_UP = Command(
    "set-up",
    Template("Set up"),
    Icon.SET_UP,
    lambda context: context.open(Guide()),
    only_opens=True,
)


class Guide(Screen):
    """Lies under each step of the set-up in turn, and decides which comes next."""

    names_stops = True

    def __init__(self) -> None:
        ways_on = WaysOn(self._go_on, self._go_back)
        self._ways_on = ways_on
        self._learnt: dict[int, Learnt] = {}
        self._steps: list[Run] = [
            partial(self._learn, 1),
            partial(self._learn, 2),
            self._bind,
            partial(self._ask_mode, before_timing=True),
            self._measure,
            # With one switch, the question waits until the scan has a speed that suits.
            partial(self._ask_mode, before_timing=False),
            lambda context: self._show(4, LevelQuestion(ways_on), context),
            lambda context: self._show(5, SpeechQuestion(ways_on), context),
            lambda context: self._show(6, ThemeQuestion(ways_on), context),
            lambda context: self._show(7, LargePrintQuestion(ways_on), context),
            self._ask_if_shared,
            lambda context: self._show(_step_count(context.settings), TryItOut(ways_on), context),
        ]
        """Each shows a screen, or goes straight on if it has nothing to ask."""
        self._at = -1
        self._shown: list[int] = []
        """The steps that Back goes through, which are those that showed a screen."""

    @property
    def _has_two_switches(self) -> bool:
        return len(self._learnt) == 2

    def panel(self, settings: Settings) -> Panel:
        """It is seen only if a step is closed in some other way, such as by Escape."""
        return Panel(SET_UP.title, self._ways_on.while_asking)

    def opened(self, context: Context) -> None:
        self._go_on(context)

    def _go_on(self, context: Context) -> None:
        self._at += 1
        if self._at == len(self._steps):
            context.back_to_table()
            return
        context.close_above(self)
        self._steps[self._at](context)
        context.lock_out()

    def _go_back(self, context: Context) -> None:
        previous = self._shown[-2] if len(self._shown) > 1 else self._shown[0]
        self._shown = self._shown[:-2]
        self._at = previous - 1
        self._go_on(context)

    def _show(self, number: int, screen: Screen, context: Context) -> None:
        count = _step_count(context.settings)
        self.step = (number, count)
        self._shown.append(self._at)
        context.say(_STEP_OF(number=number, count=count), on_screen=True)
        context.open(screen)

    def _learn(self, switch: int, context: Context) -> None:
        def then(learnt: Learnt | None, context: Context) -> None:
            if learnt:
                self._learnt[switch] = learnt
                context.say(_LEARNT(switch=switch, input=the_input(learnt.name)))
            self._go_on(context)

        def fit_sound(context: Context) -> None:
            context.open(SoundFitting(if_learnt=partial(then, _A_SOUND)))

        self._learnt = {number: each for number, each in self._learnt.items() if number < switch}
        ways_out = self._ways_on.at_the_start
        if switch == 1:
            use_a_sound = button(USE_A_SOUND.doing(fit_sound))
            self._show(1, LearnSwitch(switch, (use_a_sound, *ways_out), then), context)
        elif self._learnt:
            context.open(LearnSwitch(switch, ways_out, then, other=self._learnt[1]))
        else:
            self._go_on(context)

    def _bind(self, context: Context) -> None:
        if not self._learnt or change(context, self._bindings(context.settings)):
            self._go_on(context)

    def _bindings(self, settings: Settings) -> dict[str, object]:
        """The switches that have been learnt, and a way of scanning that they can work."""
        pulse_only = any(each.pulse_only for each in self._learnt.values())
        changes = binding(settings, self._learnt)
        changes[keys.PULSE_ONLY.key] = pulse_only
        changes[keys.MIN_HOLD.key] = 0  # The next step measures it afresh.
        if pulse_only:
            changes[keys.LONG_PRESS.key] = "off"
        if (
            settings.mode is Mode.OFF
            or (pulse_only and (settings.mode is Mode.HOLD or settings.hold_chooses))
            or (settings.needs_two_switches and not self._has_two_switches)
        ):
            changes[keys.MODE.key] = Mode.AUTO.value
        return changes

    def _ask_mode(self, context: Context, before_timing: bool) -> None:
        if before_timing != self._has_two_switches:
            self._go_on(context)
            return
        settings = context.settings
        # If no switch was pressed, a helper is setting up for someone who may have two.
        may_have_two = before_timing or (not self._learnt and bool(settings[keys.SWITCH_TWO]))
        question = ModeQuestion(self._ways_on, may_have_two, can_hold=not settings[keys.PULSE_ONLY])
        self._show(2 if before_timing else 3, question, context)

    def _measure(self, context: Context) -> None:
        if context.settings.mode is Mode.OFF:
            self._go_on(context)
            return
        game = CatchTheAce(self._ways_on.while_asking, self._fit_timing)
        self._show(3 if self._has_two_switches else 2, game, context)

    def _fit_timing(self, seen: Measurements | None, context: Context) -> None:
        if seen is None:
            context.say(_NOT_MEASURED())
            self._go_on(context)
            return
        proposal = propose(seen, _USUAL_LOCKOUT)
        changes = {
            keys.STEP.key: proposal.step,
            keys.LATE_PRESS.key: proposal.late_press,
            keys.LOCKOUT.key: proposal.lockout,
            keys.MIN_HOLD.key: 0 if context.settings[keys.PULSE_ONLY] else proposal.min_hold,
        }
        # A hold that chooses must be well beyond the player's ordinary press.
        long_enough = round(_HOLDS_TO_A_LONG_PRESS * max(seen.holds), 1)
        if long_enough > context.settings[keys.LONG_PRESS_SECONDS]:
            changes[keys.LONG_PRESS_SECONDS.key] = min(long_enough, keys.LONG_PRESS_SECONDS.high)
        found = _MEASURED(
            delay=seconds(round(mean(seen.press_times), 1)),
            hold=seconds(round(mean(seen.holds), 1)),
            doubles=len(seen.double_hits),
        )
        if shortest := changes[keys.MIN_HOLD.key]:
            found = sentences(found, _TREMOR_IGNORED(shortest=seconds(shortest)))
        update = seen.as_update()
        context.learn_timing(Experience(None, update, update))
        change(context, changes, reason=found)
        self._go_on(context)

    def _ask_if_shared(self, context: Context) -> None:
        if context.settings.mode is Mode.OFF or not context.settings.offers(keys.SHARED):
            self._go_on(context)
        else:
            self._show(8, SharedSwitchQuestion(self._ways_on), context)


def _step_count(settings: Settings) -> int:
    return 9 if settings.offers(keys.SHARED) else 8
