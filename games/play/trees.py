"""The stops of a table: what to pick up, and then where to put it."""

from collections.abc import Sequence
from dataclasses import replace

from games.play.seen import spot_of
from games.play.stops import Choice, GameStop, grouped
from games.play.view import Spot
from games.play.wording import names
from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.table import STOCK, Grip, Group, Place, Position
from scanner.stops import Stop

DRAW_KEY = str(DRAW)


def grip_key(grip: Grip) -> str:
    return f"{grip.place}/{grip.size}"


class TableTree:
    def __init__(self, game: Game, position: Position) -> None:
        self._game = game
        self._position = position
        self._legal = set(game.moves(position))
        self._grips = game.grips(position)

    def sources(self) -> list[GameStop]:
        return [
            stop
            for group in self._game.sources
            for stop in self._group(group, [s for p in group.places for s in self._pickups(p)])
        ]

    def destinations(self, grip: Grip) -> list[GameStop]:
        stops = []
        for group in self._game.targets:
            places = [place for place in group.places if self._is_destination(grip, place)]
            if not group.as_one:
                stops += self._group(group, [self._destination(grip, place) for place in places])
            elif all(place.name != grip.place for place in group.places):
                stops.append(self._one_destination(grip, group))
        return stops

    def _group(self, group: Group, members: Sequence[GameStop]) -> list[GameStop]:
        spots = [t for member in members for t in member.value.targets if isinstance(t, Spot)]
        title = names.group_title(group.places)
        label = names.group_label(self._game, self._position, title, spots)
        return grouped(f"group {group.places[0].name}", label, members)

    def _pickups(self, place: Place) -> list[GameStop]:
        game, position = self._game, self._position
        if place == STOCK:
            if DRAW not in self._legal:
                return []
            return [self._stop(DRAW_KEY, Grip(place.name), DRAW, [DRAW])]
        stops = []
        for grip in self._grips:
            if grip.place == place.name:
                direct = game.direct(position, grip)
                moves = [direct] if direct else self._aims(grip)
                stops.append(self._stop(grip_key(grip), grip, direct or grip, moves))
        return stops

    def _aims(self, grip: Grip) -> list[Move]:
        places = (place for group in self._game.targets for place in group.places)
        return list(dict.fromkeys(self._game.aim(self._position, grip, p.name) for p in places))

    def _is_destination(self, grip: Grip, place: Place) -> bool:
        return place.name != grip.place and self._game.is_destination(self._position, place.name)

    def _one_destination(self, grip: Grip, group: Group) -> GameStop:
        stop = self._destination(grip, group.places[0])
        spots = tuple(spot_of(self._game, self._position, Grip(p.name)) for p in group.places)
        title = names.group_title(group.places)
        label = names.group_label(self._game, self._position, title, spots)
        return replace(stop, value=replace(stop.value, label=label, targets=spots))

    def _destination(self, grip: Grip, place: Place) -> GameStop:
        move = self._game.aim(self._position, grip, place.name)
        return self._stop(place.name, Grip(place.name), move, [move])

    def _stop(self, key: str, at: Grip, action: Move | Grip, moves: Sequence[Move]) -> GameStop:
        spot = spot_of(self._game, self._position, at)
        label = names.spot_label(self._game, self._position, spot)
        leads_to = tuple(str(move) for move in moves if move in self._legal)
        return Stop(key, Choice(label, (spot,), action, leads_to))
