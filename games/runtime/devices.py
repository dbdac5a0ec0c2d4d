"""All that a front end must supply to run the game. No method here may wait for anything slow.

A device that answers later is polled at every step of the loop, and answers with the controller's
inputs. `now` is always the time by `Devices.clock`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.edge.devices import DeviceState
from games.edge.effects import FileEffect, Speak, Utterance
from games.edge.inputs import Input
from games.runtime.accessibility_tree import Snapshot
from games.runtime.events import DeviceEvent
from games.settings.values import Settings
from games.solver.tasks import Task


class WindowDevice(Protocol):
    """Shows the frames, and does what the game asks of the desktop around it."""

    stale: bool
    """The next frame must be drawn even if the view has not changed. `show` clears this."""

    @property
    def place(self) -> Rect:
        """Where the inside of the window is on the screen."""

    @property
    def focused(self) -> bool:
        """Whether it has the keyboard."""

    def canvas(self) -> Canvas:
        """The canvas for the next frame, at the size that the window has now."""

    def show(self, canvas: Canvas, changed: list[Rect] | None = None) -> None:
        """`changed` names the parts that differ from the last frame, if only a few do."""

    def follow(self, settings: Settings) -> None:
        """Obey any change in the settings for its size and for full screen."""

    def toggle_fullscreen(self) -> None: ...

    def minimise(self) -> None: ...

    def ask_for_focus(self) -> None: ...

    def take_text(self, wanted: bool) -> None:
        """Turn the keyboard's text events on or off."""

    def confine_pointer(self, confined: bool) -> None: ...

    def keep_display_awake(self, awake: bool) -> None:
        """It is kept awake from the start. Turning this on again also wakes it."""

    def show_file(self, path: str) -> None:
        """Carry out `ShowFile`."""

    def pick_file(self) -> None:
        """Carry out `PickFile`."""

    def font_names(self) -> Sequence[str]: ...


class InputDevice(Protocol):
    """The keyboard, mouse, touch screen and joysticks together, so that events keep their order."""

    def poll(self, switches: Collection[str], now: float) -> Sequence[DeviceEvent]:
        """All events since the last call. A key with two names takes the one among `switches`."""

    def rumble(self, device: int, sound: str) -> None:
        """Shake this joystick, if it is there and the sound has a rumble."""


class SoundDevice(Protocol):
    """Plays the sound effects."""

    @property
    def playing(self) -> bool: ...

    def keep_open(self, now: float) -> None:
        """Take up an audio device if one has appeared."""

    def play(self, name: str, volume: float) -> bool:
        """Start an effect, and return whether it started."""


class SpeechDevice(Protocol):
    """The game's own voice. The scan waits for it, so it must answer every request."""

    @property
    def speaking(self) -> bool: ...

    def speak(self, request: Speak, volume: float, now: float) -> None:
        """Speak this in place of anything else."""

    def prepare(self, utterances: Sequence[Utterance]) -> None:
        """These may have to be spoken soon, in about this order."""

    def hush(self) -> None: ...

    def poll(self, now: float) -> Sequence[Input]:
        """`Spoken`, `NoVoice` and `VoiceBack`."""

    def voice_names(self) -> Sequence[str]: ...

    def close(self) -> None: ...


class MicrophoneDevice(Protocol):
    """Listens for voice commands while the settings ask for them."""

    def poll(self, state: DeviceState, game_is_speaking: bool, now: float) -> Sequence[Input]:
        """`Heard`, `Listening` and `Trouble`."""

    def names(self) -> Sequence[str]: ...

    def close(self) -> None: ...


class MicrophoneState(Enum):
    """Whether the player's sound can be heard."""

    OFF = auto()
    STARTING = auto()
    LISTENING = auto()
    SILENT = auto()
    """It is listening, but has long given nothing but zeros."""
    MISSING = auto()
    REFUSED = auto()


class SampleDevice(Protocol):
    """Captures a microphone for the sound switch, and keeps trying while it cannot."""

    def poll(self, microphone: str | None, now: float) -> tuple[MicrophoneState, bytes]:
        """Return the samples since the last call: 16,000 a second, each a signed 16-bit number.

        `microphone` is part of its name, or empty for the default. None turns it off.
        """

    def close(self) -> None: ...


class SolverDevice(Protocol):
    """Runs the solver's tasks where no frame waits for them."""

    def run(self, task: Task | None, now: float) -> None:
        """A task replaces the one before it. None only stops that one."""

    def poll(self, now: float) -> Sequence[Input]:
        """`TaskDone`, which must come even if the solver has failed."""

    def close(self) -> None: ...


class AccessibilityDevice(Protocol):
    """Shows the accessibility tree to its clients, such as screen readers and voice control."""

    @property
    def active(self) -> bool:
        """Whether any client wants the tree. None is built until one does."""

    def take_activation(self) -> bool:
        """Whether a client has newly asked for the tree, and is now waiting for it."""

    def take_clicks(self) -> Sequence[int]:
        """The numbers of the elements that clients have clicked."""

    def publish(self, snapshot: Snapshot, scale: float) -> None:
        """`scale` is the window's size over that of the canvas."""

    def place(self, window: Rect, focused: bool) -> None:
        """Say where the window is on the screen, and whether it has the keyboard."""

    def reader_is_running(self) -> bool:
        """If one is, the game's own voice is silent. So answer False when in doubt."""

    def close(self) -> None: ...


class FileDevice(Protocol):
    """Keeps the players' files."""

    def carry_out(self, request: FileEffect) -> list[Input]: ...

    def retry(self, now: float) -> list[Input]:
        """Try again whatever could not be read or saved."""

    def record_fault(self, error: Exception) -> str:
        """Write the fault down, and return what to tell the player."""

    def was_called(self) -> bool:
        """Whether the game has been started again, for a profile that this copy has open."""


class Devices(NamedTuple):
    """Everything outside the game that the loop uses."""

    window: WindowDevice
    inputs: InputDevice
    sound: SoundDevice
    speech: SpeechDevice
    microphone: MicrophoneDevice
    samples: SampleDevice
    solver: SolverDevice
    accessibility: AccessibilityDevice
    files: FileDevice
    log: Callable[[str, Mapping[str, object]], None]
    """Writes an event and its fields to the play log."""
    clock: Callable[[], float]
    """A monotonic clock, in seconds."""
    wall_clock: Callable[[], float]
    """The calendar time in seconds. Unlike `clock`, it is sure to run while the computer sleeps."""
