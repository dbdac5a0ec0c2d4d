"""Deals with known verdicts and winning lines, which come from other implementations."""

import json
import random
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.profiles.playthrough import Deal, Playthrough, SavedGame, numbered_deal
from games.rules.cards import PACK
from games.rules.deal_text import read_deal
from games.rules.game import Game
from games.rules.notation import read_move
from games.rules.places import STOCK, WASTE
from games.solver.tactics.base import distinct_moves
from games.storage.settings.layers import default_settings

ROOT = Path(__file__).resolve().parents[2]
DEALS = ROOT / "tests" / "deals"
defaults = cache(default_settings)


@dataclass(frozen=True)
class Known:
    game: Game
    deal: Deal
    settings: dict
    verdict: str
    line: list
    baseline: list | None
    """The highlights and presses that the line costs on a general scanner."""

    @property
    def plain_line(self):
        """The same win, always by the first of several like places, as the reduced levels offer."""
        game, line = self.game, []
        theirs = ours = game.start(self.deal.cards)
        for text in self.line:
            theirs = game.apply(theirs, read_move(game, text))
            results = {
                shape(game, game.apply(ours, m)): m for m in distinct_moves(game, ours)[::-1]
            }
            if (wanted := shape(game, theirs)) != shape(game, ours):
                line.append(str(results[wanted]))
                ours = game.apply(ours, results[wanted])
        return line


def cards(text):
    names = {str(card): card for card in PACK}
    return tuple(names[name] for name in text.split())


@cache
def known_deals(name, folder=DEALS):
    deals = []
    for row in map(json.loads, (folder / f"{name}.jsonl").read_text().splitlines()):
        options = {f"{name}.{key}": row[key] for key in defaults().game(name).options if key in row}
        game = defaults().changed(options).game(name)
        deal, line = Deal(read_deal(game, row["cards"]).cards), row.get("line", "").split()
        deals.append(Known(game, deal, options, row["verdict"], line, row.get("platform")))
    return deals


def winning_deal(name):
    return next(known for known in known_deals(name) if known.line)


def position_after(known, moves):
    play = Playthrough(SavedGame(known.game, known.deal))
    for move in known.line[:moves]:
        play.play(read_move(known.game, move))
    return play.position


def shape(game, position):
    """A position, whichever of several like places each stack of cards happens to be on."""
    stacks = Counter()
    # A stock that deals onto the piles tells them apart.
    dealing = STOCK in game.places and WASTE not in game.places and game.cards(position, STOCK.name)
    for place, cards in zip(game.places, position.piles, strict=True):
        kind, need = place.kind, place.kind.tags_need and game.need(position, place.name)
        down = game.face_down(position, place.name)
        if kind.tags_need:
            stacks[place.number, need or game.finished(position, place.name) or cards] += 1
        else:
            stacks[kind if kind.alike_when_empty and not dealing else place, down, cards] += 1
    return frozenset(stacks.items())


def random_play(game, seed, length):
    chance, play = random.Random(seed), Playthrough(SavedGame(game, numbered_deal(game, seed)))
    while play.reached < length and (moves := game.moves(play.position)):
        play.play(chance.choice(moves))
    return play


def face_down_spots(game, position):
    return [
        (index, depth)
        for index, (place, cards) in enumerate(zip(game.places, position.piles, strict=True))
        for depth in range(min(game.face_down(position, place.name), len(cards)))
    ]


def swap_hidden_cards(game, position, chance):
    spots, piles = face_down_spots(game, position), list(map(list, position.piles))
    for (index, depth), (other, deep) in zip(spots, chance.sample(spots, len(spots)), strict=True):
        piles[index][depth] = position.piles[other][deep]
    return position._replace(piles=tuple(map(tuple, piles)))


def one_of_each_kind(known):
    """How far into the winning line each kind of move first comes, and the move that wins."""
    game, firsts = known.game, {}
    position = game.start(known.deal.cards)
    for done, text in enumerate(known.line):
        move = read_move(game, text)
        target = move.target and (game.kind(move.target), bool(game.cards(position, move.target)))
        firsts.setdefault((game.kind(move.source), move.size > 1, target), done)
        position = game.apply(position, move)
    return sorted({*firsts.values(), len(known.line) - 1})
