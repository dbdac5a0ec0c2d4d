"""Every setting, with its words and its icon. The defaults are in config.toml.

To add one, define it here, give it a default in config.toml, and run
`python -m docs.tools.update`. The settings screen offers it in the section of its key.
A game's rule options are declared with the game, and become settings at the end of this module.
"""

import difflib
from typing import Any

from games.catalogue import Template
from games.icons import Icon
from games.rules.game import Game, Option
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.settings.kinds import (
    Flag,
    Inputs,
    Number,
    OneOf,
    Phrase,
    Pin,
    Setting,
    SettingError,
    Text,
    Whole,
)

MODE = OneOf[str](
    "scan.mode",
    Template("Way of scanning"),
    {
        "auto": Template("Automatic"),
        "step": Template("Two switches"),
        "dwell": Template("Dwell"),
        "hold": Template("Hold"),
        "clocks": Template("Clocks"),
        "off": Template("Off", "scanning"),
    },
    summary=Template("How the switch moves the highlight and chooses."),
    value_help={
        "auto": Template("The highlight moves by itself and a press chooses."),
        "step": Template("Switch 1 moves the highlight and switch 2 chooses."),
        "dwell": Template("Presses move the highlight and waiting chooses."),
        "hold": Template("Holding moves the highlight and letting go chooses."),
        "clocks": Template("Press as a clock's hand reaches the top. It needs sight."),
        "off": Template("For a pointer, keyboard, gamepad or voice, or to point and press."),
    },
    risky=True,
)
STOPS = OneOf[str](
    "scan.stops",
    Template("What is scanned"),
    {
        "table": Template("Every card"),
        "playable": Template("Playable cards"),
        "moves": Template("Whole moves"),
    },
    summary=Template("How much help you get in finding moves."),
    value_help={
        "table": Template("Every card that can be picked up, then every destination."),
        "playable": Template("Only the cards and destinations that make a legal move."),
        "moves": Template("Whole moves, as arrows, the likeliest first."),
    },
    icon=Icon.CARDS,
)
CONFIRM = OneOf[str](
    "scan.confirm",
    Template("Ask again"),
    {
        "never": Template("Never"),
        "when_unsure": Template("When unsure"),
        "always": Template("Always"),
    },
    value_help={
        "never": Template("Every press is believed."),
        "when_unsure": Template("A clear press acts at once, and a doubtful one is asked about."),
        "always": Template("Every move and command needs a second press."),
    },
    icon=Icon.ASK,
)
STEP = Number(
    "scan.step_seconds",
    Template("Step time"),
    0.1,
    10,
    summary=Template("How long each stop is highlighted."),
    help=Template(
        "How long each stop is highlighted. In dwell mode, how long to wait to choose it."
    ),
    risky=True,
)
TURN = Number(
    "scan.clock_seconds",
    Template("Turn of a clock"),
    1,
    8,
    summary=Template("How long the hands take to go round."),
    help=Template("In clocks mode, one turn of the hands."),
    risky=True,
)
FIRST_STOP_EXTRA = Number(
    "scan.first_stop_extra_seconds",
    Template("First stop extra"),
    0,
    5,
    help=Template("Extra time on the first stop of each group."),
    risky=True,
)
LOOPS = Whole(
    "scan.loops",
    Template("Rounds of a group"),
    0,
    100,
    help=Template("Rounds of a group before it is left by itself. 0 means never."),
    icon=Icon.RESTART,
    risky=True,
)
REST_AFTER_LOOPS = Whole(
    "scan.rest_after_loops",
    Template("Rounds before rest"),
    0,
    100,
    help=Template("Rounds of the whole table before the scan rests until a press. 0 means never."),
    icon=Icon.REST,
    risky=True,
)
WAIT_FOR_PRESS = Flag(
    "scan.wait_for_press",
    Template("Time to think"),
    help=Template(
        "After each move in auto mode, wait for a press before scanning, as time to think."
    ),
    icon=Icon.WAIT,
)
LATE_PRESS = Number(
    "scan.late_press_seconds",
    Template("Late presses"),
    0,
    5,
    help=Template("A press this soon after the highlight moved counts for the stop before."),
    risky=True,
)
OFFER_SLOWER = Flag(
    "scan.offer_slower",
    Template("Notice tiredness"),
    help=Template(
        "When presses come too late for the step, or later than they did, offer a slower step."
    ),
    icon=Icon.SLOWER,
)

