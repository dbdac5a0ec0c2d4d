"""The files that make up a profile, as an export gathers them and an import checks them."""

import contextlib
import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from games.rules.registry import GAMES
from games.settings.definitions import LOCK_PIN
from games.settings.values import Settings
from games.storage import saves, statistics, timing
from games.storage.atomic import backup_of
from games.storage.records import NewerFileError, field, parse_record
from games.storage.settings.layers import (
    FORMAT,
    default_settings,
    parse_layer,
    with_own_layer,
)
from games.storage.settings.own_file import OWN_FILE, read_own_settings
from games.storage.sharing import patiently
from games.storage.sitting_records import FORMAT as SITTING_FORMAT
from games.storage.sitting_records import LineReader
from games.storage.sittings import HISTORY_FILES, read_history
from games.storage.text import (
    LARGEST_FILE,
    FileError,
    UnreadableFileError,
    cause,
    decode_text,
    read_bytes,
)
from games.text import profile_files as words
from games.text.files import NEWER_FILE

_READERS: dict[str, Callable[[dict[str, Any]], object]] = {
    "statistics.json": statistics.read_statistics,
    "progress.json": statistics.read_progress,
    "timing.json": timing.read_timing,
    **{saves.file_name(game): partial(saves.read_save, game) for game in GAMES},
    **{saves.kept_file_name(game): partial(saves.read_kept, game) for game in GAMES},
}
_PIN_LINE = re.compile(r"^.*lock[ _-]*pin.*\n?", re.IGNORECASE | re.MULTILINE)
"""This also finds an earlier PIN that has been turned into a comment."""


def is_member(name: str) -> bool:
    return name == OWN_FILE or name in _READERS or name in HISTORY_FILES


def check_member(name: str, content: bytes) -> None:
    """It raises FileError unless the game would open this without a complaint."""
    if name in HISTORY_FILES:
        return
    path = Path(name)
    if len(content) > LARGEST_FILE:
        raise FileError(words.TOO_LARGE(file=name, limit=LARGEST_FILE // 1_000_000))
    text = decode_text(content, path)
    if name == OWN_FILE:
        layer = parse_layer(text, path)
        if layer.newer:
            raise NewerFileError(NEWER_FILE(file=name))
        if problems := with_own_layer(default_settings(), layer, path)[1]:
            raise FileError(problems[0])
        return
    try:
        _READERS[name](parse_record(text, path))
    except ValueError as error:
        raise FileError(f"{name}: {error}") from error


def gather_members(folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """What the game would use if it opened the folder now, and notes on what is missing."""
    in_force = read_own_settings(folder)[0]
    members = {OWN_FILE: _settings(folder, in_force.changed({LOCK_PIN.key: ""}))}
    notes = [words.PIN_LEFT_OUT()] if in_force[LOCK_PIN] else []
    for name in _READERS:
        content = _if_sound(name, folder / name) or _if_sound(name, backup_of(folder / name))
        if content:
            members[name] = content
        elif (folder / name).exists():
            notes.append(words.LEFT_OUT(file=name))
    # In this order, a sitting that a running game moves meanwhile is taken twice, not missed.
    for name in reversed(HISTORY_FILES):
        if content := _history(folder / name):
            members[name] = content
    if unread := read_history(folder).unread_lines:
        notes.append(words.UNREAD_HISTORY(unread))
    return members, notes


def count_damaged_lines(name: str, content: bytes) -> int:
    """It is 0 for anything but history, and raises NewerFileError for a line of a later version."""
    reader = LineReader()
    lines = content.splitlines() if name in HISTORY_FILES else []
    return sum(not _is_sitting(reader, line, name) for line in lines)


def _if_sound(name: str, path: Path) -> bytes | None:
    try:
        check_member(name, content := read_bytes(path))
    except (NewerFileError, UnreadableFileError):
        raise  # The file may be sound, so an export without it would lose something.
    except FileError:
        return None
    return content


def _settings(folder: Path, in_force: Settings) -> bytes:
    """The file itself, with its comments but without the PIN, if it says all that is in force."""
    import tomlkit  # It is slow to import, and seldom needed.

    path = folder / OWN_FILE
    defaults = default_settings()
    if content := _if_sound(OWN_FILE, path):
        text = _PIN_LINE.sub("", decode_text(content, path))
        layer = parse_layer(text, path)
        if not layer.problems and defaults.changed(layer.values) == in_force:
            return text.encode()
    sections: dict[str, dict[str, object]] = {}
    for key, value in in_force.differences_from(defaults).items():
        section, name = key.split(".")
        sections.setdefault(section, {})[name] = value
    content = tomlkit.dumps({"version": FORMAT, **sections}).encode()
    check_member(OWN_FILE, content)
    return content


def _history(path: Path) -> bytes:
    try:
        return patiently(path.read_bytes)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise UnreadableFileError(words.CANNOT_READ(file=path, why=cause(error))) from error


def _is_sitting(reader: LineReader, line: bytes, name: str) -> bool:
    if len(line) > LARGEST_FILE:
        return False
    if reader.read(line, 0):
        return True
    with contextlib.suppress(ValueError, RecursionError):
        if field(json.loads(line), "version", int) > SITTING_FORMAT:
            raise NewerFileError(NEWER_FILE(file=name))
    return False
