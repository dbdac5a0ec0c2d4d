"""Hits, false presses and delay of the sound switch: `python -m benchmarks.sound_switch`.

Made-up players hum, click or puff every few seconds in made-up rooms. The game answers every
press, true or false, with one of its real effects, so an echo has the chance to start a loop.
Talk and the game's speech come from eSpeak NG. `--tuning` takes the seeds and voices on which
the detector's constants were chosen, which the reported figures do not use.
"""

import argparse
import io
import subprocess
import time
import wave
from array import array
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from statistics import median, quantiles

from scanner.sound.detector import RATE, SoundDetector
from scanner.sound.prints import learn
from tests.support import noises

SOUNDS = Path(__file__).parent.parent / "sounds"
KINDS = ("hum", "click", "puff")
ANSWERS = ("select", "select", "success", "success", "draw", "failure", "ask", "undo")
SECONDS = 60
CHUNK = 320
# A press is a hit if it comes within this many seconds of the start of the player's sound.
HIT_WITHIN = 0.4
# False presses are counted apart for these first seconds, in which the room is being learnt.
SETTLING = 15

FIRST_TUNING_SEED = 100
TUNING_VOICES = ("en-us", "en-gb+f2", "de+m3", "fr+f4")
REPORTED_VOICES = ("en-gb", "en-us+f3", "es+m2", "pl+f1", "en-gb-scotland+m4", "it+f5")

TALK = (
    "I rang the surgery this morning and they said the nurse would come on Monday.",
    "Would you like some more tea?",
    "No, no, not that one, the blue one on the chair in the kitchen.",
    "My mum and my niece may come round in the afternoon, if it stops raining.",
    "Mind the step.",
    "And now the news at six. The price of petrol has gone up again.",
    "Hmm, maybe.",
    "She took the dog to the park and got back just before dark.",
)
ANNOUNCEMENTS = (
    "Stock",
    "Menu",
    "Undo",
    "Column one, nine of diamonds",
    "Queen of spades to the king of hearts",
    "Ace of clubs to the foundation",
    "Six of spades, turns up the two of hearts",
    "No more moves. Start a new game?",
)


@dataclass(frozen=True)
class Scene:
    """A room. Levels are in dB from the player's usual level."""

    noise: str = "quiet"
    level: float = -40
    echo: float | None = None
    speaks: bool = False


SCENES = {
    "Quiet": Scene(),
    "Fan 20 dB below": Scene("fan", -20),
    "Cycling ventilator 20 dB below": Scene("ventilator", -20),
    "Rain 20 dB below": Scene("rain", -20),
    "Talk 20 dB below": Scene("talk", -20),
    "Talk 10 dB below": Scene("talk", -10),
    "Game speaking, on headphones": Scene(speaks=True),
    "Game's effects alone, level": Scene(echo=0),
    "Game speaking, 10 dB below": Scene(echo=-10, speaks=True),
    "Game speaking, level": Scene(echo=0, speaks=True),
}


@dataclass
class Score:
    """What happened in some minutes of play."""

    runs: int = 0
    sounds: int = 0
    false_at_first: int = 0
    false_later: int = 0
    delays: list[float] = field(default_factory=list)

    def count(self, starts, presses):
        self.runs += 1
        self.sounds += len(starts)
        unmatched = list(presses)
        for start in starts:
            hits = [press for press in unmatched if 0 < press - start <= HIT_WITHIN]
            if hits:
                self.delays.append(hits[0] - start)
                unmatched.remove(hits[0])
        self.false_at_first += sum(press < SETTLING for press in unmatched)
        self.false_later += sum(press >= SETTLING for press in unmatched)


class Player:
    """Someone with a usual level and pitch, whose sounds vary from one to the next."""

    def __init__(self, kind, seed):
        self.kind = kind
        self.seed = seed
        random = Random(f"{kind} {seed}")
        self.level = random.uniform(-30, -14)
        lowest, highest = {"hum": (95, 240), "click": (1000, 3000), "puff": (400, 2500)}[kind]
        self.pitch = random.uniform(lowest, highest)

    def sound(self, random):
        how = {"level": self.level + random.uniform(-3, 3), "seed": random.random()}
        if self.kind == "click":
            dry = noises.click(pitch=self.pitch, **how)
        elif self.kind == "hum":
            dry = noises.hum(random.uniform(0.25, 0.8), pitch=self.pitch, **how)
        else:
            dry = noises.puff(random.uniform(0.15, 0.4), pitch=self.pitch, **how)
        return noises.reverberant(dry, self.seed)


def read_wav(file):
    with wave.open(file) as sound:
        step = sound.getframerate() / RATE
        samples = array("h", sound.readframes(sound.getnframes()))
    places = (index * step for index in range(int((len(samples) - 1) / step)))
    return [
        (samples[int(at)] * (1 - at % 1) + samples[int(at) + 1] * (at % 1)) / 32768 for at in places
    ]


@cache
def effect(name):
    """The effect as it reaches the microphone, and the seconds for which the game plays it."""
    dry = read_wav(str(SOUNDS / f"{name}.wav"))
    return noises.reverberant(dry), len(dry) / RATE


