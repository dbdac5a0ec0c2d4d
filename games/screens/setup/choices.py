"""The steps of the set-up and the first run that ask one question each."""

from collections.abc import Sequence
from dataclasses import replace

from games.edge.commands import Dismiss, Guide, SetValue, Show
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.menus import games_button
from games.screens.pictures import level_picture
from games.screens.screen import Close, Moment, Open, Refresh, Requests, Screen
from games.screens.sections import setting_icon, value_buttons
from games.screens.setup.clock_practice import ClockPractice
from games.session.requests import ChangeSettings, LockOut, Rescan, Say
from games.session.stops import button, buttons, leads_to
from games.settings.definitions import (
    LANGUAGE,
    LOCKED,
    MAGNIFY,
    MODE,
    SHARED,
    SPEECH_LEVEL,
    STOPS,
    TEXT_SIZE,
    THEME,
    TURN,
)
from games.settings.kinds import Setting
from games.settings.values import Settings
from games.text import setup as words
from games.text.commands import label
from games.text.safety import YES
from games.text.settings import language_button, level_explained, value_label
from scanner.calibration import turn_time
from scanner.options import Mode

SKIP_OR_LEAVE = (Guide.SKIP, Guide.LEAVE)
WAYS_ON = (Guide.SKIP, Guide.BACK, Guide.LEAVE)
_LEVELS = ("playable", "moves", "table")
"""Playable cards saves most of the presses and still leaves the choice of move to the player."""


class Question(Screen[SetValue]):
    commands = SetValue

    def __init__(self, setting: Setting[object], panel: Panel, then: Requests) -> None:
        self._setting = setting
        self._panel = panel
        self._then = then

    def panel(self, settings: Settings) -> Panel:
        now = SetValue(settings[self._setting])
        ticked = (replace(each, chosen=each.command == now) for each in self._panel.buttons)
        return replace(self._panel, buttons=tuple(ticked))

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        answer = {self._setting.key: command.value}
        if moment.settings[self._setting] == command.value:
            return [ChangeSettings(answer), *self._then]
        return change(moment, answer, self._then)


def _answers(setting: Setting[object], values: Sequence[object] = ()) -> list[Button]:
    return value_buttons(setting, values or setting.steps, None)


class ModeQuestion(Question):
    def __init__(self, then: Requests, two_switches: bool, can_hold: bool, comment: str) -> None:
        modes = ("auto", *["step"] * two_switches, "clocks", "dwell", *["hold"] * can_hold, "off")
        answers = value_buttons(MODE, modes, None, comment)
        panel = Panel(words.HOW_MANY(), (*answers, *buttons(*WAYS_ON)))
        super().__init__(MODE, panel, then)

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        if command.value == Mode.CLOCKS:
            return [Open(ClockPractice(self._practised))]
        return super().handle(command, moment)

    def _practised(self, passed: bool, moment: Moment) -> Requests:
        if not passed:
            return [Say(words.CLOCKS_MISSED()), Rescan(), LockOut()]
        changes = {MODE.key: Mode.CLOCKS.value, TURN.key: turn_time(moment.timing)}
        found = words.CLOCKS_MEASURED(spread=moment.timing.aim.spread)
        return change(moment, changes, self._then, reason=found)


def _levels(leads_to: tuple[str, ...] | None = None) -> list[Button]:
    pictures = map(level_picture, _LEVELS)
    return [
        replace(
            answer,
            picture=cards,
            picture_marks=marks,
            leads_to=leads_to,
            note=level_explained(level),
        )
        for level, answer, (cards, marks) in zip(
            _LEVELS, _answers(STOPS, _LEVELS), pictures, strict=True
        )
    ]


def level(then: Requests) -> Question:
    return Question(STOPS, Panel(words.LEVEL(), (*_levels(), *buttons(*WAYS_ON))), then)


def wants_help_question(settings: Settings) -> bool:
    """It is not asked of a new player for whom a helper has already decided."""
    undecided = STOPS.key not in settings.given
    return undecided and settings.mode is not Mode.OFF and not settings[LOCKED]


class FirstHelp(Question):
    """The answer is saved even if it is the default, so that it is not asked for again."""

    names_stops = starts_past_back = True

    def __init__(self, then: Requests, may_go_back: bool) -> None:
        answers = _levels(leads_to=(SetValue.word, *leads_to(games_button())))
        if may_go_back:
            answers.insert(0, button(Dismiss.BACK))
        else:
            answers.append(button(Show.SET_UP))
        super().__init__(STOPS, Panel(words.LEVEL(), tuple(answers)), then)
        self._may_go_back = may_go_back

    def panel(self, settings: Settings) -> Panel:
        return self._panel

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        told = Say(words.HELP_CHOSEN(level=value_label(STOPS, command.value)))
        return [ChangeSettings({STOPS.key: command.value}), told, *self._then]

    def back(self) -> Requests:
        return super().back() if self._may_go_back else [Rescan()]


class LanguageQuestion(Question):
    """The language in force comes last, since it is the one that is not wanted."""

    names_stops = starts_past_back = True

    def __init__(self, settings: Settings) -> None:
        others_first = sorted(LANGUAGE.choices, key=lambda code: code == settings[LANGUAGE])
        answers = (button(Dismiss.BACK), *_answers(LANGUAGE, others_first))
        super().__init__(LANGUAGE, Panel(language_button(), answers), [Close()])


def speech(then: Requests) -> Question:
    answers = (*_answers(SPEECH_LEVEL), *buttons(*WAYS_ON))
    return Question(SPEECH_LEVEL, Panel(words.SPEECH(), answers, (words.SPEECH_TEXT(),)), then)


def theme() -> Question:
    """It stays open after an answer, so that the player can look at each theme."""
    answers = (*_answers(THEME), *buttons(Guide.DONE, Guide.BACK, Guide.LEAVE))
    panel = Panel(words.THEME(), answers, (words.THEME_TEXT(),), festive=True)
    return Question(THEME, panel, [Refresh()])


class LargePrint(Screen[SetValue]):
    """Like the colours, it stays open so that the player can see each answer."""

    commands = SetValue

    def panel(self, settings: Settings) -> Panel:
        sizes = (
            Button(
                name(), SetValue(size), icon=Icon.LARGE_PRINT, chosen=size == settings[TEXT_SIZE]
            )
            for size, name in words.TEXT_SIZES.items()
        )
        on = settings[MAGNIFY]
        value = value_label(MAGNIFY, on)
        magnify = Button(
            MAGNIFY.label(), SetValue(MAGNIFY.key), icon=setting_icon(MAGNIFY), value=value, on=on
        )
        answers = (*sizes, magnify, *buttons(Guide.DONE, Guide.BACK, Guide.LEAVE))
        return Panel(words.LARGE_PRINT(), answers, (words.THEME_TEXT(),))

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        if command.value == MAGNIFY.key:
            return change(moment, {MAGNIFY.key: not moment.settings[MAGNIFY]}, [Refresh()])
        return change(moment, {TEXT_SIZE.key: command.value}, [Refresh()])


def shared_switch(then: Requests) -> Question:
    answers = (
        Button(label(Dismiss.NO), SetValue(False), icon=Icon.NO),
        Button(YES(), SetValue(True), icon=Icon.YES),
        *buttons(*WAYS_ON),
    )
    return Question(SHARED, Panel(words.SHARED(), answers, (words.SHARED_TEXT(),)), then)
