"""The notice that tells of problems with files, or of a fault."""

from collections.abc import Sequence

from games.edge.commands import Dismiss
from games.edge.view import Panel
from games.screens.screen import Page
from games.session.stops import buttons
from games.text import files as words

_PROBLEMS_SHOWN = 3


def notice(problems: Sequence[str]) -> Page:
    text = tuple(problems[:_PROBLEMS_SHOWN])
    if others := len(problems) - len(text):
        text += (words.MORE_PROBLEMS(count=others),)
    return Page(Panel(words.TITLE(), buttons(Dismiss.NOTICE), text))
