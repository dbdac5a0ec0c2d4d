"""The screens that change one setting. A change is made at once, and is its own preview."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar, assert_never

from games.edge.commands import Adjust, Dismiss, EditSwitch, SetValue
from games.edge.effects import ListChoices, Sound
from games.edge.inputs import Choices
from games.edge.view import Button, Panel
from games.screens.changes import change
from games.screens.screen import Close, Means, Moment, Open, Refresh, Requests, Screen, Then
from games.screens.sections import value_buttons
from games.screens.setup.learning import Learn, Learnt, binding
from games.session.requests import Say, refuse
from games.session.stops import button, buttons
from games.settings.definitions import LOCKED, PULSE_ONLY, SWITCH_ONE, SWITCH_TWO, SWITCHES
from games.settings.kinds import Flag, OneOf, Setting, Text
from games.settings.values import Settings
from games.text import settings as words
from games.text.setup import NOTHING_LEARNT
from scanner.options import THIRD_SWITCH

C = TypeVar("C")


class _Editor(Screen[C]):
    def __init__(self, setting: Setting[object], comment: str, has_table: bool) -> None:
        self._setting = setting
        self._comment = comment
        self._has_table = has_table

    def panel(self, settings: Settings) -> Panel:
        setting = self._setting
        state = words.NOW(value=words.value_label(setting, settings[setting]))
        visual = setting.key.startswith("display.")
        about = words.description(self._comment)
        return Panel(
            words.setting_label(setting),
            (button(Dismiss.BACK), *self._buttons(settings)),
            (*([about()] if about else []), state, *self._warnings(settings)),
            beside=visual and self._has_table,
            previews=visual and self._has_table,
            festive=visual and not self._has_table,
        )

    @abstractmethod
    def _buttons(self, settings: Settings) -> Sequence[Button]: ...

    def _warnings(self, settings: Settings) -> list[str]:
        value = settings[self._setting]
        return words.key_warnings(value) if isinstance(value, tuple) else []

    def _change(self, moment: Moment, changes: dict[str, object]) -> Requests:
        return change(moment, changes, [Then(self._settled)])

    def _settled(self, moment: Moment) -> Requests:
        if self._setting is LOCKED and moment.settings[LOCKED]:
            return [Close(), Close(), Close()]  # This editor, its section and their list.
        # The sound also lets the player hear a new volume.
        return [Sound("success"), Refresh()]


class ValueEditor(_Editor[SetValue | Adjust]):
    commands = SetValue | Adjust
    _installed: tuple[str, ...] = ()
    """The fonts, voices or microphones that this computer has, for a setting that names one."""

    def opened(self, moment: Moment) -> Requests:
        asks = [ListChoices(self._setting.key)] if isinstance(self._setting, Text) else []
        return [*asks, *super().opened(moment)]

    def take_choices(self, choices: Choices) -> None:
        if choices.key == self._setting.key:
            self._installed = choices.names

    def handle(self, command: SetValue | Adjust, moment: Moment) -> Requests:
        match command:
            case SetValue(value):
                return self._apply(value, moment)
            case Adjust.MORE | Adjust.NEXT:
                return self._step(1, moment)
            case Adjust.LESS | Adjust.PREVIOUS:
                return self._step(-1, moment)
            case _:
                assert_never(command)

    def _buttons(self, settings: Settings) -> Sequence[Button]:
        setting = self._setting
        if isinstance(setting, Flag | OneOf):
            return value_buttons(setting, setting.steps, settings[setting], self._comment)
        ways = (Adjust.LESS, Adjust.MORE) if setting.steps else (Adjust.PREVIOUS, Adjust.NEXT)
        return buttons(*ways)

    def _step(self, way: int, moment: Moment) -> Requests:
        setting = self._setting
        now = moment.settings[self._setting]
        if isinstance(now, int | float):
            numbers = [step for step in setting.steps if isinstance(step, int | float)][::way]
            beyond = [step for step in numbers if (step - now) * way > 0]
            return self._apply(beyond[0], moment) if beyond else refuse(words.AT_THE_END())
        names = list(setting.steps) or ["", *self._installed]
        at = names.index(now) if now in names else 0
        return self._apply(names[(at + way) % len(names)], moment)

    def _apply(self, value: object, moment: Moment) -> Requests:
        if self._setting is LOCKED and moment.means is not Means.HELPER:
            return refuse(words.HELPER_ONLY())
        return self._change(moment, {self._setting.key: value})


class SwitchEditor(_Editor[EditSwitch]):
    commands = EditSwitch

    @property
    def _switch(self) -> int:
        return next(switch for switch, setting in SWITCHES.items() if setting is self._setting)

    def handle(self, command: EditSwitch, moment: Moment) -> Requests:
        settings = moment.settings
        match command:
            case EditSwitch.LEARN:
                return [Open(Learn(self._switch, (Dismiss.BACK,), self._learnt))]
            case EditSwitch.SWAP:
                one = settings[SWITCH_ONE]
                two = settings[SWITCH_TWO]
                return self._change(moment, {SWITCH_ONE.key: two, SWITCH_TWO.key: one})
            case EditSwitch.CLEAR:
                return self._change(moment, {self._setting.key: ()})
            case _:
                assert_never(command)

    def _buttons(self, settings: Settings) -> Sequence[Button]:
        if self._switch == THIRD_SWITCH:
            return buttons(EditSwitch.LEARN, EditSwitch.CLEAR)
        return buttons(*EditSwitch)

    def _learnt(self, learnt: Learnt | None, moment: Moment) -> Requests:
        settings = moment.settings
        if learnt is None:
            return [Close(), Say(NOTHING_LEARNT())]
        changes = binding(settings, {self._switch: learnt})
        if self._switch != THIRD_SWITCH:  # The third switch is never held.
            other_is_pulse = self._switch == 2 and settings[PULSE_ONLY]
            changes[PULSE_ONLY.key] = learnt.pulse_only or other_is_pulse
        return [Close(), *self._change(moment, changes)]
