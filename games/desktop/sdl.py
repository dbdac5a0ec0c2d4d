"""The copy of SDL that pygame uses, for the few things that pygame does not offer."""

import ctypes
import sys


def pygames_sdl() -> ctypes.CDLL:
    import pygame.base

    # Windows finds a loaded library by its name. Elsewhere its functions are found through a
    # module that links to it, since a wheel renames its copy.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
