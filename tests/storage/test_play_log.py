import json

import pytest

from games.storage.files import FileError
from games.storage.logs import PlayLog


def play(path, event, **how):
    log = PlayLog(path, 0, **{"goes_on": False, **how})
    log.begin()
    log.write(event, {})
    log.close()
    return [json.loads(line)["event"] for line in path.read_text().splitlines()]


def test_a_new_start_replaces_the_last_log_and_a_reopened_window_adds_to_it(tmp_path):
    path = tmp_path / "log.jsonl"
    play(path, "first")
    assert play(path, "second") == ["second"]
    assert play(path, "third", goes_on=True) == ["second", "third"]


@pytest.mark.parametrize("text", ["AS KD", '{"version": 1, "id": "a1"}'])
def test_any_other_file_is_replaced_only_by_force(tmp_path, text):
    (path := tmp_path / "other").write_text(text)
    with pytest.raises(FileError, match="--force"):
        play(path, "first")
    assert path.read_text() == text
    assert play(path, "first", force=True) == ["first"]
