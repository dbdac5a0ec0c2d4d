"""Playing by gamepad. A direction that is held repeats."""

from collections.abc import Callable, Mapping

from games.edge.commands import Command
from games.edge.devices import DIRECTIONS
from games.edge.inputs import Raw
from games.edge.nodes import Node, Target
from games.edge.view import Box
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.context import Means
from games.screens.menu import MENU
from games.session.context import SessionContext
from games.session.focus import Focus, FocusMove
from games.session.input.actions import Actions
from games.settings import definitions as keys
from games.settings.kinds import OneOf
from games.table.commands import HINT, UNDO
from games.text.settings import value_label
from scanner.options import Mode
from scanner.presses import INSTANT

_FIRST_REPEAT_SECONDS = 0.45
_REPEAT_SECONDS = 0.14
_MOST_REPEATS = 30
"""A direction that is jammed must not keep the scan from a switch player."""
_SHORTCUTS: dict[OneOf[str], Command | Move] = {
    keys.PAD_DRAW: DRAW,
    keys.PAD_UNDO: UNDO,
    keys.PAD_HINT: HINT,
    keys.PAD_MENU: MENU,
}


class Gamepad:
    """Steers the focus with the d-pad or stick, and does each button's job."""

    def __init__(
        self,
        context: SessionContext,
        focus: Focus,
        actions: Actions,
        tree: Callable[[], Node],
        boxes: Callable[[], Mapping[Target, Box]],
    ) -> None:
        """`boxes` tells where things were drawn, since a direction goes by what is on screen."""
        self.deadline: float | None = None
        """When the held direction is next repeated."""
        self._context = context
        self._focus = focus
        self._actions = actions
        self._tree = tree
        self._boxes = boxes
        self._held: Raw | None = None
        self._repeats = 0
        self._used: set[str] = set()

    @property
    def is_in_use(self) -> bool:
        """A switch may be wired to any one of a gamepad's inputs, but not to two of them."""
        return len(self._used) >= (1 if self._context.settings.mode is Mode.OFF else 2)

    def takes(self, raw: Raw) -> bool:
        """While there is a scan, the buttons do nothing until a direction has been pressed."""
        awake = self._context.settings.mode is Mode.OFF or self._focus.has_been_steered
        return bool(raw.pad) and (awake or raw.pad in DIRECTIONS)

    def still_steers(self, raw: Raw) -> bool:
        """Whoever steered to a screen that listens for switches must be able to steer away."""
        settings = self._context.settings
        is_a_switch = settings.mode is not Mode.OFF and raw.name in settings.switches()
        ways_out = (*DIRECTIONS, settings[keys.PAD_CHOOSE], settings[keys.PAD_BACK])
        return self._focus.moved_by is Means.GAMEPAD and raw.pad in ways_out and not is_a_switch

    def handle(self, raw: Raw) -> None:
        if not raw.closed:
            if self._held and self._held.name == raw.name:
                self.let_go()
            return
        self._used.add(raw.pad)
        self.let_go()
        self._focus.keep_awake(self._context.now)
        if raw.pad not in DIRECTIONS:
            self._press(raw.pad)
            return
        self._held = raw
        self._repeats = 0
        self.deadline = self._context.now + _FIRST_REPEAT_SECONDS
        self._focus.note_steering()
        self._actions.move_focus(self._tree(), Means.GAMEPAD, self._towards(raw.pad))

    def tick(self) -> None:
        """Repeat a held direction. At the edge of the screen it says nothing more."""
        if self.deadline is None or self.deadline > self._context.now + INSTANT:
            return
        self._repeats += 1
        before = self._focus.node
        if not (self._held and before) or self._repeats > _MOST_REPEATS:
            self.let_go()
            return
        self.deadline = self._context.now + _REPEAT_SECONDS
        table = self._context.table_in_view
        self._focus.move(self._tree(), table, Means.GAMEPAD, self._towards(self._held.pad))
        if self._focus.node == before:
            self._focus.take_new()
        else:
            self._context.hush()
            self._context.interrupt()

    def let_go(self) -> None:
        self._held = None
        self.deadline = None

    def legend(self) -> tuple[tuple[str, str], ...]:
        """The buttons that do something now, each with its job."""
        settings = self._context.settings
        if not (settings[keys.PAD_PROMPTS] and self.is_in_use):
            return ()
        # With scanning on, the first two buttons are usually the switches.
        jobs = [keys.PAD_CHOOSE, keys.PAD_BACK] if settings.mode is Mode.OFF else []
        if table := self._context.table_in_view:
            if DRAW.source in table.state.game.index:
                jobs.append(keys.PAD_DRAW)
            jobs += [keys.PAD_UNDO, keys.PAD_MENU, keys.PAD_HINT, keys.PAD_SEND, keys.PAD_NEXT]
        return tuple((value_label(job, settings[job]), job.label()) for job in jobs)

    def _towards(self, way: str) -> FocusMove:
        table = self._context.table_in_view
        holding = bool(table and table.state.held)
        return lambda places, node: places.towards(node, way, self._boxes(), holding)

    def _press(self, pressed: str) -> None:
        means = Means.GAMEPAD
        tree = self._tree()
        node = self._focus.node
        table = self._context.table_in_view
        job = next((job for job in keys.PAD_JOBS if self._context.settings[job] == pressed), None)
        if not node:
            # Nothing is chosen that was not highlighted, so the focus is shown first.
            self._actions.move_focus(tree, means, lambda _, at: at)
        if job is keys.PAD_BACK or (job is keys.PAD_MENU and tree.id == MENU):
            self._actions.go_back(means)
        elif job in _SHORTCUTS:
            self._actions.shortcut(_SHORTCUTS[job], means)
        elif not node:
            return
        elif job is keys.PAD_CHOOSE:
            self._actions.choose_focus(tree, means)
        elif job is keys.PAD_SEND and table:
            if isinstance(spot := table.state.held_spot or node.target, Spot):
                self._actions.send_to_best_place(spot, means)
        elif job in (keys.PAD_PREVIOUS, keys.PAD_NEXT):
            ahead = job is keys.PAD_NEXT
            self._actions.move_focus(tree, means, lambda places, at: places.next_group(at, ahead))
