"""Sound effects and speech clips. With no audio device, everything here does nothing."""

import io
from pathlib import Path

import pygame

RATE = 44100
_BUFFER = 512
_SPEECH_CHANNEL = 0


class Mixer:
    def __init__(self, folder: Path) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._turn = 0
        try:
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in folder.glob("*.wav")}
        except (pygame.error, NotImplementedError):
            self.working = False
        else:
            self.working = True

    @property
    def speech_playing(self) -> bool:
        return self.working and pygame.mixer.Channel(_SPEECH_CHANNEL).get_busy()

    def play(self, name: str, volume: float) -> bool:
        """Play an effect, and return whether the mixer started it."""
        if name not in self._sounds:
            return False
        # Effects take the other channels in turn, so that none can cut off the voice.
        self._turn = self._turn % (pygame.mixer.get_num_channels() - 1) + 1
        self._sounds[name].set_volume(volume)
        pygame.mixer.Channel(self._turn).play(self._sounds[name])
        return True

    def start_speech(self, clip: bytes, volume: float) -> float:
        """Play a clip of speech, and return its length in seconds."""
        sound = pygame.mixer.Sound(file=io.BytesIO(clip))
        sound.set_volume(volume)
        pygame.mixer.Channel(_SPEECH_CHANNEL).play(sound)
        return sound.get_length()

    def stop_speech(self) -> None:
        if self.working:
            pygame.mixer.Channel(_SPEECH_CHANNEL).stop()
