"""Checks an installed game from an empty folder: `python -m tests.installed PATH-TO-COMMAND`."""

import sys
import tempfile
from pathlib import Path

from tests.support.deals import winning_deal
from tests.support.real import STEPPING, RealGame, virtual_screen

if __name__ == "__main__":
    known = winning_deal("tripeaks")
    with tempfile.TemporaryDirectory() as folder, virtual_screen() as display:
        with RealGame(display, Path(folder), known, STEPPING, sys.argv[1:], PYTHONPATH="") as game:
            game.win(known.line, two_switches=True)
        assert "win" in game.logged("sound", "name")
        assert any(game.recording.read_bytes())
    print("The installed game was won, with sound.")
