"""One player's games: which is on the table, starting another, and saving them."""

from typing import assert_never

from games.messages.commands import Ending, GameCommand, PlayGame, Recall, Show, Yes
from games.messages.effects import Log, Quit, SaveGame, SaveProgress, SaveStatistics
from games.play.requests import BackToTable, DealFound, GameChanged, Obey, Request, Say, refuse
from games.play.table.turn import Turn
from games.player.dealer import Dealer, kind_of_deal
from games.player.playthrough import Deal, Playthrough, SavedGame
from games.player.profile import Profile
from games.settings.definitions import DEALS
from games.solver.tasks import FindDeal
from games.text import screens as words

_SAVE_EVERY = 30
"""The time and the count of presses change without a move, so they are saved this often."""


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
            case Yes(ending):
                return self._end(ending)
            case Recall.PREVIOUS_GAME:
                if not (previous := self.profile.replaced_game(self._play.game.name)):
                    return refuse(words.NO_PREVIOUS_GAME())
                return self._replace(previous, always=True)
            case _:
                assert_never(command)

    def play(self, name: str, deal: Deal | None = None) -> list[Request]:
        """Start the given deal, else go back to the unfinished game, else deal a new one."""
        cleared, latest = self._clear_table(), self.profile.latest_game(name)
        if deal is None and latest and not latest.won:
            return [*cleared, *self._lay_out(latest, resumed=True)]
        return [*cleared, *self._replace(self._new_game(name, deal))]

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
        return [SaveStatistics(self.profile.name, self.profile.statistics)]

    def deal_found(self, found: DealFound) -> list[Request]:
        quality = "gentle" if found.search.gentle else "winnable"
        self.profile.add_next_deal(kind_of_deal(found.search.game, quality), found.number)
        return self._save_progress()

    def save_changes(self, paused: bool) -> list[Request]:
        return self._save(paused) if self._unsaved else []

    def leave(self, paused: bool = False) -> list[Request]:
        """Save everything, because the player is leaving."""
        if not self.table:
            return []
        statistics = SaveStatistics(self.profile.name, self.profile.statistics)
        return [*self._clear_table(paused), statistics]

    @property
    def _play(self) -> Playthrough:
        assert self.table, "there is no game on the table"
        return self.table.state.play

    def _end(self, ending: Ending) -> list[Request]:
        if ending is Ending.QUIT:
            return [Quit()]
        game, deal = self._play.game, self._play.deal
        new = SavedGame(game, deal) if ending is Ending.RESTART else self._new_game(game.name)
        return self._replace(new)

    def _new_game(self, name: str, deal: Deal | None = None) -> SavedGame:
        game, quality = self.profile.settings.game(name), self.profile.settings[DEALS]
        if deal is None:
            found = self.profile.take_next_deal(kind_of_deal(game, quality))
            deal = self._dealer.deal(game, quality, found)
        return SavedGame(game, deal)

    def _save(self, paused: bool) -> list[Request]:
        self._unsaved, saved = False, self._play.saved(paused)
        self.profile.store_game(saved)
        return [SaveGame(self.profile.name, saved)]

    def _save_progress(self) -> list[Request]:
        progress = self.profile.take_unsaved_progress()
        return [SaveProgress(self.profile.name, progress)] if progress else []

    def _clear_table(self, paused: bool = False) -> list[Request]:
        if not self.table:
            return []
        requests, self.table = [*self._save(paused), *self.table.close()], None
        return requests

    def _replace(self, new: SavedGame, always: bool = False) -> list[Request]:
        """The game that gives way is kept if it is unfinished, or if the two are being swapped."""
        old = self._play.saved() if self.table else self.profile.latest_game(new.game.name)
        kept = self.table.close() if self.table else []
        if old and (always or (old.moves and not old.won)):
            self.profile.store_game(old, replaced=True)
            kept.append(SaveGame(self.profile.name, old, replaced=True))
        return [*kept, *self._lay_out(new, resumed=always)]

    def _lay_out(self, saved: SavedGame, resumed: bool) -> list[Request]:
        name = saved.game.name
        self.table = Turn(Playthrough(saved), self._search_for_next_deal)
        self.profile.set_last_game(name)
        return [
            GameChanged(),
            *self._save_progress(),
            Log.of("game", game=name, status="resumed" if resumed else "started"),
            Say(words.resumed(saved) if resumed else words.started(saved)),
            BackToTable(),
            *[Obey(Show.PAUSE)] * saved.paused,
        ]

    def _search_for_next_deal(self) -> FindDeal | None:
        settings, found = self.profile.settings, self.profile.progress.next_deals
        return self._dealer.search_for(settings.game(self._play.game.name), settings[DEALS], found)
