"""Pages, for a screen that is too large for the window."""

from collections.abc import Hashable
from dataclasses import replace

from games.edge.commands import NEXT_PAGE, Command
from games.edge.nodes import Target
from games.edge.view import Button, Pages, Panel
from games.screens.context import Context
from games.settings.values import Settings
from games.table.stops import button
from scanner.options import Mode


class Pager:
    """Knows which page of the text, and which page of the buttons, is showing."""

    def __init__(self) -> None:
        self.pages = Pages()
        self.text_page = 0
        self.button_page = 0
        self._screen: Hashable = None
        self._current: int | None = None

    def measure(self, screen: Hashable, panel: Panel | None, pages: Pages) -> bool:
        """Take the pages that the screen has now, and return whether its stops have changed."""
        before = self.pages
        self.pages = pages
        is_new = screen != self._screen
        self._screen = screen
        if is_new:
            self.text_page = 0
            self.button_page = 0
            self._current = None
        if panel and panel.current != self._current:
            self._current = panel.current
            if panel.current is not None and pages.of_items:
                self.text_page = pages.of_items[panel.current]
        self._turn_by(0)
        return (before.text > 1, before.buttons) != (pages.text > 1, pages.buttons)

    @property
    def turn_button(self) -> Button:
        return button(NEXT_PAGE.doing(self._turn))

    def _turn(self, context: Context) -> None:
        self._turn_by(1)
        context.rescan(NEXT_PAGE)

    def follow(self, target: Target | None) -> None:
        """Show the page that has the highlighted button, so that a scan need turn no page."""
        having = [number for number, page in enumerate(self.pages.buttons) if target in page]
        if having and self.button_page not in having:
            self.button_page = having[0]

    def scanned(self, panel: Panel, settings: Settings) -> list[Button]:
        """The buttons that the scan goes through."""
        buttons = [each for each in panel.buttons if each.scanned]
        turns = self.pages.text > 1 and not settings.by_ear
        if settings.mode is Mode.CLOCKS and self.pages.buttons:
            # A clock that is out of sight could not be timed.
            buttons = [each for each in buttons if each.command in self._shown]
            turns = True
        if turns:
            buttons.append(replace(self.turn_button, believed=True))
        return buttons

    @property
    def _shown(self) -> tuple[Command, ...]:
        return self.pages.buttons[self.button_page]

    def _turn_by(self, pages: int) -> None:
        self.text_page = (self.text_page + pages) % self.pages.text
        self.button_page = (self.button_page + pages) % max(len(self.pages.buttons), 1)
