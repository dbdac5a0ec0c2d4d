"""Acts on what the judge and the proof have found, once each input has been dealt with."""

from games.screens.changes import describe
from games.screens.screen import Means, Open
from games.screens.ways_back import PutBackOffer
from games.session.dispatcher import Dispatcher, Requests
from games.session.requests import BackToTable, LockOut, Rescan, Resume, Say
from games.settings.definitions import STEP
from games.text.grammar import sentences
from games.text.profiles import PLAYING_AS
from games.text.safety import SETTINGS_BACK

_QUIET_SECONDS = 15
_QUIET_STEPS = 6
"""Aimless presses have stopped once there has been none for the longer of these."""
_TIMES_QUIETER_AGAIN = 3
"""A second offer waits this many times as long, in case the judge is wrong about the player."""
_SIGN_OF_PURPOSE = 1.5
"""If the doubt has fallen by this much since an offer, the player has declined it on purpose."""


class Safety:
    """It brings settings back, marks spells of aimless presses, and offers to undo them."""

    def __init__(self, owners: Dispatcher) -> None:
        self._owners = owners
        self._offered_at = -1.0
        self._doubt_at_offer = 0.0

    def review(self) -> None:
        self._follow_judge()
        profiles = self._owners.profiles
        if profiles.proof.has_failed:
            self._owners.run(self._go_back())
            self._follow_judge()
        elif profiles.proof.has_passed and not profiles.judge.aimless:
            profiles.prove()
        elif profiles.proof.shows_somebody_playing:
            profiles.settle_if_likely()
        if self._presses_have_stopped():
            self._owners.run(self._offer())

    def note_if_undoubted(self) -> None:
        """Call this last, when the game on the table has been stored."""
        profiles = self._owners.profiles
        if profiles.judge.doubt == 0:
            profiles.current.note_no_doubt()

    def _follow_judge(self) -> None:
        owners = self._owners
        profile = owners.profiles.current
        aimless = owners.profiles.judge.aimless
        if aimless and not profile.in_aimless_spell:
            profile.begin_aimless_spell()
            owners.switches.scanner.know(profile.timing.model)
            owners.run(owners.games.spell_began())
            self._doubt_at_offer = 0.0
        elif profile.in_aimless_spell and not aimless:
            profile.note_no_doubt()

    def _go_back(self) -> Requests:
        owners = self._owners
        profiles = self._owners.profiles
        player = profiles.current
        before = profiles.current.own_settings.chosen
        profiles.go_back()
        was_visit = profiles.current is not player
        owners.run(owners.follow_profile(saving=False))
        if was_visit and profiles.clients:
            return owners.unasked(owners.ask_who(owners.moment))
        if was_visit:
            return [Say(PLAYING_AS(name=profiles.current.name)), Resume(), LockOut()]
        if changes := profiles.current.own_settings.chosen.differences_from(before):
            return [Say(sentences(SETTINGS_BACK(), describe(changes))), Rescan(), LockOut()]
        return ()

    def _presses_have_stopped(self) -> bool:
        owners = self._owners
        judge = owners.profiles.judge
        last_press = owners.switches.last_pressed_at
        if not judge.aimless or last_press < self._offered_at or not owners.screens.is_free:
            return False
        if owners.screens.top and owners.moment.means is not Means.SWITCH:
            return False  # Somebody is at work in the menus.
        needed = max(_QUIET_SECONDS, _QUIET_STEPS * owners.settings[STEP])
        if self._doubt_at_offer:
            needed = max(needed, _TIMES_QUIETER_AGAIN * _QUIET_SECONDS)
        return (
            owners.now - last_press >= needed
            and judge.doubt > self._doubt_at_offer - _SIGN_OF_PURPOSE
        )

    def _offer(self) -> Requests:
        owners = self._owners
        profile = self._owners.profiles.current
        self._offered_at = owners.now
        self._doubt_at_offer = owners.profiles.judge.doubt
        before = profile.undoubted
        game_differs = owners.games.differs_from(before)
        differs = game_differs or profile.own_settings.chosen != before.settings
        if not differs or isinstance(owners.screens.top, PutBackOffer):
            return ()
        offer = Open(PutBackOffer(before, game_differs))
        return owners.unasked([offer] if owners.screens.paused else [BackToTable(), offer])
