"""The screens that lead back: the earlier positions, and the offer after aimless presses."""

from collections.abc import Sequence

from games.edge.commands import Dismiss, GoAhead, Restore, Show
from games.edge.view import Button, Cards, Panel
from games.icons import Icon
from games.profiles.playthrough import Playthrough, SavedGame
from games.profiles.profile import Undoubted
from games.screens.screen import Moment, Requests, Screen
from games.session.requests import GoBackTo, PutBack
from games.session.stops import button
from games.settings.values import Settings
from games.table.visible import visible_cards
from games.text import safety as words
from games.text.commands import label
from games.text.screens import clock_time, deal_name, progress_made


def restore_commands(positions: Sequence[SavedGame]) -> tuple[Restore, ...]:
    return tuple(Restore(place, each.reached) for place, each in enumerate(positions))


class EarlierPositions(Screen[Restore]):
    """It keeps its own list, since the table's can change while it is open."""

    commands = Restore
    allows_shortcuts = True

    def __init__(self, positions: Sequence[SavedGame]) -> None:
        self._positions = dict(zip(restore_commands(positions), positions, strict=True))
        listed = (
            Button(_summary(each), command, picture=_picture(each))
            for command, each in self._positions.items()
        )
        self._panel = Panel(label(Show.KEPT), (button(Dismiss.BACK), *listed), (words.KEPT_TEXT(),))

    def panel(self, settings: Settings) -> Panel:
        return self._panel

    def handle(self, command: Restore, moment: Moment) -> Requests:
        return [GoBackTo(self._positions[command])]


def _summary(position: SavedGame) -> str:
    return f"{progress_made(position)}, {clock_time(position.seconds)}"


def _picture(position: SavedGame) -> Cards:
    return visible_cards(position.game, Playthrough(position).position)


class PutBackOffer(Screen[GoAhead]):
    """Putting things back comes first, so that more aimless presses are likeliest to do that."""

    commands = GoAhead

    def __init__(self, before: Undoubted, game_differs: bool) -> None:
        self._before = before
        self._put_back = Button(words.PUT_THINGS_BACK(), GoAhead(), icon=Icon.UNDO)
        if game_differs:
            own = before.games[before.last_game]
            restore = Restore(0, own.reached).word
            self._put_back = Button(
                words.PUT_THINGS_BACK(),
                GoAhead(restore),
                picture=_picture(own),
                leads_to=(restore, Show.KEPT.word, GoAhead().word),
                note=f"{deal_name(own)}, {progress_made(own)}",
            )

    def panel(self, settings: Settings) -> Panel:
        answers = (self._put_back, button(Dismiss.NOTICE))
        return Panel(words.PUT_BACK(), answers, (words.PUT_BACK_TEXT(),))

    def handle(self, command: GoAhead, moment: Moment) -> Requests:
        return [PutBack(self._before)]
