"""What the game and its workers send each other, apart from the solver's tasks and answers."""

import contextlib
import pickle
from collections.abc import Callable
from typing import IO, Any, NamedTuple

Reply = Callable[[object], None]
"""A worker calls this to send a message to the game."""


class ClipRequest(NamedTuple):
    """Asks the synthesiser to render an utterance."""

    text: str
    rate: int
    voice: str
    language: str


class Ready(NamedTuple):
    """The synthesiser's first reply."""

    voices: tuple[str, ...] | None
    """Their names, or None if there is no speech engine."""


class Rendered(NamedTuple):
    """The synthesiser's reply to a request."""

    clip: bytes | None
    """A WAV file, or None if the engine made only silence."""


class Vocabulary(NamedTuple):
    """What the recogniser listens for."""

    phrases: tuple[str, ...]
    strictness: float


class ListeningOrders(NamedTuple):
    """The recogniser obeys the latest of these."""

    microphone: str
    vocabulary: Vocabulary
    deaf: bool
    """The game is speaking, so whatever is captured is thrown away."""


def read_messages(pipe: IO[bytes], take: Callable[[Any], None]) -> None:
    """Pass on each message until the other end closes the pipe or dies."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            take(pickle.load(pipe))
