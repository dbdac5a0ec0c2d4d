"""No scanning: nothing is lit, and the switches do nothing."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.methods.method import Contacts, Lit
from scanner.methods.sequential import Sequential

T = TypeVar("T")


class Off(Sequential[T]):
    takes_presses = False

    def lit(self, contacts: Contacts) -> Sequence[Lit[T]]:
        return ()
