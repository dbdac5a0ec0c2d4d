"""The copy of SDL that pygame uses, for the few things that pygame does not offer."""

import ctypes
import sys


def pygames_sdl() -> ctypes.CDLL:
    import pygame.base

    # Windows finds a loaded library by its name. Elsewhere its functions are found through a
    # module that links to it, since a wheel renames its copy.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


class _Locale(ctypes.Structure):
    _fields_ = (("language", ctypes.c_char_p), ("country", ctypes.c_char_p))


def system_languages() -> list[str]:
    """The languages that the computer's user prefers, such as `pl`, with the most wanted first."""
    sdl = pygames_sdl()
    languages = list[str]()
    sdl.SDL_GetPreferredLocales.restype = ctypes.POINTER(_Locale)
    locales = sdl.SDL_GetPreferredLocales()
    while locales and (language := locales[len(languages)].language):
        languages.append(language.decode("ascii", "replace"))
    sdl.SDL_free(locales)
    return languages
