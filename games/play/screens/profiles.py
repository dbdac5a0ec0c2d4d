"""Choosing whose settings, games and statistics are in use."""

from itertools import count

from games.messages.effects import OpenProfile, RememberProfile
from games.messages.view import Button, Command, Panel
from games.play import panels
from games.play.screen import Screen
from games.play.screens.trial import Trial
from games.play.session import Session
from games.play.stops import BACK_BUTTON, button
from games.player.profile import Profile
from games.settings.definitions import SETTINGS
from games.text import settings as words

_ON_A_PAGE = 6


class Profiles(Screen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._first = 0

    def panel(self) -> Panel:
        others = self._others()
        page = others[self._first : self._first + _ON_A_PAGE]
        buttons = [Button(name, Command("profile", name)) for name in page]
        buttons += [button("next-page")] * (len(others) > _ON_A_PAGE)
        text = (words.PROFILE_NOW.format(name=self._session.profile.name),)
        return Panel(
            words.PROFILES, (BACK_BUTTON, *buttons, button("new-profile")), text, stops_clock=True
        )

    def run(self, command: Command) -> bool:
        session = self._session
        match command.name:
            case "profile":
                session.outbox.add(OpenProfile(command.argument))
            case "new-profile":
                taken = {name.casefold() for name in (*self._others(), session.profile.name)}
                names = (words.NEW_PROFILE_NAME.format(number=number) for number in count(2))
                name = next(name for name in names if name.casefold() not in taken)
                # It starts with these settings, so that whoever made it can still use it.
                session.outbox.add(OpenProfile(name, session.settings))
            case "next-page":
                self._first += _ON_A_PAGE
                if self._first >= len(self._others()):
                    self._first = 0
                session.refresh()
            case _:
                return False
        return True

    def _others(self) -> list[str]:
        profile = self._session.profile
        return [name for name in profile.all_names if name != profile.name]


def open_profile(session: Session, profile: Profile) -> None:
    """Another's switches or timing could lock this player out, so they are on trial too."""
    before = session.profile
    before.all_names = profile.all_names

    def enter(entered: Profile) -> None:
        session.adopt(entered)
        session.start_over(panels.picker(session.settings, can_go_back=False))

    def remember() -> None:
        session.outbox.add(RememberProfile(profile.name))

    enter(profile)
    now = words.PROFILE_NOW.format(name=profile.name)
    if any(s.risky and before.settings[s] != profile.settings[s] for s in SETTINGS.values()):
        session.show(Trial(session, (now,), remember, lambda: enter(before)))
    else:
        remember()
        session.outbox.say(now)
