"""Switch 1 moves the highlight, and switch 2 chooses."""

from typing import TypeVar

from scanner.methods.sequential import Sequential

T = TypeVar("T")


class Step(Sequential[T]):
    def only_steps(self, switch: int) -> bool:
        return switch == 1
