"""Profiles on screen, with real files: by a helper's mouse, and by the player's own switch."""

import csv
from random import Random

import pytest

from games.catalogue import use_language
from games.cli import main
from games.edge.effects import ShowFile
from games.edge.inputs import Click, FileDropped, Key, Raw, Slept, Typed
from games.edge.jobs import WriteReport
from games.profiles.judge import Sign
from games.rules.moves import DRAW
from games.screens.context import Means
from games.screens.profiles import PROFILES
from games.screens.spelling import _spelt, characters_of, groups_of
from games.settings import definitions as keys
from games.storage.folders import profile_names, remember_profile, set_asks_at_launch
from games.storage.languages import install_languages
from games.storage.sittings import read_history
from games.storage.store import ProfileStore
from games.table.commands import UNDO
from tests.support.aimless import press_aimlessly
from tests.support.alone import Alone, get_back_to_a_game
from tests.support.deals import winning_deal
from tests.support.profiles import contents, stored
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")
TO_SETTINGS = ("Menu", "More", "Settings")
TO_PROFILES = (*TO_SETTINGS, "Profiles")


def playing(data, kind=Sim):
    return kind(PEAKS.game.name, PEAKS.deal, store=ProfileStore(data, None))


def relaunched(sim, data):
    sim.store.close()
    return Sim(None, store=ProfileStore(data, None))


def client(data, name, settings=""):
    (folder := data / "profiles" / name).mkdir(parents=True)
    (folder / "settings.toml").write_text(settings)
    (folder / "progress.json").write_text('{"version": 1, "last_game": "clock", "next_deals": {}}')


def click(sim, *labels):
    for label in labels:
        shown = (*(sim.view.panel.buttons if sim.view.panel else ()), *sim.view.toolbar)
        sim.send(Click(next(each.command for each in shown if each and each.label == label)))
        sim.wait(0.01)


def type_name(sim, name):
    sim.send(Typed(name))
    sim.send(Key("return"))
    sim.wait(0.01)


def history(data, name="default"):
    return [each.sitting for each in read_history(data / "profiles" / name).sittings]


def test_a_new_client_is_named_and_set_up_and_gets_nothing_of_the_last_ones(tmp_path):
    client(tmp_path, "default", "scan.step_seconds = 4\ndisplay.theme = 'light'")
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "New profile")
    type_name(sim, "李 明.")
    click(sim, "Set up")
    assert (sim.view.panel.title, sim.view.player) == ("Press your switch", "李 明")
    assert (sim.settings[keys.STEP], sim.settings[keys.THEME]) == (1.5, "dark")
    assert relaunched(sim, tmp_path).profile.name == "李 明"


def test_a_player_who_makes_a_profile_alone_is_told_that_it_keeps_their_switch(tmp_path):
    client(tmp_path, "default", "scan.step_seconds = 4\ndisplay.theme = 'light'")
    sim = playing(tmp_path)
    sim.choose("profiles", "new-profile", "done-typing")
    assert "switches, timing and voice are kept" in sim.view.panel.text[0]
    sim.choose("start-usual")
    sim.sit_out()
    assert (sim.profile.name, sim.settings[keys.STEP]) == ("Player 2", 4)
    assert sim.settings[keys.THEME] == "dark"


def spell(sim, alphabet, letter):
    group = characters_of(alphabet)
    while group != letter:
        group = next(each for each in groups_of(group) if letter in each)
        sim.select_label(_spelt(group))


def test_a_name_in_several_scripts_is_spelt_with_one_switch(tmp_path):
    sim = playing(tmp_path, Alone)
    sim.choose(PEAKS.line[0], "profiles", "rename-profile")
    for alphabet, name, letters in (
        ("latin", "", "zo"),
        ("accents", "Accented", "ë"),
        ("han", "Chinese", "明"),
    ):
        if name:
            sim.choose("alphabets")
            sim.select_label(name)
        for letter in letters:
            spell(sim, alphabet, letter)
    sim.choose("done-typing")
    sim.sit_out()
    get_back_to_a_game(sim)
    sim.choose(PEAKS.line[1])
    assert profile_names(tmp_path) == ("Zoë明",)
    assert relaunched(sim, tmp_path).play.reached == 2
    assert sum(each.counts.moves for each in history(tmp_path, "Zoë明")) == 2


@pytest.mark.parametrize(
    ("name", "why"),
    [("CLIENT B", "already"), ("../up", "cannot name"), ("Con", "Windows"), ("", "No letters")],
)
def test_a_name_that_will_not_do_is_refused_and_stays_to_be_mended(tmp_path, name, why):
    client(tmp_path, "default")
    client(tmp_path, "Client B")
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "This profile", "Rename")
    type_name(sim, name)
    assert why in sim.logged("refused", "reason")[-1] and sim.view.panel.entry == name


