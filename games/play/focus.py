"""Where the keyboard's focus can go, and where each key takes it."""

import math
from collections.abc import Sequence
from itertools import count

from games.messages.view import Button, Target
from games.play.seen import spot_of
from games.rules.game import Game
from games.rules.places import Grip, PlaceKind, Position, Spot


class FocusMap:
    """Groups of targets in reading order: the table's, if it is in view, and then the buttons."""

    def __init__(self, buttons: Sequence[Button], game: Game | None, position: Position) -> None:
        self._game, self._position = game, position
        self.groups: list[list[Target]] = []
        if game:
            groups = dict.fromkeys(group.places for group in (*game.sources, *game.targets))
            for places in sorted(groups, key=lambda places: game.index[places[0].name]):
                kept = (
                    p for p in places if p.kind.stays_when_empty or game.cards(position, p.name)
                )
                if spots := [spot_of(game, position, Grip(place.name)) for place in kept]:
                    self.groups.append([*spots])
        self.groups += [[button] for button in buttons]
        self._order = [target for group in self.groups for target in group]

    def nearest(self, target: Target | None) -> Target:
        """The target itself if it is still there, or else what is closest to where it was."""
        game = self._game
        if isinstance(target, Spot) and game and target.place in game.index:
            top = spot_of(game, self._position, Grip(target.place))
            if top in self._order:
                return Spot(target.place, min(target.depth, top.depth))
            spots = [other for other in self._order if isinstance(other, Spot)]
            return self._closest(target, spots)
        return target if target in self._order else self._order[0]

    def moved(self, target: Target, key: str) -> Target:
        ahead = -1 if key in ("left", "up") or key.startswith("shift+") else 1
        upright = key in ("up", "down")
        if upright and isinstance(target, Spot) and (spot := self._vertical(target, ahead)):
            return spot
        stops = self._order
        if key.endswith("tab"):
            stops = [group[0] for group in self.groups]
        elif key.endswith("heading"):
            stops = [
                group[0] for group in self.groups if (k := self._role(group[0])) and k.headed
            ] or stops
        here = self._order.index(self._top(target))
        lap = (self._order[(here + ahead * n) % len(self._order)] for n in count(1))
        return next(other for other in lap if other in stops)

    def _role(self, target: Target) -> PlaceKind | None:
        if self._game and isinstance(target, Spot):
            return self._game.place(target.place).kind
        return None

    def _top(self, target: Target) -> Target:
        if isinstance(target, Spot) and self._game:
            return spot_of(self._game, self._position, Grip(target.place))
        return target

    def _vertical(self, spot: Spot, ahead: int) -> Spot | None:
        """Through a pile, or to the next row. Elsewhere up and down act as left and right."""
        assert self._game
        place, cards = self._game.place(spot.place), self._game.cards(self._position, spot.place)
        if place.kind.fanned:
            # A pile's face-down cards are one strip, so they are one stop.
            lowest = max(self._game.face_down(self._position, spot.place) - 1, 0)
            return Spot(spot.place, max(min(spot.depth + ahead, len(cards) - 1), lowest))
        row = [
            other
            for other in self._order
            if isinstance(other, Spot)
            and self._role(other) is place.kind
            and place.kind.in_row
            and self._game.place(other.place).number == place.number + ahead
        ]
        return self._closest(spot, row) if row else None

    def _closest(self, spot: Spot, others: Sequence[Spot]) -> Spot:
        assert self._game
        sites = self._game.layout(portrait=False).sites
        return min(
            others, key=lambda other: math.dist(sites[other.place][:2], sites[spot.place][:2])
        )
