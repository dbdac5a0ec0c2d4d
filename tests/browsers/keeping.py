"""A page loses nothing, comes back by itself, works offline and is updated whole."""

import random
import shutil
import time

from games.storage.exports import export_profile, import_profile
from tests.browsers.playing import LINK, winning_line
from tests.browsers.site import BUILT, Site
from tests.browsers.tab import Tab
from tests.support.profiles import add_profile, as_opened
from tests.support.real import STEPPING

MOVES = STEPPING | {"scan.stops": "moves", "speech.level": "off"}
KEPT_OFFLINE = "navigator.serviceWorker.ready.then(() => arguments[0]())"


def draws_made(tab):
    """The stock's stop says how many of its 23 cards are left."""
    stock = "return [...document.querySelectorAll('#tree button')].map((b) => b.textContent)"
    (name,) = [name for name in tab.run(stock) if name.startswith("Next card")]
    return 23 - int(name.split()[2])


def draw(tab):
    before = len(tab.logged("move", "move"))
    tab.key("d")
    tab.wait_until(lambda: len(tab.logged("move", "move")) > before)


def test_twenty_killed_browsers_lose_no_logged_move(display, tmp_path):
    chance = random.Random(1)
    with Site(MOVES) as site:
        for done in range(20):
            with Tab(display, tmp_path) as tab:
                tab.open(site, "" if done else LINK)
                assert draws_made(tab) == done
                draw(tab)
                time.sleep(chance.choice((0, 0, 0.005, 0.05)))
        with Tab(display, tmp_path) as tab:
            tab.open(site)
            assert draws_made(tab) == 20


def test_it_starts_again_with_the_server_gone_and_keeps_the_sites_settings(display, tmp_path):
    with Site(MOVES) as site, Tab(display, tmp_path) as tab:
        tab.open(site, LINK)
        tab.play(winning_line()[:3], two_switches=True)
        tab.driver.execute_async_script(KEPT_OFFLINE)
        assert tab.devtools("Page.getInstallabilityErrors")["installabilityErrors"] == []
        played = tab.log
        tab.driver.quit()
    with Tab(display, tmp_path) as tab:
        tab.open(site)
        assert tab.logged("game", "status") == ["resumed"]
        tab.log = played + tab.log
        tab.choose("hint", two_switches=True)
        tab.wait_until(lambda: tab.logged("highlight", "label")[-1].startswith("Hint:"))
        assert not any("guess" in text for text in tab.logged("say", "text"))
        tab.play(winning_line()[:5], two_switches=True)


def test_an_update_waits_for_the_next_visit_and_comes_whole(tab, tmp_path):
    def versions():
        names = tab.run("return performance.getEntriesByType('resource').map(r => r.name)")
        return {name.split("/")[-2] for name in names} - {"cards"}

    (old,) = (path.parent.name for path in BUILT.glob("*/main.js"))
    newer = shutil.copytree(BUILT, tmp_path / "newer")
    (newer / old).rename(newer / "newer")
    for path in (newer / "index.html", newer / "service-worker.js"):
        path.write_text(path.read_text().replace(old, "newer"))
    with Site(MOVES) as site:
        tab.open(site, LINK)
        tab.driver.execute_async_script(KEPT_OFFLINE)
        site.folder = newer
        tab.driver.execute_async_script("""
            navigator.serviceWorker.oncontrollerchange = () => arguments[0]();
            navigator.serviceWorker.ready.then((registration) => registration.update());
        """)
        draw(tab)
        assert tab.run(f"return fetch('{old}/game.pack').then((r) => r.ok)")
        assert versions() == {old} and tab.logged("game", "status") == ["started"]
        tab.open(site)
        assert versions() == {"newer"} and draws_made(tab) == 1
        tab.wait_until(lambda: not any(old in name for name in tab.run("return caches.keys()")))


def test_a_second_tab_takes_over_and_a_press_takes_the_game_back(tab):
    with Site(MOVES) as site:
        tab.open(site, LINK)
        draw(tab)
        first = tab.driver.current_window_handle
        tab.driver.switch_to.new_window("tab")
        tab.open(site)
        tab.click_buttons("Next card")
        tab.wait_until(lambda: tab.logged("move", "move"))
        tab.driver.switch_to.window(first)
        tab.wait_until(lambda: "another tab" in tab.run("return document.body.innerText"))
        tab.log = []
        tab.key("d")
        tab.wait_until(lambda: "resumed" in tab.logged("game", "status"))
        assert draws_made(tab) == 2


