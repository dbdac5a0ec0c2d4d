"""The menu, and the menus within it. What is needed soonest comes first."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button
from games.icons import Icon
from games.screens.ask import ask_button
from games.screens.call import call_buttons
from games.screens.challenge import challenge_button
from games.screens.choose_game import choose_game_button
from games.screens.context import Context
from games.screens.deals import NEW_GAME, RESTART, other_deals_button
from games.screens.help import HELP
from games.screens.leaving import QUIT, STEP_AWAY
from games.screens.levels import what_is_scanned_button
from games.screens.pause import PAUSE
from games.screens.screen import menu_page, not_hidden
from games.screens.settings.lists import settings_button
from games.screens.speed import FASTER, SLOWER, one_notch
from games.screens.statistics import STATISTICS
from games.screens.ways_back import earlier_positions_button
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.commands import HINT, REDO, UNDO
from games.table.state import TableState
from games.table.stops import button, buttons
from games.text.achievements import goal
from games.text.screens import deal_name
from scanner.options import Mode

_OFTEN_WANTED = {UNDO: 3, HINT: 2, PAUSE: 2}
"""How many times likelier these are than the rest of the menu."""


def _open_menu(context: Context) -> None:
    state = context.table.state
    text = [deal_name(state.play.saved())]
    if state.play.challenge:
        text.append(goal(state.play.challenge))
    context.open(menu_page(MENU, partial(_menu_buttons, state=state), *text))


def _open_leave(context: Context) -> None:
    context.open(menu_page(LEAVE, partial(_leave_buttons, state=context.table.state)))


def _open_more(context: Context) -> None:
    context.open(menu_page(MORE, _more_buttons))


MENU = Command("menu", Template("Menu"), Icon.MENU, _open_menu, only_opens=True)
LEAVE = Command("leave", Template("Leave this game"), Icon.LEAVE, _open_leave, only_opens=True)
MORE = Command("options", Template("More", "of the menu"), Icon.MORE, _open_more, only_opens=True)


def menu_button(settings: Settings, state: TableState) -> Button:
    return replace(button(MENU, opens=_menu_buttons(settings, state)), lifeline=True)


def _menu_buttons(settings: Settings, state: TableState) -> tuple[Button, ...]:
    """Whatever could do nothing now is left out."""
    if _is_read_by_eye(settings):
        return _buttons_for_the_eye(settings, state)
    play = state.play
    listed = [button(BACK)]
    if play.reached:
        listed.append(button(UNDO))
    if not play.won:
        listed.append(button(PAUSE))
    if not state.over:
        listed.append(button(HINT))
    if one_notch(settings, slower=True):
        listed.append(button(SLOWER))
    listed += call_buttons(settings)
    if play.reached < len(play.moves):
        listed.append(button(REDO))
    if state.earlier_positions:
        listed.append(earlier_positions_button(state))
    if (leave := button(LEAVE, opens=_leave_buttons(settings, state))).opens:
        listed.append(leave)
    listed.append(ask_button())
    listed.append(button(MORE, opens=_more_buttons(settings)))
    return tuple(
        replace(each, weight=_OFTEN_WANTED[each.command]) if each.command in _OFTEN_WANTED else each
        for each in not_hidden(settings, *listed)
    )


def _is_read_by_eye(settings: Settings) -> bool:
    return settings.mode is Mode.OFF and not settings.by_ear


def _buttons_for_the_eye(settings: Settings, state: TableState) -> tuple[Button, ...]:
    """With no scan a button costs nothing, so this is one flat menu, as in any card game.

    Undo and Hint are left out, since they are on the table.
    """
    play = state.play
    listed = [button(BACK), button(NEW_GAME), choose_game_button(), challenge_button()]
    listed.append(other_deals_button(settings))
    if play.reached:
        listed.append(button(RESTART))
    if state.over:
        listed.append(button(UNDO))
    if play.reached < len(play.moves):
        listed.append(button(REDO))
    if state.earlier_positions:
        listed.append(earlier_positions_button(state))
    if not play.won:
        listed.append(button(PAUSE))
    listed += [button(STATISTICS), settings_button(settings), button(HELP), ask_button()]
    return not_hidden(settings, *listed, *call_buttons(settings), *buttons(STEP_AWAY, QUIT))


def _leave_buttons(settings: Settings, state: TableState) -> tuple[Button, ...]:
    listed = [button(BACK), button(NEW_GAME), choose_game_button(), challenge_button()]
    if state.play.reached:
        listed.append(button(RESTART))
    listed.append(other_deals_button(settings))
    return not_hidden(settings, *listed, *buttons(STEP_AWAY, QUIT))


def _more_buttons(settings: Settings) -> tuple[Button, ...]:
    listed = [button(BACK)]
    if one_notch(settings, slower=False):
        listed.append(button(FASTER))
    if settings.mode is not Mode.OFF and not settings[keys.LOCKED]:
        listed.append(what_is_scanned_button())
    listed += [settings_button(settings), button(STATISTICS), button(HELP)]
    return not_hidden(settings, *listed)
