"""The owners of the game's state, and what can be told only by looking at several of them."""

from collections.abc import Mapping

from games.edge.display import Box, Display
from games.edge.nodes import Target
from games.edge.view import Panel
from games.profiles.dealer import Dealer
from games.screens import endings, menus
from games.screens.navigation import Situation
from games.screens.pager import Pager
from games.screens.screen import Means, Moment, Open
from games.screens.setup.choices import FirstHelp, wants_help_question
from games.screens.stack import ScreenStack
from games.session.games import Games
from games.session.input.actions import Scene
from games.session.input.controls import Controls
from games.session.input.dropped_presses import DroppedPresses
from games.session.input.switches import Switches
from games.session.players import Profiles
from games.session.requests import BackToTable, Rescan
from games.session.speech import Speech
from games.session.view_builder import ViewBuilder
from games.settings.values import Settings
from games.table.state import TableState
from games.table.turn import Turn
from games.table.waiting import Celebration


class Owners:
    """No owner holds this, or any other owner's state."""

    def __init__(
        self, profiles: Profiles, dealer: Dealer, descriptions: Mapping[str, str], now: float
    ) -> None:
        self.profiles = profiles
        self.games = Games(self.profiles.current, dealer)
        self.screens = ScreenStack()
        self.switches = Switches(self.settings)
        self.switches.scanner.know(self.profiles.current.timing.model)
        self.dropped_presses = DroppedPresses()
        self.controls = Controls()
        self.pager = Pager()
        self.speech = Speech()
        self.now = now
        """The game's own time, which never runs backwards."""
        self._dealer = dealer
        self._descriptions = descriptions
        self._means = Means.SWITCH
        self.display: Display | None = None

    def show_on(self, display: Display) -> None:
        self.display = display

    def boxes(self) -> Mapping[Target, Box]:
        return self.display.boxes() if self.display else {}

    @property
    def settings(self) -> Settings:
        return self.profiles.current.settings

    @property
    def moment(self) -> Moment:
        doubted = self.profiles.judge.doubts_leaving
        model = self.profiles.current.timing.model
        steered = self.controls.gamepad.has_steered
        return Moment(self.settings, self.now, self._means, doubted, model, steered)

    @property
    def table_in_view(self) -> Turn | None:
        return None if self.screens.top else self.games.table

    def scene(self) -> Scene:
        screens = self.screens
        tree = self.builder().tree()
        has_game = bool(self.games.table)
        allowed = screens.allows_shortcuts
        return Scene(tree, self.table_in_view, self.moment, has_game, allowed, screens.is_free)

    def builder(self) -> ViewBuilder:
        return ViewBuilder(
            self.settings,
            self.games.table,
            self.screens.panel(self.settings),
            self.screens.top_id,
            self.switches,
            self.controls,
            self.pager,
            self.screens.resting_prompt,
            self.profiles.shown_name if self._knows_the_player else "",
        )

    @property
    def playing(self) -> bool:
        """Whether time and presses count towards the game on the table."""
        table = self.games.table
        if self.screens.stops_clock or self.switches.scanner.resting or self.profiles.judge.aimless:
            return False
        return bool(table and not table.state.play.won)

    def pass_time(self, seconds: float) -> None:
        self.now += seconds

    @property
    def _table(self) -> Turn:
        assert self.games.table, "there is no game on the table"
        return self.games.table

    @property
    def _knows_the_player(self) -> bool:
        return not self.screens.top or self.screens.top.knows_the_player

    def _shown(self) -> Panel | TableState:
        return self.screens.top.panel(self.settings) if self.screens.top else self._table.state

    def _situation(self) -> Situation:
        profile = self.profiles.current
        table = self.games.table
        return Situation(
            self.settings,
            self._descriptions,
            profile.statistics,
            profile.is_new,
            profile.name,
            self.profiles.names,
            table.state if table else None,
            self.profiles.all_saved,
            profile.progress.recent_games,
            self.screens.unlocked,
        )

    def _bottom_screen(self) -> Open | Rescan:
        if not (table := self.games.table):
            if self.profiles.current.is_new and wants_help_question(self.settings):
                return Open(FirstHelp([BackToTable()], may_go_back=False))
            return Open(menus.games(True, self.profiles.current.progress.recent_games))
        if table.state.over and not isinstance(table.waiting, Celebration):
            return Open(endings.game_over(self.settings, table.state))
        return Rescan()
