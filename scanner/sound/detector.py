"""Turns a microphone's samples into the closing and opening of a switch."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from scanner.sound.prints import SoundPrint

RATE = 16000
FRAME = 160
SILENCE = -80.0


class Meter(NamedTuple):
    """What a level bar shows. Each value runs from 0 to 1 on a scale of decibels."""

    level: float
    threshold: float
    room: float


def is_too_loud(meter: Meter, learnt: SoundPrint | None) -> bool:
    return meter.room > _on_bar((learnt.level if learnt else -20) - 15)


def _on_bar(level: float) -> float:
    return min(max(1 - level / SILENCE, 0.0), 1.0)


class SoundDetector:
    """A switch that is closed while the player makes a sound."""

    def __init__(self, learnt: SoundPrint | None = None) -> None:
        self.learnt = learnt
        self.last_sound: SoundPrint | None = None
        self._waiting: list[int] = []
        self._levels: deque[float] = deque(maxlen=800)
        self._shown = self._room = self._threshold = self._peak = self._echo = SILENCE
        self._closed = False
        self._quiet = self._tail = self._own_frames = 0

    @property
    def meter(self) -> Meter:
        return Meter(_on_bar(self._shown), _on_bar(self._threshold), _on_bar(self._room))

    def hear(self, samples: Sequence[int], own_volume: float) -> list[bool]:
        changes = []
        self._waiting.extend(samples)
        while len(self._waiting) >= FRAME:
            power = math.hypot(*self._waiting[:FRAME]) ** 2 / FRAME / 32768**2
            del self._waiting[:FRAME]
            was_closed = self._closed
            self._step(10 * math.log10(power + 1e-8), own_volume)
            if self._closed != was_closed:
                changes.append(self._closed)
        return changes

    def _step(self, level: float, own_volume: float) -> None:
        self._levels.append(level)
        self._room = min(self._levels)
        self._shown = max(level, self._shown - 0.6)
        self._threshold = max(self._room + 15, -45)
        self._tail = 30 if own_volume else max(self._tail - 1, 0)
        if self._tail:
            self._own_frames += 1
            self._threshold = max(self._threshold, self._echo + 4 if self._own_frames > 100 else 0)
        if self._closed:
            self._peak = max(self._peak, level)
            ended = level < max(self._peak - 15, self._room + 8)
            self._quiet = self._quiet + 1 if ended else 0
            if self._quiet >= 6:
                self._closed = False
                self.last_sound = SoundPrint(round(self._peak))
        elif level > self._threshold:
            self._closed = True
            self._peak = level
            self._quiet = 0
        elif self._tail:
            self._echo = max(self._echo - 0.005, level)
