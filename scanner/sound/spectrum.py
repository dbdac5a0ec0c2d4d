"""Cuts a stream of samples into frames, and measures each frame's level in a few bands."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, repeat
from operator import add, itemgetter, mul, sub

RATE = 16000
FRAME = 256
FRAME_SECONDS = FRAME / RATE
# In dBFS, as all levels are. Nothing is measured as quieter than this.
SILENCE = -90.0

# In bins of 62.5 Hz. The bands meet at about 220, 400, 700, 1200, 2100 and 3700 Hz.
_EDGES = (1, 4, 7, 12, 20, 34, 60, 128)
BANDS = len(_EDGES) - 1

# The level in each band, from low to high.
Spectrum = Sequence[float]

_HALF = FRAME // 2
# The squares of sine windows that overlap by half add up to 1, so a click counts the same
# wherever it falls. The scale makes a band's level the RMS of the signal in that band.
_WINDOW = [complex(math.sin(math.pi * (n + 0.5) / FRAME) / FRAME / 32768) for n in range(FRAME)]
_TWIDDLES = [
    [cmath.exp(-1j * math.tau * (n >> stage << stage) / FRAME) for n in range(_HALF)]
    for stage in range(FRAME.bit_length() - 1)
]
_BIT_REVERSED = [int(f"{n:0{len(_TWIDDLES)}b}"[::-1], 2) for n in range(FRAME)]
# Each picks one band's positive and negative frequencies from where the transform leaves them.
_PICKERS = [
    itemgetter(*[_BIT_REVERSED[sign * k] for k in range(low, high) for sign in (1, -1)])
    for low, high in pairwise(_EDGES)
]


def decibels(power: float) -> float:
    return max(10 * math.log10(power), SILENCE) if power > 0 else SILENCE


def total(levels: Iterable[float]) -> float:
    """The level of several bands together."""
    return decibels(sum([10 ** (level / 10) for level in levels]))


def mean(spectra: Sequence[Spectrum]) -> list[float]:
    """The mean power in each band, as a level."""
    return [total(band) - decibels(len(spectra)) for band in zip(*spectra, strict=True)]


class Analyser:
    """Gives a spectrum for every 16 ms of samples, however they are split up on arrival."""

    def __init__(self) -> None:
        self._waiting: list[int] = []

    def spectra(self, samples: Sequence[int]) -> Iterator[Spectrum]:
        self._waiting.extend(samples)
        while len(self._waiting) >= FRAME + _HALF:
            spectrum = _measure(self._waiting[:FRAME], self._waiting[_HALF : FRAME + _HALF])
            del self._waiting[:FRAME]
            yield spectrum


def _measure(first: Sequence[int], second: Sequence[int]) -> Spectrum:
    """The mean spectrum of two windows, which share a transform as its real and imaginary parts."""
    offset = complex(sum(first), sum(second)) / FRAME  # Cheap microphones add a DC offset.
    centred = map(sub, map(add, first, map(mul, repeat(1j), second)), repeat(offset))
    sizes = list(map(abs, _fft(list(map(mul, centred, _WINDOW)))))
    return [decibels(math.hypot(*pick(sizes)) ** 2) for pick in _PICKERS]


def _fft(values: list[complex]) -> list[complex]:
    """Pease's constant-geometry FFT, in place, with its result in bit-reversed order.

    Each stage works on whole slices, which keeps the inner loops out of Python.
    """
    for twiddles in _TWIDDLES:
        low = values[:_HALF]
        high = values[_HALF:]
        values[0::2] = map(add, low, high)
        values[1::2] = map(mul, map(sub, low, high), twiddles)
    return values
