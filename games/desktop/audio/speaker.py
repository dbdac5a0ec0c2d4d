"""Speaks through the mixer, from clips that a worker process renders."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Sequence

from games.desktop.audio.mixer import Mixer
from games.desktop.workers.process import Worker
from games.desktop.workers.synthesiser import Ready, Rendered
from games.edge.effects import Speak, Utterance
from games.edge.inputs import Input, NoVoice, Spoken, VoiceBack
from games.text.devices import NO_AUDIO_DEVICE, NO_SPEECH_ENGINE, NO_SYSTEM_VOICE, SPEECH_STOPPED

CACHE_BYTES = 8_000_000
_START_SECONDS = 6.0
_RENDER_SECONDS = 1.5
_LETTERS_A_SECOND = 200
_LONGEST_SILENCE = 2.0
"""However the worker is faring, the scan waits no longer than this for a short text to begin."""
_QUICK_RESTARTS = 3
_RETRY_SECONDS = (2, 5, 10, 20, 30)
"""Once speech is lost, the waits between tries grow to the last of these."""
_PROBE = Utterance("1", 175, "")


class Speaker:
    def __init__(self, mixer: Mixer, started: Callable[[str], None]) -> None:
        self.worker: Worker | None = None
        self.voices: tuple[str, ...] = ()
        self.volume = 1.0
        self._mixer = mixer
        self._started = started
        self._clips: OrderedDict[Utterance, bytes | None] = OrderedDict()
        self._coming: list[Utterance] = []
        self._wanted: tuple[Speak, float] | None = None
        self._playing: tuple[int, float] | None = None
        """Both of these come with the time at which to stop waiting for them."""
        self._reply_due: float | None = None
        self._failures = 0
        self._lost = False
        self._start_at = float("-inf")

    @property
    def speaking(self) -> bool:
        return self._playing is not None

    @property
    def cached_bytes(self) -> int:
        return sum(len(clip or b"") for clip in self._clips.values())

    def speak(self, request: Speak, now: float) -> None:
        self.hush()
        patience = _LONGEST_SILENCE + len(request.utterance.text) / _LETTERS_A_SECOND
        self._wanted = (request, now + patience)

    def prepare(self, utterances: Sequence[Utterance]) -> None:
        self._coming = list(utterances)

    def hush(self) -> None:
        self._mixer.stop_speech()
        self._wanted = self._playing = None

    def close(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = self._reply_due = None

    def poll(self, now: float) -> list[Input]:
        if not (self.worker or self._wanted or self._coming or self._lost):
            return []
        if not self._mixer.working:
            advice = NO_AUDIO_DEVICE() if self.worker else ""
            self.close()
            return [] if self._lost else self._lose(advice)
        inputs = [*self._take_replies(now), *self._keep_worker_running(now), *self._play(now)]
        self._ask_for_next(now)
        return inputs

    def _take_replies(self, now: float) -> list[Input]:
        inputs: list[Input] = []
        for reply in self.worker.replies() if self.worker else ():
            self._reply_due = None
            if isinstance(reply, Ready) and reply.voices is None:
                advice = NO_SPEECH_ENGINE if sys.platform == "linux" else NO_SYSTEM_VOICE
                self._failures = max(self._failures, _QUICK_RESTARTS)
                return self._failed(now, advice())
            if isinstance(reply, Ready):
                self.voices = reply.voices or ()
            elif isinstance(reply, Rendered) and reply.clip:
                self._cache(reply)
                inputs += [VoiceBack()] * self._lost
                self._failures = 0
                self._lost = False
            else:
                # An engine that makes only silence has failed as surely as one that has died.
                if self._wanted and self._wanted[0].utterance == reply.utterance:
                    inputs.append(Spoken(self._wanted[0].ticket))
                    self._wanted = None
                return inputs + self._failed(now, SPEECH_STOPPED())
        return inputs

    def _keep_worker_running(self, now: float) -> list[Input]:
        hung = self._reply_due is not None and now > self._reply_due
        inputs = (
            self._failed(now, SPEECH_STOPPED())
            if self.worker and (hung or not self.worker.alive)
            else []
        )
        if self.worker or now < self._start_at:
            return inputs
        try:
            self.worker = Worker("games.desktop.workers.synthesiser")
        except OSError:
            return self._failed(now, SPEECH_STOPPED())
        self._reply_due = now + _START_SECONDS * min(1 + self._failures, _QUICK_RESTARTS)
        if self._lost:
            # Speech counts as back only once something has really been rendered.
            self._clips.pop(_PROBE, None)
            self._coming = [_PROBE]
        return inputs

    def _failed(self, now: float, advice: str) -> list[Input]:
        self.close()
        self._failures += 1
        if (tries := self._failures - _QUICK_RESTARTS) <= 0:
            return []
        self._start_at = now + _RETRY_SECONDS[min(tries, len(_RETRY_SECONDS)) - 1]
        return self._lose(advice)

    def _lose(self, advice: str) -> list[Input]:
        self._lost = True
        self._coming = []
        self.hush()
        return [NoVoice(advice)]

    def _cache(self, rendered: Rendered) -> None:
        self._clips[rendered.utterance] = rendered.clip
        while len(self._clips) > 1 and (self.cached_bytes > CACHE_BYTES or len(self._clips) > 500):
            self._clips.popitem(last=False)

    def _play(self, now: float) -> list[Input]:
        if self._wanted:
            request, give_up_at = self._wanted
            if clip := self._clips.get(request.utterance):
                self._clips.move_to_end(request.utterance)
                seconds = self._mixer.start_speech(clip, self.volume)
                self._wanted = None
                self._playing = (request.ticket, now + 1.5 * seconds + 1)
                self._started(request.utterance.text)
            elif now > give_up_at:
                self._wanted = None
                return [Spoken(request.ticket)]
        elif self._playing and (not self._mixer.speech_playing or now > self._playing[1]):
            ticket = self._playing[0]
            self._playing = None
            return [Spoken(ticket)]
        return []

    def _ask_for_next(self, now: float) -> None:
        """Clips are asked for one at a time, so that an urgent one never waits behind many."""
        if not self.worker or self._reply_due is not None:
            return
        while self._coming and self._coming[0] in self._clips:
            self._clips.move_to_end(self._coming.pop(0))
        if self._wanted or self._coming:
            utterance = self._wanted[0].utterance if self._wanted else self._coming.pop(0)
            self.worker.send(utterance)
            self._reply_due = now + _RENDER_SECONDS + len(utterance.text) / _LETTERS_A_SECOND
