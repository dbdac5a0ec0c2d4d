"""The `switch-solitaire` command."""

import sys
from collections.abc import Sequence

from games.arguments import PROGRAM, UsageError, parse_arguments
from games.complaints import borrow_console, complain, mention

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
    if {"-h", "--help"} & {*words}:
        borrow_console()
    arguments = parse_arguments(words)
    # A game that held on to the console would be ended when that was closed.
    if arguments.version or arguments.command != "play":
        borrow_console()
    # Each branch imports only what it needs, since `play` must start quickly and stay small.
    if arguments.version:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
    elif arguments.command == "play":
        from games.supervision.supervisor import supervise

        return supervise(words, arguments.data_dir)
    else:
        from games import text_commands

        text_commands.run(arguments, mention)
    return 0
