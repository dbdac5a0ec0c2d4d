"""Simulated sittings, whose play logs show whether the game behaves as it did.

python -m tests.support.recordings            writes the short ones in tests/recordings again
python -m tests.support.recordings COMMIT     shows how all of them differ from that commit's
"""

import json
import subprocess
import sys
import tempfile
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from games.edge.inputs import Click, Heard, Key, Outage, SwitchesChanged
from games.profiles.stored import Progress
from games.rules.places import Spot
from games.storage.store import ProfileStore
from tests.support.alone import Alone, every_screen, get_back_to_a_game
from tests.support.deals import ROOT, known_deals, winning_deal
from tests.support.players import ERRING, play_to_win, set_up
from tests.support.sim import SCANNING_MODES, Sim

FOLDER = ROOT / "tests" / "recordings"
_MOST_LEADS_SHOWN = 3
_GAMES = ("clock", "tripeaks", "klondike", "pyramid")
_LEVELS = ("table", "playable", "moves")
_KEYS = ["left", "right", "up", "down", "tab", "shift+tab", "h", "escape", "f1", *"ddurtsaomp"]
_PHRASES = ["next card", "undo", "hint", "menu", "back", "pile two", "foundation", "waste"]
_PHRASES += [f"{rank} of hearts" for rank in ("ace", "three", "nine", "king")]
_OPTIONS = {
    "scan.wait_for_press": True,
    "scan.late_press_seconds": 0.3,
    "switches.act_on": "release",
    "switches.min_hold_seconds": 0.1,
    "switches.repeat_when_held": True,
    "play.auto_draw": True,
    "play.preview_seconds": 1.5,
    "play.warn_when_lost": True,
    "menu.question_buttons": True,
    "sound.scan_tick": True,
    "speech.level": "everything",
    "speech.short_names": True,
    "speech.available_moves": True,
}


class _Talking(Sim):
    seconds_a_letter = 0.03


def _win(name, mode, level):
    known = winning_deal(name)
    sim = Sim.of(known, {"scan.mode": mode, "scan.stops": level})
    sim.win(known.line)
    yield sim


def _win_by_ear(name):
    known = winning_deal(name)
    sim = _Talking.of(known, {"speech.level": "everything"})
    sim.choose("game-state", "next", "back", "open-cards", "back", "available-moves", "back")
    sim.win(known.line)
    yield sim


def _slips(name, level, confirm="never"):
    known = winning_deal(name)
    settings = {"scan.stops": level, "scan.confirm": confirm}
    sim = Sim.of(known, settings | {"scan.step_seconds": ERRING[2].step()})
    play_to_win(sim, known, ERRING[2], seed=1, hours=0.5)
    yield sim


def _dead_end(name):
    sim = Sim.of(next(known for known in known_deals(name) if known.verdict == "unwinnable"))
    while not sim.view.panel:
        sim.choose(str(sim.play.game.moves(sim.play.position)[0]))
        sim.wait(0.1)
    sim.choose("go-back")
    sim.wait(1)
    sim.choose("new-game", "hint")
    sim.wait(5)
    yield sim


def _menus(mode):
    for sim in every_screen(lambda: Alone("tripeaks", settings={"scan.mode": mode})):
        get_back_to_a_game(sim)
        yield sim


def _first_run(number):
    with tempfile.TemporaryDirectory() as folder:
        sim = Sim(None, store=ProfileStore(Path(folder), None))
        sim.choose("set-up")
        set_up(sim, ERRING[number], seed=number)
        sim.choose("play-clock", "profiles", "new-profile", "done-typing", "start-usual")
        sim.sit_out()
        sim.wait(5)
        sim.store.close()
    yield sim


def wander(seed, steps=250):
    """Aimless use of every way to play, under a random mix of settings."""
    chance = Random(seed)
    settings = {key: value for key, value in _OPTIONS.items() if chance.random() < 0.3}
    settings |= {"scan.mode": (*SCANNING_MODES, "off")[seed % 5], "scan.stops": _LEVELS[seed % 3]}
    sim = _Talking(_GAMES[seed % 4], settings=settings)
    for _ in range(steps):
        roll, view = chance.random(), sim.view
        if roll < 0.55:
            sim.press(chance.choice((1, 1, 2)), chance.choice((0.03, 0.2, 0.2, 0.2, 2, 4, 12)))
        elif roll < 0.7:
            sim.send(Key(chance.choice(_KEYS)))
        elif roll < 0.8 and view.cards:
            place = chance.randrange(len(view.cards.piles))
            depth = max(len(view.cards.piles[place]) - 1, 0)
            sim.send(Click(Spot(view.cards.game.places[place].name, depth)))
        elif roll < 0.9 and view.panel:
            sim.send(Click(chance.choice(view.panel.buttons).command))
        elif roll < 0.97:
            sim.send(Heard(f"tap {chance.choice(_PHRASES)}"))
        elif roll < 0.98:
            sim.send(SwitchesChanged(Outage.UNPLUGGED))
            sim.wait(3)
            sim.send(SwitchesChanged(None))
        sim.wait(chance.choice((0.02, 0.3, 0.7, 0.7, 1.6, 3, 5, 25)))
    yield sim


