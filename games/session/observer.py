"""What is learnt from the way that the player presses."""

from collections.abc import Callable
from typing import Any

from games.profiles.judge import Sign, sign_of_choice
from games.profiles.sittings import Activity
from games.rules.moves import DRAW, Move
from games.screens.context import Means
from games.session.outbox import GameTime
from games.session.scan import Scan
from games.session.stack import ScreenStack
from games.settings.definitions import STOPS
from games.table.players import Players
from games.table.stops import Choice, GameStop
from scanner.events import Chosen, Dropped, Experience, Timed
from scanner.options import Mode
from scanner.stops import Stake


class Observer:
    """Passes what it sees to the record of the sitting, the model of timing and the judge."""

    def __init__(self, players: Players, screens: ScreenStack, scan: Scan, time: GameTime) -> None:
        self.means = Means.SWITCH
        """How the latest thing was chosen."""
        self.helper_acted_at = time.now
        self._players = players
        self._screens = screens
        self._scanner = scan.scanner
        self._time = time

    def acted_by(self, means: Means) -> None:
        self.means = means
        if means is Means.HELPER:
            self.helper_acted_at = self._time.now

    def record(self, what: Activity | Dropped | Experience[Any]) -> None:
        if not self._screens.knows_the_player:
            return
        self._players.record(what, self._time.now)
        if what is Activity.PRESS and not self._players.is_visit:
            self._players.ask_among({})  # Somebody has begun, so a late player is not asked.

    def weigh(self, seen: Sign | Timed) -> None:
        self._players.weigh(seen, self._time.now)

    def learn(self, experience: Experience[Any]) -> None:
        """Add to the model of the player's timing, unless their presses look aimless.

        A newcomer may look aimless only because they are unknown, so they are still studied. That
        is never saved during the spell, and is forgotten if they put things back.
        """
        timing = self._players.current.timing
        doubted = self._players.judge.aimless and timing.knows_the_player
        if self._screens.knows_the_player and not doubted:
            self.record(experience)
            timing.learn(experience)
            self.share_model()

    def share_model(self) -> None:
        """Give the scanner the model of the player as it now stands."""
        self._scanner.use_model(self._players.current.timing.model)

    def regret(self, matches: Callable[[GameStop], bool]) -> None:
        """The latest choice of such a stop has turned out to be a slip."""
        self._players.current.timing.regret(matches)
        self.share_model()

    def saw_selection(self, chosen: Chosen[Choice]) -> None:
        # A switch that sends only a pulse chooses the first stop in hold mode, and never another.
        shows_nothing = chosen.at_once and self._players.settings.mode is Mode.HOLD
        if not shows_nothing:
            self._players.chose()
        if not (self._screens.top or chosen.stop.back):
            self.weigh(sign_of_choice(chosen.likely, chosen.at_once))

    def saw_nothing_chosen(self) -> None:
        """A group or a screen was opened and then left."""
        self.regret(lambda stop: stop.stake is Stake.OPENS and not stop.back)
        self.weigh(Sign.CAME_TO_NOTHING)

    def saw_refusal(self, in_play: bool) -> None:
        if in_play:
            self.record(Activity.REFUSAL)
        if self.means is Means.SWITCH:
            self.regret(lambda stop: True)
            self.weigh(Sign.REFUSED)

    def saw_own_move(self, move: Move) -> None:
        """A helper's move shows that somebody is in charge, but not that the switch works."""
        players = self._players
        if self.means is not Means.SWITCH:
            players.believe()
        elif players.settings[STOPS] == "table" and move != DRAW:
            self.weigh(Sign.SPOTTED_A_MOVE)
        if self.means is Means.SWITCH or players.settings.mode is Mode.OFF:
            players.proof.moved()
