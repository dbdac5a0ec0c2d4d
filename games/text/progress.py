"""A player's progress in a few short sentences, for the screen and the ear."""

from games.catalogue import Plural, Template
from games.profiles.counts import Measure
from games.profiles.trends import Direction, Summary
from games.text.grammar import sentences

NO_SITTINGS = Template("No sittings have been recorded yet.")
_SITTINGS = Plural("You have played {count} time.", "You have played {count} times.")
_MINUTES = Plural("That makes {count} minute.", "That makes {count} minutes.")
_HOURS = Plural("That makes {count} hour.", "That makes {count} hours.")
_WINS = Plural("You have won {count} game.", "You have won {count} games.")
_STREAK = Template("Your winning streak is {streak}, and your best is {best}.")
_DAYS = Plural("You have played {count} day in a row.", "You have played {count} days in a row.")
_TOO_SOON = Template("A few more days of play will show your trends.")
_TIMING = {
    Direction.BETTER: Template("Your press timing is getting better."),
    Direction.SAME: Template("Your press timing is steady."),
    Direction.WORSE: Template("Your press timing was better a few weeks ago."),
}
_TRENDS = {
    Measure.SPEED: {
        Direction.BETTER: Template("You are playing faster."),
        Direction.SAME: Template("Your speed is steady."),
        Direction.WORSE: Template("You are playing more slowly."),
    },
    Measure.ACCURACY: {
        Direction.BETTER: Template("Fewer of your moves are refused or undone."),
        Direction.SAME: Template("Your accuracy is steady."),
        Direction.WORSE: Template("More of your moves are refused or undone."),
    },
    Measure.PRESS_TIME: _TIMING,
    Measure.CLOCK_MISS: _TIMING,
}
_MOST_MINUTES = 120


def progress_lines(summary: Summary) -> list[str]:
    if not summary.sittings:
        return [NO_SITTINGS()]
    minutes = summary.minutes
    time = _HOURS(round(minutes / 60)) if minutes > _MOST_MINUTES else _MINUTES(minutes)
    lines = [sentences(_SITTINGS(summary.sittings), *[time] * bool(minutes))]
    if summary.wins:
        streak = _STREAK(streak=summary.streak, best=summary.best_streak)
        lines.append(sentences(_WINS(summary.wins), streak))
    if summary.days_in_a_row > 1:
        lines.append(_DAYS(summary.days_in_a_row))
    known = [each for each in summary.trends if each.direction is not Direction.TOO_LITTLE_DATA]
    return lines + ([_TRENDS[each.measure][each.direction]() for each in known] or [_TOO_SOON()])
