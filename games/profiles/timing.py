"""The owner of what is known about how one player presses."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scanner.calibration import too_fast
from scanner.events import Experience
from scanner.player.learner import Learner
from scanner.player.model import PlayerModel
from scanner.stops import Stop

_PRESSES_WHILE_FRESH = 25
_LATER_WHEN_TIRED = 1.15
_LATE_SHARE_WHEN_TIRED = 0.12
_CHOICES_REMEMBERED = 20
_MISTAKES_WHEN_TIRED = 2
_MISTAKES_WHEN_LOST = 6
"""However late the presses seem, a player who gets on and takes nothing back is left alone."""


class Timing:
    def __init__(self, model: PlayerModel) -> None:
        self._learner: Learner[Any] = Learner(model)
        self._undoubted = model
        self._unsaved = self._presses = 0
        self._when_fresh: float | None = None
        """The player's usual delay early in this sitting."""
        self._mistakes: deque[bool] = deque(maxlen=_CHOICES_REMEMBERED)
        self._choices_since_move = 0
        self._helped = False

    @property
    def model(self) -> PlayerModel:
        return self._learner.model

    def learn(self, experience: Experience[Any]) -> None:
        self._learner.learn(experience)
        self._mistakes.append(False)
        self._unsaved += 1
        self._choices_since_move += 1
        self._presses += len(experience.if_kept.reactions)
        if self._when_fresh is None and self._presses >= _PRESSES_WHILE_FRESH:
            self._when_fresh = self.model.reaction.after()

    def regret(self, matches: Callable[[Stop[Any]], bool]) -> None:
        if self._learner.regret(matches):
            self._mistakes.append(True)

    def note_no_doubt(self) -> None:
        self._undoubted = self.model

    @property
    def knows_the_player(self) -> bool:
        return self._undoubted.familiar or self._undoubted.familiar_on_clocks

    def forget_doubted(self) -> None:
        """Unlearn all that came after `note_no_doubt`."""
        self._learner = Learner(self._undoubted)
        self._mistakes.clear()
        self._unsaved += 1

    def forget_reactions(self) -> None:
        """The player has slowed so much that their earlier presses would only mislead."""
        self._undoubted = replace(self.model, reactions=())
        self._learner = Learner(self._undoubted)
        self._when_fresh = None
        self._presses = 0

    def game_changed(self) -> None:
        self._choices_since_move = 0

    def merge(self, stored: PlayerModel) -> None:
        """A file that could not be read at first may know the player better than this sitting."""
        ours = self.model
        if len(stored.reactions + stored.aims) > len(ours.reactions + ours.aims):
            self._learner = Learner(stored)
            self._undoubted = stored

    def take_unsaved(self, least: int, in_doubt: bool) -> PlayerModel | None:
        """The model, if it has learnt from at least this many choices since it was last taken."""
        if self._unsaved < least:
            return None
        self._unsaved = 0
        return self._undoubted if in_doubt else self.model

    def cannot_keep_up(self, step: float) -> bool:
        # A player who is always late may be caught in a menu, with no way to take anything back.
        stranded = self._choices_since_move >= _CHOICES_REMEMBERED
        erring = not self._helped and sum(self._mistakes) >= _MISTAKES_WHEN_LOST
        return (stranded or erring) and too_fast(self.model, step, share=0.5)

    def is_tiring(self, step: float) -> bool:
        if self._helped or self._when_fresh is None or sum(self._mistakes) < _MISTAKES_WHEN_TIRED:
            return False
        # A quick player who undoes many moves can look uneven, but never looks slow.
        slowed = self.model.reaction.after() > max(_LATER_WHEN_TIRED * self._when_fresh, step / 2)
        return slowed and too_fast(self.model, step, _LATE_SHARE_WHEN_TIRED)

    def help_offered(self) -> None:
        """Help is offered once in a sitting, and again only to a player who stays stranded."""
        self._helped = True
        self._choices_since_move = -_CHOICES_REMEMBERED
