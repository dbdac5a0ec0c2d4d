"""Whatever could not be written yet. It is tried again until it has been."""

from collections.abc import Callable, Hashable
from types import MappingProxyType

from games.edge.effects import (
    RememberProfile,
    Save,
    SaveGame,
    SaveKept,
    SaveSettings,
    SaveSitting,
)
from games.storage.text import FileError


class Unsaved:
    def __init__(self) -> None:
        self._saves: dict[Hashable, Save] = {}

    def __bool__(self) -> bool:
        return bool(self._saves)

    def add(self, save: Save) -> None:
        """A save takes the place of an earlier one for the same file, but settings add up."""
        earlier = self._saves.pop(key := _file_of(save), None)
        if isinstance(earlier, SaveSettings) and isinstance(save, SaveSettings):
            save = SaveSettings(save.profile, MappingProxyType({**earlier.changes, **save.changes}))
        self._saves[key] = save

    def forget_games(self, profile: str) -> None:
        """Drop a profile's saves, except settings and sittings, which add to what is stored."""
        self._saves = {
            key: save
            for key, save in self._saves.items()
            if isinstance(save, RememberProfile | SaveSettings | SaveSitting)
            or save.profile != profile
        }

    def write_all(self, write: Callable[[Save], None]) -> list[OSError | FileError]:
        errors: list[OSError | FileError] = []
        for key, save in list(self._saves.items()):
            try:
                write(save)
            except (OSError, FileError) as error:
                errors.append(error)
            else:
                del self._saves[key]
        return errors


def _file_of(save: Save) -> Hashable:
    if isinstance(save, RememberProfile):
        return RememberProfile.__name__
    if isinstance(save, SaveSitting):
        return SaveSitting.__name__, save.profile, save.sitting.key
    if isinstance(save, SaveGame):
        return SaveGame.__name__, save.profile, save.game.game.name
    return type(save).__name__, save.profile, save.game if isinstance(save, SaveKept) else None
