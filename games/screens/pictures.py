"""The small tables that are drawn on the buttons for games and for levels of help."""

from dataclasses import replace
from functools import cache

from games.edge.view import Cards, Highlight, Shape
from games.rules.game import Game
from games.rules.places import Position, Spot
from games.rules.registry import GAMES
from games.table.levels import LEVELS
from games.table.visible import visible_cards
from scanner.stops import walk

_PILES_SHOWN = 5


def _sample(kind: type[Game]) -> tuple[Game, Position]:
    game = kind.usual()
    return game, game.start(game.shuffle(1))


@cache
def game_picture(kind: type[Game]) -> Cards:
    return visible_cards(*_sample(kind))


@cache
def level_picture(level: str) -> tuple[Cards, tuple[Highlight, ...]]:
    """The top cards of a few piles, with a mark on each thing that the level would scan."""
    kind = min((each for each in GAMES.values() if _piles(each)), key=lambda e: len(_piles(e)))
    whole = game_picture(kind)
    shown = _piles(kind)[:_PILES_SHOWN]
    pairs = zip(whole.game.places, whole.piles, strict=True)
    cards = replace(whole, piles=tuple(pile[-1:] if p.name in shown else () for p, pile in pairs))
    marks = []
    for stop in walk(LEVELS[level](*_sample(kind)).sources()):
        spots = tuple(Spot(each.place) for each in stop.value.targets if isinstance(each, Spot))
        if not (stop.children or stop.back) and all(spot.place in shown for spot in spots):
            marks.append(Highlight(spots, stop.value.shape))
    whole_moves = any(mark.shape is not Shape.ITEM for mark in marks)
    return cards, tuple(marks[:1] if whole_moves else marks)


def _piles(kind: type[Game]) -> list[str]:
    return [place.name for place in kind.usual().places if place.kind.fanned]
