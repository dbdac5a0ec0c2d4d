"""Sound effects. With no audio device, everything here does nothing."""

from pathlib import Path

import pygame

RATE = 44100
_BUFFER = 512


class Audio:
    def __init__(self, folder: Path) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in folder.glob("*.wav")}
        except (pygame.error, NotImplementedError):
            return

    def play(self, name: str, volume: float) -> bool:
        """Returns whether the mixer started the sound."""
        if name not in self._sounds:
            return False
        self._sounds[name].set_volume(volume)
        pygame.mixer.find_channel(True).play(self._sounds[name])
        return True
