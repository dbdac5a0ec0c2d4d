"""The menus."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.messages.commands import (
    Ask,
    Command,
    Dismiss,
    Ending,
    Lock,
    OpenSection,
    Play,
    PlayGame,
    PlayLesson,
    Recall,
    SetLevel,
    Show,
    Speed,
    Tell,
)
from games.messages.icons import Icon
from games.messages.view import Button, Panel
from games.play.screens.pictures import game_picture
from games.play.screens.screen import Page
from games.play.screens.sections import SECTIONS
from games.play.stops import button, buttons
from games.player.playthrough import SavedGame
from games.rules.game import Game
from games.rules.registry import GAMES
from games.settings import definitions as keys
from games.settings.definitions import LOCKED, QUESTION_BUTTONS, SHOW_QUIT, STOPS
from games.settings.kinds import Flag
from games.settings.values import Settings
from games.text import controls
from games.text import screens as words
from games.text.commands import label
from games.text.learning import GUIDED_GAME, PICK_A_LESSON
from games.text.lessons import LESSONS
from games.text.settings import (
    NOW,
    language_button,
    level_explained,
    section_title,
    value_label,
)
from scanner.options import Mode

_SHOWN_BY: dict[Command, Flag] = {
    Play.HINT: keys.SHOW_HINT,
    Play.REDO: keys.SHOW_REDO,
    Show.QUESTIONS: keys.SHOW_ASK,
    Show.GAMES: keys.SHOW_GAMES,
    Ending.NEW_GAME: keys.SHOW_NEW_GAME,
    Ending.RESTART: keys.SHOW_NEW_GAME,
    Show.OTHER_DEALS: keys.SHOW_NEW_GAME,
    Recall.PREVIOUS_GAME: keys.SHOW_NEW_GAME,
    Ending.QUIT: SHOW_QUIT,
    Show.PAUSE: keys.SHOW_PAUSE,
    Speed.SLOWER: keys.SHOW_SPEED,
    Speed.FASTER: keys.SHOW_SPEED,
    Show.STATISTICS: keys.SHOW_READING,
    Show.RULES: keys.SHOW_READING,
}
_OFTEN_WANTED: dict[Command, float] = {Play.UNDO: 8, Play.HINT: 4, Dismiss.BACK: 3}
"""How many times likelier these are than the rest of a menu."""


def _game_buttons(recent: Sequence[str] = ()) -> tuple[Button, ...]:
    names = dict.fromkeys(name for name in (*recent, *GAMES) if name in GAMES)
    return tuple(
        Button(GAMES[name].title(), PlayGame(name), picture=game_picture(GAMES[name]))
        for name in names
    )


def _deal_buttons() -> tuple[Button, ...]:
    return buttons(Dismiss.BACK, Ending.DAILY_DEAL, Show.DEAL_NUMBER)


def _level_buttons() -> tuple[Button, ...]:
    return tuple(Button(value_label(STOPS, level), SetLevel(level)) for level in STOPS.choices)


def games_button() -> Button:
    return button(Show.GAMES, opens=(*_game_buttons(), lessons_button()))


def quit_button(settings: Settings) -> tuple[Button, ...]:
    return buttons(Ending.QUIT) if settings[SHOW_QUIT] else ()


def question_buttons(settings: Settings) -> tuple[Button, ...]:
    if settings[QUESTION_BUTTONS]:
        return buttons(*Ask)
    # Someone who plays by ear asks often, and should not have to go through the menu.
    return offered(settings, _ask_button()) if settings.by_ear else ()


def _ask_button() -> Button:
    return button(Show.QUESTIONS, opens=buttons(*Ask, *Tell))


def languages_button() -> Button:
    return replace(button(Show.LANGUAGES), label=language_button())


def settings_buttons(locked: bool) -> tuple[Button, ...]:
    if locked:
        return buttons(Dismiss.BACK, Lock.UNLOCK, Show.PROFILES)
    sections = (
        Button(section_title(name), OpenSection(name), icon=icon) for name, icon in SECTIONS.items()
    )
    return (
        button(Dismiss.BACK),
        *sections,
        *buttons(Show.SET_UP, Show.PROFILES),
        languages_button(),
    )


def offered(settings: Settings, *all_buttons: Button) -> tuple[Button, ...]:
    """The buttons that a helper has not hidden."""
    return tuple(
        replace(each, weight=_OFTEN_WANTED.get(each.command, 1))
        for each in all_buttons
        if each.command not in _SHOWN_BY or settings[_SHOWN_BY[each.command]]
    )


def _leave_buttons(settings: Settings) -> tuple[Button, ...]:
    ways = buttons(Dismiss.BACK, Ending.NEW_GAME, Ending.RESTART, Recall.PREVIOUS_GAME)
    others = button(Show.OTHER_DEALS, opens=_deal_buttons())
    return offered(settings, games_button(), *ways, others, button(Ending.QUIT))


def _more_buttons(settings: Settings) -> tuple[Button, ...]:
    scans = settings.mode is not Mode.OFF
    return offered(
        settings,
        *buttons(Show.PAUSE, *[*Speed] * scans, Dismiss.BACK),
        *[button(Show.LEVELS, opens=_level_buttons())] * (scans and not settings[LOCKED]),
        button(Show.SETTINGS, opens=settings_buttons(settings[LOCKED])),
        *buttons(Show.STATISTICS, Show.RULES),
    )


def _menu_buttons(settings: Settings) -> tuple[Button, ...]:
    # What can end a game is a level down, so that two slips are not enough to lose one.
    leave = button(Show.WAYS_TO_LEAVE, opens=_leave_buttons(settings))
    return offered(
        settings,
        *buttons(Play.UNDO, Play.HINT, Dismiss.BACK),
        *[leave] * bool(leave.opens),
        button(Play.REDO),
        _ask_button(),
        button(Show.MORE, opens=_more_buttons(settings)),
    )


def menu_button(settings: Settings) -> Button:
    return button(Show.MENU, opens=_menu_buttons(settings))


def _passing(name: Show, buttons_for: Callable[[Settings], tuple[Button, ...]], *text: str) -> Page:
    """A menu that is part of play, so the game's time runs on and it is left by itself."""

    def panel(settings: Settings) -> Panel:
        return Panel(label(name), buttons_for(settings), text)

    # Only its title is spoken, so that its first stop is reached without a wait.
    return Page(panel, stops_clock=False, times_out=True, announcement=label(name), key=name)


