"""Games, wins and press timing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median

from games.catalogue import Plural, Template
from games.edge.commands import BACK, Command
from games.edge.view import Chart, Panel, Table
from games.icons import Icon
from games.profiles.profile import Profile
from games.profiles.statistics import Record, Statistics
from games.rules.registry import GAMES
from games.screens.context import Context
from games.screens.progress import PROGRESS
from games.screens.screen import Page
from games.settings import definitions as keys
from games.table.stops import buttons
from games.text.grammar import sentences
from games.text.settings import CHANGED, seconds
from scanner.calibration import fitting_step, too_fast, turn_time
from scanner.timing.model import PlayerModel

_NOTHING_FINISHED = Template("No game has been finished yet.")
_WON_OF = Template("{game}: {wins} won of {games}")
_CHALLENGES_MET = Plural(
    "You have met {count} daily challenge.", "You have met {count} daily challenges."
)
_ALL_GAMES = Template("All games")
_PLAYED = Template("Played", "games")
_WON = Template("Won", "games")
_SHARE_WON = Template("Share won")
_PER_CENT = Template("{number}%", "a share")
_STARS = Template("Stars")
_BEST_STREAK = Template("Best streak", "a heading")
_BEST_SCORE = Template("Best score")
_FEWEST_MOVES = Template("Fewest moves")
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
    context.open(results(context.profile))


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


def results(profile: Profile) -> Page:
    """A row for each game that has been won or left, and one for them all."""
    statistics = profile.statistics
    rows = {
        game.title(): replace(statistics.record_of(name), games=profile.finished_games(name))
        for name, game in GAMES.items()
        if profile.finished_games(name)
    }
    if len(rows) > 1:
        rows[_ALL_GAMES()] = _total(list(rows.values()))
    listed = buttons(BACK, PRESS_TIMING, PROGRESS)
    if not rows:
        return Page(Panel(STATISTICS.title, listed, (_NOTHING_FINISHED(),)))
    met = len(statistics.challenges_met)
    text = (_CHALLENGES_MET(met),) if met else ()
    table = _table(rows, profile.settings[keys.SHOW_SCORE])
    return Page(Panel(STATISTICS.title, listed, text, table=table))


def _total(records: Sequence[Record]) -> Record:
    return Record(
        games=sum(record.games for record in records),
        wins=sum(record.wins for record in records),
        stars=sum(record.stars for record in records),
    )


def _figures(record: Record, shows_score: bool) -> dict[str, str]:
    """Each by its heading. One that the record lacks is empty."""
    figures = {
        _PLAYED(): str(record.games),
        _WON(): str(record.wins),
        _SHARE_WON(): _PER_CENT(number=round(100 * record.wins / record.games)),
    }
    if shows_score:
        achieved = {
            _STARS(): record.stars,
            _BEST_STREAK(): record.best_streak,
            _BEST_SCORE(): record.best_score,
            _FEWEST_MOVES(): record.fewest_moves,
        }
        figures |= {heading: str(value) if value else "" for heading, value in achieved.items()}
    return figures


def _table(records: Mapping[str, Record], shows_score: bool) -> Table:
    """A column that is empty throughout is left out."""
    rows = {title: _figures(record, shows_score) for title, record in records.items()}
    every = next(iter(rows.values()))
    headings = [heading for heading in every if any(row[heading] for row in rows.values())]
    achieved = [each for each in headings if each not in (_PLAYED(), _WON(), _SHARE_WON())]
    in_words = []
    for title, row in rows.items():
        record = records[title]
        more = [CHANGED(label=name, value=row[name]) for name in achieved if row[name]]
        in_words.append(sentences(_WON_OF(game=title, wins=record.wins, games=record.games), *more))
    cells = tuple((title, *(row[name] for name in headings)) for title, row in rows.items())
    return Table(("", *headings), cells, tuple(in_words))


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
