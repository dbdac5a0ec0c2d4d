"""What is scanned: every card, only playable cards, or whole moves."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.context import Context
from games.screens.screen import Page
from games.settings.definitions import STOPS
from games.table.stops import button
from games.text.settings import CHANGED, NOW, value_label

_LEVELS = {
    "table": Template("You spot the moves yourself."),
    "playable": Template("Only cards that can move are highlighted."),
    "moves": Template("Each move is an arrow and takes one press. The likeliest comes first."),
}


def _open(context: Context) -> None:
    in_force = context.settings[STOPS]
    choices = (
        replace(each, note=level_explained(level), chosen=level == in_force)
        for level, each in _level_buttons().items()
    )
    now = NOW(value=value_label(STOPS, in_force))
    context.open(Page(Panel(WHAT_IS_SCANNED.title, (button(BACK), *choices), (now,))))


WHAT_IS_SCANNED = Command("stops", Template("What is scanned"), Icon.SCAN, _open, only_opens=True)


def what_is_scanned_button() -> Button:
    return button(WHAT_IS_SCANNED, opens=_level_buttons().values())


def level_explained(level: str) -> str:
    return _LEVELS[level]()


def _level_buttons() -> dict[str, Button]:
    return {
        level: Button(
            value_label(STOPS, level), Command(f"stops-{level}", run=partial(_set_level, level))
        )
        for level in STOPS.choices
    }


def _set_level(level: str, context: Context) -> None:
    context.table.state.let_go()
    reason = CHANGED(label=value_label(STOPS, level), value=level_explained(level))
    if change(context, {STOPS.key: level}, reason=reason):
        context.back_to_table()