def test_typing_a_name_works_no_shortcut_and_makes_no_switch(tmp_path):
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "New profile")
    for letter in "wbbbb":
        for event in (
            Raw(f"key:{letter}", True),
            Key(letter),
            Typed(letter),
            Raw(f"key:{letter}", False),
        ):
            sim.send(event)
        sim.wait(0.4)
    assert sim.view.panel.entry == "wbbbb" and "where-am-i" not in sim.logged("command", "name")


def test_a_deleted_profile_is_got_back_whole(tmp_path):
    client(tmp_path, "default")
    client(tmp_path, "Client B", "scan.step_seconds = 4")
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "Client B", "Settings", "Profiles", "default", "Settings", "Profiles")
    click(sim, "Add and remove", "Delete a profile", "Client B", "Yes")
    assert profile_names(tmp_path) == ("default",)
    click(sim, "Add and remove", "Deleted profiles", "Client B", "Get it back", "Client B")
    assert (sim.profile.name, sim.settings[keys.STEP]) == ("Client B", 4)


def test_a_reset_profile_starts_afresh_and_what_it_held_can_be_got_back(tmp_path):
    sim = playing(tmp_path)
    sim.choose(*PEAKS.line[:3])
    click(sim, *TO_PROFILES, "This profile", "Reset", "With the usual settings", "Yes")
    assert sim.profile.is_new and stored(tmp_path).games == () and not history(tmp_path)
    sim.do(PROFILES.run)
    click(sim, "Add and remove", "Deleted profiles", "default", "Get it back")
    assert stored(tmp_path, "default 2").games[0].reached == 3


def test_a_profile_is_exported_and_imported_on_screen_without_replacing_any(tmp_path):
    sim = playing(tmp_path)
    sim.choose(*PEAKS.line[:3])
    click(sim, *TO_PROFILES, "This profile", "Export")
    (file,) = (tmp_path / "exports").iterdir()
    assert str(file) in sim.view.panel.text[1]
    click(sim, "Add and remove", "Import", file.stem)
    assert stored(tmp_path, "default 2").games[0].reached == 3
    (bad := tmp_path / "bad.solitaire").write_text("not an export")
    click(sim, "Add and remove", "Import")
    sim.send(FileDropped(str(bad)))
    sim.wait(0.1)
    assert "not an exported profile" in sim.view.panel.text[1]
    assert profile_names(tmp_path) == ("default", "default 2")


def test_a_helper_opens_a_client_who_uses_other_switches(tmp_path):
    client(tmp_path, "default")
    client(tmp_path, "Client B", "switches.one = ['button:5']")
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "Client B")
    sim.wait(300)
    assert relaunched(sim, tmp_path).profile.name == "Client B"


def test_the_lock_takes_a_pin_and_locks_again_by_itself(tmp_path):
    def labels():
        return [each.label for each in sim.view.panel.buttons]

    sim = playing(tmp_path)
    click(sim, *TO_SETTINGS, "More", "Menu", "PIN", *"0471", "Done", "Lock settings", "On")
    click(sim, "Unlock", *"1234", "Done")
    assert sim.logged("refused", "reason") == ["That is not the PIN"]
    for key in (*"0471", "return"):
        sim.send(Key(key))
    assert "Step time" in labels() and "0471" not in str(sim.log)
    sim.wait(200)
    click(sim, *TO_SETTINGS)
    assert labels() == ["Back", "Unlock", "Profiles"]
    sim.store.close()
    assert main(["profile", "reset-pin", "default", "--data-dir", str(tmp_path)]) == 0
    sim = relaunched(sim, tmp_path)
    click(sim, *TO_SETTINGS, "Unlock", "Back", "Settings")
    assert "Unlock" in labels() and not sim.logged("refused", "reason")


def test_a_locked_profile_can_be_left_for_another_but_not_changed(tmp_path):
    client(tmp_path, "default", "menu.lock_settings = true")
    client(tmp_path, "Client B")
    sim = playing(tmp_path)
    sim.choose("profiles")
    assert [each.label for each in sim.view.panel.buttons] == ["Back", "Client B"]


def test_a_locked_profile_cannot_be_deleted_from_another(tmp_path):
    client(tmp_path, "default")
    client(tmp_path, "Client B", "menu.lock_settings = true")
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "Add and remove", "Delete a profile", "Client B", "Yes")
    assert "is locked" in sim.logged("refused", "reason")[-1]
    assert profile_names(tmp_path) == ("Client B", "default")


