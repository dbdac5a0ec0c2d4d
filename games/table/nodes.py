"""The table's part of the tree of nodes: groups, then places, then cards."""

from collections.abc import Sequence

from games.edge.nodes import Node, Role
from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Grip, Place, Position, Spot
from games.table.pointing import grip_at, meaning, moves_of
from games.text import names
from games.text.answers import contents
from games.text.grammar import capital


def table_nodes(game: Game, position: Position, held: Grip | None) -> tuple[Node, ...]:
    builder = _Builder(game, position, held)
    return tuple(map(builder.group, _groups(game)))


def _groups(game: Game) -> list[list[Place]]:
    """Every place in table order, grouped as it is scanned. A row is always one group."""
    scanned = {place: group for group in (*game.targets, *game.sources) for place in group.places}
    groups: dict[object, list[Place]] = {}
    for place in game.places:
        key = (place.kind, place.number) if place.kind.in_row else scanned.get(place, place)
        groups.setdefault(key, []).append(place)
    return list(groups.values())


class _Builder:
    def __init__(self, game: Game, position: Position, held: Grip | None) -> None:
        self._game = game
        self._position = position
        self._held = held
        self._held_spot = held and game.spot(position, held)
        self._legal = game.moves(position)
        self._grips = game.grips(position)

    def group(self, places: Sequence[Place]) -> Node:
        first = places[0]
        return Node(
            (Role.GROUP, first.name),
            Role.GROUP,
            names.group_title(places),
            tuple(map(self._place, places)),
            contents=contents(self._game, self._position, places) if first.kind.in_row else "",
            place=first,
        )

    def _place(self, place: Place) -> Node:
        return Node(
            (Role.PLACE, place.name),
            Role.PLACE,
            capital(names.place_name(place)),
            tuple(self._card(Spot(place.name, depth)) for depth in self._depths(place)),
            said=names.voice_names(place),
            contents="" if place.kind.in_row else contents(self._game, self._position, [place]),
            place=place,
        )

    def _depths(self, place: Place) -> range:
        kind = place.kind
        count = len(self._game.cards(self._position, place.name))
        if kind.tally or (kind.face_down and not kind.draws):
            return range(0)
        if not count:
            return range(kind.stays_when_empty)
        # The face-down cards of a pile are drawn as one strip, so they are one node.
        lowest = max(self._game.face_down(self._position, place.name) - 1, 0)
        return range(lowest if kind.fanned else count - 1, count)

    def _card(self, spot: Spot) -> Node:
        game = self._game
        position = self._position
        action = meaning(game, position, self._held, spot)
        cards = game.cards(position, spot.place)
        face_down = game.face_down(position, spot.place)
        return Node(
            spot,
            Role.CARD,
            names.spot_label(game, position, spot, held=spot == self._held_spot),
            target=spot,
            action=action,
            leads_to=tuple(map(str, self._moves_from(action))),
            said=(names.card_name(cards[spot.depth]),)
            if face_down <= spot.depth < len(cards)
            else (),
            place=game.place(spot.place),
            free=grip_at(game, position, spot) in self._grips,
        )

    def _moves_from(self, action: Move | Grip) -> list[Move]:
        if isinstance(action, Move):
            return [action] if action in self._legal else []
        if action not in self._grips:
            return []
        return moves_of(self._game, self._position, action, self._legal)
