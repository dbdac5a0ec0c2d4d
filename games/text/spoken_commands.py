"""Voice commands: what can be said, and what the game says about listening."""

import re

WAKE_WORD = "tap"
NEXT_CARD = "next card"
FOUNDATIONS = ("foundation", "foundations")
LISTENING = "Listening"
NOT_LISTENING = "Not listening"
HEARD = "Heard “{phrase}”"
NOT_ON_SCREEN = "Heard “{phrase}”, which is not on screen"
NO_RECOGNISER = (
    'Voice commands need the voice extra. In the game\'s folder, run: pip install ".[voice]"'
)
NO_MICROPHONE = "Voice commands need a microphone, and none was found"
STOPPED_WORKING = "Voice commands have stopped working. Switch them off and on to try again"
_NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


def as_said(label: str) -> str:
    """A name as the plain words that say it, after the wake word."""
    words = re.findall(r"[a-z]+(?:'[a-z]+)?|[0-9]+", label.lower())
    said = (_NUMBERS[int(w)] if w.isdigit() and int(w) < len(_NUMBERS) else w for w in words)
    return " ".join([WAKE_WORD, *said])
