"""The speech worker: renders each utterance to a clip with pyttsx3.

pyttsx3 cannot be interrupted while it speaks, so it only ever saves files here. This leans on its
internals, which is why its version is pinned.
"""

import contextlib
import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from games.catalogue import ENGLISH
from games.desktop.audio.clips import playable_clip
from games.desktop.system_language import system_languages
from games.desktop.workers.process import connect_to_parent
from games.desktop.workers.voices import Voice, chosen_voice, listed_by_pyttsx3, listed_by_windows
from games.edge.effects import Utterance

_DRIVERS = {"win32": "sapi5", "darwin": "nsss"}
_LONGEST_WAIT = 20


@dataclass(frozen=True)
class Ready:
    voices: tuple[str, ...] | None
    """Their names, or None if there is no speech engine."""


@dataclass(frozen=True)
class Rendered:
    utterance: Utterance
    clip: bytes | None


def plain_text(text: str) -> str:
    """Windows reads `<` as XML, macOS obeys `[[ ]]`, and eSpeak obeys control characters."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return re.sub(r"[<>\[\]]", " ", printable).strip()


class Synthesiser:
    def __init__(self, platform: str = sys.platform) -> None:
        import pyttsx3

        self._driver = _DRIVERS.get(platform, "espeak")
        self._engine = pyttsx3.init(self._driver)
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._voice = ("", "")
        self.voices: list[Voice] = []
        with contextlib.suppress(Exception):  # The default voice can speak without the list.
            self.voices = list(self._listed())
        self._default = self._default_voice()

    def _listed(self) -> Iterator[Voice]:
        if self._driver == "sapi5":
            return listed_by_windows(self._engine.proxy._driver._tts)
        return listed_by_pyttsx3(self._engine)

    def _default_voice(self) -> Voice:
        own = self._engine.getProperty("voice") or ""
        # macOS 15 does not say which voice is its own, but that one speaks the user's language.
        languages = system_languages()[:1] if self._driver == "nsss" else []
        unlisted = Voice(own, "", frozenset(languages))
        return next((voice for voice in self.voices if voice.id == own), unlisted)

    def render(self, utterance: Utterance, folder: Path) -> bytes | None:
        if not (text := plain_text(utterance.text)):
            return None
        if utterance.language != ENGLISH:
            # German and Polish voices take a number before a full stop for an ordinal.
            text = re.sub(r"(?<=\d)\.(?= |$)", ";", text)
        engine = self._engine
        path = folder / ("clip.aiff" if self._driver == "nsss" else "clip.wav")
        self._set_voice_and_rate(utterance)
        self._finished.clear()
        # An idle engine would run the job at once, and the end of its loop would then purge it.
        engine.proxy.setBusy(True)
        engine.save_to_file(text, str(path))
        engine.runAndWait()
        if self._driver != "sapi5":  # SAPI saves before it returns, and sends no event.
            self._finished.wait(_LONGEST_WAIT)
            time.sleep(0.002)  # eSpeak's thread still has the driver's state to tidy.
        data = path.read_bytes()
        path.unlink()
        return playable_clip(data)

    def _set_voice_and_rate(self, utterance: Utterance) -> None:
        engine = self._engine
        engine.proxy.setBusy(False)  # An idle engine makes changes at once.
        if (utterance.voice, utterance.language) != self._voice:
            self._voice = (utterance.voice, utterance.language)
            voice = chosen_voice(self.voices, self._default, *self._voice)
            if voice.token:
                engine.proxy._driver._tts.Voice = voice.token
            else:
                engine.setProperty("voice", voice.id or None)
        engine.setProperty("rate", utterance.rate)
        # eSpeak applies the rate later, and drops it if the driver's `stop` comes first.
        for _ in range(50 if self._driver == "espeak" else 0):
            if engine.getProperty("rate") == utterance.rate:
                break
            time.sleep(0.002)


def _serve() -> None:
    requests, reply = connect_to_parent()
    try:
        synthesiser = Synthesiser()
    except Exception:  # Each driver fails in its own way when its engine is missing.
        reply(Ready(None))
        return
    reply(Ready(tuple(dict.fromkeys(voice.name for voice in synthesiser.voices))))
    while True:
        utterance = requests.get()
        # A folder for each clip, since this process is ended without a chance to tidy up.
        with tempfile.TemporaryDirectory() as folder:
            clip = synthesiser.render(utterance, Path(folder))
        reply(Rendered(utterance, clip))


if __name__ == "__main__":
    # The module is imported by its full name, so that the parent can unpickle its replies.
    from games.desktop.workers import synthesiser as _module

    _module._serve()
