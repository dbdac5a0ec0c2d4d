"""The real main loop in this process, on a fake clock, and SDL's virtual gamepad."""

import ctypes
from typing import ClassVar

import games.desktop  # noqa: F401  Sets SDL's environment before pygame loads.
from games.rules.places import Spot

# isort: split
import pygame

from games.desktop.app import Desktop
from games.desktop.sdl import pygames_sdl
from games.desktop.solver import SolverProcess
from games.runtime.loop import Loop
from games.runtime.recovery import Recovery
from games.solver.tasks import FindPar
from games.storage.folders import shipped
from tests.support.sim import Sim

_KEYS = {1: pygame.K_SPACE, 2: pygame.K_RETURN}


class _NoParSolver(SolverProcess):
    """Every deal asks for its par, which would start a process in every test."""

    def run(self, task, now):
        super().run(None if isinstance(task, FindPar) else task, now)


class DesktopSim(Sim):
    """A player at the real window, whose presses and clicks go through SDL's event queue."""

    gamepad = None
    survives_faults = False
    opened: ClassVar = []

    def connect(self):
        self.speech.lose_voice("")  # A real voice cannot keep to a fake clock.
        recovery = Recovery()
        desktop = Desktop(self.settings, self, self.record, shipped("sounds"), recovery)
        pretend = {"clock": lambda: self.now, "solver": _NoParSolver(), **self.pretend_devices()}
        self.devices = desktop.devices._replace(**pretend)
        self.app = Loop(self.controller, self.devices, recovery)
        self.opened.append(self.app)

    def pretend_devices(self):
        """Any devices, by name, that are to replace the desktop's."""
        return {}

    def tick(self):
        if self.survives_faults:
            self.app.step()
        else:
            self.app.take_turn()
        self.has_quit = not self.app.running

    def record_fault(self, error):
        return self.store.record_fault(error)

    def was_called(self):
        return False

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def key(self, key, mod=0):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=mod)
            self.wait(0.06)

    def set_switch(self, switch, closed):
        if self.gamepad:
            self.gamepad.button(switch - 1, closed)
        else:
            self.post(pygame.KEYDOWN if closed else pygame.KEYUP, key=_KEYS[switch], mod=0)
        self.tick()

    def point_on(self, target):
        """Of a card, it is the strip that shows even when the card is covered."""
        target = getattr(target, "command", target)
        renderer = self.app.renderer
        if isinstance(target, Spot):
            return renderer.geometry.card(target).move(0, 5).midtop
        return target if type(target) is tuple else renderer.rect_of(target).center

    def mouse(self, kind, target, button=1):
        self.post(kind, pos=self.point_on(target), button=button)
        self.tick()

    def click(self, target, button=1, then_wait=0.55):
        point = self.point_on(target)
        self.mouse(pygame.MOUSEBUTTONDOWN, point, button)
        self.mouse(pygame.MOUSEBUTTONUP, point, button)
        self.wait(then_wait)

    def double_click(self, target):
        point = self.point_on(target)
        self.click(point, then_wait=0.15)
        self.click(point)

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, end)
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.wait(0.3)


class VirtualGamepad:
    """A joystick that SDL makes up, and reports by the same events as a real one."""

    def __init__(self, kind=1, buttons=4):
        """Of kind 1, SDL maps it as a game controller. With 15 buttons it has a whole layout."""
        self._kind = kind
        self._buttons = buttons
        self._sdl = pygames_sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug_in(self):
        # A game controller's axes 4 and 5 are triggers that rest at -1.
        self._index = self._sdl.SDL_JoystickAttachVirtual(self._kind, 6, self._buttons, 1)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)

    def button(self, number, closed):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number, int(closed))

    def axis(self, number, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number, round(value * 32767))

    def hat(self, bits):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, bits)
