"""Sound effects and speech clips. With no audio device, everything here does nothing."""

import contextlib
import io
from pathlib import Path

import pygame

RATE = 44100
_BUFFER = 512
_SPEECH_CHANNEL = 0
_RETRY_SECONDS = 5


class Mixer:
    """The desktop's `SoundDevice`. It keeps one channel for the clips of speech."""

    def __init__(self, folder: Path) -> None:
        self.working = False
        self._folder = folder
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._turn = 0
        self._open_at = float("-inf")

    def keep_open(self, now: float) -> None:
        """Call this often, so that a device is picked up whenever one appears."""
        if self.working or now < self._open_at:
            return
        self._open_at = now + _RETRY_SECONDS
        with contextlib.suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
            paths = self._folder.glob("*.wav")
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in paths}
            self.working = True

    def device_removed(self) -> None:
        """SDL plays into nothing once its device has gone, so the mixer must be opened again."""
        self._sounds = {}
        self.working = False
        self._open_at = float("-inf")
        pygame.mixer.quit()

    @property
    def playing(self) -> bool:
        """Whether an effect is."""
        return any(sound.get_num_channels() for sound in self._sounds.values())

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
