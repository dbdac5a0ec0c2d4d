"""Choosing the language."""

from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import answer_with
from games.screens.context import Context
from games.screens.screen import Screen
from games.screens.settings.sections import ticked, value_button
from games.settings.definitions import LANGUAGE
from games.settings.values import Settings
from games.table.stops import button
from games.text.settings import language_label


class _Languages(Screen):
    """The language in force comes last, since it is the one that is not wanted."""

    names_stops = True
    starts_past_back = True

    def panel(self, settings: Settings) -> Panel:
        in_force = settings[LANGUAGE]
        codes = sorted(LANGUAGE.choices, key=lambda code: code == in_force)
        answers = ticked((value_button(LANGUAGE, code, _choose) for code in codes), in_force)
        return Panel(language_label(), (button(BACK), *answers))


def _choose(code: object, context: Context) -> None:
    if answer_with(context, LANGUAGE, code):
        context.close()


LANGUAGE_SCREEN = Command(
    "language",
    Template("Language"),
    Icon.LANGUAGE,
    lambda context: context.open(_Languages()),
    only_opens=True,
)


def language_button() -> Button:
    return replace(button(LANGUAGE_SCREEN), label=language_label())
