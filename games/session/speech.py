"""The caption, the queue of things to speak, and the sounds that answer a press."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.catalogue import Template
from games.edge.effects import Hush, Prepare, Sound, Speak, Utterance
from games.session.outbox import Outbox
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.players import Players
from games.text.grammar import sentences

_SPEECH_BACK = Template("Speech is back")


@dataclass(frozen=True)
class Announcement:
    """Something that is said. `Feedback.say` explains the fields."""

    text: str
    brief: str = ""
    news: str = ""
    on_screen: bool = False
    in_passing: bool = False


class Speech:
    """Captions and speaks results, and names stops.

    A result is cut off only by the player. A stop's name gives way to anything.
    """

    def __init__(self, players: Players, outbox: Outbox) -> None:
        self.has_voice = True
        self.caption = ""
        self.telling = False
        """A result is being spoken."""
        self.naming = False
        """A stop's name is being spoken."""
        self._players = players
        self._outbox = outbox
        self._ticket = 0
        self._just_said: list[Announcement] = []
        self._last_said: Sequence[Announcement] = ()
        self._queue: list[str] = []

    @property
    def speaking(self) -> bool:
        return self.telling or self.naming

    @property
    def has_news(self) -> bool:
        """Whether a result is being spoken, or is about to be."""
        return self.telling or bool(self._just_said)

    @property
    def names_stops(self) -> bool:
        return self.has_voice and self._settings.by_ear

    @property
    def hearing_out(self) -> bool:
        """Whether the scan must wait for a result to end."""
        return self.telling and (self.names_stops or self._settings[keys.FINISH_SPEAKING])

    @property
    def _settings(self) -> Settings:
        return self._players.settings

    @property
    def _is_on(self) -> bool:
        return self.has_voice and self._settings[keys.SPEECH_LEVEL] != "off"

    def say(self, said: Announcement) -> None:
        """Caption it now. It is spoken once the input has been dealt with."""
        self._just_said.append(said)
        # Things said at the same moment share the caption, so that none is overwritten unseen.
        self.caption = sentences(*(each.text for each in self._just_said if not each.on_screen))
        if (spoken := self._spoken(said)) == said.text:
            self._outbox.log("say", text=said.text)
        else:
            self._outbox.log("say", text=said.text, spoken=spoken)

    def call_out(self, text: str) -> None:
        """Speak at once and loudly, even with speech off."""
        self.hush()
        self._outbox.log("say", text=text)
        self.caption = text
        if self.has_voice:
            self.telling = True
            self._speak(self._result(text), loud=True)

    def say_again(self) -> bool:
        """Repeat the last results in full, and return whether there were any."""
        for said in self._last_said:
            self.say(replace(said, news=""))
        return bool(self._last_said)

    def hush(self) -> None:
        if self.speaking:
            self._outbox.add(Hush())
        self.telling = False
        self.naming = False
        self._queue.clear()

    def acknowledge(self, sound: str) -> None:
        """Answer an input with this sound, unless it has had an answer already."""
        voice_answers = sound == "tick" and (self.speaking or self.names_stops)
        if not (voice_answers or self._outbox.has_sound):
            self._outbox.add(Sound(sound))

    def lose_voice(self, advice: str) -> None:
        """Someone who plays by ear hears the alert at every failure, as a sign of life."""
        had_voice = self.has_voice
        self.has_voice = False
        self.hush()
        if advice and (had_voice or self._settings.by_ear):
            self._outbox.add(Sound("alert"))
        if advice and had_voice:
            self.say(Announcement(advice))

    def regain_voice(self) -> None:
        self.has_voice = True
        self.say(Announcement(_SPEECH_BACK()))

    def finished(self, ticket: int) -> None:
        if ticket == self._ticket:
            self.telling = False
            self.naming = False

    def speak_results(self) -> None:
        """Speak what has been said since the last call, after any result that is still going."""
        just_said = self._just_said
        self._just_said = []
        self._last_said = [said for said in just_said if not said.in_passing] or self._last_said
        if not self._is_on:
            return
        for said in just_said:
            if (text := self._spoken(said)) not in self._queue:
                self._queue.append(text)
        if self._queue and not self.telling:
            self.telling = True
            self.naming = False
            self._speak(self._result(sentences(*self._queue)))
            self._queue = []

    def speak_name(self, name: str, at_any_level: bool) -> None:
        """Name a stop, if the player plays by ear or the screen names its stops `at_any_level`."""
        wanted = self._is_on if at_any_level else self.names_stops
        if wanted and not self.telling:
            self.naming = True
            self._outbox.log("say", text=name)
            self._speak(self._name(name), share=self._settings[keys.STOP_NAME_VOLUME])

    def prepare(self, names: Sequence[str]) -> None:
        """Have these stops' names ready, so that each can start with its highlight."""
        self._outbox.add(Prepare(tuple(map(self._name, names))))

    def _spoken(self, said: Announcement) -> str:
        if said.news and self._settings[keys.BRIEF]:
            return said.news
        return said.brief or said.text

    def _result(self, text: str) -> Utterance:
        settings = self._settings
        rate = settings[keys.SPEECH_RATE]
        return Utterance(text, rate, settings[keys.VOICE], settings[keys.LANGUAGE])

    def _name(self, text: str) -> Utterance:
        settings = self._settings
        voice = settings[keys.STOP_NAME_VOICE] or settings[keys.VOICE]
        return Utterance(text, settings[keys.STOP_NAME_RATE], voice, settings[keys.LANGUAGE])

    def _speak(self, utterance: Utterance, loud: bool = False, share: float = 1) -> None:
        self._ticket += 1
        self._outbox.add(Speak(self._ticket, utterance, loud, share))
