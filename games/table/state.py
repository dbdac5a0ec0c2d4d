"""The owner of what is on the table: the held card, the offered stop, the marks and the glide."""

from dataclasses import dataclass, replace

from games.edge.commands import Play
from games.edge.effects import Log, Sound
from games.edge.nodes import Node
from games.edge.view import Glide
from games.profiles.kept import earlier_positions
from games.profiles.playthrough import Playthrough, SavedGame
from games.profiles.sittings import Activity
from games.rules.changes import Change, change_between
from games.rules.moves import Move
from games.rules.places import Grip, Position, Spot
from games.session.requests import GameChanged, Request, Rescan, Say, refuse
from games.table.nodes import table_nodes
from games.table.visible import flights, visible_cards
from games.text import moves as words
from games.text import names
from games.text.advice import WENT_BACK
from games.text.grammar import capital
from games.text.refusals import reason, refused

GLIDE_SECONDS = 0.2


@dataclass(frozen=True)
class Hint:
    move: Move
    label: str


class TableState:
    def __init__(self, play: Playthrough) -> None:
        self.play = play
        self.game = play.game
        self.cards = visible_cards(self.game, self.position)
        self.held: Grip | None = None
        self.held_by_switch = False
        self.offered: Hint | Play | None = None
        """This is the first stop, until the position changes."""
        self.marked = False
        """The available moves are marked, until the position changes."""
        self.earlier_positions: tuple[SavedGame, ...] = ()
        self._last_change: Glide | None = None
        self._glide_left = 0.0
        self._nodes: tuple[Node, ...] = ()

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def held_spot(self) -> Spot | None:
        return self.held and self.game.spot(self.position, self.held)

    @property
    def lost(self) -> bool:
        return not self.play.won and not self.game.moves(self.position)

    @property
    def over(self) -> bool:
        return not self.game.moves(self.position)

    @property
    def nodes(self) -> tuple[Node, ...]:
        self._nodes = self._nodes or table_nodes(self.game, self.position, self.held)
        return self._nodes

    @property
    def glide(self) -> Glide | None:
        if not self._last_change or self._glide_left <= 1e-6:
            return None
        return replace(self._last_change, progress=1 - self._glide_left / GLIDE_SECONDS)

    def start_glide(self) -> None:
        self._glide_left = GLIDE_SECONDS

    def advance_glide(self, seconds: float = GLIDE_SECONDS) -> None:
        self._glide_left = max(self._glide_left - seconds, 0)

    def offer(self, offered: Hint | Play) -> None:
        self.offered = offered

    def show_kept(self, kept: tuple[SavedGame, ...]) -> None:
        self.earlier_positions = earlier_positions(kept, self.play.saved())

    def mark_moves(self) -> None:
        self.marked = True

    def pick_up(self, grip: Grip, by_switch: bool) -> list[Request]:
        if refusal := self.game.why_not_grip(self.position, grip):
            return [*refuse(capital(reason(self.game, refusal))), Rescan()]
        self._hold(grip)
        self.held_by_switch = by_switch
        spot = self.game.spot(self.position, grip)
        news = names.HELD_BRIEFLY(card=names.card_at(self.game, self.position, spot))
        return [
            Say(names.spot_label(self.game, self.position, spot, held=True), news=news),
            Rescan(),
        ]

    def put_down(self) -> list[Request]:
        """Put the held card back and say so. The scan returns to that card."""
        if not (grip := self.held):
            return [Rescan()]
        self.let_go()
        card = names.card_at(self.game, self.position, self.game.spot(self.position, grip))
        return [Say(words.PUT_DOWN(card=card)), Rescan(grip)]

    def let_go(self) -> None:
        self._hold(None)

    def why_not(self, move: Move) -> str:
        refusal = self.game.why_not(self.position, move)
        return refused(self.game, self.position, move, refusal) if refusal else ""

    def move(self, move: Move, automatic: bool = False, hurried: bool = False) -> list[Request]:
        """Play a legal move. A `hurried` one has another close behind it, so is spoken briefly."""
        before = self.position
        game = self.game
        self.play.play(move, automatic)
        change = self._changed_from(before)
        after = self.position
        brief = words.brief_result(game, before, after, move, change) if hurried else ""
        return [
            GameChanged(),
            Log.of("move", move=str(move), auto=automatic),
            Activity.AUTOMATIC_MOVE if automatic else Activity.MOVE,
            Sound("draw" if change.drawn or change.turned_over else "success"),
            Say(
                words.result(game, before, after, move, change),
                brief,
                news="" if automatic else words.news(game, after, move, change),
            ),
        ]

    def undo(self) -> list[Request]:
        before = self.position
        moves = self.play.undo()
        self._changed_from(before)
        self.offered = Play.UNDO if self.play.reached else None
        told = Say(words.undone(self.game, self.position, moves))
        return [GameChanged(), Activity.UNDO, Sound("undo"), told]

    def redo(self) -> list[Request]:
        before = self.position
        moves = self.play.redo()
        change = self._changed_from(before)
        self.offered = Play.REDO if self.play.reached < len(self.play.moves) else None
        text = words.redone(self.game, before, self.position, moves, change)
        return [GameChanged(), Sound("success"), Say(text)]

    def rewind(self, reached: int) -> list[Request]:
        before = self.position
        moves = self.play.reached - reached
        self.play.rewind(reached)
        self._changed_from(before)
        return [GameChanged(), Sound("undo"), Say(WENT_BACK(moves))]

    def _hold(self, grip: Grip | None) -> None:
        self.held = grip
        self._nodes = ()

    def _changed_from(self, before: Position) -> Change:
        self.let_go()
        self.offered = None
        self.marked = False
        change = change_between(self.game, before, self.position)
        shown = self.cards
        self.cards = visible_cards(self.game, self.position)
        self._last_change = Glide(shown, flights(shown, self.cards, change), 0)
        return change