def test_a_file_that_has_just_been_copied_is_listed_for_import(tmp_path):
    sim = playing(tmp_path)
    click(sim, *TO_PROFILES, "Add and remove")
    (tmp_path / "exports").mkdir(exist_ok=True)
    (tmp_path / "exports" / "Client B.solitaire").touch()
    click(sim, "Import")
    assert [each.label for each in sim.view.panel.buttons] == ["Back", "Client B"]


def test_a_helpers_visit_to_the_menus_is_no_sitting(tmp_path):
    sim = playing(tmp_path)
    click(sim, "Menu", "More", "Statistics", "Progress", "Write a report")
    assert history(tmp_path) == []


def test_a_helper_is_told_when_a_click_is_someones_switch(tmp_path):
    client(tmp_path, "Client C", "switches.one = ['mouse:left']")
    assert "Tab and Return" in asking(tmp_path).view.panel.text[0]


def test_a_prepared_switch_that_is_put_back_takes_pulse_only_with_it(tmp_path):
    sim = playing(tmp_path)
    click(sim, *TO_SETTINGS, "More", "Switches", "Switch 1", "Learn by pressing")
    for closed in (True, False) * 2:
        sim.send(Raw("key:f6", closed))
        sim.wait(0.01 if closed else 0.3)
    sim.wait(1)
    assert sim.settings[keys.PULSE_ONLY]
    sim = relaunched(sim, tmp_path)
    press_aimlessly(sim, "every 3 s", Random(1), 300)
    assert "key:f6" not in sim.settings.switches() and not sim.settings[keys.PULSE_ONLY]


def asking(data):
    client(data, "Client A", "switches.one = ['key:a']")
    client(data, "Client B", "scan.step_seconds = 4")
    remember_profile(data, "Client A")
    set_asks_at_launch(data, True)
    return Sim(None, store=ProfileStore(data, None))


def test_a_launch_asks_who_is_playing_at_the_slowest_pace_with_everyones_switch(tmp_path):
    sim = asking(tmp_path)
    assert {"key:a", "key:space"} <= sim.settings.switches().keys() and sim.settings[keys.STEP] == 4
    sim.select_label("Client B")
    sim.sit_out()
    assert (sim.profile.name, sim.play.game.name, sim.screen) == ("Client B", "clock", None)
    assert stored(tmp_path, "Client A").settings[keys.STEP] == 1.5
    assert not history(tmp_path, "Client A")


def test_a_launch_goes_on_unanswered_and_asks_again_for_a_player_who_comes_late(tmp_path):
    sim = asking(tmp_path)
    sim.wait(60)
    assert (sim.profile.name, sim.screen, sim.settings[keys.STEP]) == ("Client A", None, 1.5)
    sim.send(Raw("key:space", True))
    assert sim.view.panel.title == "Who is playing?"


def visiting(data):
    sim = asking(data)
    sim.select_label("Client B")
    sim.sit_out()
    assert sim.profile.name == "Client B"
    return sim


def test_a_press_during_the_countdown_to_another_player_leads_back_to_the_question(tmp_path):
    sim = asking(tmp_path)
    sim.select_label("Client B")
    sim.wait(5)
    sim.press()
    assert (sim.profile.name, sim.view.panel.title) == ("Client A", "Who is playing?")


def test_aimless_presses_leave_no_trace_in_a_profile_that_they_wander_into(tmp_path):
    sim = visiting(tmp_path)
    before = contents(tmp_path / "profiles" / "Client B")
    press_aimlessly(sim, "every 10 s", Random(1), 900)
    sim.take(sim.controller.leave())
    assert contents(tmp_path / "profiles" / "Client B") == before
    assert sim.store.remembered_profile() == "Client A"


def test_all_that_a_player_does_in_their_own_profile_is_saved_once_they_have_played(tmp_path):
    sim = visiting(tmp_path)
    sim.start(PEAKS.game.name, PEAKS.deal)
    sim.choose(*PEAKS.line[:12])
    sim.store.close()
    assert sum(each.counts.moves for each in history(tmp_path, "Client B")) == 12
    assert sim.store.remembered_profile() == "Client B"


def moves_saved(data, sim):
    sim.store.close()
    return sum(each.counts.moves for each in history(data, "Client B"))


def test_three_moves_show_that_the_player_is_who_they_said(tmp_path):
    sim = visiting(tmp_path)
    sim.start(PEAKS.game.name, PEAKS.deal)
    sim.choose(*PEAKS.line[:3])
    assert moves_saved(tmp_path, sim) == 3


