"""The steps of the set-up and the first run that ask one question each."""

from collections.abc import Sequence
from dataclasses import replace

from games.messages.commands import Dismiss, Guide, Retry, SetValue, Show
from games.messages.view import Button, Panel
from games.play.requests import ChangeSettings, LockOut, Rescan, Say, refuse
from games.play.screens.by_ear import BY_EAR
from games.play.screens.menus import games_button
from games.play.screens.pictures import level_picture
from games.play.screens.screen import Close, Means, Moment, Open, Refresh, Requests, Screen
from games.play.screens.setup.clock_practice import ClockPractice
from games.play.screens.trial import change
from games.play.stops import buttons, leads_to
from games.settings.definitions import (
    AUTO_DRAW,
    CONFIRM,
    LANGUAGE,
    LOCKED,
    MODE,
    SPEECH_LEVEL,
    STOPS,
    THEME,
    TURN,
)
from games.settings.kinds import Setting
from games.settings.values import Settings
from games.text import bearings
from games.text import setup as words
from games.text.settings import language_button, level_explained, value_label
from scanner.calibration import turn_time
from scanner.options import Mode

SKIP_OR_LEAVE = (Guide.SKIP, Guide.LEAVE)
_CHEAPEST_FIRST = tuple(reversed(STOPS.choices))


class Question(Screen[SetValue]):
    commands = SetValue

    def __init__(self, setting: Setting[object], panel: Panel, then: Requests) -> None:
        self._setting, self._panel, self._then = setting, panel, then

    def panel(self, settings: Settings) -> Panel:
        return self._panel

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        return change(moment, {self._setting.key: command.value}, self._then)


def _answers(setting: Setting[object], values: Sequence[object] = ()) -> list[Button]:
    return [Button(value_label(setting, v), SetValue(v)) for v in values or setting.steps]


class ModeQuestion(Question):
    def __init__(self, then: Requests, two_switches: bool) -> None:
        answers = _answers(MODE, ("auto", *["step"] * two_switches, "clocks"))
        text = (words.HOW_AUTO(), *[words.HOW_STEP()] * two_switches, words.HOW_CLOCKS())
        panel = Panel(words.HOW_MANY(), (*answers, *buttons(*SKIP_OR_LEAVE)), text)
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
        replace(answer, picture=cards, picture_marks=marks, leads_to=leads_to)
        for answer, (cards, marks) in zip(_answers(STOPS, _CHEAPEST_FIRST), pictures, strict=True)
    ]
    return Panel(words.LEVEL(), (*answers, *ways_out), tuple(map(level_explained, _CHEAPEST_FIRST)))


class HelpQuestion(Question):
    def __init__(self, then: Requests) -> None:
        super().__init__(STOPS, _help_panel(buttons(*SKIP_OR_LEAVE)), then)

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

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        told = Say(words.HELP_CHOSEN(level=value_label(STOPS, command.value)))
        return [ChangeSettings(_help(command.value, moment.settings)), told, *self._then]

    def back(self) -> Requests:
        return super().back() if self._may_go_back else [Rescan()]


class FirstWay(Screen[SetValue]):
    """How a new player plays. Like the level of help, the answer is not checked."""

    commands = SetValue
    names_stops = True

    def __init__(self, then: Requests) -> None:
        self._then = then

    def panel(self, settings: Settings) -> Panel:
        on_the_way = (SetValue.word, *leads_to(games_button()))
        answers = (
            Button(name(), SetValue(way), leads_to=None if "keyboard" in way else on_the_way)
            for way, name in words.WAYS.items()
        )
        return Panel(words.HOW(), (*answers, *buttons(Dismiss.BACK)), (words.HOW_TEXT(),))

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        way, by_ear, _ = str(command.value).partition("-by-ear")
        changes: dict[str, object] = dict(BY_EAR) if by_ear else {}
        if way == "switch":
            return [ChangeSettings(changes), *self._then] if changes else self._then
        if moment.means is not Means.HELPER:
            return [*refuse(words.NEEDS_KEYBOARD()), Refresh()]
        told = [Say(bearings.BY_EAR())] * bool(by_ear)
        return [ChangeSettings({**changes, MODE.key: Mode.OFF.value}), *told, *self._then]


class LanguageQuestion(Question):
    """The language in force comes last, since it is the one that is not wanted."""

    names_stops = True

    def __init__(self, settings: Settings) -> None:
        others_first = sorted(LANGUAGE.choices, key=lambda code: code == settings[LANGUAGE])
        answers = (*_answers(LANGUAGE, others_first), *buttons(Dismiss.BACK))
        super().__init__(LANGUAGE, Panel(language_button(), answers), [Close()])


def speech(then: Requests) -> Question:
    answers = (*_answers(SPEECH_LEVEL), *buttons(*SKIP_OR_LEAVE))
    return Question(SPEECH_LEVEL, Panel(words.SPEECH(), answers, (words.SPEECH_TEXT(),)), then)


def theme() -> Question:
    """It stays open after an answer, so that the player can look at each theme."""
    answers = (*_answers(THEME), *buttons(Guide.DONE, Guide.LEAVE))
    panel = Panel(words.THEME(), answers, (words.THEME_TEXT(),), festive=True)
    return Question(THEME, panel, [Refresh()])


class SecondChance(Screen[Retry]):
    commands = Retry

    def __init__(self, try_again: Requests) -> None:
        self._try_again = try_again

    def panel(self, settings: Settings) -> Panel:
        answers = buttons(Retry.TRY_AGAIN, *SKIP_OR_LEAVE)
        return Panel(words.NOT_KEPT(), answers, (words.NOT_KEPT_TEXT(),))

    def handle(self, command: Retry, moment: Moment) -> Requests:
        return self._try_again
