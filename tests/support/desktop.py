"""The real main loop in this process, on a fake clock, and SDL's virtual gamepad."""

import ctypes
from typing import ClassVar

import games.desktop  # noqa: F401  Sets SDL's environment before pygame loads.

# isort: split
import pygame

from games.desktop.app import App
from games.desktop.recovery import Recovery
from games.desktop.sdl import pygames_sdl
from games.storage.folders import shipped
from tests.support.sim import Sim

_KEYS = {1: pygame.K_SPACE, 2: pygame.K_RETURN}


class DesktopSim(Sim):
    gamepad = None
    survives_faults = False
    opened: ClassVar = []

    def connect(self):
        self.owners.speech.lose_voice(
            "", self.settings
        )  # A real voice cannot keep to a fake clock.
        self.app = App(
            self.controller, self.record, self, shipped("sounds"), Recovery(), lambda: self.now
        )
        self.opened.append(self.app)

    def tick(self):
        self.app.step_safely() if self.survives_faults else self.app.step()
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

    def mouse(self, kind, target):
        target = getattr(target, "command", target)
        point = target if type(target) is tuple else self.app.renderer.rect_of(target).center
        self.post(kind, pos=point, button=1)
        self.tick()

    def click(self, target):
        self.mouse(pygame.MOUSEBUTTONDOWN, target)
        self.mouse(pygame.MOUSEBUTTONUP, target)
        self.wait(0.3)

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, end)
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.wait(0.3)


class VirtualGamepad:
    def __init__(self):
        self._sdl = pygames_sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug_in(self):
        # As a game controller, whose axes 4 and 5 are triggers that rest at -1.
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 4, 1)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)

    def button(self, number, closed):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number, int(closed))

    def axis(self, number, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number, round(value * 32767))

    def hat(self, bits):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, bits)
