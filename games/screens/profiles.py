"""The list of profiles, and all that can be done with one."""

from dataclasses import replace
from functools import partial
from itertools import count

from games.catalogue import Template
from games.edge import jobs
from games.edge.commands import BACK, Command
from games.edge.effects import OpenProfile, PickFile, ShowFile
from games.edge.jobs import JobDone, Roster
from games.edge.view import Button, Panel
from games.icons import Icon
from games.profiles.names import Deleted, is_taken
from games.screens.arrivals import PLAY_AS, PLAYING_AS, how_to_start, player_button
from games.screens.context import Context, Means
from games.screens.leaving import send_after_check
from games.screens.naming import naming
from games.screens.screen import Entry, ListScreen, Page, Screen, helpers_button
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text.settings import HELPER_ONLY, on_or_off

_NUMBERED_NAME = Template("Player {number}")
_RENAME = Template("Rename {old} to {new}?")
_DELETE_QUESTION = Template("Delete {name}?")
_DELETE_TEXT = Template("It goes to Deleted profiles, and can be got back.")
_WHICH_TO_DELETE = Template(
    "The profile in use is not listed. To delete that, change player first."
)
_NONE_DELETED = Template("No profile has been deleted.")
_DELETED_ON = Template("Deleted on {date}")
_RESTORE = Template("Get it back")
_RESTORE_QUESTION = Template("Get {name} back?")
_PURGE = Template("Remove it for good")
_PURGE_QUESTION = Template("Remove {name} for good?")
_ERASE = Template("Erase the history of {name}?")
_ERASE_TEXT = Template("Every sitting is forgotten. Settings, saved games and totals of wins stay.")
_CANNOT_BE_UNDONE = Template("This cannot be undone.")
_EXPORT = Template("Export {name}?")
_IMPORT = Template("Import {name}?")
_WHERE_TO_IMPORT = Template("Drop an exported file on this window, or put it in {folder}.")
_PICK_TO_IMPORT = Template("A helper can choose an exported file, or drop one on this page.")
_ASK_NOTE = Template("At each start, if there are several profiles.")
_CHANGE_ASKING = Template("Change whether the game asks who is playing?")


PROFILES = Command(
    "profiles",
    Template("Profiles"),
    Icon.PEOPLE,
    lambda context: context.open(ProfileList(context)),
    only_opens=True,
)
_NEW = Command("new-profile", Template("New profile"), Icon.PLUS)
_THIS_PROFILE = Command("this-profile", Template("This profile"), Icon.PERSON)
_RENAME_PROFILE = Command("rename-profile", Template("Rename"), Icon.PENCIL)
_EXPORT_PROFILE = Command("export-profile", Template("Export"), Icon.EXPORT)
_SAVE_FILE = Command("save-file", Template("Save the file"), Icon.EXPORT)
_PICK_FILE = Command("pick-file", Template("Choose a file"), Icon.IMPORT)
_RESET_PROFILE = Command("reset-profile", Template("Reset"), Icon.RESTART)
_ERASE_HISTORY = Command("erase-history", Template("Erase the history"), Icon.BIN)
_OTHER_PROFILES = Command("other-profiles", Template("Add and remove"), Icon.PEOPLE)
_IMPORT_PROFILE = Command("import-profile", Template("Import"), Icon.IMPORT)
_DELETE_PROFILE = Command("delete-profile", Template("Delete a profile"), Icon.BIN)
_DELETED_PROFILES = Command("deleted-profiles", Template("Deleted profiles"), Icon.UNDO)
_ASK_AT_LAUNCH = Command("ask-at-launch", Template("Ask who is playing"), Icon.ASK)


