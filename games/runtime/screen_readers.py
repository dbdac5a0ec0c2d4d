"""Keeps screen readers told of the screen, and leaves the speaking to one that is running."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.edge.effects import Effect, Log, Speak, Utterance
from games.edge.inputs import Click, Input, Spoken
from games.edge.view import View
from games.runtime.accessibility_tree import Snapshot, TreeBuilder
from games.runtime.devices import AccessibilityDevice, SpeechDevice, WindowDevice

_FRESH_SECONDS = 3.0
"""A client arrives a moment after the first screen is announced, and is still told of it."""
_ASK_AGAIN_SECONDS = 1.0
_LETTERS_A_WORD = 5.5
_READER_START_SECONDS = 0.3


class TreeGuard:
    """Keeps a fault in the accessibility tree from stopping play, and records the first."""

    def __init__(self, record_fault: Callable[[Exception], object]) -> None:
        self._record_fault = record_fault
        self._recorded = False

    @contextlib.contextmanager
    def __call__(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in a Rust library is not an Exception.
            if not self._recorded:
                self._recorded = True
                fault = RuntimeError("the accessibility tree failed")
                fault.__cause__ = error
                self._record_fault(fault)


class TreePublisher:
    """Keeps the system's accessibility tree in step with the view, once a client asks for it."""

    def __init__(
        self,
        device: AccessibilityDevice,
        window: WindowDevice,
        record_fault: Callable[[Exception], object],
    ) -> None:
        self.due = False
        """A client is waiting for its first tree."""
        self._device = device
        self._window = window
        self._guarded = TreeGuard(record_fault)
        self._builder = TreeBuilder()
        self._snapshot: Snapshot | None = None
        """What the clients have now. It is None after a fault, until the view changes."""
        self._shown: object = None
        """All that the last snapshot depended on."""
        self._results: list[tuple[float, str]] = []
        """The results that are yet to be announced, each with its time."""
        self._reader_is_running = False
        self._ask_at = -math.inf

    @property
    def letters(self) -> int:
        """How much a reader has to say about the last change."""
        return self._snapshot.letters if self._snapshot else 0

    def poll(self) -> list[Input]:
        """The clicks that clients have asked for."""
        device = self._device
        if device.take_activation():
            self.due = True
            self._shown = None
        if not device.active:
            self.due = False
            self._snapshot = None
        numbers = device.take_clicks()
        if not (numbers and self._snapshot):
            return []
        elements = self._snapshot.elements
        clicked = (elements[number] for number in numbers if number in elements)
        return [Click(element.target) for element in clicked if element.target is not None]

    def note_results(self, effects: Sequence[Effect], now: float) -> None:
        """Keep what one call to the controller said, apart from the name of a new highlight."""
        self._results = [each for each in self._results if now - each[0] < _FRESH_SECONDS]
        for effect in effects:
            match effect:
                case Log("highlight"):
                    return  # Its name is all that is said after this.
                case Log("say", {"spoken": str(text)} | {"text": str(text)}) if text:
                    self._results.append((now, text))

    def show(self, view: View, named: Callable[[], View], look: Look, renderer: Renderer) -> None:
        """`view` has just been drawn, and `named` gives the same view with its tree."""
        if not self._device.active:
            return
        self.due = False
        snapshot = self._snapshot
        self._snapshot = None  # It stays None if anything fails, so that the game's voice speaks.
        with self._guarded():
            place = self._window.place
            lit = tuple(replace(each, countdown=None) for each in view.highlights)
            still = replace(view, glide=None, dealing=None, hands=None, highlights=lit)
            shown = (look, place.size, still)
            if shown != self._shown or self._results:
                results = list(dict.fromkeys(text for _, text in self._results))
                self._shown = shown
                self._results = []
                snapshot = self._builder.snapshot(named(), renderer, look.size, results)
                self._device.publish(snapshot, place.width / look.size[0])
            self._device.place(place, self._window.focused)
            self._snapshot = snapshot

    def reader_speaks(self, now: float) -> bool:
        """Whether a reader is speaking for the game, which needs a tree and the focus."""
        if not (self._snapshot and self._window.focused):
            return False
        if now >= self._ask_at:
            self._ask_at = now + _ASK_AGAIN_SECONDS
            self._reader_is_running = False
            with self._guarded():
                self._reader_is_running = self._device.reader_is_running()
        return self._reader_is_running


class SpeechOutput:
    """Speaks with the game's own voice, unless a screen reader is speaking for the game.

    The scan waits for speech, and no reader tells when it has finished. So while one speaks, the
    end of each utterance is estimated from the game's own rate.
    """

    def __init__(self, voice: SpeechDevice, publisher: TreePublisher) -> None:
        self._voice = voice
        self._publisher = publisher
        self._ticket: int | None = None
        self._estimated_end = 0.0
        self._left_to_reader = False
        self._is_loud = False

    @property
    def speaking(self) -> bool:
        return self._voice.speaking or self._reader_is_speaking

    def speak(self, request: Speak, volume: float, now: float) -> None:
        # A reader is given whole names where the game's own voice has short ones.
        words = max(len(request.utterance.text), self._publisher.letters) / _LETTERS_A_WORD
        self._ticket = request.ticket
        self._estimated_end = now + _READER_START_SECONDS + 60 * words / request.utterance.rate
        self._is_loud = request.loud
        self._left_to_reader = not request.loud and self._publisher.reader_speaks(now)
        if self._left_to_reader:
            self._voice.hush()
        else:
            self._voice.speak(request, volume, now)

    def prepare(self, utterances: Sequence[Utterance], now: float) -> None:
        if not self._publisher.reader_speaks(now):
            self._voice.prepare(utterances)

    def hush(self) -> None:
        self._voice.hush()
        self._ticket = None

    def poll(self, now: float) -> list[Input]:
        if self._voice.speaking and not self._is_loud and self._publisher.reader_speaks(now):
            self._voice.hush()
            self._left_to_reader = True
        inputs = list(self._voice.poll(now))
        if self._left_to_reader and self._ticket is not None and now >= self._estimated_end:
            inputs.append(Spoken(self._ticket))
            self._ticket = None
        return inputs

    @property
    def _reader_is_speaking(self) -> bool:
        return self._left_to_reader and self._ticket is not None
