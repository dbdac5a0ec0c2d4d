"""Kills the real program while it plays and saves as fast as it can."""

import json
import time

from tests.support.deals import winning_deal
from tests.support.real import RealGame, ended, running_first

_DRAWING_FOR_EVER = """
import threading, time, games.desktop, pygame
def draw():
    while True:
        time.sleep(0.002)
        is_open = pygame.display.get_init() and pygame.display.get_surface()
        # On a slow disk, keys that did not wait for the last ones would pile up without end.
        if is_open and not pygame.event.peek(pygame.KEYDOWN, pump=False):
            for _ in range(5):
                pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_d, mod=0))
threading.Thread(target=draw, daemon=True).start()
"""
_SETTINGS = {"speech.level": "off", "display.width": 480, "display.height": 480}


def kill_repeatedly(folder, times, chance):
    """Returns the moves logged, and how many kills came in the middle of a write."""
    saves = folder / "data" / "profiles" / "default" / "saves"
    reached = logged = mid_write = 0
    for number in range(times):
        known = None if number else winning_deal("klondike")
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        unseen |= running_first(folder, _DRAWING_FOR_EVER)
        with RealGame("", folder, known, _SETTINGS, **unseen) as game:
            game.wait_until(lambda: game.logged("move", "move"))
            window = game.window_process
            time.sleep(chance.uniform(0, 0.06))
            game.process.kill()
            game.wait_until(lambda window=window: ended(window))
        assert game.logged("game", "status") == ["resumed" if number else "started"]
        assert not any("damaged" in text for text in game.logged("say", "text"))
        moves = len(game.logged("move", "move"))
        saved = json.loads((saves / "klondike.json").read_text())["reached"]
        assert saved >= reached + moves
        reached, logged = saved, logged + moves
        mid_write += any(saves.glob("*.part"))
    return logged, mid_write