class ProfileList(Screen):
    """Lists the other players and the tools. The result of each tool is shown here."""

    def __init__(self, context: Context) -> None:
        self._current = context.profile.name
        self._roster = Roster(context.players.names)
        self._locked = context.settings[keys.LOCKED] and not context.unlocked
        self._result = ""
        self._file_to_save = ""

    @property
    def _others(self) -> list[str]:
        return [name for name in self._roster.names if name != self._current]

    def panel(self, settings: Settings) -> Panel:
        listed = [button(BACK), *(player_button(name, _play_as) for name in self._others)]
        if not self._locked:
            listed += [
                button(_NEW.doing(self._new)),
                button(_THIS_PROFILE.doing(self._open_this), opens=self._tools_for_this()),
                button(_OTHER_PROFILES.doing(self._open_others), opens=self._tools_for_others()),
            ]
        if self._file_to_save:
            listed.append(helpers_button(_SAVE_FILE.doing(self._save_file)))
        text = [PLAYING_AS(name=self._current)]
        if self._result:
            text.append(self._result)
        return Panel(PROFILES.title, tuple(listed), tuple(text))

    def opened(self, context: Context) -> None:
        context.send(jobs.Survey())
        super().opened(context)

    def job_done(self, done: JobDone, context: Context) -> None:
        names_changed = self._roster.names != done.roster.names
        self._roster = done.roster
        if isinstance(done.job, jobs.Survey) and not done.failed:
            if names_changed:
                context.refresh()
            return
        if isinstance(done.job, jobs.Rename) and not done.failed:
            self._current = done.job.new
        self._result = done.text
        self._file_to_save = done.file if done.roster.in_browser else ""
        context.close_above(self)
        context.refresh()

    def _new(self, context: Context) -> None:
        taken = (*self._others, self._current)
        numbered = (_NUMBERED_NAME(number=number) for number in count(2))
        spare = next(name for name in numbered if not is_taken(name, taken))

        def named(name: str, context: Context) -> None:
            context.open(how_to_start(name, self._current, context))

        context.open(naming(_NEW.title, taken, named, if_empty=spare))

    # The profile in use.

    def _tools_for_this(self) -> tuple[Button, ...]:
        return buttons(
            BACK,
            _RENAME_PROFILE.doing(self._rename),
            _EXPORT_PROFILE.doing(self._export),
            _RESET_PROFILE.doing(self._reset),
            _ERASE_HISTORY.doing(self._erase),
        )

    def _open_this(self, context: Context) -> None:
        context.open(Page(Panel(self._current, self._tools_for_this())))

    def _rename(self, context: Context) -> None:
        def named(new: str, context: Context) -> None:
            question = _RENAME(old=self._current, new=new)
            send_after_check(context, question, jobs.Rename(self._current, new))

        context.open(naming(_RENAME_PROFILE.title, self._others, named))

    def _export(self, context: Context) -> None:
        send_after_check(context, _EXPORT(name=self._current), jobs.Export(self._current))

    def _save_file(self, context: Context) -> None:
        context.send(ShowFile(self._file_to_save))
        context.refresh()

    def _reset(self, context: Context) -> None:
        context.open(how_to_start(self._current, None, context))

    def _erase(self, context: Context) -> None:
        question = _ERASE(name=self._current)
        _for_good(context, question, jobs.EraseHistory(self._current), _ERASE_TEXT())

    # The other profiles.

    def _tools_for_others(self) -> tuple[Button, ...]:
        asks = self._roster.asks_at_launch
        ask = button(_ASK_AT_LAUNCH.doing(self._change_asking))
        tools = buttons(
            BACK,
            _IMPORT_PROFILE.doing(lambda context: context.open(_Imports(self._roster))),
            _DELETE_PROFILE.doing(self._list_to_delete),
            _DELETED_PROFILES.doing(self._list_deleted),
        )
        return (*tools, replace(ask, on=asks, value=on_or_off(asks), note=_ASK_NOTE()))

    def _open_others(self, context: Context) -> None:
        context.open(Page(Panel(_OTHER_PROFILES.title, self._tools_for_others())))

    def _list_to_delete(self, context: Context) -> None:
        entries = [Entry(name, partial(_delete, name), Icon.BIN) for name in self._others]
        context.open(ListScreen(_DELETE_PROFILE.title, entries, _WHICH_TO_DELETE()))

    def _list_deleted(self, context: Context) -> None:
        entries = [
            Entry(each.name, partial(_open_deleted, each), Icon.PERSON, _DELETED_ON(date=each.date))
            for each in self._roster.deleted
        ]
        text = () if entries else (_NONE_DELETED(),)
        context.open(ListScreen(_DELETED_PROFILES.title, entries, *text))

    def _change_asking(self, context: Context) -> None:
        job = jobs.AskAtLaunch(not self._roster.asks_at_launch)
        send_after_check(context, _CHANGE_ASKING(), job)


class _Imports(ListScreen):
    """Lists the exported profiles that have been found, and takes one that is dropped on it."""

    def __init__(self, roster: Roster) -> None:
        self._in_browser = roster.in_browser
        where = _PICK_TO_IMPORT() if roster.in_browser else _WHERE_TO_IMPORT(folder=roster.folder)
        super().__init__(_IMPORT_PROFILE.title, _importable(roster), where)

    def panel(self, settings: Settings) -> Panel:
        panel = super().panel(settings)
        if not self._in_browser:
            return panel
        pick = helpers_button(_PICK_FILE.doing(_pick_file))
        return replace(panel, buttons=(*panel.buttons, pick))

    def opened(self, context: Context) -> None:
        context.send(jobs.Survey())
        super().opened(context)

    def job_done(self, done: JobDone, context: Context) -> None:
        listed_before = len(self._entries)
        self._entries = _importable(done.roster)
        if len(self._entries) != listed_before:
            context.refresh()

    def file_dropped(self, path: str, context: Context) -> None:
        context.send(jobs.Import(path))


def _pick_file(context: Context) -> None:
    context.send(PickFile())
    context.refresh()


def _play_as(name: str, context: Context) -> None:
    send_after_check(context, PLAY_AS(name=name), OpenProfile(name))


def _importable(roster: Roster) -> list[Entry]:
    return [
        Entry(name, partial(_import, name, path), Icon.IMPORT) for name, path in roster.importable
    ]


def _import(name: str, path: str, context: Context) -> None:
    send_after_check(context, _IMPORT(name=name), jobs.Import(path))


def _delete(name: str, context: Context) -> None:
    send_after_check(context, _DELETE_QUESTION(name=name), jobs.Delete(name), _DELETE_TEXT())


def _open_deleted(deleted: Deleted, context: Context) -> None:
    def get_back(context: Context) -> None:
        send_after_check(context, _RESTORE_QUESTION(name=deleted.name), jobs.Restore(deleted.key))

    def purge(context: Context) -> None:
        _for_good(context, _PURGE_QUESTION(name=deleted.name), jobs.Purge(deleted.key))

    entries = (
        Entry(_RESTORE(), get_back, Icon.UNDO, word="restore-profile"),
        Entry(_PURGE(), purge, Icon.BIN, word="purge-profile"),
    )
    context.open(ListScreen(deleted.name, entries, _DELETED_ON(date=deleted.date)))


def _for_good(context: Context, question: str, job: jobs.Job, *warning: str) -> None:
    """What cannot be undone is left to a helper, however carefully a switch might be checked."""
    if context.means is Means.HELPER:
        send_after_check(context, question, job, *warning, _CANNOT_BE_UNDONE())
    else:
        context.refuse(HELPER_ONLY())
        context.refresh()
