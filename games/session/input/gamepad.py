"""Turns a gamepad's buttons into actions, and repeats a direction that is held."""

from collections.abc import Mapping

from games.edge.commands import Command, Play, Show
from games.edge.display import Box
from games.edge.inputs import Raw
from games.edge.keys import DIRECTIONS
from games.edge.nodes import Target
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.screen import Means
from games.session.input.actions import Actions, Scene, send, shortcut
from games.session.input.focus import Focus
from games.settings import definitions as keys
from games.settings.kinds import OneOf
from games.settings.values import Settings
from games.text.settings import value_label
from scanner.options import Mode

_FIRST_REPEAT = 0.45
_REPEAT = 0.14
_MOST_REPEATS = 30
"""A direction that is jammed must not keep the scan from a switch player."""
_SHORTCUTS: dict[OneOf[str], Command | Move] = {
    keys.PAD_DRAW: DRAW,
    keys.PAD_UNDO: Play.UNDO,
    keys.PAD_HINT: Play.HINT,
    keys.PAD_MENU: Show.MENU,
}


class Gamepad:
    def __init__(self) -> None:
        self.deadline: float | None = None
        """When the held direction is next repeated."""
        self._held: Raw | None = None
        self._repeats = 0
        self._used: set[str] = set()

    @property
    def has_steered(self) -> bool:
        return not self._used.isdisjoint(DIRECTIONS)

    def is_in_use(self, settings: Settings) -> bool:
        """A switch may be wired to any one of a gamepad's inputs, but not to two of them."""
        return len(self._used) > (settings.mode is not Mode.OFF)

    def takes(self, raw: Raw, settings: Settings) -> bool:
        """While there is a scan, the buttons do nothing until a direction has been pressed."""
        awake = settings.mode is Mode.OFF or self.has_steered
        return bool(raw.pad) and (awake or raw.pad in DIRECTIONS)

    def handle(self, raw: Raw, focus: Focus, scene: Scene, boxes: Mapping[Target, Box]) -> Actions:
        if not raw.closed:
            if self._held and self._held.name == raw.name:
                self.let_go()
            return ()
        self._used.add(raw.pad)
        self.let_go()
        focus.keep_awake(scene.moment.now)
        if raw.pad not in DIRECTIONS:
            return _press(raw.pad, focus, scene)
        self._held = raw
        self._repeats = 0
        self.deadline = scene.moment.now + _FIRST_REPEAT
        return _steer(raw.pad, focus, scene, boxes)

    def repeat(self, focus: Focus, scene: Scene, boxes: Mapping[Target, Box]) -> Actions:
        self._repeats += 1
        if not (self._held and focus.node) or self._repeats > _MOST_REPEATS:
            self.let_go()
            return ()
        self.deadline = scene.moment.now + _REPEAT
        return _steer(self._held.pad, focus, scene, boxes, quietly=True)

    def let_go(self) -> None:
        self._held = self.deadline = None

    def legend(
        self, settings: Settings, at_table: bool, has_stock: bool
    ) -> tuple[tuple[str, str], ...]:
        if not (settings[keys.PAD_PROMPTS] and self.is_in_use(settings)):
            return ()
        # With scanning on, the first two buttons are usually the switches.
        jobs = [keys.PAD_CHOOSE, keys.PAD_BACK] * (settings.mode is Mode.OFF)
        if at_table:
            jobs += [keys.PAD_DRAW] * has_stock
            jobs += [keys.PAD_UNDO, keys.PAD_MENU, keys.PAD_HINT, keys.PAD_SEND, keys.PAD_NEXT]
        return tuple((value_label(job, settings[job]), job.label()) for job in jobs)


def _steer(
    way: str, focus: Focus, scene: Scene, boxes: Mapping[Target, Box], quietly: bool = False
) -> Actions:
    """A repeat that is made `quietly` says nothing once it has come to the edge."""
    holding = bool(scene.table and scene.table.state.held)
    before = focus.node
    actions = focus.move(
        scene, Means.GAMEPAD, lambda places, node: places.towards(node, way, boxes, holding)
    )
    if quietly and focus.node == before:
        focus.take_new()
        return ()
    return actions


def _press(button: str, focus: Focus, scene: Scene) -> Actions:
    settings = scene.moment.settings
    means = Means.GAMEPAD
    node = focus.node
    job = next((job for job in keys.PAD_JOBS if settings[job] == button), None)
    # Nothing is chosen that was not highlighted, so the focus is shown first.
    shown = () if node else focus.move(scene, means, lambda _, node: node)
    if job is keys.PAD_MENU and scene.tree.id is Show.MENU:
        return focus.go_back(means)
    if job in _SHORTCUTS:
        return [*shown, *shortcut(_SHORTCUTS[job], scene, means)]
    if job is keys.PAD_BACK:
        return [*shown, *focus.go_back(means)]
    if not node:
        return shown
    if job is keys.PAD_CHOOSE:
        return focus.choose(scene, means)
    if job is keys.PAD_SEND and scene.table:
        spot = scene.table.state.held_spot or node.target
        return send(spot, scene.table, means) if isinstance(spot, Spot) else ()
    if job in (keys.PAD_PREVIOUS, keys.PAD_NEXT):
        return focus.move(
            scene, means, lambda places, at: places.next_group(at, job is keys.PAD_NEXT)
        )
    return ()
