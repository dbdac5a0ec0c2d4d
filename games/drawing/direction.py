"""Puts text that runs leftwards, such as a Hebrew or Arabic name, in the order that it is drawn.

pygame draws only rightwards, but still joins Arabic properly if it is given reversed.
"""

import re
from collections.abc import Sequence

import bidi.algorithm
from bidi.mirror import MIRRORED

# python-bidi reverses single characters, and does not say which. So each letter's marks go between
# two invisible marks, whose order afterwards tells whether that letter was reversed.
_OPEN = "\U000e01ee"
_CLOSE = "\U000e01ef"
_TAGGED = re.compile(
    f"{_OPEN}(?P<as_given>.*?){_CLOSE}|{_CLOSE}(?P<marks>.*?){_OPEN}(?P<letter>.)", re.DOTALL
)


def as_drawn(letters: Sequence[str]) -> str:
    """Each of the `letters` comes with its marks, which stay behind it. Brackets are mirrored."""
    if not hasattr(bidi, "get_display"):
        # This is the pure release, for Windows on ARM. It may misplace a closing bracket.
        return str(bidi.algorithm.get_display("".join(letters), base_dir="L"))
    tagged = "".join(f"{letter[0]}{_OPEN}{letter[1:]}{_CLOSE}" for letter in letters)
    return _TAGGED.sub(_untagged, str(bidi.get_display(tagged, base_dir="L")))


def _untagged(found: re.Match[str]) -> str:
    if (letter := found["letter"]) is None:
        return found["as_given"]
    return str(MIRRORED.get(letter, letter)) + found["marks"][::-1]
