"""Acting without the scanner: by pointer, key or voice. All three join at an action."""

from collections.abc import Callable

from games.messages.view import Action, Button, Command, Target
from games.play import flow
from games.play.keyboard import MOVING_KEYS, SELECT_KEYS, SHORTCUTS, Keyboard
from games.play.phrases import phrases
from games.play.scene import toolbar
from games.play.screen import Means
from games.play.session import Session
from games.rules.places import Spot
from games.text import spoken_commands
from scanner.options import Mode


class Hands:
    def __init__(self, session: Session, act: Callable[[Action], None]) -> None:
        self.keyboard = Keyboard(session)
        self._session = session
        self._act = act

    def click(self, target: Target | None) -> None:
        if not self._on_screen(target):
            return
        self.keyboard.leave()
        self._session.means = Means.HELPER
        self._choose(target)

    def drag(self, spot: Spot) -> None:
        session, table = self._session, self._session.table
        if not self._on_screen(spot):
            return
        if table is None or session.panel or (table.held and table.held.place != spot.place):
            return  # With a card in hand, this is a shaky click on its destination.
        if table.grip_at(spot) in table.game.grips(table.position):
            self.keyboard.leave()
            session.announcer.hush()
            session.pick_up(table, table.grip_at(spot))

    def drop(self, target: Target | None) -> None:
        session, table = self._session, self._session.table
        if table is None or table.held is None or session.panel:
            return
        direct = table.game.direct(table.position, table.held)
        if not isinstance(target, Spot) or not self._on_screen(target):
            session.go_back()
        elif direct or target.place != table.held.place:
            self._do(direct or table.game.aim(table.position, table.held, target.place))
            session.glide_ends = session.now  # The hand has already carried the card there.
        # A card dropped where it was is a shaky click, so it stays picked up.

    def key(self, key: str) -> None:
        session = self._session
        session.means = Means.HELPER
        if key in MOVING_KEYS:
            session.announcer.hush()
            flow.interrupt(session)
            self.keyboard.move(key)
        elif key in SELECT_KEYS and (session.focus or session.settings.mode is Mode.OFF):
            self._choose(self.keyboard.appear())
        elif key == "escape":
            self._do(Command("back"))
        elif key == "f1" and not session.table:
            self._do(SHORTCUTS[key])
        elif key in SHORTCUTS and session.table:
            shortcut = SHORTCUTS[key]
            if not session.screens and (isinstance(shortcut, Command) or not session.panel):
                session.back_to_table()
                session.last_chosen = ""
                self._do(shortcut)

    def hear(self, phrase: str) -> None:
        target = phrases(self._session).get(phrase)
        heard = spoken_commands.HEARD if target else spoken_commands.NOT_ON_SCREEN
        self._session.heard = heard.format(phrase=phrase)
        self._session.outbox.log("heard", text=phrase)
        if target:
            self._session.means = Means.VOICE
            self._choose(target)

    def _on_screen(self, target: Target | None) -> bool:
        """The screen may have changed since the pointer went down."""
        session = self._session
        if isinstance(target, Button):
            return target in (*toolbar(session), *(session.panel.buttons if session.panel else ()))
        return target is None or bool(session.table and target.place in session.table.game.index)

    def _choose(self, target: Target | None) -> None:
        session, table = self._session, self._session.table
        if isinstance(target, Button):
            session.last_chosen = target.key
            self._do(target.command)
        elif table is None or session.panel:
            return
        elif session.pending:
            flow.interrupt(session)
        elif table.held and (target is None or target.place == table.held.place):
            self._do(Command("back"))
        elif target:
            self._do(table.meaning(target))

    def _do(self, action: Action) -> None:
        self._session.announcer.hush()
        self._session.count_press()
        self._act(action)
        self._session.outbox.sound_if_silent("select")
