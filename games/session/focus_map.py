"""Where the focus can go in the tree of nodes, and where each key or direction takes it."""

import math
from collections.abc import Mapping, Sequence
from itertools import count

from games.edge.nodes import Node, Role, Target
from games.edge.view import Box
from games.rules.layout import Site
from games.rules.places import Spot

_ASIDE = 2.0
_OFF_CENTRE = 0.15
"""What a pixel to the side costs against one straight ahead: between edges, and between middles."""


class FocusMap:
    """The places that the focus can be in.

    It goes along the top card of each place and then the buttons, in reading order.
    """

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
            uncovered = [node for node in self._order if node.place and not _is_covered(node)]
            return self._closest(target.place, uncovered)
        return next((node for node in self._order if node.target == target), self._order[0])

    def start(self, last: Target | None) -> Node:
        """Where the focus was, if that is still uncovered, or else the first card that can play."""
        node = self.nearest(last)
        if last and not _is_covered(node):
            return node
        playable = [other for other in self._order if other.place and other.leads_to]
        # The stock has no name to say, and is the last resort.
        return min(playable, key=lambda other: not other.said, default=node)

    def moved(self, node: Node, key: str) -> Node:
        ahead = -1 if key in ("left", "up") or key.startswith("shift+") else 1
        if key in ("up", "down") and (other := self._vertical(node, ahead)):
            return other
        stops = self._order
        firsts = [group[0] for group in self._groups]
        if key in ("tab", "shift+tab"):
            stops = firsts
        elif key in ("h", "shift+h"):
            stops = [first for first in firsts if first.place and first.place.kind.headed] or stops
        here = self._order.index(self._cards[node.place.name][-1] if node.place else node)
        lap = (self._order[(here + ahead * n) % len(self._order)] for n in count(1))
        return next(other for other in lap if other in stops)

    def towards(self, node: Node, way: str, boxes: Mapping[Target, Box], holding: bool) -> Node:
        """The next thing that lies that way on screen. It passes over cards that are covered."""
        if node.place and node.place.kind.fanned and way in ("up", "down") and not holding:
            other = self._vertical(node, -1 if way == "up" else 1)
            if other and other != node and (other.free or way == "down"):
                return other
        if not (here := boxes.get(_drawn_as(node))):
            return self.moved(node, way)
        costs = [
            (cost, number)
            for number, other in enumerate(self._order)
            if not _is_covered(other) and (box := boxes.get(_drawn_as(other)))
            if (cost := _cost(here, box, way)) is not None
        ]
        return self._order[min(costs)[1]] if costs else node

    def next_group(self, node: Node, ahead: bool) -> Node:
        """The first thing of use in the next group that has any."""
        here = self._cards[node.place.name][-1] if node.place else node
        at = next(number for number, group in enumerate(self._groups) if here in group)
        lap = self._groups[at + 1 :] + self._groups[:at]
        others = (other for group in lap[:: 1 if ahead else -1] for other in group)
        return next((other for other in others if not _is_covered(other)), node)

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


def _drawn_as(node: Node) -> Target:
    assert node.target
    return Spot(node.place.name) if node.place else node.target


def _is_covered(node: Node) -> bool:
    return bool(node.place and not node.place.kind.stays_when_empty and not node.free)


def _cost(start: Box, end: Box, way: str) -> float | None:
    """How far out of the way `end` is, or None if it does not lie that way at all."""
    near, far, *side = _facing(start, way)
    their_near, their_far, *their_side = _facing(end, way)
    # Piles of different lengths are level with each other, so both edges must be further on.
    if their_near <= near or their_far <= far:
        return None
    aside = max(their_side[0] - side[1], side[0] - their_side[1], 0)
    off_centre = abs(sum(their_side) - sum(side)) / 2
    return their_near - near + _ASIDE * aside + _OFF_CENTRE * off_centre


def _facing(box: Box, way: str) -> tuple[int, int, int, int]:
    """The box's near and far edges along the way, and then its two sides."""
    return {
        "right": (box.left, box.right, box.top, box.bottom),
        "left": (-box.right, -box.left, box.top, box.bottom),
        "down": (box.top, box.bottom, box.left, box.right),
        "up": (-box.bottom, -box.top, box.left, box.right),
    }[way]


def _depth(card: Node) -> int:
    assert isinstance(card.target, Spot)
    return card.target.depth
