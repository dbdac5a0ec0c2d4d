"""What a player means by choosing a card, and which moves that leads toward."""

from collections.abc import Sequence

from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import Grip, Position, Spot
from games.solver.simple_player import ranked
from games.solver.tactics.base import distinct_moves
from games.solver.tactics.registry import tactics_for


def grip_at(game: Game, position: Position, spot: Spot) -> Grip:
    return Grip(spot.place, max(len(game.cards(position, spot.place)) - spot.depth, 1))


def meaning(game: Game, position: Position, held: Grip | None, spot: Spot) -> Move | Grip:
    if game.kind(spot.place).draws:
        return DRAW
    if held:
        return game.aim(position, held, spot.place)
    grip = grip_at(game, position, spot)
    return game.direct(position, grip) or grip


def moves_of(game: Game, position: Position, grip: Grip, moves: Sequence[Move]) -> list[Move]:
    """Those of `moves` that can begin with picking up `grip`."""

    def meant_by(move: Move) -> Move:
        other_end = move.target if move.source == grip.place and move.target else move.source
        return game.direct(position, grip) or game.aim(position, grip, other_end)

    return [m for m in moves if grip.place in (m.source, m.target) and m == meant_by(m)]


def destinations(game: Game, position: Position, grip: Grip) -> list[Spot]:
    moves = moves_of(game, position, grip, game.moves(position))
    places = (move.target if move.source == grip.place else move.source for move in moves)
    return [game.top(position, place) for place in places if place]


def best_moves(game: Game, position: Position, grip: Grip) -> list[Move]:
    """The different moves of a card, judged by what can be seen.

    Going home comes first, but a card that is still needed goes to a pile if it can.
    """
    if grip not in game.grips(position):
        return []
    moves = ranked(game, position, moves_of(game, position, grip, distinct_moves(game, position)))
    homes = [move for move in moves if move.target and game.kind(move.target).home]
    first = homes
    if homes and tactics_for(game).is_needed(position, game.cards(position, grip.place)[-1]):
        first = [move for move in moves if move.target and game.kind(move.target).fanned] + homes
    return first + [move for move in moves if move not in first]