SWITCH_ONE = Inputs(
    "switches.one",
    Template("Switch 1"),
    help=Template(
        "The inputs that work switch 1: keys, mouse buttons, a joystick's buttons, hats and axes, "
        "and a sound."
    ),
    risky=True,
)
SWITCH_TWO = Inputs(
    "switches.two",
    Template("Switch 2"),
    help=Template("The inputs that work switch 2."),
    risky=True,
)
SWITCH_THREE = Inputs(
    "switches.three",
    Template("Switch 3"),
    help=Template(
        "The inputs that work a third switch, which neither moves the highlight nor chooses."
    ),
    risky=True,
)
SWITCHES = {1: SWITCH_ONE, 2: SWITCH_TWO, 3: SWITCH_THREE}
SOUND_PRINT = Text(
    "switches.sound_print",
    Template("Your sound"),
    help=Template(
        "A hum, click or puff can be a switch. It works at once, and better once the game has "
        "learnt it. Only a few numbers are kept, and nothing is recorded."
    ),
    icon=Icon.MICROPHONE,
    risky=True,
)
_SHORTCUTS = {
    "step-back": Template("Step back"),
    "back": Template("Back"),
    "undo": Template("Undo"),
    "menu": Template("Menu"),
    "say-again": Template("Say that again"),
}
THIRD_ACTION = OneOf[str](
    "switches.three_does",
    Template("Switch 3 does"),
    _SHORTCUTS,
    help=Template("What the third switch does. A step back returns to the stop before."),
)
LONG_PRESS = OneOf[str](
    "switches.long_press",
    Template("Long press"),
    {"off": Template("Off", "long press"), "choose": Template("Choose"), **_SHORTCUTS},
    help=Template(
        "What holding switch 1 or 2 does. Unless this is off, a shorter press acts when it is "
        "released. Under Two switches, Choose lets one switch do the work of both."
    ),
    risky=True,
)
LONG_PRESS_SECONDS = Number(
    "switches.long_press_seconds",
    Template("Long press time"),
    0.3,
    5,
    help=Template("How long a switch is held for a long press."),
    risky=True,
)
DEBOUNCE = Number(
    "switches.debounce_seconds",
    Template("Bounce filter"),
    0,
    2,
    help=Template("A switch that opens for less than this is bouncing, and makes only one press."),
    risky=True,
)
MIN_HOLD = Number(
    "switches.min_hold_seconds",
    Template("Shortest press"),
    0,
    5,
    help=Template("Shorter presses, as from a tremor, are dropped."),
    risky=True,
)
LOCKOUT = Number(
    "switches.lockout_seconds",
    Template("Lock-out"),
    0,
    10,
    help=Template(
        "After a selection, presses are ignored for this long from the release. Stepping is not "
        "slowed."
    ),
    risky=True,
)
ACT_ON = OneOf[str](
    "switches.act_on",
    Template("Act on"),
    {"press": Template("Press"), "release": Template("Release")},
    help=Template("Whether a switch acts when it goes down or when it comes up."),
    risky=True,
)
REPEAT_WHEN_HELD = Flag(
    "switches.repeat_when_held",
    Template("Repeat when held"),
    help=Template("Holding switch 1 keeps the highlight moving."),
    risky=True,
)
STUCK_AFTER = Number(
    "switches.stuck_seconds",
    Template("Stuck after"),
    2,
    120,
    help=Template(
        "A switch held for this long is taken to be stuck, and is ignored until it is released."
    ),
    risky=True,
)
PULSE_ONLY = Flag(
    "switches.pulse_only",
    Template("Pulse only"),
    help=Template(
        "The switch sends only a short pulse, however long it is held. Set-up finds this out."
    ),
    risky=True,
)
SHARED = Flag(
    "switches.shared",
    Template("Shared switch"),
    help=Template(
        "The switch also works another program, such as one for speaking, so the menu offers Step "
        "away."
    ),
)
RECLAIM_FOCUS = Flag(
    "switches.reclaim_focus",
    Template("Take focus back"),
    help=Template("Ask for the keyboard back, once, when another window takes it during play."),
    icon=Icon.KEYBOARD,
)

