"""The deals that ship with the game, so that a first game can be a winnable one at once.

`python -m games.storage.deal_bank` drops any that are no longer of their quality or that the solver
no longer wins quickly, and fills up every kind. With `--missing` it only fills the kinds that are
not listed yet. It leaves the daily deals and their pars alone once they are there, so that releases
agree on them.
"""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, product
from pathlib import Path
from random import Random

from games.profiles.dealer import (
    DAILY,
    DAYS_IN_CYCLE,
    PAR_MOVES,
    PAR_SCORES,
    Bank,
    Dealer,
    challenge_days,
    kind_of_deal,
)
from games.rules.game import Game
from games.rules.registry import GAMES
from games.solver.search import finish
from games.solver.tasks import LAST_RANDOM_DEAL, FindDeal, FindPar

QUALITIES = ("gentle", "winnable", "hard")

_FILE = Path(__file__).with_name("deal_bank.json")
_DEALS_FOR_USUAL_RULES = 100
_DEALS_FOR_OTHER_RULES = 12
"""A few are enough, since the game finds fresh deals during play."""
_FEWEST = 6
_CPU_SECONDS_FOR_A_DEAL = 2
"""A rare kind makes do with fewer deals, and one that is rarer still has none."""


def read_bank() -> Bank:
    bank: Bank = json.loads(_FILE.read_text(encoding="utf-8"))
    return bank


def new_dealer() -> Dealer:
    return Dealer(read_bank(), Random(), lambda: date.today().toordinal())


def every_variation() -> list[Game]:
    return [
        game(dict(zip((option.name for option in game.variations), values, strict=True)))
        for game in GAMES.values()
        for values in product(*(option.choices for option in game.variations))
    ]


def par_figures(game: Game, number: int) -> tuple[int, int | None]:
    """The moves and the score of the solver's win of a deal."""
    positions = [game.start(game.shuffle(number))]
    line = FindPar(game, positions[0]).run(lambda: False).line
    if not line:
        raise ValueError(f"the solver does not win deal {number} of {game.name}")
    for move in line:
        positions.append(game.apply(positions[-1], move))
    return len(line), game.score(positions, line)


def _is_of_quality(game: Game, quality: str, number: int) -> bool:
    return bool(finish(FindDeal(game, quality, 0).line_for(number, Random(number)), lambda: False))


def _fresh_numbers(kind: str) -> Iterator[int]:
    chance = Random(kind)
    while True:
        yield chance.randint(1, LAST_RANDOM_DEAL)


def _likely_numbers(bank: Bank, game: Game, quality: str) -> list[int]:
    """Deals of this quality under rules that differ in the last option alone, the latest first.

    A search that fails costs the most, and these fail less often than fresh deals.
    """
    kinds = [
        kind_of_deal(other, quality)
        for other in every_variation()
        if other.name == game.name
        and list(other.options.values())[:-1] == list(game.options.values())[:-1]
    ]
    lists = [numbers for kind, numbers in reversed(list(bank.items())) if kind in kinds]
    if quality == "hard":
        lists.append(bank.get(kind_of_deal(game, "winnable"), ()))
    chance = Random(kind_of_deal(game, quality))
    return [number for numbers in lists for number in chance.sample(numbers, len(numbers))]


def _filled(bank: Bank, game: Game, quality: str) -> list[int]:
    kind = kind_of_deal(game, quality)
    old = bank.get(kind, ())
    is_usual = game.options == game.usual().options
    wanted = max(len(old), _DEALS_FOR_USUAL_RULES if is_usual else _DEALS_FOR_OTHER_RULES)
    numbers = [number for number in old if _is_of_quality(game, quality, number)]
    tried = set(old)
    end = time.process_time() + _CPU_SECONDS_FOR_A_DEAL * wanted
    for number in chain(_likely_numbers(bank, game, quality), _fresh_numbers(kind)):
        if len(numbers) >= wanted or time.process_time() > end:
            break
        if number not in tried and _is_of_quality(game, quality, number):
            numbers.append(number)
        tried.add(number)
    return numbers if len(numbers) >= _FEWEST else []


def _daily_deals(game: Game) -> list[int]:
    fresh = _fresh_numbers(kind_of_deal(game, DAILY))
    numbers: dict[int, None] = {}
    while len(numbers) < DAYS_IN_CYCLE:
        if _is_of_quality(game, "winnable", number := next(fresh)):
            numbers[number] = None
    return list(numbers)


def _pars(game: Game, daily: Sequence[int]) -> Bank:
    figures = [par_figures(game, daily[day]) for day in challenge_days(game)]
    return {
        kind_of_deal(game, PAR_MOVES): [moves for moves, _ in figures],
        kind_of_deal(game, PAR_SCORES): [score for _, score in figures if score is not None],
    }


def _write(bank: Bank) -> None:
    lines = (f"{json.dumps(kind)}: {json.dumps(deals)}" for kind, deals in bank.items())
    _FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _fill(only_missing: bool) -> None:
    bank = dict(read_bank())
    for game in (kind.usual() for kind in GAMES.values()):
        daily = kind_of_deal(game, DAILY)
        if daily not in bank:
            bank[daily] = _daily_deals(game)
        # A new game changes whose turn each day is.
        if len(bank.get(kind_of_deal(game, PAR_MOVES), ())) != len(challenge_days(game)):
            bank.update(_pars(game, bank[daily]))
        _write(bank)
    # In reverse, Klondike's limit on passes tightens by one at a time.
    for game, quality in product(reversed(every_variation()), QUALITIES):
        kind = kind_of_deal(game, quality)
        if not (only_missing and kind in bank):
            bank[kind] = _filled(bank, game, quality)
            _write(bank)
            print(kind, len(bank[kind]), flush=True)


if __name__ == "__main__":
    _fill(only_missing="--missing" in sys.argv[1:])
