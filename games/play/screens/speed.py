"""Making the scan slower or faster, and offering a slower one to a player who needs it."""

from games.messages.commands import Dismiss, Offer
from games.messages.view import Panel
from games.play.requests import refuse
from games.play.screens.screen import Close, Moment, Open, Requests, Screen
from games.play.screens.trial import change
from games.play.stops import buttons
from games.player.timing import Timing
from games.settings.definitions import LATE_PRESS, OFFER_SLOWER, STEP, TURN
from games.settings.values import Settings
from games.text import settings as words
from scanner.calibration import fitting_step
from scanner.options import Mode


def next_step(settings: Settings, slower: bool) -> dict[str, float]:
    """The changes that make the scan one notch slower or faster, if it can go any further."""
    setting = TURN if settings.mode is Mode.CLOCKS else STEP
    now = settings[setting]
    steps = [step for step in setting.steps if (step > now * 1.05 if slower else step < now / 1.05)]
    if not steps:
        return {}
    step = steps[0] if slower else steps[-1]
    if setting is TURN or settings[LATE_PRESS] < step:
        return {setting.key: step}
    return {STEP.key: step, LATE_PRESS.key: step / 2}


def change_speed(moment: Moment, slower: bool, then: Requests) -> Requests:
    if not (changes := next_step(moment.settings, slower)):
        return refuse(words.AT_THE_END())
    return change(moment, changes, then, harmless=slower)


def offer_slower(timing: Timing, moment: Moment, at_table: bool) -> Requests:
    settings, step = moment.settings, moment.settings[STEP]
    timed = settings.mode in (Mode.AUTO, Mode.HOLD)
    if not (timed and settings[OFFER_SLOWER] and next_step(settings, slower=True)):
        return ()
    if timing.cannot_keep_up(step + settings[LATE_PRESS]):
        # This player could not answer a question at the present step, so the new one is tried.
        slower = {STEP.key: fitting_step(timing.model)}
        return change(moment, slower, reason=words.CANNOT_KEEP_UP())
    tiring = at_table and timing.is_tiring(step + settings[LATE_PRESS])
    return [Open(SlowerOffer())] if tiring else ()


class SlowerOffer(Screen[Offer]):
    commands = Offer
    times_out = True
    allows_shortcuts = True

    def panel(self, settings: Settings) -> Panel:
        old, new = settings[STEP], next_step(settings, slower=True)[STEP.key]
        text = (words.TIRED_TEXT(old=words.seconds(old), new=words.seconds(new)),)
        return Panel(words.TIRED(), buttons(Dismiss.NO, Offer.SLOWER), text)

    def handle(self, command: Offer, moment: Moment) -> Requests:
        return change_speed(moment, slower=True, then=[Close()])
