"""The steps of the set-up and the first run that ask one question each."""

from collections.abc import Sequence
from dataclasses import replace

from games.messages.commands import Dismiss, Guide, Retry, SetValue, Show
from games.messages.icons import Icon
from games.messages.view import Button, Panel
from games.play.requests import ChangeSettings, LockOut, Rescan, Say
from games.play.screens.menus import games_button
from games.play.screens.pictures import level_picture
from games.play.screens.screen import Close, Moment, Open, Refresh, Requests, Screen
from games.play.screens.sections import setting_icon, value_buttons
from games.play.screens.setup.clock_practice import ClockPractice
from games.play.screens.trial import change
from games.play.stops import buttons, leads_to
from games.settings.definitions import (
    AUTO_DRAW,
    CONFIRM,
    LANGUAGE,
    LOCKED,
    MAGNIFY,
    MODE,
    SPEECH_LEVEL,
    STOPS,
    TEXT_SIZE,
    THEME,
    TURN,
)
from games.settings.kinds import Setting
from games.settings.values import Settings
from games.text import setup as words
from games.text.settings import language_button, level_explained, value_label
from scanner.calibration import turn_time
from scanner.options import Mode

SKIP_OR_LEAVE = (Guide.SKIP, Guide.LEAVE)
WAYS_ON = (Guide.SKIP, Guide.BACK, Guide.LEAVE)
_CHEAPEST_FIRST = tuple(reversed(STOPS.choices))


class Question(Screen[SetValue]):
    commands = SetValue

    def __init__(self, setting: Setting[object], panel: Panel, then: Requests) -> None:
        self._setting, self._panel, self._then = setting, panel, then

    def panel(self, settings: Settings) -> Panel:
        now = SetValue(settings[self._setting])
        ticked = (replace(each, chosen=each.command == now) for each in self._panel.buttons)
        return replace(self._panel, buttons=tuple(ticked))

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        return change(moment, {self._setting.key: command.value}, self._then)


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


def _help(level: object, settings: Settings) -> dict[str, object]:
    """Weighing and automatic drawing come with any level, unless they have been chosen already."""
    if settings[CONFIRM] != "never":
        return {STOPS.key: level}
    return {STOPS.key: level, CONFIRM.key: "when_unsure", AUTO_DRAW.key: True}


def _help_panel(ways_out: Sequence[Button], leads_to: tuple[str, ...] | None = None) -> Panel:
    pictures = map(level_picture, _CHEAPEST_FIRST)
    answers = [
        replace(
            answer,
            picture=cards,
            picture_marks=marks,
            leads_to=leads_to,
            note=level_explained(level),
        )
        for level, answer, (cards, marks) in zip(
            _CHEAPEST_FIRST, _answers(STOPS, _CHEAPEST_FIRST), pictures, strict=True
        )
    ]
    return Panel(words.LEVEL(), (*answers, *ways_out))


class HelpQuestion(Question):
    def __init__(self, then: Requests) -> None:
        super().__init__(STOPS, _help_panel(buttons(*WAYS_ON)), then)

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        return change(moment, _help(command.value, moment.settings), self._then)


def wants_help_question(settings: Settings) -> bool:
    """It is not asked of a new player for whom a helper has already decided."""
    undecided = (settings[STOPS], settings[CONFIRM]) == ("table", "never")
    return undecided and settings.mode is not Mode.OFF and not settings[LOCKED]


class FirstHelp(Question):
    """A new player has no settings to lose and every answer is playable, so none is checked."""

    names_stops = True

    def __init__(self, then: Requests, may_go_back: bool) -> None:
        way_out = buttons(Dismiss.BACK if may_go_back else Show.SET_UP)
        on_the_way = (SetValue.word, *leads_to(games_button()))
        super().__init__(STOPS, _help_panel(way_out, on_the_way), then)
        self._may_go_back = may_go_back

    def panel(self, settings: Settings) -> Panel:
        return self._panel

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        told = Say(words.HELP_CHOSEN(level=value_label(STOPS, command.value)))
        return [ChangeSettings(_help(command.value, moment.settings)), told, *self._then]

    def back(self) -> Requests:
        return super().back() if self._may_go_back else [Rescan()]


class LanguageQuestion(Question):
    """The language in force comes last, since it is the one that is not wanted."""

    names_stops = True

    def __init__(self, settings: Settings) -> None:
        others_first = sorted(LANGUAGE.choices, key=lambda code: code == settings[LANGUAGE])
        answers = (*_answers(LANGUAGE, others_first), *buttons(Dismiss.BACK))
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


class SecondChance(Screen[Retry]):
    commands = Retry

    def __init__(self, try_again: Requests) -> None:
        self._try_again = try_again

    def panel(self, settings: Settings) -> Panel:
        answers = buttons(Retry.TRY_AGAIN, *SKIP_OR_LEAVE)
        return Panel(words.NOT_KEPT(), answers, (words.NOT_KEPT_TEXT(),))

    def handle(self, command: Retry, moment: Moment) -> Requests:
        return self._try_again
