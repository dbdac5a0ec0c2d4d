"""One player's games: which is on the table, starting another, and saving them."""

from dataclasses import replace
from typing import assert_never

from games.edge.commands import (
    Ending,
    GameCommand,
    PlayDeal,
    PlayGame,
    PlayLesson,
    Show,
)
from games.edge.effects import (
    Log,
    SaveGame,
    SaveKept,
    SaveProgress,
    SaveStatistics,
    SaveTiming,
)
from games.edge.inputs import ProfileReread
from games.profiles.dealer import Dealer, kind_of_deal
from games.profiles.kept import same_play, same_position
from games.profiles.playthrough import Deal, Playthrough, SavedGame, numbered_deal
from games.profiles.profile import Profile, Undoubted
from games.profiles.sittings import Activity
from games.rules.registry import GAMES
from games.session.requests import BackToTable, DealFound, GameChanged, Obey, Request, Say
from games.settings.definitions import DEALS
from games.solver.tasks import FindDeal
from games.table.turn import Turn
from games.text import screens as words
from games.text.bearings import discards
from games.text.grammar import sentences
from games.text.lessons import LESSONS, Lesson
from games.text.safety import GAME_KEPT

_SAVE_EVERY = 30
"""The time and the count of presses change without a move, so they are saved this often."""
_CHOICES_BETWEEN_SAVES = 5


