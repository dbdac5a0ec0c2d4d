"""Turning on play by ear, which must be possible for someone who can see no menu."""

from games.catalogue import Template
from games.edge.commands import Command
from games.icons import Icon
from games.screens.changes import Offer
from games.screens.context import Context
from games.settings import definitions as keys
from games.settings.values import Settings

_OFFER_EAR = Template("Have everything spoken?")
_NOT_BY_EAR = Template("Only results will be spoken. F3 has everything spoken again.")


BY_EAR_SETTINGS: dict[str, object] = {keys.SPEECH_LEVEL.key: "everything", keys.BRIEF.key: True}
NOW_BY_EAR = Template("Everything will be spoken. With a keyboard, F1 lists the keys.")
_AUDIBLE_VOLUME = 0.8


def _turn_on_or_off(context: Context) -> None:
    if context.settings.by_ear and context.settings[keys.SPEECH_VOLUME]:
        context.set_settings({keys.SPEECH_LEVEL.key: "moves"})
        context.say(_NOT_BY_EAR())
    else:
        context.set_settings(_changes(context.settings))
        context.say(NOW_BY_EAR())
    context.rescan()


PLAY_BY_EAR = Command("by-ear", Template("Play by ear"), Icon.EAR, _turn_on_or_off)


def by_ear_offer(settings: Settings) -> Offer:
    """A long hold of the switch asks for this. That may be an accident, so it is only offered."""
    return Offer(_OFFER_EAR(), NOW_BY_EAR(), _changes(settings))


def _changes(settings: Settings) -> dict[str, object]:
    if settings[keys.SPEECH_VOLUME]:
        return BY_EAR_SETTINGS
    return {**BY_EAR_SETTINGS, keys.SPEECH_VOLUME.key: _AUDIBLE_VOLUME}
