"""A whole profile in one file, to carry to another computer.

The file is a ZIP archive. Its members are a manifest and the profile's own files. An export takes
what the game would use if it opened the profile now. An import checks every member before it writes
any, and never changes a profile that is already there.
"""

import contextlib
import io
import json
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from games.catalogue import Template
from games.profiles.names import NAME_TAKEN, free_variant, is_taken
from games.report.words import UNREAD_HISTORY
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.settings.definitions import LOCK_PIN
from games.settings.values import Settings
from games.storage import formats
from games.storage.files import (
    CANNOT_READ,
    LARGEST_FILE,
    NEWER_FILE,
    FileError,
    NewerFileError,
    UnreadableFileError,
    backup_of,
    cause,
    check_replaceable,
    decode_text,
    read_bytes,
    retry_if_busy,
    write_durably,
    write_output,
    writing_to,
)
from games.storage.folders import existing_folder, profile_folder, profile_names
from games.storage.formats import field, list_field, parse_record, record_text
from games.storage.settings.layers import FORMAT, default_settings, parse_layer, with_own_layer
from games.storage.settings.own_file import OWN_FILE, read_own_settings
from games.storage.sittings import HISTORY_FILES, SITTING_FORMAT, LineReader, read_history
from games.storage.timing import read_timing

SUFFIX = ".solitaire"
MOST_MEGABYTES = 50
"""The limit on both the file and what it unpacks to."""
_MANIFEST = "switch-solitaire-profile.json"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    ValueError,
    OverflowError,
    RuntimeError,
)
"""These are the ways in which `zipfile` refuses an archive that is spoilt or encrypted."""
_READERS: dict[str, Callable[[dict[str, Any]], object]] = {
    formats.STATISTICS_FILE: formats.read_statistics,
    formats.PROGRESS_FILE: formats.read_progress,
    formats.TIMING_FILE: read_timing,
    **{formats.save_file(game): partial(formats.read_save, game) for game in GAMES},
    **{formats.kept_file(game): partial(formats.read_kept, game) for game in GAMES},
}
"""Every record that a profile may have, and the function that checks it."""
_PIN_LINE = re.compile(r"^.*lock[ _-]*pin.*\n?", re.IGNORECASE | re.MULTILINE)
"""A line of settings that holds the PIN, or an earlier PIN that was turned into a comment."""

_NOT_AN_EXPORT = Template("{file} is not an exported profile, or is damaged")
_TOO_LARGE = Template("{file} holds over {limit} MB, which is too much for a profile")
_FOREIGN_MEMBER = Template("{file} holds {member}, which is no part of a profile")
_BAD_MEMBER = Template("{file} cannot be imported: {why}")
_BAD_HISTORY = Template("its history of sittings is damaged")
_LEFT_OUT = Template("{file} is damaged and has no good copy, so it was left out.")
_PIN_LEFT_OUT = Template("The PIN is not exported, so set one again after importing.")


class _Manifest(NamedTuple):
    """What an export says about itself."""

    name: str
    files: list[str]
    damaged_lines: int
    """So many lines of the history were already damaged, and are carried as they are."""


def importable_files(folders: Iterable[Path]) -> tuple[Path, ...]:
    """The files that are named like exports, with the newest first. None is opened."""
    times: dict[Path, float] = {}
    for folder in folders:
        with contextlib.suppress(OSError):
            for path in folder.iterdir():
                # macOS leaves a hidden twin beside each file that it puts on a memory stick.
                if path.suffix.lower() == SUFFIX and not path.name.startswith("."):
                    with contextlib.suppress(OSError):
                        if path.is_file():
                            times[path] = path.stat().st_mtime
    return tuple(sorted(times, key=lambda path: (times[path], path), reverse=True))


def export_profile(data: Path, name: str, file: Path, force: bool = False) -> list[str]:
    """Write a profile to `file`, and return notes on what is damaged or left out."""
    folder = existing_folder(data, name)
    if not force:
        check_replaceable(file, _is_export)
    with writing_to(file):
        members, notes = _gather_members(folder)
        damaged_lines = sum(_count_damaged_lines(*member) for member in members.items())
        fields = {"name": folder.name, "files": list(members), "damaged_lines": damaged_lines}
        members = {_MANIFEST: record_text(fields).encode(), **members}
        packed = _packed(members)
        _check_size(max(len(packed), sum(map(len, members.values()))), folder)
        file.parent.mkdir(parents=True, exist_ok=True)
    write_output(file, packed)
    return notes


def free_export_file(name: str, folder: Path) -> Path:
    """A name for today's export that no file in the folder has yet."""
    stem = f"{name} {date.today()}"
    file = folder / f"{stem}{SUFFIX}"
    numbers = count(2)
    while os.path.lexists(file):
        file = folder / f"{stem} ({next(numbers)}){SUFFIX}"
    return file


