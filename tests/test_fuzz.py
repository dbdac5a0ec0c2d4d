"""Mangled input gets a clean refusal, and never another kind of error."""

import json
from random import Random

import pytest

from games.cli import main
from games.edge.effects import SaveSettings
from games.profiles.profile import Profile
from games.profiles.stored import StoredProfile
from games.rules.deal_text import write_deal
from games.rules.registry import GAMES
from games.screens.statistics import results
from games.storage.formats import read_save, read_statistics, save_fields
from games.storage.safe_folder import SafeFolder
from games.storage.settings.own_file import read_own_settings
from games.storage.store import ProfileStore
from tests.support.cases import quick_then_swept
from tests.support.deals import ROOT, defaults, random_play, winning_deal

SCRAPS = [
    *(
        b"\0",
        b"\xff\xfe",
        b"\n",
        b"\r",
        b"[",
        b"]",
        b"{",
        b"=",
        b'"',
        b"'",
        b"#",
        b"\\",
        b".",
        b"+",
    ),
    *(b">", b"x0", b"-1", b"1e999", b"nan", b"9" * 5000, b"[[a]]", b"1979-05-27", b"\\ud800"),
    *(text.encode() for text in ("♠️", "²", "٣", "İ", "\u2028", "“")),
]
ODD_VALUES = [
    None,
    True,
    -1,
    2**70,
    10**400,
    1e999,
    1.5,
    "",
    "x",
    [],
    [[]],
    {},
    {"a": None},
    [None],
]


def mangled(data, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        insert = chance.choice([*SCRAPS, b"", chance.randbytes(2), data[at:][:20]])
        data = data[:at] + insert + data[at + chance.choice((0, 0, 1, 4, 60)) :]
    return data


def with_an_odd_value(value, chance):
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        key = (
            chance.choice(list(value)) if isinstance(value, dict) else chance.randrange(len(value))
        )
        value[key] = with_an_odd_value(value[key], chance)
        return value
    return chance.choice(ODD_VALUES)


def assert_clean(capsys, tmp_path, *words):
    status = main([*map(str, words), "--data-dir", str(tmp_path)])
    lines = capsys.readouterr().err.splitlines()
    is_a_note = status == 0 and len(lines) == 1 and "--order" in lines[0]
    assert is_a_note or (status, len(lines)) in ((0, 0), (2, 1))


@pytest.mark.sweep
def test_settings(tmp_path, capsys):
    lines = (ROOT / "config.toml").read_bytes().splitlines(keepends=True)
    chance, path, complaints = Random(1), tmp_path / "settings.toml", 0
    path.write_bytes(whole := b"".join(line for line in lines if line[:1] != b"#"))
    assert not read_own_settings(tmp_path)[1]
    for _ in range(200):
        path.write_bytes(mangled(whole, chance))
        assert_clean(capsys, tmp_path, "deal", "clock", "--deal", 1, "--config", path)
        settings, problems = read_own_settings(tmp_path)
        assert settings.switches()
        assert all(problem.startswith(str(path)) for problem in problems)
        complaints += bool(problems)
    assert complaints > 100


def test_saving_over_mangled_settings_keeps_the_change(tmp_path):
    chance, clean = Random(2), b"# note\n[scan]\nloops = 4\nstep_seconds = 2\n[sound]\nvolume = 1\n"
    for number in range(150):
        store = ProfileStore(tmp_path / str(number), None)
        (folder := tmp_path / str(number) / "profiles" / "default").mkdir(parents=True)
        (folder / "settings.toml").write_bytes(mangled(clean, chance))
        store.open("default")
        store.carry_out(SaveSettings("default", {"scan.loops": 9}))
        assert store.open("default").settings.values["scan.loops"] == 9
        store.close()


@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=2))
def test_deal_files_and_moves(name, tmp_path, capsys):
    known, chance, path = winning_deal(name), Random(3), tmp_path / "deal.txt"
    deal = write_deal(known.game, known.deal.cards).encode()
    places = [*known.game.index, "p0", "r9.9", ""]
    for _ in range(60):
        path.write_bytes(mangled(deal, chance))
        assert_clean(capsys, tmp_path, "deal", name, "--cards", path)
        path.write_bytes(deal)
        line = " ".join(known.line[: chance.randrange(len(known.line) + 1)])
        wild = chance.choice(places) + chance.choice(["", ">{}", "+{}", ">{}x3"]).format(
            chance.choice(places)
        )
        for moves in (mangled(line.encode(), chance).decode(errors="replace"), f"{line} {wild}"):
            assert_clean(capsys, tmp_path, "moves", name, "--cards", path, f"--after={moves}")


@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=3))
def test_saves(name, tmp_path):
    chance, text = (
        Random(4),
        json.dumps(save_fields(random_play(defaults().game(name), 1, 12).saved())),
    )
    folder = SafeFolder(tmp_path)
    text, refused = '{"version": 1, ' + text[1:], 0
    for _ in range(200):
        odd = json.dumps(with_an_odd_value(json.loads(text), chance)).encode()
        (tmp_path / "save.json").write_bytes(chance.choice([odd, mangled(text.encode(), chance)]))
        play = folder.read("save.json", "game", lambda record: read_save(name, record))
        assert (play is None) == bool(folder.take_problems())
        if play:
            position = play.game.start(play.deal.cards)
            assert sorted(play.deal.cards) == sorted(play.game.pack)
            assert play.reached <= len(play.moves) and 0 <= play.seconds < 2**64
            for move in play.moves:
                assert move in play.game.moves(position)
                position = play.game.apply(position, move)
        refused += play is None
    assert 100 < refused < 200


def test_statistics(tmp_path):
    chance, folder = Random(5), SafeFolder(tmp_path)
    text = (ROOT / "tests" / "storage" / "format-1" / "statistics.json").read_text()
    for _ in range(300):
        (tmp_path / "s.json").write_text(json.dumps(with_an_odd_value(json.loads(text), chance)))
        statistics = folder.read("s.json", "statistics", read_statistics)
        assert (statistics is None) == bool(folder.take_problems())
        if statistics:
            assert all(type(time) is float and time >= 0 for time in statistics.press_times)
            assert all(type(record.wins) is int for record in statistics.records.values())
            profile = Profile(StoredProfile("default", defaults(), statistics))
            panel = results(profile).panel(defaults())
            assert panel.table or panel.text
