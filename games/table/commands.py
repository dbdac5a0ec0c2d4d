"""The commands that act on the game in hand."""

from games.catalogue import Template
from games.edge.commands import Command
from games.icons import Icon
from games.settings import definitions as keys

UNDO = Command("undo", Template("Undo"), Icon.UNDO, lambda context: context.table.undo())
REDO = Command(
    "redo",
    Template("Redo"),
    Icon.REDO,
    lambda context: context.table.redo(),
    shown_by=keys.SHOW_REDO,
)
HINT = Command(
    "hint",
    Template("Hint"),
    Icon.HINT,
    lambda context: context.table.hint(),
    shown_by=keys.SHOW_HINT,
)
GO_BACK = Command(
    "go-back",
    Template("Go back to where it could be won"),
    Icon.UNDO,
    lambda context: context.table.go_back(),
)
PLAY_COMMANDS = (UNDO, REDO, HINT, GO_BACK)
