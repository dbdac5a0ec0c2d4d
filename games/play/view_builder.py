"""Puts the view, and its tree of nodes, together from the state of each owner. It changes none."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from games.messages.commands import Ask, Dismiss, Idle, Play, Show, Tell
from games.messages.nodes import Node, Role
from games.messages.view import Button, Hands, Highlight, Panel, Shape, View
from games.play.input.switches import Switches
from games.play.screens import menus
from games.play.stops import GameStop, button, leads_to
from games.play.table.levels import move_stop
from games.play.table.turn import Turn
from games.play.table.waiting import Countdown, Preview, prompt
from games.rules.places import Spot
from games.settings.definitions import MOTION, TURN
from games.settings.values import Settings
from games.text import devices as words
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
    focus: Node | None

    def view(self, caption: str, microphone: str, with_tree: bool) -> View:
        state, warning = self.table and self.table.state, self._warning()
        shown = warning or self._prompt()
        return View(
            cards=state.cards if state else None,
            held=state.held_spot if state else None,
            glide=state.glide if state else None,
            panel=self.panel,
            toolbar=self._toolbar,
            highlights=self._highlights(),
            in_play=self._in_play(),
            marks=self._marks(),
            microphone=microphone,
            happened=caption.removesuffix(shown).rstrip()
            if warning or caption == shown
            else caption,
            prompt=shown,
            warning=bool(warning),
            tree=self.tree() if with_tree else None,
            hands=self._hands(),
        )

    def tree(self) -> Node:
        toolbar = [_button_node(each) for each in self._toolbar if each]
        if panel := self.panel:
            texts = enumerate((*panel.text, *panel.items))
            children = [Node((Role.TEXT, number), Role.TEXT, text) for number, text in texts]
            children += [*map(_button_node, panel.buttons), *toolbar]
            return Node(self.screen_id, Role.SCREEN, panel.title, tuple(children))
        assert self.table
        state, shown = self.table.state, {node.id for node in toolbar}
        unseen = (button(command) for command in _SPOKEN_SHORTCUTS if command not in shown)
        children = [*state.nodes, *toolbar, *(_button_node(b, Role.SHORTCUT) for b in unseen)]
        return Node(self.screen_id, Role.SCREEN, state.game.title(), tuple(children))

    @cached_property
    def _toolbar(self) -> tuple[Button | None, ...]:
        idle = (button(Idle.DO_NOTHING),) if self.settings.mode in (Mode.DWELL, Mode.HOLD) else ()
        questions = menus.question_buttons(self.settings)
        if self.panel or not self.table:
            return (*[None] * (len(questions) + 2), *idle)
        state = self.table.state
        first = button(state.offered) if isinstance(state.offered, Play) else None
        if state.held or self.switches.scanner.progress.nested:
            first = button(Dismiss.BACK)
        return (first, *questions, menus.menu_button(self.settings), *idle)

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
            game, position = self.table.state.game, self.table.state.position
            return tuple(game.spot(position, grip) for grip in game.grips(position)[:1])
        scanner = self.switches.scanner
        stops = [lit.stop for lit in scanner.lit]
        if stops and not stops[0].children and scanner.progress.nested:
            stops = list(scanner.progress.level)
        targets = [self.focus.target] if self.focus else [t for s in stops for t in s.value.targets]
        return tuple(target for target in targets if isinstance(target, Spot))

    def _marks(self) -> tuple[Highlight, ...]:
        if not self.table or not (state := self.table.state).marked or state.held:
            return ()
        moves = state.game.moves(state.position)
        stops = (move_stop(state.game, state.position, move, "") for move in moves)
        return tuple(self._highlight(stop, None) for stop in stops)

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
        return words.RESTING() if scanner.resting else ""


def _button_node(pressed: Button, role: Role = Role.BUTTON) -> Node:
    command = pressed.command
    action = None if command is Idle.DO_NOTHING else command
    return Node(command, role, pressed.label, (), command, action, leads_to(pressed))
