"""Profiles on disk, for the tests that move them about."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from games.storage.profiles import ProfileStore

FORMAT_1 = Path(__file__).parents[1] / "storage" / "format-1"


def add_profile(data, name):
    return shutil.copytree(FORMAT_1, data / "profiles" / name)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def as_opened(data, name):
    """All that the game reads from a profile, apart from names."""
    with closing(ProfileStore(data, None)) as store:
        profile = store.open(name)
    games, kept = (
        [replace(saved, game=(saved.game.name, saved.game.options)) for saved in saves]
        for saves in (profile.games, profile.kept)
    )
    return replace(profile, name="", all_names=(), games=games, kept=kept)
