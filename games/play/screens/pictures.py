"""The small tables that are drawn on the buttons for games and for levels of help."""

from dataclasses import replace
from functools import cache

from games.messages.view import Cards, Highlight, Shape
from games.play.table.levels import LEVELS
from games.play.table.visible import visible_cards
from games.rules.game import Game
from games.rules.places import Position, Spot
from games.rules.registry import GAMES
from scanner.stops import walk


def _sample(kind: type[Game]) -> tuple[Game, Position]:
    game = kind.usual()
    return game, game.start(game.shuffle(1))


@cache
def game_picture(kind: type[Game]) -> Cards:
    return visible_cards(*_sample(kind))


@cache
def level_picture(level: str) -> tuple[Cards, tuple[Highlight, ...]]:
    """The top cards of a small table, with a mark on each thing that the level would scan."""
    kind = min(GAMES.values(), key=lambda each: len(each.usual().places))
    stops = walk(LEVELS[level](*_sample(kind)).sources())
    choices = [stop.value for stop in stops if not (stop.children or stop.back)]
    marks = tuple(
        Highlight(tuple(Spot(t.place) for t in each.targets if isinstance(t, Spot)), each.shape)
        for each in choices
    )
    whole = game_picture(kind)
    top_cards = replace(whole, piles=tuple(pile[-1:] for pile in whole.piles))
    whole_moves = any(mark.shape is not Shape.ITEM for mark in marks)
    return top_cards, marks[:1] if whole_moves else marks
