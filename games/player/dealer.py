"""Chooses the next deal at once, from deals that have already been proved winnable."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from games.player.playthrough import Deal, numbered_deal
from games.rules.game import Game
from games.solver.tasks import LAST_RANDOM_DEAL, FindDeal

Bank = Mapping[str, Sequence[int]]
"""The deal numbers that ship with the game, by `kind_of_deal`."""


def kind_of_deal(game: Game, quality: str) -> str:
    return " ".join([game.name, *(f"{k}={v}" for k, v in game.options.items()), quality])


class Dealer:
    def __init__(self, bank: Bank, chance: Random) -> None:
        self._bank = bank
        self._chance = chance
        self._dealt: set[int] = set()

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
        if quality == "any" or kind_of_deal(game, quality) in found:
            return None
        return FindDeal(game, quality == "gentle", self._chance.getrandbits(64))
