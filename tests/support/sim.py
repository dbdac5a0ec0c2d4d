"""The real controller on a fake clock, with a player who never errs."""

from dataclasses import replace
from itertools import count
from random import Random
from types import MappingProxyType

from games.catalogue import in_language
from games.edge import jobs
from games.edge.effects import FileEffect, Hush, Log, Quit, RunTask, Sound, Speak
from games.edge.inputs import Raw, Spoken, SwitchDown, SwitchUp, TaskDone
from games.profiles.dealer import Dealer
from games.profiles.stored import Progress, StoredProfile
from games.profiles.trends import summarise
from games.rules.notation import read_move
from games.screens.context import Means
from games.screens.leaving import Countdown
from games.session.controller import Controller
from games.session.input.voice import phrases
from games.settings.definitions import DEBOUNCE, LANGUAGE, LATE_PRESS
from games.solver.tasks import FindDeal, FindPar
from games.storage.deal_bank import read_bank
from games.storage.languages import install_languages
from games.table.waiting import PendingMove, Preview
from tests.support.deals import defaults, one_of_each_kind
from tests.support.follower import Follower

BANK = read_bank()
install_languages()
SCANNING_MODES = ("auto", "step", "dwell", "hold")
SPARE_TIME_TASKS = (FindDeal, FindPar)
"""These are slow, and matter only to the tests that call `think` for them."""


