import json
import os
from datetime import datetime
from pathlib import Path

import pytest

from games.profiles.counts import Counts
from games.profiles.sittings import Activity, Recorder, Sitting
from games.storage.files import FileError
from games.storage.sittings import HISTORY_FILES, SittingLog, read_history
from scanner.events import Drop, Dropped
from tests.support.deals import defaults
from tests.support.histories import START, timed

EARLIER, LATEST = HISTORY_FILES
FORMAT_1 = (
    '{"version":1,"id":"a1","started":"2026-01-05T23:30:00-05:00","games":2,"wins":1,'
    '"outcomes":"LW","dropped":{"bounce":3},"stretches":{"seconds":[300,12.5],"moves":[7,2]},'
    '"settings":{"scan.step_seconds":2.0},"changed_from":{"scan.step_seconds":1.5}}\n'
)


def sitting(key, moves):
    return Sitting(key, (Counts(moves=moves),))


def moves(folder):
    return [each.sitting.counts.moves for each in read_history(folder).sittings]


def test_a_sitting_is_read_back_whole_with_its_local_start(tmp_path):
    recorder = Recorder(defaults())
    for now, what in enumerate([*Activity, Dropped(1, Drop.STUCK), timed(0.5)]):
        recorder.note(what, 100 * now, defaults().changed({"scan.loops": now}))
    SittingLog(tmp_path, lambda: START).save(saved := recorder.take_unsaved())
    (read,) = read_history(tmp_path).sittings
    assert (read.started, read.day) == ("2026-01-05T10:30:00+01:00", START.toordinal())
    assert vars(read.sitting) | {"key": saved.key, "counts": 0} == vars(saved) | {"counts": 0}


def test_format_1_is_still_read(tmp_path):
    (tmp_path / EARLIER).write_text(FORMAT_1)
    (read,) = read_history(tmp_path).sittings
    assert (read.day, read.sitting.outcomes) == (START.toordinal(), (False, True))
    assert read.sitting.counts == Counts(312.5, 9)


def test_each_run_is_kept_once_though_none_is_closed(tmp_path):
    for run in range(3):
        log = SittingLog(tmp_path / "new")
        log.save(sitting(1, 0))
        log.save(sitting(1, run + 1))
    assert moves(tmp_path / "new") == [1, 2, 3]
    assert len((tmp_path / "new" / EARLIER).read_bytes().splitlines()) == 2
    assert datetime.fromisoformat(read_history(tmp_path / "new").sittings[0].started).tzinfo


def test_a_save_that_fails_half_way_can_be_tried_again(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("no space")

    SittingLog(tmp_path).save(sitting(1, 1))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full_disk)
        for _ in range(2):
            with pytest.raises(OSError):
                SittingLog(tmp_path).save(sitting(1, 2))
    assert moves(tmp_path) == [1]
    SittingLog(tmp_path).save(sitting(1, 2))
    assert moves(tmp_path) == [1, 2]
    assert len((tmp_path / EARLIER).read_bytes().splitlines()) == 1


def test_a_late_retry_of_an_earlier_sitting_counts_once(tmp_path):
    log = SittingLog(tmp_path)
    for key, count in ((1, 1), (2, 10), (1, 2), (2, 11)):
        log.save(sitting(key, count))
    assert moves(tmp_path) == [2, 11]


def test_a_torn_line_costs_only_itself_wherever_it_is_cut(tmp_path):
    for cut in range(0, len(FORMAT_1) - 2, 17):
        (tmp_path / EARLIER).write_text(FORMAT_1 + FORMAT_1.replace("a1", "b2")[:cut])
        (tmp_path / LATEST).write_text(FORMAT_1.replace("a1", "c3"))
        SittingLog(tmp_path).save(sitting(1, 4))
        assert sorted(moves(tmp_path)) == [4, 9, 9]


@pytest.mark.parametrize(
    "damage",
    [
        *({"stretches": {"seconds": each}} for each in ([], [-1], ["1"], 3, [1, float("nan")])),
        {"stretches": {"seconds": [1], "moves": [1, 2]}},
        {"stretches": {"seconds": [1.5], "moves": [10**400]}},
        {"stretches": {}},
        {"started": "2026-01-05T10:00:00"},
        {"started": "0001-01-01T00:00:00+05:00"},
        {"wins": None},
        {"dropped": {"bounce": "many"}},
    ],
)
def test_a_damaged_line_costs_only_itself(tmp_path, damage):
    line = json.dumps(json.loads(FORMAT_1) | {"id": "b2"} | damage).encode()
    (tmp_path / EARLIER).write_bytes(line + b"\n\xff\x00\n[]\n" + FORMAT_1.encode())
    assert moves(tmp_path) == [9]


def test_an_unknown_setting_costs_only_itself(tmp_path):
    settings = {"scan.mode": "gaze", "scan.new": 1, "scan.loops": 4}
    (tmp_path / EARLIER).write_text(json.dumps(json.loads(FORMAT_1) | {"settings": settings}))
    assert read_history(tmp_path).sittings[0].sitting.settings == {"scan.loops": 4}


def test_a_newer_record_is_kept_as_it_is(tmp_path):
    (tmp_path / LATEST).write_text(newer := FORMAT_1.replace('"version":1', '"version":2'))
    SittingLog(tmp_path).save(sitting(1, 4))
    assert moves(tmp_path) == [4] and (tmp_path / EARLIER).read_text() == newer


def test_erasing_leaves_nothing_and_recording_goes_on(tmp_path):
    log = SittingLog(tmp_path)
    log.save(sitting(1, 1))
    log.save(sitting(2, 2))
    log.erase()
    assert not list(tmp_path.iterdir())
    log.save(sitting(3, 3))
    assert moves(tmp_path) == [3]


def test_a_history_that_cannot_be_read_is_not_taken_for_an_empty_one(tmp_path):
    assert read_history(tmp_path / "missing").sittings == ()
    (tmp_path / EARLIER).mkdir()
    with pytest.raises(FileError, match=EARLIER):
        read_history(tmp_path)


def test_the_latest_sitting_reaches_the_disk_before_it_replaces_the_last(tmp_path, monkeypatch):
    steps, replace = [], Path.replace
    monkeypatch.setattr(os, "fsync", lambda _: steps.append("sync"))
    monkeypatch.setattr(Path, "replace", lambda *paths: steps.append("replace") or replace(*paths))
    SittingLog(tmp_path).save(sitting(1, 1))
    assert steps[:2] == ["sync", "replace"]
