"""The system's voices, as the speech worker lists them and chooses among them."""

import contextlib
import locale
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

_NEWER_WINDOWS_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_NATURAL_ON_MACOS = "com.apple.voice."
"""The ids of the novelty and robotic voices begin otherwise."""


class Voice(NamedTuple):
    id: str
    name: str
    languages: frozenset[str]
    token: object = None
    """On Windows, this is what selects the voice."""


def listed_by_pyttsx3(engine: Any) -> Iterator[Voice]:
    for voice in engine.getProperty("voices"):
        languages = (re.split("[-_]", str(code))[0] for code in voice.languages)
        yield Voice(voice.id, str(voice.name), frozenset(languages))


def listed_by_windows(sapi: Any) -> Iterator[Voice]:
    """pyttsx3's own list lacks the newer voices, and fails as a whole if one voice is odd."""
    tokens = list(sapi.GetVoices())
    with contextlib.suppress(Exception):  # COM has many errors, and the older voices can speak.
        import comtypes.client

        newer = comtypes.client.CreateObject("SAPI.SpObjectTokenCategory")
        newer.SetId(_NEWER_WINDOWS_VOICES, False)
        tokens += newer.EnumerateTokens()
    for token in tokens:
        with contextlib.suppress(Exception):
            yield Voice(token.Id, str(token.GetDescription()), _languages_of(token), token)


def _languages_of(token: Any) -> frozenset[str]:
    with contextlib.suppress(Exception):
        # SAPI lists Windows' numbers for locales, in hexadecimal, as in "409;9".
        numbers = (int(number, 16) for number in token.GetAttribute("Language").split(";"))
        return frozenset(locale.windows_locale.get(number, "")[:2] for number in numbers)
    return frozenset()


def chosen_voice(voices: Sequence[Voice], default: Voice, name: str, language: str) -> Voice:
    """The one that is named, else the system's own, unless only others speak the language."""
    wanted = name.casefold()
    if named := [voice for voice in voices if wanted and wanted in voice.name.casefold()]:
        return min(named, key=lambda voice: voice.name.casefold() != wanted)
    fitting = [voice for voice in voices if language in voice.languages]
    if not fitting or language in default.languages:
        return default
    return min(fitting, key=lambda voice: not voice.id.startswith(_NATURAL_ON_MACOS))
