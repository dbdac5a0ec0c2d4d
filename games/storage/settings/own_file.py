"""The player's own settings file: reading it whatever state it is in, and changing it in place."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from games.catalogue import Template
from games.settings.values import Settings
from games.storage.files import (
    NEWER_FILE,
    FileError,
    MissingFileError,
    UnreadableFileError,
    backup_of,
    read_text,
    write_atomically,
)
from games.storage.safe_folder import (
    LOST,
    MISSING,
    RESTORED,
    STILL_UNREADABLE,
    UNREADABLE,
    SafeFolder,
)
from games.storage.settings.layers import (
    FORMAT,
    Layer,
    default_settings,
    read_layer,
    setting_key,
    with_own_layer,
)
from games.storage.settings.loose_toml import read_entries

OWN_FILE = "settings.toml"
_NEW_FILE = f"# This player's settings, where they differ from the defaults.\nversion = {FORMAT}\n"
_SETTINGS = Template("settings")


def _layer(path: Path) -> Layer:
    try:
        return read_layer(path)
    except MissingFileError:
        return Layer()
    except FileError as error:
        unreadable = isinstance(error, UnreadableFileError)
        return Layer(problems=[str(error)], found=True, unreadable=unreadable)


def read_own_settings(folder: Path) -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with the file. Nothing is written."""
    path = folder / OWN_FILE
    return _settings_from(path, _layer(path), _layer(backup_of(path)))


def _settings_from(path: Path, layer: Layer, good: Layer) -> tuple[Settings, list[str]]:
    if layer.problems or not layer.found:
        # What cannot be read now is better taken from the last good copy than from the defaults.
        spoilt = {key: value for key, value in good.values.items() if layer.may_have_spoilt(key)}
        layer = replace(layer, values=spoilt | layer.values)
    return with_own_layer(default_settings(), layer, path)


def open_own_settings(folder: SafeFolder) -> Settings:
    """Read the settings for play. A damaged file is set aside, and a good one is backed up."""
    path = folder.path / OWN_FILE
    layer = _layer(path)
    good = _layer(backup_of(path))
    what = _SETTINGS()
    if layer.unreadable:
        folder.note_unread(OWN_FILE)
        if not good.values:
            folder.add_problems(UNREADABLE(what=what))
    elif layer.is_damaged:
        told = RESTORED if good.values else LOST
        folder.add_problems(told(what=what, kept=folder.set_aside(OWN_FILE)))
    elif good.values and not layer.found:
        folder.add_problems(MISSING(what=what, file=path.name))
    else:
        settings, problems = _settings_from(path, layer, good)
        folder.add_problems(*problems)
        if layer.found and not problems and layer.text != good.text and folder.may_write(OWN_FILE):
            _copy(path, backup_of(path))
        return settings
    if good.values and folder.may_write(OWN_FILE):
        _copy(backup_of(path), path)
    return with_own_layer(default_settings(), good, path)[0]


def _copy(source: Path, target: Path) -> None:
    with contextlib.suppress(OSError, FileError):
        write_atomically(target, read_text(source))


def change_own_settings(folder: SafeFolder, changes: Mapping[str, object]) -> None:
    """Write changes to the file, keeping its comments and any lines that cannot be read."""
    path = folder.path / OWN_FILE
    folder.check_writable(OWN_FILE)
    layer = _layer(path)
    good = _layer(backup_of(path))
    if layer.newer:
        raise FileError(NEWER_FILE(file=path.name))
    if layer.unreadable:
        raise UnreadableFileError(STILL_UNREADABLE(file=path.name))
    # The file may have been spoilt since the game began, and must not then spoil its good copy.
    if layer.is_damaged:
        folder.set_aside(OWN_FILE)
        folder.check_writable(OWN_FILE)
        layer = Layer()
    text = (layer.text if layer.found else good.text) or _NEW_FILE
    values = {key: list(new) if isinstance(new, tuple) else new for key, new in changes.items()}
    write_atomically(path, _edited_as_toml(text, values) or _edited_by_line(text, values))
    if not layer.problems:
        _copy(path, backup_of(path))


def _edited_as_toml(text: str, values: Mapping[str, object]) -> str | None:
    """The edited text, or None if it is not strict TOML or spells a key in some other way."""
    import tomlkit  # It is slow to import, and seldom needed.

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
    """Turn each old value into a comment, and put the new ones at the top under full names."""
    import tomlkit

    lines = text.split("\n")
    entries = list(read_entries(text))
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
