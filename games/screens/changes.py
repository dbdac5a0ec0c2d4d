"""Changing settings. A change is in force at once, and has to prove itself in play."""

from collections.abc import Mapping

from games.edge.commands import Dismiss, GoAhead
from games.edge.keys import CLICK
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.screen import Close, Means, Moment, Requests, Screen, Then
from games.session.requests import ChangeSettings, LendSettings, LockOut, Rescan, Say, refuse
from games.session.stops import button
from games.settings.definitions import DWELL_CLICK, LISTEN, SETTINGS
from games.settings.kinds import SettingError
from games.settings.values import Settings
from games.text import settings as words
from games.text.grammar import sentences
from games.text.safety import YES
from scanner.options import Mode

_TIME_TO_ANSWER = 60


def describe(changes: Mapping[str, object]) -> str:
    settings = {SETTINGS[key]: value for key, value in changes.items()}
    return sentences(
        *(
            words.CHANGED(
                label=words.setting_label(setting), value=words.value_label(setting, value)
            )
            for setting, value in settings.items()
        )
    )


def change(
    moment: Moment, changes: Mapping[str, object], then: Requests = (), *, reason: str = ""
) -> Requests:
    """`then` follows unless the change is refused. A `reason` is said in place of the values."""
    before = moment.settings
    try:
        (after := before.changed(changes)).check_usable()
    except SettingError as error:
        return refuse(error.plain or str(error))
    if _strands(moment.means, before, after):
        return refuse(words.NEEDED_TO_PLAY())
    differing = {key: new for key, new in changes.items() if new != before.values[key]}
    if not differing:
        return then
    added = [name for name in after.switches() if name not in before.switches()]
    warnings = words.key_warnings(added)
    if CLICK in added:
        warnings.append(words.CLICK_IS_A_SWITCH())
    # The words are chosen afterwards, since what has changed may be the language.
    told = Then(lambda _: [Say(sentences(reason or describe(differing), *warnings))])
    return [ChangeSettings(differing), told, Rescan(), *then]


def _strands(means: Means, before: Settings, after: Settings) -> bool:
    """Nobody may turn off the very means by which they are choosing."""
    if after.mode is not Mode.OFF:
        return False
    if means is Means.GAZE:
        return not after[DWELL_CLICK]
    if means is Means.VOICE:
        return not after[LISTEN]
    return means is Means.SWITCH and before.mode is not Mode.OFF


class Offer(Screen[GoAhead]):
    """The game proposes a change. It is in force here, for those who need it to answer."""

    commands = GoAhead
    times_out = True
    allows_notices = False

    def __init__(
        self, title: str, text: str, changes: Mapping[str, object], accept: Button | None = None
    ) -> None:
        self._title = title
        self._text = text
        self._changes = changes
        self._accept = accept or Button(YES(), GoAhead(), icon=Icon.YES)
        self.wait = _TIME_TO_ANSWER

    def panel(self, settings: Settings) -> Panel:
        return Panel(self._title, (button(Dismiss.NO), self._accept), (self._text,))

    def opened(self, moment: Moment) -> Requests:
        return [LendSettings(self._changes), Rescan(), *super().opened(moment)]

    def handle(self, command: GoAhead, moment: Moment) -> Requests:
        return [Close(), Then(lambda after: change(after, self._changes))]

    def time_up(self, moment: Moment) -> Requests:
        return [Close(), LockOut()]

    def closed(self) -> Requests:
        return [LendSettings({})]