def _two_moves_and_an_undo():
    known = winning_deal("clock")
    sim = Sim.of(known)
    sim.choose(*known.line[:2], "undo")
    yield sim


def _first_run_to_a_move():
    sim = Sim(None, progress=Progress())
    sim.choose("play-tripeaks")
    sim.select()
    sim.wait(2)
    yield sim


def _a_hint_by_ear_on_two_switches():
    sim = _Talking.of(winning_deal("pyramid"), {"scan.mode": "step", "speech.level": "everything"})
    sim.choose("draw", "hint")
    sim.select()
    yield sim


def _pause_and_quit():
    sim = Sim.of(winning_deal("tripeaks"), {"scan.stops": "moves"})
    sim.choose("pause", "resume", "quit")
    sim.sit_out()
    yield sim


SHORT_SITTINGS = {
    "two-moves-and-an-undo": _two_moves_and_an_undo,
    "first-run-to-a-move": _first_run_to_a_move,
    "a-hint-by-ear-on-two-switches": _a_hint_by_ear_on_two_switches,
    "pause-and-quit": _pause_and_quit,
}
"""These are kept in the repository, so each must be short enough to read in a review."""
SITTINGS = {
    **SHORT_SITTINGS,
    **{
        "-".join(("win", *each)): partial(_win, *each)
        for each in product(_GAMES, SCANNING_MODES, _LEVELS)
    },
    **{f"clocks-{name}": partial(_win, name, "clocks", "table") for name in _GAMES},
    **{f"weighed-{level}": partial(_slips, "clock", level, "when_unsure") for level in _LEVELS},
    **{f"ear-{name}": partial(_win_by_ear, name) for name in _GAMES},
    **{
        f"slips-{name}-{level}": partial(_slips, name, level)
        for name, level in zip(_GAMES, (*_LEVELS, "playable"), strict=True)
    },
    **{f"dead-end-{name}": partial(_dead_end, name) for name in ("clock", "pyramid")},
    "menus-auto": partial(_menus, "auto"),
    **{f"first-run-{number}": partial(_first_run, number) for number in range(len(ERRING))},
    **{f"wander-{seed}": partial(wander, seed) for seed in range(20)},
}


def log_of(sitting):
    """The play log and all that was spoken, as lines of JSON."""
    return [
        line
        for sim in sitting()
        for line in (
            *(json.dumps(entry | {"t": round(entry["t"] + 1e-5, 3)}) for entry in sim.log),
            *(json.dumps({"spoken": utterance.text}) for utterance in sim.spoken),
        )
    ]


def recorded(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def transcript(name):
    """A short sitting as it is kept: the time, the event, and then its other fields."""
    (sim,) = SHORT_SITTINGS[name]()
    lines = []
    for entry in sim.log:
        fields = {key: value for key, value in entry.items() if key not in ("t", "event")}
        if len(fields.get("leads_to", ())) > _MOST_LEADS_SHOWN:
            fields["leads_to"] = [*fields["leads_to"][:_MOST_LEADS_SHOWN], "..."]
        values = "  ".join(_plainly(value) for value in fields.values())
        lines.append(f"{entry['t'] + 1e-5:7.2f}  {entry['event']:9}  {values}".rstrip())
    return lines


def _plainly(value):
    return f"[{' '.join(value)}]" if isinstance(value, list) else str(value)


def _record_short_sittings():
    for name in SHORT_SITTINGS:
        text = "\n".join(transcript(name)) + "\n"
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")


_WRITE_ALL_LOGS = """
import pathlib, sys
from tests.support.recordings import SITTINGS, log_of
for name, sitting in SITTINGS.items():
    pathlib.Path(sys.argv[1], name).write_text("\\n".join(log_of(sitting)) + "\\n")
"""
"""Each tree runs this on its own code, so every commit must keep the two names that it imports."""


def _compare_with(commit):
    """Print the differences, and return whether there are any."""
    with tempfile.TemporaryDirectory() as scratch:
        other = Path(scratch, "tree")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, other], check=True)
        known_as = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True)
        subprocess.run(["git", "checkout", "--quiet", known_as.strip()], cwd=other, check=True)
        writers = []
        for logs, tree in (("before", other), ("after", ROOT)):
            Path(scratch, logs).mkdir()
            command = [sys.executable, "-c", _WRITE_ALL_LOGS, Path(scratch, logs)]
            writers.append(subprocess.Popen(command, cwd=tree))
        statuses = [writer.wait() for writer in writers]
        if any(statuses):
            sys.exit("The sittings could not be played.")
        return subprocess.run(
            ["git", "diff", "--no-index", "before", "after"], cwd=scratch
        ).returncode


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit(_compare_with(sys.argv[1]))
    _record_short_sittings()
