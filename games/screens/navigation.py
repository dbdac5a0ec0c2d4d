"""Where each command of the menus leads."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, assert_never

from games.edge.commands import ByEar, Idle, Leave, MenuCommand, SetLevel, Show, Speed
from games.profiles.statistics import Statistics
from games.screens import menus, statistics
from games.screens.answers import key_list
from games.screens.by_ear import switch_by_ear
from games.screens.changes import change
from games.screens.deal_number import DealNumber
from games.screens.leaving import leave
from games.screens.pause import Pause
from games.screens.profiles import Profiles
from games.screens.progress import Progress
from games.screens.screen import Moment, Open, Refresh, Requests, Screen, Then
from games.screens.settings import MainSettings
from games.screens.setup.choices import (
    FirstHelp,
    LanguageQuestion,
    wants_help_question,
)
from games.screens.setup.first_way import FirstWay
from games.screens.setup.guide import SetUp
from games.screens.speed import change_speed
from games.screens.warm_up import WarmUp
from games.screens.ways_back import EarlierPositions
from games.session.requests import BackToTable
from games.settings.definitions import LOCKED, STEP, STOPS
from games.settings.values import Settings
from games.table.state import TableState
from games.text.settings import CHANGED, level_explained, value_label


@dataclass(frozen=True)
class Situation:
    """All that any screen may need to know as it opens."""

    settings: Settings
    descriptions: Mapping[str, str]
    statistics: Statistics
    is_new: bool
    profile: str
    all_profiles: tuple[str, ...]
    on_table: TableState | None
    all_saved: bool
    recent_games: tuple[str, ...]
    unlocked: bool

    @property
    def table(self) -> TableState:
        assert self.on_table, "this command is offered only during a game"
        return self.on_table


def respond(command: MenuCommand, situation: Situation, moment: Moment) -> Requests:
    match command:
        case Show():
            screen = _screen(command, situation, moment)
            return [
                Open(screen, replaces_top=command is Show.CONTROLS) if screen else BackToTable()
            ]
        case ByEar():
            return switch_by_ear(moment)
        case Idle():
            return ()
        case Speed():
            return change_speed(moment, command, [Refresh()])
        case Leave():
            return leave(command, moment, situation.all_saved, from_menu=bool(situation.on_table))
        case SetLevel(level):
            reason = CHANGED(label=value_label(STOPS, level), value=level_explained(level))
            return change(moment, {STOPS.key: level}, [BackToTable()], reason=reason)
        case _:
            assert_never(command)


def _screen(command: Show, situation: Situation, moment: Moment) -> Screen[Any] | None:
    settings = situation.settings
    match command:
        case Show.MENU:
            return menus.menu(situation.table)
        case Show.KEPT:
            return EarlierPositions(situation.table.earlier_positions)
        case Show.QUESTIONS:
            return menus.questions()
        case Show.WAYS_TO_LEAVE:
            return menus.ways_to_leave(situation.table)
        case Show.MORE:
            return menus.more()
        case Show.LEVELS:
            return menus.levels(settings)
        case Show.SETTINGS:
            return MainSettings(situation.descriptions, has_table=bool(situation.on_table))
        case Show.PROFILES:
            locked = settings[LOCKED] and not situation.unlocked
            return Profiles(situation.profile, situation.all_profiles, locked)
        case Show.PROGRESS:
            return Progress(situation.profile)
        case Show.SET_UP:
            return SetUp(situation.descriptions)
        case Show.STATISTICS:
            return statistics.results(situation.statistics)
        case Show.TIMING:
            return statistics.timing(moment.timing, situation.statistics, settings[STEP])
        case Show.GAMES:
            games = menus.games(first_screen=False, recent=situation.recent_games)
            asks = situation.is_new and wants_help_question(settings)
            return _first_questions(games, settings) if asks else games
        case Show.LANGUAGES:
            return LanguageQuestion(settings)
        case Show.OTHER_DEALS:
            return menus.other_deals()
        case Show.DEAL_NUMBER:
            return DealNumber()
        case Show.KEYS:
            return key_list()
        case Show.LESSONS:
            return menus.lessons()
        case Show.WARM_UP:
            return WarmUp()
        case Show.RULES:
            return menus.rules(situation.table.game)
        case Show.CONTROLS:
            return menus.how_to_choose(settings)
        case Show.PAUSE:
            return Pause(situation.table.play.saved())
        case Show.TABLE:
            return None
        case _:
            assert_never(command)


def _first_questions(games: Screen[Any], settings: Settings) -> Screen[Any]:
    level = FirstHelp([Open(games, replaces_top=True)], may_go_back=True)

    def after_way(moment: Moment) -> Requests:
        return [Open(level if wants_help_question(moment.settings) else games, replaces_top=True)]

    return level if settings.by_ear else FirstWay([Then(after_way)])
