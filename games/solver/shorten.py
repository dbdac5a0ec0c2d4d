"""Takes the aimless moves out of a winning line, since the player pays for each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import Grip, Pile, Place, Position
from games.solver.tactics.base import Tactics


class _Aim(NamedTuple):
    """A move told by its cards, so that it can be found again when an earlier one is left out."""

    move: Move
    card: Card
    onto: Card | None


def shortened(tactics: Tactics, start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    game, line = tactics.game, list(line)
    positions = _positions(game, start, line)
    at = len(line) - 1
    while at >= 0:
        if line[at].kind is Kind.SHIFT and game.kind(line[at].target).alike_when_empty:
            later = zip(positions[at + 1 :], line[at + 1 :], strict=False)
            aims = [_aim(game, position, move) for position, move in later if move != DRAW]
            rest = _follow(tactics, positions[at], aims)
            if rest is not None and len(rest) < len(line) - at:
                line[at:] = rest
                positions[at:] = _positions(game, positions[at], rest)
        at -= 1
    return tuple(line)


def _positions(game: Game, start: Position, line: Sequence[Move]) -> list[Position]:
    positions = [start]
    for move in line:
        positions.append(game.apply(positions[-1], move))
    return positions


def _aim(game: Game, position: Position, move: Move) -> _Aim:
    under = game.cards(position, move.target) if move.target else ()
    return _Aim(move, game.cards(position, move.source)[-move.size], under[-1] if under else None)


def _follow(tactics: Tactics, position: Position, aims: Sequence[_Aim]) -> list[Move] | None:
    """A winning line that makes the same plays, drawing as needed, if there is one."""
    game = tactics.game
    line: list[Move] = []
    for aim in aims:
        if aim.move.kind is not Kind.SHIFT:
            return None
        place, cards = _locate(game, position, aim)
        if place.kind.talon:
            turned = (
                (draws, drawn)
                for draws, drawn in tactics.draws(position)
                if game.cards(drawn, aim.move.source)[-1:] == (aim.card,)
            )
            draws, position = next(turned, ((), position))
            line += draws
        elif place.kind is game.kind(aim.move.target) and (aim.onto, aim.card) in pairwise(
            (None, *cards)
        ):
            continue  # The card is already where this move took it.
        if not (move := _find(game, position, aim)):
            return None
        line.append(move)
        position = game.apply(position, move)
    return line if game.won(position) else None


def _locate(game: Game, position: Position, aim: _Aim) -> tuple[Place, Pile]:
    """Of two identical cards, the one in the place that the move began from is preferred."""
    if aim.card in (cards := game.cards(position, aim.move.source)):
        return game.place(aim.move.source), cards
    places = zip(game.places, position.piles, strict=True)
    return next(pair for pair in places if aim.card in pair[1])


def _find(game: Game, position: Position, aim: _Aim) -> Move | None:
    source, cards = _locate(game, position, aim)
    grip, target = Grip(source.name, cards[::-1].index(aim.card) + 1), aim.move.target
    if (kind := game.kind(target)).alike_when_empty:
        tops = zip(game.places, position.piles, strict=True)
        wanted = (aim.onto,) if aim.onto else ()
        target = next((p.name for p, on in tops if p.kind is kind and on[-1:] == wanted), "")
    if not target or target == grip.place:
        return None
    move = game.aim(position, grip, target)
    return move if game.allows(position, move) else None
