"""Brings the pages, the scan and the speech into line with whatever has just happened."""

from collections.abc import Hashable

from games.catalogue import Template
from games.edge.view import Display, Pages
from games.rules.places import Spot
from games.screens.ask import question_buttons
from games.screens.context import Means
from games.screens.menu import menu_button
from games.session.context import SessionContext
from games.session.focus import Focus
from games.session.input.pointer import PointerPlay
from games.session.narration import Narration
from games.session.pager import Pager
from games.session.scan import Rescan, Scan
from games.session.speech import Speech
from games.session.stack import ScreenStack
from games.session.view import ViewBuilder
from games.settings import definitions as keys
from games.table.levels import table_stops
from games.table.state import TableState
from games.table.stops import TopLevel, button_stop
from games.table.waiting import Celebration, Thinking
from scanner.options import Mode
from scanner.stops import walk

_FOCUS_LAPSED = Template("The keyboard has handed back to the scan. An arrow key takes over again")
_PAD_LAPSED = Template("The gamepad has handed back to the scan. The d-pad takes over again")


class Presenter:
    """Its `present` is called once after each input, however much that input has changed."""

    def __init__(
        self,
        context: SessionContext,
        scan: Scan,
        screens: ScreenStack,
        speech: Speech,
        focus: Focus,
        pager: Pager,
        pointing: PointerPlay,
        views: ViewBuilder,
    ) -> None:
        self._context = context
        self._scan = scan
        self._screens = screens
        self._speech = speech
        self._focus = focus
        self._pager = pager
        self._pointing = pointing
        self._views = views
        self._narration = Narration(context, scan.scanner, screens, speech)

    def present(self, display: Display | None) -> None:
        self._let_focus_lapse()
        if display:
            self._measure_pages(display)
        self.build_stops()
        self._narrate()
        self._turn_to_highlight()

    def build_stops(self) -> None:
        """Give the scanner new stops, if anything has asked for that."""
        rescan = self._scan.take_rescan()
        scanner = self._scan.scanner
        if scanner.resting and not (rescan or self._scan.has_rested):
            rescan = Rescan(next((stop.key for stop in scanner.progress.level), None), resting=True)
        if not rescan:
            return
        at_table = self._context.games.table
        if rescan.resting or (at_table and isinstance(at_table.waiting, Thinking)):
            self._scan.note_rest(True)
        if rescan.resting and at_table:
            at_table.state.withdraw_command()
        level = self._top_level()
        start = level.start if rescan.at is None else rescan.at
        if isinstance(start, Spot):
            start = _key_of_stop_in(start.place, level)
        scanner.show(level.stops, at=start, closable=level.closable)
        if rescan.resting:
            scanner.rest()
        table = self._context.table_in_view
        if self._focus.node and not (table and isinstance(table.waiting, Celebration)):
            self._focus.follow(self._views.tree(), table)
            if table and isinstance(rescan.at, Spot):
                self._focus.jump_to(rescan.at, self._views.tree(), table)

    def _top_level(self) -> TopLevel:
        table = self._context.games.table
        if table and table.waiting:
            return TopLevel(())
        if not (screen := self._screens.top):
            return self._table_level(self._context.table.state)
        settings = self._context.settings
        scanned = self._pager.scanned(screen.panel(settings), settings)
        if scanned:
            scanned += self._views.call_after_rest()
        stops = [button_stop(each) for each in scanned]
        onward = (stop.key for stop in stops if screen.starts_past_back and not stop.back)
        return TopLevel(stops, next(onward, None), closable=screen.times_out)

    def _table_level(self, state: TableState) -> TopLevel:
        settings = self._context.settings
        others = (*question_buttons(settings), *self._views.call_after_rest())
        return table_stops(state, settings[keys.STOPS], others, menu_button(settings, state))

    def _let_focus_lapse(self) -> None:
        """The scan comes back at rest, so that a press meant for the focus chooses nothing."""
        context = self._context
        if self._speech.speaking:
            self._focus.keep_awake(context.now)
        if context.settings.mode is not Mode.OFF and self._focus.has_lapsed(context.now):
            by_gamepad = self._focus.moved_by is Means.GAMEPAD
            self._focus.hide()
            context.say(_PAD_LAPSED() if by_gamepad else _FOCUS_LAPSED())
            self._scan.scanner.rest()

    def _measure_pages(self, display: Display) -> None:
        view = self._views.view("", with_tree=False) if self._screens.top else None
        pages = display.pages(view, self._context.settings) if view else Pages()
        if self._pager.measure(self._screens.top_id, view.panel if view else None, pages):
            self._scan.rescan_unless_due()

    def _turn_to_highlight(self) -> None:
        if node := self._focus.node:
            self._pager.follow(node.target)
        elif self._pager.pages.buttons and len(lit := self._scan.scanner.lit) == 1:
            self._pager.follow(lit[0].stop.value.targets[0])

    def _narrate(self) -> None:
        speech = self._speech
        scanner = self._scan.scanner
        new_focus = None if speech.has_news else self._focus.take_new()
        self._narration.tell_of_pauses()
        speech.speak_results()
        scanner.set_aside(self._scan_must_wait())
        # A screen that names its stops keeps the first one lit until its prompt has been heard.
        prompting = speech.telling and self._screens.names_stops
        if new_focus:
            self._narration.name_focus(new_focus)
        else:
            self._narration.name_highlight(voice_busy=prompting)
        scanner.hold_timer(speech.naming or prompting)
        if speech.names_stops:
            self._narration.prepare_names()

    def _scan_must_wait(self) -> bool:
        # The scan would turn the pages from under someone who is aiming at a button.
        aiming_among_pages = bool(self._pager.pages.buttons) and self._pointing.is_aiming
        return (
            self._screens.captures.takes_switches
            or self._pointing.dragging
            or aiming_among_pages
            or bool(self._focus.node)
            or self._speech.hearing_out
        )


def _key_of_stop_in(place: str, level: TopLevel) -> Hashable:
    """The first stop on a card of that place, or else where the scan would have begun."""
    for stop in walk(level.stops):
        target = stop.value.targets[0]
        if not stop.children and isinstance(target, Spot) and target.place == place:
            return stop.key
    return level.start
