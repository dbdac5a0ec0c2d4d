"""The owner of the caption and the speech queue."""

from collections.abc import Sequence

from games.edge.effects import Effect, Hush, Log, Prepare, Sound, Speak, Utterance
from games.session.requests import Say
from games.settings.definitions import (
    BRIEF,
    LANGUAGE,
    SPEECH_LEVEL,
    SPEECH_RATE,
    STOP_NAME_RATE,
    VOICE,
)
from games.settings.values import Settings
from games.text.devices import SPEECH_BACK
from games.text.grammar import sentences


class Speech:
    """A result is cut off only by the player. A stop's name gives way to anything."""

    def __init__(self) -> None:
        self.has_voice = True
        self.caption = ""
        self.telling = False
        """A result is being spoken."""
        self.naming = False
        """A stop's name is being spoken."""
        self._ticket = 0
        self._just_said: list[Say] = []
        self._queue: list[str] = []
        self.last_said: Sequence[Say] = ()

    @property
    def speaking(self) -> bool:
        return self.telling or self.naming

    @property
    def has_news(self) -> bool:
        """Whether a result is being spoken, or is about to be."""
        return self.telling or bool(self._just_said)

    def names_stops(self, settings: Settings) -> bool:
        return self.has_voice and settings.by_ear

    def hearing_out(self, settings: Settings) -> bool:
        """Whether the scan must wait for a result to end."""
        return self.telling and self.names_stops(settings)

    def say(self, request: Say, settings: Settings) -> list[Effect]:
        self._just_said.append(request)
        # Things said at the same moment share the caption, so that none is overwritten unseen.
        shown = [said.text for said in self._just_said if not said.on_screen]
        self.caption = sentences(*shown) if shown else ""
        shorter = {"spoken": text} if (text := _spoken(request, settings)) != request.text else {}
        return [Log.of("say", text=request.text, **shorter)]

    def hush(self) -> list[Effect]:
        was_speaking = self.speaking
        self.telling = False
        self.naming = False
        self._queue.clear()
        return [Hush()] if was_speaking else []

    def lose_voice(self, advice: str, settings: Settings) -> list[Effect | Say]:
        """Someone who plays by ear hears the alert at every failure, as a sign of life."""
        had_voice = self.has_voice
        self.has_voice = False
        alert = [Sound("alert")] * bool(advice and (had_voice or settings.by_ear))
        return [*self.hush(), *alert, *[Say(advice)] * bool(advice and had_voice)]

    def regain_voice(self) -> list[Say]:
        self.has_voice = True
        return [Say(SPEECH_BACK())]

    def finished(self, ticket: int) -> None:
        if ticket == self._ticket:
            self.telling = self.naming = False

    def speak_results(self, settings: Settings) -> list[Effect]:
        """Speak what has been said since the last call, after any result that is still going."""
        just_said = self._just_said
        self._just_said = []
        self.last_said = [said for said in just_said if not said.in_passing] or self.last_said
        if not self._is_on(settings):
            return []
        for said in just_said:
            if (text := _spoken(said, settings)) not in self._queue:
                self._queue.append(text)
        if self.telling or not self._queue:
            return []
        text = sentences(*self._queue)
        self._queue = []
        self.telling = True
        self.naming = False
        return [
            self._speak(Utterance(text, settings[SPEECH_RATE], settings[VOICE], settings[LANGUAGE]))
        ]

    def speak_name(self, name: str, settings: Settings, at_any_level: bool) -> list[Effect]:
        wanted = self._is_on(settings) if at_any_level else self.names_stops(settings)
        if self.telling or not wanted:
            return []
        self.naming = True
        return [Log.of("say", text=name), self._speak(_stop_name(name, settings))]

    def prepare(self, names: Sequence[str], settings: Settings) -> list[Effect]:
        return [Prepare(tuple(_stop_name(name, settings) for name in names))]

    def _is_on(self, settings: Settings) -> bool:
        return self.has_voice and settings[SPEECH_LEVEL] != "off"

    def _speak(self, utterance: Utterance) -> Speak:
        self._ticket += 1
        return Speak(self._ticket, utterance)


def _spoken(said: Say, settings: Settings) -> str:
    return (settings[BRIEF] and said.news) or said.brief or said.text


def _stop_name(name: str, settings: Settings) -> Utterance:
    return Utterance(name, settings[STOP_NAME_RATE], settings[VOICE], settings[LANGUAGE])
