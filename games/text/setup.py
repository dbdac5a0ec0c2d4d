"""The words of the welcome and the set-up."""

from games.catalogue import Plural, Template
from games.text.settings import seconds
from scanner.events import Drop

WELCOME = Template("Welcome to Switch Solitaire")
WELCOME_TEXT = Template(
    "Press your switch on what you want, or use a mouse, touch or a gamepad. "
    "With a keyboard, use Tab and Return; F1 lists the keys."
)
PLAY_NOW = Template("Play now")
HOW = Template("How will you play?")
HOW_TEXT = Template("By ear, everything is spoken, so you need not see the screen.")
WAYS = {
    "switch": Template("Switch"),
    "switch-by-ear": Template("Switch, by ear"),
    "pointer": Template("Mouse or touch"),
    "gamepad": Template("Gamepad"),
    "keyboard": Template("Keyboard"),
    "keyboard-by-ear": Template("Keyboard, by ear"),
    "gaze": Template("Head or eye pointer"),
    "voice": Template("Voice commands"),
}
NEEDS_AIMING = Template("That turns scanning off, so reach it with the d-pad, Tab key or mouse")
OFFER = Plural(
    "Is {input} your switch? Press it again to try it.",
    "Is {input} your switch? Press it {count} more times to try it.",
)
NOT_A_SWITCH = Template("That was {input}, which is not one of your switches")
ADOPT = Template("Use {input} as a switch?")
ADOPT_TEXT = Template("It would no longer do its usual job.")
ADOPTED = Template("Your switch is now {input}.")
LEARN = {
    1: Template("Press your switch"),
    2: Template("Press your second switch"),
    3: Template("Press your third switch"),
}
LEARN_TEXT = {
    1: Template("Press it twice, with a short rest between."),
    2: Template("Press it twice. If there is none, wait, or press the first switch twice."),
}
AGAIN = Template("Good. Once more.")
LEARNT = Template("Switch {switch} is {input}")
NOTHING_LEARNT = Template("No switch was pressed")
HOW_MANY = Template("How would you like to scan?")
CLOCK_PRACTICE = Template("Practise with the clocks")
CLOCK_PRACTICE_TEXT = Template(
    "Press as the hand beside Star reaches the top. If the clocks are set again, do the same again."
)
CLOCK_PRACTICE_ROUND = Template("Star {number} of {count}.")
STAR = Template("Star")
NOT_THIS = Template("Not this")
CLOCKS_MISSED = Template("Too few stars were chosen, so the way of scanning is as it was")
CLOCKS_MEASURED = Template("Your presses were within about {spread:.2f} seconds of each other.")
HELP_CHOSEN = Template("{level}. You can change that in the menu, under More")
MEASURE = Template("Catch the Ace")
MEASURE_TEXT = Template("Press your switch each time the card turns over.")
MEASURE_ROUND = Template("Card {number} of {count}.")
ACE = Template("Ace!")
NOT_MEASURED = Template("Too few presses were caught to suggest any timing")
SHARED = Template("Does this switch also work another program?")
SHARED_TEXT = Template("If it does, such as one for speaking, the menu will offer Step away.")
WRONG_CLOCK = Template("Not that one")
LEVEL = Template("How much help?")
SPEECH = Template("Should the game speak?")
SPEECH_TEXT = Template(
    "It can speak what happens, or everything, to play without seeing the screen."
)
THEME = Template("Choose the colours")
THEME_TEXT = Template("Choose one to see it, and then Carry on.")
LARGE_PRINT = Template("Is this easy to read?")
TEXT_SIZES = {
    1.0: Template("Usual text"),
    1.5: Template("Large text"),
    2.0: Template("Largest text"),
}
STEP = Template("Step {number} of {count}")
PRACTICE = Template("Try it out")
PRACTICE_TEXT = Template("Choose Left or Right as often as you like. Each press is listed here.")
PRACTICE_BUTTONS = (Template("Left"), Template("Right"))
NO_PRESSES = Template("No presses yet")
COUNTED = Template("Switch {switch}: counted")
CHOSE = Template("You chose {button}")
DROPPED = {
    Drop.BOUNCE: Template("Switch {switch}: dropped, as a bounce of the last press"),
    Drop.TOO_SHORT: Template("Switch {switch}: dropped, as shorter than the shortest press"),
    Drop.LOCKED_OUT: Template("Switch {switch}: dropped, as too soon after a choice"),
    Drop.STUCK: Template("Switch {switch}: dropped, as it seems to be stuck"),
    Drop.LOST: Template("Switch {switch}: dropped, as it was disconnected"),
    Drop.TOO_LATE: Template("Switch {switch}: dropped, as the screen had changed"),
}
_MEASURED = Template("Presses came after {delay} and lasted {hold}. Double hits: {doubles}.")


def measured(mean: float, hold: float, doubles: int) -> str:
    return _MEASURED(delay=seconds(round(mean, 1)), hold=seconds(round(hold, 1)), doubles=doubles)
