"""The front end for Windows, macOS and Linux, on pygame.

It supplies the devices that `games.runtime` asks for, and decides nothing about the game. `app`
opens them all and steps the loop. The `window` shows what is drawn on the `canvas`. `input` reads
the keyboard, mouse, joysticks and microphone, `audio` plays sounds and speech, `accessibility`
serves screen readers, and `solver` runs searches. Slow work is done by the child processes in
`workers`. Where pygame lacks something, `sdl` reaches the library beneath it.
"""

import os
import sys

# SDL and pygame read these as they load, so they are set before any module here imports pygame.
for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Windows otherwise only flashes the taskbar when the game asks for the focus.
    "SDL_HINT_FORCE_RAISEWINDOW": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    # A desktop matches the window with its menu entry by this name.
    "SDL_VIDEO_X11_WMCLASS": "switch-solitaire",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}.items():
    os.environ.setdefault(_name, _value)

# pygame does without pkg_resources if it must, and loading that takes a fifth of a launch.
sys.modules.setdefault("pkg_resources", None)  # type: ignore[arg-type]

if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
    # Wayland cannot be running, and its library prints an error of its own if it is tried.
    os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
