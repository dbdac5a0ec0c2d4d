"""A hum, a click or a puff as a switch, on seeded synthetic sounds."""

import wave
from functools import cache

import pytest

from scanner.sound.detector import RATE, SoundDetector, is_too_loud
from scanner.sound.prints import learn, read_print
from tests.support import noises
from tests.support.noises import add, as_samples, babble, click, hum, puff, quiet, silence

SOUNDS = {"hum": hum, "click": click, "puff": puff}
CHUNK = 320


def changes(detector, signal, volume=0.0):
    """The time of each change of the switch. Closings and openings must alternate."""
    samples = as_samples(signal)
    found = [
        ((first + CHUNK) / RATE, closed)
        for first in range(0, len(samples), CHUNK)
        for closed in detector.hear(samples[first : first + CHUNK], volume)
    ]
    assert [closed for _, closed in found] == [n % 2 == 0 for n in range(len(found))]
    return [when for when, _ in found]


def is_press(detector, sound):
    return len(changes(detector, add(silence(1.2), sound, 0.5))) == 2


@cache
def print_of(kind, seed=0):
    detector = SoundDetector()
    assert is_press(detector, SOUNDS[kind](seed=seed))
    return detector.last_sound


@pytest.mark.parametrize("kind", SOUNDS)
@pytest.mark.parametrize(("level", "room"), [(-35, quiet), (-35, silence), (-6, silence)])
def test_the_first_sound_is_one_prompt_press(kind, level, room):
    closed, _ = changes(SoundDetector(), add(room(1.2), SOUNDS[kind](level=level), 0.5))
    assert 0.5 < closed <= 0.6


def test_neither_the_size_of_the_chunks_nor_an_offset_matters():
    samples = as_samples([value + 0.1 for value in add(quiet(1.2), hum(level=-35), 0.5)])
    whole = SoundDetector()
    pieces = SoundDetector()
    assert whole.hear([], 0) + whole.hear(samples, 0) == [True, False]
    for first in range(0, len(samples), 7):
        pieces.hear(samples[first : first + 7], 0)
    assert pieces.last_sound == whole.last_sound


def test_a_long_wavering_hum_is_one_held_press():
    _, opened = changes(SoundDetector(), add(silence(9), hum(8, waver=5), 0.5))
    assert 8.4 < opened < 8.65


def test_a_noise_that_goes_on_becomes_the_room_until_it_stops():
    detector = SoundDetector()
    signal = add(silence(0.5) + noises.fan(1, -32) * 11, hum(level=-12), 10.5)
    _, gave_up, closed, _ = changes(detector, signal)
    assert 8.5 < gave_up < 9.5
    assert 10.5 < closed < 10.6
    changes(detector, silence(0.5))
    assert is_press(detector, hum(level=-35))


def test_a_ventilator_does_not_press_a_trained_switch():
    signal = add(noises.ventilator(6, -35), puff(seed=1), 5)
    closed, _ = changes(SoundDetector(print_of("puff")), signal)
    assert 5 < closed < 5.12


def test_the_games_speech_neither_presses_the_switch_nor_deafens_it():
    signal = add(babble(6, -32), hum(0.6), 5)
    closed, opened = changes(SoundDetector(), signal, volume=0.7)
    assert 5 < closed < 5.15
    assert 5.5 < opened < 5.85


def test_the_echo_follows_the_volume_and_outlasts_the_output():
    detector = SoundDetector()
    speech = babble(2, -35)
    assert changes(detector, speech * 2, volume=0.2) == []
    assert changes(detector, [5 * value for value in speech] + silence(0.3), volume=1) == []
    assert changes(detector, add(silence(0.6), hum(0.1, level=-30), 0.2)) == []


def test_unplugging_headphones_starts_no_loop():
    detector = SoundDetector()
    changes(detector, silence(4), volume=1)
    answer = add(silence(0.6), hum(0.15, pitch=250), 0.1)
    assert len(changes(detector, babble(2, -20), volume=1)) <= 6
    assert changes(detector, answer * 3, volume=1) == []


@pytest.mark.parametrize("kind", SOUNDS)
def test_a_learnt_sound_is_the_only_one_that_presses(kind):
    detector = SoundDetector()
    detector.learnt = print_of(kind)
    assert [name for name in SOUNDS if is_press(detector, SOUNDS[name](seed=9))] == [kind]


@pytest.mark.parametrize(("trained", "level"), [(False, -40), (True, -35)])
def test_talk_is_soon_ignored(trained, level):
    detector = SoundDetector(print_of("hum") if trained else None)
    changes(detector, silence(0.5) + babble(3, level))
    closed, _ = changes(detector, add(babble(3, level, seed=1), hum(seed=2), 2))
    assert 2 < closed < 2.15


@pytest.mark.parametrize("kind", SOUNDS)
def test_a_much_weaker_sound_works_from_the_fourth_try(kind):
    detector = SoundDetector(print_of(kind))
    tries = [is_press(detector, SOUNDS[kind](level=-42, seed=seed)) for seed in range(4)]
    assert tries == [False, False, False, True]


def test_a_stray_example_does_not_spoil_the_print():
    examples = [print_of("click"), *(print_of("hum", seed) for seed in range(4))]
    assert learn(examples).distance(print_of("hum")) < 3


def test_a_print_is_kept_as_short_text():
    text = print_of("puff").as_text()
    assert text.isascii() and len(text) <= 100
    assert read_print(text) == print_of("puff")


@pytest.mark.parametrize(
    "text", ["", "hum", "2 -20 400 1 6 20 25 25 25 25", "1 -20 0 1 6 20 25 25 25 25", "1 -20 400 1"]
)
def test_wrong_text_is_no_print(text):
    assert read_print(text) is None


@pytest.mark.parametrize("volume", [0, 1])
@pytest.mark.parametrize(("level", "too_loud"), [(-50, False), (-22, True)])
def test_a_loud_room_is_noticed_even_while_the_game_speaks(level, too_loud, volume):
    detector = SoundDetector()
    assert changes(detector, noises.fan(1, level), volume) == []
    assert is_too_loud(detector.meter, print_of("hum")) == too_loud
    assert 0 < detector.meter.room < detector.meter.threshold <= 1


def test_a_signal_can_be_written_for_a_capture_device(tmp_path):
    noises.write_wav(tmp_path / "click.wav", click())
    with wave.open(str(tmp_path / "click.wav")) as file:
        assert file.getparams()[:4] == (1, 2, RATE, len(click()))
