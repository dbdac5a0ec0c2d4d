"""What play at the table may ask of the session around it."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import Protocol

from games.edge.effects import Effect
from games.profiles.sittings import Activity
from games.settings.values import Settings


class BadNews(Enum):
    """What the solver has found out about the game."""

    DEAD_END = auto()
    HOPELESS = auto()
    JUST_LOST = auto()
    NO_WAY_BACK = auto()


class Feedback(Protocol):
    """What the table and the screens can both do: answer the player, and steer the scan."""

    @property
    def settings(self) -> Settings: ...

    def say(
        self,
        text: str,
        *,
        brief: str = "",
        news: str = "",
        on_screen: bool = False,
        in_passing: bool = False,
    ) -> None:
        """Caption and speak the text.

        `brief` is spoken in its place, where the whole would hold up the game. `news` is all that
        a player who has asked for brief speech needs. Text that is `on_screen` already is not
        captioned. Say that again skips what is said `in_passing`.
        """

    def play_sound(self, name: str) -> None:
        """Play a file of `sounds/`. A choice that plays none is answered with a click instead."""

    def refuse(self, reason: str) -> None:
        """Tell the player why what they chose cannot be done."""

    def send(self, effect: Effect) -> None:
        """Ask something of the outside world, such as a save or a search."""

    def rescan(self, at: Hashable = None) -> None:
        """The stops have changed. Start again, on the stop with this key or at this spot."""

    def lock_out(self) -> None:
        """Something has appeared unasked, so a press that is already on its way must not choose."""

    def back_to_table(self) -> None:
        """Close every screen. A game that is over shows its ending, and no game shows the list."""


class TableContext(Feedback, Protocol):
    """What only the table needs."""

    def stand_still(self, seconds: float) -> None:
        """Keep the highlight where it is while cards move."""

    def record(self, activity: Activity) -> None:
        """Add to the record of the player's sitting."""

    def regret_move(self) -> None:
        """The last move is being undone, so the press that chose it may have been a slip."""

    def show_bad_news(self, news: BadNews) -> None: ...

    def show_pause(self) -> None: ...
