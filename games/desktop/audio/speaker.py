"""Speaks through the mixer, from clips that a worker process renders."""

from collections import OrderedDict
from collections.abc import Callable, Sequence

from games.desktop.audio.mixer import Mixer
from games.desktop.workers.process import Worker
from games.desktop.workers.synthesiser import Ready, Rendered
from games.messages.effects import Speak, Utterance
from games.messages.inputs import Input, NoVoice, Spoken
from games.text.devices import NO_SPEECH_ENGINE

CACHE_BYTES = 8_000_000
_START_SECONDS = 6.0
_RENDER_SECONDS = 1.5
_LETTERS_A_SECOND = 200
_LONGEST_SILENCE = 2.0
"""However the worker is faring, the scan waits no longer than this for a short text to begin."""
_MOST_FAILURES = 4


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
        self._gave_up = False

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
        if self._gave_up or not (self.worker or self._wanted or self._coming):
            return []
        if not self._mixer.working or not self._check_worker(now):
            self.close()
            self._gave_up = True
            return [NoVoice(NO_SPEECH_ENGINE() if self._mixer.working else "")]
        done = self._play(now)
        self._ask_for_next(now)
        return done

    def _check_worker(self, now: float) -> bool:
        """Take the worker's replies, replace it if need be, and return whether speech can work."""
        for reply in self.worker.replies() if self.worker else ():
            self._reply_due = None
            if isinstance(reply, Ready):
                if reply.voices is None:
                    return False
                self.voices = reply.voices
            elif isinstance(reply, Rendered):
                self._failures = 0
                self._cache(reply)
        hung = self._reply_due is not None and now > self._reply_due
        if self.worker and (hung or not self.worker.alive):
            self.close()
            self._failures += 1
        if not self.worker and self._failures < _MOST_FAILURES:
            try:
                self.worker = Worker("games.desktop.workers.synthesiser")
            except OSError:
                return False
            self._reply_due = now + _START_SECONDS * (1 + self._failures)
        return self.worker is not None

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
                self._wanted, self._playing = None, (request.ticket, now + 1.5 * seconds + 1)
                self._started(request.utterance.text)
            elif request.utterance in self._clips or now > give_up_at:
                self._wanted = None
                return [Spoken(request.ticket)]
        elif self._playing and (not self._mixer.speech_playing or now > self._playing[1]):
            ticket, self._playing = self._playing[0], None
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
