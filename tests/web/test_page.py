"""The whole web front end, in a pretend browser."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import games.drawing.art
import games.web
from tests.web.pretend import PretendBrowser

PEAKS = "game=tripeaks&deal=3"


@pytest.fixture
def browser(tmp_path):
    return PretendBrowser(tmp_path)


def said(browser, words):
    return [text for text in browser.logged("say", "text") if words in text]


def test_a_move_is_logged_only_once_it_is_stored(browser):
    browser.open(PEAKS)
    browser.database.fate = "pending"
    browser.key("d", "KeyD")
    browser.key("d", "KeyD")
    browser.wait(1)
    assert browser.logged("move", "move") == []
    browser.database.fate = "stored"
    browser.wait(1)
    assert browser.logged("move", "move") == ["draw", "draw"]
    assert "Next card, 21 left" in browser.open().buttons


@pytest.mark.parametrize(("fate", "words"), [("full", "no room"), ("failed", "does not let")])
def test_a_database_that_refuses_is_told_of_once_and_caught_up_later(browser, fate, words):
    browser.open(PEAKS)
    browser.database.fate = fate
    browser.key("d", "KeyD")
    browser.wait(10)
    assert len(said(browser, words)) == 1 and browser.logged("move", "move") == ["draw"]
    browser.database.fate = "stored"
    browser.wait(3)
    assert said(browser, "Everything is saved again")
    assert "Next card, 22 left" in browser.open().buttons


def test_a_renamed_profile_leaves_nothing_under_its_old_name(browser):
    browser.open(PEAKS).click("Menu", "More", "Settings", "Profiles", "This profile", "Rename")
    for key, code in (("Ł", "KeyL"), ("u", "KeyU")):
        browser.key(key, code)
    browser.click("Done")
    folders = {path.split("/")[1] for path in browser.database.files if "/" in path}
    assert folders == {"", "Łu"}


def test_refusal_to_keep_the_files_is_told_once_a_week(browser):
    browser.database.promise = "refused"
    assert said(browser.open(PEAKS), "may erase")
    assert not said(browser.open(), "may erase")
    (note,) = (name for name in browser.notes if "erasing" in name)
    browser.notes[note] = str(float(browser.notes[note]) - 8 * 24 * 3600)
    assert said(browser.open(), "may erase")


def test_hiding_the_page_saves_the_games_time(browser):
    browser.open(PEAKS).key("d", "KeyD")
    browser.wait(3)
    before = browser.database.files["profiles/default/saves/tripeaks.json"]
    browser.app.save()
    browser.wait(0.1)
    assert browser.database.files["profiles/default/saves/tripeaks.json"] != before


def test_what_a_page_cannot_do_is_on_no_screen(browser):
    assert "Quit" not in browser.open().buttons
    browser.click("Play now")
    assert "Gamepad" in browser.buttons and "Voice commands" not in browser.buttons
    browser.open(PEAKS).click("Menu", "More", "Settings", "More")
    assert "Voice commands" not in browser.buttons
    browser.click("Display")
    assert not [name for name in browser.buttons if "Window" in name or "screen" in name]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=chess", "the game 'chess'"),
        ("game=clock&deal=-1", "deal '-1'"),
        ("deal=5", "of which game"),
    ],
)
def test_a_wrong_link_is_explained(browser, query, words):
    assert said(browser.open(query), words)


def test_a_link_changes_no_setting_and_a_crash_does_not_deal_it_again(browser):
    browser.open("game=%20TriPeaks&deal=3&scan.mode=off&scan.step_seconds=0.1")
    browser.wait(1)
    assert len(browser.logged("highlight", "label")) == 1
    browser.key("d", "KeyD")
    browser.open(PEAKS, crashes=1, cause="crash")
    assert browser.logged("reopened", "cause") == ["crash"]
    assert browser.logged("game", "status") == ["resumed"]


def test_a_first_visit_is_in_the_browsers_language_and_voice(browser):
    browser.open(languages=("fr-FR", "pl-PL", "en"))
    assert browser.notes["language"] == "pl"
    assert {voice for _, voice, _ in browser.synthesiser.spoken} == {"Zosia"}


def test_a_screen_readers_user_can_silence_the_games_voice_for_good(browser):
    browser.open(PEAKS).tree.clicks = [0]
    browser.wait(1.5)
    assert browser.tree.shown["toggle"]["on"]
    browser.open().synthesiser.spoken.clear()
    browser.key("d", "KeyD")
    assert browser.tree.shown["news"].startswith("Drew") and browser.synthesiser.spoken == []


def test_the_middle_of_a_covered_cards_element_is_on_no_later_one(browser):
    browser.open("game=freecell&deal=1")
    boxes = [box for _, kind, _, box, _ in browser.tree.shown["elements"] if kind == "BUTTON"]
    assert len(boxes) > 52
    for left, top, width, height in boxes:
        x, y = left + width / 2, top + height / 2
        assert sum(0 < x - b[0] < b[2] and 0 < y - b[1] < b[3] for b in boxes) == 1


@pytest.mark.parametrize(
    ("shape", "size"),
    [((820, 1180, 2), [1640, 2360]), ((400, 300, 1), [640, 480]), ((2560, 1440, 3), [3840, 2160])],
)
def test_the_canvas_has_the_screens_pixels_within_limits(browser, shape, size):
    browser.open(PEAKS).shell.size = shape
    browser.send({"type": "resize"})
    assert browser.painter.sizes[0] == size


def test_the_page_knows_every_order_and_every_part_of_the_art(browser):
    page = Path(games.web.__file__).parent / "page"
    sent = re.findall(r'order\(\s*"(\w+)"', (page.parent / "canvas.py").read_text())
    painter = (page / "painter.js").read_text()
    assert len(sent) > 10 and all(
        re.search(rf"^  {name}\b|\"{name}\"", painter, re.M) for name in sent
    )
    known = set(re.findall(r"[\w-]+", (page / "svg.js").read_text(encoding="utf-8"))) | {"g"}
    for file in Path(games.drawing.art.__file__).parent.rglob("*.svg"):
        for shape in ElementTree.parse(file).iter():
            assert {shape.tag.partition("}")[2], *shape.attrib} <= known, file
