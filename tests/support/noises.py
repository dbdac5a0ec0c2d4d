"""Seeded synthetic sounds and rooms for the sound switch.

A signal is a list of floats at `RATE`, where 1 is full scale. Levels are in dBFS: for a player's
sound, the RMS of its loudest 20 ms, and for a room, the RMS of the whole.
"""

import math
import wave
from array import array
from itertools import accumulate
from random import Random

from scanner.sound.spectrum import RATE


def silence(seconds):
    return [0.0] * round(seconds * RATE)


def rms(signal):
    return math.sqrt(sum(value * value for value in signal) / len(signal))


def loudest(signal, seconds=0.02):
    """The RMS of the loudest stretch of that length."""
    width = min(round(seconds * RATE), len(signal))
    sums = [0.0, *accumulate(value * value for value in signal)]
    return math.sqrt(max(b - a for a, b in zip(sums, sums[width:], strict=False)) / width)


def at_level(signal, level, measure=loudest):
    gain = 10 ** (level / 20) / measure(signal)
    return [value * gain for value in signal]


def add(signal, part, start):
    """Mixes `part` into `signal` from `start` seconds on, as far as it fits."""
    first = round(start * RATE)
    there = signal[first : first + len(part)]
    signal[first : first + len(there)] = [a + b for a, b in zip(there, part, strict=False)]
    return signal


def white(seconds, random):
    draw = random.random
    return [draw() - draw() for _ in range(round(seconds * RATE))]


def low_pass(signal, hertz):
    share = 1 - math.exp(-math.tau * hertz / RATE)
    last = 0.0
    return [last := last + share * (value - last) for value in signal]


def resonate(signal, hertz, bandwidth):
    """A two-pole resonator, such as a formant, with a gain of about 1 at its peak."""
    radius = math.exp(-math.pi * bandwidth / RATE)
    turn = math.tau * hertz / RATE
    first, second = 2 * radius * math.cos(turn), -radius * radius
    gain = 2 * (1 - radius) * math.sin(turn)
    last = before = 0.0
    result = []
    for value in signal:
        last, before = gain * value + first * last + second * before, last
        result.append(last)
    return result


def faded(signal, attack, release):
    rise, fall = attack * RATE, release * RATE
    return [
        value * min(1, index / rise, (len(signal) - index) / fall)
        for index, value in enumerate(signal)
    ]


def hum(seconds=0.4, level=-20, seed=0, pitch=140, waver=2):
    """A voice with the lips closed. Its pitch drifts, and its level swings by `waver` dB."""
    random = Random(seed)
    pitch *= random.uniform(0.92, 1.08)
    glide = random.uniform(-0.08, 0.08)
    tremor = math.tau * random.uniform(3, 7)
    offset = random.uniform(0, math.tau)
    pulses = []
    phase, jitter = 0.0, 1.0
    for index in range(round(seconds * RATE)):
        time = index / RATE
        swing = math.sin(tremor * time + offset)
        phase += pitch * jitter * (1 + glide * min(time, 1) + 0.015 * swing) / RATE
        if phase >= 1:
            phase -= 1
            jitter = random.gauss(1, 0.01)
        breath = 0.1 * (random.random() - 0.5)
        pulses.append((0.5 - phase + breath) * 10 ** (waver * swing / 20))
    nasal = resonate(pulses, random.uniform(240, 300), 150)
    add(nasal, [0.15 * value for value in resonate(pulses, random.uniform(950, 1250), 200)], 0)
    return at_level(faded(nasal, random.uniform(0.02, 0.06), 0.05), level)


def click(level=-20, seed=0, pitch=1800):
    """A click of the tongue: a burst that rings in the mouth for a few milliseconds."""
    random = Random(seed)
    decay = random.uniform(0.002, 0.005) * RATE
    burst = [value * math.exp(-index / decay) for index, value in enumerate(white(0.04, random))]
    ring = resonate(burst, pitch * random.uniform(0.85, 1.15), 250)
    add(ring, [0.4 * value for value in resonate(burst, pitch * random.uniform(1.9, 2.3), 700)], 0)
    return at_level(ring, level)


