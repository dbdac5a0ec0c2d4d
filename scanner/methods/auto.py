"""The highlight moves on a timer, and either switch chooses."""

from typing import TypeVar

from scanner.methods.method import Contacts
from scanner.methods.sequential import Sequential

T = TypeVar("T")


class Auto(Sequential[T]):
    races_timer = waits_for_recovery = True

    def _runs_unheld(self, contacts: Contacts) -> bool:
        return not contacts.settling and (not contacts.down or self.options.repeat_when_held)
