"""A whole profile in one file, to carry to another computer. The file is a ZIP archive."""

import contextlib
import io
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

import platformdirs

from games.profiles.names import free_variant, is_taken
from games.rules.notation import quoted
from games.storage.folders import existing_folder, profile_folder, profile_names, writing_to
from games.storage.outputs import check_replaceable, write_durably, write_output
from games.storage.profile_members import (
    check_member,
    count_damaged_lines,
    gather_members,
    is_member,
)
from games.storage.records import NewerFileError, field, list_field, parse_record, record_text
from games.storage.sharing import patiently
from games.storage.text import FileError, cause, decode_text
from games.text import profile_files as words
from games.text.files import NEWER_FILE

SUFFIX = ".solitaire"
MOST_MEGABYTES = 50
"""This limits both the file and what it unpacks to."""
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


class _Manifest(NamedTuple):
    name: str
    files: list[str]
    damaged_lines: int
    """So many lines of the history were already damaged, and are carried as they are."""


def exchange_folder(data: Path, chosen_data_dir: bool) -> Path:
    """Where exports and reports made on screen go. It may not exist yet."""
    if chosen_data_dir:
        return data / "exports"
    return platformdirs.user_documents_path() / "Switch Solitaire"


def importable_files(folders: Iterable[Path]) -> tuple[Path, ...]:
    """The files that are named like exports, with the newest first. None is opened."""
    times: dict[Path, float] = {}
    for folder in folders:
        with contextlib.suppress(OSError):
            for path in folder.iterdir():
                # macOS leaves a hidden twin beside each file that it puts on a memory stick.
                if path.suffix.lower() == SUFFIX and not path.name.startswith("."):
                    with contextlib.suppress(OSError):
                        times |= {path: path.stat().st_mtime} if path.is_file() else {}
    return tuple(sorted(times, key=lambda path: (times[path], path), reverse=True))


def export_profile(data: Path, name: str, file: Path, force: bool = False) -> list[str]:
    """Return notes on what is damaged or left out."""
    folder = existing_folder(data, name)
    if not force:
        check_replaceable(file, _is_export)
    with writing_to(file):
        members, notes = gather_members(folder)
        damaged_lines = sum(count_damaged_lines(*member) for member in members.items())
        fields = {"name": folder.name, "files": list(members), "damaged_lines": damaged_lines}
        members = {_MANIFEST: record_text(fields).encode(), **members}
        packed = _packed(members)
        _check_size(max(len(packed), sum(map(len, members.values()))), folder)
        file.parent.mkdir(parents=True, exist_ok=True)
    write_output(file, packed)
    return notes


def free_export_file(name: str, folder: Path) -> Path:
    stem = f"{name} {date.today()}"
    files = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(file for file in files if not os.path.lexists(file))


def import_profile(data: Path, file: Path, name: str | None = None, free_name: bool = False) -> str:
    """Return the profile's name. With `free_name`, one that is taken becomes "Name 2"."""
    manifest, members = _unpacked(file)
    try:
        for member, content in members.items():
            check_member(member, content)
        if sum(count_damaged_lines(*each) for each in members.items()) > manifest.damaged_lines:
            raise FileError(words.BAD_HISTORY())
    except FileError as error:
        raise FileError(words.BAD_MEMBER(file=file, why=error)) from error
    name = profile_folder(data, manifest.name if name is None else name).name
    names = profile_names(data)
    if is_taken(name, names) and not free_name:
        raise FileError(words.NAME_TAKEN(name=name))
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
            patiently(lambda: draft.rename(folder))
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
        raise FileError(words.CANNOT_READ(file=file, why=cause(error))) from error
    _check_size(len(packed), file)
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            _check_size(sum(entry.file_size for entry in archive.infolist()), file)
            manifest = _read_manifest(_read(archive, _MANIFEST), file)
            found = [e.filename for e in archive.infolist() if not e.filename.endswith("/")]
            found.remove(_MANIFEST)
            if foreign := [member for member in found if not is_member(member)]:
                raise FileError(words.FOREIGN_MEMBER(file=file, member=quoted(foreign[0])))
            if sorted(found) != sorted(set(manifest.files)):
                raise ValueError("a member is missing or repeated")
            return manifest, {member: _read(archive, member) for member in found}
    except _DAMAGE as error:
        raise FileError(words.NOT_AN_EXPORT(file=file)) from error


def _read(archive: zipfile.ZipFile, member: str) -> bytes:
    """No more is unpacked than the archive declares, which only these two methods ensure."""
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
        raise FileError(words.TOO_LARGE(file=path, limit=MOST_MEGABYTES))
