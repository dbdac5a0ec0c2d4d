"""Settings in three layers: the shipped defaults, the player's own file, and `--config`."""

import difflib
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from games.catalogue import Template
from games.settings.definitions import SETTINGS, read_setting
from games.settings.kinds import SettingError
from games.settings.values import Settings
from games.storage.files import FileError, read_text
from games.storage.folders import shipped
from games.storage.settings.loose_toml import TomlEntry, read_entries

FORMAT = 1
_MOST_PROBLEMS = 50
_AT_LINE = Template("{file}, line {line}: {problem}")
_IN_FILE = Template("{file}: {problem}")
_WRONG_VERSION = Template("version must be {version}; is the file from a newer release?")
_SET_TWICE = Template("{key} is set twice, to different values")


@dataclass
class Layer:
    """What one settings file sets, and what is wrong with it."""

    values: dict[str, object] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    newer: bool = False
    """Its format is that of a later release."""
    found: bool = False
    faulty_keys: set[str] = field(default_factory=set)
    """What the lines with problems name, which may be no setting."""
    unreadable: bool = False
    text: str = ""

    @property
    def is_damaged(self) -> bool:
        """Whether it is not a settings file at all, as opposed to one with mistakes in it."""
        if self.values or self.newer or not self.problems:
            return False
        return not any(difflib.get_close_matches(key, SETTINGS, 1) for key in self.faulty_keys)

    def may_have_spoilt(self, key: str) -> bool:
        """Whether a faulty line may have been about this key. A broken heading may be about any."""
        all_are_known = self.faulty_keys and self.faulty_keys <= SETTINGS.keys()
        return key in self.faulty_keys or not all_are_known


def default_settings() -> Settings:
    """The settings in the shipped config.toml."""
    sections = tomllib.loads(shipped("config.toml").read_text(encoding="utf-8"))
    del sections["version"]
    flat = {
        f"{name}.{key}": value for name, keys in sections.items() for key, value in keys.items()
    }
    return Settings(Settings({}).changed(flat).values)


def setting_key(entry: TomlEntry) -> str:
    """The key that a line sets. It may be typed in full, even under its section's heading."""
    unheaded = entry.key.partition(".")[2]
    return unheaded if unheaded in SETTINGS else entry.key


def _take(layer: Layer, entry: TomlEntry) -> None:
    if entry.trouble:
        raise SettingError(entry.trouble)
    if entry.key == "version":
        if str(entry.value) != str(FORMAT):
            layer.newer = isinstance(entry.value, int) and entry.value > FORMAT
            raise SettingError(_WRONG_VERSION(version=FORMAT))
        return
    key = setting_key(entry)
    value = read_setting(key, entry.value)
    if layer.values.setdefault(key, value) != value:
        raise SettingError(_SET_TWICE(key=key))


def read_layer(path: Path) -> Layer:
    return parse_layer(read_text(path), path)


def parse_layer(text: str, path: Path) -> Layer:
    layer = Layer(found=True, text=text)
    for entry in read_entries(text):
        try:
            _take(layer, entry)
        except SettingError as error:
            layer.problems.append(_AT_LINE(file=path, line=entry.line, problem=error))
            layer.faulty_keys.add(setting_key(entry))
            if len(layer.problems) == _MOST_PROBLEMS:
                break
    return layer


def with_own_layer(settings: Settings, layer: Layer, path: Path) -> tuple[Settings, list[str]]:
    """Lay the player's own file over the settings, and return them with its problems.

    The player cannot mend a file, so a bad value here costs that value alone.
    """
    try:
        return settings.changed(layer.values), layer.problems
    except SettingError as error:
        layer.problems.append(_IN_FILE(file=path, problem=error))
    # In this order switch 1 is set after switch 2, so it keeps an input that both claim.
    for key in sorted(layer.values, reverse=True):
        try:
            settings = settings.changed({key: layer.values[key]})
        except SettingError:
            continue
    return settings, layer.problems


def with_config(settings: Settings, config: Path | None) -> Settings:
    """Lay a `--config` file over the settings.

    A helper gave this file just now and can mend it, so anything wrong in it is an error.
    """
    if config is None:
        return settings
    layer = read_layer(config)
    if layer.problems:
        raise FileError(layer.problems[0])
    try:
        return settings.changed(layer.values)
    except SettingError as error:
        raise FileError(_IN_FILE(file=config, problem=error)) from error
