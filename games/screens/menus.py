"""The menus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from games.edge.commands import (
    Ask,
    Command,
    Dismiss,
    EditSetting,
    Ending,
    Leave,
    Lock,
    OpenSection,
    Play,
    PlayGame,
    PlayLesson,
    SetLevel,
    Show,
    Speed,
    Tell,
)
from games.edge.view import Button, Panel
from games.icons import Icon
from games.rules.game import Game
from games.rules.registry import GAMES
from games.screens.pictures import game_picture
from games.screens.screen import Page
from games.screens.speed import next_step
from games.screens.ways_back import restore_commands
from games.session.stops import button, buttons
from games.settings import definitions as keys
from games.settings.definitions import LOCKED, QUESTION_BUTTONS, SHOW_QUIT, STOPS
from games.settings.kinds import Flag
from games.settings.values import Settings
from games.table.state import TableState
from games.text import controls
from games.text import screens as words
from games.text.commands import label
from games.text.learning import GUIDED_GAME, PICK_A_LESSON
from games.text.lessons import LESSONS
from games.text.settings import (
    NOW,
    language_button,
    level_explained,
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
    Leave.QUIT: SHOW_QUIT,
    Leave.STEP_AWAY: keys.SHARED,
    Show.PAUSE: keys.SHOW_PAUSE,
    Speed.SLOWER: keys.SHOW_SPEED,
    Speed.FASTER: keys.SHOW_SPEED,
    Show.STATISTICS: keys.SHOW_READING,
    Show.RULES: keys.SHOW_READING,
}
_OFTEN_WANTED: dict[Command, float] = {Play.UNDO: 3, Play.HINT: 2, Show.PAUSE: 2}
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


def leave_buttons(settings: Settings) -> tuple[Button, ...]:
    return offered(settings, *buttons(Leave.STEP_AWAY, Leave.QUIT))


def question_buttons(settings: Settings) -> tuple[Button, ...]:
    if settings[QUESTION_BUTTONS]:
        return buttons(*Ask)
    # Someone who plays by ear asks often, and should not have to go through the menu.
    return offered(settings, _ask_button()) if settings.by_ear else ()


def _ask_button() -> Button:
    return button(Show.QUESTIONS, opens=buttons(*Ask, *Tell))


def languages_button() -> Button:
    return replace(button(Show.LANGUAGES), label=language_button())


def settings_button(settings: Settings) -> Button:
    if settings[LOCKED]:
        return button(Show.SETTINGS, opens=buttons(Lock.UNLOCK, Show.PROFILES))
    within = (EditSetting(""), OpenSection(""), Show.SET_UP, Show.PROFILES, Show.LANGUAGES)
    return replace(button(Show.SETTINGS), opens=within)


def offered(settings: Settings, *all_buttons: Button) -> tuple[Button, ...]:
    """The buttons that a helper has not hidden."""
    return tuple(
        replace(each, weight=_OFTEN_WANTED.get(each.command, 1))
        for each in all_buttons
        if each.command not in _SHOWN_BY or settings[_SHOWN_BY[each.command]]
    )


def _leave_buttons(settings: Settings, state: TableState) -> tuple[Button, ...]:
    ways = [button(Dismiss.BACK), button(Ending.NEW_GAME), games_button()]
    if state.play.reached:
        ways.append(button(Ending.RESTART))
    ways.append(button(Show.OTHER_DEALS, opens=_deal_buttons()))
    return (*offered(settings, *ways), *leave_buttons(settings))


def _more_buttons(settings: Settings) -> tuple[Button, ...]:
    more = [button(Dismiss.BACK)]
    if next_step(settings, Speed.FASTER):
        more.append(button(Speed.FASTER))
    if settings.mode is not Mode.OFF and not settings[LOCKED]:
        more.append(button(Show.LEVELS, opens=_level_buttons()))
    more += [settings_button(settings), *buttons(Show.STATISTICS, Show.RULES)]
    return offered(settings, *more)


def _menu_buttons(settings: Settings, state: TableState) -> tuple[Button, ...]:
    """What is needed soonest comes first, and what could do nothing now is left out."""
    play = state.play
    kept = replace(button(Show.KEPT), opens=restore_commands(state.earlier_positions))
    leave = button(Show.WAYS_TO_LEAVE, opens=_leave_buttons(settings, state))
    with_use = (
        (button(Dismiss.BACK), True),
        (button(Play.UNDO), play.reached > 0),
        (button(Show.PAUSE), not play.won),
        (button(Play.HINT), not state.over),
        (button(Speed.SLOWER), bool(next_step(settings, Speed.SLOWER))),
        (button(Play.REDO), play.reached < len(play.moves)),
        (kept, bool(kept.opens)),
        (leave, bool(leave.opens)),
        (_ask_button(), True),
        (button(Show.MORE, opens=_more_buttons(settings)), True),
    )
    return offered(settings, *(each for each, has_use in with_use if has_use))


def menu_button(settings: Settings, state: TableState) -> Button:
    return replace(button(Show.MENU, opens=_menu_buttons(settings, state)), lifeline=True)


def _passing(name: Show, buttons_for: Callable[[Settings], tuple[Button, ...]], *text: str) -> Page:
    """A menu that is part of play, so the game's time runs on and it is left by itself."""

    def panel(settings: Settings) -> Panel:
        return Panel(label(name), buttons_for(settings), text)

    # Only its title is spoken, so that its first stop is reached without a wait.
    return Page(panel, stops_clock=False, times_out=True, announcement=label(name), key=name)


def menu(state: TableState) -> Page:
    return _passing(
        Show.MENU, partial(_menu_buttons, state=state), words.deal_name(state.play.saved())
    )


def questions() -> Page:
    return _passing(Show.QUESTIONS, lambda _: buttons(Dismiss.BACK, *Ask, *Tell))


def ways_to_leave(state: TableState) -> Page:
    return _passing(Show.WAYS_TO_LEAVE, partial(_leave_buttons, state=state))


def more() -> Page:
    return _passing(Show.MORE, _more_buttons)


def other_deals() -> Page:
    return _passing(Show.OTHER_DEALS, lambda _: _deal_buttons(), words.OTHER_DEALS_TEXT())


def games(first_screen: bool, recent: Sequence[str]) -> Page:
    def panel(settings: Settings) -> Panel:
        listed = (*_game_buttons(recent), lessons_button())
        if first_screen:
            listed = (*listed, settings_button(settings), *leave_buttons(settings))
        else:
            listed = (button(Dismiss.BACK), *listed)
        return Panel(words.PRODUCT(), listed, (words.PICK_A_GAME(),))

    return Page(panel, stays=first_screen, key=(Show.GAMES, first_screen), starts_past_back=True)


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
