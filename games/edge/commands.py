"""A command is anything that a player can ask for, other than picking up or moving a card.

Each is declared once, in the module of its feature. Those here belong to no one feature.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from games.catalogue import Template
from games.icons import Icon
from games.settings.kinds import Flag

if TYPE_CHECKING:
    from games.screens.context import Context

Run = Callable[["Context"], object]
"""What happens when something is chosen. Whatever it returns is ignored."""


def nothing(context: "Context") -> None:
    """What a command does until it is given something to do."""


@dataclass(frozen=True)
class Command:
    """Its name, its look and what it does. A button is known by its command.

    Two commands are the same if they have the same word, label and argument.
    """

    word: str
    """Its name in the play log. Programs rely on it, so it stays when the label is reworded."""
    label: Template | None = None
    """A command with no label gets one from its button, such as the name of a game."""
    icon: Icon | None = field(default=None, compare=False)
    run: Run = field(default=nothing, compare=False, repr=False)
    argument: Hashable = None
    """This tells apart the commands of one screen that share a word."""
    only_opens: bool = field(default=False, compare=False)
    """It is as cheap to come back from as a question is to answer, so it is seldom asked about."""
    shown_by: Flag | None = field(default=None, compare=False, repr=False)
    """The setting with which a helper can hide it from the menus."""

    @property
    def title(self) -> str:
        """Its label, in the language in force."""
        assert self.label, f"{self.word} has no label of its own"
        return self.label()

    def doing(self, run: Run) -> "Command":
        """The same command, with what it does on one screen."""
        return replace(self, run=run)


BACK = Command("back", Template("Back"), Icon.BACK, lambda context: context.back(), only_opens=True)
NO = Command("no", Template("No"), Icon.NO, BACK.run, only_opens=True)
YES = Command("yes", Template("Yes"), Icon.YES)
"""Each question gives it something to do."""
CARRY_ON = Command("resume", Template("Carry on"), Icon.PLAY, BACK.run, only_opens=True)
NEXT_PAGE = Command("turn-page", Template("Next page"), Icon.NEXT, only_opens=True)
"""A screen that is too large for the window has this button as well as its own."""
DO_NOTHING = Command("idle", Template("Do nothing"), Icon.REST)
"""This is a stop to end on, in the modes where letting go or waiting always chooses something."""
