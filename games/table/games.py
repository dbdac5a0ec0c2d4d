"""One player's games: which is on the table, starting another, and saving them."""

from dataclasses import replace

from games.catalogue import Template
from games.edge.effects import Log, SaveGame, SaveKept, SaveProgress, SaveStatistics, SaveTiming
from games.edge.inputs import ProfileReread
from games.profiles.dealer import Dealer, kind_of_deal
from games.profiles.goals import challenge_for
from games.profiles.kept import same_play, same_position
from games.profiles.playthrough import Deal, Playthrough, SavedGame, numbered_deal
from games.profiles.profile import Profile, Undoubted
from games.profiles.sittings import Activity
from games.profiles.statistics import feats
from games.rules.registry import GAMES
from games.settings.definitions import DEALS
from games.solver.tasks import FindDeal
from games.table.context import TableContext
from games.table.turn import Turn
from games.text.achievements import goal
from games.text.answers import discards
from games.text.grammar import sentences
from games.text.lessons import LESSONS, Lesson
from games.text.screens import LESSER_DEAL, LOST, NO_MOVES, on_resuming, on_starting

_GAME_KEPT = Template("The game that you left is under Earlier positions")


_SAVE_EVERY_SECONDS = 30
"""The time and the count of presses change without a move, so they are saved this often."""
_CHOICES_BETWEEN_TIMING_SAVES = 5


