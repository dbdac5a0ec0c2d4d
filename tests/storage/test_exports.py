import json
import os
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from games.storage import exports
from games.storage.exports import (
    export_profile,
    free_export_file,
    import_profile,
    importable_files,
)
from games.storage.files import FileError
from games.storage.folders import exchange_folder, profile_names
from games.storage.sittings import read_history
from games.storage.store import ProfileStore
from tests.support import histories
from tests.support.profiles import FORMAT_1, add_profile, as_opened, contents

WHOLE = contents(FORMAT_1)
MANIFEST = "switch-solitaire-profile.json"


@pytest.fixture
def here(tmp_path):
    add_profile(tmp_path / "here", "Zoë")
    return tmp_path / "here"


@pytest.fixture
def there(tmp_path):
    return tmp_path / "there"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "export.solitaire"


def pack(file, members, method=zipfile.ZIP_DEFLATED, **fields):
    manifest = {"version": 1, "name": "Zoë", "files": list(members)} | fields
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in {MANIFEST: json.dumps(manifest), **members}.items():
            archive.writestr(name, content)


def refusal(there, file):
    with pytest.raises(FileError) as caught:
        import_profile(there, file)
    assert not there.exists() and "\n" not in str(caught.value)
    return str(caught.value)


def test_a_profile_that_is_open_travels_whole_and_alone(here, there, file):
    (here / "profiles" / "Zoë" / "statistics.damaged-1.json").write_text("{")
    with closing(ProfileStore(here, None)) as store:
        store.open("Zoë")
        assert export_profile(here, "Zoë", file) == []
    assert import_profile(there, file) == "Zoë"
    assert contents(there) == {f"profiles/Zoë/{name}": each for name, each in WHOLE.items()}
    assert as_opened(there, "Zoë") == as_opened(here, "Zoë")


@pytest.mark.parametrize(
    ("name", "spoilt"),
    [
        ("settings.toml", b"[scan]\nstep_seconds = slow\nloops = 5\n[switches]\none = ['key:a']"),
        ("settings.toml", b"[switches]\none = ['key:a']\ntwo = ['key:a']"),
        ("settings.toml", "# Zoë\r\n[Scan]\r\nstep seconds = 2,5".encode("utf-16")),
        ("settings.toml", WHOLE["settings.toml"][:-22]),
        ("settings.toml", b"\0\0\0"),
        ("settings.toml", b""),
        ("statistics.json", b'{"version": 1, "rec'),
        ("saves/clock.json", WHOLE["saves/klondike.json"]),
    ],
)
def test_a_spoilt_profile_arrives_as_the_game_would_open_it(here, there, file, name, spoilt):
    path = here / "profiles" / "Zoë" / name
    path.rename(path.with_suffix(f".last-good{path.suffix}"))
    path.write_bytes(spoilt)
    before = contents(here)
    assert (export_profile(here, "Zoë", file), contents(here)) == ([], before)
    import_profile(there, file)
    assert as_opened(there, "Zoë") == replace(as_opened(here, "Zoë"), problems=())


def test_a_file_beyond_repair_is_named_and_left_out(here, there, file):
    (here / "profiles" / "Zoë" / "saves" / "clock.json").write_text("{")
    (note,) = export_profile(here, "Zoë", file)
    assert note.startswith("saves/clock.json is damaged")
    assert len(as_opened(there, import_profile(there, file)).games) == 1


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("progress.json", '{"version": 2}'),
        ("settings.toml", "version = 2"),
        ("sittings.jsonl", '{"version": 2}'),
    ],
)
def test_a_newer_file_is_neither_exported_nor_imported(here, there, file, name, text):
    (here / "profiles" / "Zoë" / name).write_text(text)
    with pytest.raises(FileError, match="newer version"):
        export_profile(here, "Zoë", file)
    assert not file.exists()
    pack(file, {name: text})
    assert "newer version" in refusal(there, file)


def test_a_newer_export_is_called_so_whatever_it_holds(there, file):
    pack(file, {"unheard-of": ""}, version=2)
    assert "newer version" in refusal(there, file)


def test_an_import_never_replaces_a_profile(here, file):
    pack(file, {}, name="ZOË")
    with pytest.raises(FileError, match="already"):
        import_profile(here, file)
    assert import_profile(here, file, free_name=True) == "ZOË 2"
    assert import_profile(here, file, " น้ำ ") == "น้ำ"
    assert contents(here / "profiles" / "Zoë") == WHOLE


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("saves/clock.json", WHOLE["saves/klondike.json"], "saves/clock.json: it is of another"),
        ("settings.toml", "[scan]\nstep_seconds = -1", "settings.toml, line 2"),
        ("sittings.jsonl", "{}", "its history of sittings is damaged"),
        ("timing.json", "[" * 100_000, "timing.json is not valid JSON"),
        ("progress.json", WHOLE["progress.json"] + b" " * 1_000_000, "over 1 MB"),
    ],
    ids=["save", "setting", "history", "nested", "large"],
)
def test_one_bad_member_refuses_all(there, file, name, content, cause):
    pack(file, WHOLE | {name: content})
    assert cause in refusal(there, file)


