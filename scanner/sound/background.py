"""What the microphone hears besides the player: the room, and the echo of the game itself.

Both are kept as ceilings, the levels that they usually reach at their loudest. There is a ceiling
for each channel: a band, or all bands together, held for one of three spans of time. Speech is
loud only in bursts, so a hum that is no louder than speech still rises over the longer spans.
"""

from collections import deque
from collections.abc import Sequence
from statistics import median_low

from scanner.sound.spectrum import BANDS, FRAME_SECONDS, SILENCE, Spectrum, decibels, total

# In frames: an instant, 64 ms and 192 ms.
SPANS = (1, 4, 12)
INSTANT, BRIEF, SUSTAINED = range(len(SPANS))
ALL_BANDS = BANDS

# A level for each channel, placed as `channel` says.
Levels = Sequence[float]
NOTHING: Levels = (SILENCE,) * (len(SPANS) * (BANDS + 1))

BLOCK_FRAMES = 16


def channel(span: int, band: int) -> int:
    return span * (BANDS + 1) + band


OVERALL = channel(INSTANT, ALL_BANDS)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def _blocks_in(seconds: float) -> int:
    return round(frames_in(seconds) / BLOCK_FRAMES)


def peaks_of(rows: Sequence[Levels]) -> Levels:
    return [max(column) for column in zip(*rows, strict=True)]


def _ranked(rows: Sequence[Levels], rank: int) -> Levels:
    """In each channel, the level that only `rank` of the rows exceed."""
    return [sorted(column)[-1 - min(rank, len(rows) - 1)] for column in zip(*rows, strict=True)]


class Channels:
    """Turns each spectrum into the level that every channel has held for its span."""

    def __init__(self) -> None:
        self._recent = deque([NOTHING[: BANDS + 1]] * SPANS[-1], maxlen=SPANS[-1])

    def levels(self, spectrum: Spectrum) -> Levels:
        self._recent.append([*spectrum, total(spectrum)])
        recent = list(self._recent)
        return [min(band) for span in SPANS for band in zip(*recent[-span:], strict=True)]


class Room:
    """The ceiling of noises that go on or keep coming back, such as a fan, a ventilator or talk.

    The peaks of each quarter of a second go through a median filter, and the highest result of
    the last few seconds is held. The filter drops lone sounds, so that a player whose sound was
    missed does not raise the ceiling by trying again.
    """

    FILTER_BLOCKS = 7
    HOLD_SECONDS = 12
    STEADY_SECONDS = 5
    STOPPED_BY_DB = 12

    def __init__(self) -> None:
        self.ceiling = NOTHING
        self.is_known = False
        self._latest: deque[float] = deque(maxlen=frames_in(self.STEADY_SECONDS))
        self._block: list[Levels] = []
        self._peaks: deque[Levels] = deque(maxlen=self.FILTER_BLOCKS)
        self._block_under_echo: list[Levels] = []
        self._median = NOTHING
        self._medians: deque[Levels] = deque(maxlen=_blocks_in(self.HOLD_SECONDS))
        self._troughs: deque[float] = deque(maxlen=_blocks_in(self.STEADY_SECONDS))

    def hear(self, levels: Levels) -> None:
        self._latest.append(levels[OVERALL])
        self._block.append(levels)
        if len(self._block) < BLOCK_FRAMES:
            return
        peaks = peaks_of(self._block)
        # The lowest trough is passed over, as it may be the moment at which the noise stopped.
        troughs = sorted(self._troughs)[1:]
        if troughs and peaks[OVERALL] < troughs[0] - self.STOPPED_BY_DB:
            # A steady noise has stopped, so there is no need to wait for its return.
            self._peaks.clear()
            self._medians.clear()
        self._troughs.append(min(levels[OVERALL] for levels in self._block))
        self._block.clear()
        if len(self._peaks) < self.FILTER_BLOCKS:
            self._medians.clear()  # A median of fewer blocks is not sure enough to be held.
        self._peaks.append(peaks)
        self._median = [median_low(column) for column in zip(*self._peaks, strict=True)]
        self.include(self._median)
        self.is_known = True

    def hear_under_echo(self, levels: Levels) -> None:
        """The game may be what is heard, so this can lower the ceiling but not raise it."""
        self._latest.append(levels[OVERALL])
        self._block_under_echo.append(levels)
        if len(self._block_under_echo) == BLOCK_FRAMES:
            self._median = list(map(min, self._median, peaks_of(self._block_under_echo)))
            self._block_under_echo.clear()
            self.include(self._median)

    def include(self, peaks: Levels) -> None:
        """Holds the ceiling at no less than `peaks` for a while."""
        self._medians.append(peaks)
        self.ceiling = peaks_of(self._medians)

    @property
    def level(self) -> float:
        """The overall ceiling, or the steady noise between the game's words if that is higher."""
        return max(self.ceiling[OVERALL], min(self._latest, default=SILENCE))


