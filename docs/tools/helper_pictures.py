"""Takes the pictures of the helpers' pages, by clicking through the screens as a helper would."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from games.edge.view import Shape
from games.storage.store import ProfileStore
from tests.support.deals import ROOT, winning_deal
from tests.support.desktop import DesktopSim

PICTURES = ROOT / "docs" / "pictures"
WINDOW = {"display.width": 960, "display.height": 540, "display.fit_screen": False}
"""It is small, so that the words can be read when two pictures are printed side by side."""
MARGIN = 24


def save(sim, name):
    """A panel that leaves room is cut out, in the shape of the window."""
    surface = pygame.display.get_surface()
    picture = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    panel = sim.app.renderer.panel_rect
    if panel and panel.width < picture.width - 2 * MARGIN:
        share = max(panel.width / picture.width, panel.height / picture.height)
        width, height = (min(round(side * share) + MARGIN, side) for side in picture.size)
        left = max(panel.centerx - width // 2, 0)
        top = max(panel.centery - height // 2, 0)
        picture = picture.crop((left, top, left + width, top + height))
    picture.quantize(255).save(PICTURES / f"{name}.png", optimize=True)


def click(sim, *labels):
    for label in labels:
        shown = sim.view.panel.buttons if sim.view.panel else sim.view.toolbar
        sim.click(next(each for each in shown if each and each.label == label))


def first_run(store):
    sim = DesktopSim(None, settings=WINDOW, store=store)
    sim.wait(0.5)
    save(sim, "welcome")
    click(sim, "Set up", "Skip")
    sim.wait_until(lambda: "Ace!" in sim.logged("say", "text"))
    sim.wait(0.3)
    save(sim, "catch-the-ace")


def first_game(store):
    known = winning_deal("tripeaks")
    sim = DesktopSim(known.game.name, known.deal, WINDOW | {"scan.stops": "playable"}, store)
    sim.wait(1.5)
    sim.wait_until(lambda: sim.view.highlight and sim.view.highlight.shape is Shape.GROUP)
    save(sim, "group")
    sim.press()
    sim.wait(1)
    save(sim, "card")
    sim.choose(*known.line[:8], "restart", known.line[0])
    sim.wait(1)
    click(sim, "Menu")
    save(sim, "menu")
    click(sim, "More", "Settings")
    save(sim, "settings")
    click(sim, "More")
    save(sim, "all-settings")
    click(sim, "Back", "Back", "Statistics", "Progress")
    save(sim, "progress")


def take():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for visit in (first_run, first_game):
        with tempfile.TemporaryDirectory() as folder:
            visit(ProfileStore(Path(folder), None))