DEALS = OneOf[str](
    "play.deals",
    Template("Deals"),
    {
        "gentle": Template("Easy"),
        "winnable": Template("Ordinary"),
        "hard": Template("Hard"),
        "any": Template("Any", "deal"),
    },
    value_help={
        "gentle": Template("Every new deal is winnable, and the obvious moves usually win it."),
        "winnable": Template("Every new deal has been proved winnable."),
        "hard": Template("Every new deal is winnable, but not by the obvious moves alone."),
        "any": Template("A plain shuffle, which may be hopeless."),
    },
    icon=Icon.CARDS,
)
AUTO_FINISH = Flag(
    "play.auto_finish",
    Template("Finish for me"),
    help=Template(
        "Play out a game that needs no more decisions. Tri Peaks and Pyramid always have some."
    ),
    icon=Icon.FASTER,
)
AUTO_HOME = Flag(
    "play.auto_home",
    Template("Send cards home"),
    help=Template(
        "Send home each card that can no longer be needed, and remove Royal Parade's Aces."
    ),
    icon=Icon.MOVES,
)
AUTO_DRAW = Flag(
    "play.auto_draw",
    Template("Draw for me"),
    help=Template("Draw until a card can be played, for at most one pass of the stock."),
    icon=Icon.NEW_GAME,
)
AUTO_MOVE_SECONDS = Number(
    "play.auto_move_seconds",
    Template("Automatic pace"),
    0.2,
    5,
    help=Template("The time between automatic moves."),
)
PREVIEW_SECONDS = Number(
    "play.preview_seconds",
    Template("Preview moves"),
    0,
    10,
    help=Template(
        "Show a move chosen by switch for this long before playing it, so that a press can cancel "
        "it."
    ),
)
WARN_WHEN_LOST = Flag(
    "play.warn_when_lost",
    Template("Warn when lost"),
    help=Template("Say so as soon as a move makes winning impossible."),
    icon=Icon.HINT,
)

SHOW_QUIT = Flag(
    "menu.show_quit",
    Template("Show Quit"),
    help=Template("Offer Quit. Turn this off for a player who could not start the game again."),
    icon=Icon.QUIT,
)
SHOW_HINT = Flag(
    "menu.show_hint",
    Template("Show Hint"),
    help=Template("Offer Hint in the menu."),
    icon=Icon.HINT,
)
SHOW_REDO = Flag(
    "menu.show_redo",
    Template("Show Redo"),
    help=Template("Offer Redo in the menu."),
    icon=Icon.REDO,
)
SHOW_ASK = Flag(
    "menu.show_ask",
    Template("Show Ask"),
    help=Template("Offer Game state, Available moves and Open cards in the menu."),
    icon=Icon.ASK,
)
SHOW_GAMES = Flag(
    "menu.show_games",
    Template("Show other games"),
    help=Template("Offer Choose a game in the menu. The end of a game always offers it."),
    icon=Icon.CARDS,
)
SHOW_NEW_GAME = Flag(
    "menu.show_new_game",
    Template("Show New game"),
    help=Template(
        "Offer New game and Restart in the menu. The end of a game always offers a new one."
    ),
    icon=Icon.NEW_GAME,
)
SHOW_CHALLENGE = Flag(
    "menu.show_challenge",
    Template("Show challenge"),
    help=Template("Offer the Daily challenge."),
    icon=Icon.CALENDAR,
)
SHOW_PAUSE = Flag(
    "menu.show_pause",
    Template("Show Pause"),
    help=Template("Offer Pause in the menu."),
    icon=Icon.PAUSE,
)
SHOW_CALL = Flag(
    "menu.show_call",
    Template("Show Call"),
    help=Template("Offer Call in the menu, on the pause screen and after a rest."),
    icon=Icon.BELL,
)
SHOW_SPEED = Flag(
    "menu.show_speed",
    Template("Show speed"),
    help=Template("Offer Slower and Faster in the menu."),
    icon=Icon.FASTER,
)
SHOW_READING = Flag(
    "menu.show_reading",
    Template("Show Help"),
    help=Template("Offer Help and Statistics in the menu."),
    icon=Icon.BOOK,
)
QUESTION_BUTTONS = Flag(
    "menu.question_buttons",
    Template("Question buttons"),
    help=Template("Show Game state, Available moves and Open cards as buttons beside the menu."),
    icon=Icon.LIST,
)
LOCKED = Flag(
    "menu.lock_settings",
    Template("Lock settings"),
    help=Template(
        "Only a keyboard or mouse can unlock the settings. Faster, Slower and the change of "
        "player stay."
    ),
    icon=Icon.LOCK,
)
LOCK_PIN = Pin(
    "menu.lock_pin",
    Template("PIN"),
    help=Template("The digits that unlock the settings while they are locked."),
    icon=Icon.NUMBER,
)

