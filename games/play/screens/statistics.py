"""Games, wins and press timing."""

from statistics import median

from games.messages.view import Chart, Panel
from games.play.stops import BACK_BUTTON, button
from games.player.profile import Record, Statistics
from games.rules.registry import GAMES
from games.text import setup as words
from games.text.screens import clock_time
from games.text.settings import seconds

_BARS_IN_A_STEP, _BARS = 10, 15
_LAST_FIFTH = 0.8


def _line(title: str, record: Record | None) -> str:
    if record is None:
        return words.NOT_PLAYED.format(game=title)
    line = words.PLAYED.format(game=title, wins=record.wins, games=record.games)
    if not record.wins:
        return line
    presses = round(record.presses_in_wins / record.wins)
    return line + words.BEST.format(time=clock_time(record.best_seconds or 0), presses=presses)


def results(statistics: Statistics) -> Panel:
    text = tuple(_line(game.title(), statistics.records.get(name)) for name, game in GAMES.items())
    return Panel(words.STATISTICS, (BACK_BUTTON, button("timing")), text, stops_clock=True)


def timing(statistics: Statistics, step: float) -> Panel:
    if not (times := statistics.press_times):
        return Panel(words.TIMING, (BACK_BUTTON,), (words.NO_TIMING,), stops_clock=True)
    bars = [0] * _BARS
    for time in times:
        bars[min(int(time / step * _BARS_IN_A_STEP), _BARS - 1)] += 1
    late = sum(time >= _LAST_FIFTH * step for time in times) / len(times)
    verdict = words.TOO_FAST if late > 0.2 else words.FITS
    if late < 0.02 and median(times) < step / 2:
        verdict = words.ROOM_TO_SPARE
    text = words.TIMING_TEXT.format(
        count=len(times),
        median=seconds(round(median(times), 1)),
        late=round(100 * late),
        verdict=verdict,
    )
    chart = Chart(tuple(bars), _BARS_IN_A_STEP, words.STEP_MARK.format(step=seconds(step)))
    return Panel(words.TIMING, (BACK_BUTTON,), (text,), chart=chart, stops_clock=True)
