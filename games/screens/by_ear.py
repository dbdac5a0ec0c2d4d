"""Turning on play by ear, which must be possible for someone who can see no menu."""

from games.screens.changes import Offer
from games.screens.screen import Means, Moment, Open, Requests
from games.session.requests import ChangeSettings, Rescan, Say
from games.settings.definitions import BRIEF, SPEECH_LEVEL, SPEECH_VOLUME
from games.text import bearings as words

BY_EAR: dict[str, object] = {SPEECH_LEVEL.key: "everything", BRIEF.key: True}


_AUDIBLE = 0.8


def switch_by_ear(moment: Moment) -> Requests:
    """A key turns it on or off. A long hold may be an accident, so a switch is only offered it."""
    changes = dict(BY_EAR)
    if not moment.settings[SPEECH_VOLUME]:
        changes[SPEECH_VOLUME.key] = _AUDIBLE
    if moment.means is Means.SWITCH:
        return [Open(Offer(words.OFFER_EAR(), words.BY_EAR(), changes))]
    if moment.settings.by_ear and moment.settings[SPEECH_VOLUME]:
        return [ChangeSettings({SPEECH_LEVEL.key: "moves"}), Say(words.NOT_BY_EAR()), Rescan()]
    return [ChangeSettings(changes), Say(words.BY_EAR()), Rescan()]
