"""The languages that the computer's user prefers."""

import ctypes

from games.desktop.sdl import pygames_sdl


class _Locale(ctypes.Structure):
    _fields_ = (("language", ctypes.c_char_p), ("country", ctypes.c_char_p))


def system_languages() -> list[str]:
    """Codes such as `pl`, with the most wanted first. SDL knows how to ask each system."""
    sdl = pygames_sdl()
    languages = list[str]()
    sdl.SDL_GetPreferredLocales.restype = ctypes.POINTER(_Locale)
    locales = sdl.SDL_GetPreferredLocales()
    while locales and (language := locales[len(languages)].language):
        languages.append(language.decode("ascii", "replace"))
    sdl.SDL_free(locales)
    return languages
