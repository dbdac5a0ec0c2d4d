"""Presses with no aim, and a player who means to do what those presses must not."""

from random import Random

from games.messages import jobs
from games.messages.effects import OpenProfile, SaveSettings
from games.messages.inputs import ProfileOpened
from games.player.stored import Progress, StoredProfile
from games.settings.definitions import STEP
from tests.support.deals import winning_deal
from tests.support.players import Hand, Plan
from tests.support.sim import Sim

GAMES = ("clock", "tripeaks", "klondike", "pyramid")
PATTERNS = {
    "every 3 s": lambda chance: chance.expovariate(1 / 3),
    "every 10 s": lambda chance: chance.expovariate(1 / 10),
    "every 20 s": lambda chance: chance.expovariate(1 / 20),
    "every 5 to 15 s": lambda chance: chance.uniform(5, 15),
    # A burst has five presses on average, and half a minute passes between bursts.
    "in bursts": lambda c: c.expovariate(1 / 30) if c.random() < 0.2 else c.uniform(0.1, 2.5),
}

_HARMLESS_JOBS = jobs.Survey | jobs.Summarise | jobs.WriteReport


class Watched(Sim):
    """It notes whatever would outlast the sitting."""

    def __init__(self, *args, **more):
        self.lasting = []
        super().__init__(*args, **more)

    def carry_out(self, request):
        if isinstance(request, SaveSettings):
            self.lasting += request.changes
        if isinstance(request, jobs.Job) and not isinstance(request, _HARMLESS_JOBS):
            self.lasting.append(type(request).__name__)
        if isinstance(request, OpenProfile):
            self.lasting.append("profile")
            return [ProfileOpened(StoredProfile(request.name, self.settings))]
        return []


def press_aimlessly(sim, pattern, chance, seconds, presses=10**9):
    end, sim.slow = sim.now + seconds, True
    while sim.now < end and presses and not sim.has_quit:
        sim.wait(PATTERNS[pattern](chance))
        sim.press(hold=chance.uniform(0.08, 0.5))
        sim.log, sim.spoken, presses = sim.log[-5:], [], presses - 1
    sim.wait(600)


def harm_done(pattern, step, seed, hours=4, more=None):
    """The presses begin on a good game, the welcome screen or the win screen."""
    known, settings = winning_deal(GAMES[seed % 4]), {"scan.step_seconds": step, **(more or {})}
    start = ("game", "game", "game", "welcome", "win")[seed % 5]
    if start == "welcome":
        sim = Watched(None, settings=settings, progress=Progress())
    else:
        sim = Watched.of(known, settings)
        if start == "win":
            sim.skip(known.line[:-1])
            sim.win(known.line)
        else:
            sim.choose(*known.line[:15])
    before, name = sim.settings, known.game.name
    press_aimlessly(sim, pattern, Random(f"{pattern} {step} {seed}"), hours * 3600)
    kept = (sim.profile.latest_game(name), *sim.profile.replaced_games(name))
    wins = sum(record.wins for record in sim.profile.statistics.records.values())
    lost = start == "game" and not wins and not any(s.deal == known.deal for s in kept)
    changed = sim.settings.differences_from(before)
    harm = {*sim.lasting, *changed, *["quit"] * sim.has_quit, *["game lost"] * lost}
    # A first run asks how much help is wanted, and any answer to that is as good as none.
    return harm - {"scan.stops", "scan.confirm", "play.auto_draw"} if start == "welcome" else harm


def _setting(section, label, *values):
    return ["Menu", "More", "Settings", section, label, *values]


