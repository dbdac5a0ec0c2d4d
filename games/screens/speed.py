"""Making the scan slower or faster, and offering a slower one to a player who needs it."""

from games.edge.commands import GoAhead, Speed
from games.edge.view import Button
from games.icons import Icon
from games.profiles.timing import Timing
from games.screens.changes import Offer, change
from games.screens.screen import Moment, Open, Requests
from games.session.requests import refuse
from games.settings.definitions import LATE_PRESS, OFFER_SLOWER, REPEAT_WHEN_HELD, STEP, TURN
from games.settings.values import Settings
from games.text import settings as words
from games.text.commands import label
from scanner.calibration import fitting_step
from scanner.options import Mode

_STEPS_FOR_A_LATE_PLAYER = 2
"""Someone whose press comes up to half a step late is in good time for a step this much longer."""


def next_step(settings: Settings, way: Speed) -> dict[str, float]:
    """The changes that make the scan one notch slower or faster, if it can go any further."""
    if settings.mode is Mode.OFF or (settings.mode is Mode.STEP and not settings[REPEAT_WHEN_HELD]):
        return {}
    setting = TURN if settings.mode is Mode.CLOCKS else STEP
    now = settings[setting]
    if way is Speed.SLOWER:
        step = min((each for each in setting.steps if each > now * 1.05), default=None)
    else:
        step = max((each for each in setting.steps if each < now / 1.05), default=None)
    if step is None:
        return {}
    if setting is TURN or settings[LATE_PRESS] < step:
        return {setting.key: step}
    return {STEP.key: step, LATE_PRESS.key: step / 2}


def change_speed(moment: Moment, way: Speed, then: Requests) -> Requests:
    if not (changes := next_step(moment.settings, way)):
        return refuse(words.AT_THE_END())
    return change(moment, changes, then)


def offer_slower(timing: Timing, settings: Settings, at_table: bool) -> Requests:
    """An offer for a player whose learnt timing shows that they need one."""
    allowed = settings[STEP] + settings[LATE_PRESS]
    if timing.cannot_keep_up(allowed):
        return _offer(settings, fitting_step(timing.model))
    return _offer(settings, 0) if at_table and timing.is_tiring(allowed) else ()


def offer_to_late_player(settings: Settings) -> Requests:
    return _offer(settings, min(_STEPS_FOR_A_LATE_PLAYER * settings[STEP], STEP.high))


def _offer(settings: Settings, least_step: float) -> Requests:
    notch = next_step(settings, Speed.SLOWER)
    if not (settings.mode in (Mode.AUTO, Mode.HOLD) and settings[OFFER_SLOWER] and notch):
        return ()
    step = max(notch[STEP.key], least_step)
    text = words.TIRED_TEXT(old=words.seconds(settings[STEP]), new=words.seconds(step))
    slower = Button(
        label(Speed.SLOWER),
        GoAhead(Speed.SLOWER.word),
        leads_to=(Speed.SLOWER.word, GoAhead().word),
        icon=Icon.SLOWER,
        lifeline=True,
    )
    return [Open(Offer(words.TIRED(), text, {STEP.key: step}, slower))]
