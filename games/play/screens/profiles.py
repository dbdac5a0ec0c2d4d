"""Choosing whose settings, games and statistics are in use."""

from collections.abc import Sequence
from itertools import count
from typing import assert_never

from games.messages.commands import ChooseProfile, Dismiss, ProfileList, Show
from games.messages.effects import OpenProfile
from games.messages.view import Button, Panel
from games.play.requests import EndProfileTrial, Say
from games.play.screens.check import rounds_for
from games.play.screens.confirmations import Confirmation
from games.play.screens.screen import Moment, Open, Refresh, Requests, Screen
from games.play.screens.trial import Trial
from games.play.stops import button
from games.settings.definitions import SETTINGS
from games.settings.values import Settings
from games.text import settings as words
from games.text.checks import PLAY_AS
from games.text.commands import label

_ON_A_PAGE = 6


class Profiles(Screen[ChooseProfile | ProfileList]):
    commands = ChooseProfile | ProfileList

    def __init__(self, current: str, names: Sequence[str]) -> None:
        self._current = current
        self._others = [name for name in names if name != current]
        self._first = 0

    def panel(self, settings: Settings) -> Panel:
        page = self._others[self._first : self._first + _ON_A_PAGE]
        buttons = [button(Dismiss.BACK), *(Button(name, ChooseProfile(name)) for name in page)]
        buttons += [button(ProfileList.NEXT_PAGE)] * (len(self._others) > _ON_A_PAGE)
        text = (words.PROFILE_NOW(name=self._current),)
        return Panel(label(Show.PROFILES), (*buttons, button(ProfileList.NEW)), text)

    def handle(self, command: ChooseProfile | ProfileList, moment: Moment) -> Requests:
        match command:
            case ChooseProfile(name):
                return _check(OpenProfile(name), moment)
            case ProfileList.NEW:
                taken = {name.casefold() for name in (*self._others, self._current)}
                names = (words.NEW_PROFILE_NAME(number=number) for number in count(2))
                name = next(name for name in names if name.casefold() not in taken)
                # It starts with these settings, so that whoever made it can still use it.
                return _check(OpenProfile(name, moment.settings), moment)
            case ProfileList.NEXT_PAGE:
                following = self._first + _ON_A_PAGE
                self._first = following if following < len(self._others) else 0
                return [Refresh()]
            case _:
                assert_never(command)


def _check(request: OpenProfile, moment: Moment) -> Requests:
    if not (rounds := rounds_for(moment)):
        return [request]
    return [Open(Confirmation(PLAY_AS(name=request.name), (), [request], rounds, asks_first=False))]


def confirm_profile(name: str, before: Settings, now: Settings) -> Requests:
    """Another player's switches or timing could lock this one out, so they are on trial too."""
    text = words.PROFILE_NOW(name=name)
    if any(SETTINGS[key].risky for key in now.differences_from(before)):
        return [Open(Trial((text,), EndProfileTrial))]
    return [EndProfileTrial(keep=True), Say(text)]
