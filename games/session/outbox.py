"""The effects that are waiting to leave the session, and the session's own time."""

from games.edge.effects import Effect, Log, OpenProfile, Save, Sound
from games.edge.jobs import Job


class GameTime:
    """The session's own time in seconds, which never runs backwards."""

    def __init__(self) -> None:
        self.now = 0.0

    def advance(self, seconds: float) -> None:
        self.now += seconds


class Outbox:
    """Gathers the effects of one input, until the controller hands them over."""

    def __init__(self) -> None:
        self._effects: list[Effect] = []
        self._profile_work: list[Job | OpenProfile] = []

    @property
    def has_sound(self) -> bool:
        return any(isinstance(effect, Sound) for effect in self._effects)

    def add(self, effect: Effect) -> None:
        if isinstance(effect, Job | OpenProfile):
            self._profile_work.append(effect)
        else:
            self._effects.append(effect)

    def log(self, event: str, **fields: object) -> None:
        self.add(Log.of(event, **fields))

    def take(self) -> tuple[list[Effect], list[Job | OpenProfile]]:
        """The ordinary effects, and the work on whole profiles, which must follow every save."""
        taken = (self._effects, self._profile_work)
        self._effects = []
        self._profile_work = []
        return taken

    def drop_all_but_saves(self) -> None:
        """A fault has left the rest half done."""
        self._effects = [effect for effect in self._effects if isinstance(effect, Save)]
        self._profile_work = []
