"""Games, wins and press timing."""

from statistics import median

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Chart, Panel
from games.icons import Icon
from games.profiles.statistics import Record, Statistics
from games.rules.registry import GAMES
from games.screens.context import Context
from games.screens.progress import PROGRESS
from games.screens.screen import Page
from games.settings import definitions as keys
from games.table.stops import buttons
from games.text.grammar import sentences
from games.text.screens import clock_time
from games.text.settings import seconds
from scanner.calibration import fitting_step, too_fast, turn_time
from scanner.timing.model import PlayerModel

_NOTHING_PLAYED = Template("No games have been played yet.")
_PLAYED = Template("{game}: {wins} won of {games}")
_WON_OF = Template("{game}: {wins} won of {games}, best time {time}, {presses} presses a win")
_NO_TIMING = Template(
    "There are no timed presses yet. They are counted in automatic scanning and on clocks."
)
_TIMING_TEXT = Template(
    "Of the last {count} presses, half came within {median} of the stop that they were likeliest "
    "meant for, and {late}% after it had gone."
)
_EARLIER_PRESSES = Template(
    "Of {count} earlier presses, half came within {median} of the stop that they fell on."
)
_TOO_FEW = Template("A few more presses are needed before the speed can be judged.")
_HABITS = Template(
    "Estimated: {passes}% of wanted stops let pass, and {strays} stray presses a minute."
)
_RECOVERY = Template("The scan allows {time} between presses.")
_CLOCKS_TEXT = Template(
    "On clocks, presses come {late:.2f} seconds from the top, give or take {spread:.2f}. "
    "A turn of {turn} would suit that."
)
_FITS = Template("The speed fits.")
_TOO_FAST = Template("The step is too fast. {step} would fit.")
_MAY_BE_LATE = Template(
    "Many stops are let pass, so presses may be landing on the next one. Try a slower step."
)
_ROOM_TO_SPARE = Template("There is room to go faster. {step} would fit.")
_STEP_MARK = Template("Step: {step}")


_BARS_IN_A_STEP = 10
_BARS = 15
_TOO_MANY_LATE = 0.1
_MANY_PASSES = 0.25
"""A player who is late for every stop can look like a quick one who lets many pass."""
_WORTH_SPEEDING_UP = 0.8
_FEWEST_ON_CLOCKS = 10


def _open_statistics(context: Context) -> None:
    context.open(results(context.profile.statistics))


def _open_timing(context: Context) -> None:
    profile = context.profile
    context.open(timing(profile.timing.model, profile.statistics, context.settings[keys.STEP]))


STATISTICS = Command(
    "statistics",
    Template("Statistics"),
    Icon.CHART,
    _open_statistics,
    only_opens=True,
    shown_by=keys.SHOW_READING,
)
PRESS_TIMING = Command(
    "timing", Template("Press timing"), Icon.CLOCK, _open_timing, only_opens=True
)


def _line(title: str, record: Record) -> str:
    if not record.wins:
        return _PLAYED(game=title, wins=record.wins, games=record.games)
    presses = round(record.presses_in_wins / record.wins)
    time = clock_time(record.best_seconds or 0)
    return _WON_OF(game=title, wins=record.wins, games=record.games, time=time, presses=presses)


def results(statistics: Statistics) -> Page:
    records = statistics.records
    lines = [_line(game.title(), records[name]) for name, game in GAMES.items() if name in records]
    text = tuple(lines or [_NOTHING_PLAYED()])
    return Page(Panel(STATISTICS.title, buttons(BACK, PRESS_TIMING, PROGRESS), text))


def timing(model: PlayerModel, statistics: Statistics, step: float) -> Page:
    times = model.delays()
    text = []
    if model.familiar and times:
        text = _advice(model, times, step)
    elif times := list(statistics.press_times):
        middle = seconds(round(median(times), 1))
        text = [_EARLIER_PRESSES(count=len(times), median=middle), _TOO_FEW()]
    elif model.reactions:
        text = [_TOO_FEW()]
    if len(model.aims) >= _FEWEST_ON_CLOCKS:
        aim = model.aim
        turn = seconds(turn_time(model))
        text.append(_CLOCKS_TEXT(late=abs(aim.centre), spread=aim.spread, turn=turn))
    chart = _chart(times, step) if times else None
    lines = tuple(text or [_NO_TIMING()])
    return Page(Panel(PRESS_TIMING.title, buttons(BACK), lines, chart=chart))


def _advice(model: PlayerModel, times: list[float], step: float) -> list[str]:
    fitting = fitting_step(model)
    verdict = _FITS()
    if fitting > step and too_fast(model, step, _TOO_MANY_LATE):
        verdict = _TOO_FAST(step=seconds(fitting))
    elif model.pass_share > _MANY_PASSES:
        verdict = _MAY_BE_LATE()
    elif fitting < _WORTH_SPEEDING_UP * step:
        verdict = _ROOM_TO_SPARE(step=seconds(fitting))
    late = round(100 * sum(time >= step for time in times) / len(times))
    seen = _TIMING_TEXT(count=len(times), median=seconds(round(median(times), 1)), late=late)
    habits = _HABITS(
        passes=round(100 * model.pass_share), strays=round(60 * model.strays_a_second, 1)
    )
    recovery = _RECOVERY(time=seconds(round(model.recovery, 1))) if model.recovery else ""
    return [sentences(seen, verdict), sentences(habits, *filter(None, [recovery]))]


def _chart(times: list[float], step: float) -> Chart:
    bars = [0] * _BARS
    for time in times:
        bars[min(int(time / step * _BARS_IN_A_STEP), _BARS - 1)] += 1
    return Chart(tuple(bars), _BARS_IN_A_STEP, _STEP_MARK(step=seconds(step)))
