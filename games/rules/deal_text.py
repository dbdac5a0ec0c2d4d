"""Reading and writing deal files.

A line of a deal is cards, perhaps after a label such as `Pile 3:`. Any other line is a note, and is
passed over. That is safe because the lines must hold the whole pack exactly: if a note was a line
of cards with a slip in it, cards are missing, and the refusal names the slip.

This module finds the lines and checks the pack. `deal_shapes` then puts them in dealing order.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from games.rules.cards import PACK, Card, rank_letter
from games.rules.deal_shapes import (
    BEGUN,
    DealLine,
    DealReading,
    Order,
    Part,
    in_dealing_order,
    wanted_order,
)
from games.rules.game import Game
from games.rules.notation import NotationError, quoted, split_words
from games.rules.places import Pile, cut

_CARDS = {str(card): card for card in PACK}
_CARDS |= {name.replace("10", "T"): card for name, card in _CARDS.items()}
_SOLVITAIRE_CARDS = {f"{card.rank}{card.suit.value}": card for card in PACK}
_SIGNS = "♣♧♦♢♥♡❤♠♤"
_SIGNS_TO_LETTERS = str.maketrans(_SIGNS, "CCDDHHHSS")
_RANK = re.compile("10|[2-9ATJQK]")
_SUIT = re.compile("[CDHS]")
_CARD = re.compile(f"(?:{_RANK.pattern}){_SUIT.pattern}")
_WORD = re.compile(rf"(?:[^\W_]|[{_SIGNS}])+")
_NUMBER_SIGN = re.compile(r"[\W_]*(?P<name>[^\W\d_]+) *#(?= ?[0-9])")
"""The `#` in `Pile #1`, which begins no comment."""
_NUMBERED = re.compile(r"(?P<name>\D*?) ?(?P<number>[0-9]{1,3})(?: cards)?")
_FOUNDATION_HEIGHT = re.compile(r"\b[CDHS]-(?:10|[1-9ATJQK])\b", re.IGNORECASE)
"""Freecell Solver's `H-5`, for a foundation that is built up to the 5 of Hearts."""

# A label means what the first of these words that it holds means, so `Draw pile` is the stock.
_PARTS = {
    **dict.fromkeys(("foundation", "foundations", "found", "founds"), Part.EMPTY_AT_FIRST),
    **dict.fromkeys(("freecell", "freecells", "cell", "cells", "fc"), Part.EMPTY_AT_FIRST),
    **dict.fromkeys(("waste", "discard"), Part.WASTE),
    **dict.fromkeys(("stock", "stockpile", "talon"), Part.STOCK),
    **dict.fromkeys(("deck", "draw"), Part.MAYBE_STOCK),
    **dict.fromkeys(("pile", "column", "col", "cascade", "stack"), Part.PILE),
    **dict.fromkeys(("tableau", "table", "piles", "row"), Part.TABLE),
    **dict.fromkeys(("the", "free", "cards"), Part.UNSAID),
}


class _TypedLine(NamedTuple):
    """A line of the file, divided into what may be its label and the words after that."""

    where: str
    text: str
    label: list[str]
    words: list[str]
    has_colon: bool

    @property
    def name_and_number(self) -> tuple[str, int | None]:
        label = " ".join(self.label).lower()
        numbered = _NUMBERED.fullmatch(label)
        return (numbered["name"], int(numbered["number"])) if numbered else (label, None)


class _Note(NamedTuple):
    """The words of a line that was passed over."""

    where: str
    words: list[str]


def write_deal(game: Game, cards: Sequence[Card]) -> str:
    return "\n".join(" ".join(map(str, line)) for line in cut(cards, game.deal_lines))