CALL_PHRASE = Phrase(
    "call.phrase",
    Template("Call says"),
    help=Template('What Call says. Empty means "Please come". Call is not a medical alarm.'),
)
_ANOTHER_PHRASE = Template("Another phrase to call with. The menu offers it under Other calls.")
SECOND_PHRASE = Phrase("call.second_phrase", Template("Second phrase"), help=_ANOTHER_PHRASE)
THIRD_PHRASE = Phrase("call.third_phrase", Template("Third phrase"), help=_ANOTHER_PHRASE)
FOURTH_PHRASE = Phrase("call.fourth_phrase", Template("Fourth phrase"), help=_ANOTHER_PHRASE)

VOLUME = Number(
    "sound.volume",
    Template("Volume"),
    0,
    1,
    help=Template("How loud the sound effects are."),
)
MOVE_SOUNDS = Flag(
    "sound.moves",
    Template("Moves", "their sounds"),
    help=Template("A sound for each move, draw and undo."),
    icon=Icon.MOVES,
)
CHOICE_SOUNDS = Flag(
    "sound.choices",
    Template("Choices", "their sounds"),
    help=Template("A sound for each press or click that makes no move."),
    icon=Icon.SWITCH,
)
REFUSAL_SOUNDS = Flag(
    "sound.refusals",
    Template("Refusals", "their sounds"),
    help=Template("A sound when something is not allowed."),
    icon=Icon.NO,
)
ENDING_SOUNDS = Flag(
    "sound.endings",
    Template("Wins and losses"),
    help=Template("A short tune at the end of a game."),
    icon=Icon.STAR,
)
SOUND_KINDS = {
    **dict.fromkeys(("success", "draw", "undo"), MOVE_SOUNDS),
    **dict.fromkeys(("select", "ask", "tick", "round", "edge"), CHOICE_SOUNDS),
    "failure": REFUSAL_SOUNDS,
    **dict.fromkeys(("win", "lost"), ENDING_SOUNDS),
}
"""The setting that turns each sound off. Call and the alert of a lost voice have none."""
SCAN_TICK = Flag(
    "sound.scan_tick",
    Template("Scan tick"),
    help=Template("A soft tick each time the highlight moves."),
)

# Several speech settings are risky, since someone who plays by ear needs the voice to undo them.
SPEECH_LEVEL = OneOf[str](
    "speech.level",
    Template("What is spoken"),
    {
        "off": Template("Off", "speech"),
        "moves": Template("Moves", "what is spoken"),
        "everything": Template("Everything"),
    },
    summary=Template("How much the game says aloud."),
    value_help={
        "off": Template("Captions only."),
        "moves": Template("Results, refusals and answers are spoken."),
        "everything": Template("Each stop is spoken too, and the scan waits for the voice."),
    },
    risky=True,
)
SPEECH_RATE = Whole(
    "speech.rate",
    Template("Speed"),
    80,
    450,
    help=Template("Words a minute."),
    icon=Icon.FASTER,
    risky=True,
)
STOP_NAME_RATE = Whole(
    "speech.stop_name_rate",
    Template("Speed of names"),
    80,
    450,
    help=Template(
        "Words a minute for the names of stops. A different rate tells them from results."
    ),
    icon=Icon.FASTER,
    risky=True,
)
VOICE = Text(
    "speech.voice",
    Template("Voice"),
    help=Template("Part of the name of an installed voice. Empty means the system's own."),
    icon=Icon.PERSON,
    risky=True,
)
SPEECH_VOLUME = Number(
    "speech.volume",
    Template("Voice volume"),
    0,
    1,
    help=Template("How loud the voice is."),
    icon=Icon.SPEAKER,
    risky=True,
)
STOP_NAME_VOICE = Text(
    "speech.stop_name_voice",
    Template("Voice of names"),
    help=Template("Another voice for the names of stops. Empty means the same as for results."),
    icon=Icon.PERSON,
    risky=True,
)
STOP_NAME_VOLUME = Number(
    "speech.stop_name_volume",
    Template("Volume of names"),
    0.2,
    1,
    help=Template("How loud the names of stops are, as a share of the voice's volume."),
    icon=Icon.SPEAKER,
    risky=True,
)
SHORT_NAMES = Flag(
    "speech.short_names",
    Template("Short names"),
    help=Template("Name a stop by its card alone, and a group without its cards."),
)
BRIEF = Flag(
    "speech.brief",
    Template("Be brief"),
    help=Template(
        "Leave out of each name and result what the player has just heard. Captions stay whole."
    ),
)
FINISH_SPEAKING = Flag(
    "speech.finish_first",
    Template("Finish speaking"),
    help=Template("Let each name or result end before a press of any switch counts."),
)
SAY_AVAILABLE_MOVES = Flag(
    "speech.available_moves",
    Template("Always say moves"),
    help=Template("After every move, say the available moves and mark them on the table."),
    icon=Icon.MOVES,
)

