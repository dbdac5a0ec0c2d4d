"""The game that a player gets by always pressing the first stop, when the stops are whole moves.

It follows `Turn` and `MovesTree` move for move, with `play.auto_finish` on.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import Position
from games.solver.automatic import draws_to_a_play, finish, spare_cards_home
from games.solver.simple_player import ranked
from games.solver.tactics.base import Step, distinct_moves


class Assists(NamedTuple):
    """The settings `play.auto_draw` and `play.auto_home`."""

    auto_draw: bool = False
    auto_home: bool = False


UNASSISTED = Assists()


def assists_that_matter(game: Game) -> list[Assists]:
    """Every choice of those settings that could change how this game goes."""
    draws = (False, True) if DRAW.source in game.index else (False,)
    return [Assists(auto_draw, auto_home) for auto_draw in draws for auto_home in (False, True)]


def first_stops_win(game: Game, deal: Position, assists: Assists = UNASSISTED) -> bool:
    return any(game.won(position) for _, position in first_stops(game, deal, assists))


def first_stops(game: Game, deal: Position, assists: Assists) -> Iterator[tuple[Move, Position]]:
    """Each move and its result, until the game is over or has begun to go round in a circle."""
    position = deal
    for move, result in _automatic_moves(game, deal, assists, chosen=None):
        position = result
        yield move, position
    drawn_from: Position | None = None
    seen = set()
    while (position, drawn_from) not in seen and (moves := distinct_moves(game, position)):
        seen.add((position, drawn_from))
        chosen = ranked(game, position, moves, drawn_from)[0]
        drawn_from = position if chosen == DRAW else None
        position = game.apply(position, chosen)
        yield chosen, position
        for move, result in _automatic_moves(game, position, assists, chosen):
            drawn_from = None
            position = result
            yield move, position


def _automatic_moves(
    game: Game, position: Position, assists: Assists, chosen: Move | None
) -> Iterator[tuple[Move, Position]]:
    """What the game plays by itself after the player's move, or after the deal."""
    last = chosen
    while chain := _next_chain(game, position, assists, last):
        for last in chain:
            position = game.apply(position, last)
            yield last, position
        if last == DRAW and not (assists.auto_home and spare_cards_home(game, position)):
            return


def _next_chain(game: Game, position: Position, assists: Assists, last: Move | None) -> Step:
    if game.won(position):
        return ()
    chain = finish(game, position) if last else ()
    if not chain and assists.auto_home and not (last and _takes_from_home(game, last)):
        chain = spare_cards_home(game, position)
    if not chain and assists.auto_draw:
        chain = draws_to_a_play(game, position)
    return chain


def _takes_from_home(game: Game, move: Move) -> bool:
    return bool(game.kind(move.source).home and move.target and not game.kind(move.target).home)
