"""Saving and resuming, and every way in which files go wrong."""

import errno
import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from games.edge.effects import OpenProfile
from games.edge.inputs import Key
from games.rules.registry import GAMES
from games.screens.deals import NEW_GAME
from games.settings import definitions as keys
from games.storage import files
from games.storage.store import ProfileStore
from tests.support.deals import ROOT, known_deals, winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")
DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "illegal move": lambda data: data.replace(b"r4.3>w", b"r1.1>w"),
    "nested": lambda data: b"[" * 100_000,
}


@pytest.fixture
def launch(tmp_path):
    """Starts the game on the same folder, after the last one has been killed."""
    sims = []

    def launch(game=None, deal=None, settings=None):
        if sims:
            sims[-1].store.close()
        sims.append(Sim(game, deal, settings, store=ProfileStore(tmp_path, None)))
        sims[-1].wait(0.01)
        return sims[-1]

    launch.folder = tmp_path / "profiles" / "default"
    launch.save = launch.folder / "saves" / "tripeaks.json"
    return launch


def played(launch, moves=3):
    sim = launch("tripeaks", PEAKS.deal)
    sim.choose(*PEAKS.line[:moves])
    return sim


def notice(sim):
    text = " ".join(sim.view.panel.text)
    sim.choose("resume")
    return text


@pytest.mark.parametrize("name", GAMES)
def test_a_game_resumes_with_its_options_history_time_and_pause(launch, name):
    known = [known for known in known_deals(name) if known.line][-1]
    first = launch(name, known.deal, known.settings)
    first.choose(*known.line[:8], "undo", "undo", "pause")
    sim = launch()
    assert sim.logged("game", "status") == ["resumed"] and sim.view.panel.title == "Paused"
    assert sim.play.game.options == known.game.options
    assert (sim.play.positions, sim.play.reached) == (first.play.positions, 6)
    assert sim.play.seconds == pytest.approx(first.play.seconds, abs=0.1)
    sim.choose("resume", "redo")
    assert (launch().play.reached, launch().view.panel) == (7, None)


def test_each_game_has_its_own_save_and_a_chain_still_undoes_as_one(launch):
    played(launch)
    clock = winning_deal("clock")
    sim = launch("clock", clock.deal)
    while not sim.counting_down:
        sim.choose(clock.line[sim.play.reached])
    by_hand = sim.play.reached
    sim.wait(3)
    assert launch("tripeaks").play.reached == 3
    (sim := launch("clock")).choose("undo")
    assert sim.play.reached == by_hand


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_good_copy_used(launch, damage):
    played(launch)
    for times in (1, 2):
        launch.save.write_bytes(broken := DAMAGE[damage](launch.save.read_bytes()))
        sim = launch()
        assert "last good copy" in notice(sim) and sim.play.reached == 3
        assert launch.save.with_name(f"tripeaks.damaged-{times}.json").read_bytes() == broken
    assert launch().view.panel is None


def test_with_no_good_copy_the_game_starts_afresh_and_says_so(launch):
    played(launch)
    for path in launch.save.parent.iterdir():
        path.write_text("{")
    sim = launch()
    assert "no good copy" in notice(sim)
    sim.choose("draw")
    assert len(list(launch.save.parent.glob("*damaged*"))) == 2


@pytest.mark.parametrize("name", ["saves/tripeaks.json", "statistics.json", "settings.toml"])
def test_a_file_from_a_newer_version_is_left_untouched(launch, name):
    played(launch)
    text = "version = 2\n" if name.endswith("toml") else '{"version": 2}'
    (launch.folder / name).write_text(text)
    sim = launch("tripeaks", PEAKS.deal)
    assert "newer" in notice(sim)
    sim.choose("draw", "slower")
    sim.take(sim.controller.leave())
    assert (launch.folder / name).read_text() == text


@pytest.mark.parametrize("broken", [bytes(200), b"\xff\xfe\x00\xd8", b"@@@\n"])
def test_damaged_settings_are_kept_aside_and_the_switches_survive(launch, broken):
    launch.folder.mkdir(parents=True)
    (launch.folder / "settings.toml").write_text("switches.one = ['key:a']")
    launch()
    (launch.folder / "settings.toml").write_bytes(broken)
    sim = launch()
    assert "last good copy" in notice(sim)
    assert sim.settings[keys.SWITCH_ONE] == launch().settings[keys.SWITCH_ONE]
    assert sim.settings[keys.SWITCH_ONE] == ("key:a",)
    assert (launch.folder / "settings.damaged-1.toml").read_bytes() == broken


