"""A player's wins, streaks and trends, and the way to their report."""

from games.catalogue import Plural, Template
from games.edge import jobs
from games.edge.commands import BACK, Command
from games.edge.effects import ShowFile
from games.edge.jobs import JobDone
from games.edge.view import Panel
from games.icons import Icon
from games.profiles.counts import Measure
from games.profiles.trends import Direction, Summary
from games.screens.context import Context
from games.screens.screen import Screen, helpers_button
from games.settings.values import Settings
from games.table.stops import buttons
from games.text.grammar import sentences

_NO_SITTINGS = Template("No sittings have been recorded yet.")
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
"""Any more playing time is given in hours."""

PROGRESS = Command(
    "progress",
    Template("Progress"),
    Icon.STAR,
    lambda context: context.open(ProgressScreen()),
    only_opens=True,
)
_WRITE_REPORT = Command(
    "report",
    Template("Write a report"),
    Icon.REPORT,
    lambda context: context.send(jobs.WriteReport(context.profile.name)),
)
_OPEN_REPORT = Command("open-report", Template("Open the report"), Icon.REPORT)
_SAVE_SPREADSHEET = Command("save-spreadsheet", Template("Save the spreadsheet"), Icon.EXPORT)


class ProgressScreen(Screen):
    """Sums up the history. That is read only now, so its length slows neither launch nor move."""

    allows_shortcuts = True

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._result = ""
        self._report_file = ""
        self._in_browser = False

    def panel(self, settings: Settings) -> Panel:
        listed = buttons(BACK, _WRITE_REPORT)
        if self._report_file:
            listed = (*listed, helpers_button(_OPEN_REPORT.doing(self._open_report)))
        if self._report_file and self._in_browser:
            listed = (*listed, helpers_button(_SAVE_SPREADSHEET.doing(self._save_spreadsheet)))
        text = [self._result, *self._lines] if self._result else self._lines
        return Panel(PROGRESS.title, listed, tuple(text))

    def opened(self, context: Context) -> None:
        context.send(jobs.Summarise(context.profile.name))

    def job_done(self, done: JobDone, context: Context) -> None:
        self._result = done.text
        self._report_file = done.file
        self._in_browser = done.roster.in_browser
        if done.summary:
            self._lines = progress_lines(done.summary)
            context.say(sentences(PROGRESS.title, *self._lines), on_screen=True)
        else:
            context.refresh()

    def _open_report(self, context: Context) -> None:
        self.pauses = True
        context.send(ShowFile(self._report_file))

    def _save_spreadsheet(self, context: Context) -> None:
        context.send(ShowFile(self._report_file.removesuffix(".html") + ".csv"))
        context.refresh()


def progress_lines(summary: Summary) -> list[str]:
    if not summary.sittings:
        return [_NO_SITTINGS()]
    played = [_SITTINGS(summary.sittings)]
    if summary.minutes > _MOST_MINUTES:
        played.append(_HOURS(round(summary.minutes / 60)))
    elif summary.minutes:
        played.append(_MINUTES(summary.minutes))
    lines = [sentences(*played)]
    if summary.wins:
        streak = _STREAK(streak=summary.streak, best=summary.best_streak)
        lines.append(sentences(_WINS(summary.wins), streak))
    if summary.days_in_a_row > 1:
        lines.append(_DAYS(summary.days_in_a_row))
    known = [each for each in summary.trends if each.direction is not Direction.TOO_LITTLE_DATA]
    trends = [_TRENDS[each.measure][each.direction]() for each in known]
    return lines + (trends or [_TOO_SOON()])
