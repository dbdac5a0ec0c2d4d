"""The outline of every icon, in the notation of `paths`.

Semicolons separate the parts of an icon. A part that starts with "fill" is solid.
"""

import math

from games.icons import Icon

GRID = 24
PEN = 2


def _around(*radii: float, times: int, start: float = 0) -> str:
    """A closed outline about the middle, whose corners repeat `radii` at even angles."""
    corners = radii * times
    angles = (math.tau * (number + start) / len(corners) for number in range(len(corners)))
    points = (
        f"{12 + radius * math.sin(angle):.2f} {12 - radius * math.cos(angle):.2f}"
        for radius, angle in zip(corners, angles, strict=True)
    )
    return f"M {' '.join(points)} Z"


_RING = "O 12 12 9.5"
_TRAY = "M 4 15 L 4 18.5 Q 4 21 6.5 21 L 17.5 21 Q 20 21 20 18.5 L 20 15"
_PADLOCK = "R 4.5 10.5 15 10.5 2.5 M 12 14.7 L 12 16.8"

PATHS = {
    Icon.BACK: "M 20 12 L 4 12 M 11 5 L 4 12 11 19",
    Icon.YES: "M 4 13 L 9.5 18.5 20 6",
    Icon.NO: "M 5.5 5.5 L 18.5 18.5 M 18.5 5.5 L 5.5 18.5",
    Icon.WAIT: "M 5 3 L 19 3 M 5 21 L 19 21 M 7 3 C 7 9 8 9.5 12 12 16 14.5 17 15 17 21"
    "M 17 3 C 17 9 16 9.5 12 12 8 14.5 7 15 7 21; fill M 9 20.5 L 12 17.8 15 20.5 Z",
    Icon.MENU: "M 4 6 L 20 6 M 4 12 L 20 12 M 4 18 L 20 18",
    Icon.UNDO: "M 8.5 4 L 3.5 9 8.5 14 M 3.5 9 A 15 14.5 5.5 0 180 L 10 20",
    Icon.REDO: "M 15.5 4 L 20.5 9 15.5 14 M 20.5 9 A 9 14.5 5.5 0 -180 L 14 20",
    Icon.HINT: "M 9 17.5 Q 9 15.2 7.4 13.6 A 12 9 6.5 -135 135 Q 15 15.2 15 17.5 Z"
    "M 10 21.3 L 14 21.3",
    Icon.NEW_GAME: "R 4.5 2.5 15 19 2.5 M 12 8.5 L 12 15.5 M 8.5 12 L 15.5 12",
    Icon.RESTART: "A 12 12 8.5 100 405 L 20.3 8.5 M 20.5 3.3 L 20.5 8.7 15.1 8.7",
    Icon.UP: "M 4.5 15.5 L 12 8 19.5 15.5",
    Icon.DOWN: "M 4.5 8.5 L 12 16 19.5 8.5",
    Icon.SCREEN: "R 2.5 4 19 13 2 M 12 17 L 12 21 M 7.5 21 L 16.5 21",
    Icon.CHOICE: _RING,
    Icon.PREVIOUS: "M 15.5 4.5 L 8 12 15.5 19.5",
    Icon.NEXT: "M 8.5 4.5 L 16 12 8.5 19.5",
    Icon.CARDS: "R 9 3 12.5 17 2.2 M 5.6 6.2 L 3.6 6.8 Q 1.8 7.4 2.3 9.2 L 5.6 19.8;"
    "fill M 15.25 9.2 L 16.8 11.5 15.25 13.8 13.7 11.5 Z",
    Icon.LEAVE: "M 3 21 L 21 21 M 6 21 L 6 5 Q 6 3 8 3 L 16 3 Q 18 3 18 5 L 18 21;"
    "fill O 14.2 12.5 0.4",
    Icon.QUIT: "A 12 12.8 8.5 42 318 M 12 2.7 L 12 11.5",
    Icon.MORE: "fill O 4.5 12 1.1 O 12 12 1.1 O 19.5 12 1.1",
    Icon.ASK: f"{_RING} M 9 9.5 A 12 9.6 3 -85 130 Q 12 12.6 12 13.6; fill O 12 17.2 0.25",
    Icon.BOOK: "M 12 6.5 Q 8.5 3.6 2.5 4.6 L 2.5 18.2 Q 8.5 17.2 12 20.2 15.5 17.2 21.5 18.2"
    "L 21.5 4.6 Q 15.5 3.6 12 6.5 L 12 20.2",
    Icon.PAUSE: "fill M 6.5 5 L 9 5 9 19 6.5 19 Z M 15 5 L 17.5 5 17.5 19 15 19 Z",
    Icon.PLAY: "fill M 7.5 4.8 L 19.5 12 7.5 19.2 Z",
    # A tortoise and a hare cannot be taken for "previous" and "next".
    Icon.SLOWER: "M 2.7 15.3 C 2.7 3.7 16.7 3.7 16.7 15.3 Z M 1.6 15.3 L 17 15.3 Q 19 15 19.5 12.5"
    "M 5.7 15.5 L 5 19 6.5 19 M 13.3 15.5 L 13.8 19 15.3 19;"
    "fill R 19.3 10 2.9 2.4 1.2",
    Icon.FASTER: "M 16 10.5 C 18.5 8 22 11.5 22 13.3 Q 21.5 15 18 15 L 16.3 17 17.5 20 7.5 20"
    "C 2.5 18.5 4 10 11 11.3 Q 14 12 16 10.5 M 9.5 15.8 Q 12.3 16.3 12 19.7;"
    "fill M 16.8 9.5 Q 12.5 8 11.2 4.3 15.3 5.3 16.8 9.5 M 18 9.5 Q 16.3 6 17.5 3 19 6 18 9.5"
    "O 2.9 14.3 0.7",
    Icon.SETTINGS: f"{_around(9.7, 9.7, 7.2, 7.2, times=7, start=-0.5)} O 12 12 2.8",
    Icon.SET_UP: "A 15.3 8.7 6 68 203 L 7.2 20.1 A 5.55 18.45 2.35 135 315 L 9.8 11"
    "A 15.3 8.7 6 247 382 L 14 6.7 14.4 9.6 17.3 10 Z",
    Icon.SLIDERS: "M 3 5.5 L 21 5.5 M 3 12 L 21 12 M 3 18.5 L 21 18.5;"
    "fill O 15.5 5.5 1.6 O 8 12 1.6 O 14 18.5 1.6",
    Icon.PERSON: "O 12 7.3 4.2 M 4.5 21 C 4.5 13.3 19.5 13.3 19.5 21",
    Icon.PEOPLE: "O 9 8 3.7 M 2.5 20 C 2.5 13.6 15.5 13.6 15.5 20 M 16.2 4.6"
    "C 20 5.6 20 10.4 16.2 11.4 M 18.2 15.4 Q 21.5 16.6 21.5 20",
    Icon.CHART: "M 3 21 L 21 21; fill M 5 13 L 6.5 13 6.5 17 5 17 Z"
    "M 11.25 4 L 12.75 4 12.75 17 11.25 17 Z M 17.5 9 L 19 9 19 17 17.5 17 Z",
    Icon.CALENDAR: "R 3.5 5 17 16 2.5 M 3.5 10.2 L 20.5 10.2 M 8 2.7 L 8 6.5 M 16 2.7 L 16 6.5;"
    "fill M 14.5 15.2 L 16.3 15.2 16.3 17 14.5 17 Z",
    Icon.NUMBER: "M 10 3.5 L 7.5 20.5 M 16.5 3.5 L 14 20.5 M 4.5 9 L 20.5 9 M 3.5 15 L 19.5 15",
    Icon.LANGUAGE: f"{_RING} M 2.5 12 L 21.5 12 M 12 2.5 C 6.5 7.5 6.5 16.5 12 21.5"
    "C 17.5 16.5 17.5 7.5 12 2.5",
    Icon.KEYBOARD: "R 2 5 20 14 2.5 M 8 15 L 16 15;"
    "fill O 6.3 10 0.15 O 10.1 10 0.15 O 13.9 10 0.15 O 17.7 10 0.15",
    Icon.MOUSE: "R 5.5 2.5 13 19 6.5 M 12 6.7 L 12 10.3",
    Icon.GAMEPAD: "M 7.5 5.5 L 16.5 5.5 C 20.5 5.5 21.3 9 22 15.5 22.3 19.5 18.8 20 17.3 17.8"
    "L 16 16 8 16 6.7 17.8 C 5.2 20 1.7 19.5 2 15.5 2.7 9 3.5 5.5 7.5 5.5"
    "M 6.2 10.8 L 10 10.8 M 8.1 8.9 L 8.1 12.7; fill O 14.6 11.9 0.2 O 17.2 9.6 0.2",
    Icon.SWITCH: "O 9.5 9.7 7.5 M 9.5 17.2 C 9.5 23.2 21 23.2 21 17 L 21 9;"
    "fill O 9.5 9.7 3.6 R 20.2 12.3 1.6 3.5 0.3",
    Icon.EAR: "A 12.3 9.2 6.5 -90 100 C 18 14 15 14.3 14.6 17.8 14.1 22.3 8 22.6 7.6 18.3"
    "M 15 9.3 A 12.3 9.3 2.7 90 -90 Q 12.3 12.3 9.6 14.2",
    Icon.EYE: "M 2 12 C 6.5 3 17.5 3 22 12 17.5 21 6.5 21 2 12; fill O 12 12 2.3",
    Icon.MICROPHONE: "R 9 2.5 6 11.5 3 M 19 11 A 12 11 7 90 270 M 12 18 L 12 21.5",
    Icon.SPEAKER: "M 2.5 9 L 6.3 9 11.3 4.7 11.3 19.3 6.3 15 2.5 15 Z M 15.3 9 Q 17.5 12 15.3 15"
    "M 18.6 5.6 Q 24 12 18.6 18.4",
    Icon.SPEECH: "M 6 4 L 18 4 Q 21 4 21 7 L 21 14 Q 21 17 18 17 L 11.5 17 7 21 7 17 6 17"
    "Q 3 17 3 14 L 3 7 Q 3 4 6 4 M 7.5 8.6 L 16.5 8.6 M 7.5 12.4 L 13.5 12.4",
    Icon.SCAN: "R 1.8 12 20.4 8 2 M 8.8 4 L 12 7.3 15.2 4; fill M 9 12 L 15 12 15 20 9 20 Z",
    Icon.CLOCK: f"{_RING} M 12 6.5 L 12 12 15.8 14.3",
    Icon.PALETTE: "A 12 12 9.5 180 450 Q 21.5 15.6 17.6 15.6 L 15.6 15.6"
    "C 12.6 15.6 13.6 18 14 19 Q 14.6 21.5 12 21.5;"
    "fill O 7 12.8 0.5 O 8.8 8.2 0.5 O 13.4 6.9 0.5 O 16.9 10.4 0.5",
    Icon.LARGE_PRINT: "M 1.8 19.5 L 5 11 8.2 19.5 M 3 17 L 7 17"
    "M 11.6 19.5 L 16.9 4 22.2 19.5 M 13.4 14.8 L 20.4 14.8",
    Icon.LOCK: f"{_PADLOCK} M 8 10.5 A 12 7 4 -90 90 L 16 10.5",
    Icon.UNLOCK: f"{_PADLOCK} M 8 10.5 A 12 6.3 4 -90 70",
    Icon.PLUS: "M 12 4.5 L 12 19.5 M 4.5 12 L 19.5 12",
    Icon.MINUS: "M 4.5 12 L 19.5 12",
    Icon.PENCIL: "M 3.3 20.7 L 4.5 15.3 A 18 6 3 -45 135 L 8.7 19.5 Z M 13.9 6.1 L 17.9 10.1",
    Icon.BIN: "M 3.5 6.5 L 20.5 6.5 M 9 6.5 L 9.5 3 14.5 3 15 6.5 M 5.5 6.5 L 6.3 19"
    "Q 6.5 21 8.5 21 L 15.5 21 Q 17.5 21 17.7 19 L 18.5 6.5"
    "M 10 11 L 10 16.5 M 14 11 L 14 16.5",
    Icon.EXPORT: f"{_TRAY} M 12 15.5 L 12 3 M 7.3 7.7 L 12 3 16.7 7.7",
    Icon.IMPORT: f"{_TRAY} M 12 3 L 12 15.5 M 7.3 10.8 L 12 15.5 16.7 10.8",
    Icon.REPORT: "M 14 2.5 L 7 2.5 Q 4.7 2.5 4.7 4.8 L 4.7 19.2 Q 4.7 21.5 7 21.5 L 17 21.5"
    "Q 19.3 21.5 19.3 19.2 L 19.3 7.8 Z M 8.7 9 L 11.5 9 M 8.7 13 L 15.3 13 M 8.7 17 L 15.3 17",
    Icon.LEARN: "M 12 4 L 22 9 12 14 2 9 Z M 6 11.3 L 6 17 Q 12 22 18 17 L 18 11.3 M 22 9 L 22 15",
    Icon.STAR: "M 12 2.8 L 14.9 8.9 21.5 9.8 16.7 14.4 17.9 21 12 17.8 6.1 21 7.3 14.4 2.5 9.8"
    "L 9.1 8.9 Z",
    Icon.LIST: "M 9.3 6 L 21 6 M 9.3 12 L 21 12 M 9.3 18 L 21 18;"
    "fill O 4.2 6 0.5 O 4.2 12 0.5 O 4.2 18 0.5",
    Icon.MOVES: "M 12 21 L 12 15 Q 12 12 10 10 L 4 4 M 12 15 Q 12 12 14 10 L 20 4"
    "M 4 9.7 L 4 4 9.7 4 M 20 9.7 L 20 4 14.3 4",
    Icon.PLACE: "M 12 21.7 Q 8 18.3 5.7 14 A 12 10 7.5 -122 122 Q 16 18.3 12 21.7 O 12 10 2.6",
    Icon.BACKSPACE: "M 8.3 5 L 19.3 5 Q 21.7 5 21.7 7.4 L 21.7 16.6 Q 21.7 19 19.3 19"
    "L 8.3 19 2 12 Z M 11.3 9.3 L 16.7 14.7 M 16.7 9.3 L 11.3 14.7",
    Icon.SWAP: "M 4 7.3 L 20 7.3 M 16 3.3 L 20 7.3 16 11.3"
    "M 20 16.7 L 4 16.7 M 8 12.7 L 4 16.7 8 20.7",
    Icon.SKIP: "M 19 5 L 19 19; fill M 5.5 5.5 L 14.5 12 5.5 18.5 Z",
    Icon.REST: "A 11.8 12.2 9 100 350 C 6.8 10.5 13.5 17.2 20.66 13.76",
}
