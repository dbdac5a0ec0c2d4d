"""Makes the WAV files beside this script. Run it after changing a sound."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44100
Samples = list[float]


def chime(pitch: float, seconds: float, loudness: float, brightness: float = 0.25) -> Samples:
    """A struck bar: a soft attack, and an overtone that dies away before the note does."""
    samples = []
    for index in range(int(seconds * RATE)):
        time = index / RATE
        fade = math.exp(-4 * time / seconds)
        envelope = min(time / 0.006, 1) * fade * min((seconds - time) / 0.01, 1)
        phase = math.tau * pitch * time
        samples.append(
            loudness * envelope * (math.sin(phase) + brightness * fade * math.sin(2 * phase))
        )
    return samples


def brush(seconds: float, loudness: float) -> Samples:
    """A card sliding over another: softened noise that swells and fades."""
    noise, level, count = random.Random(1), 0.0, int(seconds * RATE)
    samples = []
    for index in range(count):
        level += 0.22 * (2 * noise.random() - 1 - level)
        samples.append(loudness * level * math.sin(math.pi * (index / count) ** 0.6) ** 2)
    return samples


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its own time."""
    samples = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for index, value in enumerate(part, int(start * RATE)):
            samples[index] += value
    return samples


def sounds() -> dict[str, Samples]:
    rising = (523.25, 659.26, 783.99, 1046.5)
    return {
        "tick": chime(1400, 0.03, 0.12, 0),
        "round": mixed((0, chime(1046.5, 0.04, 0.14, 0)), (0.05, chime(1568, 0.05, 0.14, 0))),
        "edge": chime(329.63, 0.06, 0.25, 0),
        "select": chime(587.33, 0.08, 0.25),
        "success": mixed((0, chime(659.26, 0.16, 0.3)), (0.07, chime(987.77, 0.22, 0.28))),
        "failure": mixed((0, chime(261.63, 0.16, 0.32, 0.1)), (0.12, chime(220, 0.24, 0.32, 0.1))),
        # It rises a little and stays unresolved, as a spoken question does.
        "ask": mixed(
            (0, chime(440, 0.09, 0.24)),
            (0.09, chime(466.16, 0.07, 0.2)),
            (0.16, chime(622.25, 0.14, 0.24)),
        ),
        "draw": brush(0.13, 0.6),
        "undo": mixed((0, chime(739.99, 0.1, 0.24)), (0.06, chime(493.88, 0.16, 0.24))),
        "alert": mixed(*((n * 0.16, chime((880, 622.25)[n % 2], 0.14, 0.3)) for n in range(4))),
        # It alone is loud, since it must be heard in another room.
        "call": mixed(*((n * 0.28, chime((1174.66, 932.33)[n % 2], 0.5, 0.68)) for n in range(4))),
        "lost": mixed(
            *((0.25 + n * 0.2, chime(p, 0.5, 0.25, 0.1)) for n, p in enumerate((392, 329.63, 294)))
        ),
        "win": mixed(
            *((0.1 + n * 0.13, chime(pitch, 0.5, 0.24)) for n, pitch in enumerate(rising)),
            *((0.68, chime(pitch, 1.0, 0.11)) for pitch in rising),
        ),
    }


def write_all(folder: Path) -> None:
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    write_all(Path(__file__).parent)
