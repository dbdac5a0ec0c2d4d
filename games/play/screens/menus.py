"""The menus."""

from games.messages.commands import (
    Ask,
    Dismiss,
    Ending,
    Lock,
    OpenSection,
    Play,
    PlayGame,
    Recall,
    SetLevel,
    Show,
    Speed,
)
from games.messages.view import Button, Panel
from games.play.screens.pictures import game_picture
from games.play.screens.screen import Page
from games.play.stops import button, buttons
from games.player.playthrough import SavedGame
from games.rules.game import Game
from games.rules.registry import GAMES
from games.settings.definitions import LOCKED, QUESTION_BUTTONS, SETTINGS, SHOW_QUIT, STOPS
from games.settings.values import Settings
from games.text import controls
from games.text import screens as words
from games.text.commands import label
from games.text.settings import level_explained, level_now, section_title, value_label


def _game_buttons() -> tuple[Button, ...]:
    return tuple(
        Button(game.title(), PlayGame(name), picture=game_picture(game))
        for name, game in GAMES.items()
    )


def _level_buttons() -> tuple[Button, ...]:
    return tuple(Button(value_label(STOPS, level), SetLevel(level)) for level in STOPS.choices)


def games_button() -> Button:
    return button(Show.GAMES, opens=_game_buttons())


def quit_button(settings: Settings) -> tuple[Button, ...]:
    return buttons(Ending.QUIT) if settings[SHOW_QUIT] else ()


def question_buttons(settings: Settings) -> tuple[Button, ...]:
    return buttons(*Ask) if settings[QUESTION_BUTTONS] else ()


def settings_buttons(settings: Settings) -> tuple[Button, ...]:
    if settings[LOCKED]:
        return buttons(Dismiss.BACK, Lock.UNLOCK)
    names = dict.fromkeys(key.partition(".")[0] for key in SETTINGS)
    sections = (Button(section_title(name), OpenSection(name)) for name in names)
    return (button(Dismiss.BACK), *sections, *buttons(Show.SET_UP, Show.PROFILES))


def _leave_buttons(settings: Settings) -> tuple[Button, ...]:
    ways = buttons(Ending.NEW_GAME, Ending.RESTART, Recall.PREVIOUS_GAME)
    return (button(Dismiss.BACK), games_button(), *ways, *quit_button(settings))


def _menu_buttons(settings: Settings) -> tuple[Button, ...]:
    return (
        *buttons(Play.UNDO, Play.HINT, Dismiss.BACK, Play.REDO, *Speed, Show.PAUSE),
        button(Show.QUESTIONS, opens=buttons(*Ask)),
        *([] if settings[LOCKED] else [button(Show.LEVELS, opens=_level_buttons())]),
        button(Show.SETTINGS, opens=settings_buttons(settings)),
        *buttons(Show.STATISTICS, Show.RULES),
        # What can end a game is a level down, so that two slips are not enough to lose one.
        button(Show.WAYS_TO_LEAVE, opens=_leave_buttons(settings)),
    )


def menu_button(settings: Settings) -> Button:
    return button(Show.MENU, opens=_menu_buttons(settings))


def _passing(panel: Panel, announcement: str | None = None) -> Page:
    """A menu that is part of play, so the game's time runs on and it is left by itself."""
    return Page(panel, stops_clock=False, times_out=True, announcement=announcement)


def menu(settings: Settings, play: SavedGame) -> Page:
    # Only its title is spoken, so that Undo is reached without a wait.
    title = label(Show.MENU)
    return _passing(Panel(title, _menu_buttons(settings), (words.deal_name(play),)), title)


def questions() -> Page:
    return _passing(Panel(label(Show.QUESTIONS), buttons(*Ask, Dismiss.BACK)))


def ways_to_leave(settings: Settings) -> Page:
    return _passing(Panel(label(Show.WAYS_TO_LEAVE), _leave_buttons(settings)))


def games(settings: Settings, first_screen: bool) -> Page:
    last = buttons(Dismiss.BACK)
    if first_screen:
        last = (button(Show.SETTINGS, opens=settings_buttons(settings)), *quit_button(settings))
    panel = Panel(words.PRODUCT(), (*_game_buttons(), *last), (words.PICK_A_GAME(),))
    return Page(panel, stays=first_screen)


def levels(settings: Settings) -> Page:
    text = (*map(level_explained, STOPS.choices), level_now(settings[STOPS]))
    return Page(Panel(label(Show.LEVELS), (button(Dismiss.BACK), *_level_buttons()), text))


def rules(game: Game) -> Page:
    text = tuple(paragraph() for paragraph in game.how_to_play)
    return Page(Panel(game.title(), buttons(Dismiss.BACK, Show.CONTROLS), text))


def how_to_choose(settings: Settings) -> Page:
    text = (controls.HOW_TO_CHOOSE[settings.mode], controls.HOW_GROUPS_WORK, controls.HOW_TO_POINT)
    panel = Panel(controls.CONTROLS(), buttons(Dismiss.BACK, Show.KEYS), tuple(t() for t in text))
    return Page(panel)
