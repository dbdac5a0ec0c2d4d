"""The focus, which the keyboard and the gamepad move in place of the scan."""

from collections.abc import Callable, Hashable

from games.edge.nodes import Node, Target
from games.rules.moves import Move
from games.rules.places import Grip, Position, Spot
from games.screens.context import Means
from games.session.focus_map import FocusMap
from games.table.state import Hint
from games.table.turn import Turn

_LAPSE_SECONDS = 20
"""A helper may press an arrow and walk away. Space must then become the player's switch again."""


FocusMove = Callable[[FocusMap, Node], Node]
"""Where a key or a direction takes the focus from a node."""


class Focus:
    """Knows which node has the focus, and keeps it on one that exists as the screen changes."""

    def __init__(self) -> None:
        self.node: Node | None = None
        """What the focus is on, while it has taken over from the scan."""
        self.has_been_steered = False
        """A gamepad's d-pad or stick has been used."""
        self._means = Means.HELPER
        self._lapses_at = 0.0
        self._screen: Hashable = None
        self._table: Turn | None = None
        self._on_table: Target | None = None
        self._unannounced = False
        self._position: Position | None = None
        self._hint: Hint | None = None
        """The last hint that the focus went to."""
        self._on_hint = False

    @property
    def moved_by(self) -> Means | None:
        return self._means if self.node else None

    def keep_awake(self, now: float) -> None:
        self._lapses_at = now + _LAPSE_SECONDS

    def note_steering(self) -> None:
        self.has_been_steered = True

    def move(self, tree: Node, table: Turn | None, means: Means, way: FocusMove) -> None:
        """The first move only shows the focus."""
        self._unannounced = True
        self._means = means
        if self.node:
            self._on_hint = False
            self._focus_on(way(_map(tree, table), self.node))
        else:
            self._appear(tree, table)
            if table:
                self._go_to_hint(tree, table)

    def show(self, tree: Node, table: Turn | None) -> None:
        """Let the keyboard's focus appear, without naming it."""
        self._means = Means.HELPER
        if not self.node:
            self._appear(tree, table)

    def jump_to(self, spot: Spot, tree: Node, table: Turn) -> None:
        """The pile has just been read out, so the focus is not named."""
        self._on_hint = False
        self._unannounced = False
        self._focus_on(_map(tree, table).nearest(spot))

    def rest_on(self, target: Target, tree: Node) -> None:
        """Put the keyboard's focus on one of a screen's buttons, without naming it."""
        self._screen = tree.id
        self._means = Means.HELPER
        self._focus_on(_map(tree, None).nearest(target))

    def aimed_at(self, tree: Node, table: Turn | None) -> Target | Move | None:
        """What choosing would act on. Until the focus is moved off a new hint, that is its move."""
        node = self.node or self._appear(tree, table)
        if table and self._go_to_hint(tree, table) and self._hint:
            return self._hint.move
        return tree.current(node.target)

    def announce_again(self) -> None:
        self._unannounced = True

    def hide(self) -> None:
        self.node = None

    def has_lapsed(self, now: float) -> bool:
        return bool(self.node) and now > self._lapses_at

    def follow(self, tree: Node, table: Turn | None) -> None:
        """Keep the focus on something that exists, now that the tree has changed."""
        if not self.node:
            return
        before = self.node
        target = self.node.target
        if tree.id != self._screen or (table and table is not self._table):
            self._unannounced = self._unannounced or table is None
            self._appear(tree, table)
        else:
            state = table.state if table and table.state.position != self._position else None
            if state and isinstance(target, Spot) and target.place in state.game.index:
                target = state.game.top(state.position, target.place)
            self._focus_on(_map(tree, table).nearest(target))
        if table:
            self._position = table.state.position
            self._go_to_hint(tree, table)
        self._unannounced = self._unannounced or (
            self._means is Means.GAMEPAD and self.node != before
        )

    def take_new(self) -> Node | None:
        """The focus, once after each time that it has moved."""
        unannounced = self._unannounced
        self._unannounced = False
        return self.node if unannounced else None

    def _go_to_hint(self, tree: Node, table: Turn) -> bool:
        """Put the focus on a new hint's card, and return whether choosing would play the hint."""
        state = table.state
        hint = table.state.offered
        if isinstance(hint, Hint) and hint is not self._hint:
            self._hint = hint
            self._on_hint = True
            source = state.game.spot(state.position, Grip(hint.move.source, hint.move.size))
            self._focus_on(_map(tree, table).nearest(source))
        return self._on_hint and hint is self._hint

    def _appear(self, tree: Node, table: Turn | None) -> Node:
        self._screen = tree.id
        places = _map(tree, table)
        if not table:
            return self._focus_on(places.nearest(None))
        if table is not self._table:
            self._table = table
            self._on_table = None
        self._position = table.state.position
        # The keyboard can also explore covered cards, and comes back to the one that it left.
        if self._on_table and self._means is not Means.GAMEPAD:
            return self._focus_on(places.nearest(self._on_table))
        return self._focus_on(places.start(self._on_table))

    def _focus_on(self, node: Node) -> Node:
        self.node = node
        self._on_table = node.target if node.place else self._on_table
        return node


def _map(tree: Node, table: Turn | None) -> FocusMap:
    return FocusMap(tree, table.state.game.layout(portrait=False).sites if table else {})
