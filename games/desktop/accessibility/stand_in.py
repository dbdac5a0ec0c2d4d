"""Stands in for the game's voice while a screen reader speaks, since the scan waits for speech."""

from games.edge.effects import Speak
from games.edge.inputs import Input, Spoken

_LETTERS_A_WORD = 5.5
_START_SECONDS = 0.3


class StandIn:
    """No reader tells when it has finished, so the time is estimated from the game's own rate."""

    def __init__(self) -> None:
        self._speech: tuple[int, float] | None = None
        self._answers = False

    @property
    def speaking(self) -> bool:
        return self._answers and self._speech is not None

    def follow(self, request: Speak, now: float, readers_letters: int) -> None:
        """Note what is being said. A reader is given whole names where the game has short ones."""
        words = max(len(request.utterance.text), readers_letters) / _LETTERS_A_WORD
        seconds = _START_SECONDS + 60 * words / request.utterance.rate
        self._speech = (request.ticket, now + seconds)
        self._answers = False

    def take_over(self) -> None:
        self._answers = True

    def hush(self) -> None:
        self._speech = None

    def poll(self, now: float) -> list[Input]:
        if not (self._answers and self._speech and now >= self._speech[1]):
            return []
        ticket = self._speech[0]
        self._speech = None
        return [Spoken(ticket)]
