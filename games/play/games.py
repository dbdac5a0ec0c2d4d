"""One player's games: which is on the table, starting another, and saving them."""

from collections.abc import Sequence
from typing import assert_never

from games.messages.commands import (
    Ending,
    GameCommand,
    PlayDeal,
    PlayGame,
    PlayLesson,
    Recall,
    Show,
    Yes,
)
from games.messages.effects import (
    Log,
    Quit,
    SaveGame,
    SaveProgress,
    SaveReplaced,
    SaveStatistics,
    SaveTiming,
)
from games.messages.inputs import ProfileReread
from games.play.requests import BackToTable, DealFound, GameChanged, Obey, Request, Say, refuse
from games.play.table.turn import Turn
from games.player.dealer import Dealer, kind_of_deal
from games.player.playthrough import Deal, Playthrough, SavedGame, numbered_deal
from games.player.profile import Profile
from games.player.replaced import same_play
from games.player.sittings import Activity
from games.rules.registry import GAMES
from games.settings.definitions import DEALS
from games.solver.tasks import FindDeal
from games.text import screens as words
from games.text.bearings import discards
from games.text.grammar import sentences
from games.text.learning import GAME_KEPT
from games.text.lessons import LESSONS, Lesson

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
            case Yes(ending):
                return self._end(ending)
            case PlayDeal(number):
                game = self.profile.settings.game(self._play.game.name)
                return self._replace(SavedGame(game, numbered_deal(game, number)))
            case Recall.PREVIOUS_GAME:
                return self._recall()
            case _:
                assert_never(command)

    def play(self, name: str, deal: Deal | None = None) -> list[Request]:
        """Start the given deal, else go back to the unfinished game, else deal a new one."""
        cleared, latest = self._clear_table(), self.profile.latest_game(name)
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
        began, won = self._play.take_uncounted()
        if not (began or won):
            return []
        self.profile.count_game(self._play.saved(), began, won)
        counted = [Activity.GAME_BEGUN] * began + [Activity.WON] * won
        return [SaveStatistics(self.profile.name, self.profile.statistics), *counted]

    def deal_found(self, found: DealFound) -> list[Request]:
        quality = "gentle" if found.search.gentle else "winnable"
        self.profile.add_next_deal(kind_of_deal(found.search.game, quality), found.number)
        return self._save_progress()

    def merge(self, reread: ProfileReread, paused: bool) -> list[Request]:
        """Join this sitting with what the files hold, and save the whole."""
        profile, shown = self.profile, self._play.saved(paused) if self.table else None
        if shown:
            profile.store_game(shown)
        profile.merge(reread.profile, reread.statistics_held)
        stored = profile.stored()
        requests: list[Request] = []
        for name in dict.fromkeys(saved.game.name for saved in stored.replaced):
            requests.append(SaveReplaced(profile.name, name, profile.replaced_games(name)))
        requests += [SaveGame(profile.name, saved) for saved in stored.games]
        requests.append(SaveStatistics(profile.name, profile.statistics))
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
            case Ending.QUIT:
                return [Quit()]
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
        cleared, game, lesson = self._clear_table(), GAMES[name].usual(), LESSONS[name]
        old = self.profile.latest_game(name)
        kept = [Say(GAME_KEPT())] * bool(old and old.moves and not old.won)
        new = SavedGame(game, numbered_deal(game, lesson.deal))
        return [*cleared, *self._replace(new, lesson), *kept]

    def _deal_anew(self, name: str) -> list[Request]:
        game, wanted = self.profile.settings.game(name), self.profile.settings[DEALS]
        quality = self._dealer.nearest_quality(game, wanted)
        found = self.profile.take_next_deal(kind_of_deal(game, quality))
        requests = self._replace(SavedGame(game, self._dealer.deal(game, quality, found)))
        return requests if quality == wanted else [*requests, Say(words.LESSER_DEAL[quality]())]

    def _save(self, paused: bool) -> list[Request]:
        self._unsaved, saved = False, self._play.saved(paused)
        self.profile.store_game(saved)
        return [SaveGame(self.profile.name, saved)]

    def _save_timing(self, after_choices: int) -> list[Request]:
        model = self.profile.timing.take_unsaved(after_choices)
        return [SaveTiming(self.profile.name, model)] if model else []

    def _save_progress(self) -> list[Request]:
        progress = self.profile.take_unsaved_progress()
        return [SaveProgress(self.profile.name, progress)] if progress else []

    def _clear_table(self, paused: bool = False) -> list[Request]:
        if not self.table:
            return []
        requests, self.table = [*self._save(paused), *self.table.close()], None
        return requests

    def _replace(self, new: SavedGame, lesson: Lesson | None = None) -> list[Request]:
        """The game that gives way is kept if it is unfinished."""
        name = new.game.name
        old = self._play.saved() if self.table else self.profile.latest_game(name)
        requests = self.table.close() if self.table else []
        if old and old.moves and not old.won:
            requests += self._save_replaced(name, (old, *self.profile.replaced_games(name)))
            requests += [Activity.LOST_OR_ABANDONED] * (not old.counted_win)
        return [*requests, *self._lay_out(new, resumed=False, lesson=lesson)]

    def _recall(self) -> list[Request]:
        """The game on the table goes to the back of the line, so each comes round in turn."""
        assert self.table
        old, name = self._play.saved(), self._play.game.name
        if not (replaced := self.profile.replaced_games(name)):
            return refuse(words.NO_PREVIOUS_GAME())
        return [
            *self.table.close(),
            # Both games are in one file first, so that a crash between the writes loses neither.
            SaveReplaced(self.profile.name, name, (*replaced, old)),
            *self._lay_out(replaced[0], resumed=True),
            *self._save(replaced[0].paused),
            *self._save_replaced(name, (*replaced[1:], old)),
        ]

    def _save_replaced(self, name: str, games: Sequence[SavedGame]) -> list[Request]:
        self.profile.store_replaced(name, games)
        return [SaveReplaced(self.profile.name, name, self.profile.replaced_games(name))]

    def _lay_out(
        self, saved: SavedGame, resumed: bool, lesson: Lesson | None = None
    ) -> list[Request]:
        name = saved.game.name
        self.table = Turn(Playthrough(saved), self._search_for_next_deal, lesson)
        self.profile.set_last_game(name)
        state, opening = self.table.state, words.resumed if resumed else words.started
        return [
            GameChanged(),
            *self._save_progress(),
            Log.of("game", game=name, status="resumed" if resumed else "started"),
            # A deal's number takes seconds to say, and the menu shows it.
            Say(opening(saved), brief=opening(saved, numbered=False)),
            *map(Say, discards(saved.game, state.position)),
            *[Say(sentences(words.LOST(), words.NO_MOVES()))] * state.lost,
            BackToTable(),
            *[Obey(Show.PAUSE)] * saved.paused,
        ]

    def _search_for_next_deal(self) -> FindDeal | None:
        settings, found = self.profile.settings, self.profile.progress.next_deals
        return self._dealer.search_for(settings.game(self._play.game.name), settings[DEALS], found)
