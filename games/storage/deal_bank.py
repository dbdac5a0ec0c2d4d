"""The deals that ship with the game, so that a first game can be a winnable one at once.

`python -m games.storage.deal_bank` drops any that the solver no longer wins quickly, and fills up
every kind. It leaves the daily deals alone once they are there, so that releases agree on them.
"""

import json
from collections.abc import Sequence
from datetime import date
from itertools import count, product
from pathlib import Path
from random import Random

from games.profiles.dealer import DAILY, Bank, Dealer, kind_of_deal
from games.rules.game import Game
from games.rules.registry import GAMES
from games.solver.deadline import after_seconds
from games.solver.search import finish
from games.solver.tasks import FindDeal

_FILE = Path(__file__).with_name("deal_bank.json")
_DEALS_OF_A_KIND = 100
_DAILY_DEALS = 366
_FEWEST = 20
_SECONDS_FOR_A_KIND = 200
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


def _filled(game: Game, quality: str, old: Sequence[int]) -> list[int]:
    daily = quality == DAILY
    sought = "winnable" if daily else quality
    check = FindDeal(game, sought, 0)
    numbers = dict.fromkeys(
        n for n in old if daily or finish(check.line_for(n, Random(n)), lambda: False)
    )
    late = after_seconds(_SECONDS_FOR_A_KIND)
    seeds = count(10**6 * daily + len(old))
    while len(numbers) < (_DAILY_DEALS if daily else _DEALS_OF_A_KIND) and (daily or not late()):
        if not (found := FindDeal(game, sought, next(seeds)).run(after_seconds(check.seconds))):
            break
        numbers[found.number] = None
    return list(numbers) if len(numbers) >= _FEWEST else []


def _fill() -> None:
    bank = dict(read_bank())
    daily = [(game.usual(), DAILY) for game in GAMES.values()]
    for game, quality in (*product(every_variation(), ("winnable", "gentle")), *daily):
        kind = kind_of_deal(game, quality)
        bank[kind] = _filled(game, quality, bank.get(kind, ()))
        lines = (f"{json.dumps(kind)}: {json.dumps(deals)}" for kind, deals in bank.items())
        _FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        print(kind, len(bank[kind]), flush=True)


if __name__ == "__main__":
    _fill()
