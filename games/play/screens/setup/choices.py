"""The steps of the set-up that ask one question each."""

from collections.abc import Sequence
from dataclasses import replace

from games.messages.commands import Guide, Retry, SetValue
from games.messages.view import Button, Panel
from games.play.screens.pictures import level_picture
from games.play.screens.screen import Moment, Refresh, Requests, Screen
from games.play.screens.trial import change
from games.play.stops import buttons
from games.settings.definitions import MODE, SPEECH_LEVEL, STOPS, THEME
from games.settings.kinds import Setting
from games.settings.values import Settings
from games.text import setup as words
from games.text.settings import level_explained, value_label

SKIP_OR_LEAVE = (Guide.SKIP, Guide.LEAVE)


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


def mode(then: Requests) -> Question:
    answers = (*_answers(MODE, ("auto", "step")), *buttons(*SKIP_OR_LEAVE))
    return Question(MODE, Panel(words.HOW_MANY(), answers, (words.HOW_MANY_TEXT(),)), then)


def level(then: Requests) -> Question:
    pictures = map(level_picture, STOPS.choices)
    answers = [
        replace(answer, picture=cards, picture_marks=marks)
        for answer, (cards, marks) in zip(_answers(STOPS), pictures, strict=True)
    ]
    text = tuple(map(level_explained, STOPS.choices))
    return Question(STOPS, Panel(words.LEVEL(), (*answers, *buttons(*SKIP_OR_LEAVE)), text), then)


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
