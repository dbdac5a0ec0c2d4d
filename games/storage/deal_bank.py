"""The deals that ship with the game, so that a first game can be a winnable one at once.

`python -m games.storage.deal_bank` fills in the kinds that are missing. Delete the lines of a
game whose tactics have changed, and run it again.
"""

import json
from itertools import product
from pathlib import Path

from games.player.dealer import Bank, kind_of_deal
from games.rules.game import Game
from games.rules.registry import GAMES
from games.solver.tasks import FindDeal

_FILE = Path(__file__).with_name("deal_bank.json")
_DEALS_OF_A_KIND = 100


def read_bank() -> Bank:
    bank: Bank = json.loads(_FILE.read_text(encoding="utf-8"))
    return bank


def every_variation() -> list[Game]:
    return [
        game(dict(zip((option.name for option in game.variations), values, strict=True)))
        for game in GAMES.values()
        for values in product(*(option.choices for option in game.variations))
    ]


def _fill() -> None:
    bank = dict(read_bank())
    for game, quality in product(every_variation(), ("winnable", "gentle")):
        kind = kind_of_deal(game, quality)
        if kind not in bank:
            searches = (FindDeal(game, quality == "gentle", n) for n in range(_DEALS_OF_A_KIND))
            bank[kind] = [found.number for s in searches if (found := s.run(lambda: False))]
            lines = (f"{json.dumps(kind)}: {json.dumps(deals)}" for kind, deals in bank.items())
            _FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
            print(kind, flush=True)


if __name__ == "__main__":
    _fill()
