"""Why a move is refused. A game may add reasons of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from games.catalogue import Template
from games.rules.moves import Need


@dataclass(frozen=True)
class Why:
    reason: Template
    """It is given the `game`, and the refusal's `place`, `need` and `number`."""
    at_target: bool = False
    """The trouble lies with the destination, so the player is first told what cannot go where."""
    sentence: Template | None = None
    """A fuller form for the player. It is given the `reason`, the `cards` and the `number`."""


class Refusal(NamedTuple):
    why: Why
    place: str = ""
    """Where the trouble lies."""
    need: Need | None = None
    number: int = 0


OVER = Why(Template("the game is already won"))
NOTHING_TO_DRAW = Why(Template("there are no cards left to draw"))
NO_CARD = Why(Template("there is no such card in {place}"))
COVERED = Why(Template("that card in {place} is covered"))
STAYS = Why(Template("cards cannot be taken from {place}"))
SAME_PLACE = Why(Template("it is already in {place}"))
ONE_AT_A_TIME = Why(Template("{place} takes one card at a time"), at_target=True)
TAKES_NOTHING = Why(Template("{place} cannot take a card"), at_target=True)
NEEDS = Why(Template("{place} needs {need}"), at_target=True)
NOT_IN_THIS_GAME = Why(Template("{game} has no such move"))
