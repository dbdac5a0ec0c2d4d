"""Brings the pages, the scan and the speech into line with whatever has just happened."""

from games.edge.view import Pages
from games.screens import menus
from games.session.dispatcher import Dispatcher
from games.session.narration import Narration
from games.session.stops import button_stop
from games.settings.definitions import (
    STOPS,
)
from games.table.state import TableState
from games.table.stops import Scan, table_scan
from games.table.waiting import Celebration


class Presenter:
    def __init__(self, owners: Dispatcher) -> None:
        self._owners = owners
        self._narration = Narration()

    def present(self) -> None:
        self._measure_pages()
        self.scan_again()
        self._narrate()
        self._follow_highlight()

    def _measure_pages(self) -> None:
        owners = self._owners
        if not owners.display:
            return
        view = owners.builder().view("", with_tree=False) if owners.screens.top else None
        pages = owners.display.pages(view, owners.settings) if view else Pages()
        if owners.pager.measure(owners.screens.top_id, view.panel if view else None, pages):
            owners.ask_for_rescan()

    def _follow_highlight(self) -> None:
        owners = self._owners
        if node := owners.controls.focus.node:
            owners.pager.follow(node.target)
        elif owners.pager.pages.buttons and len(lit := owners.switches.scanner.lit) == 1:
            owners.pager.follow(lit[0].stop.value.targets[0])

    def scan_again(self) -> None:
        owners = self._owners
        if not (rescan := owners.take_rescan()):
            return
        stops, start, closable = self._scan()
        at = start if rescan.at is None else rescan.at
        owners.switches.scanner.show(stops, at=at, closable=closable)
        if rescan.resting:
            owners.switches.scanner.rest()
        table = owners.table_in_view
        if owners.controls.focus.node and not (table and isinstance(table.waiting, Celebration)):
            owners.controls.focus.follow(owners.builder().tree(), table)

    def _scan(self) -> Scan:
        table = self._owners.games.table
        screen = self._owners.screens.top
        if table and table.waiting:
            return Scan(())
        if screen:
            settings = self._owners.settings
            buttons = self._owners.pager.scanned(screen.panel(settings), settings)
            stops = [button_stop(each) for each in buttons]
            onward = (stop.key for stop in stops if screen.starts_past_back and not stop.back)
            return Scan(stops, next(onward, None), closable=screen.times_out)
        assert table
        return self._table_scan(table.state)

    def _table_scan(self, state: TableState) -> Scan:
        settings = self._owners.settings
        questions = menus.question_buttons(settings)
        menu = menus.menu_button(settings, state)
        return table_scan(state, settings[STOPS], questions, menu)

    def _narrate(self) -> None:
        owners = self._owners
        narration = self._narration
        settings = self._owners.settings
        speech = owners.speech
        scanner = owners.switches.scanner
        focus = owners.controls.focus
        new_focus = None if speech.has_news else focus.take_new()
        owners.run(
            narration.pauses(scanner, speech.telling, settings, owners.screens.resting_prompt)
        )
        owners.run(speech.speak_results(settings))
        captured = owners.screens.captures.takes_switches
        pointer = owners.controls.pointer
        # The scan would turn the pages from under someone who is aiming at a button.
        aiming = pointer.dragging or (
            bool(owners.pager.pages.buttons) and pointer.is_aiming(owners.now)
        )
        scanner.set_aside(captured or aiming or bool(focus.node) or speech.hearing_out(settings))
        # A screen that names its stops keeps the first one lit until its prompt has been heard.
        prompting = speech.telling and owners.screens.names_stops
        owners.run(narration.highlight(scanner, new_focus, settings, prompting))
        scanner.hold_timer(speech.naming or prompting)
        if speech.names_stops(settings) and (names := narration.coming_names(scanner, settings)):
            owners.run(speech.prepare(names, settings))