@cache
def spoken(text, voice):
    """As `effect`, for an utterance. Its RMS is -20 dBFS, near which eSpeak NG leaves it."""
    command = ["espeak-ng", "--stdout", "-z", "-v", voice, text]
    dry = read_wav(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    return noises.reverberant(noises.at_level(dry, -20, noises.rms)), len(dry) / RATE


def talk(seconds, level, seed, voices):
    """Two people who take turns, with pauses of up to 3 s."""
    random = Random(seed)
    pair = random.sample(voices, 2)
    signal = noises.quiet(seconds, level - 25, seed)
    start = random.uniform(0, 2)
    while start < seconds:
        sentence, length = spoken(random.choice(TALK), random.choice(pair))
        gain = 10 ** ((level + 20 + random.uniform(-2, 2)) / 20)
        noises.add(signal, [gain * value for value in sentence], start)
        start += length + random.choice((0.2, 0.4, 0.8, 3))
    return signal


@cache
def room(noise, seed, voices):
    """A minute of that noise at 0 dBFS."""
    if noise == "talk":
        return array("f", talk(SECONDS, 0, seed, voices))
    return array("f", getattr(noises, noise)(SECONDS, 0, seed))


def microphone(player, scene, voices, random, seconds):
    """The room with the player's sounds in it, and the time at which each of those starts."""
    gain = 10 ** ((player.level + scene.level) / 20)
    signal = [gain * value for value in room(scene.noise, player.seed, voices)[: seconds * RATE]]
    starts = []
    start = random.uniform(2, 4)
    while start < seconds - 1:
        starts.append(start)
        noises.add(signal, player.sound(random), start)
        start += random.uniform(1.5, 4.5)
    return signal, starts


def play(detector, signal, player, scene, voice, random):
    """Yields the time of each change of the switch, while the game answers and scans aloud."""
    latency = random.uniform(0.03, 0.2)
    playing_until = next_stop = 0.0

    def output(sound, seconds, start):
        nonlocal playing_until
        playing_until = max(playing_until, start + seconds)
        if scene.echo is not None:
            gain = 10 ** ((player.level + scene.echo + 20) / 20)
            noises.add(signal, [gain * value for value in sound], start + latency)

    for first in range(0, len(signal), CHUNK):
        now = first / RATE
        if now >= next_stop and scene.speaks:
            output(*effect("tick"), now)
            utterance, seconds = spoken(random.choice(ANNOUNCEMENTS), voice)
            output(utterance, seconds, now)
            next_stop = now + seconds + random.uniform(0.1, 0.5)
        elif now >= next_stop and scene.echo is not None:
            output(*effect("tick"), now)
            next_stop = now + 1.5
        samples = noises.as_samples(signal[first : first + CHUNK])
        for closed in detector.hear(samples, 0.8 if now < playing_until else 0):
            yield now + CHUNK / RATE, closed
            if closed:
                output(*effect(random.choice(ANSWERS)), now + CHUNK / RATE)


@cache
def set_up(kind, seed):
    """The print from four of the player's sounds and a stray noise, made in a quiet room."""
    random = Random(f"set-up {kind} {seed}")
    player = Player(kind, seed)
    stray = Player(KINDS[KINDS.index(kind) - 1], seed)
    examples = []
    for source in (player, player, stray, player, player):
        detector = SoundDetector()
        signal = noises.add(noises.quiet(2, player.level - 40), source.sound(random), 0.6)
        detector.hear(noises.as_samples(signal), 0)
        examples.append(detector.last_sound)
    return learn(examples)


def measure(scene, kinds, seeds, voices, trained):
    score = Score()
    for kind in kinds:
        for seed in seeds:
            random = Random(f"{scene} {kind} {seed}")
            player = Player(kind, seed)
            detector = SoundDetector(set_up(kind, seed) if trained else None)
            signal, starts = microphone(player, scene, voices, random, SECONDS)
            changes = play(detector, signal, player, scene, random.choice(voices), random)
            score.count(starts, [when for when, closed in changes if closed])
    return score


def cells(score):
    delay = "-"
    if len(score.delays) > 1:
        slow = quantiles(score.delays, n=20, method="inclusive")[-1]
        delay = f"{1000 * median(score.delays):.0f} / {1000 * slow:.0f}"
    at_first = score.false_at_first / score.runs
    a_minute = score.false_later / score.runs / (SECONDS - SETTLING) * 60
    return f"{len(score.delays)} of {score.sounds} | {at_first:.1f} | {a_minute:.1f} | {delay}"


def share_of_a_core():
    player = Player("hum", 0)
    signal, _ = microphone(player, Scene("fan", -20), (), Random(0), 20)
    samples = noises.as_samples(signal)
    detector = SoundDetector(set_up("hum", 0))
    began = time.process_time()
    for first in range(0, len(samples), CHUNK):
        detector.hear(samples[first : first + CHUNK], first // RATE % 2)
    return (time.process_time() - began) / 20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the tuning seeds and voices")
    parser.add_argument("--players", type=int, default=2, help="how many for each kind of sound")
    options = parser.parse_args()
    first = FIRST_TUNING_SEED if options.tuning else 0
    seeds = range(first, first + options.players)
    voices = TUNING_VOICES if options.tuning else REPORTED_VOICES
    print(f"The detector takes {share_of_a_core():.1%} of a core.\n")
    columns = f"False in the first {SETTLING} s | False a minute after | Delay in ms, median / 95%"
    print(f"| Background | Untrained: hits | {columns} | Trained: hits | {columns} |")
    print("|---" * 9 + "|")
    for name, scene in SCENES.items():
        scores = (measure(scene, KINDS, seeds, voices, trained) for trained in (False, True))
        print(f"| {name} | {' | '.join(map(cells, scores))} |", flush=True)


if __name__ == "__main__":
    main()
