"""Parses the command line, with one argparse parser for each command."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from games.catalogue import Template
from games.cli.command_names import COMMANDS, PROFILE_ACTIONS, UsageError, take_command
from games.cli.console import PROGRAM
from games.rules.deal_shapes import Order
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.rules.shuffle import LAST_DEAL, read_deal_number
from games.settings.kinds import Number, SettingError

_SECONDS = Template("Seconds")


class _Parser(argparse.ArgumentParser):
    """Raises UsageError where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _deal_number(text: str) -> int:
    if (number := read_deal_number(text)) is not None:
        return number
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


def _new_parser(words: str, purpose: str, commands: Mapping[str, str] | None = None) -> _Parser:
    listed = "\n".join(f"  {name:11}{does}" for name, does in (commands or {}).items())
    parser = _Parser(
        prog=f"{PROGRAM} {words}",
        description=purpose,
        epilog=f"commands, each with its own --help:\n{listed}" if listed else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--config", type=_path, metavar="FILE", help="settings to lay over the player's own")
    add("--data-dir", type=_path, metavar="DIR", help="where to keep all that the game writes")
    parser.set_defaults(version=False)
    return parser


def _add_force(parser: _Parser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file whatever it holds")


def _game_parser(command: str) -> _Parser:
    playing = command == "play"
    if playing:
        parser = _new_parser("[play]", "Solitaire for one or two switches.", COMMANDS)
    else:
        parser = _new_parser(command, COMMANDS[command])
    add = parser.add_argument
    add("game", nargs="?" if playing else None, type=str.lower, choices=GAMES, help="which game")
    deal = parser.add_mutually_exclusive_group(required=command not in ("play", "deal"))
    deal.add_argument("--deal", type=_deal_number, metavar="NUMBER", help="a numbered deal")
    deal.add_argument("--cards", type=_path, metavar="FILE", help="a deal file")
    add(
        "--order",
        type=str.lower,
        choices=[each.value for each in Order],
        help="whether the file goes pile by pile, or across the piles",
    )
    add("--stock-last-first", action="store_true", help="the file's stock ends with its next card")
    if command not in ("play", "deal"):
        add("--after", default="", metavar="MOVES", help="moves to play first, with spaces between")
    if command == "solve":
        add("--seconds", type=_seconds, default=10, metavar="S", help="when to give up (10)")
    add("--profile", metavar="NAME", help="whose settings, games and statistics to use")
    if playing:
        add("--log", type=_path, metavar="FILE", help="write the play log here")
        _add_force(parser)
        add("--full-screen", action="store_true", help="start in full screen")
        add("--version", action="store_true", help="print the version and exit")
    return parser


def _report_parser() -> _Parser:
    parser = _new_parser("report", COMMANDS["report"])
    add = parser.add_argument
    add("--profile", metavar="NAME", help="whose progress (the last player's)")
    add("--out", type=_path, metavar="FILE", required=True, help="a .html or .csv file to write")
    _add_force(parser)
    return parser


def _profile_parser(action: str) -> _Parser:
    parser = _new_parser(f"profile {action}", PROFILE_ACTIONS[action])
    parser.set_defaults(action=action)
    add = parser.add_argument
    if action == "rename":
        add("old", metavar="OLD", help="the name that it has")
        add("new", metavar="NEW", help="the name to give it")
    if action in ("export", "reset-pin"):
        add("name", metavar="NAME", help="which profile")
    if action in ("export", "import"):
        add("file", type=_path, metavar="FILE", help="the exported file, such as Anna.solitaire")
    if action == "export":
        _add_force(parser)
    if action == "import":
        add("--as", dest="name", metavar="NAME", help="a name to use in place of its own")
    return parser


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    """Raise UsageError for a mistake. For `--help`, print the help and exit."""
    words = list(words)
    command = take_command(words, COMMANDS) or "play"
    arguments = argparse.Namespace(command=command)
    if command == "report":
        return _report_parser().parse_args(words, arguments)
    if command == "profile":
        if action := take_command(words, PROFILE_ACTIONS):
            return _profile_parser(action).parse_args(words, arguments)
        # This answers --help, and leaves any other words alone.
        parser = _new_parser("profile COMMAND", COMMANDS[command], PROFILE_ACTIONS)
        unknown = parser.parse_known_args(words)[1]
        instead = f", not {quoted(unknown[0])}" if unknown else ""
        raise UsageError(f"profile needs one of {', '.join(PROFILE_ACTIONS)}{instead}")
    _game_parser(command).parse_args(words, arguments)
    if not arguments.game and (arguments.cards or arguments.deal is not None):
        raise UsageError(f"--deal and --cards need a game: {', '.join(GAMES)}")
    if not arguments.cards and (arguments.order or arguments.stock_last_first):
        raise UsageError("--order and --stock-last-first need a deal file, given with --cards")
    return arguments
