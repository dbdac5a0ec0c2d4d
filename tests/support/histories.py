"""Weeks of play by simulated players, counted by the real recorder. They are not people."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from random import Random

from games.profiles.sittings import Activity, DatedSitting, Recorder
from games.settings.definitions import STEP
from games.storage.sittings import SittingLog
from scanner.events import Drop, Dropped, Experience
from scanner.timing.distribution import Sample
from scanner.timing.model import FadingCount, PlayerModel
from tests.support.deals import defaults

START = datetime(2026, 1, 5, 10, 30, tzinfo=timezone(timedelta(hours=1)))
"""This is a Monday."""
_MOVES_IN_A_GAME = 50


@dataclass(frozen=True)
class Client:
    first_mean: float
    last_mean: float
    """These are the mean press times on the first day and the last."""
    slowing: float = 0
    """Presses take this share longer with every ten minutes of a sitting."""
    settings: dict = field(default_factory=dict)
    changes: dict = field(default_factory=dict)
    """The settings that are changed, by the number of the day."""
    refusals: float = 0.02
    too_short: float = 0
    minutes: tuple = (15, 30)


IMPROVING = Client(1.4, 0.7, settings={STEP.key: 2.3}, changes={42: {STEP.key: 2.0}})
TIRING = Client(0.9, 0.9, slowing=0.25, settings={STEP.key: 1.5})
STEADY = Client(0.9, 0.9, settings={STEP.key: 1.5})


def history(client, seed, weeks=12, weekdays=(0, 2, 4)):
    chance, settings, days = Random(seed), defaults().changed(client.settings), 7 * weeks
    sittings = []
    for day in range(days):
        if day in client.changes:
            settings = settings.changed(client.changes[day])
        if day % 7 in weekdays:
            mean = client.first_mean + (client.last_mean - client.first_mean) * day / (days - 1)
            sittings.append(dated(_sitting(client, mean, settings, chance), day))
    return tuple(sittings)


def dated(sitting, day):
    started = START + timedelta(days=day)
    return DatedSitting(started.isoformat(), started.toordinal(), sitting)


def store(sittings, folder):
    starts = (datetime.fromisoformat(each.started) for each in sittings)
    log = SittingLog(folder, lambda: next(starts))
    for each in sittings:
        log.save(each.sitting)


def timed(delay):
    lesson = PlayerModel(reactions=(Sample(((delay, 1.0),)),), passes=FadingCount(0.05, 1.05))
    return Experience(None, lesson, lesson)


def _sitting(client, mean, settings, chance):
    recorder, step, now, moves = Recorder(settings), settings[STEP], 0.0, 0
    # Everyone has good and bad days, which a report must not take for a trend.
    mean, thinking = mean * chance.lognormvariate(0, 0.08), 4 * chance.lognormvariate(0, 0.25)
    end = 60 * chance.uniform(*client.minutes)

    def note(what):
        recorder.note(what, now, settings)

    note(Activity.GAME_BEGUN)
    while now < end:
        now += chance.expovariate(1 / thinking)
        wrong = False
        for _ in range(2):
            usual = mean * (1 + client.slowing * now / 600)
            delay = chance.lognormvariate(math.log(usual) - 0.25**2 / 2, 0.25)
            now += step * chance.randrange(4) + delay
            if chance.random() < client.too_short:
                note(Dropped(1, Drop.TOO_SHORT))
            note(Activity.PRESS)
            note(timed(delay))
            if chance.random() < 0.02:
                note(Dropped(1, Drop.LOCKED_OUT))
            wrong = wrong or delay > step
        if chance.random() < client.refusals:
            note(Activity.REFUSAL)
            continue
        note(Activity.MOVE)
        if wrong or chance.random() < 0.02:
            now += 5 * step
            note(Activity.PRESS)
            note(Activity.UNDO)
        elif (moves := moves + 1) % _MOVES_IN_A_GAME == 0:
            note(Activity.WON if chance.random() < 0.7 else Activity.LOST_OR_ABANDONED)
            note(Activity.GAME_BEGUN)
    return recorder.take_unsaved()
