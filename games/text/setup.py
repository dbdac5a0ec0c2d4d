"""The words of the welcome, the set-up and the statistics."""

from games.text.settings import seconds

WELCOME = "Welcome to Switch Solitaire"
WELCOME_TEXT = (
    "Press your switch when the highlight is on what you want. To play by ear, choose Set up."
)
PLAY_NOW = "Play now"
OFFER = "Is {input} your switch? Press it again to use it."
ADOPTED = "Your switch is now {input}"
LEARN = {1: "Press your switch", 2: "Press your second switch"}
LEARN_TEXT = {
    1: "Press it twice, with a short rest between.",
    2: "Press it twice. If there is none, wait, or press the first switch twice.",
}
AGAIN = "Good. Once more."
LEARNT = "Switch {switch} is {input}"
NOTHING_LEARNT = "No switch was pressed"
HOW_MANY = "How would you like to scan?"
HOW_MANY_TEXT = "The highlight can move by itself, or switch 1 can move it and switch 2 choose."
MEASURE = "Catch the Ace"
MEASURE_TEXT = "Press your switch each time the card turns over."
MEASURE_ROUND = "Card {number} of {count}."
ACE = "Ace!"
NOT_MEASURED = "Too few presses were caught to suggest any timing"
NOT_KEPT = "The timing is as it was"
NOT_KEPT_TEXT = "If that was a slip, try the new timing again."
LEVEL = "How much help?"
SPEECH = "Should the game speak?"
SPEECH_TEXT = "It can speak what happens, or everything, to play without seeing the screen."
THEME = "Choose the colours"
THEME_TEXT = "Choose one to see it, and then Carry on."
PRACTICE = "Try it out"
PRACTICE_TEXT = "Choose Left or Right as often as you like. Each press is listed here."
PRACTICE_BUTTONS = ("Left", "Right")
NO_PRESSES = "No presses yet"
COUNTED = "Switch {switch}: counted"
CHOSE = "You chose {button}"
DROPPED = {
    "bounce": "Switch {switch}: dropped, as a bounce of the last press",
    "too short": "Switch {switch}: dropped, as shorter than the shortest press",
    "lock-out": "Switch {switch}: dropped, as too soon after a choice",
    "stuck": "Switch {switch}: dropped, as it seems to be stuck",
    "switch lost": "Switch {switch}: dropped, as it was disconnected",
    "screen changed": "Switch {switch}: dropped, as the screen had changed",
}

STATISTICS = "Statistics"
NOT_PLAYED = "{game}: not played yet"
PLAYED = "{game}: {wins} won of {games}"
BEST = ", best time {time}, {presses} presses a win"
TIMING = "Press timing"
NO_TIMING = "There are no timed presses yet. They are counted in automatic scanning."
TIMING_TEXT = (
    "Of the last {count} presses, half came within {median} of the highlight, and {late}% in the "
    "last fifth of the step or after it. {verdict}"
)
FITS = "The speed fits."
TOO_FAST = "The step may be too fast."
ROOM_TO_SPARE = "There is room to go faster."
STEP_MARK = "Step: {step}"


def measured(mean: float, hold: float, doubles: int) -> str:
    return (
        f"Presses came after {seconds(round(mean, 1))} and lasted {seconds(round(hold, 1))}. "
        f"Double hits: {doubles}."
    )