LISTEN = Flag(
    "voice.enabled",
    Template("Listen"),
    help=Template(
        'Listen for commands such as "tap ace of clubs". It needs the voice extra and a microphone.'
    ),
    risky=True,
)
STRICTNESS = Number(
    "voice.strictness",
    Template("Strictness"),
    0,
    1,
    help=Template(
        "Higher ignores more talk that is not a command. Lower accepts less usual speech."
    ),
    icon=Icon.SLIDERS,
)
MICROPHONE = Text(
    "voice.microphone",
    Template("Microphone"),
    help=Template("Part of the name of the microphone. Empty means the system's default."),
)

ONE_CLICK = Flag(
    "pointer.one_click",
    Template("One-click play"),
    help=Template("One click sends a card to its best place. Dragging still takes it anywhere."),
)
DWELL_CLICK = Flag(
    "pointer.dwell",
    Template("Click by resting"),
    help=Template(
        "For a head pointer or eye gaze: resting the pointer on something clicks it, and targets "
        "are larger."
    ),
    icon=Icon.EYE,
    risky=True,
)
DWELL_SECONDS = Number(
    "pointer.dwell_seconds",
    Template("Resting time"),
    0.4,
    5,
    help=Template("How long the pointer must rest."),
    risky=True,
)

PAD_BUTTONS = {
    "a": Template("A", "gamepad button"),
    "b": Template("B", "gamepad button"),
    "x": Template("X", "gamepad button"),
    "y": Template("Y", "gamepad button"),
    "lb": Template("LB", "gamepad button"),
    "rb": Template("RB", "gamepad button"),
    "lt": Template("LT", "gamepad button"),
    "rt": Template("RT", "gamepad button"),
    "select": Template("Select", "gamepad button"),
    "start": Template("Start", "gamepad button"),
}
PAD_CHOOSE = OneOf[str](
    "gamepad.choose",
    Template("Choose"),
    PAD_BUTTONS,
    help=Template("The button that picks up, puts down and chooses."),
    icon=Icon.YES,
    risky=True,
)
PAD_BACK = OneOf[str](
    "gamepad.back",
    Template("Back"),
    PAD_BUTTONS,
    help=Template("The button that puts a card back or leaves a screen."),
    icon=Icon.BACK,
)
PAD_DRAW = OneOf[str](
    "gamepad.draw",
    Template("Draw", "a card from the stock"),
    PAD_BUTTONS,
    help=Template("The button that draws from the stock."),
    icon=Icon.CARDS,
)
PAD_UNDO = OneOf[str](
    "gamepad.undo",
    Template("Undo"),
    PAD_BUTTONS,
    help=Template("The button that takes back a move."),
    icon=Icon.UNDO,
)
PAD_SEND = OneOf[str](
    "gamepad.send",
    Template("Best place"),
    PAD_BUTTONS,
    help=Template("The button that sends a card to its best place."),
    icon=Icon.MOVES,
)
PAD_HINT = OneOf[str](
    "gamepad.hint",
    Template("Hint"),
    PAD_BUTTONS,
    help=Template("The button that gives a hint."),
    icon=Icon.HINT,
)
PAD_MENU = OneOf[str](
    "gamepad.menu",
    Template("Menu"),
    PAD_BUTTONS,
    help=Template("The button that opens the menu."),
    icon=Icon.MENU,
)
PAD_PREVIOUS = OneOf[str](
    "gamepad.previous_group",
    Template("Previous group"),
    PAD_BUTTONS,
    help=Template("The button that jumps to the group before."),
    icon=Icon.PREVIOUS,
)
PAD_NEXT = OneOf[str](
    "gamepad.next_group",
    Template("Next group"),
    PAD_BUTTONS,
    help=Template("The button that jumps to the next group."),
    icon=Icon.NEXT,
)
PAD_JOBS = (
    PAD_CHOOSE,
    PAD_BACK,
    PAD_DRAW,
    PAD_UNDO,
    PAD_SEND,
    PAD_HINT,
    PAD_MENU,
    PAD_PREVIOUS,
    PAD_NEXT,
)
"""The settings that each give one job to a button of the gamepad."""
PAD_PROMPTS = Flag(
    "gamepad.prompts",
    Template("Show the buttons"),
    help=Template("Show what each button does while a gamepad is in use."),
)
RUMBLE = Flag(
    "gamepad.rumble",
    Template("Rumble"),
    help=Template("The gamepad shakes for a move, a refusal and a win."),
)

