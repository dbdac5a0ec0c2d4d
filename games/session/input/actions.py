"""Where all the ways of playing join: something has been chosen, and is carried out."""

from games.edge.commands import BACK, Command
from games.edge.effects import Log
from games.edge.nodes import Action, Node, Target
from games.profiles.sittings import Activity
from games.rules.moves import DRAW, Move
from games.rules.places import Grip, Spot
from games.screens.ask import name_of_screen
from games.screens.context import Means
from games.session.context import SessionContext
from games.session.focus import Focus, FocusMove
from games.session.observer import Observer
from games.session.scan import Scan
from games.session.speech import Speech
from games.session.stack import ScreenStack
from games.table.commands import PLAY_COMMANDS
from games.table.pointing import best_moves, meaning, moves_of
from games.table.state import Hint, TableState
from games.table.waiting import PendingMove
from games.text.grammar import capital
from games.text.moves import NOWHERE_TO_GO
from games.text.names import card_at


class Actions:
    """Picks up a card, makes a move or runs a command, whichever way it was chosen."""

    def __init__(
        self,
        context: SessionContext,
        scan: Scan,
        screens: ScreenStack,
        speech: Speech,
        focus: Focus,
        observer: Observer,
    ) -> None:
        self._context = context
        self._scan = scan
        self._screens = screens
        self._speech = speech
        self._focus = focus
        self._observer = observer

    @property
    def allows_shortcuts(self) -> bool:
        return bool(self._context.games.table) and self._screens.allows_shortcuts

    def act(self, action: Action, means: Means) -> None:
        context = self._context
        by_switch = means is Means.SWITCH
        self._observer.acted_by(means)
        self._scan.note_rest(False)
        # A helper's way through the menus is no part of the player's record.
        if not by_switch and (not isinstance(action, Command) or action in PLAY_COMMANDS):
            self._observer.record(Activity.PRESS)
        context.stop_waiting()
        if isinstance(action, Grip):
            context.table.pick_up(action, by_switch)
        elif isinstance(action, Command):
            context.send(Log.of("command", name=action.word))
            action.run(context)
        elif by_switch:
            context.table.choose(action)
        else:
            context.table.attempt(action)

    def count_press(self) -> None:
        if self._context.in_play:
            self._context.table.state.play.count_press()

    def act_directly(self, action: Action, means: Means) -> None:
        """Act on something that was aimed at, and not chosen through the scan."""
        self._speech.hush()
        if means is not Means.SWITCH:  # A switch's press has been counted as it was accepted.
            self.count_press()
        self.act(action, means)
        self._speech.acknowledge("select")

    def shortcut(self, action: Command | Move, means: Means) -> None:
        """A key or a button that acts on the game from wherever that is allowed."""
        if not self.allows_shortcuts or (action == DRAW and self._context.screen):
            return
        self._context.back_to_table()
        self._screens.note_chosen(None)
        self.act_directly(action, means)

    def choose(self, target: Target | None, means: Means) -> Action | None:
        """Act on a target that was clicked, selected or named, and return what was done."""
        if isinstance(target, Command):
            self._screens.note_chosen(target)
            self.act_directly(target, means)
            return target
        if not (table := self._context.table_in_view):
            return None
        state = table.state
        if isinstance(table.waiting, PendingMove):
            table.interrupt()
            return None
        if state.held and (target is None or target.place == state.held.place):
            action: Action = BACK
        elif target is None:
            return None
        else:
            action = meaning(state.game, state.position, state.held, target)
        self.act_directly(action, means)
        return action

    def send_to_best_place(self, spot: Spot, means: Means) -> Action | None:
        """Play a card where it does most good, and return what was done."""
        table = self._context.table
        if isinstance(table.waiting, PendingMove):
            table.interrupt()
            return None
        if action := _best_action(table.state, spot):
            self.act_directly(action, means)
            return action
        self._speech.hush()
        self.count_press()
        if table.state.held:
            table.put_down()
        card = card_at(table.state.game, table.state.position, spot)
        self._context.refuse(capital(NOWHERE_TO_GO(card=card)))
        return None

    def choose_focus(self, tree: Node, means: Means) -> None:
        """Choose what the keyboard's or the gamepad's focus is on."""
        aimed = self._focus.aimed_at(tree, self._context.table_in_view)
        if means is Means.SWITCH:
            self._focus.hide()  # The scan has its turn again.
        if isinstance(aimed, Move):
            self.act_directly(aimed, means)
        else:
            self.choose(aimed, means)

    def move_focus(self, tree: Node, means: Means, way: FocusMove) -> None:
        self._focus.move(tree, self._context.table_in_view, means, way)
        self._speech.hush()
        self._context.interrupt()

    def go_back(self, means: Means) -> None:
        """Back by key or gamepad. If that says nothing, the screen that is reached is named."""
        self._focus.announce_again()
        self.act_directly(BACK, means)
        if not self._speech.has_news:
            self._context.say(name_of_screen(self._context), on_screen=True, in_passing=True)


def _best_action(state: TableState, spot: Spot) -> Move | Grip | None:
    """The hinted move is the best. A card that cannot be picked up is tried, to say why not."""
    game = state.game
    action = meaning(game, state.position, None, spot)
    if isinstance(action, Move) or game.why_not_grip(state.position, action):
        return action
    hint = state.offered
    if isinstance(hint, Hint) and moves_of(game, state.position, action, [hint.move]):
        return hint.move
    return next(iter(best_moves(game, state.position, action)), None)
