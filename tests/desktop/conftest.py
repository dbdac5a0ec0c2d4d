import pygame
import pytest

from tests.support.desktop import DesktopSim, VirtualGamepad


@pytest.fixture(autouse=True)
def no_screen_or_speakers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.font.init()
    yield
    while DesktopSim.opened:
        DesktopSim.opened.pop().close()
    # Fonts are cached for the life of the process, so that part stays up.
    for part in (pygame.joystick, pygame.mixer, pygame.display):
        part.quit()


@pytest.fixture
def gamepad():
    return VirtualGamepad()
