"""The names of the commands, and how to find one among the words without parsing the rest."""

from collections.abc import Mapping

_FLAGS = ("--force", "--full-screen", "--stock-last-first", "--version", "--help")
"""These options take no value."""
COMMANDS = {
    "play": "open the game (the default)",
    "deal": "print a deal as a deal file",
    "moves": "print every legal move, one a line",
    "solve": "say whether a deal can be won, and how",
    "report": "write a player's progress as .html or .csv",
    "profile": "list, rename, export or import profiles, or reset a PIN",
}
PROFILE_ACTIONS = {
    "list": "print the names of the profiles, one a line",
    "rename": "give a profile another name",
    "export": "write a whole profile to one file",
    "import": "add an exported profile; it never replaces one that exists",
    "reset-pin": "remove the PIN from a profile's lock",
}


class UsageError(Exception):
    """A wrong argument. The message is one line that names the cause."""


def take_command(words: list[str], commands: Mapping[str, str]) -> str | None:
    """Remove the command from the words, if they have one. Options may come before it."""
    at = 0
    while at < len(words) and words[at].startswith("--"):
        at += 1 if "=" in words[at] or words[at] in _FLAGS else 2
    return words.pop(at).lower() if at < len(words) and words[at].lower() in commands else None
