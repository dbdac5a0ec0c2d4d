"""The arguments of the command line."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from games.catalogue import Template
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.rules.shuffle import LAST_DEAL
from games.settings.kinds import Number, SettingError

PROGRAM = "switch-solitaire"
_SECONDS = Template("Seconds")
_FLAGS = ("--full-screen", "--version", "--help")
"""These options take no value."""
_COMMANDS = {
    "play": "open the game (the default)",
    "deal": "print a deal as a deal file",
    "moves": "print every legal move, one a line",
    "solve": "say whether a deal can be won, and how",
}


class UsageError(Exception):
    """A wrong argument. The message is one line that names the cause."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _deal_number(text: str) -> int:
    digits = text.strip()
    if digits.isdecimal() and len(digits) <= 40 and int(digits) <= LAST_DEAL:
        return int(digits)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 0 to {LAST_DEAL}")


def _seconds(text: str) -> float:
    try:
        return Number("--seconds", _SECONDS, 0, 86400).read(text)
    except SettingError as error:
        raise UsageError(error) from error


def _path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:  # The `~` is followed by a name that is no user's.
        return Path(text)


def _parser(command: str) -> _Parser:
    playing = command == "play"
    others = "\n".join(f"  {name:8}{purpose}" for name, purpose in _COMMANDS.items())
    parser = _Parser(
        prog=f"{PROGRAM} {'[play]' if playing else command}",
        description="Solitaire for one or two switches." if playing else _COMMANDS[command],
        epilog=f"commands, each with its own --help:\n{others}" if playing else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("game", nargs="?" if playing else None, type=str.lower, choices=GAMES, help="which game")
    deal = parser.add_mutually_exclusive_group(required=command not in ("play", "deal"))
    deal.add_argument("--deal", type=_deal_number, metavar="NUMBER", help="a numbered deal")
    deal.add_argument("--cards", type=_path, metavar="FILE", help="a deal file")
    if command not in ("play", "deal"):
        add("--after", default="", metavar="MOVES", help="moves to play first, with spaces between")
    if command == "solve":
        add("--seconds", type=_seconds, default=10, metavar="S", help="when to give up (10)")
    add("--config", type=_path, metavar="FILE", help="settings to lay over the player's own")
    add("--data-dir", type=_path, metavar="DIR", help="where to keep all that the game writes")
    add("--profile", metavar="NAME", help="whose settings, games and statistics to use")
    if playing:
        add("--log", type=_path, metavar="FILE", help="write the play log here")
        add("--full-screen", action="store_true", help="start in full screen")
        add("--version", action="store_true", help="print the version and exit")
    parser.set_defaults(command=command, version=False)
    return parser


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    words, at = list(words), 0
    while at < len(words) and words[at].startswith("--"):
        # Options may come before the command.
        at += 1 if "=" in words[at] or words[at] in _FLAGS else 2
    named = at < len(words) and words[at].lower() in _COMMANDS
    arguments = _parser(words.pop(at).lower() if named else "play").parse_args(words)
    if not arguments.game and (arguments.cards or arguments.deal is not None):
        raise UsageError(f"--deal and --cards need a game: {', '.join(GAMES)}")
    return arguments
