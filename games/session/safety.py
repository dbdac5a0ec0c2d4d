"""The ways back from accidental presses, which are looked at after each input."""

from games.catalogue import Template
from games.screens.arrivals import PLAYING_AS, WhoIsPlaying
from games.screens.changes import describe
from games.screens.context import Means
from games.screens.ways_back import PutBackOffer
from games.session.context import SessionContext
from games.session.input.switches import Switches
from games.session.observer import Observer
from games.session.stack import ScreenStack
from games.settings import definitions as keys
from games.text.grammar import sentences

_LOCKED_AGAIN = Template("The settings are locked again")
_SETTINGS_BACK = Template("The new settings did not seem to suit, so the earlier ones are back.")


_QUIET_SECONDS = 15
_QUIET_STEPS = 6
"""Aimless presses have stopped once there has been none for the longer of these two."""
_TIMES_QUIETER_AGAIN = 3
"""A second offer waits this many times as long, in case the judge is wrong about the player."""
_SIGN_OF_PURPOSE = 1.5
"""If the doubt has fallen by this much since an offer, the player has declined it on purpose."""
_UNLOCKED_SECONDS = 180
_UNLOCKED_SECONDS_IN_SET_UP = 900


class Safety:
    """Takes back settings that get nowhere, and offers to undo a spell of aimless presses."""

    def __init__(
        self, context: SessionContext, screens: ScreenStack, observer: Observer, switches: Switches
    ) -> None:
        self._context = context
        self._players = context.players
        self._screens = screens
        self._observer = observer
        self._switches = switches
        self._offered_at = -1.0
        self._doubt_at_offer = 0.0

    def review(self) -> None:
        players = self._players
        self._follow_judge()
        if players.proof.has_failed:
            self._go_back()
            self._follow_judge()
        elif players.proof.has_passed and not players.judge.aimless:
            players.prove()
        elif players.proof.shows_somebody_playing:
            players.settle_if_likely()
        if self._presses_have_stopped():
            self._offer_to_put_back()

    def note_if_undoubted(self) -> None:
        """Call this last, when the game on the table has been stored."""
        if self._players.judge.doubt == 0:
            self._players.current.note_no_doubt()

    def lock_again(self) -> None:
        """A helper may unlock the settings and walk away. Set-up is mostly the player's doing."""
        context = self._context
        allowed = _UNLOCKED_SECONDS_IN_SET_UP if self._screens.step else _UNLOCKED_SECONDS
        if context.unlocked and context.now - self._observer.helper_acted_at >= allowed:
            context.say(_LOCKED_AGAIN())
            context.back_to_table()
            context.lock_out()

    def _follow_judge(self) -> None:
        profile = self._players.current
        aimless = self._players.judge.aimless
        if aimless and not profile.in_aimless_spell:
            profile.begin_aimless_spell()
            self._observer.share_model()
            self._context.games.spell_began()
            self._doubt_at_offer = 0.0
        elif profile.in_aimless_spell and not aimless:
            profile.note_no_doubt()

    def _go_back(self) -> None:
        """New settings, or a profile that was only being visited, have got the player nowhere."""
        context = self._context
        players = self._players
        tried = players.current
        tried_settings = tried.own_settings.chosen
        players.go_back()
        context.follow_profile(saving=False)
        if players.current is tried:
            if changes := tried.own_settings.chosen.differences_from(tried_settings):
                context.say(sentences(_SETTINGS_BACK(), describe(changes)))
                context.rescan()
                context.lock_out()
        elif players.clients:
            context.open_unasked(WhoIsPlaying(players))
        else:
            context.say(PLAYING_AS(name=players.current.name))
            context.resume()
            context.lock_out()

    def _presses_have_stopped(self) -> bool:
        context = self._context
        judge = self._players.judge
        last_press = self._switches.last_pressed_at
        if not judge.aimless or last_press < self._offered_at or not self._screens.is_free:
            return False
        if context.screen and context.means is not Means.SWITCH:
            return False  # Somebody is at work in the menus.
        needed = max(_QUIET_SECONDS, _QUIET_STEPS * context.settings[keys.STEP])
        if self._doubt_at_offer:
            needed = max(needed, _TIMES_QUIETER_AGAIN * _QUIET_SECONDS)
        declined_on_purpose = judge.doubt <= self._doubt_at_offer - _SIGN_OF_PURPOSE
        return context.now - last_press >= needed and not declined_on_purpose

    def _offer_to_put_back(self) -> None:
        context = self._context
        self._offered_at = context.now
        self._doubt_at_offer = self._players.judge.doubt
        before = context.profile.undoubted
        game_differs = context.games.differs_from(before)
        settings_differ = context.profile.own_settings.chosen != before.settings
        if not (game_differs or settings_differ) or isinstance(context.screen, PutBackOffer):
            return
        if not self._screens.paused:
            context.back_to_table()
        context.open_unasked(PutBackOffer(before, game_differs))
