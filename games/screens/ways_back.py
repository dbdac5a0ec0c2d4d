"""The screens that lead back: the earlier positions, and the offer after aimless presses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import BACK, CARRY_ON, YES, Command
from games.edge.view import Button, Cards, Panel
from games.icons import Icon
from games.profiles.playthrough import Playthrough, SavedGame
from games.profiles.profile import Undoubted
from games.screens.context import Context
from games.screens.screen import Page, Screen
from games.settings.values import Settings
from games.table.state import TableState
from games.table.stops import button
from games.table.visible import visible_cards
from games.text.screens import deal_name, progress_made, time_in_words

_KEPT_TEXT = Template("Choose one to go back to. The present one is kept too.")
_PUT_BACK = Template("Put things back as they were?")
_PUT_BACK_TEXT = Template("A lot has happened in a short time. Nothing is lost either way.")
_PUT_THINGS_BACK = Template("Put things back")
_THINGS_ARE_BACK = Template("Things are as they were")


def _open(context: Context) -> None:
    listed = _position_buttons(context.table.state.earlier_positions)
    panel = Panel(EARLIER_POSITIONS.title, (button(BACK), *listed), (_KEPT_TEXT(),))
    context.open(Page(panel))


EARLIER_POSITIONS = Command(
    "restore", Template("Earlier positions"), Icon.CLOCK, _open, only_opens=True
)


def earlier_positions_button(state: TableState) -> Button:
    opens = tuple(restore(place, each) for place, each in enumerate(state.earlier_positions))
    return replace(button(EARLIER_POSITIONS), opens=opens)


def restore(place: int, position: SavedGame) -> Command:
    """The command that goes back to the position at this place in the list."""
    return Command(
        f"restore-{position.reached}",
        run=lambda context: context.games.go_back_to(position),
        argument=place,
    )


def _position_buttons(positions: Sequence[SavedGame]) -> Iterator[Button]:
    for place, position in enumerate(positions):
        summary = f"{progress_made(position)}, {time_in_words(position.seconds)}"
        yield Button(summary, restore(place, position), picture=_picture(position))


def _picture(position: SavedGame) -> Cards:
    return visible_cards(position.game, Playthrough(position).position)


class PutBackOffer(Screen):
    """Offers the games and the settings as they were before a spell of aimless presses.

    Putting things back comes first, so that more aimless presses are likeliest to do that.
    """

    def __init__(self, before: Undoubted, game_differs: bool) -> None:
        self._before = before
        label = _PUT_THINGS_BACK()
        if not game_differs:
            self._button = Button(label, YES.doing(self._put_back), icon=Icon.UNDO)
            return
        own = before.games[before.last_game]
        command = restore(0, own).doing(self._put_back)
        self._button = Button(
            label,
            command,
            picture=_picture(own),
            leads_to=(command.word, EARLIER_POSITIONS.word, YES.word),
            note=f"{deal_name(own)}, {progress_made(own)}",
        )

    def panel(self, settings: Settings) -> Panel:
        answers = (self._button, button(CARRY_ON))
        return Panel(_PUT_BACK(), answers, (_PUT_BACK_TEXT(),))

    def _put_back(self, context: Context) -> None:
        context.profile.timing.forget_doubted()
        context.restore_settings(self._before.settings)
        context.say(_THINGS_ARE_BACK())
        context.games.put_back(self._before)
