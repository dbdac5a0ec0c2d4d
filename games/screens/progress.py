"""A player's wins, streaks and trends, and the way to their report."""

from dataclasses import replace

from games.edge import jobs
from games.edge.commands import Dismiss, Report, Show
from games.edge.effects import ShowFile
from games.edge.jobs import JobDone
from games.edge.view import Panel
from games.screens.screen import Moment, Refresh, Requests, Screen
from games.session.requests import Say
from games.session.stops import button, buttons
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
        self._result = self._report = ""

    def panel(self, settings: Settings) -> Panel:
        text = (*filter(None, [self._result]), *self._lines)
        listed = buttons(Dismiss.BACK, Report.WRITE)
        if self._report:
            # The browser takes the switch's keys, so a player who is alone could not get back.
            listed = (*listed, replace(button(Report.OPEN), scanned=False))
        return Panel(label(Show.PROGRESS), listed, text)

    def opened(self, moment: Moment) -> Requests:
        return [jobs.Summarise(self._profile)]

    def handle(self, command: Report, moment: Moment) -> Requests:
        if command is Report.WRITE:
            return [jobs.WriteReport(self._profile)]
        self.pauses = True
        return [ShowFile(self._report)]

    def job_done(self, done: JobDone) -> Requests:
        self._result = done.text
        self._report = done.file
        if not done.summary:
            return [Refresh()]
        self._lines = progress_lines(done.summary)
        return [Say(sentences(label(Show.PROGRESS), *self._lines), on_screen=True)]
