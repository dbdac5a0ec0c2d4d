"""Notices about the player's files, and about faults."""

TITLE = "A note for your helper"
SETTINGS = "settings"
STATISTICS = "statistics"
GAME = "saved game of {game}"
PROGRESS = "list of games played"
RESTORED = (
    "The file of your {what} was damaged, so the last good copy is in use. "
    "The damaged one is kept as {kept}."
)
LOST = "The file of your {what} was damaged, and there is no good copy. It is kept as {kept}."
NEWER = (
    "The file of your {what} is from a newer version of the game. It is left as it is, "
    "so nothing will be saved in it."
)
CANNOT_SAVE = "Nothing can be saved in {folder} for now: {why}. You can play on."
SECOND_COPY = (
    "The game is already open for this profile. You can play on here, but nothing will be saved."
)
FAULT = "Something went wrong, but your game is safe. The details are in {file}."
UNRECORDED_FAULT = "Something went wrong ({error}), but you can play on."
MORE_PROBLEMS = "Problems not shown here: {count}."
