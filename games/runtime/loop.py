"""The main loop, one step at a time: inputs to the controller, and frames and effects out."""

import contextlib
import math
from collections.abc import Sequence
from contextlib import AbstractContextManager

from games.catalogue import in_language
from games.drawing.renderer import Renderer
from games.edge.effects import (
    Effect,
    FileEffect,
    Hush,
    ListChoices,
    Log,
    Minimise,
    PickFile,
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
from games.runtime.devices import Devices
from games.runtime.event_router import DisplaySleep, EventRouter
from games.runtime.events import WindowEvent
from games.runtime.frames import Frames
from games.runtime.recovery import Recovery
from games.runtime.screen_readers import SpeechOutput, TreePublisher
from games.runtime.sound_switch import SoundSwitch
from games.session.controller import Controller
from games.settings.definitions import (
    FONT,
    LANGUAGE,
    RUMBLE,
    SPEECH_VOLUME,
    STOP_NAME_VOICE,
    VOICE,
    VOLUME,
)

REST_AFTER_FAULT = 0.1
"""Without this rest, a fault that never goes away would fill the disk with reports."""
_ANIMATION_FRAME_SECONDS = 1 / 60
_COUNTDOWN_FRAME_SECONDS = 0.05
_CALL_CHECK_SECONDS = 0.3
_LONGEST_CHOICE = 100


class Loop:
    """Joins a controller to its devices.

    The front end calls `step` while `running` is true: after `seconds_to_wait` at the latest, and
    every few milliseconds besides, since the devices are polled. At the end it calls `leave` and
    `close`.
    """

    def __init__(self, controller: Controller, devices: Devices, recovery: Recovery) -> None:
        self.running = True
        self.state = controller.devices()
        """What the controller last said that the devices must know."""
        self._controller = controller
        self._devices = devices
        self._recovery = recovery
        self._frames = Frames(devices.window, recovery)
        self._router = EventRouter(devices.window, devices.inputs, self.renderer)
        self._publisher = TreePublisher(
            devices.accessibility, devices.window, devices.files.record_fault
        )
        self._voice = SpeechOutput(devices.speech, self._publisher)
        self._sound_switch = SoundSwitch(devices.samples)
        now = devices.clock()
        self._display_sleep = DisplaySleep(devices.window, now)
        self._posted: list[Input] = [NoVoice("")] if recovery.silent else []
        """Inputs that wait for the next step. Most are the answers to effects."""
        self._due = now
        """When the controller or an animation next needs a turn."""
        self._rest_until = -math.inf
        self._sound_volume = 0.0
        self._speech_volume = 0.0
        """These two are the volumes of the latest effect and utterance."""
        self._check_calls_at = now
        self._last_awake = devices.wall_clock()
        controller.show_on(self._frames)

    @property
    def renderer(self) -> Renderer:
        """It knows where things were last drawn. A fault replaces it."""
        return self._frames.renderer

    def post(self, event: Input) -> None:
        """Give the controller an input at the next step."""
        self._posted.append(event)

    def seconds_to_wait(self) -> float:
        """How long the next step can wait, if no device has anything to report."""
        due = self._rest_until if self._posted else self._due
        return max(due - self._devices.clock(), 0)

    def step(self) -> bool:
        """Take a turn, and return whether it went well.

        The player cannot restart the program, so a fault is recorded and recovered from.
        """
        if self._devices.clock() < self._rest_until:
            return False
        try:
            self.take_turn()
        except Exception as error:
            self._recover(error)
            return False
        return True

    def take_turn(self) -> None:
        """The work of `step`, with any fault left to the caller."""
        now = self._devices.clock()
        with self._in_players_language():
            heard = self._sound_switch.poll(self.state, self._own_volume(), now)
            events = [*self._router.poll(self.state, now), *heard.events]
            self._posted += heard.inputs
            if WindowEvent.CLOSED in events:
                self.running = False
            self._display_sleep.follow(now)
            replies = self._poll_devices(now)
            if not (events or replies or self._publisher.due) and now < self._due:
                self._frames.turn_hands(now)
                return
            acts = self._router.read(events, self.state, now)
        # A profile that has been moved must be heard of before a press can save to its old place.
        urgent = [each for each in replies if isinstance(each, JobDone | ProfileOpened)]
        others = [each for each in replies if not isinstance(each, JobDone | ProfileOpened)]
        effects = self._run_controller([*urgent, *acts, *others], now)
        # The controller may just have changed the language.
        with self._in_players_language():
            try:
                self._draw(now)
            finally:
                self._carry_out(effects)
            # The voice is polled again so that a prepared name starts together with its highlight.
            self._posted += self._poll_audio(now)
            self._router.keep_switches_working(self.state, now)

    def save(self) -> None:
        """Save what must be saved in case the program is ended with no warning."""
        effects = self._controller.save()
        with self._in_players_language():
            self._carry_out(effects)

    def leave(self) -> None:
        """Save what must be saved before the program ends."""
        effects = self._controller.leave()
        with self._in_players_language():
            self._carry_out(effects)

    def close(self) -> None:
        devices = self._devices
        for device in (devices.solver, devices.speech, devices.microphone, devices.samples):
            device.close()
        devices.accessibility.close()

    def _in_players_language(self) -> AbstractContextManager[None]:
        """The controller sets the language inside its own calls. All other words need this."""
        return in_language(self.state.settings[LANGUAGE])

    # Inputs

    def _poll_devices(self, now: float) -> list[Input]:
        """The inputs from everything but the keyboard, the pointer and the joysticks."""
        devices = self._devices
        self._notice_sleep()
        self._come_forward_if_called(now)
        inputs = [
            *self._posted,
            *devices.solver.poll(now),
            *self._poll_audio(now),
            *devices.files.retry(now),
            *self._publisher.poll(),
        ]
        self._posted = []
        return inputs

    def _own_volume(self) -> float:
        """How loud the game itself is now, which the sound switch must allow for."""
        if not self.state.listens_for_sound:
            return 0
        effect = self._sound_volume if self._devices.sound.playing else 0
        return max(effect, self._speech_volume if self._voice.speaking else 0)

    def _notice_sleep(self) -> None:
        wall_time = self._devices.wall_clock()
        if wall_time - self._last_awake >= ENDS_AFTER_SECONDS:
            self.post(Slept())
        self._last_awake = wall_time

    def _come_forward_if_called(self, now: float) -> None:
        if now >= self._check_calls_at:
            self._check_calls_at = now + _CALL_CHECK_SECONDS
            if self._devices.files.was_called():
                self._devices.window.ask_for_focus()
                self.post(Summoned())

    def _poll_audio(self, now: float) -> list[Input]:
        """Check on the audio device, the game's speech, and the player's voice commands."""
        if self._recovery.silent:
            return []
        self._devices.sound.keep_open(now)
        spoken = self._voice.poll(now)
        heard = self._devices.microphone.poll(self.state, self._voice.speaking, now)
        return [*spoken, *heard]

    def _run_controller(self, inputs: Sequence[Input], now: float) -> list[Effect]:
        """Inputs go in before the time moves the scan on, so a press chooses what was on screen."""
        controller = self._controller
        answers = [
            controller.handle(event, now)
            for event in inputs
            if self._display_sleep.lets_through(event, self.state.resting, now)
        ]
        answers.append(controller.tick(now))
        self._due = min(now + controller.seconds_to_wait(), self._router.deadline(now))
        self.state = controller.devices()
        effects: list[Effect] = []
        for answer in answers:
            self._publisher.note_results(answer, now)
            effects += answer
        return effects

    # Outputs

    def _draw(self, now: float) -> None:
        window = self._devices.window
        window.follow(self.state.settings)
        window.take_text(self.state.typing)
        view = self._controller.view(with_tree=False)
        look = self._frames.look(self.state.settings)
        pointing = self._router.pointer.pointing(self.state, now)
        self._frames.draw(look, view, pointing, now)
        self._publisher.show(view, self._controller.view, look, self.renderer)
        if view.glide or view.dealing is not None or (view.celebration is not None and look.motion):
            self._due = min(self._due, now + _ANIMATION_FRAME_SECONDS)
        elif pointing.over or (view.highlight and view.highlight.countdown is not None):
            self._due = min(self._due, now + _COUNTDOWN_FRAME_SECONDS)

    def _carry_out(self, effects: Sequence[Effect]) -> None:
        devices = self._devices
        # Files are written first, so that a crash cannot come between a move's log and its save.
        for effect in effects:
            if isinstance(effect, FileEffect):
                self._posted += devices.files.carry_out(effect)
        for effect in effects:
            match effect:
                case Log(event, fields):
                    devices.log(event, fields)
                case Sound() | Speak() | Hush() if self._recovery.silent:
                    pass
                case Sound():
                    self._play(effect)
                case Speak():
                    usual = effect.share * self.state.settings[SPEECH_VOLUME]
                    self._speech_volume = 1 if effect.loud else usual
                    self._voice.speak(effect, self._speech_volume, devices.clock())
                case Hush():
                    self._voice.hush()
                case Prepare(utterances):
                    self._voice.prepare(utterances, devices.clock())
                case RunTask(task):
                    devices.solver.run(task, devices.clock())
                case ListChoices(key):
                    self.post(Choices(key, self._choices(key)))
                case Minimise():
                    devices.window.minimise()
                case ShowFile(path):
                    devices.window.show_file(path)
                case PickFile():
                    devices.window.pick_file()
                case Quit():
                    self.running = False

    def _play(self, sound: Sound) -> None:
        settings = self.state.settings
        if settings[RUMBLE]:
            self._router.rumble(sound.name)
        if not settings.plays_sound(sound.name):
            return
        self._sound_volume = 1 if sound.loud else settings[VOLUME]
        if self._devices.sound.play(sound.name, self._sound_volume):
            self._devices.log("sound", {"name": sound.name})

    def _choices(self, key: str) -> tuple[str, ...]:
        """This computer's fonts, voices or microphones, apart from any that cannot be shown."""
        if key == FONT.key:
            names = self._devices.window.font_names()
        elif key in (VOICE.key, STOP_NAME_VOICE.key):
            names = self._devices.speech.voice_names()
        else:
            names = self._devices.microphone.names()
        return tuple(
            name.strip()
            for name in names
            if name.isprintable() and 0 < len(name) <= _LONGEST_CHOICE
        )

    # Faults

    def _recover(self, error: Exception) -> None:
        """Start the drawing and the controller afresh, since either may be in any state."""
        devices = self._devices
        self._recovery.note_fault(devices.clock())
        with self._in_players_language():
            notice = devices.files.record_fault(error)
        self._frames = Frames(devices.window, self._recovery)
        self._router.start_afresh(self.renderer)
        self._sound_switch.report_again()
        self._controller.show_on(self._frames)
        if self._recovery.silent:
            self._posted += [NoVoice(""), Listening(None)]
        # If these fail as well, the next turn fails too, and climbs the ladder.
        with contextlib.suppress(Exception):
            self._controller.restart(notice, not self._recovery.leaves_table)
            self.state = self._controller.devices()
        with contextlib.suppress(Exception):
            self._voice.hush()
            if self._recovery.silent:
                devices.microphone.close()
        self._rest_until = devices.clock() + REST_AFTER_FAULT
        self._due = self._rest_until
