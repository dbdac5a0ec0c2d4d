"""What the player's sound is like, in a few numbers from which no audio can be rebuilt."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from scanner.sound.spectrum import BANDS, SILENCE, Spectrum, total

FORMAT = 1
# A band further than this below the whole sound says more about the room than about the sound.
DEPTH = 25
LONGEST_CLICK_MS = 70
LONGEST_MS = 9999
# A sound's main bands are those within this many decibels of its strongest.
MAIN_BANDS_WITHIN = 6


@dataclass(frozen=True)
class SoundPrint:
    """The features of one sound, or of the player's usual sound.

    `level` is in dBFS. `shape` says how many decibels below that level each band lies.
    """

    level: int
    milliseconds: int
    shape: tuple[int, ...]

    @property
    def is_click(self) -> bool:
        return self.milliseconds <= LONGEST_CLICK_MS

    @property
    def main_bands(self) -> list[int]:
        limit = min(self.shape) + MAIN_BANDS_WITHIN
        return [band for band, depth in enumerate(self.shape) if depth <= limit]

    def as_text(self) -> str:
        """Such as "1 -20 400 5 2 14 22 25 25 25": the format, and then each field in turn."""
        return " ".join(map(str, (FORMAT, self.level, self.milliseconds, *self.shape)))

    def level_in(self, spectrum: Spectrum) -> float:
        """How loud this sound would have to be, to fill its main bands as `spectrum` does."""
        bands = self.main_bands
        return total(spectrum[band] for band in bands) - total(-self.shape[band] for band in bands)

    def mismatch(self, spectrum: Spectrum, background: Spectrum) -> float:
        """The RMS error in dB, if `spectrum` is taken as this sound at any level.

        Other noises can only add to a band, so an excess is excused up to `background`.
        """
        level = self.level_in(spectrum)
        errors = []
        for heard, depth, noise in zip(spectrum, self.shape, background, strict=True):
            expected = level - depth
            lack = expected - max(heard, level - DEPTH)
            excess = heard - max(expected, noise)
            errors.append(max(lack, excess, 0))
        return math.hypot(*errors) / math.sqrt(BANDS)

    def distance(self, other: "SoundPrint") -> float:
        """How unlike two sounds are, whatever their levels: about 3 for the same sound twice."""
        in_shape = math.dist(self.shape, other.shape) / math.sqrt(BANDS)
        return in_shape + abs(math.log2(self.milliseconds / other.milliseconds))


def describe(spectrum: Spectrum, seconds: float) -> SoundPrint:
    level = total(spectrum)
    return SoundPrint(
        level=min(round(level), 0),
        milliseconds=min(round(seconds * 1000), LONGEST_MS),
        shape=tuple(min(round(level - band), DEPTH) for band in spectrum),
    )


def read_print(text: str) -> SoundPrint | None:
    """The print that `as_text` wrote, or None for any other text."""
    if not re.fullmatch(rf"{FORMAT} -?[0-9]{{1,2}} [0-9]{{1,4}}( [0-9]{{1,2}}){{{BANDS}}}", text):
        return None
    _, level, milliseconds, *shape = map(int, text.split())
    if not SILENCE <= level <= 0 or milliseconds == 0 or max(shape) > DEPTH:
        return None
    return SoundPrint(level, milliseconds, tuple(shape))


def learn(examples: Sequence[SoundPrint]) -> SoundPrint:
    """The usual sound among one or more examples. Medians keep a stray noise from counting."""
    bands = zip(*(example.shape for example in examples), strict=True)
    return SoundPrint(
        level=round(median(example.level for example in examples)),
        milliseconds=round(median(example.milliseconds for example in examples)),
        shape=tuple(round(median(band)) for band in bands),
    )
