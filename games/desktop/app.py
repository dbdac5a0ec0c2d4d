"""The main loop: devices in, and frames, sounds and the log out."""

import contextlib
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from games.desktop.accessibility.publisher import Publisher
from games.desktop.accessibility.stand_in import StandIn
from games.desktop.audio.microphone import Listener, microphones
from games.desktop.audio.mixer import Mixer
from games.desktop.audio.speaker import Speaker
from games.desktop.browser import open_in_browser
from games.desktop.display_sleep import DisplaySleep
from games.desktop.frames import Frames
from games.desktop.input.router import EventRouter
from games.desktop.measures import Measures
from games.desktop.recovery import Recovery
from games.desktop.window import Window
from games.desktop.workers.recogniser import Vocabulary
from games.desktop.workers.solver import SolverProcess
from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.edge.effects import (
    Effect,
    FileEffect,
    Hush,
    ListChoices,
    Log,
    Minimise,
    Prepare,
    Quit,
    RunTask,
    ShowFile,
    Sound,
    Speak,
)
from games.edge.inputs import Choices, Input, Listening, NoVoice, ProfileOpened, Slept, Summoned
from games.edge.jobs import JobDone
from games.profiles.sittings import ENDS_AFTER_SECONDS
from games.session.controller import Controller
from games.settings.definitions import (
    FONT,
    LISTEN,
    MICROPHONE,
    RUMBLE,
    SPEECH_VOLUME,
    STRICTNESS,
    VOICE,
    VOLUME,
)
from games.settings.values import Settings

_POLL_SECONDS = 0.012
"""Polling costs less than SDL's own wait."""
_PRESSES = (
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION),
)
_RESTING_POLL_SECONDS = 0.025
"""The press that ends a rest chooses nothing, so it can wait a little longer."""
_COUNTDOWN_FRAME_SECONDS = 0.05
_REST_AFTER_FAULT = 0.1
_LISTEN_SECONDS = 0.3


class Files(Protocol):
    def carry_out(self, request: FileEffect) -> list[Input]: ...

    def retry(self, now: float) -> list[Input]: ...

    def record_fault(self, error: Exception) -> str: ...

    def was_called(self) -> bool: ...


