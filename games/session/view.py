"""Puts together the view to draw and the tree of named nodes, from the state of the session."""

import math
from collections.abc import Sequence
from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import BACK, DO_NOTHING, Command
from games.edge.nodes import Node, Role
from games.edge.view import Button, Hands, Highlight, Panel, Shape, View
from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Spot
from games.screens.ask import QUESTIONS, question_buttons
from games.screens.call import CALL
from games.screens.deals import NEW_GAME
from games.screens.help import HELP
from games.screens.menu import MENU, menu_button
from games.screens.screen import not_hidden
from games.session.context import SessionContext
from games.session.counters import counters
from games.session.focus import Focus
from games.session.input.pointer import JUST_LOOK, PLAY_AGAIN
from games.session.input.router import InputRouter
from games.session.pager import Pager
from games.session.scan import Scan
from games.session.stack import ScreenStack
from games.settings import definitions as keys
from games.settings.definitions import MOTION, STOPS, TURN
from games.settings.values import Settings
from games.table.commands import HINT, REDO, UNDO
from games.table.levels import move_stop
from games.table.pointing import destinations
from games.table.state import Hint, TableState
from games.table.stops import GameStop, button, buttons, leads_to, name_of, notes_of, rows_of
from games.table.turn import Turn
from games.table.waiting import Celebration, PendingMove, Preview, prompt
from games.text.devices import DID_YOU_MEAN, OUTAGES, STUCK
from scanner.options import Mode

_UNARMED = Template("Press to start at: {label}")
_PRESS_AT_NOON = Template("Press as the hand of the one you want reaches the top")
_PRESS_AT_NOON_AGAIN = Template("Again, for the same one")


_COUNTDOWN_STEPS = 24
_STILL_COUNTDOWN_STEPS = 4
_SPOKEN_SHORTCUTS = (UNDO, REDO, HINT, *QUESTIONS, HELP, CALL)
"""A voice can ask for these at the table, although they have no button there."""
_IN_THE_FIRST_SLOT = (BACK, UNDO, REDO, HINT, CALL)


