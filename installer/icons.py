"""Saves the game's icon as a file, in the forms that each system wants."""

from pathlib import Path

import games.desktop  # noqa: F401  This sets pygame's environment before it loads.

# isort: split
import pygame
from PIL import Image

from games.desktop.canvas import icon_surface
from games.drawing.theme import DARK

_SIZES = (256, 64, 48, 32, 24, 16)
_BANNER = (328, 628)


def _icon(size: int) -> Image.Image:
    return Image.frombytes("RGBA", (size, size), pygame.image.tobytes(icon_surface(size), "RGBA"))


def save_icon(path: Path) -> None:
    """An `.ico` file gets a drawing for each size, and any other kind only the largest."""
    largest, *others = map(_icon, _SIZES)
    sizes = {"append_images": others} if path.suffix == ".ico" else {}
    largest.save(path, None, **sizes)


def save_square_icon(path: Path, size: int) -> None:
    """A tablet rounds an icon's corners itself, and would show transparent ones as black."""
    square = Image.new("RGB", (size, size), DARK.felt)
    icon = _icon(size * 9 // 8)
    square.paste(icon, (-(size // 16), -(size // 16)), mask=icon)
    square.save(path)


def save_banner(path: Path) -> None:
    """The picture beside the installer's last page: the icon on the felt."""
    icon = _icon(_BANNER[0] * 3 // 4)
    banner = Image.new("RGB", _BANNER, DARK.felt_edge)
    corner = (banner.width // 2 - icon.width // 2, banner.height // 2 - icon.height // 2)
    banner.paste(icon, corner, mask=icon)
    banner.save(path)
