"""The owner of what is known about how one player presses."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scanner.calibration import too_fast
from scanner.events import Experience
from scanner.stops import Stop
from scanner.timing.learner import Learner
from scanner.timing.model import PlayerModel

_PRESSES_WHILE_FRESH = 25
_LATER_WHEN_TIRED = 1.15
_LATE_SHARE_WHEN_TIRED = 0.12
_CHOICES_REMEMBERED = 20
_MISTAKES_WHEN_TIRED = 2
_MISTAKES_WHEN_LOST = 6
"""Help needs this many recent mistakes, so a late player who gets on well is left alone."""


class Timing:
    """Learns the model of a player's presses, and tells when the scan is too fast for them."""

    def __init__(self, model: PlayerModel) -> None:
        self._learner: Learner[Any] = Learner(model)
        self._undoubted = model
        self._unsaved_choices = 0
        self._presses = 0
        self._delay_when_fresh: float | None = None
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
        self._unsaved_choices += 1
        self._choices_since_move += 1
        self._presses += len(experience.if_kept.reactions)
        if self._delay_when_fresh is None and self._presses >= _PRESSES_WHILE_FRESH:
            self._delay_when_fresh = self.model.reaction.after()

    def regret(self, matches: Callable[[Stop[Any]], bool]) -> None:
        """Take a recent choice that `matches` for a mistake, and learn from it as such."""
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
        self._unsaved_choices += 1

    def forget_reactions(self) -> None:
        """Forget the reaction times of a player who has slowed so much that they would mislead."""
        self._undoubted = replace(self.model, reactions=())
        self._learner = Learner(self._undoubted)
        self._delay_when_fresh = None
        self._presses = 0

    def game_changed(self) -> None:
        self._choices_since_move = 0

    def merge(self, stored: PlayerModel) -> None:
        """Take a model that could not be read at first, if it rests on more presses than ours."""
        ours = self.model
        if len(stored.reactions + stored.aims) > len(ours.reactions + ours.aims):
            self._learner = Learner(stored)
            self._undoubted = stored

    def take_unsaved(self, least: int, in_doubt: bool) -> PlayerModel | None:
        """The model, if it has learnt from at least this many choices since it was last taken."""
        if self._unsaved_choices < least:
            return None
        self._unsaved_choices = 0
        return self._undoubted if in_doubt else self.model

    def cannot_keep_up(self, step: float) -> bool:
        """Whether most presses are too late for this step, and the player suffers from it."""
        # A player who is always late may be caught in a menu, with no way to take anything back.
        stranded = self._choices_since_move >= _CHOICES_REMEMBERED
        erring = not self._helped and sum(self._mistakes) >= _MISTAKES_WHEN_LOST
        return (stranded or erring) and too_fast(self.model, step, share=0.5)

    def is_tiring(self, step: float) -> bool:
        """Whether the player has slowed during this sitting, and begun to make mistakes."""
        if (
            self._helped
            or self._delay_when_fresh is None
            or sum(self._mistakes) < _MISTAKES_WHEN_TIRED
        ):
            return False
        # A quick player who undoes many moves can look uneven, but never looks slow.
        slowed = self.model.reaction.after() > max(
            _LATER_WHEN_TIRED * self._delay_when_fresh, step / 2
        )
        return slowed and too_fast(self.model, step, _LATE_SHARE_WHEN_TIRED)

    def help_offered(self) -> None:
        """Note an offer of help. Only a player who stays stranded gets another in this sitting."""
        self._helped = True
        self._choices_since_move = -_CHOICES_REMEMBERED
