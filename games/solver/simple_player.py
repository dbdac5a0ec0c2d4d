"""A simple player, who sees only face-up cards and plays what looks best."""

from random import Random

from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import Position
from games.solver.tactics.registry import tactics_for

_WHIM = 1.5
"""Moves whose appeal is this close may be played in either order."""
PATIENCE = 60
"""The player gives up after this many moves without progress, which is two passes of a stock."""


def ranked(
    game: Game, position: Position, moves: list[Move], drawn_from: Position | None = None
) -> list[Move]:
    """The likeliest move first. One that the player has just passed over to draw is unlikely."""
    tactics = tactics_for(game)

    def cards_of(move: Move, where: Position) -> list[object]:
        return [game.cards(where, place)[-1:] for place in (move.source, move.target) if place]

    declined = []
    if drawn_from:
        declined = [(m.size, cards_of(m, drawn_from)) for m in game.moves(drawn_from) if m != DRAW]
    return sorted(
        moves,
        key=lambda move: (
            (move.size, cards_of(move, position)) in declined,
            -tactics.appeal(position, move),
        ),
    )


def preferences(game: Game, position: Position, moves: list[Move], chance: Random) -> list[Move]:
    """The moves that the player would make, in the order that they would try them."""
    tactics = tactics_for(game)
    appeals = [(tactics.appeal(position, move), move) for move in moves]
    # A whim reorders the good moves, but never puts a draw or a poor move ahead of them.
    options = [
        (appeal + (_WHIM * chance.random() if appeal > 1 else 0), move)
        for appeal, move in appeals
        if appeal >= 0
    ]
    return [move for _, move in sorted(options, key=lambda option: -option[0])]


def simple_player_wins(game: Game, position: Position, chance: Random) -> bool:
    tactics, seen, idle = tactics_for(game), {position}, 0
    while not game.won(position) and idle < PATIENCE:
        moves = preferences(game, position, game.moves(position), chance)
        results = (game.apply(position, move) for move in moves)
        if (result := next((r for r in results if r not in seen), None)) is None:
            return False
        idle = 0 if tactics.advances(tactics.progress(position), result) else idle + 1
        seen.add(position := result)
    return game.won(position)
