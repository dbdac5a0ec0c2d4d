"""Collects what is to be logged, sounded and said."""

from games.play.messages import Effect, Log, Sound
from games.play.wording.names import sentences


class Outbox:
    def __init__(self) -> None:
        self.caption = ""
        self._effects: list[Effect] = []
        self._said: list[str] = []

    def add(self, effect: Effect) -> None:
        self._effects.append(effect)

    def log(self, event: str, **fields: object) -> None:
        self.add(Log(event, fields))

    def sound(self, name: str) -> None:
        self.add(Sound(name))

    def sound_if_silent(self, name: str) -> None:
        if not any(isinstance(effect, Sound) for effect in self._effects):
            self.sound(name)

    def say(self, text: str) -> None:
        self.log("say", text=text)
        # Things said at the same moment share the caption, so that none is overwritten unseen.
        self._said.append(text)
        self.caption = sentences(*self._said)

    def say_what_is_shown(self, text: str) -> None:
        """The text is on screen already, so the caption keeps only what was said with it."""
        self.log("say", text=text)
        self.caption = sentences(*self._said) if self._said else ""

    def refuse(self, reason: str) -> None:
        self.log("refused", reason=reason)
        self.sound("failure")
        self.say(reason)

    def take(self) -> list[Effect]:
        effects, self._effects, self._said = self._effects, [], []
        return effects
