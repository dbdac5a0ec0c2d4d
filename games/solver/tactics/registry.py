"""Finds a game's tactics: the `TACTICS` of the module here that bears the game's name, if any."""

from functools import cache
from importlib import import_module, util

from games.rules.game import Game
from games.solver.tactics.base import Tactics


@cache
def _kind(name: str) -> type[Tactics]:
    module = f"games.solver.tactics.{name}"
    kind: type[Tactics] = import_module(module).TACTICS if util.find_spec(module) else Tactics
    return kind


def tactics_for(game: Game) -> Tactics:
    return _kind(game.name)(game)
