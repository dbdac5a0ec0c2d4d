"""Versioned JSON files, and the checking of their fields."""

import json
from pathlib import Path
from typing import Any, TypeVar

from games.storage.text import FileError, read_text

FORMAT = 1
T = TypeVar("T")


class NewerFileError(FileError):
    """A later release wrote it, so this one must leave it alone."""


def read_record(path: Path) -> dict[str, Any]:
    return parse_record(read_text(path), path)


def parse_record(text: str, path: Path) -> dict[str, Any]:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path} is not valid JSON") from error
    version = record.get("version") if isinstance(record, dict) else None
    if type(version) is int and version > FORMAT:
        raise NewerFileError(f"{path} is from a newer version of the game")
    if type(version) is not int or version != FORMAT:
        raise FileError(f"{path} has no version")
    return dict(record)


def record_text(fields: dict[str, Any]) -> str:
    return json.dumps({"version": FORMAT} | fields) + "\n"


def field(record: object, name: str, kind: type[T]) -> T:
    """It raises ValueError unless the field is there, of this kind, and within reason."""
    return _checked(record.get(name) if isinstance(record, dict) else None, name, kind)


def list_field(record: object, name: str, kind: type[T]) -> list[T]:
    return [_checked(value, name, kind) for value in field(record, name, list)]


def _checked(value: object, name: str, kind: type[T]) -> T:
    if kind is float and type(value) is int and abs(value) < 2**64:
        value = float(value)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise ValueError(f"{name} is missing or of the wrong kind")
    if isinstance(value, int | float) and not 0 <= value < 2**64:
        raise ValueError(f"{name} is out of range")
    return value
