"""The games on offer, in the order in which they are listed."""

from games.rules.game import Game
from games.rules.variants.bakersdozen import BakersDozen
from games.rules.variants.clock import Clock
from games.rules.variants.freecell import FreeCell
from games.rules.variants.klondike import Klondike
from games.rules.variants.pyramid import Pyramid
from games.rules.variants.royalparade import RoyalParade
from games.rules.variants.spider import Spider
from games.rules.variants.tripeaks import TriPeaks

_GAMES: tuple[type[Game], ...] = (
    Clock,
    TriPeaks,
    Klondike,
    Pyramid,
    BakersDozen,
    FreeCell,
    Spider,
    RoyalParade,
)
GAMES = {game.name: game for game in _GAMES}
