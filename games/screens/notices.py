"""The note for a helper, which tells of problems with files or of a fault."""

from collections.abc import Sequence

from games.catalogue import Template
from games.edge.commands import CARRY_ON
from games.edge.view import Panel
from games.screens.screen import Page
from games.table.stops import buttons

_TITLE = Template("A note for your helper")
_MORE_PROBLEMS = Template("Problems not shown here: {count}.")
_PROBLEMS_SHOWN = 3


def notice(problems: Sequence[str]) -> Page:
    text = tuple(problems[:_PROBLEMS_SHOWN])
    if others := len(problems) - len(text):
        text += (_MORE_PROBLEMS(count=others),)
    return Page(Panel(_TITLE(), buttons(CARRY_ON), text))
