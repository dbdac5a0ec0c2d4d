"""Games, wins and press timing."""

from statistics import median

from games.edge.commands import Dismiss, Show
from games.edge.view import Chart, Panel
from games.profiles.statistics import Record, Statistics
from games.rules.registry import GAMES
from games.screens.screen import Page
from games.session.stops import buttons
from games.text import statistics as words
from games.text.commands import label
from games.text.grammar import sentences
from games.text.screens import clock_time
from games.text.settings import seconds
from scanner.calibration import fitting_step, too_fast, turn_time
from scanner.player.model import PlayerModel

_BARS_IN_A_STEP = 10
_BARS = 15
_TOO_MANY_LATE = 0.1
_MANY_PASSES = 0.25
"""A player who is late for every stop can look like a quick one who lets many pass."""
_WORTH_SPEEDING_UP = 0.8
_FEWEST_ON_CLOCKS = 10


def _line(title: str, record: Record) -> str:
    if not record.wins:
        return words.PLAYED(game=title, wins=record.wins, games=record.games)
    presses = round(record.presses_in_wins / record.wins)
    time = clock_time(record.best_seconds or 0)
    return words.WON(game=title, wins=record.wins, games=record.games, time=time, presses=presses)


def results(statistics: Statistics) -> Page:
    records = statistics.records
    lines = [_line(game.title(), records[name]) for name, game in GAMES.items() if name in records]
    text = tuple(lines or [words.NOTHING_PLAYED()])
    return Page(
        Panel(label(Show.STATISTICS), buttons(Dismiss.BACK, Show.TIMING, Show.PROGRESS), text)
    )


def timing(model: PlayerModel, statistics: Statistics, step: float) -> Page:
    times = model.delays()
    text = []
    if model.familiar and times:
        text = _advice(model, times, step)
    elif times := list(statistics.press_times):
        middle = seconds(round(median(times), 1))
        text = [words.UNWEIGHED_TEXT(count=len(times), median=middle), words.TOO_FEW()]
    elif model.reactions:
        text = [words.TOO_FEW()]
    if len(model.aims) >= _FEWEST_ON_CLOCKS:
        aim = model.aim
        turn = seconds(turn_time(model))
        text.append(words.CLOCKS_TEXT(late=abs(aim.centre), spread=aim.spread, turn=turn))
    chart = _chart(times, step) if times else None
    lines = tuple(text or [words.NO_TIMING()])
    return Page(Panel(label(Show.TIMING), buttons(Dismiss.BACK), lines, chart=chart))


def _advice(model: PlayerModel, times: list[float], step: float) -> list[str]:
    fitting = fitting_step(model)
    verdict = words.FITS()
    if fitting > step and too_fast(model, step, _TOO_MANY_LATE):
        verdict = words.TOO_FAST(step=seconds(fitting))
    elif model.pass_share > _MANY_PASSES:
        verdict = words.MAY_BE_LATE()
    elif fitting < _WORTH_SPEEDING_UP * step:
        verdict = words.ROOM_TO_SPARE(step=seconds(fitting))
    late = round(100 * sum(time >= step for time in times) / len(times))
    seen = words.TIMING_TEXT(count=len(times), median=seconds(round(median(times), 1)), late=late)
    habits = words.HABITS(
        passes=round(100 * model.pass_share), strays=round(60 * model.strays_a_second, 1)
    )
    recovery = words.RECOVERY(time=seconds(round(model.recovery, 1))) if model.recovery else ""
    return [sentences(seen, verdict), sentences(habits, *filter(None, [recovery]))]


def _chart(times: list[float], step: float) -> Chart:
    bars = [0] * _BARS
    for time in times:
        bars[min(int(time / step * _BARS_IN_A_STEP), _BARS - 1)] += 1
    return Chart(tuple(bars), _BARS_IN_A_STEP, words.STEP_MARK(step=seconds(step)))