class ViewBuilder:
    """Reads the other parts of the session, and changes none of them."""

    def __init__(
        self,
        context: SessionContext,
        scan: Scan,
        screens: ScreenStack,
        focus: Focus,
        pager: Pager,
        router: InputRouter,
    ) -> None:
        self._context = context
        self._scan = scan
        self._scanner = scan.scanner
        self._screens = screens
        self._focus = focus
        self._pager = pager
        self._pointing = router.pointing
        self._gamepad = router.gamepad
        self._voice = router.voice

    @property
    def _settings(self) -> Settings:
        return self._context.settings

    @property
    def _table(self) -> Turn | None:
        return self._context.games.table

    @property
    def _focused(self) -> Node | None:
        return None if self._celebration else self._focus.node

    def view(self, caption: str, with_tree: bool) -> View:
        state = self._table.state if self._table else None
        panel = self._screens.panel(self._settings)
        toolbar = self._toolbar()
        warning = self._warning()
        shown = warning or self._prompt()
        repeated = warning or f". {caption}".endswith(f". {shown}")
        return View(
            cards=state.cards if state else None,
            held=state.held_spot if state else None,
            glide=state.glide if state else None,
            panel=panel,
            toolbar=toolbar,
            first_slot_labels=tuple(command.title for command in _IN_THE_FIRST_SLOT),
            toolbar_labels=self._toolbar_labels(),
            highlights=self._highlights(),
            in_play=self._in_play(panel),
            marks=self._marks(),
            microphone=self._voice.status,
            happened=caption.removesuffix(shown).rstrip() if repeated else caption,
            prompt=shown,
            warning=bool(warning),
            tree=self._tree(panel, toolbar) if with_tree else None,
            hands=self._hands(),
            text_page=self._pager.text_page,
            button_page=self._pager.button_page,
            destinations=self._destinations(),
            dealing=state.dealing if state and not panel else None,
            celebration=self._celebration_progress(),
            lesson=self._table.lesson if self._table and not panel else "",
            legend=self._gamepad.legend(),
            counters=counters(state.play, self._settings) if state else (),
            player=self._context.players.shown_name if self._screens.knows_the_player else "",
        )

    def tree(self) -> Node:
        return self._tree(self._screens.panel(self._settings), self._toolbar())

    def _tree(self, panel: Panel | None, toolbar: Sequence[Button | None]) -> Node:
        tools = [_button_node(each) for each in toolbar if each]
        if panel:
            texts = enumerate((*panel.text, *panel.items, *rows_of(panel), *notes_of(panel)))
            children = [Node((Role.TEXT, number), Role.TEXT, text) for number, text in texts]
            children += map(_button_node, panel.buttons)
            if self._pager.pages.several:
                children.append(_button_node(self._pager.turn_button))
            return Node(self._screens.top_id, Role.SCREEN, panel.title, (*children, *tools))
        state = self._context.table.state
        shown = {node.id for node in tools}
        unseen = (button(command) for command in _SPOKEN_SHORTCUTS if command not in shown)
        children = [*state.nodes, *tools, *(_button_node(each, Role.SHORTCUT) for each in unseen)]
        return Node(None, Role.SCREEN, state.game.title(), tuple(children))

    # The toolbar. Each button keeps its slot, so that it stays put as others come and go.

    def _toolbar(self) -> tuple[Button | None, ...]:
        settings = self._settings
        usual = self._usual_buttons()
        gaze = [self._pointing.gaze_button] if settings[keys.DWELL_CLICK] else []
        table = self._context.table_in_view
        slots: list[Button | None]
        if table and not self._celebration:
            first = self._first_slot(table.state, usual)
            slots = [first, *usual, menu_button(settings, table.state), *gaze]
        else:
            slots = [None] * (len(usual) + len(gaze) + 2)
            slots[0] = next(iter(self.call_after_rest()), None)
        return (*slots, *self._do_nothing())

    def call_after_rest(self) -> tuple[Button, ...]:
        """Waking the scan takes a press, so Call is then a stop of its own, to stay within two."""
        if not self._scan.has_rested or self._settings.mode is Mode.OFF:
            return ()
        panel = self._screens.panel(self._settings)
        if panel and any(each.command == CALL for each in panel.buttons):
            return ()
        if not panel and self._table and isinstance(self._table.state.offered, Command):
            return ()  # That has the first slot.
        return not_hidden(self._settings, button(CALL))

    def _first_slot(self, state: TableState, usual: Sequence[Button]) -> Button | None:
        in_group = self._scanner.progress.nested and self._settings.mode is not Mode.OFF
        if state.held or in_group:
            return button(BACK)
        offered = state.offered
        if isinstance(offered, Command) and all(each.command != offered for each in usual):
            return button(offered)
        return next(iter(self.call_after_rest()), None)

    def _usual_buttons(self) -> tuple[Button, ...]:
        """With no scan a button costs nothing by being there, so the usual ones are in reach."""
        settings = self._settings
        if settings.mode is not Mode.OFF:
            return question_buttons(settings)
        return (*not_hidden(settings, *buttons(UNDO, HINT, NEW_GAME)), *question_buttons(settings))

    def _do_nothing(self) -> tuple[Button, ...]:
        return buttons(DO_NOTHING) if self._settings.mode in (Mode.DWELL, Mode.HOLD) else ()

    def _toolbar_labels(self) -> tuple[str, ...]:
        gaze = buttons(JUST_LOOK, PLAY_AGAIN) if self._settings[keys.DWELL_CLICK] else ()
        every = (button(MENU), *self._usual_buttons(), *gaze, *self._do_nothing())
        return tuple(each.label for each in every)

    # Highlights, marks and captions.

    def _highlights(self) -> tuple[Highlight, ...]:
        waiting = self._table.waiting if self._table else None
        if self._table and isinstance(waiting, Preview):
            stop = move_stop(self._table.state.game, self._table.state.position, waiting.move, "")
            return (self._highlight(stop, max(waiting.left / waiting.seconds, 0)),)
        if self._focused and self._focused.target and not isinstance(waiting, PendingMove):
            return (Highlight((self._focused.target,), Shape.ITEM),)
        scanner = self._scanner
        left = scanner.hold_left or scanner.pause_left
        return tuple(
            replace(
                self._highlight(each.stop, left or each.countdown, each.weight),
                asked=each.asked,
                noon=each.noon,
            )
            for each in scanner.lit
        )

    def _hands(self) -> Hands | None:
        scanner = self._scanner
        if not (lit := scanner.lit) or lit[0].noon is None:
            return None
        return Hands(self._settings[TURN], scanner.progress.seconds_on_stop, lit[0].armed)

    def _highlight(self, stop: GameStop, countdown: float | None, weight: float = 1) -> Highlight:
        if countdown is not None:
            steps = _COUNTDOWN_STEPS if self._settings[MOTION] else _STILL_COUNTDOWN_STEPS
            countdown = math.ceil(countdown * steps) / steps
        return Highlight(stop.value.targets, stop.value.shape, countdown, weight)

    def _in_play(self, panel: Panel | None) -> tuple[Spot, ...]:
        if self._table and panel and panel.previews:
            game = self._table.state.game
            position = self._table.state.position
            return tuple(game.spot(position, grip) for grip in game.grips(position)[:1])
        scanner = self._scanner
        stops = [lit.stop for lit in scanner.lit]
        if stops and not stops[0].children and scanner.progress.nested:
            stops = list(scanner.progress.level)
        targets = (
            [self._focused.target] if self._focused else [t for s in stops for t in s.value.targets]
        )
        return tuple(target for target in targets if isinstance(target, Spot))

    def _marks(self) -> tuple[Highlight, ...]:
        if not self._table or (state := self._table.state).held:
            return ()
        moves = state.choices if state.marked else []
        # With no scan to light a hint as its first stop, it is marked instead.
        if isinstance(state.offered, Hint) and not (self._screens.top or self._scanner.lit):
            moves = [state.offered.move]
        stops = (move_stop(state.game, state.position, move, "") for move in moves)
        marks = [self._highlight(stop, None) for stop in stops]
        # Any top card can go to a free cell, and so many arrows would hide the ones that matter.
        return tuple(
            Highlight(mark.targets[:1], Shape.ITEM)
            if _parks(state.game, move) and moves[1:]
            else mark
            for move, mark in zip(moves, marks, strict=True)
        )

    def _destinations(self) -> tuple[Spot, ...]:
        """A switch player at Every card has chosen to spot the moves for themselves."""
        if self._screens.top or not self._table or not (state := self._table.state).held:
            return ()
        if state.held_by_switch and self._settings[STOPS] == "table":
            return ()
        return tuple(destinations(state.game, state.position, state.held))

    @property
    def _celebration(self) -> Celebration | None:
        waiting = self._table.waiting if self._table else None
        return waiting if isinstance(waiting, Celebration) else None

    def _celebration_progress(self) -> float | None:
        if not (celebration := self._celebration):
            return None
        return min(1 - celebration.left / celebration.seconds, 1) if self._settings[MOTION] else 0

    def _warning(self) -> str:
        if outage := self._scan.outage:
            return OUTAGES[outage]()
        stuck = self._scanner.stuck
        return STUCK(switch=stuck[0]) if stuck else ""

    def _prompt(self) -> str:
        scanner = self._scanner
        if self._table and self._table.waiting:
            return prompt(self._table.waiting)
        if self._focused:
            return self._focused.name if self._settings[keys.CAPTION_MOVES] else ""
        if lit := scanner.lit:
            if lit[0].noon is not None and len(lit) > 1:
                return _PRESS_AT_NOON_AGAIN() if lit[0].asked else _PRESS_AT_NOON()
            label = lit[0].stop.value.label
            label = DID_YOU_MEAN(label=label) if lit[0].asked else label
            return label if lit[0].armed else _UNARMED(label=label)
        return self._screens.resting_prompt if scanner.resting else ""


def _parks(game: Game, move: Move) -> bool:
    kind = game.kind(move.target) if move.target else None
    return bool(kind and kind.alike_when_empty and not kind.fanned)


def _button_node(pressed: Button, role: Role = Role.BUTTON) -> Node:
    command = pressed.command
    action = None if command == DO_NOTHING else command
    return Node(command, role, name_of(pressed), (), command, action, leads_to(pressed))
