"""The main loop: devices in, and frames, sounds and the log out."""

import contextlib
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from games.desktop.audio import Audio
from games.desktop.devices import Devices
from games.desktop.listener import Listener, microphones
from games.desktop.look import Look
from games.desktop.recogniser import Vocabulary
from games.desktop.renderer import Renderer
from games.desktop.speaker import Speaker
from games.desktop.theme import DARK
from games.desktop.thinker import Thinker
from games.desktop.window import Window
from games.play.controller import Controller
from games.play.effects import (
    Effect,
    Hush,
    Keep,
    ListChoices,
    Log,
    Prepare,
    Quit,
    Sound,
    Speak,
    Think,
)
from games.play.inputs import Choices, Input
from games.play.phrases import phrases
from games.play.settings import (
    FONT,
    LISTEN,
    MICROPHONE,
    SPEECH_VOLUME,
    STRICTNESS,
    VOICE,
    VOLUME,
    Settings,
)

_POLL_SECONDS = 0.012
"""Polling costs less than SDL's own wait, and this often keeps a press's answer prompt."""
_COUNTDOWN_FRAME_SECONDS = 0.05
_FAULT_MEMORY = 2.0
_FAULTS_TO_PERSIST = 2


class Files(Protocol):
    def keep(self, request: Keep) -> list[Input]: ...

    def record_fault(self, error: Exception) -> str: ...


class App:
    def __init__(
        self,
        controller: Controller,
        log: Callable[[str, Mapping[str, object]], None],
        files: Files,
        sounds: Path,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.running = True
        self.renderer = Renderer()
        self.controller = controller
        self._log = log
        self._files = files
        self._faults: list[float] = []
        self._plain_look = False
        self._clock = clock
        self._window = Window(self._settings)
        pygame.joystick.init()
        self._audio = Audio(sounds)
        self.speaker = Speaker(
            self._audio, lambda text: log("sound", {"name": "speech", "text": text})
        )
        self._listener = Listener()
        self._early: list[Input] = []
        self.thinker = Thinker()
        self._devices = Devices(self._window, self.renderer)
        self._drawn: object = None
        self._due = clock()

    @property
    def _settings(self) -> Settings:
        return self.controller.session.settings

    def run(self) -> None:
        try:
            while self.running:
                self.step_safely()
                time.sleep(min(max(self._due - self._clock(), 0), _POLL_SECONDS))
        finally:
            self._carry_out(self.controller.leave())
            self.close()
            pygame.quit()

    def step_safely(self) -> None:
        """The player cannot restart the program, so no fault may end it."""
        try:
            self.step()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        now = self._clock()
        self._faults = [*(at for at in self._faults if now - at < _FAULT_MEMORY), now]
        notice = self._files.record_fault(error)
        self.speaker.hush()
        self.renderer = Renderer()
        self._devices.start_afresh(self.renderer)
        self._drawn, self._early, self._due = None, [], now
        # A fault that comes straight back may lie in drawing this table, or in a display setting.
        persistent = len(self._faults) > _FAULTS_TO_PERSIST
        self._plain_look = self._plain_look or persistent
        with contextlib.suppress(Exception):
            self.controller = self.controller.restarted(notice, at_the_table=not persistent)
        if persistent:
            time.sleep(0.2)

    def close(self) -> None:
        for helper in (self.thinker, self.speaker, self._listener):
            helper.close()

    def step(self) -> None:
        """One turn of the loop."""
        events, now, settings = pygame.event.get(), self._clock(), self._settings
        microphone = settings[MICROPHONE] if settings[LISTEN] else None
        inputs = [*self._early, *self.thinker.answers(now), *self.speaker.poll(now)]
        self._early = []
        inputs += self._listener.poll(microphone, self.speaker.speaking, now)
        if not events and not inputs and now < self._due:
            return
        effects: list[Effect] = []
        for device_input in self._devices.read(events, self.controller.session):
            effects += self.controller.handle(device_input, now)
        self.running = self.running and not any(event.type == pygame.QUIT for event in events)
        for other in inputs:
            effects += self.controller.handle(other, now)
        effects += self.controller.tick(now)
        self._due = now + self.controller.seconds_to_wait()
        try:
            self._draw(now)
        finally:
            self._carry_out(effects)
        self._early += self.speaker.poll(now)  # So that a prepared name starts with its highlight.
        self._devices.keep_switches_working(self._settings, now)
        if microphone is not None:
            said = tuple(phrases(self.controller.session))
            self._listener.listen_for(Vocabulary(said, settings[STRICTNESS]))

    def _draw(self, now: float) -> None:
        self._window.follow(self._settings)
        view, canvas = self.controller.view(), self._window.canvas()
        size = canvas.get_size()
        look = Look(size, DARK) if self._plain_look else Look.of(size, self._settings)
        frame = (look, view, self._devices.pointer.carried)
        if frame != self._drawn or self._window.stale:
            self._drawn = frame
            self.renderer.draw(canvas, *frame)
            self._window.show(canvas)
        if view.glide:
            self._due = min(self._due, now + 1 / 60)
        elif view.highlight and view.highlight.countdown is not None:
            self._due = min(self._due, now + _COUNTDOWN_FRAME_SECONDS)

    def _carry_out(self, effects: Sequence[Effect]) -> None:
        # Files first, so that nothing is in the log that a crash could lose.
        for effect in effects:
            if isinstance(effect, Keep):
                self._early += self._files.keep(effect)
        for effect in effects:
            match effect:
                case ListChoices(key):
                    self._early.append(Choices(key, self._choices(key)))
                case Log(event, fields):
                    self._log(event, fields)
                case Sound(name):
                    if self._audio.play(name, self._settings[VOLUME]):
                        self._log("sound", {"name": name})
                case Think():
                    self.thinker.think(effect, self._clock())
                case Speak():
                    self.speaker.volume = self._settings[SPEECH_VOLUME]
                    self.speaker.speak(effect, self._clock())
                case Hush():
                    self.speaker.hush()
                case Prepare(utterances):
                    self.speaker.prepare(utterances)
                case Quit():
                    self.running = False

    def _choices(self, key: str) -> tuple[str, ...]:
        if key == FONT.key:
            names = sorted(pygame.font.get_fonts())
        else:
            names = list(self.speaker.voices) if key == VOICE.key else microphones()
        return tuple(name.strip() for name in names if name.isprintable() and 0 < len(name) <= 100)