def test_after_a_fatal_error_the_page_comes_back_by_itself(tab):
    with Site(MOVES) as site:
        tab.open(site, LINK)
        draw(tab)
        # An exception from under Python's clock is fatal to it, as a lack of memory would be.
        tab.run("Date.now = () => { throw new RangeError('out of memory') }")
        tab.wait_until(lambda: tab.logged("reopened", "cause"))
        tab.wait_until(lambda: "resumed" in tab.logged("game", "status"))
        assert draws_made(tab) == 1
        draw(tab)


def test_refused_and_full_storage_are_told_and_nothing_is_lost(tab):
    def said(words):
        return any(words in text for text in tab.logged("say", "text"))

    with Site(MOVES, "navigator.storage.persist = async () => false") as site:
        tab.open(site, LINK)
        tab.wait_until(lambda: said("may erase saved games"))
        tab.run("""
            window.put = IDBObjectStore.prototype.put;
            const full = new DOMException("", "QuotaExceededError");
            IDBObjectStore.prototype.put = () => { throw full };
        """)
        draw(tab)
        tab.wait_until(lambda: said("no room left"))
        tab.run("IDBObjectStore.prototype.put = put")
        tab.wait_until(lambda: said("Everything is saved again"))
        tab.open(site)
        assert draws_made(tab) == 1 and not said("may erase")


def test_a_profile_goes_from_the_desktop_to_the_browser_and_back(tab, tmp_path):
    desktop = tmp_path / "desktop"
    add_profile(desktop, "Zoë")
    export_profile(desktop, "Zoë", tmp_path / "from-desktop.solitaire")
    # The site's settings are as Notepad saves them, which only chardet can read.
    with Site() as site:
        site.settings = '[scan]\r\nmode = "off"\r\n'.encode("utf-16")
        tab.open(site, LINK)
        tab.click_buttons("Menu", "Settings", "Profiles", "Add and remove", "Import")
        tab.run("HTMLInputElement.prototype.click = () => { window.picking = true }")
        tab.click_buttons("Choose a file")
        assert tab.run("return picking")
        picker = tab.driver.find_element("css selector", "input[type=file]")
        picker.send_keys(str(tmp_path / "from-desktop.solitaire"))
        tab.click_buttons("Zoë", "Klondike", "Carry on")
        tab.wait_until(lambda: "resumed" in tab.logged("game", "status"))
        tab.click_buttons("Menu", "Settings", "Profiles", "This profile", "Export")
        tab.click_buttons("Save the file")
        tab.wait_until(lambda: list(tmp_path.glob("Downloads/Zoë*.solitaire")))
    import_profile(tmp_path / "again", next(tmp_path.glob("Downloads/Zoë*.solitaire")))
    before = as_opened(desktop, "Zoë")
    after = as_opened(tmp_path / "again", "Zoë")
    assert (after.settings, after.statistics) == (before.settings, before.statistics)
    assert [game.moves for game in after.games] == [game.moves for game in before.games]
    assert tab.errors == []


def test_the_report_opens_and_its_spreadsheet_is_saved(tab, tmp_path):
    with Site({"scan.mode": "off"}) as site:
        tab.open(site, LINK)
        draw(tab)
        tab.click_buttons("Menu", "Statistics", "Progress", "Write a report")
        tab.click_buttons("Save the spreadsheet")
        tab.wait_until(lambda: list(tmp_path.glob("Downloads/*.csv")))
        tab.click_buttons("Open the report")
        tab.wait_until(lambda: len(tab.driver.window_handles) == 2)
        tab.driver.switch_to.window(tab.driver.window_handles[1])
        tab.wait_until(lambda: "Progress" in tab.driver.title)
    header, row = (
        next(tmp_path.glob("Downloads/*.csv")).read_text(encoding="utf-8-sig").splitlines()
    )
    assert dict(zip(header.split(","), row.split(","), strict=True))["moves"] == "1"
