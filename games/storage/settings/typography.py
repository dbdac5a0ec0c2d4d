"""Undoes what word processors and Asian keyboards do to TOML's signs, but not to its strings."""

import json
import re
import unicodedata

_DOUBLE = '"“”„‟«»＂'
_SINGLE = "'‘’‚＇"
_AFTER_A_STRING = r"(?=[\s\u200b-\u200f\u2060\ufeff]*+(?:[,\]}=#.，］＝＃]|$))"
_STRING = re.compile(
    # A quote that follows a letter is an apostrophe, and so is one that the string goes on after.
    r"(?<!\w)(?:"
    rf"""(?P<straight>"(?:[^"\\]|\\.)*+"|'[^']*+'){_AFTER_A_STRING}"""
    rf"|[{_DOUBLE}](?P<double>.{{0,200}}?)[{_DOUBLE}]{_AFTER_A_STRING}"
    rf"|[{_SINGLE}](?P<single>.{{0,200}}?)[{_SINGLE}]{_AFTER_A_STRING}"
    r")|(?P<sign>[^\x00-\x7f])"
)
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"


def plainly_typed(line: str) -> str:
    return _STRING.sub(_plain, line)


def _plain(found: re.Match[str]) -> str:
    if found["straight"]:
        return found["straight"]
    if found["sign"]:
        return _plain_sign(found["sign"])
    return json.dumps(found["double"] or found["single"] or "", ensure_ascii=False)


def _plain_sign(sign: str) -> str:
    if sign in _INVISIBLE:
        return ""
    if sign.isspace() or unicodedata.east_asian_width(sign) == "F":
        return unicodedata.normalize("NFKC", sign)
    return sign
