"""The screen as one tree of named nodes, for every way of playing that does not look at pixels."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from games.edge.commands import Command
from games.rules.moves import Move
from games.rules.places import Grip, Place, Spot

Action = Move | Grip | Command
Target = Spot | Command
"""Something on screen that can be chosen. A button is known by its command."""


class Role(Enum):
    """What kind of thing a node is."""

    SCREEN = auto()
    GROUP = auto()
    PLACE = auto()
    CARD = auto()
    """This is also an empty place, a stock, or the face-down cards of a pile."""
    BUTTON = auto()
    SHORTCUT = auto()
    """This is a command that can be spoken although it has no button on screen."""
    TEXT = auto()


@dataclass(frozen=True)
class Node:
    """One thing on screen, with its name and what choosing it would do."""

    id: Hashable
    role: Role
    name: str
    children: tuple["Node", ...] = ()
    target: Target | None = None
    action: Action | None = None
    """What choosing it would do."""
    leads_to: tuple[str, ...] = ()
    """The legal moves and commands that choosing it leads toward."""
    said: tuple[str, ...] = ()
    """The names by which a voice command chooses it."""
    contents: str = ""
    """For a place or a row, all that can be seen of its cards."""
    place: Place | None = None
    """The place that it is or lies in. For a group, the first of its places."""
    free: bool = False
    """It is a card that can be picked up."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def current(self, target: Target | None) -> Target | None:
        """The target as it is on this screen now.

        A command that was remembered from an earlier view may belong to a screen that has closed.
        """
        same = (child.target for child in self.children if child.target == target)
        return next(same, target)
