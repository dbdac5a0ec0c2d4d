"""Decides what the voice says next, and what must wait for it."""

from collections import deque
from collections.abc import Sequence

from games.messages.effects import Hush, Prepare, Speak, Utterance
from games.play.outbox import Outbox
from games.settings.definitions import SPEECH_LEVEL, SPEECH_RATE, STOP_NAME_RATE, VOICE, Settings
from games.text.grammar import sentences


class Announcer:
    """A result is cut off only by the player. A stop's name gives way to anything."""

    def __init__(self, outbox: Outbox) -> None:
        self.has_voice = True
        self.telling = False
        """A result is being spoken."""
        self.naming = False
        """A stop's name is being spoken."""
        self._outbox = outbox
        self._ticket = 0
        self._waiting: deque[str] = deque()

    @property
    def speaking(self) -> bool:
        return self.telling or self.naming

    def names_stops(self, settings: Settings) -> bool:
        return self.has_voice and settings[SPEECH_LEVEL] == "everything"

    def hush(self) -> None:
        if self.speaking:
            self._outbox.add(Hush())
        self.telling = self.naming = False
        self._waiting.clear()

    def finished(self, ticket: int) -> None:
        if ticket == self._ticket:
            self.telling = self.naming = False

    def tell(self, settings: Settings) -> None:
        """Speak what has been said since the last call, after any result that is still going."""
        texts = self._outbox.take_speech()
        if not self.has_voice or settings[SPEECH_LEVEL] == "off":
            return
        self._waiting += (text for text in texts if text not in self._waiting)
        if self._waiting and not self.telling:
            text = sentences(*self._waiting)
            self._waiting.clear()
            self._speak(Utterance(text, settings[SPEECH_RATE], settings[VOICE]))
            self.telling, self.naming = True, False

    def name(self, settings: Settings, name: str, at_any_level: bool = False) -> None:
        guiding = at_any_level and self.has_voice and settings[SPEECH_LEVEL] != "off"
        if (guiding or self.names_stops(settings)) and not self.telling:
            self._outbox.log("say", text=name)
            self._speak(_stop_name(settings, name))
            self.naming = True

    def prepare(self, settings: Settings, names: Sequence[str]) -> None:
        self._outbox.add(Prepare(tuple(_stop_name(settings, name) for name in names)))

    def _speak(self, utterance: Utterance) -> None:
        self._ticket += 1
        self._outbox.add(Speak(self._ticket, utterance))


def _stop_name(settings: Settings, name: str) -> Utterance:
    return Utterance(name, settings[STOP_NAME_RATE], settings[VOICE])
