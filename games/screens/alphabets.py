"""The characters that a name can be spelt with, in groups that are small enough to scan."""

import math
from functools import cache
from itertools import pairwise
from string import ascii_lowercase
from unicodedata import category, normalize

from games.profiles.names import clean_name, is_valid_name

_MOST_ON_A_SCREEN = 8
_MOST_GROUPS = 8
_BLOCKS = {
    "accents": ((0xC0, 0x24F), (0x1E00, 0x1EFF)),
    "greek": ((0x3AC, 0x3CE),),
    "cyrillic": ((0x430, 0x52F),),
    "hebrew": ((0x5D0, 0x5EA),),
    "arabic": ((0x621, 0x6D3),),
    "indic": ((0x900, 0xDFF),),
    "thai": ((0xE01, 0xE4E),),
    "kana": ((0x3041, 0x30FF),),
    "hangul": ((0xAC00, 0xD7A3),),
    "han": ((0x4E00, 0x9FFF),),
    "others": (
        (0x250, 0x3AB),
        (0x530, 0x5CF),
        (0x6D4, 0x8FF),
        (0xE4F, 0x1DFF),
        (0x1F00, 0x2DFF),
        (0x3100, 0x4DFF),
        (0xA000, 0xABFF),
    ),
}
"""The ranges of Unicode in which each alphabet lies."""


@cache
def characters_of(alphabet: str) -> str:
    """Capitals are left out, since a letter is made one after it has been chosen."""
    if alphabet not in _BLOCKS:
        return ascii_lowercase if alphabet == "latin" else "1234567890-'.()&"
    found = (chr(code) for first, last in _BLOCKS[alphabet] for code in range(first, last + 1))
    letters = (each for each in found if category(each)[0] in "LM" and each == each.lower())
    usable = [each for each in letters if is_valid_name(clean_name(f"a{each}"))]
    if alphabet == "accents":
        usable.sort(key=lambda each: normalize("NFD", each))
    return "".join(usable)


def groups_of(characters: str) -> list[str]:
    """Single characters if there are few, or else runs of about equal length."""
    if len(characters) <= _MOST_ON_A_SCREEN:
        return list(characters)
    count = min(math.ceil(math.sqrt(len(characters))), _MOST_GROUPS)
    ends = [len(characters) * number // count for number in range(count + 1)]
    return [characters[start:end] for start, end in pairwise(ends)]
