"""Saves the game's icon as a file."""

from pathlib import Path

import games.desktop  # noqa: F401  This sets pygame's environment before it loads.

# isort: split
import pygame
from PIL import Image

from games.desktop.drawing.icon import icon

_SIZES = (256, 64, 48, 32, 24, 16)


def save_icon(path: Path) -> None:
    """An `.ico` file gets a drawing for each size, and any other kind only the largest."""
    largest, *others = (
        Image.frombytes("RGBA", (size, size), pygame.image.tobytes(icon(size), "RGBA"))
        for size in _SIZES
    )
    sizes = {"append_images": others} if path.suffix == ".ico" else {}
    largest.save(path, None, **sizes)
