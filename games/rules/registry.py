"""The games on offer, in the order in which they are listed."""

from games.rules.game import Game
from games.rules.variants.clock import Clock
from games.rules.variants.klondike import Klondike
from games.rules.variants.pyramid import Pyramid
from games.rules.variants.tripeaks import TriPeaks

_GAMES: tuple[type[Game], ...] = (Clock, TriPeaks, Klondike, Pyramid)
GAMES = {game.name: game for game in _GAMES}
