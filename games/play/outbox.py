"""Collects what is to be logged, sounded, captioned and spoken."""

from games.messages.effects import Effect, Log, Sound
from games.text.grammar import sentences


class Outbox:
    def __init__(self) -> None:
        self.caption = ""
        self._effects: list[Effect] = []
        self._captioned: list[str] = []
        self._to_speak: list[str] = []

    @property
    def has_speech(self) -> bool:
        return bool(self._to_speak)

    def add(self, effect: Effect) -> None:
        self._effects.append(effect)

    def log(self, event: str, **fields: object) -> None:
        self.add(Log(event, fields))

    def sound(self, name: str) -> None:
        self.add(Sound(name))

    def sound_if_silent(self, name: str) -> None:
        if not any(isinstance(effect, Sound) for effect in self._effects):
            self.sound(name)

    def say(self, text: str, spoken: str = "") -> None:
        """`spoken` is a shorter form for the voice, where the whole would hold up the game."""
        self.log("say", text=text)
        self._to_speak.append(spoken or text)
        # Things said at the same moment share the caption, so that none is overwritten unseen.
        self._captioned.append(text)
        self.caption = sentences(*self._captioned)

    def say_what_is_shown(self, text: str) -> None:
        """The text is on screen already, so the caption keeps only what was said with it."""
        self.log("say", text=text)
        self._to_speak.append(text)
        self.caption = sentences(*self._captioned) if self._captioned else ""

    def refuse(self, reason: str) -> None:
        self.log("refused", reason=reason)
        self.sound("failure")
        self.say(reason)

    def take_speech(self) -> list[str]:
        texts, self._to_speak = self._to_speak, []
        return texts

    def take(self) -> list[Effect]:
        effects, self._effects, self._captioned = self._effects, [], []
        return effects
