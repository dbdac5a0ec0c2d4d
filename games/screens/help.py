"""Help: the rules of the game, how to choose, and the guided games."""

from functools import cache

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.rules.registry import GAMES
from games.screens.ask import ListReader
from games.screens.context import Context
from games.screens.pictures import game_picture
from games.screens.screen import Page
from games.screens.warm_up import WARM_UP
from games.settings import definitions as keys
from games.table.stops import button, buttons
from games.text.devices import how_to_choose
from games.text.lessons import LESSONS
from scanner.options import Mode

_KEY_LIST = (
    Template("Arrows: move from card to card"),
    Template("Tab: next group. With Shift, the one before"),
    Template("H: next heading. With Shift, the one before"),
    Template("Space or Return: choose"),
    Template("B: send the card to its best place"),
    Template("Escape: back"),
    Template("D: draw"),
    Template("U, or Control Z: undo"),
    Template("R, or Control Y: redo"),
    Template("T: hint"),
    Template("S: game state"),
    Template("A: available moves"),
    Template("O: open cards"),
    Template("E: what is needed"),
    Template("F, and then a rank: where is"),
    Template("Digits: go to a pile or row, and read it"),
    Template("W: where am I"),
    Template("G: say that again"),
    Template("M: menu"),
    Template("P: pause"),
    Template("N: new game"),
    Template("F1: this list"),
    Template("F2: language"),
    Template("F3: play by ear, on or off"),
    Template("F11: full screen"),
)
_HOW_GROUPS_WORK = Template(
    "A dashed outline is a group: choose it to scan what is inside. Back leaves a group or puts a "
    "card down. Undo is the first thing in the menu."
)
_HOW_ASKING_WORKS = Template(
    "A question mark means that the game is not sure of your press. Press again if that is what "
    "you meant, or let it go by."
)
_HOW_TO_POINT = Template(
    "With a mouse or by touch, choose a card and then where it goes, or drag it there. "
    "A double-click or right-click sends it to its best place."
)
_HOW_TO_POINT_AND_PRESS = Template(
    "With a head or eye pointer, point at what you want and press your switch."
)
_HOW_TO_STEER = Template(
    "With a gamepad, the d-pad or stick moves the highlight. The other buttons are shown below."
)
_PICK_A_LESSON = Template("A guided game explains its first few moves, and then you play on.")
_GUIDED_GAME = Template("Guided game")


def _open_rules(context: Context) -> None:
    game = context.table.state.game
    listed = [button(BACK), button(HOW_TO_CHOOSE_PAGE)]
    if game.name in LESSONS:
        listed.append(Button(_GUIDED_GAME(), guided_game(game.name), icon=Icon.LEARN))
    text = tuple(paragraph() for paragraph in game.how_to_play)
    context.open(Page(Panel(game.title(), tuple(listed), text)))


def _open_how_to_choose(context: Context) -> None:
    settings = context.settings
    paragraphs = [how_to_choose(settings)]
    if settings.mode not in (Mode.CLOCKS, Mode.OFF):
        if settings[keys.CONFIRM] != "never":
            paragraphs.append(_HOW_ASKING_WORKS)
        paragraphs.append(_HOW_GROUPS_WORK)
    paragraphs.append(_HOW_TO_POINT)
    if settings.mode is Mode.OFF:
        paragraphs += [_HOW_TO_POINT_AND_PRESS, _HOW_TO_STEER]
    text = tuple(paragraph() for paragraph in paragraphs)
    panel = Panel(HOW_TO_CHOOSE_PAGE.title, buttons(BACK, KEYS), text)
    context.open(Page(panel), replacing=True)


def _open_keys(context: Context) -> None:
    context.open(ListReader(KEYS, [line() for line in _KEY_LIST], stops_clock=True))


def _open_lessons(context: Context) -> None:
    text = (_PICK_A_LESSON(),)
    context.open(Page(Panel(LEARN_TO_PLAY.title, _lesson_buttons(), text)))


HELP = Command(
    "help", Template("Help"), Icon.BOOK, _open_rules, only_opens=True, shown_by=keys.SHOW_READING
)
HOW_TO_CHOOSE_PAGE = Command(
    "next-page", Template("How to choose"), Icon.NEXT, _open_how_to_choose, only_opens=True
)
KEYS = Command("keys", Template("Keys"), Icon.KEYBOARD, _open_keys, only_opens=True)
LEARN_TO_PLAY = Command(
    "learn-to-play", Template("Learn to play"), Icon.LEARN, _open_lessons, only_opens=True
)


@cache
def guided_game(name: str) -> Command:
    return Command(f"guided-{name}", run=lambda context: context.games.start_lesson(name))


def learn_button() -> Button:
    return button(LEARN_TO_PLAY, opens=_lesson_buttons())


def _lesson_buttons() -> tuple[Button, ...]:
    guided = (
        Button(game.title(), guided_game(name), picture=game_picture(game))
        for name, game in GAMES.items()
        if name in LESSONS
    )
    return (*buttons(BACK, WARM_UP), *guided)
