import os
import shutil
from contextlib import closing
from datetime import date

import pytest

from games.storage import jobs
from games.storage.files import FileError
from games.storage.folders import (
    asks_at_launch,
    profile_names,
    remember_profile,
    remembered_profile,
    set_asks_at_launch,
)
from games.storage.store import ProfileStore
from tests.support.profiles import FORMAT_1, add_profile, contents

WHOLE = contents(FORMAT_1)


@pytest.fixture
def data(tmp_path):
    add_profile(tmp_path, "Ann")
    (tmp_path / "profiles" / "Bo").mkdir()
    return tmp_path


@pytest.mark.parametrize("new", ["प्रिया", "ANN"])
def test_a_renamed_profile_is_whole_and_still_the_one_that_opens(data, new):
    (data / "profiles" / "default").mkdir()
    remember_profile(data, "Ann")
    jobs.rename_profile(data, "Ann", new)
    assert {*profile_names(data)} == {new, "Bo", "default"}
    assert (contents(data / "profiles" / new), remembered_profile(data)) == (WHOLE, new)
    jobs.rename_profile(data, "Bo", "Cy")
    assert remembered_profile(data) == new


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Ann", "bo", "already"),
        ("Cy", "Di", "no profile called Cy"),
        ("Ann", "../Ann", "cannot name"),
        ("Ann", "Ann K.", "full stop"),
    ],
)
def test_a_refused_rename_changes_nothing(data, old, new, cause):
    with pytest.raises(FileError, match=cause):
        jobs.rename_profile(data, old, new)
    assert (profile_names(data), contents(data / "profiles" / "Ann")) == (("Ann", "Bo"), WHOLE)


def test_profiles_deleted_under_one_name_all_come_back(data):
    jobs.reset_profile(data, "Ann")
    assert contents(data / "profiles" / "Ann") == {} and "Ann" in profile_names(data)
    jobs.delete_profile(data, "Ann")
    jobs.delete_profile(data, "Bo")
    bo, empty, whole = jobs.deleted_profiles(data)
    assert (profile_names(data), bo.name, bo.date) == ((), "Bo", date.today().isoformat())
    assert [jobs.restore_profile(data, each.key) for each in (empty, whole)] == ["Ann", "Ann 2"]
    assert (contents(data / "profiles" / "Ann 2"), jobs.deleted_profiles(data)) == (WHOLE, (bo,))


def test_an_interrupted_purge_offers_no_half_profile_and_the_next_finishes_it(data, monkeypatch):
    jobs.delete_profile(data, "Bo")
    jobs.delete_profile(data, "Ann")
    ann, bo = jobs.deleted_profiles(data)

    def fail(_):
        raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch, pytest.raises(FileError, match="input/output"):
        patch.setattr(shutil, "rmtree", fail)
        jobs.purge_profile(data, ann.key)
    assert jobs.deleted_profiles(data) == (bo,)
    jobs.purge_profile(data, bo.key)
    assert list((data / "deleted").iterdir()) == []


@pytest.mark.parametrize("act", [jobs.purge_profile, jobs.restore_profile])
@pytest.mark.parametrize("key", ["", "..", "../profiles/Ann", "2026-01-01 #1 Ann"])
def test_only_the_key_of_a_deleted_profile_is_taken(data, act, key):
    jobs.delete_profile(data, "Bo")
    with pytest.raises(FileError, match="no longer"):
        act(data, key)
    assert contents(data / "profiles" / "Ann") == WHOLE


@pytest.mark.parametrize(
    "act",
    [
        jobs.delete_profile,
        jobs.reset_profile,
        jobs.reset_pin,
        lambda data, name: jobs.rename_profile(data, name, "Cy"),
    ],
)
def test_an_open_profile_is_left_alone_until_it_is_closed(data, act):
    with closing(ProfileStore(data, None)) as store:
        store.open("Ann")
        before = contents(data)
        with pytest.raises(FileError, match="open in another copy"):
            act(data, "Ann")
        assert contents(data) == before
    act(data, "Ann")
    assert contents(data) != before


def test_a_renamed_profile_is_not_left_locked(data):
    jobs.rename_profile(data, "Ann", "Cy")
    with closing(ProfileStore(data, None)) as store:
        assert store.open("Cy").problems == ()
    assert profile_names(data) == ("Bo", "Cy")


def test_a_folder_renamed_by_hand_is_the_one_that_opens(tmp_path):
    assert remembered_profile(tmp_path) == "default"
    remember_profile(tmp_path, "default")
    for name, used in ("Ann", 1000), ("Bo", 3000), ("Cy", 2000):
        for path in add_profile(tmp_path, name).rglob("*"):
            os.utime(path, (used, used))
    assert remembered_profile(tmp_path) == "Bo"
    remember_profile(tmp_path, "Gone")
    (tmp_path / "profiles" / "default").mkdir()
    assert remembered_profile(tmp_path) == "default"


def test_the_name_and_the_question_at_launch_keep_each_other(data):
    (data / "profile.json").write_text("{")
    assert not asks_at_launch(data)
    set_asks_at_launch(data, True)
    remember_profile(data, "Bo")
    assert asks_at_launch(data)
    set_asks_at_launch(data, False)
    assert (remembered_profile(data), asks_at_launch(data)) == ("Bo", False)


def test_a_newer_profile_json_is_left_alone(data):
    (data / "profile.json").write_text(newer := '{"version": 2, "name": "Ann"}')
    set_asks_at_launch(data, True)
    jobs.rename_profile(data, "Ann", "Cy")
    assert (data / "profile.json").read_text() == newer
