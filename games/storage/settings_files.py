"""Settings in three layers: the shipped defaults, the player's own file, and `--config`."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from games.play.setting_kinds import SettingError
from games.play.settings import SETTINGS, Settings, read_setting
from games.storage.folders import shipped
from games.storage.loose_toml import Entry, read_entries
from games.storage.text import FileError, read_text

FORMAT = 1
OWN_FILE = "settings.toml"
_MOST_PROBLEMS = 50


@dataclass
class Layer:
    values: dict[str, object] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def default_settings() -> Settings:
    sections = tomllib.loads(read_text(shipped("config.toml")))
    del sections["version"]
    flat = {
        f"{name}.{key}": value for name, keys in sections.items() for key, value in keys.items()
    }
    return Settings({}).changed(flat)


def _take(layer: Layer, entry: Entry) -> None:
    if entry.trouble:
        raise SettingError(entry.trouble)
    if entry.key == "version":
        if str(entry.value) != str(FORMAT):
            raise SettingError(f"version must be {FORMAT}; is the file from a newer release?")
        return
    # A full name is often typed under a section's heading.
    unheaded = entry.key.partition(".")[2]
    key = unheaded if unheaded in SETTINGS else entry.key
    value = read_setting(key, entry.value)
    if layer.values.setdefault(key, value) != value:
        raise SettingError(f"{key} is set twice, to different values")


def read_layer(path: Path) -> Layer:
    layer = Layer()
    for entry in read_entries(read_text(path)):
        try:
            _take(layer, entry)
        except SettingError as error:
            layer.problems.append(f"{path}, line {entry.line}: {error}")
            if len(layer.problems) == _MOST_PROBLEMS:
                break
    return layer


def _with_own_file(settings: Settings, path: Path) -> tuple[Settings, list[str]]:
    """The player cannot mend a file, so a bad value here costs that value alone."""
    try:
        layer = read_layer(path) if path.exists() else Layer()
    except (FileError, OSError) as error:
        return settings, [str(error)]
    try:
        return settings.changed(layer.values), layer.problems
    except SettingError as error:
        layer.problems.append(f"{path}: {error}")
    # Switches first, and switch 1 last of those, so that it keeps an input that both claim.
    for key in sorted(layer.values, reverse=True):
        try:
            settings = settings.changed({key: layer.values[key]})
        except SettingError:
            continue
    return settings, layer.problems


def load_settings(profile: Path, config: Path | None) -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with the player's own file. A bad `config` is an error."""
    settings, problems = _with_own_file(default_settings(), profile / OWN_FILE)
    if config:
        layer = read_layer(config)
        if layer.problems:
            raise FileError(layer.problems[0])
        try:
            settings = settings.changed(layer.values)
        except SettingError as error:
            raise FileError(f"{config}: {error}") from error
    return settings, problems
