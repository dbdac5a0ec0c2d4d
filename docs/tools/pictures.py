"""Takes the manual's pictures from the real program: `python -m docs.tools.pictures`.

It also prints the helper's first page. It needs Xvfb, xdotool, Chromium, and the `docs` and
`test` extras.
"""

import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from docs.tools import helper_pictures, printable
from games.rules.registry import GAMES
from tests.support.deals import ROOT, winning_deal
from tests.support.real import STEPPING, RealGame, virtual_screen

PICTURES = ROOT / "docs" / "pictures"


def screenshot(display, folder, name):
    known = winning_deal(name)
    with RealGame(display, folder, known, STEPPING) as game:
        game.xdotool("mousemove", 0, 719)  # In the middle, the pointer would light up a card.
        game.play(known.line[: len(known.line) // 4], two_switches=True)
        time.sleep(0.5)
        ImageGrab.grab(xdisplay=display).quantize(255).save(PICTURES / f"{name}.png", optimize=True)


def clocks(display, folder):
    known = winning_deal("klondike")
    with RealGame(display, folder, known, {"scan.mode": "clocks"}) as game:
        game.wait_until(lambda: game.logged("clocks", "t"))
        time.sleep(game.logged("clocks", "stops")[-1][1]["noon"])
        game.key("space")
        time.sleep(1.5)
        ImageGrab.grab(xdisplay=display).quantize(255).save(PICTURES / "clocks.png", optimize=True)


def animation(display, folder):
    """Two moves with one switch: a frame for each highlight."""
    known = winning_deal("clock")
    frames = []
    with RealGame(display, folder, known, {"scan.step_seconds": 0.8}) as game:
        for stop in game.highlights():
            frames.append(ImageGrab.grab(xdisplay=display).resize((800, 450)).quantize(96))
            if (done := len(game.logged("move", "move"))) == 2:
                break
            if known.line[done] in stop["leads_to"]:
                game.key("space")
    first, *others = frames
    first.save(PICTURES / "scanning.gif", save_all=True, append_images=others, duration=900, loop=0)


if __name__ == "__main__":
    with virtual_screen("1280x720") as screen:
        for game_name in GAMES:
            with tempfile.TemporaryDirectory() as scratch:
                screenshot(screen, Path(scratch), game_name)
        for picture in (clocks, animation):
            with tempfile.TemporaryDirectory() as scratch:
                picture(screen, Path(scratch))
    helper_pictures.take()
    printable.print_page()
