"""Profiles on disk, for the tests that move them about."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from games.storage.store import ProfileStore

FORMAT_1 = Path(__file__).parents[1] / "storage" / "format-1"


def add_profile(data, name):
    return shutil.copytree(FORMAT_1, data / "profiles" / name)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def stored(data, name="default"):
    """What a launch would find now. It reads a copy, since a game may have the profile open."""
    with TemporaryDirectory() as copy:
        shutil.copytree(data, copy, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.lock"))
        with closing(ProfileStore(Path(copy), None)) as store:
            return store.open(name)


def as_opened(data, name):
    """All that the game reads from a profile, apart from names."""
    profile = stored(data, name)
    games, kept = (
        [replace(saved, game=(saved.game.name, saved.game.options)) for saved in saves]
        for saves in (profile.games, profile.kept)
    )
    return replace(profile, name="", all_names=(), games=games, kept=kept)
