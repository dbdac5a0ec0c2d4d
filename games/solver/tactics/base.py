"""What a game may add to the search. The defaults work, slowly, for any game."""

import math
from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import ClassVar, NamedTuple

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import PlaceKind, Position

Step = tuple[Move, ...]
"""Moves that the search takes together, such as some draws and the play that they lead to."""

AT_ONCE = -9.0
"""The change in `distance` to give a safe move, so that the search goes straight on from it."""


class Pass(NamedTuple):
    """One search from the start. The early ones are small, and look for a short line."""

    move_cost: float
    """What each move that has been made counts for, against `distance`."""
    positions: float = math.inf
    whim: float = 0.0
    """Each guess is raised by up to this much, so that every pass goes its own way."""
    hasty: bool = False
    """It uses `hasty_key` and `hasty_steps`, so it may win sooner but cannot prove a loss."""
    staged: bool = False
    """Every `stage` gets its turn, so that one bad early choice cannot take up the whole pass."""


def _ends_here(kind: PlaceKind) -> bool:
    """Whether a card that reaches such a place is at home or out of the game."""
    return kind.home or bool(kind.tally) or (kind.face_down and not kind.draws)


class Tactics:
    """Pruning must be safe: if a position can be won, it can be won through `steps` alone."""

    passes: ClassVar[tuple[Pass, ...]] = (Pass(1.0, 1000), Pass(0.0))
    """The last must be neither hasty nor limited."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def key(self, position: Position) -> Hashable:
        """Positions with one key, and the same `spare`, are all winnable or all unwinnable."""
        return position

    def spare(self, position: Position) -> int:
        """Of two positions with one key, the one with more of this is at least as good."""
        return 0

    def stage(self, position: Position) -> Hashable:
        """What has been achieved, in outline. As a rule, which cards have been turned up."""
        return position.hidden

    def safe_move(self, position: Position) -> Move | None:
        """A move that puts away a card which can no longer be needed."""
        return None

    def is_needed(self, position: Position, card: Card) -> bool:
        """Whether another card may yet have to be built on this one, so it should not go home."""
        return False

    def finishing_move(self, position: Position, from_talon: bool) -> Move | None:
        """The next move of an ending that holds no decision. As a rule, it takes a card home."""
        game = self.game
        tops = {
            cards[-1]: place.name
            for place, cards in zip(game.places, position.piles, strict=True)
            if cards
            and place.kind.talon == from_talon
            and not (place.kind.home or place.kind.face_down)
        }
        homes = (place.name for place in game.places if place.kind.home)
        wanted = [
            (card.rank, Move(Kind.SHIFT, tops[card], home))
            for home in homes
            if (need := game.need(position, home))
            for card in need.cards.intersection(tops)
        ]
        lowest_first = (move for _, move in sorted(wanted, key=lambda pair: pair[0]))
        return next((move for move in lowest_first if game.allows(position, move)), None)

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        """What to try, each with a guess at how it will change `distance`."""
        return [((move,), 0.0) for move in self.game.moves(position)]

    def hasty_key(self, position: Position) -> Hashable:
        """Positions with one such key are so alike that it seldom pays to try more than one."""
        return self.key(position)

    def hasty_steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        """The steps that are usually enough."""
        return self.steps(position)

    def distance(self, position: Position) -> float:
        """A guess at the moves still needed. Infinity is a proof that there is no win."""
        return -float(sum(self.progress(position)))

    def appeal(self, position: Position, move: Move) -> float:
        """How good a move looks to someone who sees only face-up cards. Below 0, it is aimless."""
        if move.kind is Kind.DRAW:
            return 1
        return 3 if move.kind is Kind.REMOVE or _ends_here(self.game.kind(move.target)) else 0

    def progress(self, position: Position) -> tuple[int, ...]:
        """Measures that only go up on the way to a win. A move that raises none is sideways."""
        home, rows, talon = (
            sum(len(position.piles[index]) for index in indexes) for indexes in self._measured
        )
        return (home, -rows, -talon, -sum(position.hidden))

    def is_to_be_drawn(self, kind: PlaceKind) -> bool:
        """Whether it is progress when places of this kind hold fewer cards between them."""
        return kind.talon if self.game.redeals else kind.draws

    def advances(self, before: tuple[int, ...], position: Position) -> bool:
        return any(new > old for old, new in zip(before, self.progress(position), strict=True))

    def after(self, position: Position, step: Step) -> Position:
        for move in step:
            position = self.game.apply(position, move)
        return position

    def draws(self, position: Position) -> Iterable[tuple[Step, Position]]:
        """The positions that drawing alone leads to, beginning with this one.

        Where passes are limited, each card comes up in the earliest pass that can reach it.
        """
        step: Step = ()
        seen = set()
        while (left := len(self.game.cards(position, DRAW.source))) not in seen:
            seen.add(left)
            yield step, position
            if self.game.can_draw(position):
                step, position = (*step, DRAW), self.game.draw(position)

    @cached_property
    def _measured(self) -> list[list[int]]:
        """The indexes of the places that a win fills, that it clears, and that it draws from."""
        kinds = list(enumerate(place.kind for place in self.game.places))
        return [
            [index for index, kind in kinds if _ends_here(kind)],
            [index for index, kind in kinds if not kind.stays_when_empty],
            [index for index, kind in kinds if self.is_to_be_drawn(kind)],
        ]


def distinct_moves(game: Game, position: Position) -> list[Move]:
    """The legal moves, less those that only differ by which of several like places is used."""
    moves, firsts = [], dict[Hashable, str]()
    likenesses: dict[str, Hashable] = {"": None}
    for move in game.moves(position):
        kind, source, target, size = move
        if kind is Kind.SHIFT and target not in likenesses:
            likenesses[target] = game.likeness(position, target)
        if (likeness := likenesses.get(target)) is None or (
            firsts.setdefault(likeness, target) == target
            # All that a place holds gains nothing by going to an empty one of the same kind.
            and not (likeness is game.kind(source) and size == len(game.cards(position, source)))
        ):
            moves.append(move)
    return moves
