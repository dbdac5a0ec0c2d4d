"""Panels and bars built by hand, which between them use every field of a button and a view."""

from dataclasses import replace

from games.edge.commands import BACK, DO_NOTHING, Command, nothing
from games.edge.view import Button, Chart, Panel, View
from games.icons import Icon
from games.rules.cards import Suit, card_of
from games.rules.registry import GAMES
from games.screens.ask import TABLE_QUESTIONS
from games.screens.choose_game import CHOOSE_GAME
from games.screens.deals import NEW_GAME
from games.screens.entering import DELETE
from games.screens.levels import level_explained
from games.screens.menu import LEAVE, MENU, MORE
from games.screens.pictures import game_picture, level_picture
from games.screens.settings.lists import SETTINGS_SCREEN
from games.screens.setup.ways_on import WaysOn
from games.settings.definitions import SETTINGS, STOPS
from games.table.commands import HINT, REDO, UNDO
from games.table.stops import buttons
from games.text.settings import value_label

NAMES = ("محمد علي", "שרה לוי", "王小明", "हिन्दी", "สมศักดิ์", "김민준", "Zoë 😀", "Наташа")
LESSON = (
    "Cards go on the piles in falling order, and red goes on black. The seven of hearts can go on "
    "the eight of spades, so choose the seven of hearts and then choose the eight."
)
LEGEND = (("A", "Choose"), ("B", "Back"), ("X", "Draw"), ("LB", "Previous"), ("Start", "Menu"))
COUNTERS = (("Time", "12:34"), ("Moves", "108"))


def _value(value):
    return Command("set", argument=value)


def _settings(section):
    return tuple(
        Button(
            setting.label(),
            _value(key),
            icon=Icon.SLIDERS,
            value=("Contrast dark", "1.5", "Yellow")[number % 3],
            on=(None, True, None, False)[number % 4],
        )
        for number, (key, setting) in enumerate(SETTINGS.items())
        if key.startswith(section)
    )


def _levels(pictures):
    for level in STOPS.choices:
        note = level_explained(level).partition(": ")[2] or level_explained(level)
        button = Button(value_label(STOPS, level), _value(level), note=note, icon=Icon.SCAN)
        cards, marks = level_picture(level) if pictures else (None, ())
        yield replace(button, picture=cards, picture_marks=marks, chosen=level == STOPS.choices[1])


def _keys(labels):
    return tuple(Button(each, _value(each), small=True) for each in labels)


def panels():
    back, ways_on = buttons(BACK), WaysOn(nothing, nothing)
    ways = ways_on.at_the_start
    menu = buttons(UNDO, HINT, BACK, LEAVE, REDO, MORE)
    games = [Button(g.title(), _value(n), picture=game_picture(g)) for n, g in GAMES.items()]
    faces = (None, card_of(7, Suit.HEARTS), None)
    cards = tuple(Button("Card", _value(n), cards=(card,)) for n, card in enumerate(faces))
    people = [Button(n, _value(n), icon=Icon.PERSON, chosen=n == NAMES[2]) for n in NAMES]
    groups = ("A B C D E F", "G H I J K L", "M N O P Q R", "S T U V W X", "Y Z 0 1 2 3")
    figures = (*COUNTERS, ("Presses", "1204"), ("Games won in a row", "3"))
    items = tuple(f"Pile {n}: seven of hearts" + ", two of clubs" * (n % 4) for n in range(1, 21))
    edit = (*buttons(DELETE), ways_on.done)
    chart = Chart((1, 4, 9, 14, 8, 5, 3, 0, 1), 6, "1.5 s")
    return [
        Panel("Menu", menu, ("Klondike, deal 5",)),
        Panel("Display", (*back, *_settings("display."))),
        Panel("How much help?", (*_levels(False), *ways), ("Pick one.",), step=(2, 5)),
        Panel("What is scanned", (*back, *_levels(True))),
        Panel("Switch Solitaire", (*games, *buttons(SETTINGS_SCREEN, MORE)), ("Pick a game.",)),
        Panel("Warm-up", (*cards, *ways), ("Choose the card that is face up.",), step=(3, 3)),
        Panel("Profiles", (*back, *people)),
        Panel("Name", (*_keys(groups), *edit), entry="Wilhelmina Montgomery-Featherstonehaugh W"),
        Panel("PIN", (*_keys("1234567890"), *edit, *back), ("Enter the PIN.",), entry="•••"),
        Panel("You won!", buttons(NEW_GAME, CHOOSE_GAME, MENU), (), figures, True),
        Panel("Game state", (*back, *edit), items=items, current=2),
        Panel("Press timing", back, (LESSON,), chart=chart),
    ]


def toolbars():
    pointing = buttons(BACK, UNDO, HINT, NEW_GAME)
    return [
        buttons(BACK, MENU),
        buttons(BACK, MENU, DO_NOTHING),
        (*pointing, *buttons(MENU)),
        buttons(BACK, *TABLE_QUESTIONS, MENU, DO_NOTHING),
        (*pointing, *buttons(*TABLE_QUESTIONS, MENU, DO_NOTHING)),
    ]


def bar_view(toolbar, **fields):
    happened, prompt = "Seven of hearts to pile 3.", "Pile 4: eight of spades"
    view = View(None, None, None, None, toolbar, (), (), (), happened, prompt, "", False, None)
    first = tuple(command.title for command in (BACK, UNDO, REDO, HINT))
    others = (MENU.title, *(each.label for each in toolbar[1:] if each))
    return replace(view, **{"first_slot_labels": first, "toolbar_labels": others, **fields})
