"""Turns whatever a speech engine saved into a WAV clip that the mixer is sure to load."""

import io
import struct
import sys
import wave
from array import array

_SILENCE = 150
_MARGIN_SECONDS = 0.02


def _read_wav(data: bytes) -> tuple["array[int]", int, int]:
    with wave.open(io.BytesIO(data)) as file:
        if file.getsampwidth() != 2:
            raise ValueError("the clip is not 16-bit")
        samples = array("h", file.readframes(file.getnframes()))
        return samples, file.getnchannels(), file.getframerate()


def _read_aiff(data: bytes) -> tuple["array[int]", int, int]:
    """macOS saves AIFF-C, which the mixer refuses and the standard library no longer reads."""
    chunks = {}
    at = 12
    while at + 8 <= len(data):
        name, size = struct.unpack_from(">4sI", data, at)
        chunks[name] = data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    channels, _, bits, exponent, mantissa = struct.unpack_from(">hIhHQ", chunks[b"COMM"])
    rate = round(mantissa * 2.0 ** (exponent - 16383 - 63))
    coding = chunks[b"COMM"][18:22].lower() if data[8:12] == b"AIFC" else b"none"
    sound = chunks[b"SSND"][8 + struct.unpack_from(">I", chunks[b"SSND"])[0] :]
    if coding == b"fl32":
        floats = (value for (value,) in struct.iter_unpack(">f", sound))
        return (
            array("h", (round(max(-1, min(value, 1)) * 32767) for value in floats)),
            channels,
            rate,
        )
    if bits != 16 or coding not in (b"none", b"twos", b"sowt"):
        raise ValueError("the clip is compressed")
    samples = array("h", sound)
    if (coding == b"sowt") != (sys.byteorder == "little"):
        samples.byteswap()
    return samples, channels, rate


def playable_clip(data: bytes) -> bytes | None:
    """The speech without the silence at its ends, which the scan would wait for; or None."""
    try:
        samples, channels, rate = (_read_aiff if data.startswith(b"FORM") else _read_wav)(data)
    except (ValueError, KeyError, EOFError, struct.error, wave.Error):
        return None
    samples = samples[::channels]
    spots = range(len(samples))
    first = next((n for n in spots if abs(samples[n]) > _SILENCE), None)
    last = next((n for n in reversed(spots) if abs(samples[n]) > _SILENCE), None)
    if first is None or last is None:
        return None  # A clip with no frames would abort pygame-ce.
    margin = int(rate * _MARGIN_SECONDS)
    clip = io.BytesIO()
    with wave.open(clip, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(samples[max(first - margin // 4, 0) : last + margin].tobytes())
    return clip.getvalue()
