"""Turns a microphone's samples into the closing and opening of a switch.

Levels are in dBFS and margins in dB. `benchmarks.sound_switch` shows what a change of them does.
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scanner.sound.background import (
    ALL_BANDS,
    BRIEF,
    INSTANT,
    OVERALL,
    SPANS,
    SUSTAINED,
    Channels,
    Echo,
    Levels,
    Room,
    channel,
    frames_in,
    peaks_of,
)
from scanner.sound.prints import SoundPrint, describe, learn
from scanner.sound.spectrum import BANDS, FRAME_SECONDS, SILENCE, Analyser, mean, total
from scanner.sound.spectrum import RATE as RATE

# What any sound must do to close the switch.
QUIETEST = -43
OVER_ROOM = 6
OVER_ECHO = {INSTANT: 4, BRIEF: 3, SUSTAINED: 3}
OVER_ECHO_UNLEARNT = 2  # Added when there is no print to rule out most of the game's sounds.
RISE = 10
RISE_FRAMES = 10
MAIN_BANDS_WITHIN = 10

# What a learnt sound must do.
QUIETEST_LEARNT = -58
BELOW_USUAL = 7
BELOW_USUAL_CLICK = 9
MISMATCH = 4.5
MISMATCH_CLICK = 7
CLICK_FALL = 8
MATCH_FRAMES = SPANS[BRIEF]

# The switch rests after opening, and for longer if the game is answering the press. What is heard
# meanwhile is learnt as echo, which is why an echo cannot keep a loop of presses going.
REST_FRAMES = frames_in(0.06)
ANSWER_FRAMES = frames_in(0.3)

METER_FLOOR = -80
METER_FALL_PER_FRAME = 0.6
ASSUMED_LEVEL = -22
HEADROOM = 8


class Meter(NamedTuple):
    """What a level bar shows. Each value runs from 0 to 1 on a scale of decibels."""

    level: float
    threshold: float
    room: float


def is_too_loud(meter: Meter, learnt: SoundPrint | None) -> bool:
    """Whether the room's peaks come too near to the player's sound for it to be told apart."""
    level = learnt.level if learnt else ASSUMED_LEVEL
    return meter.room > _on_bar(level - HEADROOM)


def _on_bar(level: float) -> float:
    return min(max(1 - level / METER_FLOOR, 0.0), 1.0)


def _least_level(usual: SoundPrint) -> float:
    return max(
        usual.level - (BELOW_USUAL_CLICK if usual.is_click else BELOW_USUAL), QUIETEST_LEARNT
    )


class _Sound:
    """One sound in progress, followed in its own main bands so that an echo hardly prolongs it."""

    FALL = 14
    FALL_INTO_BACKGROUND = 7
    FALL_FRAMES = 4
    FADE_PER_FRAME = 0.15
    LONGEST_FRAMES = frames_in(8.5)
    LOUD_WITHIN = 8
    # Only the start is described, since the game's answer soon sounds over the rest.
    START_FRAMES = 6

    def __init__(self, bands: Sequence[int], start: Sequence[Levels]) -> None:
        self.frames = list(start)
        self._bands = bands
        self._levels = [self._level_of(levels) for levels in start]
        self._held = max(self._levels)
        self._frames_fallen = 0

    def _level_of(self, levels: Levels) -> float:
        return total(levels[band] for band in self._bands)

    def follow(self, levels: Levels, background: Levels) -> None:
        level = self._level_of(levels)
        self.frames.append(levels)
        self._levels.append(level)
        self._held = max(self._held - self.FADE_PER_FRAME, min(self._levels[-3:]))
        lost = min(self._level_of(background) + 2, self._held - self.FALL_INTO_BACKGROUND)
        has_fallen = level < max(self._held - self.FALL, lost)
        self._frames_fallen = self._frames_fallen + 1 if has_fallen else 0

    @property
    def is_endless(self) -> bool:
        return len(self.frames) > self.LONGEST_FRAMES

    @property
    def is_over(self) -> bool:
        return self._frames_fallen >= self.FALL_FRAMES or self.is_endless

    def as_print(self) -> SoundPrint:
        least = max(self._levels[: 2 * self.START_FRAMES]) - self.LOUD_WITHIN
        pairs = zip(self.frames, self._levels, strict=True)
        loud = [frame[:BANDS] for frame, level in pairs if level >= least]
        return describe(mean(loud[: self.START_FRAMES]), len(loud) * FRAME_SECONDS)


class _Heard(NamedTuple):
    """A sound that has ended, and the number of the frame in which it did."""

    frame: int
    sound: SoundPrint
    peaks: Levels


class _Strays:
    """Finds out, when there is no print to go by, that recent presses were really the room."""

    MEMORY_FRAMES = frames_in(15)
    CHATTER_FRAMES = frames_in(2.5)
    UNLIKE = 4
    BELOW_PLAYER = 11

    def __init__(self) -> None:
        self._presses: list[_Heard] = []

    def add(self, press: _Heard) -> Levels | None:
        """Returns the peaks of the noise that has been pressing the switch, if there is one."""
        oldest = press.frame - self.MEMORY_FRAMES
        self._presses = [*(each for each in self._presses if each.frame > oldest), press]
        if len(self._presses) < 3:
            return None
        # A player repeats one sound, whereas talk is a quick run of different ones.
        last = self._presses[-3:]
        is_quick = press.frame - last[0].frame < self.CHATTER_FRAMES
        if is_quick and all(a.sound.distance(b.sound) > self.UNLIKE for a, b in pairwise(last)):
            return min((each.peaks for each in last), key=lambda peaks: peaks[OVERALL])
        # If there are both loud presses and faint ones, the loud ones are the player's.
        second_loudest = sorted(each.peaks[OVERALL] for each in self._presses)[-2]
        faint = [
            each.peaks
            for each in self._presses
            if each.peaks[OVERALL] < second_loudest - self.BELOW_PLAYER
        ]
        return peaks_of(faint) if len(faint) >= 2 else None


class _Drift:
    """Follows the player's sound when it has left its print, as with another microphone.

    A player who is not heard tries again. So three sounds that were turned down, and are like
    each other and roughly like the print, are accepted as a second print.
    """

    TRIES = 3
    MEMORY_FRAMES = frames_in(30)
    ROUGHLY_LIKE = 9
    LONGER_BY = 2.5
    ALIKE = 6
    # Neither the loudest raindrops nor the syllables of talk are tries.
    CLEAR_OF_ROOM = 12
    SYLLABLE_FRAMES = frames_in(0.6)
    RETRY_FRAMES = frames_in(2)

    def __init__(self, learnt: SoundPrint) -> None:
        self.learnt = learnt
        self.prints = [learnt]
        self._misses: deque[_Heard] = deque(maxlen=self.TRIES)

    def missed(self, miss: _Heard, room: float) -> None:
        if miss.peaks[OVERALL] < room + self.CLEAR_OF_ROOM:
            return
        if self._misses and miss.frame - self._misses[-1].frame < self.SYLLABLE_FRAMES:
            self._misses.clear()
            return
        is_too_long = miss.sound.milliseconds > self.LONGER_BY * self.learnt.milliseconds
        if is_too_long or miss.sound.distance(self.learnt) > self.ROUGHLY_LIKE:
            self._misses.clear()
            return
        self._misses.append(miss)
        if len(self._misses) < self.TRIES:
            return
        if miss.frame - self._misses[0].frame > self.MEMORY_FRAMES:
            return
        sounds = [each.sound for each in self._misses]
        usual = learn(sounds)
        if all(
            sound.distance(usual) <= self.ALIKE and abs(sound.level - usual.level) <= self.ALIKE
            for sound in sounds
        ):
            self.prints = [self.learnt, usual]

    def expects_retry(self, frame: int) -> bool:
        return bool(self._misses) and frame - self._misses[-1].frame < self.RETRY_FRAMES

    def pressed(self, sound: SoundPrint) -> None:
        is_as_loud = sound.level >= self.learnt.level - BELOW_USUAL / 2
        if is_as_loud and sound.distance(self.learnt) <= MISMATCH:
            self.prints = [self.learnt]
            self._misses.clear()


class SoundDetector:
    """A switch that is closed while the player makes a sound.

    With no `learnt` print, any sudden sound will do. `learnt` may be assigned at any time.
    `last_sound` describes the last sound that closed the switch, once it has ended.
    """

    def __init__(self, learnt: SoundPrint | None = None) -> None:
        self._drift = _Drift(learnt) if learnt else None
        self.last_sound: SoundPrint | None = None
        self._analyser = Analyser()
        self._channels = Channels()
        self._room = Room()
        self._echo = Echo()
        self._strays = _Strays()
        # The frames since the switch opened, as far back as an onset is looked for.
        self._recent: deque[Levels] = deque(maxlen=RISE_FRAMES + SPANS[SUSTAINED])
        self._press: _Sound | None = None
        self._turned_down: _Sound | None = None
        self._began_under_echo = False
        self._frame = 0
        self._opened_at = 0
        self._shown = SILENCE

    @property
    def learnt(self) -> SoundPrint | None:
        return self._drift.learnt if self._drift else None

    @learnt.setter
    def learnt(self, learnt: SoundPrint | None) -> None:
        if learnt != self.learnt:
            self._drift = _Drift(learnt) if learnt else None
            self._turned_down = None

    @property
    def meter(self) -> Meter:
        """The threshold shown is for the overall level. A single band may need less than it."""
        room = self._room.level
        if self._drift:
            threshold = max(min(map(_least_level, self._drift.prints)), room + OVER_ROOM)
        else:
            threshold = max(QUIETEST, room + OVER_ROOM)
        threshold = max(threshold, self._echo.ceiling[OVERALL] + self._over_echo(INSTANT))
        return Meter(_on_bar(self._shown), _on_bar(threshold), _on_bar(room))

    def hear(self, samples: Sequence[int], own_volume: float) -> list[bool]:
        """Takes signed 16-bit mono samples, and returns each change of the switch: True is closed.

        `own_volume` is the volume setting of whatever the game is playing, or 0 if it is silent.
        """
        changes = []
        for spectrum in self._analyser.spectra(samples):
            levels = self._channels.levels(spectrum)
            self._frame += 1
            self._shown = max(levels[OVERALL], self._shown - METER_FALL_PER_FRAME)
            self._echo.follow(own_volume)
            if self._press:
                self._press.follow(levels, self._background())
                if self._press.is_over:
                    self._open(self._press)
                    changes.append(False)
            else:
                self._recent.append(levels)
                self._press = self._find_press()
                if self._press:
                    self._turned_down = None
                    self._began_under_echo = self._echo.is_possible
                    changes.append(True)
                else:
                    self._learn_background()
        return changes

    def _background(self) -> Levels:
        return list(map(max, self._room.ceiling, self._echo.ceiling))

    def _over_echo(self, span: int) -> float:
        return OVER_ECHO[span] if self._drift else OVER_ECHO[span] + OVER_ECHO_UNLEARNT

    def _heard(self, sound: _Sound) -> _Heard:
        return _Heard(self._frame, sound.as_print(), peaks_of(sound.frames))

    def _open(self, press: _Sound) -> None:
        heard = self._heard(press)
        if press.is_endless:
            for levels in press.frames:
                self._room.hear(levels)
        elif self._drift:
            self._drift.pressed(heard.sound)
        elif not self._began_under_echo and (noise := self._strays.add(heard)):
            self._room.include(noise)
        self.last_sound = heard.sound
        self._press = None
        self._opened_at = self._frame
        self._recent.clear()

    def _learn_background(self) -> None:
        """Learning lags a little, because the newest frames may be the start of a press."""
        if len(self._recent) <= MATCH_FRAMES:
            return
        if self._turned_down and self._drift and self._drift.expects_retry(self._frame):
            return  # Quick tries would otherwise pass for a noise that keeps coming back.
        levels = self._recent[-1 - MATCH_FRAMES]
        if self._echo.is_possible:
            self._echo.hear(levels)
            self._room.hear_under_echo(levels)
        else:
            self._room.hear(levels)

    def _is_listening(self) -> bool:
        frames_open = self._frame - self._opened_at
        if self._echo.is_possible:
            return self._echo.is_known and frames_open > ANSWER_FRAMES
        return self._room.is_known and frames_open > REST_FRAMES

    def _find_press(self) -> _Sound | None:
        if not self._is_listening():
            self._turned_down = None
            return None
        if not self._drift:
            return self._any_sound(QUIETEST)
        for usual in self._drift.prints:
            if press := self._sound_like(usual):
                return press
        if not self._turned_down:
            self._turned_down = self._any_sound(QUIETEST_LEARNT)
            return None
        self._turned_down.follow(self._recent[-1], self._background())
        if self._turned_down.is_over:
            self._drift.missed(self._heard(self._turned_down), self._room.level)
            self._turned_down = None
        return None

    def _stands_out(self, levels: Levels, span: int, bands: Sequence[int]) -> bool:
        """Whether one of the bands has just risen, and stayed above the background for the span."""
        for band in bands:
            place = channel(span, band)
            level = levels[place]
            if level < self._room.ceiling[place] + OVER_ROOM:
                continue
            if level < self._echo.ceiling[place] + self._over_echo(span):
                continue
            before = list(self._recent)[-RISE_FRAMES - SPANS[span] :]
            if level >= min(frame[band] for frame in before) + RISE:
                return True
        return False

    def _any_sound(self, quietest: float) -> _Sound | None:
        levels = self._recent[-1]
        if levels[OVERALL] < max(quietest, self._room.ceiling[OVERALL] + OVER_ROOM):
            return None
        main = [band for band in range(BANDS) if levels[band] > levels[OVERALL] - MAIN_BANDS_WITHIN]
        # Single bands give more chances of a false press, so they are tried only against an echo.
        bands = [*main, ALL_BANDS] if self._echo.is_possible else [ALL_BANDS]
        for span in (INSTANT, BRIEF, SUSTAINED):
            if self._stands_out(levels, span, bands):
                return _Sound(main, list(self._recent)[-SPANS[span] :])
        return None

    def _sound_like(self, usual: SoundPrint) -> _Sound | None:
        """A click must already have died away, and any other sound must have lasted."""
        frames = list(self._recent)[-MATCH_FRAMES:]
        if max(frame[OVERALL] for frame in frames) < _least_level(usual):
            return None
        bands = [*usual.main_bands, ALL_BANDS]
        if usual.is_click:
            body = frames[:2]
            peak = max(body, key=usual.level_in)
            level = peak[OVERALL]
            has_died = usual.level_in(frames[-1]) <= usual.level_in(peak) - CLICK_FALL
            is_found = has_died and self._stands_out(peak, INSTANT, bands)
        else:
            body = frames
            level = sorted(map(usual.level_in, body))[1]
            is_found = any(self._stands_out(frames[-1], span, bands) for span in (BRIEF, SUSTAINED))
        if not is_found or level < _least_level(usual):
            return None
        spectrum = mean([frame[:BANDS] for frame in body])
        mismatch = usual.mismatch(spectrum, self._background()[:BANDS])
        if mismatch > (MISMATCH_CLICK if usual.is_click else MISMATCH):
            return None
        return _Sound(usual.main_bands, frames)