def import_profile(data: Path, file: Path, name: str | None = None, free_name: bool = False) -> str:
    """Add a profile, and return its name. With `free_name`, a taken name becomes "Name 2"."""
    manifest, members = _unpacked(file)
    try:
        for member, content in members.items():
            _check_member(member, content)
        if sum(_count_damaged_lines(*each) for each in members.items()) > manifest.damaged_lines:
            raise FileError(_BAD_HISTORY())
    except FileError as error:
        raise FileError(_BAD_MEMBER(file=file, why=error)) from error
    name = profile_folder(data, manifest.name if name is None else name).name
    names = profile_names(data)
    if is_taken(name, names) and not free_name:
        raise FileError(NAME_TAKEN(name=name))
    folder = profile_folder(data, free_variant(name, names))
    with writing_to(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        # No profile's name begins with a dot, so nothing takes the draft for one.
        with tempfile.TemporaryDirectory(prefix=".import-", dir=folder.parent) as scratch:
            draft = Path(scratch, "profile")
            draft.mkdir()
            for member, content in members.items():
                (draft / member).parent.mkdir(exist_ok=True)
                write_durably(draft / member, content)
            retry_if_busy(lambda: draft.rename(folder))
    return folder.name


def _is_export(file: BinaryIO) -> bool:
    with contextlib.suppress(*_DAMAGE), zipfile.ZipFile(file) as archive:
        return _MANIFEST in archive.namelist()
    return False


def _packed(members: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return packed.getvalue()


def _unpacked(file: Path) -> tuple[_Manifest, dict[str, bytes]]:
    try:
        with file.open("rb") as opened:
            packed = opened.read(MOST_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise FileError(CANNOT_READ(file=file, why=cause(error))) from error
    _check_size(len(packed), file)
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            _check_size(sum(entry.file_size for entry in archive.infolist()), file)
            manifest = _read_manifest(_read_member(archive, _MANIFEST), file)
            found = [e.filename for e in archive.infolist() if not e.filename.endswith("/")]
            found.remove(_MANIFEST)
            if foreign := [member for member in found if not _is_member(member)]:
                raise FileError(_FOREIGN_MEMBER(file=file, member=quoted(foreign[0])))
            if sorted(found) != sorted(set(manifest.files)):
                raise ValueError("a member is missing or repeated")
            return manifest, {member: _read_member(archive, member) for member in found}
    except _DAMAGE as error:
        raise FileError(_NOT_AN_EXPORT(file=file)) from error


def _read_member(archive: zipfile.ZipFile, member: str) -> bytes:
    """Unpack no more than a member's declared size. Only two compression methods allow that."""
    entry = archive.getinfo(member)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed in another way")
    with archive.open(entry) as opened:
        return opened.read(entry.file_size + 1)


def _read_manifest(content: bytes, file: Path) -> _Manifest:
    try:
        record = parse_record(decode_text(content, file), file)
    except NewerFileError as error:
        raise NewerFileError(NEWER_FILE(file=file)) from error
    except FileError as error:
        raise ValueError(error) from error
    damaged_lines = field({"damaged_lines": 0} | record, "damaged_lines", int)
    return _Manifest(field(record, "name", str), list_field(record, "files", str), damaged_lines)


def _check_size(size: int, path: Path) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise FileError(_TOO_LARGE(file=path, limit=MOST_MEGABYTES))


def _is_member(name: str) -> bool:
    return name == OWN_FILE or name in _READERS or name in HISTORY_FILES


def _check_member(name: str, content: bytes) -> None:
    """Raise FileError unless the game would open this without a complaint."""
    if name in HISTORY_FILES:
        return
    path = Path(name)
    if len(content) > LARGEST_FILE:
        raise FileError(_TOO_LARGE(file=name, limit=LARGEST_FILE // 1_000_000))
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


def _gather_members(folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """What the game would use if it opened the folder now, and notes on what is missing."""
    in_force = read_own_settings(folder)[0]
    members = {OWN_FILE: _exported_settings(folder, in_force.changed({LOCK_PIN.key: ""}))}
    notes = [_PIN_LEFT_OUT()] if in_force[LOCK_PIN] else []
    for name in _READERS:
        content = _if_sound(name, folder / name) or _if_sound(name, backup_of(folder / name))
        if content:
            members[name] = content
        elif (folder / name).exists():
            notes.append(_LEFT_OUT(file=name))
    # In this order, a sitting that a running game moves meanwhile is taken twice, not missed.
    for name in reversed(HISTORY_FILES):
        if content := _history_bytes(folder / name):
            members[name] = content
    if unread := read_history(folder).unread_lines:
        notes.append(UNREAD_HISTORY(unread))
    return members, notes


def _count_damaged_lines(name: str, content: bytes) -> int:
    """How many lines are damaged, if this member is history. A newer one raises NewerFileError."""
    reader = LineReader()
    lines = content.splitlines() if name in HISTORY_FILES else []
    return sum(not _is_sitting(reader, line, name) for line in lines)


def _if_sound(name: str, path: Path) -> bytes | None:
    """The contents of `path`, or None if it is missing or would not do as the member `name`."""
    try:
        _check_member(name, content := read_bytes(path))
    except (NewerFileError, UnreadableFileError):
        raise  # The file may be sound, so an export without it would lose something.
    except FileError:
        return None
    return content


def _exported_settings(folder: Path, in_force: Settings) -> bytes:
    """The settings file to export, which never has the PIN.

    It is the player's own, with its comments, if that says all that is in force. Otherwise it is
    written afresh.
    """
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
    _check_member(OWN_FILE, content)
    return content


def _history_bytes(path: Path) -> bytes:
    try:
        return retry_if_busy(path.read_bytes)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise UnreadableFileError(CANNOT_READ(file=path, why=cause(error))) from error


def _is_sitting(reader: LineReader, line: bytes, name: str) -> bool:
    if len(line) > LARGEST_FILE:
        return False
    if reader.read(line, 0):
        return True
    with contextlib.suppress(ValueError, RecursionError):
        if field(json.loads(line), "version", int) > SITTING_FORMAT:
            raise NewerFileError(NEWER_FILE(file=name))
    return False
