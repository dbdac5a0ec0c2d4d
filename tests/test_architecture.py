"""Rules of the design that import-linter and mypy cannot hold."""

import ast
import dataclasses
from enum import Enum
from types import MappingProxyType

from games.edge.commands import BACK, Command
from games.rules.game import Game
from games.screens.menu import MENU
from games.settings.definitions import LANGUAGE
from games.storage.store import ProfileStore
from tests.support.deals import ROOT
from tests.support.sim import Sim


def test_only_its_owner_assigns_to_a_piece_of_state():
    parts = ("session", "screens", "table", "profiles")
    paths = [path for part in parts for path in (ROOT / "games" / part).rglob("*.py")]
    assert len(paths) > 30
    assert [
        f"{path.name}: {ast.unparse(node)}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) != "self"
    ] == []


def is_frozen(value):
    if isinstance(value, Command):
        return True  # Only the session calls its `run`.
    if dataclasses.is_dataclass(value):
        return value.__dataclass_params__.frozen and all(map(is_frozen, vars(value).values()))
    if isinstance(value, tuple | frozenset | MappingProxyType):
        return all(map(is_frozen, value.values() if hasattr(value, "values") else value))
    return isinstance(value, str | int | float | Enum | Game | None)


def test_effects_views_and_device_states_hold_nothing_that_can_change(tmp_path):
    values = []

    class Watching(Sim):
        def take(self, effects):
            values.extend(effects)
            super().take(effects)

    settings = {"speech.level": "everything", "voice.enabled": True}
    sim = Watching("klondike", settings=settings, store=ProfileStore(tmp_path, None))
    for goal in (
        "draw",
        "hint",
        "slower",
        "new-game",
        "profiles",
        "new-profile",
        "done-typing",
        "start-copy",
    ):
        sim.choose(goal)
        sim.wait(11 if goal == "start-copy" else 0.1)
        values += [sim.controller.view(), sim.controller.devices()]
    assert len({type(value) for value in values}) >= 13
    assert [value for value in values if not is_frozen(value)] == []


def test_two_sessions_in_one_process_keep_their_own_languages():
    polish = Sim("clock", settings={LANGUAGE.key: "pl"})
    english = Sim("clock")
    for sim in (polish, english, polish):
        sim.open(MENU)
    assert polish.view.panel.buttons[0].label == "Wstecz"
    assert english.view.panel.buttons[0].label == BACK.title == "Back"
