"""Takes the aimless moves out of a winning line, since the player pays for each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.table import WASTE, Grip, Pile, Place, Position, Role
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
        if line[at].kind is Kind.SHIFT and game.place(line[at].target).role is Role.PILE:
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
        place, cards = _locate(game, position, aim.card)
        if place.role in (Role.STOCK, Role.WASTE):
            turned = (
                (draws, drawn)
                for draws, drawn in tactics.draws(position)
                if game.cards(drawn, WASTE.name)[-1:] == (aim.card,)
            )
            draws, position = next(turned, ((), position))
            line += draws
        elif place.role is game.place(aim.move.target).role and (aim.onto, aim.card) in pairwise(
            (None, *cards)
        ):
            continue  # It never left.
        if not (move := _find(game, position, aim)):
            return None
        line.append(move)
        position = game.apply(position, move)
    return line if game.won(position) else None


def _locate(game: Game, position: Position, card: Card) -> tuple[Place, Pile]:
    return next(pair for pair in zip(game.places, position.piles, strict=True) if card in pair[1])


def _find(game: Game, position: Position, aim: _Aim) -> Move | None:
    source, cards = _locate(game, position, aim.card)
    grip, target = Grip(source.name, len(cards) - cards.index(aim.card)), aim.move.target
    if game.place(target).role is Role.PILE:
        tops = zip(game.places, position.piles, strict=True)
        wanted = (aim.onto,) if aim.onto else ()
        target = next((p.name for p, on in tops if p.role is Role.PILE and on[-1:] == wanted), "")
    elif grip.size > 1:
        return None
    need = game.need(position, target) if target else None
    if need and aim.card in need.cards and grip in game.grips(position):
        return game.aim(position, grip, target)
    return None
