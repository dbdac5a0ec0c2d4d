"""Speaks through the mixer, from clips that a worker renders."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.desktop.audio.mixer import Mixer
from games.desktop.workers.messages import ClipRequest, Ready
from games.desktop.workers.process import Worker
from games.edge.effects import Speak, Utterance
from games.edge.inputs import Input, NoVoice, Spoken, VoiceBack
from games.text.devices import NO_AUDIO_DEVICE, NO_SPEECH_ENGINE, NO_SYSTEM_VOICE, SPEECH_STOPPED

PREPARED_BYTES = 8_000_000
"""The size of the cache for the names of stops, which must be ready before they are lit."""
RECENT_BYTES = 1_000_000
"""The size of the cache for all else. That is mostly results, of which few are said twice."""
_MOST_CLIPS = 500
_START_SECONDS = 6.0
_RENDER_SECONDS = 1.5
_LETTERS_A_SECOND = 200
_LONGEST_SILENCE = 2.0
"""However the worker is faring, the scan waits no longer than this for a short text to begin."""
_QUICK_RESTARTS = 3
_RETRY_SECONDS = (2, 5, 10, 20, 30)
"""Once speech is lost, the waits between tries grow to the last of these."""
_PROBE = Utterance("1", 175, "")


class _ClipCache:
    """Keeps the clips that were used last, up to a size, and always the newest."""

    def __init__(self, most_bytes: int) -> None:
        self.clips: OrderedDict[Utterance, bytes] = OrderedDict()
        self._most_bytes = most_bytes

    def get(self, utterance: Utterance) -> bytes | None:
        if utterance in self.clips:
            self.clips.move_to_end(utterance)
        return self.clips.get(utterance)

    def add(self, utterance: Utterance, clip: bytes) -> None:
        self.clips[utterance] = clip
        while len(self.clips) > 1 and self._is_too_full():
            self.clips.popitem(last=False)

    def _is_too_full(self) -> bool:
        size = sum(map(len, self.clips.values()))
        return size > self._most_bytes or len(self.clips) > _MOST_CLIPS


class _Waiting(NamedTuple):
    """A request that has not been answered, and when to answer it come what may."""

    request: Speak
    give_up_at: float


class Speaker:
    """The desktop's `SpeechDevice`. Its worker starts with the first thing to say.

    A worker that fails is replaced at once a few times. After that speech is reported as lost, and
    is tried again at growing intervals.
    """

    def __init__(self, mixer: Mixer, started: Callable[[str], None]) -> None:
        """`started` is given each text as it begins to sound."""
        self._mixer = mixer
        self._started = started
        self._worker = Worker("synthesiser")
        self._voice_names: tuple[str, ...] = ()
        self._volume = 1.0
        self._prepared = _ClipCache(PREPARED_BYTES)
        self._recent = _ClipCache(RECENT_BYTES)
        self._to_prepare: list[Utterance] = []
        self._rendering: tuple[Utterance, _ClipCache] | None = None
        """What the worker was last asked for, and where its clip is to go."""
        self._wanted: _Waiting | None = None
        """What is to be spoken as soon as its clip is there."""
        self._playing: _Waiting | None = None
        self._failures = 0
        self._lost = False

    @property
    def speaking(self) -> bool:
        return self._playing is not None

    def voice_names(self) -> tuple[str, ...]:
        return self._voice_names

    def speak(self, request: Speak, volume: float, now: float) -> None:
        self.hush()
        self._volume = volume
        patience = _LONGEST_SILENCE + len(request.utterance.text) / _LETTERS_A_SECOND
        self._wanted = _Waiting(request, now + patience)

    def prepare(self, utterances: Sequence[Utterance]) -> None:
        self._to_prepare = list(utterances)

    def hush(self) -> None:
        self._mixer.stop_speech()
        self._wanted = None
        self._playing = None

    def close(self) -> None:
        self._worker.stop()

    def poll(self, now: float) -> list[Input]:
        if not (self._worker.running or self._wanted or self._to_prepare or self._lost):
            return []
        if not self._mixer.working:
            advice = ""
            if self._worker.running:
                advice = NO_AUDIO_DEVICE()
                self._worker.stop()
            return [] if self._lost else self._lose(advice)
        if self._is_idle(now):
            return []
        inputs = [*self._take_replies(now), *self._keep_worker_running(now), *self._play(now)]
        self._ask_for_next(now)
        return inputs

    def _is_idle(self, now: float) -> bool:
        """Whether there is nothing to say, and a healthy worker that owes no reply."""
        if self._wanted or self._playing or self._to_prepare:
            return False
        worker = self._worker
        return worker.running and worker.deadline is None and not worker.has_failed(now)

    def _take_replies(self, now: float) -> list[Input]:
        inputs: list[Input] = []
        for reply in self._worker.replies():
            self._worker.deadline = None
            if isinstance(reply, Ready):
                inputs += self._take_voices(reply.voices, now)
            else:
                inputs += self._take_clip(reply.clip, now)
        return inputs

    def _take_voices(self, names: tuple[str, ...] | None, now: float) -> list[Input]:
        if names is not None:
            self._voice_names = names
            return []
        # There is no engine, which no quick restart will mend.
        self._failures = max(self._failures, _QUICK_RESTARTS)
        advice = NO_SPEECH_ENGINE if sys.platform == "linux" else NO_SYSTEM_VOICE
        return self._fail(advice(), now)

    def _take_clip(self, clip: bytes | None, now: float) -> list[Input]:
        assert self._rendering
        utterance, cache = self._rendering
        inputs: list[Input] = []
        if not clip:
            # An engine that makes only silence has failed as surely as one that has died.
            if self._wanted and self._wanted.request.utterance == utterance:
                inputs.append(Spoken(self._wanted.request.ticket))
                self._wanted = None
            return inputs + self._fail(SPEECH_STOPPED(), now)
        cache.add(utterance, clip)
        if self._lost:
            inputs.append(VoiceBack())
        self._failures = 0
        self._lost = False
        return inputs

    def _keep_worker_running(self, now: float) -> list[Input]:
        worker = self._worker
        inputs = self._fail(SPEECH_STOPPED(), now) if worker.has_failed(now) else []
        if worker.may_start(now):
            worker.start()
            worker.deadline = now + _START_SECONDS * min(1 + self._failures, _QUICK_RESTARTS)
            if self._lost:
                # Speech counts as back only once something has really been rendered.
                self._prepared.clips.pop(_PROBE, None)
                self._to_prepare = [_PROBE]
        return inputs

    def _fail(self, advice: str, now: float) -> list[Input]:
        self._failures += 1
        slow_restarts = self._failures - _QUICK_RESTARTS
        if slow_restarts <= 0:
            self._worker.stop()
            return []
        wait = _RETRY_SECONDS[min(slow_restarts, len(_RETRY_SECONDS)) - 1]
        self._worker.stop(until=now + wait)
        return self._lose(advice)

    def _lose(self, advice: str) -> list[Input]:
        self._lost = True
        self._to_prepare = []
        self.hush()
        return [NoVoice(advice)]

    def _play(self, now: float) -> list[Input]:
        """Start what is wanted once its clip is there. Report what has ended or waited in vain."""
        if self._wanted:
            request, give_up_at = self._wanted
            utterance = request.utterance
            if clip := self._prepared.get(utterance) or self._recent.get(utterance):
                seconds = self._mixer.start_speech(clip, self._volume)
                self._wanted = None
                self._playing = _Waiting(request, now + 1.5 * seconds + 1)
                self._started(utterance.text)
            elif now > give_up_at:
                self._wanted = None
                return [Spoken(request.ticket)]
        elif self._playing:
            request, give_up_at = self._playing
            if not self._mixer.speech_playing or now > give_up_at:
                self._playing = None
                return [Spoken(request.ticket)]
        return []

    def _ask_for_next(self, now: float) -> None:
        """Clips are asked for one at a time, so that an urgent one never waits behind many."""
        worker = self._worker
        if not worker.running or worker.deadline is not None:
            return
        while self._to_prepare and self._prepared.get(self._to_prepare[0]):
            del self._to_prepare[0]
        if self._wanted:
            utterance = self._wanted.request.utterance
            cache = self._prepared if utterance in self._to_prepare else self._recent
        elif self._to_prepare:
            utterance = self._to_prepare.pop(0)
            cache = self._prepared
        else:
            return
        self._rendering = (utterance, cache)
        text = utterance.text
        worker.send(ClipRequest(text, utterance.rate, utterance.voice, utterance.language))
        worker.deadline = now + _RENDER_SECONDS + len(text) / _LETTERS_A_SECOND
