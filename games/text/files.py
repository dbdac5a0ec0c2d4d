"""Notices about the player's files, and about faults."""

from games.catalogue import Template

TITLE = Template("A note for your helper")
SETTINGS = Template("settings")
STATISTICS = Template("statistics")
GAME = Template("saved game of {game}")
PROGRESS = Template("list of games played")
TIMING = Template("press timing")
RESTORED = Template(
    "The file of your {what} was damaged, so the last good copy is in use. "
    "The damaged one is kept as {kept}."
)
LOST = Template(
    "The file of your {what} was damaged, and there is no good copy. It is kept as {kept}."
)
NEWER = Template(
    "The file of your {what} is from a newer version of the game. It is left as it is, "
    "so nothing will be saved in it."
)
CANNOT_SAVE = Template(
    "Nothing can be saved in {folder} for now: {why}. You can play on, and it will all be saved "
    "as soon as it can be."
)
FAULT = Template("Something went wrong, but your game is safe. The details are in {file}.")
UNRECORDED_FAULT = Template("Something went wrong ({error}), but you can play on.")
MORE_PROBLEMS = Template("Problems not shown here: {count}.")
NEWER_FILE = Template("{file} is from a newer version of the game")
BAD_PROFILE_NAME = Template(
    "{name} cannot name a profile: use up to 40 letters, digits, spaces or dashes"
)
UNREADABLE = Template(
    "The file of your {what} cannot be read for now, perhaps because another program has it open. "
    "It will be taken up as soon as it can be."
)
STILL_UNREADABLE = Template("{file} cannot be read, perhaps because another program has it open")
MISSING = Template(
    "The file of your {what} was missing, so the last good copy is in use. To start afresh, delete "
    "both {file} and its last-good copy."
)
ORDER_ASSUMED = Template(
    "The deal file was read pile by pile. If it goes across the piles, add --order rows; "
    "if not, --order piles leaves out this note."
)
SAVING_AGAIN = Template("Everything is saved again")
REOPENED = Template("The game stopped, and has been opened again")
KEEPS_CRASHING = Template(
    "The game has stopped several times, so some of its display, sound and saved games may be "
    "left out until it is next started. The details are in errors.log."
)
