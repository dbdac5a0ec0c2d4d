"""The program may be killed between any two writes, or in the middle of one, and loses nothing."""

import errno
import json
import os
from itertools import count

import pytest

from games.edge.effects import SaveGame, SaveSettings
from games.profiles.playthrough import SavedGame, numbered_deal
from games.rules.registry import GAMES
from games.screens.deals import NEW_GAME
from games.screens.ways_back import EARLIER_POSITIONS
from games.settings import definitions as keys
from games.storage.files import write_atomically
from games.storage.formats import read_save, save_fields
from games.storage.store import ProfileStore
from games.table.commands import REDO, UNDO
from tests.support.deals import random_play, winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")


class Mortal(Sim):
    """Once it has used up its writes, nothing more reaches the disk."""

    writes_left = float("inf")

    def carry_out(self, request):
        self.writes_left -= 1
        return super().carry_out(request) if self.writes_left >= 0 else []


def killed_at_each_write(tmp_path, prepare, act):
    """Yields the profile that the next launch finds, for a kill before each write of `act`."""
    for writes in count():
        data = tmp_path / str(writes)
        sim = Mortal("tripeaks", PEAKS.deal, store=ProfileStore(data, None))
        prepare(sim)
        sim.writes_left = writes
        act(sim)
        sim.store.close()
        relaunched = Sim(None, store=ProfileStore(data, None))
        relaunched.store.close()
        yield relaunched.profile
        if sim.writes_left >= 0:
            assert writes > 1, "there was no moment between two writes"
            return


def lengths_of_games(profile):
    games = (profile.latest_game("tripeaks"), *profile.kept_lines("tripeaks"))
    return {saved.reached for saved in games}


def test_a_new_deal_never_loses_the_game_that_it_replaces(tmp_path):
    for profile in killed_at_each_write(
        tmp_path, lambda sim: sim.skip(PEAKS.line[:5]), lambda sim: sim.open(NEW_GAME)
    ):
        assert 5 in lengths_of_games(profile)


def test_a_move_after_undo_never_loses_the_line_that_it_leaves(tmp_path):
    def undone(sim):
        sim.skip(PEAKS.line[:5])
        sim.open(*[UNDO] * 5)

    for profile in killed_at_each_write(tmp_path, undone, lambda sim: sim.skip(["draw"])):
        lines = (profile.latest_game("tripeaks"), *profile.kept_lines("tripeaks"))
        assert 5 in {len(line.moves) for line in lines}


def test_going_back_to_an_earlier_game_never_loses_either(tmp_path):
    def two_games(sim):
        sim.skip(PEAKS.line[:5])
        sim.open(NEW_GAME)
        sim.skip(["draw"] * 2)

    def go_back(sim):
        sim.open(EARLIER_POSITIONS, "restore-5")

    for profile in killed_at_each_write(tmp_path, two_games, go_back):
        assert {5, 2} <= lengths_of_games(profile)


def test_a_setting_that_the_player_has_not_tried_is_never_stored_without_the_way_back(tmp_path):
    def helper_sets_two_switches(sim):
        sim.change_settings({"scan.mode": "step"})

    for profile in killed_at_each_write(tmp_path, lambda sim: None, helper_sets_two_switches):
        assert (profile.own_settings.way_back or profile.settings).mode == "auto"


def test_all_of_a_file_is_handed_to_the_disk_before_it_is_given_its_name(tmp_path, monkeypatch):
    path, synced = tmp_path / "save.json", []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file), path.exists())))
    write_atomically(path, "whole")
    assert [(status.st_size, named) for status, named in synced] == [(5, False)]


def full_disk(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    write_atomically(path := tmp_path / "save.json", "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="space"):
        write_atomically(path, "new")
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"save.json": "old"}


def test_all_that_a_full_disk_held_up_is_written_when_the_game_closes(tmp_path, monkeypatch):
    store = ProfileStore(tmp_path, None)
    store.open("default")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        for name in ("clock", "pyramid"):
            game = GAMES[name].usual()
            store.carry_out(SaveGame("default", SavedGame(game, numbered_deal(game, 1))))
        store.carry_out(SaveSettings("default", {"scan.loops": 7}))
        store.carry_out(SaveSettings("default", {"sound.volume": 0.5}))
    store.close()
    stored = ProfileStore(tmp_path, None).open("default")
    assert {saved.game.name for saved in stored.games} == {"clock", "pyramid"}
    assert (stored.settings[keys.LOOPS], stored.settings[keys.VOLUME]) == (7, 0.5)


def test_time_and_presses_are_saved_even_when_no_move_is_made(tmp_path):
    settings = {"scan.rest_after_loops": 0, "scan.confirm": "never"}
    sim = Sim("tripeaks", PEAKS.deal, settings, store=ProfileStore(tmp_path, None))
    sim.choose("menu", "back")
    sim.wait(65 - sim.now)
    saved = json.loads((tmp_path / "profiles/default/saves/tripeaks.json").read_text())
    assert (saved["seconds"], saved["presses"]) == (pytest.approx(60, abs=1), 2)


def test_a_win_is_counted_once_though_it_is_undone_and_made_again_after_a_restart(tmp_path):
    sim = Sim("tripeaks", PEAKS.deal, store=ProfileStore(tmp_path, None))
    sim.skip(PEAKS.line)
    sim.open(UNDO)
    sim.store.close()
    sim = Sim(None, store=ProfileStore(tmp_path, None))
    sim.open(REDO)
    assert sim.play.won and sim.profile.statistics.records["tripeaks"].wins == 1


@pytest.mark.parametrize(
    ("wrong", "why"), [({"reached": 6}, "beyond its moves"), ({"deal": 2}, "not those of its deal")]
)
def test_a_save_that_contradicts_itself_is_refused(wrong, why):
    fields = save_fields(random_play(GAMES["klondike"].usual(), 1, 5).saved())
    with pytest.raises(ValueError, match=why):
        read_save("klondike", fields | wrong)
