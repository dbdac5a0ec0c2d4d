"""The speech worker: renders each utterance to a clip with pyttsx3.

pyttsx3 cannot be interrupted while it speaks, so it only ever saves files here. This leans on its
internals, which is why its version is pinned.
"""

import contextlib
import locale
import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from games.desktop.sdl import system_languages
from games.desktop.workers.clips import playable_clip
from games.desktop.workers.messages import ClipRequest, Ready, Rendered, Reply

_DRIVERS = {"win32": "sapi5", "darwin": "nsss"}
_LONGEST_WAIT = 20
_NEWER_WINDOWS_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_NATURAL_ON_MACOS = "com.apple.voice."
"""The ids of the novelty and robotic voices begin otherwise."""


class SystemVoice(NamedTuple):
    """One of the voices that are installed."""

    id: str
    name: str
    languages: frozenset[str]
    token: object = None
    """On Windows, this is what selects the voice."""


def serve(requests: SimpleQueue[ClipRequest], reply: Reply) -> None:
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
        reply(Rendered(clip))


def plain_text(text: str) -> str:
    """Remove what an engine would obey: `<` on Windows, `[[ ]]` on macOS, controls in eSpeak."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return re.sub(r"[<>\[\]]", " ", printable).strip()


class Synthesiser:
    """The system's speech engine, made to save one clip at a time."""

    def __init__(self, platform: str = sys.platform) -> None:
        import pyttsx3

        self._driver = _DRIVERS.get(platform, "espeak")
        self._engine = pyttsx3.init(self._driver)
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._voice = ("", "")
        self.voices: list[SystemVoice] = []
        with contextlib.suppress(Exception):  # The default voice can speak without the list.
            self.voices = list(self._listed())
        self._default = self._default_voice()

    def _listed(self) -> Iterator[SystemVoice]:
        if self._driver == "sapi5":
            return _listed_by_windows(self._engine.proxy._driver._tts)
        return _listed_by_pyttsx3(self._engine)

    def _default_voice(self) -> SystemVoice:
        own = self._engine.getProperty("voice") or ""
        # macOS 15 does not say which voice is its own, but that one speaks the user's language.
        languages = system_languages()[:1] if self._driver == "nsss" else []
        unlisted = SystemVoice(own, "", frozenset(languages))
        return next((voice for voice in self.voices if voice.id == own), unlisted)

    def render(self, utterance: ClipRequest, folder: Path) -> bytes | None:
        """Return a WAV clip, or None if nothing could be heard in it."""
        if not (text := plain_text(utterance.text)):
            return None
        if utterance.language != "en":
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

    def _set_voice_and_rate(self, utterance: ClipRequest) -> None:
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


def _listed_by_pyttsx3(engine: Any) -> Iterator[SystemVoice]:
    for voice in engine.getProperty("voices"):
        languages = (re.split("[-_]", str(code))[0] for code in voice.languages)
        yield SystemVoice(voice.id, str(voice.name), frozenset(languages))


def _listed_by_windows(sapi: Any) -> Iterator[SystemVoice]:
    """Ask SAPI itself. pyttsx3's list lacks the newer voices, and fails if one voice is odd."""
    tokens = list(sapi.GetVoices())
    with contextlib.suppress(Exception):  # COM has many errors, and the older voices can speak.
        import comtypes.client

        newer = comtypes.client.CreateObject("SAPI.SpObjectTokenCategory")
        newer.SetId(_NEWER_WINDOWS_VOICES, False)
        tokens += newer.EnumerateTokens()
    for token in tokens:
        with contextlib.suppress(Exception):
            yield SystemVoice(token.Id, str(token.GetDescription()), _languages_of(token), token)


def _languages_of(token: Any) -> frozenset[str]:
    with contextlib.suppress(Exception):
        # SAPI lists Windows' numbers for locales, in hexadecimal, as in "409;9".
        numbers = (int(number, 16) for number in token.GetAttribute("Language").split(";"))
        return frozenset(locale.windows_locale.get(number, "")[:2] for number in numbers)
    return frozenset()


def chosen_voice(
    voices: Sequence[SystemVoice], default: SystemVoice, name: str, language: str
) -> SystemVoice:
    """The one that is named, else the system's own, unless only others speak the language."""
    wanted = name.casefold()
    if named := [voice for voice in voices if wanted and wanted in voice.name.casefold()]:
        return min(named, key=lambda voice: voice.name.casefold() != wanted)
    fitting = [voice for voice in voices if language in voice.languages]
    if not fitting or language in default.languages:
        return default
    return min(fitting, key=lambda voice: not voice.id.startswith(_NATURAL_ON_MACOS))