@pytest.mark.parametrize("means", [each for each in Means if each is not Means.SWITCH])
def test_so_does_one_move_by_any_other_means(tmp_path, means):
    sim = visiting(tmp_path)
    sim.start(PEAKS.game.name, PEAKS.deal)
    sim.act(DRAW, means)
    assert moves_saved(tmp_path, sim) == 1


def test_presses_on_who_is_playing_say_nothing_about_the_last_players_settings(tmp_path):
    sim = asking(tmp_path)
    sim.change_settings({"scan.step_seconds": 1.0})
    for _ in range(12):
        sim.weigh(Sign.CAME_TO_NOTHING)
    assert sim.own_settings[keys.STEP] == 1.0


def test_a_player_whom_a_helper_opens_is_not_doubted_for_the_last_ones_presses(tmp_path):
    client(tmp_path, "default")
    client(tmp_path, "Client B")
    sim = playing(tmp_path)
    sim.weigh(Sign.CAME_TO_NOTHING, times=12)
    assert sim.profile.in_aimless_spell
    click(sim, *TO_PROFILES, "Client B")
    assert sim.profile.name == "Client B" and not sim.profile.in_aimless_spell


def test_the_last_players_switch_leads_out_of_a_profile_that_it_cannot_work(tmp_path):
    client(tmp_path, "default")
    client(tmp_path, "Client B", "switches.one = ['key:z']")
    sim = playing(tmp_path, Alone)
    sim.choose("profiles")
    sim.select_label("Client B")
    sim.sit_out()
    assert sim.profile.name == "Client B"
    sim.press()
    assert (sim.profile.name, sim.play.deal) == ("default", PEAKS.deal)


def test_a_sitting_agrees_with_the_play_log_though_the_game_never_ended(tmp_path):
    sim = playing(tmp_path)
    sim.choose(PEAKS.line[0], "undo")
    sim.open(UNDO)
    sim.choose("menu", "back")
    sim.press()
    sim.skip(PEAKS.line[:-1])
    sim.win(PEAKS.line)
    assert main(["report", "--data-dir", str(tmp_path), "--out", str(tmp_path / "r.csv")]) == 0
    (row,) = csv.DictReader((tmp_path / "r.csv").read_text(encoding="utf-8").splitlines())
    accepted = sim.logged("press", "accepted")
    counted = {name: int(row[name]) for name in ("moves", "wins", "presses", "undos", "refusals")}
    assert counted == {
        "moves": len(sim.logged("move", "move")),
        "wins": 1,
        "presses": accepted.count(True),
        "undos": 1,
        "refusals": len(sim.logged("refused", "reason")),
    }
    assert history(tmp_path)[0].counts.dropped == accepted.count(False) > 0


def test_progress_is_spoken_and_reported_by_switch_and_only_a_helper_erases_it(tmp_path):
    sim = playing(tmp_path)
    sim.skip(PEAKS.line[:-1])
    sim.win(PEAKS.line)
    sim.send(Slept())
    sim.choose("statistics", "progress")
    sim.wait(0.1)
    assert "played 2 times" in sim.spoken[-1].text and "winning streak is 1" in sim.spoken[-1].text
    sim.choose("report")
    assert sorted(file.suffix for file in (tmp_path / "exports").iterdir()) == [".csv", ".html"]
    sim.choose("back", "profiles", "erase-history")
    assert len(history(tmp_path)) == 2
    click(sim, "Erase the history", "Yes")
    assert not history(tmp_path) and stored(tmp_path).statistics.records["tripeaks"].wins == 1


def test_a_report_made_on_screen_suits_the_language_and_a_helper_can_open_it(tmp_path):
    sim = playing(tmp_path, ShowingFiles)
    sim.skip(PEAKS.line[:3])
    click(sim, "Menu", "More", "Statistics", "Progress", "Write a report", "Open the report")
    (page,) = (tmp_path / "exports").glob("*.html")
    assert sim.shown_files == [str(page)]
    assert sim.controller.devices().paused, "the focus must not be taken back from the browser"
    assert "profile,started," in page.with_suffix(".csv").read_text(encoding="utf-8")
    install_languages()
    use_language("de")
    sim.store.carry_out(WriteReport("default"))
    assert "profile;started;" in page.with_suffix(".csv").read_text(encoding="utf-8")


class ShowingFiles(Sim):
    def take(self, effects):
        self.shown_files += [each.path for each in effects if isinstance(each, ShowFile)]
        super().take(effects)

    def __init__(self, *arguments, **more):
        self.shown_files = []
        super().__init__(*arguments, **more)
