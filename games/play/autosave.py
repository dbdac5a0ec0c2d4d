"""Asks for the game to be saved whenever it has changed."""

from games.messages.effects import SaveGame, SaveProgress, SaveStatistics
from games.play.session import Session

_EVERY = 30
"""Seconds of play. The time and press counts change without a move."""


class Autosave:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._saved: object = None
        self._progress: object = None

    def keep_up(self, leaving: bool = False) -> None:
        session, profile = self._session, self._session.profile
        if not session.table:
            return
        play = session.table.play
        state = (play, play.reached, len(play.moves), play.paused, play.seconds // _EVERY)
        if state != self._saved or leaving:
            self._saved = state
            session.outbox.add(SaveGame(profile.name, play))
        progress = (profile.name, profile.last_game, dict(profile.next_deals))
        if progress != self._progress:
            self._progress = progress
            session.outbox.add(SaveProgress(profile))
        if leaving:
            session.outbox.add(SaveStatistics(profile))
