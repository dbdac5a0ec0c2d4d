"""Reading and writing deals. `deal_shapes` puts the lines that are read here in order."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from games.rules.cards import PACK, Card
from games.rules.deal_shapes import Line, Order, Part, Reading, in_dealing_order, wanted_order
from games.rules.game import Game
from games.rules.notation import NotationError, quoted, split_words
from games.rules.places import cut

_CARDS = {str(card): card for card in PACK}
_CARDS |= {name.replace("10", "T"): card for name, card in _CARDS.items()}
_NUMBERED = {f"{card.rank}{card.suit.value}": card for card in PACK}
_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_DECORATION = re.compile(r"[\W_]")
_NUMBERING = re.compile(r"^\s*\d{1,2}[.)]\s")
_MOST_IN_A_TITLE = 6
_CARD = re.compile("(?:10|[2-9ATJQK])[CDHS]")
_LABEL = re.compile(r"\s*(?P<name>[a-z ]*?)\s*\d*\s*:", re.IGNORECASE)
_HEADING = re.compile(r"(?:game|deal)(?: (?:no\.?|number))?(?: \d+)?|1 2(?: \d+)+", re.IGNORECASE)
_PARTS = {
    **dict.fromkeys(("", "pile", "column", "col", "cascade", "stack"), Part.PILE),
    **dict.fromkeys(("row", "cards", "tableau", "table", "piles"), Part.ANY),
    **dict.fromkeys(("talon", "stock", "deck"), Part.STOCK),
    "waste": Part.WASTE,
}
_HEADINGS_OF_PARTS = ("talon", "stock", "waste", "tableau", "table", "piles")
_BEGIN_EMPTY = ("foundations", "founds", "found", "freecells", "free cells", "cells", "fc")
_NOTHING = re.compile(r"[CDHS]-0|-+", re.IGNORECASE)
_BEGUN = "is from a game that has begun, and only a fresh deal can be read"


def write_deal(game: Game, cards: Sequence[Card]) -> str:
    return "\n".join(" ".join(map(str, line)) for line in cut(cards, game.deal_lines))


def read_deal(
    game: Game, text: str, order: Order | None = None, stock_last_first: bool = False
) -> Reading:
    is_json = text.lstrip().startswith("{")
    lines = list(_solvitaire_lines(text) if is_json else _typed_lines(text))
    _check_pack(game, lines)
    reading = in_dealing_order(game, lines, order)
    # Solvitaire's stock is always written that way, and has been turned round already.
    if is_json or not stock_last_first:
        return reading
    if not reading.stock:
        raise NotationError(f"{game.title.english} has no stock to read last first")
    waste = sum(len(line.cards) for line in lines if line.part is Part.WASTE)
    turned, stock = reading.stock[:waste], reading.stock[waste:]
    together = game.cards_written_together
    batches = cut(stock, [together] * (len(stock) // together))
    return reading._replace(stock=(*turned, *chain(*reversed(list(batches)))))


def _typed_lines(text: str) -> Iterator[Line]:
    """The lines that hold cards, as people, PySolFC and Freecell Solver write them."""
    after_gap = has_begun = False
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
        words = split_words(_NUMBERING.sub("", line))
        if " ".join(words).lower() in _HEADINGS_OF_PARTS:
            words, part = [], _PARTS[words[0].lower()]
        if _HEADING.fullmatch(" ".join(words)):
            continue
        if not has_begun and part is Part.ANY and _is_title(words):
            continue
        cards = tuple(card for word in words for card in _cards_in(word, where))
        if cards or part is not Part.ANY:
            yield Line(cards, where, part, after_gap)
        after_gap = not cards
        has_begun = has_begun or bool(cards)


def _is_title(words: Sequence[str]) -> bool:
    """It may hold a word such as "as", but a line of cards with a slip in it is no title."""
    meant = [plain for plain in map(_undecorated, words) if plain]
    cards = [plain for plain in meant if not _CARD.sub("", plain)]
    return 2 * len(cards) < len(meant) and len(_CARD.findall(" ".join(meant))) < _MOST_IN_A_TITLE


def _undecorated(word: str) -> str:
    if not any(map(str.isalnum, word)):
        return ""
    return _DECORATION.sub("", word.upper().translate(_SUIT_SIGNS))


def _cards_in(word: str, where: str) -> list[Card]:
    """A word may be several cards with no space between them, or only decoration."""
    plain = _undecorated(word)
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
