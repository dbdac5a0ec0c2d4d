"""What the screens that take a name, a number or a PIN share."""

from collections.abc import Callable
from functools import partial

from games.catalogue import Template
from games.edge.commands import Command
from games.icons import Icon
from games.screens.context import Context

DIGITS = "1234567890"
"""In the order of a keypad's buttons."""
DONE = Command("done-typing", Template("Done"), Icon.YES)
DELETE = Command("delete", Template("Delete"), Icon.BACKSPACE)


def typed(text: str, run: Callable[[str, Context], None]) -> Command:
    """Its word does not tell the play log what was typed, since that may be a PIN."""
    return Command("type", run=partial(run, text), argument=text)


def digit_of(key: str) -> str | None:
    """The digit that a key types. Those of the numeric keypad are named in brackets."""
    digit = key[1:-1] if key.startswith("[") and key.endswith("]") else key
    return digit if digit in set(DIGITS) else None
