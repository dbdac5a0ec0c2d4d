"""A game on the table: picking up, moving and undoing, and telling the player about it."""

from games.messages.view import Cards, Flight, Glide
from games.play.outbox import Outbox
from games.play.routes import Routes
from games.play.seen import flights, seen, spot_of
from games.play.stops import GameStop, button, button_stop
from games.play.trees import moves_of
from games.player.playthrough import Playthrough
from games.rules.changes import change_between
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import STOCK, Grip, Position, Spot
from games.text import moves as move_words
from games.text import names
from games.text import screens as words
from games.text.advice import went_back
from games.text.grammar import capital
from games.text.refusals import reason, refused

GLIDE_SECONDS = 0.2


class Table:
    def __init__(self, play: Playthrough, outbox: Outbox) -> None:
        self.play = play
        self.game = play.game
        self.held: Grip | None = None
        self.cards = seen(self.game, self.position)
        self.routes = Routes(self.game)
        self.offer: GameStop | None = None
        """A stop that comes before all others until the position changes, such as a hint."""
        self.told_over: int | None = None
        """The move at which the player was told of a dead end. They are not told again."""
        self.marked = False
        """The available moves are marked, until the position changes."""
        self._outbox = outbox
        self._change: tuple[Cards, tuple[Flight, ...]] | None = None

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def held_spot(self) -> Spot | None:
        return self.held and spot_of(self.game, self.position, self.held)

    @property
    def lost(self) -> bool:
        return not self.play.won and not self.game.moves(self.position)

    def glide(self, progress: float) -> Glide | None:
        return Glide(*self._change, progress) if self._change else None

    def grip_at(self, spot: Spot) -> Grip:
        return Grip(
            spot.place, max(len(self.game.cards(self.position, spot.place)) - spot.depth, 1)
        )

    def meaning(self, spot: Spot) -> Move | Grip:
        """What a player means by pointing at `spot`."""
        if spot.place == STOCK.name:
            return DRAW
        if self.held:
            return self.game.aim(self.position, self.held, spot.place)
        grip = self.grip_at(spot)
        return self.game.direct(self.position, grip) or grip

    def sample_spots(self) -> list[Spot]:
        """A card to show a display setting on."""
        return [
            spot_of(self.game, self.position, grip) for grip in self.game.grips(self.position)[:1]
        ]

    def leads_from(self, spot: Spot) -> tuple[str, ...]:
        """The legal moves that choosing `spot` leads toward."""
        meant, legal = self.meaning(spot), self.game.moves(self.position)
        if isinstance(meant, Move):
            return (str(meant),) if meant in legal else ()
        if meant not in self.game.grips(self.position):
            return ()
        return tuple(map(str, moves_of(self.game, self.position, meant, legal)))

    def pick_up(self, grip: Grip) -> bool:
        if refusal := self.game.why_not_grip(self.position, grip):
            self._outbox.refuse(capital(reason(self.game, refusal)))
            return False
        self.held = grip
        spot = spot_of(self.game, self.position, grip)
        self._outbox.say(names.spot_label(self.game, self.position, spot, held=True))
        return True

    def put_down(self) -> None:
        if spot := self.held_spot:
            card = names.card_at(self.game, self.position, spot)
            self._outbox.say(words.PUT_DOWN.format(card=card))
        self.held = None

    def attempt(self, move: Move, automatic: bool = False, hurried: bool = False) -> bool:
        """Play the move, or say why not. A `hurried` move has another hard behind it."""
        before, self.held = self.position, None
        if refusal := self.game.why_not(before, move):
            self._outbox.refuse(refused(self.game, before, move, refusal))
            return False
        self.play.play(move, automatic)
        self._outbox.log("move", move=str(move), auto=automatic)
        self._outbox.sound("draw" if move.kind is Kind.DRAW else "success")
        brief = (
            move_words.brief_result(
                self.game,
                before,
                self.position,
                move,
                change_between(self.game, before, self.position),
            )
            if hurried
            else ""
        )
        self._outbox.say(
            move_words.result(
                self.game,
                before,
                self.position,
                move,
                change_between(self.game, before, self.position),
            ),
            brief,
        )
        self._changed_from(before)
        return True

    def undo(self) -> bool:
        before, self.held = self.position, None
        if not (moves := self.play.undo()):
            self._outbox.refuse(words.NOTHING_TO_UNDO)
            return False
        self._outbox.sound("undo")
        self._outbox.say(move_words.undone(self.game, self.position, moves))
        self._changed_from(before)
        if self.play.reached:
            self.offer = button_stop(button("undo"))
        return True

    def redo(self) -> bool:
        before, self.held = self.position, None
        if not (moves := self.play.redo()):
            self._outbox.refuse(words.NOTHING_TO_REDO)
            return False
        self._outbox.sound("success")
        self._outbox.say(
            move_words.redone(
                self.game,
                before,
                self.position,
                moves,
                change_between(self.game, before, self.position),
            )
        )
        self._changed_from(before)
        if self.play.reached < len(self.play.moves):
            self.offer = button_stop(button("redo"))
        return True

    def rewind(self, reached: int) -> None:
        before, moves = self.position, self.play.reached - reached
        self.held, self.play.reached = None, reached
        self._outbox.sound("undo")
        self._outbox.say(went_back(moves))
        self._changed_from(before)

    def _changed_from(self, before: Position) -> None:
        self.offer, self.marked = None, False
        if self.told_over is not None and self.play.reached < self.told_over:
            self.told_over = None
        self._change = (self.cards, flights(self.game, before, self.position))
        self.cards = seen(self.game, self.position)