LANGUAGES = {"en": "English", "pl": "Polski", "es": "Español", "de": "Deutsch"}
"""The name of each language is in that language, so that its speakers can always find it."""
LANGUAGE = OneOf[str](
    "display.language",
    Template("Language"),
    dict.fromkeys(LANGUAGES),
    help=Template(
        "The language of the screens and of speech. Voice commands are always in English."
    ),
    risky=True,
)
THEME = OneOf[str](
    "display.theme",
    Template("Theme"),
    {
        "dark": Template("Dark"),
        "light": Template("Light"),
        "contrast-dark": Template("White on black"),
        "contrast-light": Template("Black on white"),
    },
    summary=Template("The colours and their contrast."),
    help=Template("The colours of the table and menus."),
)
TABLE = OneOf[str](
    "display.table",
    Template("Table", "its colour"),
    {
        "green": Template("Green"),
        "blue": Template("Blue"),
        "wine": Template("Wine", "a colour"),
        "slate": Template("Slate", "a colour"),
    },
    help=Template("The colour of the cloth, in the dark and light themes."),
)
CARD_FACE = OneOf[str](
    "display.card_face",
    Template("Card faces"),
    {"large": Template("Large print"), "classic": Template("Classic")},
    value_help={
        "large": Template("One large rank and suit on each card."),
        "classic": Template("Pips and court figures."),
    },
    icon=Icon.CARDS,
)
CARD_BACK = OneOf[str](
    "display.card_back",
    Template("Card backs"),
    {
        "lattice": Template("Lattice"),
        "rosette": Template("Rosette"),
        "waves": Template("Waves"),
        "plain": Template("Plain"),
    },
    help=Template("The pattern on the backs of the cards."),
    icon=Icon.CARDS,
)
SHOW_SCORE = Flag(
    "display.show_score",
    Template("Show scores"),
    help=Template("Show and say scores, runs, par, stars, records and streaks."),
    icon=Icon.STAR,
)
CAPTION_MOVES = Flag(
    "display.caption_moves",
    Template("Caption moves"),
    help=Template("Caption each card and move. Refusals, hints and notices are always captioned."),
    icon=Icon.SPEECH,
)
SHOW_TIME = Flag(
    "display.show_time",
    Template("Show time"),
    help=Template("Show the game's time under the table."),
    icon=Icon.CLOCK,
)
SHOW_MOVES = Flag(
    "display.show_moves",
    Template("Show moves"),
    help=Template("Show the number of moves under the table."),
    icon=Icon.NUMBER,
)
FOUR_COLOURS = Flag(
    "display.four_colours",
    Template("Four-colour suits"),
    help=Template(
        "Give each suit its own colour and tint, which colour-blind players can tell apart too."
    ),
    icon=Icon.CARDS,
)
HIGHLIGHT_COLOUR = OneOf[str](
    "display.highlight_colour",
    Template("Highlight colour"),
    {
        "yellow": Template("Yellow"),
        "orange": Template("Orange"),
        "cyan": Template("Cyan"),
        "pink": Template("Pink"),
        "white": Template("White"),
    },
    help=Template("The colour of the highlight, inside its black edge."),
    icon=Icon.PALETTE,
)
HIGHLIGHT_THICKNESS = Number(
    "display.highlight_thickness",
    Template("Highlight width"),
    0.5,
    2,
    help=Template("How thick the highlight is, against the usual."),
    icon=Icon.SCAN,
)
TEXT_SIZE = Number(
    "display.text_size",
    Template("Text size"),
    1,
    2,
    summary=Template("How large the words are."),
    help=Template("How large text is, against the usual. What does not fit is shown in pages."),
)
FONT = Text(
    "display.font",
    Template("Font"),
    help=Template("The name of an installed font. Empty means the game's own."),
    icon=Icon.PENCIL,
    risky=True,
)
MAGNIFY = Flag(
    "display.magnify",
    Template("Magnify card"),
    help=Template("Show the highlighted card again, much larger."),
    icon=Icon.PLUS,
)
DIM = Flag(
    "display.dim",
    Template("Dim the rest"),
    help=Template("Dim the table, apart from the group that is being scanned."),
    icon=Icon.EYE,
)
MIRROR = Flag(
    "display.mirror",
    Template("Mirror the table"),
    help=Template(
        "Swap left and right, for a player who sees better on one side. The clock still runs "
        "clockwise."
    ),
    icon=Icon.SWAP,
)
MOTION = Flag(
    "display.motion",
    Template("Motion"),
    help=Template("Cards glide to their places. Turn this off and nothing on screen is animated."),
    icon=Icon.MOVES,
)
FULLSCREEN = Flag(
    "display.fullscreen",
    Template("Full screen"),
    help=Template("Fill the screen. F11 also switches this while the game runs."),
    icon=Icon.SCREEN,
)
FIT_SCREEN = Flag(
    "display.fit_screen",
    Template("Fit the screen"),
    help=Template(
        "Open the window as large as suits the screen. Setting a width or height turns this off."
    ),
    icon=Icon.SCREEN,
)
WIDTH = Whole(
    "display.width",
    Template("Window width"),
    480,
    7680,
    help=Template("The width of the window, in pixels at 100% scaling."),
    icon=Icon.SLIDERS,
)
HEIGHT = Whole(
    "display.height",
    Template("Window height"),
    480,
    7680,
    help=Template("The height of the window, in pixels at 100% scaling."),
    icon=Icon.SLIDERS,
)

