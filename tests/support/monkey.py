"""Random events through the real main loop, and then one switch must find its way to a game."""

from itertools import count
from random import Random

import pygame

from games.edge.inputs import TaskDone
from games.settings.definitions import SWITCH_ONE, SWITCH_TWO
from tests.support.alone import ONE_SWITCH_MODES, get_back_to_a_game
from tests.support.deals import defaults
from tests.support.desktop import DesktopSim
from tests.support.sim import SPARE_TIME_TASKS

_KEYS = [pygame.K_TAB, pygame.K_UP, pygame.K_RIGHT, pygame.K_ESCAPE, pygame.K_F1, *b"dduurtsaomphn"]
_JUMPS = (-3600, -1, 5, 600, 86400)


class _HastySolver:
    """The real solver, in this process and cut short."""

    def __init__(self):
        self._answers = []

    def run(self, task, now):
        self._answers = []
        if task and not isinstance(task, SPARE_TIME_TASKS):
            tried = count()
            self._answers = [TaskDone(task, task.run(lambda: next(tried) > 150))]

    def poll(self, now):
        answers = self._answers
        self._answers = []
        return answers

    def close(self):
        pass


class Monkey(DesktopSim):
    """It has one switch, which is Space and a gamepad's button, and it hits the rest at random."""

    def __init__(self, seed, gamepad, store, share_drawn):
        self.chance = Random(seed)
        self.pad = gamepad
        self._share_drawn = share_drawn
        self.plugged = False
        self.helper_changes = 0
        small = {"display.width": 640, "display.height": 480}
        super().__init__(None, None, small | {"scan.mode": ONE_SWITCH_MODES[seed % 3]}, store=store)

    def pretend_devices(self):
        return {"solver": _HastySolver()}

    def connect(self):
        super().connect()
        draw = self.app._draw
        self.app._draw = lambda now: self.chance.random() < self._share_drawn and draw(now)

    def act(self):
        chance = self.chance
        roll = chance.random()
        if roll < 0.35:
            self.post(chance.choice((pygame.KEYDOWN, pygame.KEYUP)), key=pygame.K_SPACE, mod=0)
        elif roll < 0.5 and self.plugged:
            self.pad.button(0, chance.random() < 0.5)
        elif roll < 0.8:
            self._point()
        elif roll < 0.86:
            key = chance.choice(_KEYS)
            self.post(pygame.KEYDOWN, key=key, mod=chance.choice((0, 0, pygame.KMOD_SHIFT)))
            self.post(pygame.KEYUP, key=key, mod=0)
        elif roll < 0.87:
            self.post(chance.choice((pygame.WINDOWFOCUSLOST, *[pygame.WINDOWFOCUSGAINED] * 3)))
        elif roll < 0.875:
            self._plug(not self.plugged)
        elif roll < 0.876:
            pygame.display.set_mode(
                (chance.randint(1, 900), chance.randint(1, 900)), pygame.RESIZABLE
            )
        elif roll < 0.88:
            self.now += chance.choice(_JUMPS)
        if chance.random() < 0.7:  # Or the next event shares this one's batch.
            self.now += chance.choice((0.002, 0.02, 0.1, 0.3, 0.7, 1.6))
            self.tick()
        self.app.running = True
        self.log = self.log[-5:]

    def _point(self):
        chance = self.chance
        renderer = self.app.renderer
        rects = [pygame.display.get_surface().get_rect(), *renderer.buttons.values()]
        if renderer.geometry and not renderer.panel:
            rects += [pile[-1] for pile in renderer.geometry.rects.values() if pile]
        rect = chance.choice(rects)
        at = (chance.randint(rect.left, rect.right), chance.randint(rect.top, rect.bottom))
        down = pygame.MOUSEBUTTONDOWN
        up = pygame.MOUSEBUTTONUP
        move = pygame.MOUSEMOTION
        for kind in chance.choice(([down, up], [down, up], [down], [move], [move, up])):
            self.post(kind, pos=at, button=1)

    def _plug(self, plugged):
        self.pad.plug_in() if plugged else self.pad.unplug()
        self.plugged = plugged

    def find_a_game(self):
        """Only the switch is used, once the window has the focus and the switch is free."""
        if self.plugged:
            self._plug(False)
        self.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
        self.post(pygame.WINDOWFOCUSGAINED)
        self.wait(150)
        settings = self.settings
        if settings.mode not in ONE_SWITCH_MODES or "key:space" not in settings.switches():
            # Its clicks confirmed "no scanning" or a switch of its own, as only a helper can.
            self.helper_changes += 1
            usual = {s.key: defaults()[s] for s in (SWITCH_ONE, SWITCH_TWO)}
            self.change_settings(usual | {"scan.mode": "auto"})
        self.usual_hold = self.settings.scan_options().filters.min_hold + 0.06
        self.tick()
        get_back_to_a_game(self)
        assert self.table and self.look()
