"""A player's wins, streaks and trends, and the way to their report."""

from games.messages import jobs
from games.messages.commands import Dismiss, Report, Show
from games.messages.jobs import JobDone
from games.messages.view import Panel
from games.play.requests import Say
from games.play.screens.screen import Moment, Refresh, Requests, Screen
from games.play.stops import buttons
from games.settings.values import Settings
from games.text.commands import label
from games.text.grammar import sentences
from games.text.progress import progress_lines


class Progress(Screen[Report]):
    """The history is read only now, so that its length costs neither a launch nor a move."""

    commands = Report
    allows_shortcuts = True

    def __init__(self, profile: str) -> None:
        self._profile = profile
        self._lines: list[str] = []
        self._result = ""

    def panel(self, settings: Settings) -> Panel:
        text = (*filter(None, [self._result]), *self._lines)
        return Panel(label(Show.PROGRESS), buttons(Dismiss.BACK, Report.WRITE), text)

    def opened(self, moment: Moment) -> Requests:
        return [jobs.Summarise(self._profile)]

    def handle(self, command: Report, moment: Moment) -> Requests:
        return [jobs.WriteReport(self._profile)]

    def job_done(self, done: JobDone) -> Requests:
        self._result = done.text
        if not done.summary:
            return [Refresh()]
        self._lines = progress_lines(done.summary)
        return [Say(sentences(label(Show.PROGRESS), *self._lines), on_screen=True)]