_NO_SUCH_SETTING = Template("there is no setting {key}")
_MISSPELT = Template("there is no setting {key}; did you mean {guess}?")


def option_settings(game: type[Game]) -> dict[str, Setting[object]]:
    """A setting for each variation of a game's rules, by key."""
    keys = {f"{game.name}.{option.name}": option for option in game.variations}
    return {key: _option_setting(key, option) for key, option in keys.items()}


def _option_setting(key: str, option: Option) -> Setting[Any]:
    if all(isinstance(choice, bool) for choice in option.choices):
        return Flag(key, option.label, help=option.help)
    return OneOf(key, option.label, option.choices, help=option.help)


SETTINGS: dict[str, Setting[object]] = {
    setting.key: setting for setting in list(globals().values()) if isinstance(setting, Setting)
}
"""Every setting by its key: those defined above, and then the games' rule options."""
for _game in GAMES.values():
    SETTINGS |= option_settings(_game)


def read_setting(key: str, value: object) -> object:
    """The value that is meant for this key. It raises SettingError if either is wrong."""
    if key in SETTINGS:
        return SETTINGS[key].read(value)
    same_name = [known for known in SETTINGS if known.split(".")[-1] == key.split(".")[-1]]
    if near := same_name or difflib.get_close_matches(key, SETTINGS, 1):
        raise SettingError(_MISSPELT(key=quoted(key), guess=near[0]))
    raise SettingError(_NO_SUCH_SETTING(key=quoted(key)))
