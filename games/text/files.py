"""Notices about the player's files, and about faults."""

from games.catalogue import Template

TITLE = Template("A note for your helper")
SETTINGS = Template("settings")
STATISTICS = Template("statistics")
GAME = Template("saved game of {game}")
PROGRESS = Template("list of games played")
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
CANNOT_SAVE = Template("Nothing can be saved in {folder} for now: {why}. You can play on.")
SECOND_COPY = Template(
    "The game is already open for this profile. You can play on here, but nothing will be saved."
)
FAULT = Template("Something went wrong, but your game is safe. The details are in {file}.")
UNRECORDED_FAULT = Template("Something went wrong ({error}), but you can play on.")
MORE_PROBLEMS = Template("Problems not shown here: {count}.")
NEWER_FILE = Template("{file} is from a newer version of the game")
BAD_PROFILE_NAME = Template(
    "{name} cannot name a profile: use up to 40 letters, digits, spaces or dashes"
)
