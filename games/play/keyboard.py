"""Keyboard play: the focus, and what each key means."""

from games.messages.view import Button, Command, Panel, Target
from games.play.focus import FocusMap
from games.play.scene import toolbar
from games.play.session import Session
from games.play.stops import Choice, button_stop
from games.rules.moves import DRAW, Move
from games.rules.places import Position, Spot
from games.settings.definitions import MIRROR
from games.text.names import spot_label
from scanner.options import Mode

SELECT_KEYS = ("space", "return")
SHORTCUTS: dict[str, Command | Move] = {
    "d": DRAW,
    "u": Command("undo"),
    "ctrl+z": Command("undo"),
    "r": Command("redo"),
    "ctrl+y": Command("redo"),
    "t": Command("hint"),
    "s": Command("game-state"),
    "a": Command("available-moves"),
    "o": Command("open-cards"),
    "m": Command("menu"),
    "p": Command("pause"),
    "n": Command("new-game"),
    "f1": Command("keys"),
}
MOVING_KEYS = {key: key for key in ("left", "right", "up", "down", "tab", "shift+tab")}
MOVING_KEYS |= {"h": "heading", "shift+h": "shift+heading"}
_LAPSE_SECONDS = 20
"""A helper may press an arrow and walk away. Space must then become the player's switch again."""


def _title(panel: Panel | None) -> str:
    return panel.title if panel else ""


class Keyboard:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._lapses_at = 0.0
        self._screen = ""
        self._on_table: Target | None = None
        self._fresh = False

    def move(self, key: str) -> None:
        session, places = self._session, self._map()
        self._lapses_at, self._fresh = session.now + _LAPSE_SECONDS, True
        if focused := session.focused:
            way, table = MOVING_KEYS[key], session.table
            if table and isinstance(focused, Spot) and session.settings[MIRROR]:
                on_dial = table.game.place(focused.place).kind.on_dial
                way = way if on_dial else {"left": "right", "right": "left"}.get(way, way)
            self._focus(places.moved(focused, way))
        else:
            self.appear()

    def appear(self) -> Target:
        """Show the focus, if it is not showing."""
        session = self._session
        if not session.focused:
            self._screen = _title(session.panel)
            self._focus(self._map().nearest(None if session.panel else self._on_table))
        assert session.focused
        return session.focused

    def leave(self) -> None:
        self._session.focus = None

    def keep_up(self) -> None:
        """Keep the focus on something that exists. Called after every input and tick."""
        session = self._session
        if session.settings.mode is not Mode.OFF and session.now > self._lapses_at:
            self.leave()
        if not (focused := session.focused):
            return
        wanted: Target | None = focused
        if _title(session.panel) != self._screen:
            self._screen, self._fresh = _title(session.panel), bool(session.panel)
            wanted = None if session.panel else self._on_table
        self._focus(self._map().nearest(wanted))

    def newly_focused(self) -> Choice | None:
        """The focus, once each time that it has moved, and not until any result has been heard."""
        session = self._session
        if not self._fresh or (session.announcer.telling or session.outbox.has_speech):
            return None
        self._fresh = False
        return session.focus

    def _map(self) -> FocusMap:
        session = self._session
        if session.panel or not session.table:
            return FocusMap(session.panel.buttons if session.panel else (), None, Position(()))
        buttons = [each for each in toolbar(session) if each and each.command.name != "idle"]
        return FocusMap(buttons, session.table.game, session.table.position)

    def _focus(self, target: Target) -> None:
        session, table = self._session, self._session.table
        if isinstance(target, Button):
            session.focus = button_stop(target).value
        elif table:
            self._on_table = target
            label = spot_label(table.game, table.position, target, target == table.held_spot)
            session.focus = Choice(label, (target,), leads_to=table.leads_from(target))
