"""Games, wins and press timing."""

from statistics import median

from games.messages.commands import Dismiss, Show
from games.messages.view import Chart, Panel
from games.play.screens.screen import Page
from games.play.stops import buttons
from games.player.statistics import Record, Statistics
from games.rules.registry import GAMES
from games.text import statistics as words
from games.text.commands import label
from games.text.screens import clock_time
from games.text.settings import seconds

_BARS_IN_A_STEP, _BARS = 10, 15
_LAST_FIFTH = 0.8


def _line(title: str, record: Record | None) -> str:
    if record is None:
        return words.NOT_PLAYED(game=title)
    if not record.wins:
        return words.PLAYED(game=title, wins=record.wins, games=record.games)
    presses = round(record.presses_in_wins / record.wins)
    time = clock_time(record.best_seconds or 0)
    return words.WON(game=title, wins=record.wins, games=record.games, time=time, presses=presses)


def results(statistics: Statistics) -> Page:
    text = tuple(_line(game.title(), statistics.records.get(name)) for name, game in GAMES.items())
    return Page(Panel(label(Show.STATISTICS), buttons(Dismiss.BACK, Show.TIMING), text))


def timing(statistics: Statistics, step: float) -> Page:
    title, back = label(Show.TIMING), buttons(Dismiss.BACK)
    if not (times := statistics.press_times):
        return Page(Panel(title, back, (words.NO_TIMING(),)))
    bars = [0] * _BARS
    for time in times:
        bars[min(int(time / step * _BARS_IN_A_STEP), _BARS - 1)] += 1
    late = sum(time >= _LAST_FIFTH * step for time in times) / len(times)
    verdict = words.TOO_FAST if late > 0.2 else words.FITS
    if late < 0.02 and median(times) < step / 2:
        verdict = words.ROOM_TO_SPARE
    text = words.TIMING_TEXT(
        count=len(times),
        median=seconds(round(median(times), 1)),
        late=round(100 * late),
        verdict=verdict(),
    )
    chart = Chart(tuple(bars), _BARS_IN_A_STEP, words.STEP_MARK(step=seconds(step)))
    return Page(Panel(title, back, (text,), chart=chart))
