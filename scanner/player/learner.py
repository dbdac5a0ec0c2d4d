"""Keeps a player's model up to date. The latest choices may still be taken back."""

from collections.abc import Callable
from typing import Generic, TypeVar

from scanner.events import Experience
from scanner.player.model import PlayerModel
from scanner.stops import Stop

T = TypeVar("T")

_OPEN_TO_REGRET = 8


class Learner(Generic[T]):
    def __init__(self, model: PlayerModel) -> None:
        self.model = self._settled = model
        self._latest: list[Experience[T]] = []

    def learn(self, experience: Experience[T]) -> None:
        self._latest.append(experience)
        if len(self._latest) > _OPEN_TO_REGRET:
            self._settled = self._settled.plus(self._latest.pop(0).if_kept)
        self.model = self.model.plus(experience.if_kept)

    def regret(self, matches: Callable[[Stop[T]], bool]) -> bool:
        """The latest choice of a matching stop was taken back or refused. Say if there was one."""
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
