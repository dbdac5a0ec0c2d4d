"""What the player's sound is like, in a few numbers from which no audio can be rebuilt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class SoundPrint:
    """The features of one sound, or of the player's usual sound."""

    level: int

    def as_text(self) -> str:
        return f"1 {self.level}"


def read_print(text: str) -> SoundPrint | None:
    found = re.fullmatch(r"1 (-?[0-9]{1,2})", text)
    return SoundPrint(int(found[1])) if found else None


def learn(examples: Sequence[SoundPrint]) -> SoundPrint:
    return SoundPrint(round(median(example.level for example in examples)))
