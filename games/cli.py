"""The `switch-solitaire` command."""

import sys
from collections.abc import Sequence

from games.arguments import PROGRAM, UsageError, parse_arguments

__all__ = ["main"]


def main(words: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        return _run(sys.argv[1:] if words is None else words)
    except UsageError as error:
        _complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _complain(message: str) -> None:
    print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def _run(words: Sequence[str]) -> int:
    # Each branch imports only what it needs, since `play` must start quickly and stay small.
    arguments = parse_arguments(words)
    if arguments.version:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
    elif arguments.command == "play":
        from games.supervision.supervisor import supervise

        return supervise(words, arguments.data_dir, _complain)
    else:
        from games import text_commands

        text_commands.run(arguments, _complain)
    return 0
