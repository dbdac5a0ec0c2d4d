"""The player's own settings file: reading it whatever state it is in, and changing it in place."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from games.play.settings import Settings
from games.storage.loose_toml import read_entries
from games.storage.settings_files import (
    FORMAT,
    Layer,
    default_settings,
    read_layer,
    setting_key,
    with_own_layer,
)
from games.storage.text import FileError, read_text
from games.storage.writing import write_atomically

OWN_FILE = "settings.toml"
_NEW_FILE = f"# This player's settings, where they differ from the defaults.\nversion = {FORMAT}\n"


def _layer(path: Path) -> Layer:
    try:
        return read_layer(path) if path.exists() else Layer()
    except (FileError, OSError) as error:
        return Layer(problems=[str(error)])


def read_own_settings(folder: Path) -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with the file. Nothing is written."""
    path = folder / OWN_FILE
    return with_own_layer(default_settings(), _layer(path), path)


def change_own_settings(folder: Path, changes: Mapping[str, object]) -> None:
    """Keeps the file's comments, and any lines that it cannot read."""
    path = folder / OWN_FILE
    if _layer(path).newer:
        raise FileError(f"{path} is from a newer version of the game")
    text = read_text(path) if path.exists() else _NEW_FILE
    values = {key: list(new) if isinstance(new, tuple) else new for key, new in changes.items()}
    write_atomically(path, _edited_as_toml(text, values) or _edited_by_line(text, values))


def _edited_as_toml(text: str, values: Mapping[str, object]) -> str | None:
    """None if the file is not strict TOML, or spells a key in a way that TOML would not match."""
    import tomlkit  # Slow to import, and seldom needed.

    try:
        document: Any = tomlkit.parse(text)
        for key, value in values.items():
            section, name = key.split(".")
            if section not in document:
                document[section] = tomlkit.table()
            document[section][name] = value
        edited = tomlkit.dumps(document)
    except Exception:  # tomlkit's errors have no one base.
        return None
    entries = [(setting_key(entry), entry.value) for entry in read_entries(edited)]
    kept = all([value for k, value in entries if k == key] == [new] for key, new in values.items())
    return edited if kept else None


def _edited_by_line(text: str, values: Mapping[str, object]) -> str:
    """Turns each old value into a comment, and puts the new ones at the top under full names."""
    import tomlkit

    lines, entries = text.split("\n"), list(read_entries(text))
    for entry in entries:
        if setting_key(entry) in values:
            for number in range(entry.line - 1, entry.last_line):
                lines[number] = "# " + lines[number]
    # Settings that shared a line with a changed one are written again too.
    gone = {entry.line for entry in entries if setting_key(entry) in values}
    others = {setting_key(e): e.value for e in entries if e.line in gone and not e.trouble}
    new = (
        f"{key} = {tomlkit.item(value).as_string()}" for key, value in (others | {**values}).items()
    )
    return "\n".join([*new, *lines])
