"""Puts the view together from the state of the session."""

import math

from games.messages.view import Button, Highlight, Shape, View
from games.play import panels
from games.play.session import Session
from games.play.stops import BACK_BUTTON, IDLE_BUTTON, move_stop
from games.play.table import GLIDE_SECONDS
from games.rules.places import Spot
from games.settings.definitions import MOTION
from games.text import screens as words
from games.text import spoken_commands
from scanner.options import Mode

_COUNTDOWN_STEPS = 24
_STILL_COUNTDOWN_STEPS = 4


def compose(session: Session) -> View:
    table, left = session.table, session.glide_ends - session.now
    warning = _warning(session)
    prompt = warning or _prompt(session)
    return View(
        cards=table.cards if table else None,
        held=table.held_spot if table else None,
        glide=table.glide(max(1 - left / GLIDE_SECONDS, 0)) if table and left > 1e-6 else None,
        panel=session.panel,
        toolbar=toolbar(session),
        highlight=_highlight(session),
        in_play=_in_play(session),
        marks=_marks(session),
        microphone=_microphone(session),
        happened="" if session.outbox.caption == prompt else session.outbox.caption,
        prompt=prompt,
        warning=bool(warning),
    )


def toolbar(session: Session) -> tuple[Button | None, ...]:
    idle = (IDLE_BUTTON,) if session.settings.mode in (Mode.DWELL, Mode.HOLD) else ()
    questions = panels.question_buttons(session.settings)
    if session.panel or not session.table:
        return (*[None] * (len(questions) + 2), *idle)
    offered = session.table.offer.value.targets[0] if session.table.offer else None
    first = offered if isinstance(offered, Button) else None
    if session.table.held or session.scanner.progress.nested:
        first = BACK_BUTTON
    return (first, *questions, panels.menu_button(session.settings), *idle)


def _highlight(session: Session) -> Highlight | None:
    lit = session.scanner.lit
    stop, countdown = (lit[0].stop, lit[0].countdown) if lit else (None, None)
    pending, table = session.pending, session.table
    if pending and table and not pending.automatic:
        stop = move_stop(table.game, table.position, pending.moves[0], "")
        countdown = max(pending.left / pending.seconds, 0)
    if session.focus and not pending:
        return Highlight(session.focus.targets, Shape.ITEM)
    if stop is None:
        return None
    if countdown is not None:
        steps = _COUNTDOWN_STEPS if session.settings[MOTION] else _STILL_COUNTDOWN_STEPS
        countdown = math.ceil(countdown * steps) / steps
    return Highlight(stop.value.targets, stop.value.shape, countdown)


def _in_play(session: Session) -> tuple[Spot, ...]:
    scanner, table = session.scanner, session.table
    if table and session.panel and session.panel.previews:
        return tuple(table.sample_spots())
    if session.focus or not scanner.lit:
        targets = session.focus.targets if session.focus else ()
    elif scanner.progress.nested and not scanner.lit[0].stop.children:
        targets = tuple(target for stop in scanner.progress.level for target in stop.value.targets)
    else:
        targets = scanner.lit[0].stop.value.targets
    return tuple(target for target in targets if isinstance(target, Spot))


def _marks(session: Session) -> tuple[Highlight, ...]:
    table = session.table
    if not (table and table.marked) or table.held:
        return ()
    moves = table.game.moves(table.position)
    choices = (move_stop(table.game, table.position, move, "").value for move in moves)
    return tuple(Highlight(choice.targets, choice.shape) for choice in choices)


def _microphone(session: Session) -> str:
    if session.listening is None:
        return ""
    state = spoken_commands.LISTENING if session.listening else spoken_commands.NOT_LISTENING
    return f"{state}. {session.heard}".strip()


def _warning(session: Session) -> str:
    if session.outage:
        return words.OUTAGES[session.outage]
    stuck = session.scanner.stuck
    return words.STUCK.format(switch=stuck[0]) if stuck else ""


def _prompt(session: Session) -> str:
    scanner = session.scanner
    if session.focus and not session.waiting:
        return session.focus.label
    if scanner.lit:
        label = scanner.lit[0].stop.value.label
        return words.UNARMED.format(label=label) if not scanner.lit[0].armed else label
    return words.RESTING if scanner.resting else session.waiting
