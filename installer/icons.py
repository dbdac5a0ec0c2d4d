"""Saves the game's icon as a file, in the forms that each system wants."""

from pathlib import Path

import games.desktop  # noqa: F401  This sets pygame's environment before it loads.

# isort: split
import pygame
from PIL import Image

from games.drawing.icon import icon
from games.drawing.theme import DARK

_SIZES = (256, 64, 48, 32, 24, 16)
_BANNER = (328, 628)


def save_icon(path: Path) -> None:
    """An `.ico` file gets a drawing for each size, and any other kind only the largest."""
    largest, *others = (
        Image.frombytes("RGBA", (size, size), pygame.image.tobytes(icon(size), "RGBA"))
        for size in _SIZES
    )
    sizes = {"append_images": others} if path.suffix == ".ico" else {}
    largest.save(path, None, **sizes)


def save_banner(path: Path) -> None:
    """The picture beside the installer's last page: the icon on the felt."""
    banner, picture = pygame.Surface(_BANNER, depth=24), icon(_BANNER[0] * 3 // 4)
    banner.fill(DARK.felt_edge)
    banner.blit(picture, picture.get_rect(center=banner.get_rect().center))
    pygame.image.save(banner, path)
