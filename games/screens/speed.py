"""Making the scan slower or faster, and offering a slower one to a player who needs it."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import YES, Command
from games.icons import Icon
from games.profiles.timing import Timing
from games.screens.changes import Offer, change
from games.screens.context import Context
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button
from games.text.settings import AT_THE_END, seconds
from scanner.calibration import fitting_step
from scanner.options import Mode

_TIRED = Template("Would a slower scan help?")
_TIRED_TEXT = Template("The step could go from {old} to {new}, as it is on this screen.")


_SMALLEST_NOTCH = 1.05
_STEPS_FOR_A_LATE_PLAYER = 2
"""Someone whose press comes up to half a step late is in good time for a step this much longer."""


def _change_speed(context: Context, slower: bool) -> None:
    if not (changes := one_notch(context.settings, slower)):
        context.refuse(AT_THE_END())
    elif change(context, changes):
        context.refresh()


SLOWER = Command(
    "slower",
    Template("Slower"),
    Icon.SLOWER,
    partial(_change_speed, slower=True),
    shown_by=keys.SHOW_SPEED,
)
FASTER = Command(
    "faster",
    Template("Faster"),
    Icon.FASTER,
    partial(_change_speed, slower=False),
    shown_by=keys.SHOW_SPEED,
)


def one_notch(settings: Settings, slower: bool) -> dict[str, float]:
    """The changes that make the scan one notch slower or faster, if it can go any further."""
    is_untimed = settings.mode is Mode.STEP and not settings.scan_options().repeat_when_held
    if settings.mode is Mode.OFF or is_untimed:
        return {}
    setting = keys.TURN if settings.mode is Mode.CLOCKS else keys.STEP
    now = settings[setting]
    if slower:
        step = min((each for each in setting.steps if each > now * _SMALLEST_NOTCH), default=None)
    else:
        step = max((each for each in setting.steps if each < now / _SMALLEST_NOTCH), default=None)
    if step is None:
        return {}
    if setting is keys.TURN or settings[keys.LATE_PRESS] < step:
        return {setting.key: step}
    return {keys.STEP.key: step, keys.LATE_PRESS.key: step / 2}


def offer_from_timing(timing: Timing, settings: Settings, at_table: bool) -> Offer | None:
    """An offer for a player whose learnt timing shows that they need one."""
    allowed = settings[keys.STEP] + settings[keys.LATE_PRESS]
    if timing.cannot_keep_up(allowed):
        return _offer(settings, fitting_step(timing.model))
    return _offer(settings, 0) if at_table and timing.is_tiring(allowed) else None


def offer_to_late_player(settings: Settings) -> Offer | None:
    """An offer for a player who has reached the menu only by a late press."""
    return _offer(settings, min(_STEPS_FOR_A_LATE_PLAYER * settings[keys.STEP], keys.STEP.high))


def _offer(settings: Settings, least_step: float) -> Offer | None:
    notch = one_notch(settings, slower=True)
    if not (settings.mode in (Mode.AUTO, Mode.HOLD) and settings[keys.OFFER_SLOWER] and notch):
        return None
    step = max(notch[keys.STEP.key], least_step)
    text = _TIRED_TEXT(old=seconds(settings[keys.STEP]), new=seconds(step))
    slower = replace(button(SLOWER), leads_to=(SLOWER.word, YES.word), lifeline=True)
    return Offer(_TIRED(), text, {keys.STEP.key: step}, slower)
