"""The screens for a game that is won, lost or cannot be won."""

from typing import assert_never

from games.edge.commands import Dismiss, Ending, Play
from games.edge.view import Button, Panel
from games.profiles.playthrough import SavedGame
from games.screens.menus import games_button, menu_button
from games.screens.screen import Page
from games.session.requests import BadNews
from games.session.stops import button, buttons
from games.settings.values import Settings
from games.table.state import TableState
from games.text import advice
from games.text import screens as words

_WAYS_OUT = (Play.GO_BACK, Ending.RESTART, Ending.NEW_GAME)


def figures(play: SavedGame) -> tuple[tuple[str, str], ...]:
    return (
        (words.TIME(), words.clock_time(play.seconds)),
        (words.MOVES(), str(play.reached)),
        (words.PRESSES(), str(play.presses)),
    )


def game_over(settings: Settings, state: TableState) -> Page:
    play = state.play.saved()
    menu = menu_button(settings, state)
    if play.won:
        ways: tuple[Button, ...] = (button(Ending.NEW_GAME), games_button(), menu)
        panel = Panel(words.WON(), ways, (words.deal_name(play),), figures(play), festive=True)
    else:
        ways = (*buttons(*_WAYS_OUT), menu)
        panel = Panel(words.LOST(), ways, (words.NO_MOVES(),), figures(play))
    # The move that ended the game has already announced it.
    return Page(panel, stops_clock=False, stays=True, announcement="")


def bad_news(news: BadNews, play: SavedGame) -> Page:
    ways = buttons(Dismiss.BACK, *_WAYS_OUT)
    title = advice.CANNOT_WIN()
    match news:
        case BadNews.DEAD_END:
            panel = Panel(words.LOST(), ways, (advice.DEAD_END(),), figures(play))
        case BadNews.HOPELESS:
            panel = Panel(title, ways, (advice.HOPELESS(),))
        case BadNews.JUST_LOST:
            panel = Panel(title, ways, (advice.JUST_LOST(),))
        case BadNews.NO_WAY_BACK:
            panel = Panel(title, buttons(Dismiss.BACK, Ending.NEW_GAME), (advice.NO_WAY_BACK(),))
        case _:
            assert_never(news)
    return Page(panel, stops_clock=False)
