"""The list of profiles, and all that can be done with one."""

from dataclasses import replace
from functools import partial
from itertools import count
from typing import assert_never

from games.edge import jobs
from games.edge.commands import ChooseProfile, Dismiss, ProfileList, Show
from games.edge.effects import OpenProfile
from games.edge.jobs import JobDone, Roster
from games.edge.view import Button, Panel
from games.icons import Icon
from games.profiles.names import Deleted, is_taken
from games.screens.arrivals import how_to_start
from games.screens.leaving import checked
from games.screens.naming import Naming
from games.screens.picker import Option, Picker
from games.screens.screen import (
    CloseOver,
    Means,
    Moment,
    Open,
    Page,
    Refresh,
    Requests,
    Screen,
)
from games.session.requests import refuse
from games.session.stops import button, buttons
from games.settings.values import Settings
from games.text import profiles as words
from games.text.commands import label
from games.text.settings import HELPER_ONLY, on_or_off

_THIS = (ProfileList.RENAME, ProfileList.EXPORT, ProfileList.RESET, ProfileList.ERASE)
_OTHERS = (ProfileList.IMPORT, ProfileList.DELETE, ProfileList.DELETED)


class Profiles(Screen[ChooseProfile | ProfileList]):
    """It takes the commands of the screens that open from it, and shows the result of each."""

    commands = ChooseProfile | ProfileList

    def __init__(self, current: str, names: tuple[str, ...], locked: bool) -> None:
        self._current = current
        self._roster = Roster(names)
        self._locked = locked
        self._result = ""

    def panel(self, settings: Settings) -> Panel:
        players = (Button(name, ChooseProfile(name), icon=Icon.PERSON) for name in self._others)
        tools = (
            button(ProfileList.NEW),
            button(ProfileList.THIS, opens=buttons(*_THIS)),
            button(ProfileList.OTHERS, opens=buttons(*_OTHERS, ProfileList.ASK)),
        )
        text = (words.PLAYING_AS(name=self._current), *filter(None, [self._result]))
        listed = (button(Dismiss.BACK), *players, *(() if self._locked else tools))
        return Panel(label(Show.PROFILES), listed, text)

    def opened(self, moment: Moment) -> Requests:
        return [jobs.Survey(), *super().opened(moment)]

    def job_done(self, done: JobDone) -> Requests:
        before = self._roster.names
        self._roster = done.roster
        if isinstance(done.job, jobs.Survey) and not done.failed:
            return [Refresh()] * (before != done.roster.names)
        if isinstance(done.job, jobs.Rename) and not done.failed:
            self._current = done.job.new
        self._result = done.text
        return [CloseOver(self), Refresh()]

    def handle(self, command: ChooseProfile | ProfileList, moment: Moment) -> Requests:
        name = self._current
        match command:
            case ChooseProfile(other):
                return checked(words.PLAY_AS(name=other), [OpenProfile(other)], moment)
            case ProfileList.NEW:
                return [Open(self._naming_a_new_one())]
            case ProfileList.THIS:
                return [Open(Page(Panel(name, buttons(Dismiss.BACK, *_THIS))))]
            case ProfileList.OTHERS:
                return [Open(self._other_profiles())]
            case ProfileList.RENAME:
                return [Open(Naming(label(command), self._others, self._rename))]
            case ProfileList.EXPORT:
                return checked(words.EXPORT(name=name), [jobs.Export(name)], moment)
            case ProfileList.RESET:
                return [Open(how_to_start(name, None, moment))]
            case ProfileList.ERASE:
                warning = (words.ERASE_TEXT(), words.CANNOT_BE_UNDONE())
                return _for_good(words.ERASE(name=name), jobs.EraseHistory(name), warning, moment)
            case ProfileList.IMPORT:
                return [Open(_Imports(self._roster))]
            case ProfileList.DELETE:
                options = [
                    Option(other, partial(_delete, other), Icon.BIN) for other in self._others
                ]
                return [Open(Picker(label(command), options, words.WHICH_TO_DELETE()))]
            case ProfileList.DELETED:
                return [Open(_deleted_profiles(self._roster.deleted))]
            case ProfileList.ASK:
                job = jobs.AskAtLaunch(not self._roster.asks_at_launch)
                return checked(words.CHANGE_ASKING(), [job], moment)
            case _:
                assert_never(command)

    @property
    def _others(self) -> list[str]:
        return [name for name in self._roster.names if name != self._current]

    def _naming_a_new_one(self) -> Naming:
        taken = (*self._others, self._current)
        numbered = (words.NUMBERED_NAME(number=number) for number in count(2))

        def named(name: str, moment: Moment) -> Requests:
            return [Open(how_to_start(name, self._current, moment))]

        spare = next(name for name in numbered if not is_taken(name, taken))
        return Naming(label(ProfileList.NEW), taken, named, if_empty=spare)

    def _rename(self, new: str, moment: Moment) -> Requests:
        question = words.RENAME(old=self._current, new=new)
        return checked(question, [jobs.Rename(self._current, new)], moment)

    def _other_profiles(self) -> Page:
        asks = self._roster.asks_at_launch
        ask = replace(
            button(ProfileList.ASK), on=asks, value=on_or_off(asks), note=words.ASK_NOTE()
        )
        return Page(Panel(label(ProfileList.OTHERS), (*buttons(Dismiss.BACK, *_OTHERS), ask)))


