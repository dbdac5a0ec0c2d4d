"""Reading and writing deals. `deal_shapes` puts the lines that are read here in order."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from games.rules.cards import PACK, Card
from games.rules.deal_shapes import Line, Part, in_dealing_order, wanted_order
from games.rules.game import Game
from games.rules.notation import NotationError, quoted, split_words
from games.rules.places import cut

_CARDS = {str(card): card for card in PACK}
_CARDS |= {name.replace("10", "T"): card for name, card in _CARDS.items()}
_NUMBERED = {f"{card.rank}{card.suit.value}": card for card in PACK}
_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "<>[]|")
_CARD = re.compile("(?:10|[2-9ATJQK])[CDHS]")
_LABEL = re.compile(r"\s*(?P<name>[a-z ]*?)\s*\d*\s*:", re.IGNORECASE)
_HEADING = re.compile(r"(?:game|deal)(?: (?:no\.?|number))?(?: \d+)?|1 2(?: \d+)+", re.IGNORECASE)
_PARTS = {
    **dict.fromkeys(("", "pile", "column", "col", "cascade", "stack"), Part.PILE),
    **dict.fromkeys(("row", "cards", "tableau", "table", "piles"), Part.ANY),
    **dict.fromkeys(("talon", "stock", "deck"), Part.STOCK),
    "waste": Part.WASTE,
}
_BEGIN_EMPTY = ("foundations", "founds", "found", "freecells", "free cells", "cells", "fc")
_NOTHING = re.compile(r"[CDHS]-0|-+", re.IGNORECASE)
_BEGUN = "is from a game that has begun, and only a fresh deal can be read"


def write_deal(game: Game, cards: Sequence[Card]) -> str:
    return "\n".join(" ".join(map(str, line)) for line in cut(cards, game.deal_lines))


def read_deal(game: Game, text: str) -> tuple[Card, ...]:
    is_json = text.lstrip().startswith("{")
    lines = list(_solvitaire_lines(text) if is_json else _typed_lines(text))
    _check_pack(game, lines)
    return in_dealing_order(game, lines)


def _typed_lines(text: str) -> Iterator[Line]:
    """The lines that hold cards, as people, PySolFC and Freecell Solver write them."""
    after_gap = False
    for number, whole in enumerate(text.splitlines(), 1):
        line, part, where = whole.partition("#")[0], Part.ANY, f"line {number}"
        label = _LABEL.match(line.replace('"', ""))
        name = label["name"].lower() if label else None
        if name in _BEGIN_EMPTY:
            if not all(map(_NOTHING.fullmatch, split_words(line.partition(":")[2]))):
                raise NotationError(f"{where} {_BEGUN}")
            continue
        if name is not None and name in _PARTS:
            line, part = line.partition(":")[2], _PARTS[name]
        words = split_words(line)
        if _HEADING.fullmatch(" ".join(words)):
            continue
        cards = tuple(card for word in words for card in _cards_in(word, where))
        if cards or part is not Part.ANY:
            yield Line(cards, where, part, after_gap)
        after_gap = not cards


def _cards_in(word: str, where: str) -> list[Card]:
    """A word may be several cards with no space between them, or a dash for a gap."""
    plain = word.upper().translate(_SUIT_SIGNS).strip("-")
    if _CARD.sub("", plain):
        raise NotationError(f"{where}: {quoted(word)} is not a card, like AS or 10H")
    return [_CARDS[name] for name in _CARD.findall(plain)]


def _solvitaire_lines(text: str) -> Iterator[Line]:
    """Solvitaire lists each pile from the bottom up, so the stock's last card is drawn first."""
    try:
        board = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise NotationError(
            f"it begins like Solvitaire's JSON, but is not JSON: {error}"
        ) from error
    if not isinstance(piles := board.pop("tableau piles", None), list):
        raise NotationError('Solvitaire\'s JSON needs a list of "tableau piles"')
    for number, pile in enumerate(piles, 1):
        yield _solvitaire_line(pile, f"tableau pile {number}", Part.PILE)
    stock = _solvitaire_line(board.pop("stock", []), "stock", Part.STOCK)
    yield stock._replace(cards=stock.cards[::-1])
    for name, places in board.items():
        if not isinstance(places, list) or any(places):
            raise NotationError(f"{quoted(name)} {_BEGUN}")


def _solvitaire_line(names: object, where: str, part: Part) -> Line:
    if not isinstance(names, list):
        raise NotationError(f"{where} is not a list of cards")
    words = (str(_NUMBERED.get(str(name).upper(), name)) for name in names)
    return Line(tuple(card for word in words for card in _cards_in(word, where)), where, part)


def _check_pack(game: Game, lines: Sequence[Line]) -> None:
    unused, title = Counter(game.pack), game.title.english
    for line in lines:
        for card in line.cards:
            if card not in unused:
                options = (f"{game.name}.{key} = {value}" for key, value in game.options.items())
                rules = " with ".join([title, *options])
                raise NotationError(f"{line.where}: {card} is not dealt in {rules}")
            if not unused[card]:
                raise NotationError(f"{line.where}: {card} is a duplicate of an earlier card")
            unused[card] -= 1
    if missing := unused.total():
        names = "all" if missing == len(game.pack) else " ".join(map(str, unused.elements()))
        counts = f"{title} needs {len(game.pack)} cards, not {len(game.pack) - missing}"
        raise NotationError(f"{counts}; missing: {names}. {wanted_order(game)}")
