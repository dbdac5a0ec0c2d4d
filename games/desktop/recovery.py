"""Judges, from how often faults come, how much must be given up to get the player going."""


class Recovery:
    def __init__(self, plain_look: bool = False, silent: bool = False) -> None:
        self.leave_table = False
        """The fault may lie in this game, where it could keep the menu out of reach."""
        self.plain_look = plain_look
        """The fault comes straight back, so it may lie in a display setting."""
        self.silent = silent
        """The fault outlasts the plain look, so it may lie in the sound, speech or microphone."""
        self._times: list[float] = []

    def count(self, now: float) -> None:
        self._times = [*self._times[-10:], now]
        self.leave_table = self._within(300, now) >= 3
        self.plain_look = self.plain_look or self._within(2, now) >= 4
        self.silent = self.silent or self._within(5, now) >= 7

    def _within(self, seconds: float, now: float) -> int:
        return sum(now - time < seconds for time in self._times)
