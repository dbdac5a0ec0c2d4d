"""What released versions stored. The samples were written by them, and must never be changed."""

import shutil
from pathlib import Path

import pytest

from games.settings.definitions import STEP, SWITCH_ONE
from games.storage.exports import import_profile
from games.storage.sittings import read_history
from tests.support.profiles import as_opened

SAMPLES = Path(__file__).parent


def copied(data):
    shutil.copytree(SAMPLES / "format-1-with-history", data / "profiles" / "sample")


def imported(data):
    import_profile(data, SAMPLES / "format-1-export.solitaire", "sample")


@pytest.mark.parametrize("install", [copied, imported])
def test_a_profile_with_a_history_opens_whole(tmp_path, install):
    install(tmp_path)
    profile = as_opened(tmp_path, "sample")
    assert profile.problems == ()
    assert (profile.settings[STEP], profile.settings[SWITCH_ONE]) == (0.8, ("key:f5",))
    record = profile.statistics.records["tripeaks"]
    assert (record.games, record.wins, record.stars) == (1, 1, 1)
    assert record.best_seconds and record.presses_in_wins
    assert profile.progress.recent_games == ("clock", "tripeaks")
    assert [(kept.reached, len(kept.moves)) for kept in profile.kept] == [(2, 2), (5, 6)]
    assert len(profile.timing.reactions) == 80
    history = read_history(tmp_path / "profiles" / "sample").sittings
    assert [(each.sitting.wins, each.sitting.counts.moves) for each in history] == [(1, 51), (0, 8)]
