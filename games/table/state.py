"""What is on the table: the position, the held card, the offered stop, the marks and the glide."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.edge.commands import Command
from games.edge.nodes import Node
from games.edge.view import Glide
from games.profiles.kept import earlier_positions
from games.profiles.playthrough import Playthrough, SavedGame
from games.profiles.statistics import Feats
from games.rules.changes import Change, change_between
from games.rules.moves import Move
from games.rules.places import Grip, Position, Spot
from games.solver.simple_player import ranked
from games.solver.tactics.base import distinct_moves
from games.table.commands import REDO, UNDO
from games.table.nodes import table_nodes
from games.table.visible import flights, visible_cards
from games.text.refusals import refused

DEALING_SECONDS = 0.7
GLIDE_SECONDS = 0.2


@dataclass(frozen=True)
class Hint:
    """A move that is offered to the player, with the words that offer it."""

    move: Move
    label: str


class TableState:
    """One game as the player sees it. It changes the position, and `Turn` tells of that."""

    def __init__(self, play: Playthrough) -> None:
        self.play = play
        self.game = play.game
        self.cards = visible_cards(self.game, self.position)
        self.held: Grip | None = None
        self.held_by_switch = False
        self.offered: Hint | Command | None = None
        """This is the first stop, until the position changes."""
        self.marked = False
        """The available moves are marked, until the position changes."""
        self.earlier_positions: tuple[SavedGame, ...] = ()
        self.feats = Feats()
        """What the win on the table added to the player's record."""
        self._last_change: Glide | None = None
        self._glide_left = 0.0
        self._dealing_left = 0.0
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

    @property
    def dealing(self) -> float | None:
        return 1 - self._dealing_left / DEALING_SECONDS if self._dealing_left > 1e-6 else None

    def start_dealing(self) -> None:
        self._dealing_left = DEALING_SECONDS

    def start_glide(self) -> None:
        self._glide_left = GLIDE_SECONDS

    def advance_glide(self, seconds: float = GLIDE_SECONDS) -> None:
        self._glide_left = max(self._glide_left - seconds, 0)
        self._dealing_left = max(self._dealing_left - seconds, 0)

    @property
    def choices(self) -> list[Move]:
        """The legal moves, with the likeliest first and like places as one."""
        moves = distinct_moves(self.game, self.position)
        return ranked(self.game, self.position, moves, self.play.drawn_from)

    def offer(self, offered: Hint | Command) -> None:
        self.offered = offered

    def note_feats(self, feats: Feats) -> None:
        self.feats = feats

    def withdraw_command(self) -> None:
        """After a rest, another Undo or Redo is no likelier than anything else. A hint stays."""
        if isinstance(self.offered, Command):
            self.offered = None

    def show_kept(self, kept: tuple[SavedGame, ...]) -> None:
        self.earlier_positions = earlier_positions(kept, self.play.saved())

    def mark_moves(self) -> None:
        self.marked = True

    def hold(self, grip: Grip, by_switch: bool) -> None:
        self._hold(grip)
        self.held_by_switch = by_switch

    def let_go(self) -> None:
        self._hold(None)

    def why_not(self, move: Move) -> str:
        refusal = self.game.why_not(self.position, move)
        return refused(self.game, self.position, move, refusal) if refusal else ""

    def move(self, move: Move, automatic: bool) -> Change:
        before = self.position
        self.play.play(move, automatic)
        return self._changed_from(before)

    def undo(self) -> Sequence[Move]:
        """Return the moves that were taken back. Undo is offered again, while there is more."""
        before = self.position
        moves = self.play.undo()
        self._changed_from(before)
        self.offered = UNDO if self.play.reached else None
        return moves

    def redo(self) -> tuple[Sequence[Move], Change]:
        """Redo is offered again, while there is more."""
        before = self.position
        moves = self.play.redo()
        change = self._changed_from(before)
        self.offered = REDO if self.play.reached < len(self.play.moves) else None
        return moves, change

    def rewind(self, reached: int) -> None:
        """Go back to the position after so many moves."""
        before = self.position
        self.play.rewind(reached)
        self._changed_from(before)

    def _hold(self, grip: Grip | None) -> None:
        self.held = grip
        self._dealing_left = 0.0
        self._nodes = ()

    def _changed_from(self, before: Position) -> Change:
        self.let_go()
        self.offered = None
        self.marked = False
        self.feats = Feats()
        change = change_between(self.game, before, self.position)
        shown = self.cards
        self.cards = visible_cards(self.game, self.position)
        self._last_change = Glide(shown, flights(shown, self.cards, change), 0)
        return change
