"""Passes each request to the owner that it concerns, and gathers the effects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, assert_never

from games.catalogue import use_language
from games.edge import commands
from games.edge.commands import Ask, Command, Dismiss, Play, SetLevel, Show, Tell
from games.edge.effects import Effect, Hush, Log, OpenProfile, Sound
from games.edge.inputs import ProfileOpened, ProfileReread
from games.edge.jobs import Job
from games.profiles.dealer import Dealer
from games.profiles.judge import Sign, sign_of_choice
from games.profiles.sittings import Activity
from games.rules.moves import DRAW, Move
from games.rules.places import Grip
from games.rules.registry import GAMES
from games.screens import endings
from games.screens.answers import answer
from games.screens.arrivals import WhoIsPlaying, arrive
from games.screens.by_ear import switch_by_ear
from games.screens.navigation import respond
from games.screens.screen import Means, Moment, Open, StackRequest
from games.screens.screen import Requests as ScreenRequests
from games.screens.setup.welcome import Welcome
from games.screens.speed import offer_slower, offer_to_late_player
from games.screens.whereabouts import name_of, where_am_i
from games.session import requests
from games.session.games import Games
from games.session.input.actions import (
    Acknowledge,
    Act,
    InputRequest,
    Jump,
    NoteChosen,
    Selected,
    Signal,
)
from games.session.narration import NameStop
from games.session.owners import Owners
from games.session.players import Profiles
from games.session.requests import BackToTable, Request, Rescan, Say
from games.session.stops import GameStop
from games.settings.definitions import LANGUAGE, LOCKED, STOPS
from games.text import bearings
from games.text.devices import NOT_HERE
from games.text.profiles import LOCKED_AGAIN
from games.text.safety import THINGS_ARE_BACK
from scanner.events import Accepted, Dropped, Experience, Regretted, Timed
from scanner.options import Mode
from scanner.stops import Stake

AnyRequest = Request | StackRequest | InputRequest | NameStop
Requests = Iterable[AnyRequest]


_UNLOCKED_FOR = 180
_UNLOCKED_IN_SET_UP = 900


class Dispatcher(Owners):
    def __init__(
        self, profiles: Profiles, dealer: Dealer, descriptions: Mapping[str, str], now: float = 0.0
    ) -> None:
        super().__init__(profiles, dealer, descriptions, now)
        self._helper_acted_at = now
        self._rescan: Rescan | None = None
        self._effects: list[Effect] = []
        self._language = ""
        self._follow_language()

    def run(self, asked: Requests) -> None:
        """Carry out each request in turn, with all that follows from it before the next."""
        for request in asked:
            self.run(self._pass_on(request))

    def ask_for_rescan(self) -> None:
        self._rescan = self._rescan or Rescan()

    def take_rescan(self) -> Rescan | None:
        """Only the last request to scan again counts, so the stops are built once for an input."""
        rescan = self._rescan
        self._rescan = None
        return rescan

    def take_effects(self) -> list[Effect]:
        """Work on a whole profile comes last, so that it finds every save already made."""
        effects = self.profiles.to_carry_out(self._effects)
        self._effects = []
        return sorted(effects, key=lambda effect: isinstance(effect, Job | OpenProfile))

    def unasked(self, asked: Sequence[AnyRequest]) -> Requests:
        """A screen that opens unasked takes over from any waiting, and from the focus."""
        if not any(isinstance(request, Open) for request in asked):
            return asked
        return [Signal.STOP_WAITING, Signal.HIDE_FOCUS, *asked, requests.LockOut()]

    def open_profile(self, opened: ProfileOpened) -> Requests:
        stored = opened.profile
        self.profiles.visit(opened)
        self.screens.add_problems(stored.problems)
        self.run(self.follow_profile(saving=not opened.afresh))
        if self._means is not Means.SWITCH:
            self.profiles.judge.clear()
        return arrive(stored.name, opened.arrival, self.moment)

    def ask_who(self, _: Moment) -> ScreenRequests:
        return [Open(WhoIsPlaying(self.profiles.current.name, self.profiles.clients))]

    def lock_again(self) -> Requests:
        """A helper may unlock the settings and walk away. Set-up is mostly the player's doing."""
        allowed = _UNLOCKED_IN_SET_UP if self.screens.step else _UNLOCKED_FOR
        if not self.screens.unlocked or self.now - self._helper_acted_at < allowed:
            return ()
        return [Say(LOCKED_AGAIN()), BackToTable(), requests.LockOut()]

    def merge_profile(self, reread: ProfileReread) -> Requests:
        profile = self.profiles.opened(reread.profile.name)
        if profile is not self.profiles.current:
            return Games(profile, self._dealer).merge(reread, paused=False) if profile else ()
        before = self.settings
        merged = self.games.merge(reread, self.screens.paused)
        self.screens.add_problems(reread.profile.problems)
        return [*merged, *self.follow_profile(), *[Rescan()] * (self.settings != before)]

    def _pass_on(self, request: AnyRequest) -> Requests:
        if isinstance(request, InputRequest):
            return self._from_input(request)
        if isinstance(request, StackRequest):
            return self.screens.carry_out(request, self.moment)
        if isinstance(request, requests.ProfileRequest):
            return self._change_profile(request)
        match request:
            case requests.Say():
                self._effects += self.speech.say(request, self.settings)
            case NameStop(name):
                anyway = self.screens.names_stops
                self._effects += self.speech.speak_name(name, self.settings, anyway)
            case Hush():
                self._effects += self.speech.hush()
            case Rescan():
                self._rescan = request
            case requests.LockOut():
                self.switches.scanner.lock_out()
            case requests.StandStill(seconds):
                self.switches.scanner.stand_still(seconds)
            case BackToTable():
                return [*self.screens.close_all(), self._bottom_screen()]
            case requests.BadNews():
                return [Open(endings.bad_news(request, self._table.state.play.saved()))]
            case requests.Obey(command):
                return self._obey(command)
            case requests.GameChanged():
                self.profiles.current.timing.game_changed()
                return self.games.game_changed() if self.games.table else ()
            case requests.Resume():
                return self._resume()
            case requests.PutBack(before):
                self.profiles.current.own_settings.replace(before.settings)
                self.profiles.current.timing.forget_doubted()
                self.run(self.follow_profile())
                return [Say(THINGS_ARE_BACK()), *self.games.put_back(before)]
            case requests.GoBackTo(position):
                return self.games.go_back_to(position)
            case Activity():
                self._record(request)
                if request is Activity.MOVE:
                    self._note_move()
            case Sign() | Timed():
                self._weigh(request)
            case requests.Teach(experience):
                self._learn(experience)
            case requests.DealFound():
                return self.games.deal_found(request)
            case _:
                self._effects.append(request)
        return ()

    def _from_input(self, request: InputRequest) -> Requests:
        match request:
            case Act(action, means):
                self._means = means
                self._helper_acted_at = self.now if means is Means.HELPER else self._helper_acted_at
                # A helper's way through the menus is no part of the player's record.
                if means is not Means.SWITCH and isinstance(action, Grip | Move | Play):
                    self._record(Activity.PRESS)
                self.run(self._signal(Signal.STOP_WAITING))
                if isinstance(action, Grip):
                    return self._table.state.pick_up(action, means is Means.SWITCH)
                if isinstance(action, Move):
                    play = self._table.choose if means is Means.SWITCH else self._table.attempt
                    return play(action, self.settings)
                return [Log.of("command", name=action.word), *self._obey(action)]
            case Jump(command):
                if not (self.games.table and self.screens.allows_shortcuts):
                    return requests.refuse(NOT_HERE())
                return [*[BackToTable()] * (command is Show.MENU), Act(command, Means.SWITCH)]
            case NoteChosen(key):
                self.screens.note_chosen(key)
            case Acknowledge(sound):
                spoken = self.speech.speaking or self.speech.names_stops(self.settings)
                if sound == "tick" and spoken:
                    return ()
                if not any(isinstance(effect, Sound) for effect in self._effects):
                    return [Sound(sound)]
            case Regretted():
                self._regret(lambda stop: stop.stake is Stake.OPENS and not stop.back)
                self.profiles.weigh(Sign.CAME_TO_NOTHING, self.now)
            case Selected():
                self._note_selection(request)
            case Accepted() | Dropped():
                self._record(request if isinstance(request, Dropped) else Activity.PRESS)
                if isinstance(request, Accepted) and self.switches.looks_round(request.switch):
                    self.profiles.proof.stepped()
                shown = self.screens.top.saw_press(request) if self.screens.top else ()
                help_ = self.dropped_presses.saw(request, self.moment, self.screens.is_free)
                return [*shown, *self.unasked(help_)]
            case Signal():
                return self._signal(request)
            case _:
                assert_never(request)
        return ()

    def _signal(self, signal: Signal) -> Requests:
        table = self.games.table
        match signal:
            case Signal.COUNT_PRESS:
                if self.playing:
                    self._table.state.play.count_press()
            case Signal.HIDE_FOCUS:
                self.controls.focus.hide()
            case Signal.WOKE:
                return self.controls.switch_woke(self.scene())
            case Signal.REST_ENDED:
                if (top := self.screens.top) and top.wakes_to:
                    return [Act(top.wakes_to, Means.SWITCH)]
            case Signal.INTERRUPT:
                return table.interrupt() if table else ()
            case Signal.STOP_WAITING:
                return table.stop_waiting() if table else ()
            case Signal.END_GLIDE:
                self._table.state.advance_glide()
            case Signal.NAME_SCREEN:
                if not self.speech.has_news:
                    return [requests.Say(name_of(self._shown()), on_screen=True, in_passing=True)]
            case Signal.REST:
                self.switches.scanner.rest()
            case Signal.OFFER_EAR:
                if self.screens.is_free and not (self.settings[LOCKED] or self.settings.by_ear):
                    self._means = Means.SWITCH
                    return self.unasked(switch_by_ear(self.moment))
            case Signal.CHECK_TIMING:
                if self.screens.is_free and not (table and table.waiting):
                    return self._offer_slower()
            case Signal.HELP_LATE_PLAYER:
                if self.screens.is_free and (offer := offer_to_late_player(self.settings)):
                    self.profiles.current.timing.forget_reactions()
                    return offer
            case _:
                assert_never(signal)
        return ()

    def _obey(self, command: Command) -> Requests:
        if isinstance(command, SetLevel):
            self._table.state.let_go()
        if isinstance(command, commands.MenuCommand):
            return respond(command, self._situation(), self.moment)
        if isinstance(command, commands.GameCommand):
            return self.games.obey(command)
        if isinstance(command, commands.ScreenCommand):
            return self.screens.handle(command, self.moment)
        match command:
            case Dismiss():
                return self.screens.top.back() if self.screens.top else self._table.state.put_down()
            case Play():
                if command is Play.UNDO and self._table.state.play.reached:
                    self._regret(lambda stop: isinstance(stop.value.action, Move))
                return self._table.obey(command, self.settings)
            case commands.Paging():
                return self.pager.turn()
            case commands.Gaze():
                self.controls.pointer.set_just_looking(command is commands.Gaze.LOOK)
                return [Rescan()]
            case Tell():
                return self._tell(command)
            case Ask():
                if command is Ask.AVAILABLE_MOVES:
                    self._table.state.mark_moves()
                return [BackToTable(), Open(answer(command, self._table.state))]
            case _:
                assert_never(command)

    def _tell(self, command: Tell) -> Requests:
        asked_from_menu = self.screens.top and self.screens.top.key is Show.QUESTIONS
        self.run([BackToTable()] if asked_from_menu else [])
        if command is Tell.AGAIN:
            again = [replace(said, news="") for said in self.speech.last_said]
            return again or [requests.Say(bearings.NOTHING_SAID())]
        focus = self.controls.focus.node
        lit = self.switches.scanner.lit
        stop = focus.name if focus else lit[0].stop.value.label if len(lit) == 1 else ""
        return [requests.Say(where_am_i(self._shown(), "" if asked_from_menu else stop))]

    def _record(self, what: Activity | Dropped | Experience[Any]) -> None:
        if self._knows_the_player:
            self.profiles.record(what, self.now)
            if what is Activity.PRESS and not self.profiles.is_visit:
                self.profiles.ask_among({})

    def _learn(self, experience: Experience[Any]) -> None:
        """A newcomer may look aimless only because they are unknown, so they are still studied.

        That is never saved during the spell, and is forgotten if they put things back.
        """
        timing = self.profiles.current.timing
        if self._knows_the_player and not (self.profiles.judge.aimless and timing.knows_the_player):
            self._record(experience)
            timing.learn(experience)
            self.switches.scanner.know(timing.model)

    def _change_profile(self, request: requests.ProfileRequest) -> Requests:
        scanned = self.settings.mode is not Mode.OFF
        self.profiles.carry_out(request)
        if isinstance(request, requests.ChangeSettings) and self._means is not Means.SWITCH:
            self.profiles.believe()
            # A mouse that was only left lying there can choose eye gaze, so that must be proved.
            if scanned and self.settings.mode is Mode.OFF and self._means is not Means.GAZE:
                self.profiles.prove()
        return self.follow_profile()

    def _weigh(self, seen: Sign | Timed) -> None:
        if seen is Sign.REFUSED:
            if self.playing:
                self._record(Activity.REFUSAL)
            if self._means is not Means.SWITCH:
                return
            self._regret(lambda stop: True)
        self.profiles.weigh(seen, self.now)

    def _note_selection(self, selected: Selected) -> None:
        # A switch that sends only a pulse chooses the first stop in hold mode, and never another.
        shows_nothing = selected.at_once and self.settings.mode is Mode.HOLD
        if not shows_nothing:
            self.profiles.chose()
        if not (self.screens.top or selected.goes_back):
            self.profiles.weigh(sign_of_choice(selected.likely, selected.at_once), self.now)

    def _note_move(self) -> None:
        """A helper's move shows that somebody is in charge, but not that the switch works."""
        if self._means is not Means.SWITCH:
            self.profiles.believe()
        elif self.settings[STOPS] == "table" and self._table.state.play.moves[-1] != DRAW:
            self.profiles.weigh(Sign.SPOTTED_A_MOVE, self.now)
        if self._means is Means.SWITCH or self.settings.mode is Mode.OFF:
            self.profiles.proof.moved()

    def _resume(self) -> Requests:
        profile = self.profiles.current
        if profile.progress.last_game in GAMES:
            return self.games.play(profile.progress.last_game)
        return [*self.screens.close_all(), Open(Welcome())] if profile.is_new else [BackToTable()]

    def follow_profile(self, saving: bool = True) -> Requests:
        """Scan by the settings now in force. A different player starts from the list of games."""
        self._follow_language()
        self.switches.configure(self.settings)
        self.switches.scanner.know(self.profiles.current.timing.model)
        if self.games.profile is self.profiles.current:
            return ()
        saved = self.games.leave() if saving else self.games.abandon()
        self.games = Games(self.profiles.current, self._dealer)
        return [*saved, BackToTable()]

    def _follow_language(self) -> None:
        if self.settings[LANGUAGE] != self._language:
            self._language = self.settings[LANGUAGE]
            use_language(self._language)
            if self.games.table:
                self.games.table.state.let_go()  # Its cards were named in the old language.

    def _regret(self, matches: Callable[[GameStop], bool]) -> None:
        self.profiles.current.timing.regret(matches)
        self.switches.scanner.know(self.profiles.current.timing.model)

    def _offer_slower(self) -> Requests:
        timing = self.profiles.current.timing
        if offer := offer_slower(timing, self.settings, at_table=not self.screens.top):
            timing.help_offered()
        return offer
