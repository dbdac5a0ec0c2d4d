"""Turning on play by ear, which must be possible for someone who can see no menu."""

from games.play.requests import ChangeSettings, Rescan, Say
from games.play.screens.screen import Means, Moment, Requests
from games.play.screens.trial import change
from games.settings.definitions import BRIEF, SPEECH_LEVEL
from games.text import bearings as words

BY_EAR = {SPEECH_LEVEL.key: "everything", BRIEF.key: True}


def switch_by_ear(moment: Moment) -> Requests:
    """A key turns it on or off. A switch can only turn it on, and must then keep it."""
    if moment.means is Means.SWITCH:
        return change(moment, BY_EAR, reason=words.BY_EAR(), rounds=1)
    if moment.settings.by_ear:
        return [ChangeSettings({SPEECH_LEVEL.key: "moves"}), Say(words.NOT_BY_EAR()), Rescan()]
    return [ChangeSettings(BY_EAR), Say(words.BY_EAR()), Rescan()]
