"""The menus, questions and other screens of buttons."""

from collections.abc import Sequence
from dataclasses import replace

from games.messages.view import Button, Cards, Command, Highlight, Panel, Shape
from games.play.seen import seen
from games.play.stops import BACK_BUTTON, button
from games.play.trees import TREES
from games.player.playthrough import Playthrough, numbered_deal
from games.rules.game import Game
from games.rules.registry import GAMES
from games.settings.definitions import (
    LOCKED,
    QUESTION_BUTTONS,
    SETTINGS,
    SHOW_QUIT,
    STOPS,
    Settings,
)
from games.text import advice, files
from games.text import screens as words
from games.text.settings import SECTIONS, level_explained, level_now, value_label
from scanner.stops import walk

PLAY_PREFIX = "play-"
_PROBLEMS_SHOWN = 3


def _picture(kind: type[Game]) -> Cards:
    game = kind({option.name: next(iter(option.choices)) for option in kind.variations})
    return seen(game, game.start(numbered_deal(game, 1).cards))


_GAME_BUTTONS = tuple(
    Button(game.title(), Command(PLAY_PREFIX + name), picture=_picture(game))
    for name, game in GAMES.items()
)
CHOOSE_GAME = button("choose-game", opens=_GAME_BUTTONS)
LEVEL_PREFIX = "stops-"
_LEVEL_BUTTONS = tuple(
    Button(value_label(STOPS.key, level), Command(LEVEL_PREFIX + level)) for level in STOPS.choices
)
_QUESTIONS = (button("game-state"), button("available-moves"), button("open-cards"))
_WAYS_OUT = (button("go-back"), button("restart"), button("new-game"))


def quit_button(settings: Settings) -> tuple[Button, ...]:
    return (button("quit"),) if settings[SHOW_QUIT] else ()


def _figures(play: Playthrough) -> tuple[tuple[str, str], ...]:
    return (
        (words.TIME, words.clock_time(play.seconds)),
        (words.MOVES, str(play.reached)),
        (words.PRESSES, str(play.presses)),
    )


def _menu_buttons(settings: Settings) -> tuple[Button, ...]:
    return (
        button("undo"),
        button("hint"),
        BACK_BUTTON,
        button("redo"),
        button("slower"),
        button("faster"),
        button("pause"),
        button("ask", opens=_QUESTIONS),
        *([] if settings[LOCKED] else [button("stops", opens=_LEVEL_BUTTONS)]),
        button("settings", opens=settings_buttons(settings)),
        button("statistics"),
        button("help"),
        button("leave", opens=leave(settings).buttons),
    )


def section_title(name: str) -> str:
    return SECTIONS.get(name) or GAMES[name].title()


def settings_buttons(settings: Settings) -> tuple[Button, ...]:
    if settings[LOCKED]:
        return (BACK_BUTTON, button("unlock"))
    return (BACK_BUTTON, *_SECTION_BUTTONS, button("set-up"), button("profiles"))


_SECTION_BUTTONS = tuple(
    Button(section_title(name), Command("section", name))
    for name in dict.fromkeys(key.partition(".")[0] for key in SETTINGS)
)


def with_level_picture(level: Button) -> Button:
    """Shows what the level scans, on the first game's table."""
    cards = _GAME_BUTTONS[0].picture
    assert cards
    game = cards.game
    tree = TREES[level.command.argument](game, game.start(numbered_deal(game, 1).cards))
    choices = [stop.value for stop in walk(tree.sources()) if not (stop.children or stop.back)]
    marks = tuple(Highlight(choice.targets, choice.shape) for choice in choices)
    whole_moves = any(mark.shape is not Shape.ITEM for mark in marks)
    return replace(level, picture=cards, picture_marks=marks[:1] if whole_moves else marks)


def question_buttons(settings: Settings) -> tuple[Button, ...]:
    return _QUESTIONS if settings[QUESTION_BUTTONS] else ()


def ask() -> Panel:
    return Panel(words.LABELS["ask"], (*_QUESTIONS, BACK_BUTTON), times_out=True)


def leave(settings: Settings) -> Panel:
    """What can end a game is a level down, so that two slips are not enough to lose one."""
    buttons = (
        BACK_BUTTON,
        CHOOSE_GAME,
        button("new-game"),
        button("restart"),
        button("previous-game"),
        *quit_button(settings),
    )
    return Panel(words.LABELS["leave"], buttons, times_out=True)


def menu_button(settings: Settings) -> Button:
    return button("menu", opens=_menu_buttons(settings))


def menu(settings: Settings, play: Playthrough) -> Panel:
    text = (words.deal_name(play),)
    return Panel(words.LABELS["menu"], _menu_buttons(settings), text, times_out=True)


def picker(settings: Settings, can_go_back: bool) -> Panel:
    first_screen = (button("settings", opens=settings_buttons(settings)), *quit_button(settings))
    last = (BACK_BUTTON,) if can_go_back else first_screen
    return Panel(words.PICKER, (*_GAME_BUTTONS, *last), (words.PICK_A_GAME,), stops_clock=True)


def levels(settings: Settings) -> Panel:
    text = (*map(level_explained, STOPS.choices), level_now(settings[STOPS]))
    return Panel(words.LABELS["stops"], (BACK_BUTTON, *_LEVEL_BUTTONS), text, stops_clock=True)


def question(about: str) -> Panel:
    title, text = words.QUESTIONS[about]
    return Panel(title, (button("no"), button("yes", about)), (text,), times_out=True)


def paused(play: Playthrough) -> Panel:
    buttons = (button("resume"),)
    return Panel(words.PAUSED, buttons, (words.PAUSED_TEXT,), _figures(play), stops_clock=True)


def rules_help(game: Game) -> Panel:
    return Panel(
        game.title(),
        (BACK_BUTTON, button("next-page")),
        tuple(t() for t in game.how_to_play),
        stops_clock=True,
    )


def controls_help(settings: Settings) -> Panel:
    text = (words.HOW_TO_CHOOSE[settings.mode], words.HOW_GROUPS_WORK, words.HOW_TO_POINT)
    return Panel(words.CONTROLS, (BACK_BUTTON, button("keys")), text, stops_clock=True)


def won(settings: Settings, play: Playthrough) -> Panel:
    buttons = (button("new-game"), CHOOSE_GAME, menu_button(settings), *quit_button(settings))
    return Panel(words.WON, buttons, (words.deal_name(play),), _figures(play), festive=True)


def lost(settings: Settings, play: Playthrough) -> Panel:
    return Panel(words.LOST, (*_WAYS_OUT, menu_button(settings)), (words.NO_MOVES,), _figures(play))


def dead_end(play: Playthrough) -> Panel:
    return Panel(words.LOST, (*_WAYS_OUT, BACK_BUTTON), (advice.DEAD_END,), _figures(play))


def hopeless(text: str) -> Panel:
    return Panel(advice.CANNOT_WIN, (*_WAYS_OUT, BACK_BUTTON), (text,))


def no_way_back() -> Panel:
    return Panel(advice.CANNOT_WIN, (button("new-game"), BACK_BUTTON), (advice.NO_WAY_BACK,))


def notice(problems: Sequence[str]) -> Panel:
    text = tuple(problems[:_PROBLEMS_SHOWN])
    if others := len(problems) - len(text):
        text += (files.MORE_PROBLEMS.format(count=others),)
    return Panel(files.TITLE, (button("resume", "notice"),), text, stops_clock=True)
