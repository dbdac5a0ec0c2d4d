"""Voice commands: what can be said, and what the game says about listening."""

import re

from games.catalogue import Template, in_english

NO_RECOGNISER = Template(
    'Voice commands need the voice extra. In the game\'s folder, run: pip install ".[voice]"'
)
NO_MICROPHONE = Template("Voice commands need a microphone, and none was found")
STOPPED_WORKING = Template("Voice commands have stopped working. The game will keep trying")
WORKING_AGAIN = Template("Voice commands are working again")
WAKE_WORD = "tap"
# fmt: off
_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen",
)
# fmt: on


def as_said(label: str) -> str:
    """A name as the plain words that say it, after the wake word."""
    words = re.findall(r"[a-z]+(?:'[a-z]+)?|[0-9]+", in_english(label).lower())
    said = (_NUMBERS[int(w)] if w.isdigit() and int(w) < len(_NUMBERS) else w for w in words)
    return " ".join([WAKE_WORD, *said])
