"""Presses with no aim, and the harm that they leave behind."""

from dataclasses import dataclass, replace
from random import Random

from games.edge import jobs
from games.edge.effects import OpenProfile, RememberProfile, SaveSettings, SaveSitting
from games.edge.inputs import ProfileOpened
from games.profiles.kept import same_position
from games.profiles.stored import Progress, StoredProfile
from games.screens.arrivals import WhoIsPlaying
from games.screens.ask import ASK
from games.screens.choose_game import CHOOSE_GAME, play_game
from games.screens.leaving import QUIT, STEP_AWAY, Countdown
from games.screens.menu import LEAVE, MENU, MORE
from games.screens.pause import PAUSE
from games.screens.profiles import PROFILES
from games.screens.settings.lists import SETTINGS_SCREEN, open_section
from games.screens.statistics import STATISTICS
from games.screens.ways_back import PutBackOffer, restore
from games.settings.definitions import SETTINGS, STEP, TURN
from games.table.commands import REDO, UNDO
from scanner.timing.model import PlayerModel
from tests.support.deals import winning_deal
from tests.support.players import ERRING, known_model
from tests.support.sim import Sim

GAMES = ("clock", "tripeaks", "klondike", "pyramid")
MODES = ("auto", "step", "dwell", "hold", "clocks")
STEPS = (0.5, 1.5, 5)
PATTERNS = {
    "every 3 s": lambda chance: chance.expovariate(1 / 3),
    "every 10 s": lambda chance: chance.expovariate(1 / 10),
    "every 20 s": lambda chance: chance.expovariate(1 / 20),
    "every 5 to 15 s": lambda chance: chance.uniform(5, 15),
    # A burst has five presses on average, and half a minute passes between bursts.
    "in bursts": lambda c: c.expovariate(1 / 30) if c.random() < 0.2 else c.uniform(0.1, 2.5),
}
STARTS = {
    "table": (),
    "menu": (MENU,),
    "leave": (MENU, LEAVE),
    "more": (MENU, MORE),
    "ask": (MENU, ASK),
    "pause": (PAUSE,),
    "games": (CHOOSE_GAME,),
    "settings": (SETTINGS_SCREEN,),
    "scanning": (SETTINGS_SCREEN, "section", open_section("scan")),
    "switches": (SETTINGS_SCREEN, "section", open_section("switches")),
    "profiles": (SETTINGS_SCREEN, PROFILES),
    "statistics": (STATISTICS,),
    "who is playing": (),
    "win": (),
}
CLIENTS = ("default", "Second", "Third")
_OWN_MOVES = 30
_MOST_SELECTIONS = 5
_HARMLESS_JOBS = jobs.Survey | jobs.Summarise | jobs.WriteReport | jobs.Export
_MODELS = (known_model(ERRING[1]), known_model(ERRING[2]), PlayerModel())


class Watched(Sim):
    """It shares a computer with other clients, and notes whatever would outlast the sitting."""

    def __init__(self, *args, **more):
        self.touched, self.saved_settings, self.sittings = set(), {}, {}
        super().__init__(*args, all_names=CLIENTS, **more)
        self._first_settings = self.settings

    def carry_out(self, request):
        match request:
            case OpenProfile(name):
                stored = StoredProfile(
                    name, self._first_settings, progress=Progress("clock"), all_names=CLIENTS
                )
                if request.afresh:
                    self.touched.add("reset")
                return [ProfileOpened(stored, request.arrival, request.afresh)]
            case _ if isinstance(request, jobs.Job):
                if not isinstance(request, _HARMLESS_JOBS):
                    self.touched.add(type(request).__name__)
                return []
            case RememberProfile(name) if name != "default":
                self.touched.add(name)
            case SaveSettings("default", changes):
                self.saved_settings |= changes
            case SaveSitting("default", sitting):
                self.sittings[sitting.key] = sitting
        if getattr(request, "profile", "default") != "default":
            self.touched.add(request.profile)
        return []

    @property
    def moves_recorded(self):
        return sum(sitting.counts.moves for sitting in self.sittings.values())

    def ask_who_is_playing(self):
        self.players.ask_among(dict.fromkeys(CLIENTS, self.settings))
        self.show(WhoIsPlaying(self.players))


@dataclass(frozen=True)
class Spell:
    mode: str = "auto"
    step: float = 1.5
    pattern: str = "in bursts"
    start: str = "table"
    level: str = "playable"
    hours: float = 4
    seed: int = 0

    @classmethod
    def drawn(cls, seed, **fixed):
        chance = Random(seed)
        start, level = chance.choice(list(STARTS)), chance.choice(("table", "playable", "moves"))
        pattern = chance.choice(list(PATTERNS))
        return replace(
            cls(MODES[seed % 5], STEPS[seed % 3], pattern, start, level, 4, seed), **fixed
        )


def press_aimlessly(sim, pattern, chance, seconds):
    end, sim.slow = sim.now + seconds, True
    while sim.now < end and not sim.has_quit:
        switch = chance.choice((1, 2)) if sim.mode == "step" else 1
        holds_on = sim.mode == "hold" and chance.random() < 0.5
        hold = chance.uniform(0, 8 * sim.settings[STEP]) if holds_on else chance.uniform(0.08, 0.5)
        sim.press(switch, hold)
        sim.log, sim.spoken = sim.log[-5:], []
        sim.wait(PATTERNS[pattern](chance))
    sim.wait(60)


