"""Game state, Available moves and Open cards: answers that can be stepped through."""

from dataclasses import replace

from games.messages.view import Panel
from games.play.session import Session
from games.play.stops import BACK_BUTTON, button
from games.play.table import Table
from games.text import answers
from games.text.grammar import sentences
from games.text.screens import KEY_LIST, LABELS

ANSWERS = {
    "game-state": answers.game_state,
    "available-moves": answers.available_moves,
    "open-cards": answers.open_cards,
}
STEPS = {"repeat": 0, "next": 1, "previous": -1}
_BUTTONS = (BACK_BUTTON, *map(button, STEPS))
_MOST_MOVES_BESIDE_TABLE = 6


def answer(session: Session, table: Table, question: str) -> None:
    items = tuple(ANSWERS[question](table.game, table.position))
    shows_moves = question == "available-moves"
    table.marked = table.marked or shows_moves
    beside = shows_moves and len(items) <= _MOST_MOVES_BESIDE_TABLE
    session.back_to_table()
    session.open(Panel(LABELS[question], _BUTTONS, items=items, beside=beside), announce=False)
    session.outbox.say_what_is_shown(sentences(*items))


def list_keys(session: Session) -> None:
    session.open(Panel(LABELS["keys"], _BUTTONS, items=KEY_LIST, stops_clock=True), announce=False)
    session.outbox.say_what_is_shown(sentences(*KEY_LIST))


def step(session: Session, panel: Panel, command: str) -> None:
    """Repeat says the item in hand, or the whole answer until one has been stepped to."""
    if panel.current is None and not STEPS[command]:
        session.outbox.say_what_is_shown(sentences(*panel.items))
        return
    start = -1 if STEPS[command] > 0 else 0
    current = ((start if panel.current is None else panel.current) + STEPS[command]) % len(
        panel.items
    )
    session.outbox.say_what_is_shown(panel.items[current])
    session.refresh(replace(panel, current=current))
