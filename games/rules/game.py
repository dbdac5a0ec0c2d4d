"""What every game provides. Shared code uses this alone and never asks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar, NamedTuple, Self

from games.catalogue import Template
from games.rules import refusals
from games.rules.cards import PACK, Card
from games.rules.layout import Layout
from games.rules.moves import DRAW, Kind, Move, Need
from games.rules.places import Grip, Group, Pile, Place, PlaceKind, Position, Spot
from games.rules.refusals import Refusal
from games.rules.shuffle import shuffled

OptionValue = int | str


class Option(NamedTuple):
    """A variation of the rules. It becomes the setting `<game>.<name>`."""

    name: str
    label: Template
    choices: Mapping[OptionValue, Template | None]
    """Each value with its name. A number needs none."""
    help: Template | None = None
    """What it changes, for the settings screen and the manual."""


class Game(ABC):
    """A game says what can be picked up and what each place needs. Its moves follow from that.

    It holds only its rules and options, and never changes once it is made.
    """

    name: ClassVar[str]
    title: ClassVar[Template]
    how_to_play: ClassVar[tuple[Template, ...]]
    variations: ClassVar[tuple[Option, ...]] = ()
    pack: tuple[Card, ...] = PACK
    """The cards that are shuffled. A game whose options change them sets this in `__init__`."""
    deal_lines: ClassVar[tuple[int, ...]]
    """The number of cards on each line of a printed deal."""
    cards_written_together: ClassVar[int] = 1
    """A stock that is written last first keeps each batch of so many cards in its own order."""
    places: ClassVar[tuple[Place, ...]]
    sources: ClassVar[tuple[Group, ...]]
    """Where cards are picked up, in scanning order."""
    targets: ClassVar[tuple[Group, ...]]
    """Where they are put down, in scanning order."""
    redeals = False
    """The stock can be gone through without limit, so a draw can always be made good."""

    def __init__(self, options: Mapping[str, OptionValue]) -> None:
        self.options = {option.name: options[option.name] for option in self.variations}
        self.index = {place.name: index for index, place in enumerate(self.places)}
        self._destinations = [place.name for group in self.targets for place in group.places]
        self._one_destination = {
            place.name: group for group in self.targets if group.as_one for place in group.places
        }

    @classmethod
    def usual(cls) -> Self:
        """The game with the first choice of each option, which is also its default."""
        return cls({option.name: next(iter(option.choices)) for option in cls.variations})

    @abstractmethod
    def start(self, cards: Sequence[Card]) -> Position: ...

    @abstractmethod
    def grips(self, position: Position) -> list[Grip]:
        """Everything that may be picked up, whether or not it has anywhere to go."""

    @abstractmethod
    def need(self, position: Position, place: str) -> Need | None:
        """What `place` would take now, if anything."""

    @abstractmethod
    def won(self, position: Position) -> bool: ...

    @abstractmethod
    def layout(self, portrait: bool) -> Layout: ...

    def shuffle(self, number: int) -> tuple[Card, ...]:
        """The cards of a numbered deal."""
        return shuffled(self.pack, number)

    def score(self, positions: Sequence[Position], moves: Sequence[Move]) -> int | None:
        """The score after these moves, if the game has one. `positions` begin with the deal."""
        return None

    def run_length(self, moves: Sequence[Move]) -> int | None:
        """How many cards have been played in a row, in a game that scores for that."""
        return None

    def place(self, name: str) -> Place:
        return self.places[self.index[name]]

    def kind(self, place: str) -> PlaceKind:
        return self.places[self.index[place]].kind

    def spot(self, position: Position, grip: Grip) -> Spot:
        return Spot(grip.place, max(len(self.cards(position, grip.place)) - grip.size, 0))

    def top(self, position: Position, place: str) -> Spot:
        return self.spot(position, Grip(place))

    def cards(self, position: Position, place: str) -> Pile:
        return position.piles[self.index[place]]

    def face_down(self, position: Position, place: str) -> int:
        """How many cards, from the bottom of `place`, the player cannot see."""
        index = self.index[place]
        if self.places[index].kind.face_down:
            return len(position.piles[index])
        return position.hidden[index] if index < len(position.hidden) else 0

    def cards_over(self, position: Position, spot: Spot) -> int:
        """How many cards must go before the one at `spot` is free."""
        return len(self.cards(position, spot.place)) - spot.depth - 1

    def can_draw(self, position: Position) -> bool:
        return False

    def draw(self, position: Position) -> Position:
        raise NotImplementedError(f"{self.name} has no stock")

    def direct(self, position: Position, grip: Grip) -> Move | None:
        """The move that picking this up attempts at once, where there is no destination to ask."""
        return None

    def aim(self, position: Position, grip: Grip, place: str) -> Move:
        """The move that a player means by putting `grip` on `place`. It may be illegal."""
        if group := self._one_destination.get(place):
            card = self.cards(position, grip.place)[-grip.size]
            own = [each.name for each in group.places if each.suit is card.suit] or [place]
            takers = (
                name for name in own if (need := self.need(position, name)) and card in need.cards
            )
            place = next(takers, own[0])
        return Move(Kind.SHIFT, grip.place, place, grip.size)

    def finished(self, position: Position, place: str) -> bool:
        return self.kind(place).home and self.need(position, place) is None

    def is_destination(self, position: Position, place: str) -> bool:
        """Whether it makes sense to try a card on one of the targets, rightly or wrongly."""
        return not self.finished(position, place)

    def likeness(self, position: Position, place: str) -> Hashable:
        """Destinations that have the same likeness, other than None, are as good as each other."""
        index = self.index[place]
        kind = self.places[index].kind
        return kind if kind.alike_when_empty and not position.piles[index] else None

    def moves(self, position: Position) -> list[Move]:
        """Every legal move."""
        if self.won(position):
            return []
        needs = [
            (name, need.cards) for name in self._destinations if (need := self.need(position, name))
        ]
        moves = []
        for source, size in self.grips(position):
            run = position.piles[self.index[source]][-size:]
            card = run[0]
            for target, cards in needs:
                if (
                    card in cards
                    and target != source
                    and not self.why_not_run(position, source, run, target)
                ):
                    moves.append(Move(Kind.SHIFT, source, target, size))
        if self.can_draw(position):
            moves.append(DRAW)
        return moves

    def allows(self, position: Position, move: Move) -> bool:
        """Whether a move of cards from one place to another is legal, without listing them all."""
        run = self.cards(position, move.source)[-move.size :]
        need = self.need(position, move.target) if move.target in self._destinations else None
        return bool(
            need
            and Grip(move.source, move.size) in self.grips(position)
            and run[0] in need.cards
            and not self.why_not_run(position, move.source, run, move.target)
        )

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a move that is known to be legal."""
        if move.kind is Kind.DRAW:
            return self.draw(position)
        return self.shift(position, move.source, move.target, move.size)

    def shift(self, position: Position, source: str, target: str, size: int = 1) -> Position:
        piles, hidden = list(position.piles), position.hidden
        here = self.index[source]
        piles[self.index[target]] += piles[here][-size:]
        piles[here] = piles[here][:-size]
        if here < len(hidden) and 0 < len(piles[here]) == hidden[here]:
            hidden = (*hidden[:here], hidden[here] - 1, *hidden[here + 1 :])
        return Position(tuple(piles), hidden, position.turnovers)

    def deal_onto(self, position: Position, places: Sequence[Place]) -> Position:
        """Put one card from the stock on each of the places."""
        for place in places:
            position = self.shift(position, DRAW.source, place.name)
        return position

    def why_not_run(
        self, position: Position, source: str, run: Pile, target: str
    ) -> Refusal | None:
        """Why `target` will not take these cards, even if it needs the first of them."""
        if len(run) > 1 and not self.kind(target).takes_runs:
            return Refusal(refusals.ONE_AT_A_TIME, target)
        return None

    def why_not_draw(self, position: Position) -> Refusal:
        has_stock = DRAW.source in self.index
        return Refusal(refusals.NOTHING_TO_DRAW if has_stock else refusals.NOT_IN_THIS_GAME)

    def why_not_grip(self, position: Position, grip: Grip) -> Refusal | None:
        if grip in self.grips(position):
            return None
        if len(self.cards(position, grip.place)) < grip.size:
            return Refusal(refusals.NO_CARD, grip.place)
        if any(self.place(grip.place) in group.places for group in self.sources):
            return Refusal(refusals.COVERED, grip.place)
        return Refusal(refusals.STAYS, grip.place)

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        """The reason that a move is illegal, or None if it is legal."""
        if move in self.moves(position):
            return None
        if self.won(position):
            return Refusal(refusals.OVER)
        if move.kind is Kind.DRAW:
            return self.why_not_draw(position)
        grip = Grip(move.source, move.size)
        if refusal := self.why_not_grip(position, grip):
            return refusal
        if move.target == move.source:
            return Refusal(refusals.SAME_PLACE, move.source)
        return self.why_not_there(position, move)

    def why_not_there(self, position: Position, move: Move) -> Refusal:
        """Why cards that can be picked up cannot go where `move` takes them."""
        if move.kind is not Kind.SHIFT:
            return Refusal(refusals.NOT_IN_THIS_GAME)
        need = self.need(position, move.target) if move.target in self._destinations else None
        if need is None:
            return Refusal(refusals.TAKES_NOTHING, move.target)
        run = self.cards(position, move.source)[-move.size :]
        refusal = self.why_not_run(position, move.source, run, move.target)
        return refusal or Refusal(refusals.NEEDS, move.target, need)
