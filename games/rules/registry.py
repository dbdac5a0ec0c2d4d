"""The games on offer, in the order in which they are listed."""

from games.rules.clock import Clock
from games.rules.game import Game
from games.rules.klondike import Klondike
from games.rules.pyramid import Pyramid
from games.rules.tripeaks import TriPeaks

_GAMES: tuple[type[Game], ...] = (Clock, TriPeaks, Klondike, Pyramid)
GAMES = {game.name: game for game in _GAMES}