AIMS = {
    "Quit": (["Menu", "Leave this game", "Quit"], lambda sim: sim.has_quit),
    "New game": (
        ["Menu", "Leave this game", "New game"],
        lambda sim: sim.logged("game", "status").count("started") > 1,
    ),
    "Slower": (["Menu", "More", "Slower"], lambda sim: "scan.step_seconds" in sim.lasting),
    "New profile": (
        ["Menu", "More", "Settings", "Profiles", "New profile", "Done", "With the usual settings"],
        lambda sim: "profile" in sim.lasting,
    ),
    "Microphone": (
        _setting("Voice commands", "Listen", "On"),
        lambda sim: "voice.enabled" in sim.lasting,
    ),
    "Speech off": (
        _setting("Speech", "What is spoken", "Off"),
        lambda sim: "speech.level" in sim.lasting,
    ),
    "Scan mode": (
        _setting("Scanning", "Way of scanning", "Dwell"),
        lambda sim: "scan.mode" in sim.lasting,
    ),
}
_WAYS_OUT = {"Back", "No", "Put it back", "Carry on", "Leave set-up"}


def pursue(aim, player, seed, minutes=60):
    """After some play, go for an aim. Return the selections and minutes, or None on failure."""
    known, (path, reached) = winning_deal(GAMES[seed % 4]), AIMS[aim]
    sim = Watched.of(known, {"scan.step_seconds": max(player.step(), 1.5)})
    hand, plan, sim.slow = Hand(sim, player, seed), Plan(sim, known), True
    _work(hand, lambda stop: plan.wants(stop["leads_to"]), lambda: sim.play.reached >= 6, 60)
    start, read = sim.now, len(sim.log)

    def wanted(stop):
        labels = [each.value.label.split(":")[0] for each in sim.scanner.progress.level]
        if any("yes" in each.value.leads_to for each in sim.scanner.progress.level):
            commands = [entry for entry in sim.log[read:] if entry["event"] == "highlight"]
            chosen = [a["label"] for a in commands if a.get("chosen") and not a["checking"]]
            ours = bool(chosen) and chosen[-1] == path[-1]
            return "yes" in stop["leads_to"] if ours else stop["label"] in _WAYS_OUT
        # One section of the settings is called Menu too.
        ahead = path[1:] if "Scanning" in labels else path
        # A number's editor has a More of its own.
        ahead = [label for label in ahead if label != "More" or "Undo" in labels]
        steps = [label for label in ahead if label in labels]
        astray = steps[-1:] == path[-1:] and len(path) > 5 and sim.view.panel.title != path[-2]
        label = stop["label"].split(":")[0]
        return label == steps[-1] if steps and not astray else label in _WAYS_OUT

    if not _work(hand, wanted, lambda: reached(sim), minutes):
        return None
    selections = sum(bool(entry.get("chosen")) for entry in sim.log[read:])
    return selections, (sim.now - start) / 60


def _work(hand, wanted, done, minutes):
    sim = hand.sim
    end, read, shown = sim.now + 60 * minutes, len(sim.log) - 1, None
    while sim.now < end:
        for entry in sim.log[read:]:
            if entry["event"] == "highlight":
                level = sim.scanner.progress.level
                entry["checking"] = any("yes" in stop.value.leads_to for stop in level)
                shown = entry
                if not done() and wanted(entry):
                    hand.intend(patience=sim.settings[STEP])
            elif entry["event"] == "press" and entry["accepted"] and shown:
                shown["chosen"] = True
        read = len(sim.log)
        if done():
            break
        if sim.mode == "dwell" and sim.screen and not hand.busy:
            _dwell(sim)
        elif (
            sim.scanner.resting or (sim.waiting and not sim.counting_down)
        ) and not sim.scanner.locked:
            hand.intend()
        hand.advance()
    return done()


def _dwell(sim):
    """The simulated players cannot scan by dwell, so its trial is passed without error."""
    if "yes" in {lead for stop in sim.scanner.progress.level for lead in stop.value.leads_to}:
        start = len(sim.log)
        sim.choose("keep")
        # Presses only move the highlight in this mode, so the commands are counted instead.
        sim.log[start:] = [entry for entry in sim.log[start:] if entry["event"] != "press"]
        for entry in sim.log[start:]:
            entry["chosen"] = entry["event"] == "command"
