"""The steps of the set-up that ask one question each."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from games.catalogue import Template
from games.edge.commands import NO, YES
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import answer_with, change
from games.screens.context import Context
from games.screens.levels import level_explained
from games.screens.pictures import level_picture
from games.screens.screen import Screen
from games.screens.settings.sections import Answered, set_value, setting_icon, ticked, value_button
from games.screens.setup.practice import ClockPractice
from games.screens.setup.ways_on import WaysOn
from games.settings import definitions as keys
from games.settings.kinds import Setting
from games.settings.values import Settings
from games.text.devices import HOW_TO_HOLD, PRESS_AND_HOLD
from games.text.settings import value_label
from scanner.calibration import turn_time
from scanner.options import Mode

_HOW_MANY = Template("How would you like to scan?")
_CLOCKS_MISSED = Template("Too few stars were chosen, so the way of scanning is as it was")
_CLOCKS_MEASURED = Template("Your presses were within about {spread:.2f} seconds of each other.")
_IS_IT_SHARED = Template("Does this switch also work another program?")
_SHARED_TEXT = Template("If it does, such as one for speaking, the menu will offer Step away.")
_SPEECH = Template("Should the game speak?")
_SPEECH_TEXT = Template(
    "It can speak what happens, or everything, to play without seeing the screen."
)
_CHOOSE_COLOURS = Template("Choose the colours")
_THEME_TEXT = Template("Choose one to see it, and then Carry on.")
_LARGE_PRINT = Template("Is this easy to read?")
_TEXT_SIZES = {
    1.0: Template("Usual text"),
    1.5: Template("Large text"),
    2.0: Template("Largest text"),
}


_HOLDING = "press-and-hold"
"""It is offered among the ways of scanning, although it is two settings."""
_HOLD_TO_CHOOSE = {keys.MODE.key: Mode.STEP.value, keys.LONG_PRESS.key: "choose"}
HOW_MUCH_HELP = Template("How much help?")
_LEVELS_IN_ORDER = ("playable", "moves", "table")
"""Playable cards saves most of the presses and still leaves the choice of move to the player."""


class Question(Screen):
    """Offers some values of one setting, and goes on once one has been chosen."""

    setting: ClassVar[Setting[object]]

    def __init__(self, ways_on: WaysOn) -> None:
        self._ways_on = ways_on

    @abstractmethod
    def _asked(self, settings: Settings) -> Panel:
        """The question and its buttons, with no tick on any."""

    def panel(self, settings: Settings) -> Panel:
        asked = self._asked(settings)
        return replace(asked, buttons=ticked(asked.buttons, self._in_force(settings)))

    def _in_force(self, settings: Settings) -> object:
        return settings[self.setting]

    def _all_answers(self) -> list[Button]:
        return [value_button(self.setting, value, self._answer) for value in self.setting.steps]

    def _answer(self, value: object, context: Context) -> None:
        if answer_with(context, self.setting, value):
            self._ways_on.go_on(context)


class ModeQuestion(Question):
    """Offers the ways of scanning that the player's switches allow. Clocks are tried out first."""

    setting = keys.MODE

    def __init__(self, ways_on: WaysOn, two_switches: bool, can_hold: bool) -> None:
        super().__init__(ways_on)
        self._modes = ["auto", "step", "clocks", "dwell", "hold", _HOLDING, "off"]
        if not two_switches:
            self._modes.remove("step")
        if not can_hold:
            self._modes.remove("hold")
        if two_switches or not can_hold:
            self._modes.remove(_HOLDING)

    def _asked(self, settings: Settings) -> Panel:
        return Panel(_HOW_MANY(), (*map(self._button, self._modes), *self._ways_on.while_asking))

    def _button(self, mode: str) -> Button:
        if mode != _HOLDING:
            return value_button(keys.MODE, mode, self._answer, explained=True)
        command = set_value(mode, self._answer)
        return Button(PRESS_AND_HOLD(), command, icon=Icon.SWITCH, note=HOW_TO_HOLD())

    def _in_force(self, settings: Settings) -> object:
        return _HOLDING if settings.hold_chooses else settings[keys.MODE]

    def _answer(self, value: object, context: Context) -> None:
        if value == Mode.CLOCKS:
            context.open(ClockPractice(self._ways_on.skip, self._practised))
        elif value == _HOLDING:
            if change(context, _HOLD_TO_CHOOSE, reason=HOW_TO_HOLD()):
                self._ways_on.go_on(context)
        else:
            if value == Mode.STEP and context.settings[keys.LONG_PRESS] == "choose":
                change(context, {keys.LONG_PRESS.key: "off"})
            super()._answer(value, context)

    def _practised(self, passed: bool, context: Context) -> None:
        if not passed:
            context.say(_CLOCKS_MISSED())
            context.rescan()
            context.lock_out()
            return
        model = context.profile.timing.model
        changes = {keys.MODE.key: Mode.CLOCKS.value, keys.TURN.key: turn_time(model)}
        if change(context, changes, reason=_CLOCKS_MEASURED(spread=model.aim.spread)):
            self._ways_on.go_on(context)


