"""Keeps a player's model up to date. The latest choices may still be taken back."""

from collections.abc import Callable
from typing import Generic, TypeVar

from scanner.events import Experience
from scanner.stops import Stop
from scanner.timing.model import PlayerModel

T = TypeVar("T")

_OPEN_TO_REGRET = 8
"""This many of the latest choices can still be taken back."""


class Learner(Generic[T]):
    """Adds each choice to the model of the player, and revises that if the choice is taken back."""

    def __init__(self, model: PlayerModel) -> None:
        self.model = model
        self._settled = model
        """The model without the latest choices."""
        self._latest: list[Experience[T]] = []

    def learn(self, experience: Experience[T]) -> None:
        self._latest.append(experience)
        if len(self._latest) > _OPEN_TO_REGRET:
            self._settled = self._settled.plus(self._latest.pop(0).if_kept)
        self.model = self.model.plus(experience.if_kept)

    def regret(self, matches: Callable[[Stop[T]], bool]) -> bool:
        """Relearn the latest choice of a matching stop as a mistake. Say if there was one."""
        for number, each in reversed(list(enumerate(self._latest))):
            if each.stop and matches(each.stop):
                self._latest[number] = Experience(None, each.if_undone, each.if_undone)
                break
        else:
            return False
        self.model = self._settled
        for each in self._latest:
            self.model = self.model.plus(each.if_kept)
        return True
