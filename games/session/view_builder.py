"""Puts the view, and its tree of nodes, together from the state of each owner. It changes none."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from games.edge.commands import Ask, Idle, Paging, Play, Show, Tell
from games.edge.nodes import Node, Role
from games.edge.view import Button, Hands, Highlight, Panel, Shape, View
from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.pager import Pager
from games.screens.toolbar import toolbar, toolbar_labels
from games.session.input.controls import Controls
from games.session.input.switches import Switches
from games.session.stops import GameStop, button, leads_to, name_of, notes_of
from games.settings.definitions import MOTION, SHOW_MOVES, SHOW_TIME, STOPS, TURN
from games.settings.values import Settings
from games.solver.tactics.base import distinct_moves
from games.table.levels import move_stop
from games.table.pointing import destinations
from games.table.state import Hint
from games.table.turn import Turn
from games.table.waiting import Celebration, Countdown, Preview, prompt
from games.text import devices as words
from games.text.screens import MOVES, TIME, clock_time
from scanner.options import Mode

_COUNTDOWN_STEPS = 24
_STILL_COUNTDOWN_STEPS = 4
_SPOKEN_SHORTCUTS = (Play.UNDO, Play.REDO, Play.HINT, *Ask, *Tell, Show.RULES)


@dataclass(frozen=True)
class ViewBuilder:
    """A builder is made for one moment, and then thrown away."""

    settings: Settings
    table: Turn | None
    panel: Panel | None
    screen_id: Hashable
    switches: Switches
    controls: Controls
    pager: Pager
    resting_prompt: str
    player: str

    @property
    def focus(self) -> Node | None:
        return None if self._celebration else self.controls.focus.node

    def view(self, caption: str, with_tree: bool) -> View:
        state = self.table and self.table.state
        warning = self._warning()
        shown = warning or self._prompt()
        repeated = warning or f". {caption}".endswith(f". {shown}")
        return View(
            cards=state.cards if state else None,
            held=state.held_spot if state else None,
            glide=state.glide if state else None,
            panel=self.panel,
            toolbar=self._toolbar,
            toolbar_labels=toolbar_labels(self.settings),
            highlights=self._highlights(),
            in_play=self._in_play(),
            marks=self._marks(),
            microphone=self.controls.voice.status,
            happened=caption.removesuffix(shown).rstrip() if repeated else caption,
            prompt=shown,
            warning=bool(warning),
            tree=self.tree() if with_tree else None,
            hands=self._hands(),
            text_page=self.pager.text_page,
            button_page=self.pager.button_page,
            destinations=self._destinations(),
            celebration=self._celebration_progress(),
            lesson=self.table.lesson if self.table and not self.panel else "",
            legend=self.controls.gamepad.legend(
                self.settings, not self.panel, bool(state and DRAW.source in state.game.index)
            ),
            counters=self._counters(),
            player=self.player,
        )

    def tree(self) -> Node:
        tools = [_button_node(each) for each in self._toolbar if each]
        if panel := self.panel:
            texts = enumerate((*panel.text, *panel.items, *notes_of(panel)))
            children = [Node((Role.TEXT, number), Role.TEXT, text) for number, text in texts]
            turn = [button(Paging.NEXT)] * self.pager.pages.several
            children += [*map(_button_node, (*panel.buttons, *turn)), *tools]
            return Node(self.screen_id, Role.SCREEN, panel.title, tuple(children))
        assert self.table
        state = self.table.state
        shown = {node.id for node in tools}
        unseen = (button(command) for command in _SPOKEN_SHORTCUTS if command not in shown)
        children = [*state.nodes, *tools, *(_button_node(b, Role.SHORTCUT) for b in unseen)]
        return Node(self.screen_id, Role.SCREEN, state.game.title(), tuple(children))

    @cached_property
    def _toolbar(self) -> tuple[Button | None, ...]:
        state = self.table.state if self.table and not (self.panel or self._celebration) else None
        in_group = self.switches.scanner.progress.nested and self.settings.mode is not Mode.OFF
        return toolbar(self.settings, state, in_group, self.controls.pointer.just_looking)

    def _highlights(self) -> tuple[Highlight, ...]:
        waiting = self.table.waiting if self.table else None
        if self.table and isinstance(waiting, Preview):
            stop = move_stop(self.table.state.game, self.table.state.position, waiting.move, "")
            return (self._highlight(stop, max(waiting.left / waiting.seconds, 0)),)
        if self.focus and self.focus.target and not isinstance(waiting, Countdown):
            return (Highlight((self.focus.target,), Shape.ITEM),)
        scanner = self.switches.scanner
        return tuple(
            replace(
                self._highlight(each.stop, scanner.pause_left or each.countdown, each.weight),
                asked=each.asked,
                noon=each.noon,
            )
            for each in scanner.lit
        )

    def _hands(self) -> Hands | None:
        scanner = self.switches.scanner
        if not (lit := scanner.lit) or lit[0].noon is None:
            return None
        return Hands(self.settings[TURN], scanner.progress.seconds_on_stop, lit[0].armed)

    def _highlight(self, stop: GameStop, countdown: float | None, weight: float = 1) -> Highlight:
        if countdown is not None:
            steps = _COUNTDOWN_STEPS if self.settings[MOTION] else _STILL_COUNTDOWN_STEPS
            countdown = math.ceil(countdown * steps) / steps
        return Highlight(stop.value.targets, stop.value.shape, countdown, weight)

    def _in_play(self) -> tuple[Spot, ...]:
        if self.table and self.panel and self.panel.previews:
            game = self.table.state.game
            position = self.table.state.position
            return tuple(game.spot(position, grip) for grip in game.grips(position)[:1])
        scanner = self.switches.scanner
        stops = [lit.stop for lit in scanner.lit]
        if stops and not stops[0].children and scanner.progress.nested:
            stops = list(scanner.progress.level)
        targets = [self.focus.target] if self.focus else [t for s in stops for t in s.value.targets]
        return tuple(target for target in targets if isinstance(target, Spot))

    def _marks(self) -> tuple[Highlight, ...]:
        if not self.table or (state := self.table.state).held:
            return ()
        moves = distinct_moves(state.game, state.position) if state.marked else []
        # With no scan to light a hint as its first stop, it is marked instead.
        if isinstance(state.offered, Hint) and not (self.panel or self.switches.scanner.lit):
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
        if self.panel or not self.table or not (state := self.table.state).held:
            return ()
        if state.held_by_switch and self.settings[STOPS] == "table":
            return ()
        return tuple(destinations(state.game, state.position, state.held))

    @property
    def _celebration(self) -> Celebration | None:
        waiting = self.table.waiting if self.table else None
        return waiting if isinstance(waiting, Celebration) else None

    def _celebration_progress(self) -> float | None:
        if not (celebration := self._celebration):
            return None
        return min(1 - celebration.left / celebration.seconds, 1) if self.settings[MOTION] else 0

    def _counters(self) -> tuple[tuple[str, str], ...]:
        if not self.table:
            return ()
        play = self.table.state.play
        time = (TIME(), clock_time(play.seconds))
        moves = (MOVES(), str(play.reached))
        return (time,) * self.settings[SHOW_TIME] + (moves,) * self.settings[SHOW_MOVES]

    def _warning(self) -> str:
        if outage := self.switches.outage:
            return words.OUTAGES[outage]()
        stuck = self.switches.scanner.stuck
        return words.STUCK(switch=stuck[0]) if stuck else ""

    def _prompt(self) -> str:
        scanner = self.switches.scanner
        if self.table and self.table.waiting:
            return prompt(self.table.waiting)
        if self.focus:
            return self.focus.name
        if lit := scanner.lit:
            if lit[0].noon is not None and len(lit) > 1:
                return words.PRESS_AT_NOON_AGAIN() if lit[0].asked else words.PRESS_AT_NOON()
            label = lit[0].stop.value.label
            label = words.DID_YOU_MEAN(label=label) if lit[0].asked else label
            return label if lit[0].armed else words.UNARMED(label=label)
        return self.resting_prompt if scanner.resting else ""


def _parks(game: Game, move: Move) -> bool:
    kind = game.kind(move.target) if move.target else None
    return bool(kind and kind.alike_when_empty and not kind.fanned)


def _button_node(pressed: Button, role: Role = Role.BUTTON) -> Node:
    command = pressed.command
    action = None if command is Idle.DO_NOTHING else command
    return Node(command, role, name_of(pressed), (), command, action, leads_to(pressed))