class Games:
    """Puts a game on the table, and sees that no line of play is lost when another replaces it."""

    def __init__(self, profile: Profile, dealer: Dealer, context: TableContext) -> None:
        self.profile = profile
        self.table: Turn | None = None
        self._dealer = dealer
        self._context = context
        self._unsaved = False

    @property
    def _play(self) -> Playthrough:
        assert self.table, "there is no game on the table"
        return self.table.state.play

    # Starting a game.

    def play(self, name: str, deal: Deal | None = None) -> None:
        """Start the given deal, else go back to the unfinished game, else deal a new one."""
        self._clear_table()
        latest = self.profile.latest_game(name)
        if deal:
            self._replace(SavedGame(self.profile.settings.game(name), deal))
        elif latest and not latest.won:
            self._lay_out(latest, resumed=True)
        else:
            self._deal_anew(name)

    def new_game(self) -> None:
        self._deal_anew(self._play.game.name)

    def restart(self) -> None:
        self._replace(self._play.saved().afresh())

    def play_daily_deal(self) -> None:
        self._replace(self._dealer.daily(type(self._play.game)))

    @property
    def today(self) -> int:
        return self._dealer.today()

    def challenge_of(self, day: int) -> SavedGame:
        game, number, moves, score = self._dealer.challenge(day)
        challenge = challenge_for(day, moves, score)
        return SavedGame(game, numbered_deal(game, number), par=moves, challenge=challenge)

    def play_challenge(self, day: int) -> None:
        """Start it, or go back to it if it is unfinished."""
        self._clear_table()
        fresh = self.challenge_of(day)
        latest = self.profile.latest_game(fresh.game.name)
        if latest and latest.challenge == fresh.challenge and not latest.won:
            self._lay_out(latest, resumed=True)
        else:
            self._replace(fresh)

    def play_numbered_deal(self, number: int) -> None:
        game = self.profile.settings.game(self._play.game.name)
        self._replace(SavedGame(game, numbered_deal(game, number)))

    def start_lesson(self, name: str) -> None:
        """A lesson is written for the usual rules, whatever the player's options are."""
        self._clear_table()
        game = GAMES[name].usual()
        lesson = LESSONS[name]
        self._replace(SavedGame(game, numbered_deal(game, lesson.deal)), lesson)

    def search_for_next_deal(self) -> FindDeal | None:
        settings = self.profile.settings
        game = settings.game(self._play.game.name)
        return self._dealer.search_for(game, settings[DEALS], self.profile.progress.next_deals)

    def next_deal_found(self, search: FindDeal, number: int) -> None:
        self.profile.add_next_deal(kind_of_deal(search.game, search.quality), number)

    def _deal_anew(self, name: str) -> None:
        game = self.profile.settings.game(name)
        wanted = self.profile.settings[DEALS]
        quality = self._dealer.nearest_quality(game, wanted)
        found = self.profile.take_next_deal(kind_of_deal(game, quality))
        self._replace(SavedGame(game, self._dealer.deal(game, quality, found)))
        if quality != wanted:
            self._context.say(LESSER_DEAL[quality]())

    def _replace(self, new: SavedGame, lesson: Lesson | None = None) -> None:
        old = self._play.saved() if self.table else self.profile.latest_game(new.game.name)
        if self.table:
            self.table.close()
        was_kept = old and self._keep(old)
        if old and was_kept and not old.counted_win:
            self._context.record(Activity.LOST_OR_ABANDONED)
        self._lay_out(new, resumed=False, lesson=lesson)
        if was_kept:
            self._context.say(_GAME_KEPT())

    def _lay_out(self, saved: SavedGame, resumed: bool, lesson: Lesson | None = None) -> None:
        context = self._context
        name = saved.game.name
        self.table = Turn(Playthrough(saved), context, self, lesson)
        self.profile.set_last_game(name)
        self.game_changed()
        context.send(Log.of("game", game=name, status="resumed" if resumed else "started"))
        opening = on_resuming if resumed else on_starting
        # A deal's number takes seconds to say, and the menu shows it.
        context.say(opening(saved), brief=opening(saved, numbered=False))
        if saved.challenge and not saved.won:
            context.say(goal(saved.challenge))
        for discard in discards(saved.game, self.table.state.position):
            context.say(discard)
        if self.table.state.lost:
            context.say(sentences(LOST(), NO_MOVES()))
        context.back_to_table()
        if saved.paused:
            context.show_pause()

    # Ways back.

    def go_back_to(self, position: SavedGame) -> None:
        """Go back to one of the earlier positions."""
        assert self.table
        left = self._play.saved()
        if left.deal == position.deal and left.counted_win:
            position = replace(position, counted_win=True)
        if left.deal == position.deal:
            position = replace(position, par=position.par or left.par)
        self.table.close()
        # The position stays among the kept lines, so a crash between the writes loses neither.
        self._keep(position)
        self._keep(left)
        self._lay_out(position, resumed=True)

    def spell_began(self) -> None:
        """Keep what the player had, in case the first aimless presses have already replaced it."""
        profile = self.profile
        for own in profile.undoubted.games.values():
            if not (own.won or same_play(profile.latest_game(own.game.name), own)):
                self._keep(own)
        self.count_and_keep()
        self._save_all()
        self._save_timing()

    def differs_from(self, before: Undoubted) -> bool:
        own = before.games.get(before.last_game)
        if own is None or own.won:
            return False
        return not (self.table and same_position(self._play.saved(), own))

    def put_back(self, before: Undoubted) -> None:
        """Each unfinished game goes back to where it was, and what was played since is kept."""
        if not self.differs_from(before):
            self._context.back_to_table()
            return
        self._clear_table()
        for name, own in before.games.items():
            latest = self.profile.latest_game(name)
            if latest and not (own.won or same_position(latest, own)):
                self._keep(latest)
                self._store(own)
        self._lay_out(replace(before.games[before.last_game], paused=False), resumed=True)

    def _keep(self, line: SavedGame) -> bool:
        """Return whether it was worth keeping. A game that the player has won needs no way back."""
        if not line.moves or (line.won and not self.profile.as_judged(line).aimless_moves):
            return False
        self.profile.keep(replace(line, paused=False))
        self._save_kept(line.game.name)
        return True

    def _show_kept(self) -> None:
        if self.table:
            self.table.state.show_kept(self.profile.kept_lines(self._play.game.name))

    # Counting and saving.

    def pass_time(self, seconds: float) -> None:
        play = self._play
        periods_before = play.seconds // _SAVE_EVERY_SECONDS
        play.pass_time(seconds)
        if play.seconds // _SAVE_EVERY_SECONDS > periods_before:
            self._unsaved = True

    def game_changed(self) -> None:
        """The position has changed, or the game has been paused or taken up again."""
        self.profile.timing.game_changed()
        self.count_and_keep()

    def count_and_keep(self) -> None:
        """Keep any line of play that has been left, count the game, and mark it for saving."""
        if not self.table:
            return
        self._unsaved = True
        play = self._play
        for line in play.take_left_lines():
            self._keep(line)
        if self.profile.in_aimless_spell:
            play.mark_aimless(self.profile.as_judged(play.saved()).aimless_moves)
        else:
            self.profile.set_last_game(play.game.name)
            self._count(*play.take_uncounted())
            self._count_challenge()
        self._show_kept()

    def save_changes(self, paused: bool) -> None:
        """Call this after each input, so that the game is saved once however much has changed."""
        if self._unsaved:
            self._save(paused)
        self._save_timing(_CHOICES_BETWEEN_TIMING_SAVES)

    def save_now(self, paused: bool) -> None:
        """Save what otherwise waits a while, which is the game's time and the press timing."""
        if self.table:
            self._save(paused)
        self._save_timing()

    def leave(self, paused: bool = False) -> None:
        """Save everything, because the player is leaving."""
        if self.table:
            self._clear_table(paused)
            self._save_statistics()
        self._save_timing()

    def change_player(self, profile: Profile, saving: bool) -> None:
        """Nothing of the last player's is saved if their profile was reset or only visited."""
        if saving:
            self.leave()
        elif self.table:
            self.table.close()
        self.profile = profile
        self.table = None
        self._unsaved = False

    def merge(self, reread: ProfileReread, paused: bool) -> None:
        """Join this sitting with files that could not be read before, and save the whole."""
        profile = self.profile
        shown = self._play.saved(paused) if self.table else None
        if shown:
            profile.store_game(shown)
        profile.merge(reread.profile, reread.statistics_held)
        self._save_all()
        self._save_statistics()
        self._show_kept()
        if shown:
            self._context.send(SaveProgress(profile.name, profile.progress))

    def _count(self, began: bool, won: bool) -> None:
        if not (began or won):
            return
        name = self._play.game.name
        before = self.profile.statistics.record_of(name)
        self.profile.count_game(self._play.saved(), began, won)
        self._save_statistics()
        if began:
            self._context.record(Activity.GAME_BEGUN)
        if won and self.table:
            self.table.state.note_feats(feats(before, self.profile.statistics.record_of(name)))
            self._context.record(Activity.WON)
            if self.profile.kept_lines(name):
                self._save_kept(name)

    def _count_challenge(self) -> None:
        """A win that falls short can be undone and bettered, so every win is looked at."""
        challenge = self._play.challenge
        if challenge and self._play.won and self._play.saved().meets_challenge:
            self.profile.count_challenge(challenge.day)
            self._save_statistics()

    def _clear_table(self, paused: bool = False) -> None:
        if self.table:
            self._save(paused)
            self.table.close()
            self.table = None

    def _save(self, paused: bool) -> None:
        self._unsaved = False
        self._store(self._play.saved(paused))

    def _store(self, saved: SavedGame) -> None:
        self.profile.store_game(saved)
        self._context.send(SaveGame(self.profile.name, saved))

    def _save_kept(self, name: str) -> None:
        self._context.send(SaveKept(self.profile.name, name, self.profile.kept_lines(name)))

    def _save_statistics(self) -> None:
        self._context.send(SaveStatistics(self.profile.name, self.profile.statistics))

    def _save_timing(self, after_choices: int = 1) -> None:
        if model := self.profile.timing.take_unsaved(after_choices, self.profile.in_aimless_spell):
            self._context.send(SaveTiming(self.profile.name, model))

    def _save_all(self) -> None:
        for name in self.profile.games_with_kept_lines:
            self._save_kept(name)
        for saved in self.profile.games:
            self._context.send(SaveGame(self.profile.name, saved))
