"""Chooses the next deal at once, from deals that have already been proved winnable."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from games.profiles.playthrough import Deal, SavedGame, numbered_deal
from games.rules.game import Game
from games.solver.tasks import LAST_RANDOM_DEAL, FindDeal

Bank = Mapping[str, Sequence[int]]
"""The deal numbers that ship with the game, by `kind_of_deal`.

A kind has none if the solver cannot find them quickly.
"""
DAILY = "daily"
_NEXT_BEST = {"gentle": "winnable", "winnable": "any"}


def kind_of_deal(game: Game, quality: str) -> str:
    return " ".join([game.name, *(f"{k}={v}" for k, v in game.options.items()), quality])


class Dealer:
    def __init__(self, bank: Bank, chance: Random, today: Callable[[], int]) -> None:
        """`today` gives the number of the day, which goes up by one each midnight."""
        self._today = today
        self._bank = bank
        self._chance = chance
        self._dealt: set[int] = set()

    def nearest_quality(self, game: Game, quality: str) -> str:
        """The best that can be had under these rules, up to what is wanted."""
        while quality in _NEXT_BEST and not self._bank[kind_of_deal(game, quality)]:
            quality = _NEXT_BEST[quality]
        return quality

    def daily(self, kind: type[Game]) -> SavedGame:
        """It ignores the player's options, so that it is the same game for everyone."""
        game = kind.usual()
        numbers = self._bank[kind_of_deal(game, DAILY)]
        return SavedGame(game, numbered_deal(game, numbers[self._today() % len(numbers)]))

    def deal(self, game: Game, quality: str, found: int | None = None) -> Deal:
        """`found` is a deal of this kind that the solver has proved since the last one."""
        kind = kind_of_deal(game, quality)
        if quality == "any":
            number = self._chance.randint(1, LAST_RANDOM_DEAL)
        elif found is not None:
            number = found
        else:
            unplayed = [number for number in self._bank[kind] if number not in self._dealt]
            number = self._chance.choice(unplayed or self._bank[kind])
        self._dealt.add(number)
        return numbered_deal(game, number)

    def search_for(self, game: Game, quality: str, found: Collection[str]) -> FindDeal | None:
        """The search for the next deal, if one is needed."""
        quality = self.nearest_quality(game, quality)
        if quality == "any" or kind_of_deal(game, quality) in found:
            return None
        return FindDeal(game, quality == "gentle", self._chance.getrandbits(64))
