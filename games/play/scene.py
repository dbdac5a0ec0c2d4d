"""Puts the view together from the state of the session."""

import math

from games.play import panels
from games.play.messages import Outage
from games.play.session import Session
from games.play.settings import MOTION
from games.play.stops import BACK_BUTTON, IDLE_BUTTON, move_stop
from games.play.table import GLIDE_SECONDS
from games.play.view import Button, Highlight, View
from games.play.wording import screens as words
from scanner.machine import State
from scanner.options import Mode

_COUNTDOWN_STEPS = 24
_STILL_COUNTDOWN_STEPS = 4


def compose(session: Session, outage: Outage | None) -> View:
    table, left = session.table, session.glide_ends - session.now
    warning = _warning(session, outage)
    prompt = warning or _prompt(session)
    return View(
        cards=table.cards if table else None,
        held=table.held_spot if table else None,
        glide=table.glide(max(1 - left / GLIDE_SECONDS, 0)) if table and left > 1e-6 else None,
        panel=session.panel,
        toolbar=_toolbar(session),
        highlight=_highlight(session),
        happened="" if session.outbox.caption == prompt else session.outbox.caption,
        prompt=prompt,
        warning=bool(warning),
    )


def _toolbar(session: Session) -> tuple[Button | None, ...]:
    idle = (IDLE_BUTTON,) if session.settings.mode in (Mode.DWELL, Mode.HOLD) else ()
    if session.panel or not session.table:
        return (None, None, *idle)
    offered = session.table.offer.value.targets[0] if session.table.offer else None
    first = offered if isinstance(offered, Button) else None
    if session.table.held or session.scanner.nested:
        first = BACK_BUTTON
    return (first, panels.menu_button(session.settings), *idle)


def _highlight(session: Session) -> Highlight | None:
    stop, countdown = session.scanner.stop, session.scanner.countdown
    pending, table = session.pending, session.table
    if pending and table and not pending.automatic:
        stop = move_stop(table.game, table.position, pending.moves[0], "")
        countdown = max(pending.left / pending.seconds, 0)
    if stop is None:
        return None
    if countdown is not None:
        steps = _COUNTDOWN_STEPS if session.settings[MOTION] else _STILL_COUNTDOWN_STEPS
        countdown = math.ceil(countdown * steps) / steps
    return Highlight(stop.value.targets, stop.value.shape, countdown)


def _warning(session: Session, outage: Outage | None) -> str:
    if outage:
        return words.OUTAGES[outage]
    stuck = session.scanner.stuck
    return words.STUCK.format(switch=stuck[0]) if stuck else ""


def _prompt(session: Session) -> str:
    scanner = session.scanner
    if scanner.stop:
        label = scanner.stop.value.label
        return words.UNARMED.format(label=label) if scanner.state is State.UNARMED else label
    return words.RESTING if scanner.state is State.RESTING else session.waiting
