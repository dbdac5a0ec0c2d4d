"""Two questions for AppKit, which SDL has already loaded."""

import ctypes
from typing import Any


def voice_over_is_on() -> bool:
    return bool(_ask(b"NSWorkspace", b"sharedWorkspace", b"isVoiceOverEnabled", ctypes.c_bool))


def pixels_to_a_point() -> float:
    """The game draws in points, and AccessKit takes pixels. The main screen has the key window."""
    return float(_ask(b"NSScreen", b"mainScreen", b"backingScaleFactor", ctypes.c_double) or 1)


def _ask(class_name: bytes, instance: bytes, question: bytes, answer: Any) -> Any:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    pointer = ctypes.c_void_p
    by_name = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)
    find = by_name(("objc_getClass", runtime))
    selector = by_name(("sel_registerName", runtime))

    def send(receiver: int, message: bytes, result: Any) -> Any:
        call = ctypes.CFUNCTYPE(result, pointer, pointer)(("objc_msgSend", runtime))
        return call(receiver, selector(message))

    return send(send(find(class_name), instance, pointer), question, answer)