class Games:
    def __init__(self, profile: Profile, dealer: Dealer) -> None:
        self.profile = profile
        self.table: Turn | None = None
        self._dealer = dealer
        self._unsaved = False

    def obey(self, command: GameCommand) -> list[Request]:
        match command:
            case PlayGame(name):
                return self.play(name)
            case PlayLesson(name):
                return self._start_lesson(name)
            case Ending():
                return self._end(command)
            case PlayDeal(number):
                game = self.profile.settings.game(self._play.game.name)
                return self._replace(SavedGame(game, numbered_deal(game, number)))
            case _:
                assert_never(command)

    def play(self, name: str, deal: Deal | None = None) -> list[Request]:
        """Start the given deal, else go back to the unfinished game, else deal a new one."""
        cleared = self._clear_table()
        latest = self.profile.latest_game(name)
        if deal is None and latest and not latest.won:
            return [*cleared, *self._lay_out(latest, resumed=True)]
        if deal:
            return [*cleared, *self._replace(SavedGame(self.profile.settings.game(name), deal))]
        return [*cleared, *self._deal_anew(name)]

    def pass_time(self, seconds: float) -> None:
        play = self._play
        due = (play.seconds + seconds) // _SAVE_EVERY > play.seconds // _SAVE_EVERY
        play.pass_time(seconds)
        self._unsaved = self._unsaved or due

    def game_changed(self) -> list[Request]:
        self._unsaved = True
        play = self._play
        kept = [request for line in play.take_left_lines() for request in self._keep(line)]
        if self.profile.in_aimless_spell:
            play.mark_aimless(self.profile.as_judged(play.saved()).aimless_moves)
        else:
            self.profile.set_last_game(play.game.name)
            kept += self._count(*play.take_uncounted())
        self._show_kept()
        return kept

    def spell_began(self) -> list[Request]:
        """Keep what the player had, in case the first aimless presses have already replaced it."""
        profile = self.profile
        for own in profile.undoubted.games.values():
            if not (own.won or same_play(profile.latest_game(own.game.name), own)):
                self._keep(own)
        changed = self.game_changed() if self.table else []
        return [*self._save_all(), *changed, *self._save_timing(1)]

    def differs_from(self, before: Undoubted) -> bool:
        own = before.games.get(before.last_game)
        if own is None or own.won:
            return False
        return not (self.table and same_position(self._play.saved(), own))

    def put_back(self, before: Undoubted) -> list[Request]:
        """Each unfinished game goes back to where it was, and what was played since is kept."""
        if not self.differs_from(before):
            return [BackToTable()]
        requests = self._clear_table()
        for name, own in before.games.items():
            latest = self.profile.latest_game(name)
            if latest and not (own.won or same_position(latest, own)):
                requests += self._keep(latest)
                self.profile.store_game(own)
                requests.append(SaveGame(self.profile.name, own))
        own = replace(before.games[before.last_game], paused=False)
        return [*requests, *self._lay_out(own, resumed=True)]

    def go_back_to(self, position: SavedGame) -> list[Request]:
        assert self.table
        left = self._play.saved()
        if left.deal == position.deal and left.counted_win:
            position = replace(position, counted_win=True)
        # The position stays among the kept lines, so a crash between the writes loses neither.
        kept = [*self._keep(position), *self._keep(left)]
        return [*self.table.close(), *kept, *self._lay_out(position, resumed=True)]

    def deal_found(self, found: DealFound) -> list[Request]:
        quality = "gentle" if found.search.gentle else "winnable"
        self.profile.add_next_deal(kind_of_deal(found.search.game, quality), found.number)
        return []

    def merge(self, reread: ProfileReread, paused: bool) -> list[Request]:
        """Join this sitting with what the files hold, and save the whole."""
        profile = self.profile
        shown = self._play.saved(paused) if self.table else None
        if shown:
            profile.store_game(shown)
        profile.merge(reread.profile, reread.statistics_held)
        requests = [*self._save_all(), SaveStatistics(profile.name, profile.statistics)]
        self._show_kept()
        latest = shown and profile.latest_game(shown.game.name)
        if self.table and latest and not same_play(shown, latest):
            return [*requests, *self.table.close(), *self._lay_out(latest, resumed=True)]
        return [*requests, SaveProgress(profile.name, profile.progress)] if shown else requests

    def save_changes(self, paused: bool) -> list[Request]:
        saves = self._save(paused) if self._unsaved else []
        return saves + self._save_timing(_CHOICES_BETWEEN_SAVES)

    def abandon(self) -> list[Request]:
        """Save nothing, because the profile has been reset."""
        return self.table.close() if self.table else []

    def leave(self, paused: bool = False) -> list[Request]:
        """Save everything, because the player is leaving."""
        if not self.table:
            return self._save_timing(1)
        statistics = SaveStatistics(self.profile.name, self.profile.statistics)
        return [*self._clear_table(paused), statistics, *self._save_timing(1)]

    @property
    def _play(self) -> Playthrough:
        assert self.table, "there is no game on the table"
        return self.table.state.play

    def _end(self, ending: Ending) -> list[Request]:
        game = self._play.game
        match ending:
            case Ending.RESTART:
                return self._replace(SavedGame(game, self._play.deal))
            case Ending.DAILY_DEAL:
                return self._replace(self._dealer.daily(type(game)))
            case Ending.NEW_GAME:
                return self._deal_anew(game.name)
            case _:
                assert_never(ending)

    def _start_lesson(self, name: str) -> list[Request]:
        """A lesson is written for the usual rules, whatever the player's options are."""
        cleared = self._clear_table()
        game = GAMES[name].usual()
        lesson = LESSONS[name]
        return [*cleared, *self._replace(SavedGame(game, numbered_deal(game, lesson.deal)), lesson)]

    def _deal_anew(self, name: str) -> list[Request]:
        game = self.profile.settings.game(name)
        wanted = self.profile.settings[DEALS]
        quality = self._dealer.nearest_quality(game, wanted)
        found = self.profile.take_next_deal(kind_of_deal(game, quality))
        requests = self._replace(SavedGame(game, self._dealer.deal(game, quality, found)))
        return requests if quality == wanted else [*requests, Say(words.LESSER_DEAL[quality]())]

    def _save(self, paused: bool) -> list[Request]:
        self._unsaved, saved = False, self._play.saved(paused)
        self.profile.store_game(saved)
        return [SaveGame(self.profile.name, saved)]

    def _save_timing(self, after_choices: int) -> list[Request]:
        model = self.profile.timing.take_unsaved(after_choices, self.profile.in_aimless_spell)
        return [SaveTiming(self.profile.name, model)] if model else []

    def _clear_table(self, paused: bool = False) -> list[Request]:
        if not self.table:
            return []
        requests = [*self._save(paused), *self.table.close()]
        self.table = None
        return requests

    def _replace(self, new: SavedGame, lesson: Lesson | None = None) -> list[Request]:
        old = self._play.saved() if self.table else self.profile.latest_game(new.game.name)
        closed = self.table.close() if self.table else []
        kept = self._keep(old) if old else []
        laid_out = self._lay_out(new, resumed=False, lesson=lesson)
        if not (old and kept):
            return [*closed, *laid_out]
        abandoned = [] if old.counted_win else [Activity.LOST_OR_ABANDONED]
        return [*closed, *kept, *abandoned, *laid_out, Say(GAME_KEPT())]

    def _keep(self, line: SavedGame) -> list[Request]:
        """A game that the player has won needs no way back."""
        if not line.moves or (line.won and not self.profile.as_judged(line).aimless_moves):
            return []
        name = line.game.name
        self.profile.keep(replace(line, paused=False))
        return [SaveKept(self.profile.name, name, self.profile.kept_lines(name))]

    def _show_kept(self) -> None:
        if self.table:
            self.table.state.show_kept(self.profile.kept_lines(self._play.game.name))

    def _count(self, began: bool, won: bool) -> list[Request]:
        if not (began or won):
            return []
        profile = self.profile
        name = self._play.game.name
        profile.count_game(self._play.saved(), began, won)
        requests: list[Request] = [SaveStatistics(profile.name, profile.statistics)]
        if began:
            requests.append(Activity.GAME_BEGUN)
        if won:
            requests.append(Activity.WON)
        if won and profile.kept_lines(name):
            requests.append(SaveKept(profile.name, name, profile.kept_lines(name)))
        return requests

    def _save_all(self) -> list[Request]:
        profile = self.profile
        names = profile.games_with_kept_lines
        kept = [SaveKept(profile.name, name, profile.kept_lines(name)) for name in names]
        return [*kept, *(SaveGame(profile.name, saved) for saved in profile.games)]

    def _lay_out(
        self, saved: SavedGame, resumed: bool, lesson: Lesson | None = None
    ) -> list[Request]:
        name = saved.game.name
        self.table = Turn(Playthrough(saved), self._search_for_next_deal, lesson)
        self.profile.set_last_game(name)
        state = self.table.state
        opening = words.resumed if resumed else words.started
        return [
            GameChanged(),
            Log.of("game", game=name, status="resumed" if resumed else "started"),
            # A deal's number takes seconds to say, and the menu shows it.
            Say(opening(saved), brief=opening(saved, numbered=False)),
            *map(Say, discards(saved.game, state.position)),
            *[Say(sentences(words.LOST(), words.NO_MOVES()))] * state.lost,
            BackToTable(),
            *[Obey(Show.PAUSE)] * saved.paused,
        ]

    def _search_for_next_deal(self) -> FindDeal | None:
        settings = self.profile.settings
        found = self.profile.progress.next_deals
        return self._dealer.search_for(settings.game(self._play.game.name), settings[DEALS], found)