def level_answers(answered: Answered) -> list[Button]:
    """A button for each level of help, with a picture of what it scans."""
    answers = []
    for level in _LEVELS_IN_ORDER:
        cards, marks = level_picture(level)
        plain = value_button(keys.STOPS, level, answered)
        answers.append(
            replace(plain, picture=cards, picture_marks=marks, note=level_explained(level))
        )
    return answers


class LevelQuestion(Question):
    """Asks what is scanned."""

    setting = keys.STOPS

    def _asked(self, settings: Settings) -> Panel:
        return Panel(HOW_MUCH_HELP(), (*level_answers(self._answer), *self._ways_on.while_asking))


class SpeechQuestion(Question):
    """Asks how much is spoken."""

    setting = keys.SPEECH_LEVEL

    def _asked(self, settings: Settings) -> Panel:
        listed = (*self._all_answers(), *self._ways_on.while_asking)
        return Panel(_SPEECH(), listed, (_SPEECH_TEXT(),))


class SharedSwitchQuestion(Question):
    """Asks whether the switch also works another program."""

    setting = keys.SHARED

    def _asked(self, settings: Settings) -> Panel:
        # Yes loses its own icon, which would look like the tick on the present answer.
        no = Button(NO.title, set_value(False, self._answer), icon=Icon.CHOICE)
        yes = Button(YES.title, set_value(True, self._answer), icon=Icon.CHOICE)
        listed = (no, yes, *self._ways_on.while_asking)
        return Panel(_IS_IT_SHARED(), listed, (_SHARED_TEXT(),))


class ThemeQuestion(Question):
    """It stays open after an answer, so that the player can look at each theme."""

    setting = keys.THEME

    def _asked(self, settings: Settings) -> Panel:
        listed = (*self._all_answers(), *self._ways_on.while_showing)
        return Panel(_CHOOSE_COLOURS(), listed, (_THEME_TEXT(),), festive=True)

    def _answer(self, value: object, context: Context) -> None:
        if answer_with(context, self.setting, value):
            context.refresh()


class LargePrintQuestion(Screen):
    """Offers the text sizes and the magnifier, and stays open so that each can be seen."""

    def __init__(self, ways_on: WaysOn) -> None:
        self._ways_on = ways_on

    def panel(self, settings: Settings) -> Panel:
        sizes = (
            Button(name(), set_value(size, self._set_size), icon=Icon.LARGE_PRINT)
            for size, name in _TEXT_SIZES.items()
        )
        magnifies = settings[keys.MAGNIFY]
        magnify = Button(
            keys.MAGNIFY.label(),
            set_value(keys.MAGNIFY.key, self._toggle_magnifier),
            icon=setting_icon(keys.MAGNIFY),
            value=value_label(keys.MAGNIFY, magnifies),
            on=magnifies,
        )
        listed = (*ticked(sizes, settings[keys.TEXT_SIZE]), magnify, *self._ways_on.while_showing)
        return Panel(_LARGE_PRINT(), listed, (_THEME_TEXT(),))

    def _set_size(self, size: object, context: Context) -> None:
        if change(context, {keys.TEXT_SIZE.key: size}):
            context.refresh()

    def _toggle_magnifier(self, _: object, context: Context) -> None:
        if change(context, {keys.MAGNIFY.key: not context.settings[keys.MAGNIFY]}):
            context.refresh()
