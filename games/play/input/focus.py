"""Where the keyboard's focus can go in the tree of nodes, and where each key takes it."""

import math
from collections.abc import Mapping, Sequence
from itertools import count

from games.messages.nodes import Node, Role, Target
from games.rules.layout import Site
from games.rules.places import Spot


class FocusMap:
    """The focus goes along the top card of each place and then the buttons, in reading order."""

    def __init__(self, tree: Node, sites: Mapping[str, Site]) -> None:
        self._sites = sites
        self._cards: dict[str, Sequence[Node]] = {}
        self._groups: list[list[Node]] = []
        for node in tree.children:
            places = [place for place in node.children if place.place and place.children]
            self._cards |= {place.place.name: place.children for place in places if place.place}
            if node.role is Role.BUTTON and node.action:
                self._groups.append([node])
            elif places:
                self._groups.append([place.children[-1] for place in places])
        self._order = [node for group in self._groups for node in group]

    def nearest(self, target: Target | None) -> Node:
        """The target's node if it is still there, or else the closest to where it was."""
        if isinstance(target, Spot) and target.place in self._cards:
            cards = self._cards[target.place]
            return cards[max(len([card for card in cards if _depth(card) <= target.depth]) - 1, 0)]
        if isinstance(target, Spot) and target.place in self._sites and self._cards:
            return self._closest(target.place, [node for node in self._order if node.place])
        return next((node for node in self._order if node.target == target), self._order[0])

    def moved(self, node: Node, key: str) -> Node:
        ahead = -1 if key in ("left", "up") or key.startswith("shift+") else 1
        if key in ("up", "down") and (other := self._vertical(node, ahead)):
            return other
        stops, firsts = self._order, [group[0] for group in self._groups]
        if key in ("tab", "shift+tab"):
            stops = firsts
        elif key in ("h", "shift+h"):
            stops = [first for first in firsts if first.place and first.place.kind.headed] or stops
        here = self._order.index(self._cards[node.place.name][-1] if node.place else node)
        lap = (self._order[(here + ahead * n) % len(self._order)] for n in count(1))
        return next(other for other in lap if other in stops)

    def _vertical(self, node: Node, ahead: int) -> Node | None:
        """Up and down go through a pile or to the next row, and elsewhere act as left and right."""
        if not (place := node.place):
            return None
        if place.kind.fanned:
            cards = self._cards[place.name]
            return cards[max(min(cards.index(node) + ahead, len(cards) - 1), 0)]
        row = [
            other
            for other in self._order
            if place.kind.in_row
            and other.place
            and (other.place.kind, other.place.number) == (place.kind, place.number + ahead)
        ]
        return self._closest(place.name, row) if row else None

    def _closest(self, place: str, nodes: Sequence[Node]) -> Node:
        def distance(node: Node) -> float:
            assert node.place
            return math.dist(self._sites[node.place.name][:2], self._sites[place][:2])

        return min(nodes, key=distance)


def _depth(card: Node) -> int:
    assert isinstance(card.target, Spot)
    return card.target.depth
