"""The stops of a table, at each level of help: what to pick up, and then where to put it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from games.edge.view import Button, Shape
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import Grip, Group, Place, Position, Spot
from games.solver.simple_player import ranked
from games.solver.tactics.base import distinct_moves
from games.table.pointing import moves_of
from games.table.state import Hint, TableState
from games.table.stops import (
    Choice,
    GameStop,
    TopLevel,
    back_stop,
    button,
    button_stop,
    with_weight,
)
from games.text import names
from games.text.moves import move_stop_label, short_move_label
from scanner.stops import Stake, Stop
from scanner.stops import group as group_of

# A stop's weight says how likely it is to be wanted. The legal moves' weights add up to 1.
_NO_MOVE_WEIGHT = 0.01
_MENU_WEIGHT = 0.04
_QUESTION_WEIGHT = 0.02
_PUT_DOWN_WEIGHT = 0.08
_OFFERED_HINT_WEIGHT = 3.0
_OFFERED_COMMAND_WEIGHT = 0.4
_SHARE_OF_THE_RANK_ABOVE = 0.4
_LEAST_SHARE_OF_THE_LIKELIEST = 0.05
"""No legal move is rarer than this, since players have plans of their own."""

_LONG_ROW = 8
_LONG_LINE = 6
"""A row of `_LONG_ROW` places is scanned as two groups, while it has this many stops."""


def table_stops(state: TableState, level: str, others: Sequence[Button], menu: Button) -> TopLevel:
    """What is scanned while the table is in view, at one of the `LEVELS`.

    `others` are the toolbar's buttons that come just before the menu.
    """
    tree = LEVELS[level](state.game, state.position, state.play.drawn_from)
    menu_stop = with_weight(button_stop(menu), _MENU_WEIGHT)
    if state.held:
        places = tree.destinations(state.held)
        # Only this card's moves are left, so the ways out are weighed against those.
        whole = sum(stop.weight for stop in places) or 1
        put_down = with_weight(back_stop(), _PUT_DOWN_WEIGHT * whole)
        menu_stop = with_weight(menu_stop, _MENU_WEIGHT * whole)
        return TopLevel([*places, put_down, menu_stop], closable=True)
    asks = (with_weight(button_stop(each), _QUESTION_WEIGHT) for each in others)
    stops = [*tree.sources(), *asks, menu_stop]
    if isinstance(offered := state.offered, Hint):
        hint = move_stop(state.game, state.position, offered.move, offered.label, offered)
        return TopLevel([with_weight(hint, _OFFERED_HINT_WEIGHT), *stops])
    if offered:
        command = button_stop(button(offered))
        return TopLevel([with_weight(command, _OFFERED_COMMAND_WEIGHT), *stops])
    return TopLevel(stops, tree.resume_at())


def _move_chances(likeliest_first: Sequence[Move]) -> dict[Move, float]:
    """They add up to 1, and keep their order."""
    weights = [
        max(_SHARE_OF_THE_RANK_ABOVE**rank, _LEAST_SHARE_OF_THE_LIKELIEST)
        for rank in range(len(likeliest_first))
    ]
    whole = sum(weights)
    return {move: weight / whole for move, weight in zip(likeliest_first, weights, strict=True)}


def move_stop(
    game: Game, position: Position, move: Move, label: str, key: Hashable = None, short: str = ""
) -> GameStop:
    """A stop that plays a whole move."""
    spots = [game.spot(position, Grip(move.source, move.size))]
    shape = Shape.ITEM
    if move.target:
        spots.append(game.top(position, move.target))
        shape = Shape.PAIR if move.kind is Kind.REMOVE else Shape.ARROW
    return Stop(key or move, Choice(label, tuple(spots), move, (str(move),), shape, short))


class TableTree:
    """The `table` level: every card that can be picked up, and every place to try it."""

    def __init__(self, game: Game, position: Position, before: Position | None = None) -> None:
        """`before` is the position that the player has just drawn from, if they have."""
        self._game = game
        self._position = position
        self._before = before
        self._legal = self._moves()
        self._grips = game.grips(position)
        self._has_homes = any(place.kind.home for place in game.places)
        self._chances = _move_chances(ranked(game, position, self._legal, before))

    def sources(self) -> list[GameStop]:
        return [stop for group in self._game.sources for stop in self._source_group(group)]

    def destinations(self, grip: Grip) -> list[GameStop]:
        stops = []
        for group in self._game.targets:
            if not group.as_one:
                places = [place for place in group.places if self._is_destination(grip, place)]
                stops += self._group(group, [self._destination(grip, place) for place in places])
            elif all(place.name != grip.place for place in group.places):
                stops += self._one_destination(grip, group)
        return stops

    def resume_at(self) -> Hashable:
        """Drawing again should cost one press and no waiting, unless a draw covers every pile."""
        turns_cards = any(place.kind.discards for place in self._game.places)
        return DRAW if self._before and turns_cards else None

    def _moves(self) -> list[Move]:
        return self._game.moves(self._position)

    def _offered(self, stops: list[GameStop]) -> list[GameStop]:
        return stops

    def _action(self, grip: Grip, legal: Sequence[Move]) -> Move | Grip:
        return self._game.direct(self._position, grip) or grip

    def _group(self, group: Group, members: list[GameStop], title: str = "") -> list[GameStop]:
        members = self._offered(members)
        if len(members) < 2:
            return members
        if not title and len(group.places) >= _LONG_ROW and len(members) >= _LONG_LINE:
            return self._halves(group, members)
        spots = [t for member in members for t in member.value.targets if isinstance(t, Spot)]
        title = title or names.group_title(group.places)
        label = names.group_label(self._game, self._position, title, spots)
        leads_to = tuple(lead for member in members for lead in member.value.leads_to)
        choice = Choice(label, tuple(spots), None, leads_to, Shape.GROUP, title)
        return group_of((group, title), choice, members, back_stop())

    def _halves(self, group: Group, members: list[GameStop]) -> list[GameStop]:
        names_in_first = {place.name for place in group.places[: len(group.places) // 2]}
        spots = (member.value.targets[0] for member in members)
        cut = sum(isinstance(spot, Spot) and spot.place in names_in_first for spot in spots)
        first, second = names.half_titles(names.group_title(group.places))
        return self._group(group, members[:cut], first) + self._group(group, members[cut:], second)

    def _source_group(self, group: Group) -> list[GameStop]:
        if group.places[0].kind.draws:
            stock = Grip(group.places[0].name)
            # A stock that must wait is still offered, so that the player can hear why.
            in_use = DRAW in self._legal or self._game.cards(self._position, stock.place)
            return self._offered([self._stop(DRAW, stock, DRAW, [DRAW])]) if in_use else []
        ends = []
        middles = []
        for place in group.places:
            stops = [self._pickup(grip) for grip in self._grips if grip.place == place.name]
            # A run nearly always moves whole or sends its top card home. The rest is tucked away.
            top = stops[:1] if len(stops) > 1 and self._has_homes else []
            ends += stops[-1:] + top
            middles += stops[len(top) : -1][::-1]
        return self._group(group, ends + self._group(group, middles, names.INSIDE_RUNS()))

    def _pickup(self, grip: Grip) -> GameStop:
        moves = moves_of(self._game, self._position, grip, self._legal)
        return self._stop(grip, grip, self._action(grip, moves), moves)

    def _is_destination(self, grip: Grip, place: Place) -> bool:
        return place.name != grip.place and self._game.is_destination(self._position, place.name)

    def _one_destination(self, grip: Grip, group: Group) -> list[GameStop]:
        stop = self._destination(grip, group.places[0])
        spots = tuple(self._game.top(self._position, p.name) for p in group.places)
        title = names.group_title(group.places)
        label = names.group_label(self._game, self._position, title, spots)
        return self._offered(
            [replace(stop, value=replace(stop.value, label=label, short=title, targets=spots))]
        )

    def _destination(self, grip: Grip, place: Place) -> GameStop:
        move = self._game.aim(self._position, grip, place.name)
        return self._stop(place.name, Grip(place.name), move, [move])

    def _stop(
        self, key: Hashable, at: Grip, action: Move | Grip, moves: Sequence[Move]
    ) -> GameStop:
        spot = self._game.spot(self._position, at)
        label = names.spot_label(self._game, self._position, spot)
        short = names.short_label(self._game, self._position, spot)
        leads_to = tuple(str(move) for move in moves if move in self._legal)
        weight = sum(self._chances.get(move, 0) for move in moves) or _NO_MOVE_WEIGHT
        stake = Stake.OPENS if isinstance(action, Grip) else Stake.ACTS
        choice = Choice(label, (spot,), action, leads_to, short=short)
        return Stop(key, choice, weight=weight, stake=stake)


class PlayableTree(TableTree):
    """The `playable` level: the same stops in the same order, less those that lead nowhere."""

    def _moves(self) -> list[Move]:
        return distinct_moves(self._game, self._position)

    def _offered(self, stops: list[GameStop]) -> list[GameStop]:
        return [stop for stop in stops if stop.value.leads_to]

    def _action(self, grip: Grip, legal: Sequence[Move]) -> Move | Grip:
        return legal[0] if len(legal) == 1 else grip

    def resume_at(self) -> Hashable:
        return None  # Only cards that can be played come before the stock.


class MovesTree(PlayableTree):
    """The `moves` level: whole moves, the likeliest first."""

    def sources(self) -> list[GameStop]:
        game = self._game
        position = self._position
        return [
            with_weight(
                move_stop(
                    game,
                    position,
                    move,
                    move_stop_label(game, position, move),
                    short=short_move_label(game, position, move),
                ),
                chance,
            )
            for move, chance in self._chances.items()
        ]


LEVELS: dict[str, type[TableTree]] = {
    "table": TableTree,
    "playable": PlayableTree,
    "moves": MovesTree,
}
