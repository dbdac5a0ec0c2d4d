"""Simulated sittings whose play logs are kept, so that a change in behaviour cannot go unseen.

After a change that is meant, record them again with `python -m tests.support.recordings`.
"""

import gzip
import json
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from games.messages.inputs import Click, Heard, Key, Outage, SwitchesChanged
from games.rules.places import Spot
from games.storage.profiles import ProfileStore
from tests.benchmarks.guided_setup import set_up
from tests.benchmarks.players import ERRING, play_to_win
from tests.support.alone import Alone, every_screen, get_back_to_a_game
from tests.support.deals import ROOT, known_deals, winning_deal
from tests.support.sim import SCANNING_MODES, Sim

FOLDER = ROOT / "tests" / "recordings"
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
    sim.choose("new-game", "yes", "hint")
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
        sim.choose("play-clock", "profiles", "new-profile", "done-typing", "start-usual", "yes")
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


SITTINGS = {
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
    return gzip.decompress((FOLDER / f"{name}.jsonl.gz").read_bytes()).decode().splitlines()


def _record(title):
    path, lines = FOLDER / f"{title}.jsonl.gz", log_of(SITTINGS[title])
    if not path.exists() or recorded(title) != lines:
        path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
        print("Recorded", title)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        list(pool.map(_record, SITTINGS))
