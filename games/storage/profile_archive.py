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

import platformdirs

from games.player.names import free_variant, is_taken
from games.rules.notation import quoted
from games.storage.folders import existing_folder, profile_folder, profile_names, writing_to
from games.storage.profile_members import check_member, gather_members, is_member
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


def export_profile(data: Path, name: str, file: Path) -> tuple[str, ...]:
    """Return the files that were left out, because they are damaged and have no good copy."""
    folder = existing_folder(data, name)
    with writing_to(file):
        members, damaged = gather_members(folder)
        manifest = record_text({"name": folder.name, "files": list(members)})
        members = {_MANIFEST: manifest.encode(), **members}
        packed = _packed(members)
        _check_size(max(len(packed), sum(map(len, members.values()))), folder)
        if file.exists() and not file.is_file():
            raise FileError(words.NOT_A_FILE(file=file))
        draft = file.parent / f"{file.name}.part"
        try:
            _write_durably(draft, packed)
            patiently(lambda: draft.replace(file))
        finally:
            draft.unlink(missing_ok=True)
    return tuple(damaged)


def export_to_folder(data: Path, name: str, folder: Path) -> Path:
    """Return the new file, whose name nothing else had."""
    stem = f"{existing_folder(data, name).name} {date.today()}"
    files = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{SUFFIX}" for n in count(1))
    file = next(file for file in files if not os.path.lexists(file))
    export_profile(data, name, file)
    return file


def import_profile(data: Path, file: Path, name: str | None = None, free_name: bool = False) -> str:
    """Return the profile's name. With `free_name`, one that is taken becomes "Name 2"."""
    own_name, members = _unpacked(file)
    for member, content in members.items():
        try:
            check_member(member, content)
        except FileError as error:
            raise FileError(words.BAD_MEMBER(file=file, why=error)) from error
    name, names = profile_folder(data, own_name if name is None else name).name, profile_names(data)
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
                _write_durably(draft / member, content)
            patiently(lambda: draft.rename(folder))
    return folder.name


def _packed(members: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return packed.getvalue()


def _unpacked(file: Path) -> tuple[str, dict[str, bytes]]:
    """The name that the profile had, and its files."""
    try:
        with file.open("rb") as opened:
            packed = opened.read(MOST_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise FileError(words.CANNOT_READ(file=file, why=cause(error))) from error
    _check_size(len(packed), file)
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            _check_size(sum(entry.file_size for entry in archive.infolist()), file)
            name, listed = _read_manifest(_read(archive, _MANIFEST), file)
            found = [e.filename for e in archive.infolist() if not e.filename.endswith("/")]
            found.remove(_MANIFEST)
            if foreign := [member for member in found if not is_member(member)]:
                raise FileError(words.FOREIGN_MEMBER(file=file, member=quoted(foreign[0])))
            if sorted(found) != sorted(set(listed)):
                raise ValueError("a member is missing or repeated")
            return name, {member: _read(archive, member) for member in found}
    except _DAMAGE as error:
        raise FileError(words.NOT_AN_EXPORT(file=file)) from error


def _read(archive: zipfile.ZipFile, member: str) -> bytes:
    """No more is unpacked than the archive declares, which only these two methods ensure."""
    entry = archive.getinfo(member)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed in another way")
    with archive.open(entry) as opened:
        return opened.read(entry.file_size + 1)


def _read_manifest(content: bytes, file: Path) -> tuple[str, list[str]]:
    try:
        record = parse_record(decode_text(content, file), file)
    except NewerFileError as error:
        raise NewerFileError(NEWER_FILE(file=file)) from error
    except FileError as error:
        raise ValueError(error) from error
    return field(record, "name", str), list_field(record, "files", str)


def _check_size(size: int, path: Path) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise FileError(words.TOO_LARGE(file=path, limit=MOST_MEGABYTES))


def _write_durably(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
