"""How well voice commands are recognised, with a synthetic voice.

    pip install piper-tts huggingface_hub
    python -m benchmarks.recognition

The voice is Piper's en_US-ljspeech-medium, downloaded from huggingface.co. This also remakes
tests/desktop/tap_next_card.wav.
"""

import wave

import numpy
from huggingface_hub import hf_hub_download
from piper import PiperVoice

from games.desktop.workers.messages import Vocabulary
from games.desktop.workers.recogniser import Recogniser
from games.rules.cards import PACK
from games.settings.definitions import STRICTNESS
from games.text.names import card_name
from games.text.spoken_commands import as_said
from scanner.sound.detector import RATE
from tests.support.deals import ROOT, defaults
from tests.support.sim import Sim

MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
COMMANDS = ("next card", "menu", "undo", "redo", "hint", "pile three", "foundation", "waste")
UNRELATED = """\
Would you like a cup of tea?|The tap in the kitchen is dripping.|I think it is going to rain.
Can you turn the television down?|She has a heart of gold.|The nurse comes at three o'clock.
Take the next turning on the left.|What is on the menu tonight?|That was a good game.
Put the cards back in the box.|Two of us are going to the club.|He is the king of the castle.
Hello.|Thank you very much.|I left my spade in the garden.|Tap water is fine.|Top of the morning.
There is a pile of washing upstairs.|Could you undo this button?|Diamonds are very expensive.
No, not that one.|Shall I open the window?|The phone is ringing.|Ten of them came to lunch.
Jack is coming round later.|It is time for your tablets.|I have sent her a birthday card.
The cat is on the table.|Let me move your chair.|Good night, sleep well."""


class Piper:
    def __init__(self):
        hf_hub_download("rhasspy/piper-voices", MODEL + ".json")
        self._voice = PiperVoice.load(hf_hub_download("rhasspy/piper-voices", MODEL))

    def say(self, text):
        """With half a second of quiet before it and a second after."""
        chunks = list(self._voice.synthesize(text))
        samples = numpy.concatenate([chunk.audio_int16_array for chunk in chunks])
        count = len(samples) * RATE // chunks[0].sample_rate
        resampled = numpy.fft.irfft(numpy.fft.rfft(samples), count) * count / len(samples) * 0.7
        return numpy.pad(resampled, (RATE // 2, RATE)).astype("int16").tobytes()


def heard(recogniser, clip):
    recogniser.reset()
    return list(recogniser.feed(clip))


if __name__ == "__main__":
    voice, ear = Piper(), Recogniser()
    spoken = {
        "card names": [as_said(card_name(card)) for card in PACK],
        "other commands": [as_said(command) for command in COMMANDS],
    }
    clips = {text: voice.say(text + ".") for texts in spoken.values() for text in texts}
    talk = [voice.say(text) for text in UNRELATED.replace("\n", "|").split("|")]
    on_screen = (*Sim("clock").phrases, *Sim("klondike").phrases)
    for strictness in sorted({0, 0.25, 0.5, 0.75, defaults()[STRICTNESS], 1}):
        ear.vocabulary = Vocabulary(on_screen, strictness)
        print(f"Strictness {strictness}:", end=" ")
        for kind, texts in spoken.items():
            results = {text: heard(ear, clips[text]) for text in texts}
            right = sum(result == [text] for text, result in results.items())
            wrong = sum(result not in ([text], []) for text, result in results.items())
            print(f"{right} of {len(texts)} {kind} ({wrong} misheard);", end=" ")
        taken = sum(bool(heard(ear, clip)) for clip in talk)
        print(f"{taken} of {len(talk)} unrelated sentences taken for commands", flush=True)
    with wave.open(str(ROOT / "tests" / "desktop" / "tap_next_card.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(clips["tap next card"])
