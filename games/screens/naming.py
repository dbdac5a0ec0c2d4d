"""Entering a profile's name."""

from collections.abc import Callable, Collection

from games.catalogue import Template
from games.profiles.names import (
    LONGEST_NAME,
    NAME_TAKEN,
    clean_name,
    is_taken,
    is_valid_name,
    why_not_a_name,
)
from games.screens.context import Context
from games.screens.spelling import NO_LETTERS, Spelling
from games.text.grammar import capital

_ENTER_NAME = Template("Type the name, or choose its letters.")
_NAME_IF_EMPTY = Template("With no letters it will be {name}.")


def naming(
    title: str, taken: Collection[str], then: Callable[[str, Context], None], if_empty: str = ""
) -> Spelling:
    """A screen that takes a name that is valid and not yet `taken`, and hands it to `then`."""

    def check(text: str, context: Context) -> None:
        # Windows would drop the full stop of a name such as "A. B.", so it is dropped here.
        name = clean_name(text.rstrip(". ")) or if_empty
        if not name:
            problem = NO_LETTERS()
        elif not is_valid_name(name):
            problem = why_not_a_name(name)
        elif is_taken(name, taken):
            problem = capital(NAME_TAKEN(name=name))
        else:
            then(name, context)
            return
        context.refuse(problem)
        context.rescan()

    advice = [_ENTER_NAME()]
    if if_empty:
        advice.append(_NAME_IF_EMPTY(name=if_empty))
    return Spelling(title, tuple(advice), check, LONGEST_NAME, is_a_name=True)
