"""Moves that the game may make by itself, because they hold no decision."""

from games.rules.game import Game
from games.rules.moves import DRAW
from games.rules.places import Position
from games.solver.tactics.base import Step, Tactics, distinct_moves
from games.solver.tactics.registry import tactics_for

_MOST_BRANCHES = 60
"""The search for a finish must be small, since it runs between two frames."""


def finish(game: Game, position: Position) -> Step:
    """A win made of draws and finishing moves alone, with no card still unseen; or nothing."""
    can_finish = any(place.kind.home or place.kind.tally for place in game.places)
    first_of_few_passes = not game.redeals and not position.turnovers
    unseen_stock = (
        first_of_few_passes and DRAW.source in game.index and game.cards(position, DRAW.source)
    )
    if any(position.hidden) or unseen_stock or not can_finish:
        return ()
    tactics = tactics_for(game)
    branches: list[tuple[Position, Step]] = [(position, ())]
    seen: set[Position] = set()
    while branches and len(seen) < _MOST_BRANCHES:
        position, line = branches.pop()
        # A pile's card loses nothing by going home. The order of the stock's cards can matter.
        while not game.won(position) and (
            move := tactics.finishing_move(position, from_talon=False)
        ):
            position, line = game.apply(position, move), (*line, move)
        if game.won(position):
            return line
        if game.can_draw(position) and position not in seen:
            seen.add(position)
            branches += reversed(_from_the_stock(tactics, position, line))
    return ()


def _from_the_stock(tactics: Tactics, start: Position, line: Step) -> list[tuple[Position, Step]]:
    game = tactics.game
    return [
        (game.apply(position, move), (*line, *draws, move))
        for draws, position in tactics.draws(start)
        if (move := tactics.finishing_move(position, from_talon=True))
    ]


def spare_cards_home(game: Game, position: Position) -> Step:
    """The moves that put away every card which can no longer be needed."""
    tactics, line = tactics_for(game), []
    while not game.won(position) and (move := tactics.safe_move(position)):
        line.append(move)
        position = game.apply(position, move)
    return tuple(line)


def draws_to_a_play(game: Game, position: Position) -> Step:
    """The draws that bring up a playable card, within one pass of the stock."""
    if not game.can_draw(position):
        return ()
    tactics = tactics_for(game)
    line: Step = ()
    in_stock, turned_over = len(game.cards(position, DRAW.source)), False
    for draws, drawn in tactics.draws(position):
        line, left = draws, len(game.cards(drawn, DRAW.source))
        # Where the stock comes round again, an aimless move can wait.
        plays = (move for move in distinct_moves(game, drawn) if move != DRAW)
        if any(not game.redeals or tactics.appeal(drawn, move) >= 0 for move in plays):
            break
        if turned_over and left <= in_stock:
            break
        turned_over = turned_over or not left
    return line