def menu(play: SavedGame) -> Page:
    return _passing(Show.MENU, _menu_buttons, words.deal_name(play))


def questions() -> Page:
    return _passing(Show.QUESTIONS, lambda _: buttons(*Ask, *Tell, Dismiss.BACK))


def ways_to_leave() -> Page:
    return _passing(Show.WAYS_TO_LEAVE, _leave_buttons)


def more() -> Page:
    return _passing(Show.MORE, _more_buttons)


def other_deals() -> Page:
    return _passing(Show.OTHER_DEALS, lambda _: _deal_buttons(), words.OTHER_DEALS_TEXT())


def games(first_screen: bool, recent: Sequence[str]) -> Page:
    def panel(settings: Settings) -> Panel:
        last = buttons(Dismiss.BACK)
        if first_screen:
            last = (
                button(Show.SETTINGS, opens=settings_buttons(settings[LOCKED])),
                *quit_button(settings),
            )
        return Panel(
            words.PRODUCT(),
            (*_game_buttons(recent), lessons_button(), *last),
            (words.PICK_A_GAME(),),
        )

    return Page(panel, stays=first_screen, key=(Show.GAMES, first_screen))


def lessons_button() -> Button:
    return button(Show.LESSONS, opens=_lesson_buttons())


def _lesson_buttons() -> tuple[Button, ...]:
    taught = (name for name in GAMES if name in LESSONS)
    guided = (
        Button(GAMES[name].title(), PlayLesson(name), picture=game_picture(GAMES[name]))
        for name in taught
    )
    return (*buttons(Dismiss.BACK, Show.WARM_UP), *guided)


def lessons() -> Page:
    return Page(Panel(label(Show.LESSONS), _lesson_buttons(), (PICK_A_LESSON(),)))


def levels(settings: Settings) -> Page:
    choices = (
        replace(each, note=level_explained(level), chosen=level == settings[STOPS])
        for level, each in zip(STOPS.choices, _level_buttons(), strict=True)
    )
    now = NOW(value=value_label(STOPS, settings[STOPS]))
    return Page(Panel(label(Show.LEVELS), (button(Dismiss.BACK), *choices), (now,)))


def rules(game: Game) -> Page:
    text = tuple(paragraph() for paragraph in game.how_to_play)
    guided = [Button(GUIDED_GAME(), PlayLesson(game.name), icon=Icon.LEARN)] * (
        game.name in LESSONS
    )
    return Page(Panel(game.title(), (*buttons(Dismiss.BACK, Show.CONTROLS), *guided), text))


def how_to_choose(settings: Settings) -> Page:
    text = [controls.HOW_TO_CHOOSE[settings.mode]]
    if settings.mode not in (Mode.CLOCKS, Mode.OFF):
        text += [controls.HOW_ASKING_WORKS] * (settings[keys.CONFIRM] != "never")
        text.append(controls.HOW_GROUPS_WORK)
    text.append(controls.HOW_TO_POINT)
    text += [controls.HOW_TO_STEER] * (settings.mode is Mode.OFF)
    panel = Panel(controls.CONTROLS(), buttons(Dismiss.BACK, Show.KEYS), tuple(t() for t in text))
    return Page(panel)
