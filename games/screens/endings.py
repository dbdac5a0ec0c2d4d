"""The screens for a game that is won, lost or cannot be won."""

from typing import assert_never

from games.catalogue import Template
from games.edge.commands import BACK
from games.edge.view import Button, Panel
from games.profiles.playthrough import SavedGame
from games.screens.challenge import challenge_button
from games.screens.choose_game import choose_game_button
from games.screens.deals import NEW_GAME, RESTART
from games.screens.menu import menu_button
from games.screens.pause import figures
from games.screens.screen import Page, not_hidden
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.commands import GO_BACK
from games.table.context import BadNews
from games.table.state import TableState
from games.table.stops import button, buttons
from games.text.achievements import STAR_NAMES, news_of_win
from games.text.grammar import sentences
from games.text.screens import LOST, NO_MOVES, WON, deal_name

_CANNOT_WIN = Template("No way to win")
_HOPELESS = Template("This game cannot be won from here.")
_JUST_LOST = Template("That move made winning impossible.")
_DEAD_END = Template("The moves that are left lead nowhere.")
_NO_WAY_BACK = Template("No earlier position of this deal could be shown to be winnable.")


_WAYS_OUT = (GO_BACK, RESTART, NEW_GAME)


def game_over(settings: Settings, state: TableState) -> Page:
    play = state.play.saved()
    menu = menu_button(settings, state)
    if play.won:
        challenge = not_hidden(settings, challenge_button())
        panel = _win(settings, state, (button(NEW_GAME), choose_game_button(), *challenge, menu))
    else:
        panel = Panel(LOST(), (*buttons(*_WAYS_OUT), menu), (NO_MOVES(),), figures(play, settings))
    # The move that ended the game has already announced it.
    return Page(panel, stops_clock=False, stays=True, announcement="")


def _win(settings: Settings, state: TableState, ways_on: tuple[Button, ...]) -> Panel:
    play = state.play.saved()
    shows_score = settings[keys.SHOW_SCORE]
    news = news_of_win(play, state.feats, shows_score)
    text = sentences(*news) if news else deal_name(play)
    stars = [(name(), earned) for name, earned in zip(STAR_NAMES, play.stars, strict=True)]
    if not play.par:
        del stars[-1]
    shown = tuple(stars) if shows_score else ()
    return Panel(WON(), ways_on, (text,), figures(play, settings), festive=True, stars=shown)


def bad_news(news: BadNews, play: SavedGame, settings: Settings) -> Page:
    ways = buttons(BACK, *_WAYS_OUT)
    title = _CANNOT_WIN()
    match news:
        case BadNews.DEAD_END:
            panel = Panel(LOST(), ways, (_DEAD_END(),), figures(play, settings))
        case BadNews.HOPELESS:
            panel = Panel(title, ways, (_HOPELESS(),))
        case BadNews.JUST_LOST:
            panel = Panel(title, ways, (_JUST_LOST(),))
        case BadNews.NO_WAY_BACK:
            panel = Panel(title, buttons(BACK, NEW_GAME), (_NO_WAY_BACK(),))
        case _:
            assert_never(news)
    return Page(panel, stops_clock=False)