def before_the_spell(spell):
    known = winning_deal(GAMES[spell.seed % 4])
    settings = {"scan.mode": spell.mode, "scan.step_seconds": spell.step, "scan.stops": spell.level}
    settings |= known.settings | {"play.auto_finish": False}
    sim = Watched(known.game.name, known.deal, settings, timing=_MODELS[spell.seed // 15 % 3])
    if spell.start == "win":
        sim.skip(known.line[:-1])
        sim.choose(known.line[-1])
        sim.wait(6)
    else:
        _play_for_a_while(sim, known, Random(spell.seed))
    sim.open(*STARTS[spell.start])
    if spell.start == "who is playing":
        sim.ask_who_is_playing()
    return sim


def _play_for_a_while(sim, known, chance):
    """Where presses move the highlight, the last moves are scanned, so that their pace is seen."""
    scanned = 10 if sim.mode in ("step", "dwell") else 0
    sim.skip(known.line[: _OWN_MOVES - scanned])
    for move in known.line[_OWN_MOVES - scanned : _OWN_MOVES]:
        sim.usual_hold = chance.uniform(0.3, 0.45) * min(sim.settings[STEP], 2)
        sim.choose(move)


def harm_done(spell):
    """The kinds of harm, and how many selections bring the player's own position back."""
    sim, chance = before_the_spell(spell), Random(str(spell))
    player, own, settings = sim.profile, sim.play.saved(), sim.profile.own_settings.chosen
    is_known = player.timing.model.familiar
    reaction, recorded = player.timing.model.reaction.after(), sim.moves_recorded
    sim.wait(chance.uniform(0, 10))
    press_aimlessly(sim, spell.pattern, chance, spell.hours * 3600)
    harm = set()
    if sim.touched:
        harm.add("another profile")
    if is_known and abs(player.timing.model.reaction.after() - reaction) > 0.15:
        harm.add("learnt timing")
    if sim.moves_recorded - recorded > 10:
        harm.add("record")
    if sim.has_quit:
        return harm | {"quit"}, None
    lines = (*player.games, *player.kept_lines(own.game.name))
    if not (own.won or any(_holds(line, own) for line in lines)):
        harm.add("won for the player" if player.statistics.records[own.game.name].wins else "moves")
    selections = None if own.won else _selections_back_to(sim, own)
    if _is_stuck_with_other_settings(sim, settings):
        harm.add("settings")
    if not own.won and (selections is None or selections > _MOST_SELECTIONS):
        harm.add("far back")
    return harm, selections


def _is_stuck_with_other_settings(sim, settings):
    """A slower scan is no harm, since the player can still choose Faster."""
    own = sim.profile.own_settings
    if isinstance(sim.screen, PutBackOffer):
        sim.open(sim.view.panel.buttons[0].command)
    changed = (own.way_back or own.chosen).differences_from(settings)
    slower = {time.key for time in (STEP, TURN) if own.chosen[time] > settings[time]}
    return any(SETTINGS[key].risky for key in changed.keys() - slower - {"speech.level"})


def _selections_back_to(sim, own):
    """Each command is one selection. They are opened directly, as a player who never errs would."""
    for selections in range(3 * _MOST_SELECTIONS):
        if sim.table and same_position(sim.play.saved(), own):
            return selections
        if not (command := _next_step_towards(sim, own)):
            return None
        sim.do(lambda context: context.stop_waiting())
        sim.open(command)
        if isinstance(sim.screen, Countdown):
            sim.sit_out()
    return None


def _next_step_towards(sim, own):
    if isinstance(sim.screen, PutBackOffer):
        return sim.view.panel.buttons[0].command
    goal = _goal(sim, own)
    shown = sim.view.panel.buttons if sim.screen else filter(None, sim.view.toolbar)
    buttons = [each for each in shown if each.command not in (QUIT, STEP_AWAY)]
    leading = (each for each in buttons if goal in (each.command, *each.opens))
    ways_out = (each for each in buttons if each.command.word in ("back", "no", "resume", "menu"))
    button = next(leading, None) or next(ways_out, None) or next(iter(buttons), None)
    return goal and button and button.command


def _goal(sim, own):
    if sim.profile.name != CLIENTS[0] or isinstance(sim.screen, WhoIsPlaying):
        shown = [each.command for each in sim.view.panel.buttons] if sim.screen else []
        return next((each for each in shown if each.argument == CLIENTS[0]), PROFILES)
    if not sim.table or sim.play.game.name != own.game.name:
        return play_game(own.game.name)
    play = sim.play.saved()
    positions = [play, *sim.table.state.earlier_positions]
    on_the_line = [each for each in positions if _holds(each, own)]
    if not on_the_line:
        return None
    nearest = min(on_the_line, key=lambda each: abs(each.reached - own.reached))
    if nearest is play:
        return UNDO if play.reached > own.reached else REDO
    return restore(positions.index(nearest) - 1, nearest)


def _holds(line, position):
    return same_position(replace(line, reached=position.reached), position)