class Echo:
    """The ceiling of the game's own speech and effects, as they come back to the microphone.

    It is learnt as if at full volume, so that it follows the volume settings at once. Nothing
    can be told from the echo during the game's first second of sound. The ceiling then has a
    margin that fades over the first seconds of anything longer than a tick, since ticks are soft.
    """

    # The output's latency, and the room's reverberation.
    TAIL_SECONDS = 0.4
    MEMORY_SECONDS = 30
    RECENT_BLOCKS = 6
    PERCENTILE = 0.92
    DEAF_SECONDS = 1.0
    WARY_SECONDS = 3.0
    WARY_DB = 10
    TICK_SECONDS = 0.12
    # The next word or chime may fall in a band where none has been heard yet. So no band's
    # ceiling is taken as further below that of all bands than this.
    BELOW_ALL_BANDS = (8, 5, 5, 5, 10, 12, 12, 0)

    def __init__(self) -> None:
        self.ceiling = NOTHING
        self._volumes = deque([0.0], maxlen=frames_in(self.TAIL_SECONDS))
        self._gain = SILENCE
        self._frames_playing = 0
        self._frames_learnt = 0
        self._block: list[Levels] = []
        self._peaks: deque[Levels] = deque(maxlen=_blocks_in(self.MEMORY_SECONDS))
        self._at_full_volume = NOTHING

    def follow(self, volume: float) -> None:
        """Notes the volume at which the game is playing during this frame."""
        self._volumes.append(volume)
        self._gain = decibels(max(self._volumes) ** 2)
        self._frames_playing = self._frames_playing + 1 if volume > 0 else 0
        if self.is_possible:
            unlearnt = max(1 - self._frames_learnt / frames_in(self.WARY_SECONDS), 0)
            gain = self._gain + self.WARY_DB * unlearnt
            self.ceiling = [level + gain for level in self._at_full_volume]
        else:
            self.ceiling = NOTHING

    @property
    def is_possible(self) -> bool:
        return self._gain > SILENCE

    @property
    def is_known(self) -> bool:
        return len(self._peaks) >= _blocks_in(self.DEAF_SECONDS)

    def hear(self, levels: Levels) -> None:
        if self._frames_playing > frames_in(self.TICK_SECONDS):
            self._frames_learnt += 1
        self._block.append([level - self._gain for level in levels])
        if len(self._block) < BLOCK_FRAMES:
            return
        self._peaks.append(peaks_of(self._block))
        self._block.clear()
        peaks = list(self._peaks)
        usual = _ranked(peaks, int(len(peaks) * (1 - self.PERCENTILE)))
        # This follows a jump, as when headphones are unplugged.
        lately = _ranked(peaks[-self.RECENT_BLOCKS :], 1)
        ceiling = peaks_of([usual, lately])
        self._at_full_volume = [
            max(ceiling[channel(span, band)], ceiling[channel(span, ALL_BANDS)] - below)
            for span in range(len(SPANS))
            for band, below in enumerate(self.BELOW_ALL_BANDS)
        ]
