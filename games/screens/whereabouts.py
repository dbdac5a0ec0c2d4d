"""Tells a player who cannot see where they are."""

from games.edge.view import Panel
from games.table.state import TableState
from games.text import bearings as words
from games.text.grammar import sentences


def name_of(shown: Panel | TableState) -> str:
    return shown.title if isinstance(shown, Panel) else words.AT_THE_TABLE(game=shown.game.title())


def where_am_i(shown: Panel | TableState, stop: str) -> str:
    """`stop` is the name of whatever has the focus or the highlight, if anything has."""
    facts = [name_of(shown)]
    if isinstance(shown, TableState):
        game = shown.game
        position = shown.position
        facts += [words.MOVES_MADE(shown.play.reached), *words.outline(game, position)]
        facts += words.holding(game, position, shown.held)
    return sentences(*facts, *[words.ON(stop=stop)] * bool(stop))
