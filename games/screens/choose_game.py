"""The list of games."""

from collections.abc import Sequence
from functools import cache

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.rules.registry import GAMES
from games.screens.challenge import challenge_button
from games.screens.context import Context
from games.screens.first_run import FirstHelp, ask_first_questions, wants_first_questions
from games.screens.help import learn_button
from games.screens.leaving import leave_buttons
from games.screens.pictures import game_picture
from games.screens.screen import Page, not_hidden
from games.screens.settings.lists import setting_button, settings_button
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button, leads_to
from games.text.screens import PRODUCT

_PICK_A_GAME = Template("Choose a game.")


def _open(context: Context) -> None:
    games = game_list(context.profile.progress.recent_games, is_first_screen=False)
    if wants_first_questions(context):
        ask_first_questions(context, games, leads_to(choose_game_button()))
    else:
        context.open(games)


CHOOSE_GAME = Command(
    "choose-game",
    Template("Choose a game"),
    Icon.CARDS,
    _open,
    only_opens=True,
    shown_by=keys.SHOW_GAMES,
)


@cache
def play_game(name: str) -> Command:
    return Command(f"play-{name}", run=lambda context: context.games.play(name), only_opens=True)


def choose_game_button() -> Button:
    return button(CHOOSE_GAME, opens=(*_game_buttons(), learn_button()))


def open_first_screen(context: Context) -> None:
    """Open what is shown while there is no game on the table."""
    if wants_first_questions(context):
        onward = leads_to(choose_game_button())
        context.open(FirstHelp(lambda after: after.back_to_table(), onward, may_go_back=False))
    else:
        context.open(game_list(context.profile.progress.recent_games, is_first_screen=True))


def game_list(recent: Sequence[str], is_first_screen: bool) -> Page:
    """The first screen has no menu behind it, so it offers the settings and Quit itself."""

    def panel(settings: Settings) -> Panel:
        # A newcomer is shown the games first.
        challenge = not_hidden(settings, challenge_button()) if recent else ()
        difficulty = () if settings[keys.LOCKED] else (setting_button(keys.DEALS, settings),)
        listed = (*challenge, *_game_buttons(recent), *difficulty, learn_button())
        if is_first_screen:
            listed = (*listed, settings_button(settings), *leave_buttons(settings))
        else:
            listed = (button(BACK), *listed)
        return Panel(PRODUCT(), listed, (_PICK_A_GAME(),))

    key = (CHOOSE_GAME, is_first_screen)
    return Page(panel, stays=is_first_screen, key=key, starts_past_back=True)


def _game_buttons(recent: Sequence[str] = ()) -> tuple[Button, ...]:
    names = dict.fromkeys(name for name in (*recent, *GAMES) if name in GAMES)
    return tuple(
        Button(GAMES[name].title(), play_game(name), picture=game_picture(GAMES[name]))
        for name in names
    )
