"""The voice-command worker: finds phrases in microphone sound with pocketsphinx.

Sound is held only until its utterance has been decoded, and is never written anywhere.
"""

import contextlib
import time
from collections.abc import Iterable
from queue import SimpleQueue

from games.desktop.workers.capture import REOPEN_SECONDS, CaptureDevice
from games.desktop.workers.messages import ListeningOrders, Reply, Vocabulary
from games.rules.cards import PACK
from games.text.names import card_name
from games.text.spoken_commands import as_said
from scanner.sound.detector import RATE

_READ_SECONDS = 0.05
# fmt: off
_PHONES = (
    "AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY", "F", "G", "HH",
    "IH", "IY", "JH", "K", "L", "M", "N", "NG", "OW", "OY", "P", "R", "S", "SH", "T", "TH", "UH",
    "UW", "V", "W", "Y", "Z", "ZH",
)
# fmt: on
# Before "of", the T of "eight" softens to a D. Without that it is taken for "ace".
_EXTRA_WORDS = {
    "eight(2)": "EY D",
    "of(3)": "AH",
    "tri": "T R AY",
    "freecell": "F R IY S EH L",
    "redo": "R IY D UW",
    "upturned": "AH P T ER N D",
}
_LONGEST_UTTERANCE = 2 * RATE * 6
_LOOSEST = 12
"""At no strictness, each sound of other talk is this many powers of ten less likely."""
# Cards that are not on screen stay in the grammar, or each would be taken for the most alike.
_DECOYS = tuple(as_said(card_name(card)) for card in PACK)


def serve(requests: SimpleQueue[ListeningOrders], reply: Reply) -> None:
    """The replies are phrases, and True or False each time that the microphone comes or goes."""
    recogniser = Recogniser()
    capture = CaptureDevice()
    orders = requests.get()
    working = None
    open_at = 0.0
    while True:
        while not requests.empty():
            orders = requests.get()
        if not capture.working and time.monotonic() >= open_at:
            capture.open(orders.microphone)
            open_at = time.monotonic() + REOPEN_SECONDS
        if capture.working != working:
            working = capture.working
            reply(working)
        time.sleep(_READ_SECONDS)
        recogniser.listen_for(orders.vocabulary)
        sound = capture.read()
        if orders.deaf or not working:
            recogniser.reset()
        else:
            for phrase in recogniser.feed(sound):
                reply(phrase)


class Recogniser:
    """Cuts sound into utterances, and says which phrase of its vocabulary each was, if any."""

    def __init__(self) -> None:
        from pocketsphinx import Decoder, get_model_path

        # On Windows it cannot open a path with letters such as ë, so it is given short ones.
        model = {"hmm": "en-us", "dict": "cmudict-en-us.dict", "lm": None}
        with contextlib.chdir(get_model_path("en-us")):
            self._decoder = Decoder(**model, samprate=RATE, loglevel="FATAL", bestpath=False)
        for word, phones in (_EXTRA_WORDS | {f"_{p.lower()}": p for p in _PHONES}).items():
            if not self._decoder.lookup_word(word):
                self._decoder.add_word(word, phones, False)
        self.vocabulary = Vocabulary((), 0)
        self._compiled: Vocabulary | None = None
        self.reset()

    def listen_for(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def reset(self) -> None:
        """Forget any utterance that has begun."""
        from pocketsphinx import Endpointer

        self._endpointer = Endpointer(sample_rate=RATE)
        self._unread = b""
        self._utterance = b""

    def feed(self, sound: bytes) -> Iterable[str]:
        self._unread += sound
        size = self._endpointer.frame_bytes
        while len(self._unread) >= size:
            frame = self._unread[:size]
            self._unread = self._unread[size:]
            if (speech := self._endpointer.process(frame)) is None:
                continue
            if len(self._utterance) < _LONGEST_UTTERANCE:
                self._utterance += speech
            if not self._endpointer.in_speech:
                utterance = self._utterance
                self._utterance = b""
                if len(utterance) < _LONGEST_UTTERANCE and (phrase := self._decode(utterance)):
                    yield phrase

    def _decode(self, utterance: bytes) -> str | None:
        decoder = self._decoder
        known = {*self.vocabulary.phrases, *_DECOYS}
        if self._compiled != self.vocabulary:
            self._compile(sorted(known))
        decoder.start_utt()
        decoder.process_raw(utterance, full_utt=True)
        decoder.end_utt()
        words = decoder.hyp().hypstr if decoder.hyp() else ""
        return words if words in known else None

    def _compile(self, phrases: list[str]) -> None:
        """Build the grammar. A loop of phonemes competes with the phrases, to catch other talk."""
        decoder = self._decoder
        strictness = self.vocabulary.strictness
        start = 0
        end = 1
        other = 2
        states: dict[tuple[str, ...], int] = {(): start}
        arcs: list[tuple[int, int, float, str] | tuple[int, int, float]] = []
        for words in (tuple(phrase.split()) for phrase in phrases):
            if all(map(decoder.lookup_word, words)):
                for count in range(1, len(words) + 1):
                    if words[:count] not in states:
                        states[words[:count]] = len(states) + other
                        before = states[words[: count - 1]]
                        arcs.append((before, states[words[:count]], 1.0, words[count - 1]))
                arcs.append((states[words], end, 1.0))
        chance = 10 ** (-_LOOSEST * (1 - strictness))
        for phone in _PHONES:
            arcs += [(state, other, chance, f"_{phone.lower()}") for state in (start, other)]
        arcs.append((other, end, 1.0))
        decoder.add_fsg("screen", decoder.create_fsg("screen", start, end, arcs))
        decoder.activate_search("screen")
        self._compiled = self.vocabulary