class Sim:
    controller_kind = Controller
    seconds_a_letter = 0
    usual_hold = 0.06
    system_languages = ()
    usual_settings = MappingProxyType({})
    day = 740_000

    def __init__(self, game="clock", deal=None, settings=None, store=None, **stored):
        """`stored` replaces fields of the profile that it starts with."""
        self.store = store
        # A player who has played before gets no welcome screen.
        returning = StoredProfile("default", defaults(), progress=Progress("no game"))
        profile = store.open(store.remembered_profile()) if store else returning
        profile = replace(
            profile,
            settings=profile.settings.changed({**self.usual_settings, **(settings or {})}),
            **stored,
        )
        self._answers = []
        self.controller = self.controller_kind(profile, Dealer(BANK, Random(1), lambda: self.day))
        self.thinking = None
        """The solver's task in hand. It is run at the next tick, unless the solver is `slow`."""
        self.slow = False
        self.spoken = []
        self.speaking = None
        """The ticket of what the pretend voice is saying, and when it will end."""
        self.now = 0.0
        self.log = []
        self.has_quit = False
        self.highlight = None
        """The log's last highlight, until something makes it stale."""
        self.clocks = None
        self._held = False
        self.controller.begin(
            game, deal, languages=self.system_languages, clients=store and store.clients_to_ask()
        )
        self.connect()
        self.tick()

    @classmethod
    def of(cls, known, settings=None):
        return cls(known.game.name, known.deal, known.settings | (settings or {}))

    @classmethod
    def just_won(cls, known, settings=None):
        sim = cls.of(known, settings)
        sim.skip(known.line[:-1])
        sim.win(known.line)
        return sim

    # What a test with real devices replaces.

    def connect(self):
        pass

    def tick(self):
        if self.thinking and not self.slow and not isinstance(self.thinking.task, SPARE_TIME_TASKS):
            self.think()
        self.take(self.controller.tick(self.now))
        self._answers += self.retry(self.now)
        while self._answers:
            self.send(self._answers.pop(0))
        while self.speaking and self.speaking[1] <= self.now + 1e-9:
            ticket, self.speaking = self.speaking[0], None
            self.send(Spoken(ticket))

    def think(self, positions_a_second=1000):
        request, self.thinking = self.thinking, None
        tried, most = count(), request.task.seconds * positions_a_second
        self.send(TaskDone(request.task, request.task.run(lambda: next(tried) >= most)))

    def set_switch(self, switch, closed):
        if self.captures.takes_switches:
            self.send(Raw({1: "key:space", 2: "key:return", 3: "key:b"}[switch], closed))
            if closed:
                return
        self.send(SwitchDown(switch) if closed else SwitchUp(switch))

    # Observing

    @property
    def context(self):
        return self.controller._context

    @property
    def players(self):
        return self.context.players

    @property
    def speech(self):
        return self.controller._speech

    @property
    def screens(self):
        return self.controller._screens

    @property
    def settings(self):
        return self.context.settings

    @property
    def profile(self):
        return self.context.profile

    @property
    def own_settings(self):
        """Without any that a screen has lent."""
        return self.profile.own_settings.chosen

    @property
    def scanner(self):
        return self.controller._scan.scanner

    @property
    def screen(self):
        return self.screens.top

    @property
    def captures(self):
        return self.screens.captures

    @property
    def focus(self):
        return self.controller._focus.node

    @property
    def table(self):
        return self.context.games.table

    @property
    def waiting(self):
        return self.table and self.table.waiting

    @property
    def counting_down(self):
        return isinstance(self.waiting, PendingMove)

    @property
    def phrases(self):
        return phrases(self.controller.view().tree)

    @property
    def play(self):
        return self.table.state.play

    @property
    def view(self):
        return self.controller.view(with_tree=False)

    @property
    def mode(self):
        return self.settings.mode

    def logged(self, event, field):
        return [entry[field] for entry in self.log if entry["event"] == event]

    def record(self, event, fields):
        self.log.append({"t": self.now, "event": event, **fields})
        if event == "clocks":
            self.clocks = self.log[-1]
            self.clocks["stops"] = [{**s, "leads_to": list(s["leads_to"])} for s in fields["stops"]]
        if event == "highlight":
            self.highlight = self.log[-1]
            self.highlight["leads_to"] = list(fields["leads_to"])  # As JSON would give it.

    def carry_out(self, request):
        if self.store:
            return self.store.carry_out(request)
        if isinstance(request, jobs.Summarise):
            return [jobs.JobDone(request, jobs.Roster(), summary=summarise((), self.day))]
        return []

    def retry(self, now):
        return self.store.retry(now) if self.store else []

    def take(self, effects):
        for effect in effects:
            if isinstance(effect, FileEffect):
                self._answers += self.carry_out(effect)
            match effect:
                case Log(event, fields):
                    self.record(event, fields)
                case Sound(name):
                    self.record("sound", {"name": name})
                case RunTask(task):
                    self.thinking = effect if task else None
                case Speak(ticket, utterance):
                    self.spoken.append(utterance)
                    self.speaking = (ticket, self.now + len(utterance.text) * self.seconds_a_letter)
                case Hush():
                    self.speaking = None
                case Quit():
                    self.has_quit = True

    # Acting

    def send(self, event):
        self.take(self.controller.handle(event, self.now))

    def do(self, run):
        """Reach past the screens, to set up a test. `run` is given the context."""
        with in_language(self.settings[LANGUAGE]):
            run(self.context)
        self.tick()

    def act(self, action, means):
        self.do(lambda _: self.controller._router.actions.act(action, means))

    def show(self, screen):
        self.do(lambda context: context.open(screen))

    def start(self, game, deal=None):
        self.do(lambda context: context.games.play(game, deal))

    def weigh(self, sign, times=1):
        for _ in range(times):
            self.players.weigh(sign, self.context.now)
        self.tick()

    def change_settings(self, changes):
        self.context.rescan()
        self.do(lambda context: context.set_settings(changes))

    def skip(self, moves):
        """Play moves with no scanning, to get to the position that a test is about."""

        def play(context):
            for text in moves:
                context.table.play(read_move(self.play.game, text))
            context.rescan()

        self.do(play)
        self.wait(1.1)  # The main loop draws the new position at its next heartbeat.

    def open(self, *commands):
        """Do what choosing each by switch would, with no scanning. A word names a button."""
        for command in commands:
            if isinstance(command, str):
                shown = (each.command for each in self.view.panel.buttons)
                command = next(each for each in shown if each.word == command)
            self.screens.note_chosen(command)
            self.act(command, Means.SWITCH)

    def advance(self, most):
        """To the next thing that happens, or by `most` seconds."""
        voice = self.speaking[1] - self.now if self.speaking else most
        self.now += min(max(min(self.controller.seconds_to_wait(), voice), 1e-6), most)
        self.tick()

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end - 1e-9:
            self.advance(end - self.now)

    def wait_until(self, condition, seconds=120):
        end = self.now + seconds
        while not condition():
            assert self.now < end, f"nothing happened after {self.log[-3:]}"
            self.advance(1)

    def press(self, switch=1, hold=None):
        self.set_switch(switch, True)
        self.wait(self.usual_hold if hold is None else hold)
        self.set_switch(switch, False)
        self.wait(self.settings[DEBOUNCE] + 0.01)

    def look(self):
        """The stop that can be chosen now, waking or arming the scan if it needs that."""
        assert self.try_to_look(), f"the scan does not start after {self.log[-3:]}"
        return self.highlight

    def try_to_look(self, worth_it=lambda: True):
        scanner = self.scanner
        for _ in range(50):
            if scanner.live or not worth_it():
                break
            self.wait(0.01)
            self.wait_until(lambda: not (scanner.locked or self.counting_down or self.told()), 600)
            if not scanner.live and worth_it():
                self.press()
        return scanner.live and worth_it()

    def told(self):
        return self.speech.hearing_out

    def pass_by(self, unless=lambda: False):
        turn = self.scanner.turn
        if self.mode in ("step", "dwell"):
            self.press()
        elif self.mode == "hold" and not self._held:
            self._held = True
            self.set_switch(1, True)
        self.wait_until(lambda: self.scanner.turn != turn or unless())
        if not self.scanner.live:
            self.let_go()

    def select(self):
        self.look()
        if self.mode in ("auto", "hold") and self.scanner.progress.steps:
            self.wait(self.settings[LATE_PRESS] * 1.001)
        turn = self.scanner.turn
        if self._held:
            self.let_go()
        elif self.mode != "dwell":
            self.press(2 if self.mode == "step" else 1)
        self.wait_until(lambda: self.scanner.turn != turn)

    def let_go(self):
        if self._held:
            self._held = False
            self.set_switch(1, False)
            self.wait(self.settings[DEBOUNCE] + 0.01)

    def press_at_noon(self, wanted, late=0.1):
        """Press once for the first clock that is `wanted`, or else for the way back."""
        self.look()
        stops, period = self.clocks["stops"], self.clocks["period"]
        ways_back = (stop for stop in stops if stop["leads_to"] == ["back"])
        stop = next(filter(wanted, stops), None) or next(ways_back)
        # A press at the very moment that the hands are set cannot have been aimed by them.
        self.wait((self.clocks["t"] + stop["noon"] + late - self.now - 1e-3) % period + 1e-3)
        self.press()

    def select_label(self, start):
        if self.mode == "clocks":
            read = len(self.logged("command", "name"))
            while len(self.logged("command", "name")) == read:
                self.press_at_noon(lambda stop: stop["label"].startswith(start))
            return
        for _ in range(100):
            if self.look()["label"].startswith(start):
                read = len(self.log)
                self.select()
                if not any(
                    entry.get("name") == "ask" and entry["event"] == "sound"
                    for entry in self.log[read:]
                ):
                    return
            else:
                self.pass_by()
        raise AssertionError(f"no stop is called {start}")

    def choose(self, *goals):
        """Reach each move or command through the stops that lead to it."""
        for goal in goals:
            start, seen = len(self.log), set()
            for _ in range(400):
                self._step_towards(goal, seen)
                self.wait_until(lambda: not isinstance(self.waiting, Preview))
                if any(_reaches(entry, goal) for entry in self.log[start:]):
                    break
            else:
                raise AssertionError(f"{goal} cannot be reached")

    def _step_towards(self, goal, seen):
        stop = self.look()
        if self.mode == "clocks":
            return self.press_at_noon(lambda stop: goal in stop["leads_to"])
        # A whole lap without the goal means that it lies outside this group or menu.
        lapped = stop["label"] in seen and stop["leads_to"] == ["back"]
        if goal in stop["leads_to"] or lapped:
            seen.clear()
            return self.select()
        seen.add(stop["label"])
        return self.pass_by()

    def sit_out(self):
        """Wait for the countdown that is open to end."""
        assert isinstance(self.screen, Countdown)
        screen = self.screen
        self.wait_until(lambda: self.screen is not screen)
        self.wait(0.01)

    def sample(self, known):
        """Win, but scan to only one move of each kind and skip the others."""
        self.change_settings({"play.auto_finish": False})
        for done in one_of_each_kind(known):
            self.skip(known.line[self.play.reached : done])
            self.choose(known.line[done])
        assert self.play.won

    def win(self, line):
        follower, read = Follower(line), 0
        while True:
            self.wait_until(lambda: not self.counting_down, 600)
            for entry in self.log[read:]:
                follower.read(entry)
            read = len(self.log)
            if follower.won:
                return
            self.choose(follower.goal)


def _reaches(entry, goal):
    return goal == entry.get({"move": "move", "command": "name"}.get(entry["event"]))
