"""Tells from play alone whether a change has worked, or has left the player getting nowhere."""

_CREDIT_TO_PROVE = 6.0
_MOVES_TO_PROVE = 5
_MOVES_WITHOUT_CREDIT = 20
"""This many moves without doubt also prove a change, since untimed play earns little credit."""
_CREDIT_TO_BE_MEANT = 2.5
_MOVES_TO_BE_MEANT = 3
_DOUBT_TO_FAIL = 6.0
_PRESSES_IN_VAIN = 8
_SECONDS_IN_VAIN = 45
"""That many presses over this long, without one choice, mean that the player cannot choose."""


class Proof:
    """The evidence for and against one change of settings or of player.

    It is given the same weights as the judge, from the moment of the change. Those that speak for
    real play build up credit, and those that speak for aimless presses build up doubt.
    """

    def __init__(self) -> None:
        self._credit = 0.0
        self._doubt = 0.0
        self._moves = 0
        self._presses_in_vain: list[float] = []
        self._can_choose = False
        self._given_up = False

    @property
    def has_passed(self) -> bool:
        """Whether the player has played well enough for the change to stay."""
        if self._doubt > 0 or self._moves < _MOVES_TO_PROVE:
            return False
        return self._credit >= _CREDIT_TO_PROVE or self._moves >= _MOVES_WITHOUT_CREDIT

    @property
    def looks_likely(self) -> bool:
        return self._credit > self._doubt

    @property
    def shows_somebody_playing(self) -> bool:
        """Whether the presses are meant, which takes less evidence than `has_passed` does."""
        enough = self._moves >= _MOVES_TO_BE_MEANT and self._credit >= _CREDIT_TO_BE_MEANT
        return enough and self._doubt == 0

    @property
    def has_failed(self) -> bool:
        """Whether the player is getting nowhere, so that the change should be taken back."""
        times = self._presses_in_vain
        stranded = len(times) >= _PRESSES_IN_VAIN and times[-1] - times[0] >= _SECONDS_IN_VAIN
        return stranded or self._given_up or self._doubt >= _DOUBT_TO_FAIL

    def weigh(self, weight: float) -> None:
        self._doubt = max(self._doubt + weight, 0)
        self._credit = max(self._credit - weight, 0)

    def pressed(self, now: float) -> None:
        if not self._can_choose:
            self._presses_in_vain.append(now)

    def stepped(self) -> None:
        """Note that the last press moved the highlight, and so was not in vain."""
        del self._presses_in_vain[-1:]

    def chose(self) -> None:
        self._can_choose = True
        self._presses_in_vain.clear()

    def moved(self) -> None:
        self._moves += 1

    def old_switch_used(self) -> None:
        """Start the credit again, since play by the old switch shows nothing about the new."""
        self._credit = 0.0
        self._moves = 0

    def give_up(self) -> None:
        self._given_up = True
