"""The `switch-solitaire` command.

`main` looks for the command among the words. For `play` it becomes the supervisor and hands the
words on unread to the window's process, `games.launch`. Any other command is parsed by `arguments`
and run in this process, by `deal_commands` or `profile_commands`, with no pygame. The supervisor
must start quickly and stay small, so each branch here imports only what it needs.
"""

import io
import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from games.cli.command_names import COMMANDS, UsageError, take_command
from games.cli.console import PROGRAM, borrow_console, complain, complain_and_go_on, mention

if TYPE_CHECKING:
    from argparse import Namespace

__all__ = ["main"]


def main(words: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        return _run(sys.argv[1:] if words is None else words)
    except UsageError as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _run(words: Sequence[str]) -> int:
    command = take_command(list(words), COMMANDS) or "play"
    asks_for_text = any(word.startswith(("-h", "--help", "--version")) for word in words)
    if command == "play" and not asks_for_text:
        # The console is not borrowed, because closing it would then end the game.
        return _play(words)

    from games.cli.arguments import parse_arguments

    borrow_console()
    arguments = parse_arguments(words)
    if arguments.version:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
    elif command == "play":
        return _play(words)  # What looked like an option was the value of another.
    else:
        _run_without_window(arguments)
    return 0


def _play(words: Sequence[str]) -> int:
    from games.supervision.supervisor import supervise

    ending = supervise(words, partial(_record_crash, words), complain_and_go_on)
    if ending.complaint:
        complain(ending.complaint)
    return ending.status or 0


def _record_crash(words: Sequence[str], cause: str, traceback: str) -> str | None:
    """Write a crash or a hang into `errors.log`, and return that file's path if it could be."""
    from games.cli.arguments import parse_arguments
    from games.storage.folders import data_folder
    from games.storage.logs import record_error

    mention(f"reopening the window after a {cause}")
    data = data_folder(parse_arguments(words).data_dir)
    path = record_error(data, f"The window was reopened after a {cause}\n{traceback}")
    return str(path) if path else None


def _run_without_window(arguments: "Namespace") -> None:
    from games.cli.deal_commands import run_on_deal
    from games.cli.profile_commands import run_profile, run_report
    from games.rules.notation import NotationError
    from games.storage.files import FileError

    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may be in a script that the console or pipe cannot carry.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if arguments.command == "profile":
            run_profile(arguments)
        elif arguments.command == "report":
            run_report(arguments)
        else:
            run_on_deal(arguments)
    except (FileError, NotationError) as error:
        raise UsageError(error) from error
    except BrokenPipeError:
        return  # Whatever was reading, such as `head`, has all that it wants.
