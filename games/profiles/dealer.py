"""Chooses the next deal at once, from deals that have already been proved winnable."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.profiles.playthrough import Deal, SavedGame, numbered_deal
from games.rules.game import Game
from games.rules.registry import GAMES
from games.solver.tasks import LAST_RANDOM_DEAL, FindDeal

Bank = Mapping[str, Sequence[int]]
"""The deal numbers that ship with the game, and the challenges' pars, by `kind_of_deal`.

A kind has none if the solver cannot find them quickly.
"""
DAILY = "daily"
PAR_MOVES, PAR_SCORES = "par moves", "par scores"
"""These hold no deals, but a figure for each of the game's `challenge_days`."""
DAYS_IN_CYCLE = 366
_NEXT_BEST = {"gentle": "winnable", "hard": "winnable", "winnable": "any"}


class ChallengeDeal(NamedTuple):
    """A day's game and deal, with the moves and the score of the solver's win."""

    game: Game
    number: int
    moves: int
    score: int | None


def challenge_days(game: Game) -> range:
    """The days of the cycle on which the challenge is this game."""
    return range(list(GAMES).index(game.name), DAYS_IN_CYCLE, len(GAMES))


def kind_of_deal(game: Game, quality: str) -> str:
    """The key of a game, its options and a quality, in the bank and in a profile's next deals."""
    return " ".join([game.name, *(f"{k}={v}" for k, v in game.options.items()), quality])


class Dealer:
    """Hands out deals of the quality that the player wants, without waiting for the solver."""

    def __init__(self, bank: Bank, chance: Random, today: Callable[[], int]) -> None:
        """Deal from `bank`. `today` gives the day's number, which goes up each midnight."""
        self._today = today
        self._bank = bank
        self._chance = chance
        self._dealt: set[int] = set()

    def nearest_quality(self, game: Game, quality: str) -> str:
        """The wanted quality of deal, or the next best if these rules have none of it."""
        while quality in _NEXT_BEST and not self._bank.get(kind_of_deal(game, quality)):
            quality = _NEXT_BEST[quality]
        return quality

    def today(self) -> int:
        return self._today()

    def challenge(self, day: int) -> ChallengeDeal:
        """The games take turns, each with its usual rules and its daily deal."""
        day %= DAYS_IN_CYCLE
        turn, index = divmod(day, len(GAMES))
        game = list(GAMES.values())[index].usual()
        number = self._bank[kind_of_deal(game, DAILY)][day]
        moves = self._bank[kind_of_deal(game, PAR_MOVES)][turn]
        scores = self._bank.get(kind_of_deal(game, PAR_SCORES))
        return ChallengeDeal(game, number, moves, scores[turn] if scores else None)

    def daily(self, kind: type[Game]) -> SavedGame:
        """Today's deal. It ignores the player's options, so that it is the same for everyone."""
        game = kind.usual()
        numbers = self._bank[kind_of_deal(game, DAILY)]
        return SavedGame(game, numbered_deal(game, numbers[self._today() % len(numbers)]))

    def deal(self, game: Game, quality: str, found: int | None = None) -> Deal:
        """The next deal: `found`, if the solver has found one, or else one from the bank."""
        if quality != "any" and found is not None:
            number = found
        elif banked := self._bank.get(kind_of_deal(game, self.nearest_quality(game, quality))):
            unplayed = [number for number in banked if number not in self._dealt]
            number = self._chance.choice(unplayed or banked)
        else:
            number = self._chance.randint(1, LAST_RANDOM_DEAL)
        self._dealt.add(number)
        return numbered_deal(game, number)

    def search_for(self, game: Game, quality: str, found: Collection[str]) -> FindDeal | None:
        """The solver's search for the next deal, unless its kind is among those `found`."""
        quality = self.nearest_quality(game, quality)
        if quality == "any" or kind_of_deal(game, quality) in found:
            return None
        return FindDeal(game, quality, self._chance.getrandbits(64))
