"""Starting another deal of the same game: an easy or hard one, today's, or one by number."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.rules.shuffle import LAST_DEAL
from games.screens.context import Context
from games.screens.entering import DELETE, DIGITS, digit_of
from games.screens.screen import Screen, menu_page
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button, buttons

_OTHER_DEALS_TEXT = Template("The daily deal is the same for everyone, and can be won.")
_ENTER_NUMBER = Template("Choose the digits, and then Play. Not every numbered deal can be won.")
_NO_DIGITS = Template("No digits have been chosen")
_NUMBER_TOO_LARGE = Template("No deal has so large a number")


def _open_other_deals(context: Context) -> None:
    context.open(menu_page(OTHER_DEALS, _other_deals, _OTHER_DEALS_TEXT()))


NEW_GAME = Command(
    "new-game",
    Template("New game"),
    Icon.NEW_GAME,
    lambda context: context.games.new_game(),
    shown_by=keys.SHOW_NEW_GAME,
)
RESTART = Command(
    "restart",
    Template("Restart"),
    Icon.RESTART,
    lambda context: context.games.restart(),
    shown_by=keys.SHOW_NEW_GAME,
)
OTHER_DEALS = Command(
    "other-deals",
    Template("Other deals"),
    Icon.MORE,
    _open_other_deals,
    only_opens=True,
    shown_by=keys.SHOW_NEW_GAME,
)
DAILY_DEAL = Command(
    "daily-deal",
    Template("Daily deal"),
    Icon.CALENDAR,
    lambda context: context.games.play_daily_deal(),
)
DEAL_BY_NUMBER = Command(
    "deal-number",
    Template("Deal by number"),
    Icon.NUMBER,
    lambda context: context.open(DealNumber()),
    only_opens=True,
)
_PLAY = Command("play-deal", Template("Play", "this deal"), Icon.PLAY)


def _deal_of_difficulty(quality: str, context: Context) -> None:
    """Later deals are of the same difficulty."""
    context.set_settings({keys.DEALS.key: quality})
    context.games.new_game()


_DIFFICULTIES = {
    "gentle": Command("easy-deal", Template("Easy deal"), Icon.NEW_GAME),
    "winnable": Command("ordinary-deal", Template("Ordinary deal"), Icon.NEW_GAME),
    "hard": Command("hard-deal", Template("Hard deal"), Icon.NEW_GAME),
}


def other_deals_button(settings: Settings) -> Button:
    return button(OTHER_DEALS, opens=_other_deals(settings))


def _other_deals(settings: Settings) -> tuple[Button, ...]:
    difficulties = [
        replace(
            button(command.doing(partial(_deal_of_difficulty, quality))),
            chosen=settings[keys.DEALS] == quality,
        )
        for quality, command in _DIFFICULTIES.items()
        if not settings[keys.LOCKED]
    ]
    return (button(BACK), *difficulties, *buttons(DAILY_DEAL, DEAL_BY_NUMBER))


class DealNumber(Screen):
    """Takes the number of a deal, a digit at a time."""

    starts_past_back = True

    def __init__(self) -> None:
        self._digits = ""

    def panel(self, settings: Settings) -> Panel:
        tools = buttons(BACK, _PLAY.doing(self._play), DELETE.doing(self._delete))
        digits = (Button(digit, self._digit(digit), small=True) for digit in DIGITS)
        text = (_ENTER_NUMBER(),)
        return Panel(DEAL_BY_NUMBER.title, (*tools, *digits), text, entry=self._digits)

    def command_for_key(self, key: str) -> Command | None:
        if digit := digit_of(key):
            return self._digit(digit)
        return DELETE.doing(self._delete) if key == "backspace" else None

    def _digit(self, digit: str) -> Command:
        return Command(f"digit-{digit}", run=partial(self._add, digit))

    def _add(self, digit: str, context: Context) -> None:
        number = int(self._digits + digit)
        if number > LAST_DEAL:
            context.refuse(_NUMBER_TOO_LARGE())
            context.rescan()
        else:
            self._show(str(number), context)

    def _delete(self, context: Context) -> None:
        self._show(self._digits[:-1], context)

    def _show(self, digits: str, context: Context) -> None:
        self._digits = digits
        context.say(" ".join(digits) or _NO_DIGITS(), on_screen=True)
        context.rescan()

    def _play(self, context: Context) -> None:
        if self._digits:
            context.games.play_numbered_deal(int(self._digits))
        else:
            context.refuse(_NO_DIGITS())
            context.rescan()
