"""How a move unfolds: its preview, the move itself, and the automatic moves that follow."""

from games.messages.effects import SaveStatistics
from games.play.pending import Pending
from games.play.session import Session
from games.play.stops import button, button_stop
from games.play.table import GLIDE_SECONDS, Table
from games.rules.moves import DRAW, Move
from games.settings.definitions import (
    AUTO_DRAW,
    AUTO_FINISH,
    AUTO_MOVE_SECONDS,
    MOTION,
    PREVIEW_SECONDS,
    SAY_AVAILABLE_MOVES,
    WAIT_FOR_PRESS,
)
from games.solver.automatic import draws_to_a_play, finish
from games.text import screens as words
from games.text.answers import available_moves
from games.text.grammar import sentences
from games.text.moves import move_label
from scanner.options import Mode
from scanner.presses import INSTANT


def choose(session: Session, table: Table, move: Move) -> None:
    """A move chosen by switch, which may have been a slip."""
    seconds = session.settings[PREVIEW_SECONDS]
    harmless = move == DRAW and table.game.redeals
    if not seconds or harmless or move not in table.game.moves(table.position):
        attempt(session, table, move)
        return
    table.held = None
    session.outbox.say(words.PREVIEW.format(move=move_label(table.game, table.position, move)))
    _hold(session, Pending.of((move,), automatic=False, seconds=seconds))


def attempt(session: Session, table: Table, move: Move) -> None:
    hinted = table.offer is not None and table.offer.value.action == move
    if not table.attempt(move):
        session.rescan()
        return
    if hinted:
        table.offer = button_stop(button("hint"))
    after_change(session, table)
    if not start_automatic_moves(session, table):
        _hand_over(session, table)


def after_change(session: Session, table: Table) -> None:
    """Go on from a new position."""
    _start_glide(session)
    if session.profile.statistics.count(table.play):
        session.outbox.add(SaveStatistics(session.profile))
    if table.play.won:
        session.outbox.log("game", game=table.game.name, status="won")
        session.outbox.sound("win")
        session.outbox.say(words.won(table.play))
    elif table.lost:
        report_loss(session, table)
        session.outbox.say(sentences(words.LOST, words.NO_MOVES))
    session.back_to_table()


def report_loss(session: Session, table: Table) -> None:
    session.outbox.log("game", game=table.game.name, status="lost")
    session.outbox.sound("lost")


def start_automatic_moves(session: Session, table: Table, finishing: bool = True) -> bool:
    settings, game, position = session.settings, table.game, table.position
    moves = finish(game, position) if finishing and settings[AUTO_FINISH] else ()
    if not moves and settings[AUTO_DRAW] and not table.play.won:
        moves = draws_to_a_play(game, position)
    if moves:
        session.outbox.say_what_is_shown(words.PRESS_TO_STOP)
        _hold(session, Pending.of(moves, automatic=True, seconds=settings[AUTO_MOVE_SECONDS]))
    return bool(moves)


def is_counting(session: Session) -> bool:
    """A preview's time runs only while a press could cancel it."""
    pending, scanner = session.pending, session.scanner
    if pending is None or scanner.suspended or scanner.pressing:
        return False
    announcer = session.announcer
    being_told = announcer.telling and announcer.names_stops(session.settings)
    return pending.automatic or not (scanner.locked or being_told)


def waits_for_voice(session: Session) -> bool:
    """Automatic moves go no faster than they are announced, or a backlog would build."""
    return bool(session.pending and session.pending.automatic and session.announcer.telling)


def tick(session: Session) -> None:
    pending, table = session.pending, session.table
    if not (pending and table and is_counting(session) and pending.left <= INSTANT):
        return
    if waits_for_voice(session):
        return
    move = pending.moves.pop(0)
    if not pending.automatic:
        attempt(session, table, move)
        return
    table.attempt(move, automatic=True, hurried=bool(pending.moves))
    pending.left = pending.seconds
    if pending.moves:
        _start_glide(session)
        return
    after_change(session, table)
    session.scanner.lock_out()  # A press that was meant to stop the moves must choose nothing.
    _hand_over(session, table)


def interrupt(session: Session) -> None:
    if session.pending:
        session.outbox.say(words.STOPPED if session.pending.automatic else words.CANCELLED)
        session.rescan()


def _start_glide(session: Session) -> None:
    if session.settings[MOTION]:
        session.glide_ends = session.now + GLIDE_SECONDS
        session.scanner.stand_still(GLIDE_SECONDS)


def _hold(session: Session, pending: Pending) -> None:
    session.back_to_table(wait=words.PRESS_TO_STOP if pending.automatic else words.PRESS_TO_CANCEL)
    session.pending = pending


def _hand_over(session: Session, table: Table) -> None:
    """It is the player's turn to decide."""
    settings = session.settings
    if settings[SAY_AVAILABLE_MOVES] and not session.panel:
        table.marked = True
        session.outbox.say(sentences(*available_moves(table.game, table.position)))
    if settings[WAIT_FOR_PRESS] and settings.mode is Mode.AUTO and not session.panel:
        session.wait_for_press(words.WAITING)