@pytest.mark.parametrize(
    "name",
    [
        "../../../out",
        "{tmp}/out",
        "saves/../../out",
        "..\\out",
        "sittings/../../out",
        "in-use.lock",
    ],
)
def test_nothing_leaves_the_profiles_folder(tmp_path, there, file, name):
    name = name.format(tmp=tmp_path)
    pack(file, WHOLE | {name: "x"})
    assert "no part of a profile" in refusal(there, file)
    pack(file, WHOLE, name=f"../{name}")
    assert "cannot name a profile" in refusal(there, file)
    assert list(tmp_path.iterdir()) == [file]


def test_the_size_limit_holds_packed_and_unpacked(there, file, monkeypatch):
    monkeypatch.setattr(exports, "MOST_MEGABYTES", 1)
    file.write_bytes(bytes(1_000_001))
    assert "over 1 MB" in refusal(there, file)
    pack(file, {name: content + b" " * 300_000 for name, content in WHOLE.items()})
    assert file.stat().st_size < 10_000 and "over 1 MB" in refusal(there, file)
    pack(file, WHOLE, zipfile.ZIP_BZIP2)
    assert "not an exported profile" in refusal(there, file)


def test_a_file_that_is_cut_short_or_has_a_wrong_byte_never_arrives_changed(here, tmp_path, file):
    export_profile(here, "Zoë", file)
    whole = file.read_bytes()
    for at in range(0, len(whole), 13):
        there = tmp_path / str(at)
        file.write_bytes(whole[:at])
        assert "is damaged" in refusal(there, file)
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            assert contents(there / "profiles" / import_profile(there, file)) == WHOLE
        except FileError:
            assert not there.exists()


def test_a_full_disk_leaves_no_half_profile_and_the_earlier_export(here, there, file, monkeypatch):
    export_profile(here, "Zoë", file)
    earlier = contents(file.parent)

    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(FileError, match="no space"):
        import_profile(there, file)
    with pytest.raises(FileError, match="no space"):
        export_profile(here, "Zoë", file)
    assert (profile_names(there), contents(file.parent)) == ((), earlier)


def test_exports_made_on_screen_overwrite_nothing_and_are_found_again(here, there):
    folder = exchange_folder(here, chosen_data_dir=True)
    assert here in folder.parents and exchange_folder(here, False).name == "Switch Solitaire"
    export_profile(here, "Zoë", first := free_export_file("Zoë", folder))
    export_profile(here, "Zoë", second := free_export_file("Zoë", folder))
    os.utime(second, (1000, 1000))
    for other in "report.html", f"._{first.name}":
        Path(folder, other).touch()
    assert importable_files([there, folder, folder]) == (first, second)


def test_five_years_of_history_travel_even_with_a_torn_line(here, there, file):
    folder = here / "profiles" / "Zoë"
    histories.store(histories.history(histories.STEADY, 1, weeks=1, weekdays=(0, 1)), folder)
    line = (folder / "sittings.jsonl").read_bytes()
    lines = (line.replace(b'"id":"', b'"id":"%d' % day) for day in range(5 * 366))
    (folder / "sittings.jsonl").write_bytes(b"".join(lines) + line[:40])
    export_profile(here, "Zoë", file)
    arrived = read_history(there / "profiles" / import_profile(there, file)).sittings
    assert len(arrived) == 5 * 366 + 1
    assert [replace(each.sitting, key=0) for each in arrived] == [
        replace(each.sitting, key=0) for each in read_history(folder).sittings
    ]


@pytest.mark.parametrize("line", ['lock_pin = "4821"', 'Lock PIN = 4821\n# lock_pin = "4821"'])
def test_an_export_does_not_carry_the_pin(here, there, file, line):
    settings = f"# Zoë's own\n[menu]\nlocked = true\n{line}\n[scan]\nloops = 5\n"
    (here / "profiles" / "Zoë" / "settings.toml").write_text(settings, encoding="utf-8")
    assert as_opened(here, "Zoë").settings.values["menu.lock_pin"] == "4821"
    (note,) = export_profile(here, "Zoë", file)
    with zipfile.ZipFile(file) as archive:
        assert not any(b"4821" in archive.read(member) for member in archive.namelist())
    assert "PIN" in note
    assert as_opened(there, import_profile(there, file)).settings.values["scan.loops"] == 5


def test_damaged_lines_of_history_travel_and_are_mentioned(here, there, file):
    (here / "profiles" / "Zoë" / "sittings.jsonl").write_bytes(
        damaged := b'{"version":1,"i\n\xff\n'
    )
    (note,) = export_profile(here, "Zoë", file)
    assert note.startswith("2 lines of the history")
    assert contents(there / "profiles" / import_profile(there, file))["sittings.jsonl"] == damaged