class _Imports(Picker):
    def __init__(self, roster: Roster) -> None:
        where = words.WHERE_TO_IMPORT(folder=roster.folder)
        super().__init__(label(ProfileList.IMPORT), _importable(roster), where)

    def opened(self, moment: Moment) -> Requests:
        return [jobs.Survey(), *super().opened(moment)]

    def job_done(self, done: JobDone) -> Requests:
        before = self._options
        self._options = _importable(done.roster)
        return [Refresh()] * (len(before) != len(self._options))

    def file_dropped(self, path: str) -> Requests:
        return [jobs.Import(path)]


def _importable(roster: Roster) -> list[Option]:
    return [
        Option(name, partial(checked, words.IMPORT(name=name), [jobs.Import(path)]), Icon.IMPORT)
        for name, path in roster.importable
    ]


def _delete(name: str, moment: Moment) -> Requests:
    return checked(words.DELETE(name=name), [jobs.Delete(name)], moment, words.DELETE_TEXT())


def _deleted_profiles(all_deleted: tuple[Deleted, ...]) -> Picker:
    def open_one(deleted: Deleted, _: Moment) -> Requests:
        name = deleted.name
        key = deleted.key
        restore = partial(checked, words.RESTORE_QUESTION(name=name), [jobs.Restore(key)])
        warning = (words.CANNOT_BE_UNDONE(),)
        purge = partial(_for_good, words.PURGE_QUESTION(name=name), jobs.Purge(key), warning)
        options = (
            Option(words.RESTORE(), restore, Icon.UNDO, word="restore-profile"),
            Option(words.PURGE(), purge, Icon.BIN, word="purge-profile"),
        )
        return [Open(Picker(name, options, words.DELETED_ON(date=deleted.date)))]

    listed = [
        Option(each.name, partial(open_one, each), Icon.PERSON, words.DELETED_ON(date=each.date))
        for each in all_deleted
    ]
    return Picker(label(ProfileList.DELETED), listed, *[words.NONE_DELETED()] * (not listed))


def _for_good(question: str, job: jobs.Job, warning: tuple[str, ...], moment: Moment) -> Requests:
    """What cannot be undone is left to a helper, however carefully a switch might be checked."""
    if moment.means is not Means.HELPER:
        return [*refuse(HELPER_ONLY()), Refresh()]
    return checked(question, [job], moment, *warning)