def puff(seconds=0.25, level=-20, seed=0, pitch=900):
    """A breath blown towards the microphone: hiss below about `pitch`, and some rumble."""
    random = Random(seed)
    hiss = low_pass(white(seconds, random), pitch * random.uniform(0.8, 1.25))
    rumble = low_pass(low_pass(white(seconds, random), 150), 150)
    add(hiss, at_level(rumble, 20 * math.log10(rms(hiss)) + random.uniform(-8, 0), rms), 0)
    return at_level(faded(hiss, random.uniform(0.01, 0.04), seconds * 0.6), level)


def quiet(seconds, level=-65, seed=0):
    """The hiss of a microphone in a still room."""
    return at_level(low_pass(white(seconds, Random(seed)), 2000), level, rms)


def fan(seconds, level=-40, seed=0):
    """Steady rushing air, and the tone of the blades."""
    random = Random(seed)
    air = at_level(low_pass(white(seconds, random), 400), 0, rms)
    turn = math.tau * random.uniform(95, 125) / RATE
    return at_level([v + 0.6 * math.sin(turn * n) for n, v in enumerate(air)], level, rms)


def ventilator(seconds, level=-40, seed=0):
    """A blower, with a breath every 3 to 5 s that is 10 to 20 dB louder and reaches `level`.

    The valve then lets the air out with a hiss that starts sharply.
    """
    random = Random(seed)
    period = random.uniform(3, 5)
    attack = random.uniform(0.1, 0.3)
    signal = fan(seconds, level - random.uniform(10, 20), seed)
    start = random.uniform(0, period)
    while start < seconds:
        breath_in = at_level(resonate(white(1.1, random), 600, 900), level, rms)
        breath_out = at_level(resonate(white(0.9, random), 2500, 3000), level - 3, rms)
        add(signal, faded(breath_in, attack, 0.15), start)
        add(signal, faded(breath_out, 0.03, 0.8), start + 1.2)
        start += period
    return signal


def rain(seconds, level=-40, seed=0):
    """A wash of noise, with drops on the window that stand out from it."""
    random = Random(seed)
    signal = at_level(low_pass(white(seconds, random), 3000), 0, rms)
    drops = [click(0, random.random(), random.uniform(1000, 3400)) for _ in range(12)]
    for _ in range(round(seconds * 12)):
        gain = 10 ** (min(random.gauss(-2, 5), 10) / 20)
        add(signal, [gain * value for value in random.choice(drops)], random.uniform(0, seconds))
    return at_level(signal, level, rms)


def babble(seconds, level=-40, seed=0, pitch=110):
    """Syllables with the rhythm and the vowels of speech, for tests that have no synthesiser."""
    random = Random(seed)
    signal = silence(seconds)
    start = 0.0
    while start < seconds:
        length = random.uniform(0.1, 0.22)
        step = pitch * random.uniform(0.85, 1.2) / RATE
        pulses = [0.5 - index * step % 1 for index in range(round(length * RATE))]
        vowel = resonate(pulses, random.uniform(350, 750), 120)
        add(vowel, resonate(pulses, random.uniform(900, 2200), 150), 0)
        add(signal, at_level(faded(vowel, 0.03, 0.06), random.uniform(-6, 0)), start)
        start += length + random.uniform(0.01, 0.08)
    return at_level(signal, level, rms)


def reverberant(signal, seed=0):
    """The signal with a small room's reflections, which fade by 35 dB in a quarter of a second."""
    random = Random(seed)
    result = signal + silence(0.25)
    for delay in (0.011, 0.023, 0.04, 0.065, 0.1, 0.14, 0.19, 0.24):
        gain = random.choice((-1, 1)) * 10 ** ((-10 - 100 * delay) / 20)
        add(result, [gain * value for value in signal], delay * random.uniform(0.85, 1))
    return result


def as_samples(signal):
    """Signed 16-bit samples, clipped as a sound card would clip them."""
    whole = [round(value * 32767) for value in signal]
    if whole and max(map(abs, whole)) > 32767:
        whole = [max(-32768, min(32767, value)) for value in whole]
    return array("h", whole)


def write_wav(path, signal):
    """Writes a signal as a 16-bit mono WAV file."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(as_samples(signal).tobytes())