class App:
    def __init__(
        self,
        controller: Controller,
        log: Callable[[str, Mapping[str, object]], None],
        files: Files,
        sounds: Path,
        recovery: Recovery,
        clock: Callable[[], float] = time.perf_counter,
        full_screen: bool = False,
    ) -> None:
        self.running = True
        self.renderer = Renderer()
        self.controller = controller
        self._log = log
        self._files = files
        self._recovery = recovery
        self._clock = clock
        self._state = controller.devices()
        self.publisher = Publisher(files.record_fault)
        self._stand_in = StandIn()
        # What keeps ending the process may be AccessKit, so a silent launch does without it too.
        adopt = None if recovery.silent else self.publisher.attach
        self._window = Window(self._settings, recovery.plain_look, full_screen, adopt)
        pygame.joystick.init()
        self._mixer = Mixer(sounds)
        self.speaker = Speaker(
            self._mixer, lambda text: log("sound", {"name": "speech", "text": text})
        )
        self.listener = Listener()
        self._replies: list[Input] = [NoVoice("")] if recovery.silent else []
        self.solver = SolverProcess()
        self._router = EventRouter(self._window, self.renderer)
        self._frames = Frames(self._window, self.renderer)
        controller.show_on(Measures(self.renderer, self._look))
        self._due = self._listen_at = clock()
        self._display_sleep = DisplaySleep(clock())

    @property
    def _settings(self) -> Settings:
        return self._state.settings

    def post(self, event: Input) -> None:
        self._replies.append(event)

    def run(self, beat: Callable[[str, int], None], ending: Callable[[], None]) -> None:
        """`beat` is given the profile and the window's handle after each turn that goes well."""
        awake_at = time.time()
        try:
            while self.running:
                # On Linux and macOS the game's own clock stands still while the computer sleeps.
                before = awake_at
                awake_at = time.time()
                self._replies += [Slept()] * (awake_at - before >= ENDS_AFTER_SECONDS)
                if self.step_safely():
                    beat(self._state.profile, self._window.system_handle)
                self._wait()
            ending()
        finally:
            self._carry_out(self.controller.leave())
            self.close()
            pygame.quit()

    def _wait(self) -> None:
        """Sleep until the next turn. Half-way it looks for a press, which costs little."""
        if self._state.resting:
            self._sleep(_RESTING_POLL_SECONDS)
            return
        self._sleep(_POLL_SECONDS / 2)
        # If the window has failed, the next turn finds that out and recovers.
        if not (pygame.display.get_init() and pygame.event.peek(_PRESSES)):
            self._sleep(_POLL_SECONDS / 2)

    def _sleep(self, at_most: float) -> None:
        time.sleep(min(max(self._due - self._clock(), 0), at_most))

    def step_safely(self) -> bool:
        """The player cannot restart the program, so no fault may end it."""
        try:
            self.step()
        except Exception as error:
            self._recover(error)
            return False
        return True

    def _recover(self, error: Exception) -> None:
        self._recovery.count(self._clock())
        notice = self._files.record_fault(error)
        self.renderer = Renderer()
        self._router.start_afresh(self.renderer)
        self._frames, self._due = Frames(self._window, self.renderer), self._clock()
        self.controller.show_on(Measures(self.renderer, self._look))
        if self._recovery.silent:
            self._replies += [NoVoice(""), Listening(None)]
        with contextlib.suppress(Exception):
            self.controller.restart(notice, not self._recovery.leave_table)
            self._state = self.controller.devices()
        with contextlib.suppress(Exception):
            self._hush()
            if self._recovery.silent:
                self.listener.close()
        # Without this rest, a fault that never goes away would fill the disk with reports.
        time.sleep(_REST_AFTER_FAULT)

    def close(self) -> None:
        for helper in (self.solver, self.speaker, self.listener, self.publisher):
            helper.close()

    def step(self) -> None:
        """Take one turn of the loop."""
        now = self._clock()
        events = self._router.take_events(now)
        self.running = self.running and not any(event.type == pygame.QUIT for event in events)
        if any(e.type == pygame.AUDIODEVICEREMOVED and not e.iscapture for e in events):
            self._mixer.device_removed()
        self._come_forward_if_called(now)
        self._display_sleep.follow(now)
        # A profile that has been moved must be heard of before a press can save to its old place.
        moved = [each for each in self._replies if isinstance(each, JobDone | ProfileOpened)]
        self._replies = [each for each in self._replies if each not in moved]
        inputs = [*self._replies, *self.solver.answers(now), *self._poll_voices(now)]
        inputs += [*self._files.retry(now), *self.publisher.poll()]
        self._replies = []
        if not (events or inputs or moved) and now < self._due and not self.publisher.due:
            self._frames.turn_hands(now)
            return
        effects: list[Effect] = []
        for each in (*moved, *self._router.read(events, self._state, now), *inputs):
            if self._display_sleep.lets_through(each, self._state.resting, now):
                effects += self._noted(self.controller.handle(each, now), now)
        effects += self._noted(self.controller.tick(now), now)
        self._due, self._state = now + self.controller.seconds_to_wait(), self.controller.devices()
        try:
            self._draw(now)
        finally:
            self._carry_out(effects)
        # The voice is polled again so that a prepared name starts together with its highlight.
        self._replies += self._poll_voices(now)
        self._router.keep_switches_working(self._state, now)

    def _noted(self, effects: list[Effect], now: float) -> list[Effect]:
        self.publisher.note_results(effects, now)
        return effects

    def _come_forward_if_called(self, now: float) -> None:
        if now >= self._listen_at:
            self._listen_at = now + _LISTEN_SECONDS
            if self._files.was_called():
                self._window.ask_for_focus()
                self._replies.append(Summoned())

    def _poll_voices(self, now: float) -> list[Input]:
        """Check on the audio device, the game's speech, and the player's voice commands."""
        if self._recovery.silent:
            return []
        self._mixer.keep_open(now)
        if self.speaker.speaking and self.publisher.reader_speaks(now):
            self.speaker.hush()
            self._stand_in.take_over()
        settings = self._settings
        spoken = [*self.speaker.poll(now), *self._stand_in.poll(now)]
        speaking = self.speaker.speaking or self._stand_in.speaking
        microphone = settings[MICROPHONE] if settings[LISTEN] else None
        vocabulary = Vocabulary(self._state.phrases, settings[STRICTNESS])
        return [*spoken, *self.listener.poll(microphone, vocabulary, speaking, now)]

    def _draw(self, now: float) -> None:
        self._window.follow(self._settings)
        self._window.take_text(self._state.typing)
        view = self.controller.view(with_tree=False)
        look = self._look(self._settings)
        pointing = self._router.pointer.pointing(self._state, now)
        self._frames.draw(look, view, pointing, now)
        self.publisher.show(view, self.controller.view, look, self.renderer, self._window)
        if view.glide or (view.celebration is not None and look.motion):
            self._due = min(self._due, now + 1 / 60)
        elif pointing.over or (view.highlight and view.highlight.countdown is not None):
            self._due = min(self._due, now + _COUNTDOWN_FRAME_SECONDS)

    def _look(self, settings: Settings) -> Look:
        look = Look.plain if self._recovery.plain_look else Look.of
        return look(self._window.canvas(), settings)

    def _carry_out(self, effects: Sequence[Effect]) -> None:
        # Files are written first, so that the log holds nothing that a crash could lose.
        for effect in effects:
            if isinstance(effect, FileEffect):
                self._replies += self._files.carry_out(effect)
        for effect in effects:
            match effect:
                case Sound() | Speak() | Hush() if self._recovery.silent:
                    pass
                case ListChoices(key):
                    self._replies.append(Choices(key, self._choices(key)))
                case Log(event, fields):
                    self._log(event, fields)
                case Sound(name):
                    if self._settings[RUMBLE]:
                        self._router.rumble(name)
                    if self._mixer.play(name, self._settings[VOLUME]):
                        self._log("sound", {"name": name})
                case RunTask(task):
                    self.solver.run(task, self._clock())
                case Speak():
                    self._speak(effect, self._clock())
                case Hush():
                    self._hush()
                case Prepare(utterances) if not self.publisher.reader_speaks(self._clock()):
                    self.speaker.prepare(utterances)
                case Minimise():
                    pygame.display.iconify()
                case ShowFile(path):
                    open_in_browser(Path(path))
                case Quit():
                    self.running = False

    def _speak(self, request: Speak, now: float) -> None:
        self._stand_in.follow(request, now, self.publisher.letters)
        if self.publisher.reader_speaks(now):
            self.speaker.hush()
            self._stand_in.take_over()
        else:
            self.speaker.volume = self._settings[SPEECH_VOLUME]
            self.speaker.speak(request, now)

    def _hush(self) -> None:
        self.speaker.hush()
        self._stand_in.hush()

    def _choices(self, key: str) -> tuple[str, ...]:
        if key == FONT.key:
            names = sorted(pygame.font.get_fonts())
        else:
            names = list(self.speaker.voices) if key == VOICE.key else microphones()
        return tuple(name.strip() for name in names if name.isprintable() and 0 < len(name) <= 100)
