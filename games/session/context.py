"""What the table and the screens call when they want something done."""

from collections.abc import Hashable, Mapping
from typing import Any

from games.catalogue import use_language
from games.edge.effects import Effect, Sound
from games.profiles.dealer import Dealer
from games.profiles.profile import Profile
from games.profiles.sittings import Activity
from games.rules.moves import Move
from games.rules.registry import GAMES
from games.screens.choose_game import open_first_screen
from games.screens.context import Means
from games.screens.endings import bad_news, game_over
from games.screens.pause import PAUSE
from games.screens.screen import Screen
from games.screens.welcome import Welcome
from games.session.focus import Focus
from games.session.observer import Observer
from games.session.outbox import GameTime, Outbox
from games.session.scan import Scan
from games.session.speech import Announcement, Speech
from games.session.stack import ScreenStack
from games.settings.definitions import LANGUAGE
from games.settings.values import Settings
from games.table.context import BadNews
from games.table.games import Games
from games.table.players import Players
from games.table.turn import Turn
from games.table.waiting import Celebration
from scanner.events import Experience
from scanner.options import Mode


class SessionContext:
    """It is both the screens' `Context` and the table's `TableContext`, which explain its methods.

    Most of them pass straight on to one part of the session. The rest keep several parts in step.
    """

    def __init__(
        self,
        players: Players,
        dealer: Dealer,
        time: GameTime,
        outbox: Outbox,
        speech: Speech,
        scan: Scan,
        screens: ScreenStack,
        focus: Focus,
        observer: Observer,
    ) -> None:
        self.players = players
        self.games = Games(players.current, dealer, self)
        self._time = time
        self._outbox = outbox
        self._speech = speech
        self._scan = scan
        self._screens = screens
        self._focus = focus
        self._observer = observer
        self._language = self.settings[LANGUAGE]

    # What is known.

    @property
    def settings(self) -> Settings:
        return self.players.settings

    @property
    def profile(self) -> Profile:
        return self.players.current

    @property
    def now(self) -> float:
        return self._time.now

    @property
    def means(self) -> Means:
        return self._observer.means

    @property
    def has_gamepad(self) -> bool:
        return self._focus.has_been_steered

    @property
    def table(self) -> Turn:
        assert self.games.table, "there is no game on the table"
        return self.games.table

    @property
    def table_in_view(self) -> Turn | None:
        return None if self.screen else self.games.table

    @property
    def screen(self) -> Screen | None:
        return self._screens.top

    @property
    def unlocked(self) -> bool:
        return self._screens.unlocked

    @property
    def in_play(self) -> bool:
        """Whether time and presses count towards the game on the table."""
        if self._screens.stops_clock or self._scan.scanner.resting or self.players.judge.aimless:
            return False
        return bool(self.games.table and not self.table.state.play.won)

    @property
    def highlighted(self) -> str:
        if self._focus.node:
            return self._focus.node.name
        lit = self._scan.scanner.lit
        return lit[0].stop.value.label if len(lit) == 1 else ""

    # Answering the player.

    def say(
        self,
        text: str,
        *,
        brief: str = "",
        news: str = "",
        on_screen: bool = False,
        in_passing: bool = False,
    ) -> None:
        self._speech.say(Announcement(text, brief, news, on_screen, in_passing))

    def call_out(self, text: str) -> None:
        self._speech.call_out(text)

    def say_again(self) -> bool:
        return self._speech.say_again()

    def hush(self) -> None:
        self._speech.hush()

    def play_sound(self, name: str) -> None:
        self._outbox.add(Sound(name))

    def refuse(self, reason: str) -> None:
        self._outbox.log("refused", reason=reason)
        self.play_sound("failure")
        self.say(reason)
        self._observer.saw_refusal(self.in_play)

    def send(self, effect: Effect) -> None:
        self._outbox.add(effect)

    # The scan.

    def rescan(self, at: Hashable = None) -> None:
        self._scan.rescan(at)

    def refresh(self) -> None:
        self._scan.rescan(self._screens.chosen)

    def rest(self) -> None:
        self._scan.rescan(resting=True)

    def lock_out(self) -> None:
        self._scan.scanner.lock_out()

    def stand_still(self, seconds: float) -> None:
        self._scan.scanner.stand_still(seconds)

    # Learning about the player.

    def record(self, activity: Activity) -> None:
        self._observer.record(activity)
        if activity is Activity.MOVE:
            self._observer.saw_own_move(self.table.state.play.moves[-1])

    def regret_move(self) -> None:
        self._observer.regret(lambda stop: isinstance(stop.value.action, Move))

    def learn_timing(self, experience: Experience[Any]) -> None:
        self._observer.learn(experience)

    # Screens.

    def open(self, screen: Screen, *, replacing: bool = False) -> None:
        self._screens.push(screen, replacing)
        self.rescan()
        screen.opened(self)

    def open_unasked(self, screen: Screen) -> None:
        """It takes over from any waiting and from the focus, and no press on its way can choose."""
        self.stop_waiting()
        self._focus.hide()
        self.open(screen)
        self.lock_out()

    def close(self) -> None:
        self._screens.pop().closed(self)
        self.refresh()

    def close_above(self, screen: Screen | None) -> None:
        for each in self._screens.pop_above(screen):
            each.closed(self)

    def back(self) -> None:
        if self.screen:
            self.screen.back(self)
        else:
            self.table.put_down()

    def back_to_table(self) -> None:
        self.close_above(None)
        table = self.games.table
        if not table:
            open_first_screen(self)
        elif table.state.over and not isinstance(table.waiting, Celebration):
            self.open(game_over(self.settings, table.state))
        else:
            self.rescan()

    def resume(self) -> None:
        last_game = self.profile.progress.last_game
        if last_game in GAMES:
            self.games.play(last_game)
        elif self.profile.is_new:
            self.close_above(None)
            self.open(Welcome())
        else:
            self.back_to_table()

    def show_bad_news(self, news: BadNews) -> None:
        self.open(bad_news(news, self.table.state.play.saved(), self.settings))

    def show_pause(self) -> None:
        PAUSE.run(self)

    # Waiting at the table, where there may be no game.

    def interrupt(self) -> None:
        if self.games.table:
            self.games.table.interrupt()

    def stop_waiting(self) -> None:
        if self.games.table:
            self.games.table.stop_waiting()

    # Settings and profiles.

    def set_settings(self, changes: Mapping[str, object]) -> None:
        was_scanned = self.settings.mode is not Mode.OFF
        self.players.change_settings(changes)
        if self.means is not Means.SWITCH:
            self.players.believe()
            # A mouse that was only left lying there can choose eye gaze, so that must be proved.
            if was_scanned and self.settings.mode is Mode.OFF and self.means is not Means.GAZE:
                self.players.prove()
        self.follow_profile()

    def lend_settings(self, changes: Mapping[str, object]) -> None:
        self.profile.own_settings.lend(changes)
        self.follow_profile()

    def restore_settings(self, settings: Settings) -> None:
        self.profile.own_settings.replace(settings)
        self.follow_profile()

    def follow_profile(self, saving: bool = True) -> None:
        """Speak and scan by the settings now in force. A new player starts from their games."""
        if self.settings[LANGUAGE] != self._language:
            self._language = self.settings[LANGUAGE]
            use_language(self._language)
            if self.games.table:
                self.table.state.let_go()  # Its cards were named in the old language.
        self._scan.configure(self.settings)
        self._observer.share_model()
        if self.games.profile is not self.profile:
            self.games.change_player(self.profile, saving)
            self.back_to_table()