def read_deal(
    game: Game, text: str, order: Order | None = None, stock_last_first: bool = False
) -> DealReading:
    """The deal in a file's text. It raises NotationError, with the cause, if there is none."""
    is_json = text.lstrip().startswith("{")
    lines, notes = (list(_solvitaire_lines(text)), []) if is_json else _lines_and_notes(text)
    _check_pack(game, lines, notes)
    reading = in_dealing_order(game, lines, order)
    # Solvitaire's stock is always written last first, and has been turned round already.
    if is_json or not stock_last_first:
        return reading
    if not reading.stock:
        raise NotationError(f"{game.title.english} has no stock to read last first")
    together = game.cards_written_together
    batches = cut(reading.stock, [together] * (len(reading.stock) // together))
    left_over = reading.stock[len(batches) * together :]
    return reading._replace(stock=(*left_over, *chain(*reversed(batches))))


def _lines_and_notes(text: str) -> tuple[list[DealLine], list[_Note]]:
    """The cards and headings, as people, PySolFC and Freecell Solver write them, and the rest."""
    typed = [_divided(line, f"line {n}") for n, line in enumerate(text.splitlines(), 1)]
    numbered = {line.name_and_number for line in typed}
    lines = []
    notes = []
    after_gap = False
    for line in typed:
        name, number = line.name_and_number
        # Any word is a label if it numbers several lines, as `Stapel 1` and `Stapel 2` do.
        in_series = number is not None and {(name, 1), (name, 2)} <= numbered
        part = _part_labelled(line) or (Part.UNSAID if in_series else None)
        words = line.label + line.words if part is None else line.words
        cards: Pile = ()
        if part is Part.EMPTY_AT_FIRST:
            _check_empty(line)
        elif part is not None and all(map(_is_cards, words)):
            cards = _cards_in(words)
            if cards or in_series or part is not Part.UNSAID:
                place = number if in_series else None
                lines.append(DealLine(cards, line.where, part, place, after_gap))
        else:
            notes.append(_Note(line.where, words))
            if _part_named(line.label + line.words) in (Part.STOCK, Part.MAYBE_STOCK):
                lines.append(DealLine((), line.where, Part.MAYBE_STOCK))
        after_gap = not cards
    return lines, notes


def _divided(line: str, where: str) -> _TypedLine:
    """A label ends at a colon, or else after its number or before the first card."""
    if (sign := _NUMBER_SIGN.match(line)) and not _is_cards(sign["name"]):
        line = line.replace("#", " ", 1)
    text = " ".join(split_words(line.partition("#")[0]))
    before, colon, after = text.partition(":")
    label = _words(before)
    if colon and not (label and _is_cards(label[0])):
        return _TypedLine(where, text, label, _words(after), has_colon=True)
    words = _words(text)
    end = len(list(takewhile(lambda word: word.isalpha() and not _is_cards(word), words)))
    if end < len(words) and _NUMBERED.fullmatch(words[end]):
        end += 1
        if end < len(words) and words[end].lower() == "cards":
            end += 1
    return _TypedLine(where, text, words[:end], words[end:], has_colon=False)


def _words(text: str) -> list[str]:
    """The words without any decoration. A rank and a suit that stand apart become one word."""
    words: list[str] = []
    for word in _WORD.findall(text):
        if words and _SUIT.fullmatch(_plain(word)) and _RANK.fullmatch(_plain(words[-1])):
            words[-1] += word
        elif word.strip(_SIGNS):
            words.append(word)
    return words


def _plain(word: str) -> str:
    return word.upper().translate(_SIGNS_TO_LETTERS)


def _is_cards(word: str) -> bool:
    """A word may be several cards with no space between them."""
    return not _CARD.sub("", _plain(word))


def _cards_in(words: Sequence[str]) -> Pile:
    return tuple(_CARDS[name] for word in words for name in _CARD.findall(_plain(word)))


def _part_labelled(line: _TypedLine) -> Part | None:
    """What the line's label says that it holds, or None if the label is not one that we know."""
    name, number = line.name_and_number
    if not name:
        if line.has_colon:
            return Part.PILE if number is None else Part.UNSAID
        return Part.UNSAID if number in (None, 1) else None
    part = _part_named(name.split())
    if all(word in _PARTS for word in name.split()):
        return part
    # A label such as `Stock, top card first:` may say more, if a colon shows where it ends.
    is_for_cards = line.has_colon and line.words and part is not Part.UNSAID
    return part if is_for_cards else None


def _part_named(words: Sequence[str]) -> Part | None:
    lower = {word.lower() for word in words}
    return next((part for word, part in _PARTS.items() if word in lower), None)


def _check_empty(line: _TypedLine) -> None:
    """Refuse a foundation or a cell that holds a card."""
    cards = [word for word in line.words if _is_cards(word)]
    holds_cards = cards and (line.has_colon or cards == line.words)
    if holds_cards or _FOUNDATION_HEIGHT.search(line.text):
        raise NotationError(f"{line.where} {BEGUN}")


def _solvitaire_lines(text: str) -> Iterator[DealLine]:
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
            raise NotationError(f"{quoted(name)} {BEGUN}")


def _solvitaire_line(names: object, where: str, part: Part) -> DealLine:
    if not isinstance(names, list):
        raise NotationError(f"{where} is not a list of cards")
    words = _words(" ".join(str(_SOLVITAIRE_CARDS.get(str(n).upper(), n)) for n in names))
    for word in words:
        if not _is_cards(word):
            raise _not_a_card(word, where)
    return DealLine(_cards_in(words), where, part)


def _not_a_card(word: str, where: str) -> NotationError:
    return NotationError(f"{where}: {quoted(word)} is not a card, like AS or 10H")


def _check_pack(game: Game, lines: Sequence[DealLine], notes: Sequence[_Note]) -> None:
    unused = Counter(game.pack)
    title = game.title.english
    for line in lines:
        for card in line.cards:
            if card not in unused:
                options = (f"{game.name}.{key} = {value}" for key, value in game.options.items())
                rules = " with ".join([title, *options])
                raise NotationError(f"{line.where}: {card} is not dealt in {rules}")
            if not unused[card]:
                raise NotationError(f"{line.where}: {card} is a duplicate of an earlier card")
            unused[card] -= 1
    if missing := list(unused.elements()):
        _check_for_slips(notes, missing)
        names = "all" if len(missing) == len(game.pack) else " ".join(map(str, missing))
        counts = f"{title} needs {len(game.pack)} cards, not {len(game.pack) - len(missing)}"
        raise NotationError(f"{counts}; missing: {names}. {wanted_order(game)}")


def _check_for_slips(notes: Sequence[_Note], missing: Sequence[Card]) -> None:
    """Name the mistyped word in whichever note best accounts for the missing cards, if any does."""
    ranks = {rank_letter(card.rank) for card in missing}
    suspects = []
    for note in notes:
        others = [word for word in note.words if not _is_cards(word)]
        slips = [word for word in others if _looks_like_a_card(word, ranks)]
        runs_of_cards = [w for w in note.words if _is_cards(w) or _looks_like_a_card(w, ranks)]
        held = sum(card in missing for card in _cards_in(runs_of_cards))
        if others and (held > 1 or (slips == others and len(note.words) <= len(missing))):
            word = (slips or others)[0]
            suspects.append(((held, not word.isdigit()), _not_a_card(word, note.where)))
    if suspects:
        raise max(suspects, key=lambda suspect: suspect[0])[1]


def _looks_like_a_card(word: str, missing_ranks: set[str]) -> bool:
    """Whether it is at most one short slip, such as `QX` or `1OH`, among any number of cards."""
    slip = _CARD.sub("", _plain(word))
    if word.isdigit():
        return word in missing_ranks
    return len(slip) <= (2 if slip.isalpha() else 3)