def test_a_mistyped_switch_falls_back_on_the_one_that_worked(launch):
    launch.folder.mkdir(parents=True)
    (launch.folder / "settings.toml").write_text("switches.one = ['key:a']")
    launch()
    (launch.folder / "settings.toml").write_text("switches.one = ['kee:a']\nscan.loops = 7")
    sim = launch()
    assert "line 1: switches.one" in notice(sim)
    assert (sim.settings[keys.SWITCH_ONE], sim.settings[keys.LOOPS]) == (
        ("key:a",),
        7,
    )


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failing_disk_gives_one_notice_and_saving_recovers(launch, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    sim = played(launch)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        sim.choose("draw")
        sim.wait(4)
        assert os.strerror(code).lower() in notice(sim)
        sim.choose("draw", "draw")
        assert (sim.view.panel, json.loads(launch.save.read_text())["reached"]) == (None, 3)
    sim.choose("draw")
    assert launch().play.reached == 7


def test_a_folder_that_cannot_be_made_gives_a_notice_and_play_goes_on(launch):
    launch.folder.parent.write_text("a file is in the way")
    sim = launch("tripeaks")
    assert "play on" in notice(sim)
    sim.choose("draw")
    assert sim.play.reached == 1


def test_a_folder_that_goes_missing_is_made_again(launch):
    sim = played(launch)
    shutil.rmtree(launch.save.parent)
    sim.choose("draw")
    assert launch().play.reached == 4


def test_a_long_game_resumes_whole(launch):
    sim = launch("klondike", winning_deal("klondike").deal)
    for _ in range(150):
        sim.send(Key("d"))
    assert launch().play.positions == sim.play.positions


def test_files_of_format_1_open_whole(launch):
    """The folder was written by the first release. It must never be changed."""
    shutil.copytree(ROOT / "tests" / "storage" / "format-1", launch.folder)
    sim = launch()
    profile = sim.profile
    assert (sim.play.game.options["draw"], sim.play.reached, len(sim.play.moves)) == (3, 5, 6)
    assert (sim.view.panel.title, profile.settings[keys.STEP]) == ("Paused", 1.75)
    assert (
        profile.statistics.records["clock"].wins,
        profile.kept_lines("klondike")[0].reached,
    ) == (
        1,
        1,
    )
    assert True in profile.latest_game("clock").automatic and profile.statistics.press_times


def full_disk(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def quit_text(sim):
    sim.choose("quit")
    text = " ".join(sim.view.panel.text)
    sim.wait(1)
    sim.press()
    return text


def test_each_failure_of_the_disk_is_told_and_what_it_missed_is_saved_unasked(launch, monkeypatch):
    sim = played(launch)
    for failures in (1, 2):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            sim.skip(["draw"])
            assert "no space" in notice(sim)
            sim.change_settings({f"scan.{('loops', 'rest_after_loops')[failures - 1]}": 7})
            assert "could not be saved" in quit_text(sim)
        sim.wait(2)
        assert json.loads(launch.save.read_text())["reached"] == 3 + failures
        assert sim.logged("say", "text").count("Everything is saved again") == failures
        assert "could not be saved" not in quit_text(sim)
        sim.choose("back", "back")
    assert (launch().settings[keys.LOOPS], launch().settings[keys.REST_AFTER_LOOPS]) == (7, 7)


def held_by_another_program(patch, *names):
    """Windows refuses both to open and to replace such a file."""
    opens, replaces = Path.open, Path.replace

    def refuse(path):
        if path.name in names:
            raise PermissionError(errno.EACCES, "Permission denied")

    patch.setattr(Path, "open", lambda path, *a, **k: refuse(path) or opens(path, *a, **k))
    patch.setattr(Path, "replace", lambda path, target: refuse(target) or replaces(path, target))
    patch.setattr(files, "_SECONDS_BETWEEN_TRIES", ())


def test_files_held_at_the_start_are_not_called_damaged_and_are_saved_again(launch, monkeypatch):
    played(launch).change_settings({"scan.loops": 7})
    with monkeypatch.context() as patch:
        held_by_another_program(patch, "tripeaks.json", "settings.toml", "statistics.json")
        sim = launch()
        assert (sim.view.panel, sim.play.reached, sim.settings[keys.LOOPS]) == (None, 3, 7)
        sim.send(Key("d"))
        sim.change_settings({"sound.volume": 0.5})
        sim.wait(5)
        assert "another program" in notice(sim)
    sim.wait(3)
    sim = launch()
    assert (sim.play.reached, sim.settings[keys.LOOPS], sim.settings[keys.VOLUME]) == (4, 7, 0.5)
    assert sim.profile.statistics.records["tripeaks"].games == 1
    assert not list(launch.folder.rglob("*damaged*")) and not sim.profile.kept_lines("tripeaks")


def test_a_file_held_for_a_moment_is_saved_with_no_notice(launch, monkeypatch):
    sim = played(launch)
    with monkeypatch.context() as patch:
        held_by_another_program(patch, "tripeaks.json")
        sim.send(Key("d"))
        sim.wait(1)
    sim.wait(2)
    assert (sim.view.panel, json.loads(launch.save.read_text())["reached"]) == (None, 4)


@pytest.mark.parametrize("lines_left", range(4))
def test_lines_that_are_deleted_from_the_settings_stay_deleted(launch, lines_left):
    lines = [
        "version = 1\n",
        "scan.loops = 7\n",
        "sound.volume = 0.5\n",
        "switches.one = 'key:a'\n",
    ]
    launch.folder.mkdir(parents=True)
    (path := launch.folder / "settings.toml").write_text("".join(lines))
    launch("clock")
    path.write_text(left := "".join(lines[:lines_left]))
    sim = launch("clock")
    assert "key:a" not in sim.settings.switches() and not sim.view.panel
    assert path.read_text() == left and not list(launch.folder.glob("*damaged*"))


def test_a_mistake_in_one_line_does_not_bring_back_another_that_was_deleted(launch):
    launch.folder.mkdir(parents=True)
    (path := launch.folder / "settings.toml").write_text("scan.loops = 7\nsound.volume = 0.5\n")
    launch()
    path.write_text("scan.loops = seven\n")
    settings = launch().settings
    assert (settings[keys.LOOPS], settings[keys.VOLUME]) == (7, 0.8)


@pytest.mark.parametrize("name", ["settings.toml", "saves/tripeaks.json", "statistics.json"])
def test_a_deleted_file_comes_back_from_its_good_copy(launch, name):
    played(launch).change_settings({"scan.loops": 7})
    (launch.folder / name).unlink()
    sim = launch()
    assert "was missing" in notice(sim) and (launch.folder / name).exists()
    assert (sim.settings[keys.LOOPS], sim.play.reached) == (7, 3)
    assert sim.profile.statistics.records["tripeaks"].games == 1


def test_settings_spoilt_during_play_do_not_spoil_the_good_copy(launch):
    sim = played(launch)
    sim.change_settings({"switches.one": ["key:space", "key:a"]})
    (launch.folder / "settings.toml").write_bytes(bytes(50))
    sim.change_settings({"scan.loops": 7})
    assert "key:a" in launch().settings.switches()


def test_short_games_never_push_a_long_one_out_and_it_comes_first_after_a_restart(launch):
    sim = played(launch, moves=10)
    for _ in range(12):
        sim.open(NEW_GAME)
        sim.skip(["draw"])
    sim = launch()
    assert [each.reached for each in sim.table.state.earlier_positions] == [10] + [1] * 7
    sim.choose("restore-10")
    assert (launch().play.deal, launch().play.reached) == (PEAKS.deal, 10)


def switch_to(sim, name):
    sim.do(lambda context: context.send(OpenProfile(name)))
    sim.wait(0.1)


def test_unsaved_moves_survive_a_visit_to_another_profile(launch, monkeypatch):
    sim = played(launch)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        sim.send(Key("d"))
        switch_to(sim, "other")
        switch_to(sim, "default")
    sim.wait(2)
    sim.choose("play-tripeaks")
    assert sim.play.reached == launch().play.reached == 4


def test_a_profile_that_is_open_in_another_copy_cannot_be_changed_to(launch, tmp_path):
    sim = played(launch)
    with closing(ProfileStore(tmp_path, None)) as other_copy:
        other_copy.open("Ann")
        switch_to(sim, "Ann")
    assert sim.profile.name == "default" and "open in another copy" in sim.spoken[-1].text


@pytest.mark.parametrize("typed", ["ann", "ANN", " Ann "])
def test_a_name_typed_in_another_case_opens_the_profile_that_exists(tmp_path, typed):
    (tmp_path / "profiles" / "Ann").mkdir(parents=True)
    with closing(ProfileStore(tmp_path, None)) as store:
        opened = store.open(typed)
    assert (opened.name, opened.all_names) == ("Ann", ("Ann",))


def test_saving_is_not_said_to_work_while_one_file_is_still_held(launch, monkeypatch):
    played(launch)
    with monkeypatch.context() as outer:
        held_by_another_program(outer, "tripeaks.json")
        with monkeypatch.context() as inner:
            held_by_another_program(inner, "statistics.json")
            (sim := launch()).send(Key("d"))
        sim.wait(6)
        assert "Everything is saved again" not in sim.logged("say", "text")
    sim.wait(3)
    assert "Everything is saved again" in sim.logged("say", "text")
