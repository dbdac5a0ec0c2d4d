"""How often the first stop alone wins easy, ordinary and hard deals, and whether each can be won.

    python -m benchmarks.difficulty [EASY ORDINARY HARD] [PROGRESS_FILE]

The numbers are the deals wanted of each game, 200 by default. A game's three difficulties take
their deals from one seeded stream, which the bank does not use, by the tests that `FindDeal` makes.
A deal that suits two of them is solved once. With a file, a run carries on where the last stopped.
"""

import json
import sys
from itertools import count
from pathlib import Path
from random import Random

from games.profiles.dealer import kind_of_deal
from games.rules.registry import GAMES
from games.solver.first_stops import first_stops_win
from games.solver.search import finish, solve, wins
from games.solver.tasks import LAST_RANDOM_DEAL, QUICK_PROOF, FindDeal
from games.storage.deal_bank import QUALITIES, read_bank

DEALS = 200


def never():
    return False


def new_record():
    """How far each quality has read the stream, and what came of each of its deals."""
    return {quality: {"next": 0, "deals": []} for quality in QUALITIES}


def candidate(game, index):
    return Random(f"difficulty {game.name} {index}").randint(1, LAST_RANDOM_DEAL)


def measure(game, record, wanted):
    bank = read_bank()
    banked = {number for quality in QUALITIES for number in bank[kind_of_deal(game, quality)]}
    for index in count():
        short = [each for each in QUALITIES if len(record[each]["deals"]) < wanted[each]]
        if not short:
            return
        number = candidate(game, index)
        start = game.start(game.shuffle(number))
        suited = []
        for quality in short:
            if record[quality]["next"] != index:
                continue
            record[quality]["next"] += 1
            test = FindDeal(game, quality, 0).plays_as_sought(start, Random(number))
            if number not in banked and finish(test, never):
                suited.append(quality)
        if suited and (line := solve(game, start, never, QUICK_PROOF).line):
            result = {
                "number": number,
                "first_stops_win": first_stops_win(game, start),
                "replays": wins(game, start, line),
            }
            for quality in suited:
                record[quality]["deals"].append(result)


def row(game, record):
    cells = [game.title()]
    for quality in QUALITIES:
        deals = record[quality]["deals"]
        won = sum(deal["first_stops_win"] for deal in deals)
        cells.append(f"{won / max(len(deals), 1):.0%} of {len(deals)}")
    every = [deal for quality in QUALITIES for deal in record[quality]["deals"]]
    cells.append(f"{sum(deal['replays'] for deal in every)} of {len(every)}")
    return f"| {' | '.join(cells)} |"


def main(arguments):
    numbers = [int(each) for each in arguments if each.isdigit()] or [DEALS] * len(QUALITIES)
    wanted = dict(zip(QUALITIES, numbers, strict=True))
    file = next((Path(each) for each in arguments if not each.isdigit()), None)
    records = json.loads(file.read_text(encoding="utf-8")) if file and file.exists() else {}
    print("| Game | Easy | Ordinary | Hard | Wins replayed |")
    print("|---|---|---|---|---|")
    for name, kind in GAMES.items():
        game = kind.usual()
        measure(game, records.setdefault(name, new_record()), wanted)
        if file:
            file.write_text(json.dumps(records), encoding="utf-8")
        print(row(game, records[name]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
