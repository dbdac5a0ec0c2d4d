"""The screens that change one setting. A change is made at once, and is its own preview."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.effects import ListChoices
from games.edge.inputs import Choices
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.context import Context, Means
from games.screens.screen import Screen
from games.screens.settings.lock import pin_editor
from games.screens.settings.sections import ticked, value_button
from games.screens.setup.learning import LearnSwitch, Learnt, binding
from games.screens.setup.own_sound import SoundSettings
from games.screens.spelling import Spelling
from games.settings import definitions as keys
from games.settings.kinds import Flag, Inputs, OneOf, Phrase, Setting, Text
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text.settings import (
    AT_THE_END,
    HELPER_ONLY,
    NOW,
    key_warnings,
    setting_label,
    value_label,
)
from scanner.options import THIRD_SWITCH

_ENTER_PHRASE = Template("Type the words, or choose their letters.")
_NOTHING_LEARNT = Template("No switch was pressed")


_LESS = Command("less", Template("Less"), Icon.MINUS)
_MORE = Command("more", Template("More"), Icon.PLUS)
_PREVIOUS = Command("previous-choice", Template("Previous", "value of a setting"), Icon.PREVIOUS)
_NEXT = Command("next-choice", Template("Next", "value of a setting"), Icon.NEXT)
_LEARN = Command("learn", Template("Learn by pressing"), Icon.SWITCH)
_SWAP = Command("swap", Template("Swap switches"), Icon.SWAP)
_CLEAR = Command("clear", Template("Clear"), Icon.BIN)
_SCREENS_ABOVE_THE_LOCK = 3
"""These are the lock's editor, its section and the list of sections."""


def open_editor(setting: Setting[object], context: Context) -> None:
    if setting is keys.LOCK_PIN:
        context.open(pin_editor())
    elif setting is keys.SOUND_PRINT:
        context.open(SoundSettings())
    elif isinstance(setting, Phrase):
        context.open(_phrase_editor(setting, context.settings))
    else:
        editor = SwitchEditor if isinstance(setting, Inputs) else ValueEditor
        context.open(editor(setting, has_table=bool(context.games.table)))


def _phrase_editor(setting: Phrase, settings: Settings) -> Spelling:
    def keep(phrase: str, context: Context) -> None:
        if change(context, {setting.key: phrase.strip()}):
            context.close()

    advice = (setting.help(), _ENTER_PHRASE()) if setting.help else ()
    return Spelling(setting.label(), advice, keep, setting.longest, settings[setting])


class _Editor(Screen):
    """Shows what a setting does and its value now, above the buttons that change it."""

    def __init__(self, setting: Setting[object], has_table: bool) -> None:
        self._setting = setting
        self._has_table = has_table

    def panel(self, settings: Settings) -> Panel:
        setting = self._setting
        value = settings[setting]
        text = [setting.help()] if setting.help else []
        text.append(NOW(value=value_label(setting, value)))
        if isinstance(value, tuple):
            text += key_warnings(value)
        visual = setting.key.startswith("display.")
        return Panel(
            setting_label(setting),
            (button(BACK), *self._buttons(settings)),
            tuple(text),
            beside=visual and self._has_table,
            previews=visual and self._has_table,
            festive=visual and not self._has_table,
        )

    @abstractmethod
    def _buttons(self, settings: Settings) -> Sequence[Button]: ...

    def _change(self, changes: Mapping[str, object], context: Context) -> None:
        if not change(context, changes):
            return
        if self._setting is keys.LOCKED and context.settings[keys.LOCKED]:
            for _ in range(_SCREENS_ABOVE_THE_LOCK):
                context.close()
        else:
            context.play_sound("success")  # This also lets the player hear a new volume.
            context.refresh()


class ValueEditor(_Editor):
    """Has a button for each of a few values, or steps through many."""

    _installed: tuple[str, ...] = ()
    """The fonts, voices or microphones that this computer has, for a setting that names one."""

    def opened(self, context: Context) -> None:
        if isinstance(self._setting, Text):
            context.send(ListChoices(self._setting.key))
        super().opened(context)

    def take_choices(self, choices: Choices) -> None:
        if choices.key == self._setting.key:
            self._installed = choices.names

    def _buttons(self, settings: Settings) -> Sequence[Button]:
        setting = self._setting
        if isinstance(setting, Flag | OneOf):
            values = (value_button(setting, each, self._set, True) for each in setting.steps)
            return ticked(values, settings[setting])
        down = _LESS if setting.steps else _PREVIOUS
        up = _MORE if setting.steps else _NEXT
        return buttons(down.doing(partial(self._step, -1)), up.doing(partial(self._step, 1)))

    def _step(self, way: int, context: Context) -> None:
        """Numbers stop at their ends, and names go round."""
        setting = self._setting
        now = context.settings[setting]
        if not isinstance(now, int | float):
            names = list(setting.steps) or ["", *self._installed]
            at = names.index(now) if now in names else 0
            self._set(names[(at + way) % len(names)], context)
            return
        numbers = [step for step in setting.steps if isinstance(step, int | float)]
        if beyond := [step for step in numbers[::way] if (step - now) * way > 0]:
            self._set(beyond[0], context)
        else:
            context.refuse(AT_THE_END())

    def _set(self, value: object, context: Context) -> None:
        if self._setting is keys.LOCKED and context.means is not Means.HELPER:
            context.refuse(HELPER_ONLY())
        else:
            self._change({self._setting.key: value}, context)


class SwitchEditor(_Editor):
    """Changes which inputs work one of the switches."""

    @property
    def _switch(self) -> int:
        return next(number for number, each in keys.SWITCHES.items() if each is self._setting)

    def _buttons(self, settings: Settings) -> Sequence[Button]:
        learn = _LEARN.doing(lambda context: context.open(self._learning()))
        clear = _CLEAR.doing(partial(self._change, {self._setting.key: ()}))
        if self._switch == THIRD_SWITCH:
            return buttons(learn, clear)
        return buttons(learn, _SWAP.doing(self._swap), clear)

    def _learning(self) -> Screen:
        return LearnSwitch(self._switch, buttons(BACK), self._learnt)

    def _swap(self, context: Context) -> None:
        one = context.settings[keys.SWITCH_ONE]
        two = context.settings[keys.SWITCH_TWO]
        self._change({keys.SWITCH_ONE.key: two, keys.SWITCH_TWO.key: one}, context)

    def _learnt(self, learnt: Learnt | None, context: Context) -> None:
        context.close()
        if learnt is None:
            context.say(_NOTHING_LEARNT())
            return
        changes = binding(context.settings, {self._switch: learnt})
        if self._switch != THIRD_SWITCH:  # The third switch is never held.
            other_is_pulse = self._switch == 2 and context.settings[keys.PULSE_ONLY]
            changes[keys.PULSE_ONLY.key] = learnt.pulse_only or other_is_pulse
        self._change(changes, context)
