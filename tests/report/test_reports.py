import csv
import html
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from functools import cache
from html.parser import HTMLParser
from random import Random

import pytest

from games.catalogue import use_language
from games.profiles.counts import Counts
from games.profiles.history import History
from games.profiles.sittings import Activity, Recorder, Sitting
from games.report.page import page as page_of
from games.report.spreadsheet import spreadsheet
from games.report.timeline import dated_changes, marks, timeline
from games.storage.files import FileError
from games.storage.jobs import write_report
from tests.support.deals import ROOT, defaults
from tests.support.histories import IMPROVING, START, TIRING, Client, dated, history, store
from tests.test_catalogue import english_in, translated, translations  # noqa: F401

FORMAT_1 = ROOT / "tests" / "storage" / "format-1"
MOVE, UNDO = Activity.MOVE, Activity.UNDO
improving = cache(lambda: history(IMPROVING, 0))


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags = []
        self.text = ""
        write_report(folder, out := folder.parent / f"{folder.name}.HTML")
        self.source = out.read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if data.strip():
            self.text += f"{data}|"

    def every(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def rows(folder, encoding="utf-8"):
    write_report(folder, out := folder.parent / f"{folder.name}.Csv")
    with out.open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file))


def test_the_page_shows_the_trend_the_change_and_the_advice(tmp_path):
    store(improving(), tmp_path)
    page = Page(tmp_path)
    assert "Reaction time|✓ |Improving" in page.text and "Try a faster scan" in page.text
    assert "1|2026-02-16|Step time|2.3 seconds|2 seconds" in page.text
    assert sum(line.get("class") == "mark" for line in page.every("line")) == 3
    assert "not clearly worse" in page.text and "not a clinical assessment" in page.text


def test_the_page_stands_alone_and_every_chart_has_words(tmp_path):
    store(history(TIRING, 0, weeks=3), tmp_path)
    page = Page(tmp_path)
    assert "Try a break" in page.text
    assert page.every("html") == [{"lang": "en"}] and len(page.every("h1")) == 1
    assert [(svg["role"], "begins at" in svg["aria-label"]) for svg in page.every("svg")] == [
        ("img", True)
    ] * 4
    assert not re.search(r"<script|<link|src=|href=|url\(|@import|https?:", page.source)


@pytest.mark.usefixtures("translated")
def test_every_word_of_the_page_comes_from_the_catalogue(tmp_path):
    store(improving(), folder := shutil.copytree(FORMAT_1, tmp_path / "李"))
    use_language("de")
    page = Page(folder)
    assert not english_in([page.text.rpartition("}")[2], page.every("html")[0]["lang"]])


def test_a_name_stays_text_in_the_page():
    source = page_of(name := '</title><b id="x">Żaneta & {{title}} 李', History(()), None, 740_000)
    assert html.unescape(source).count(name) == 2 and "<b id" not in source


def test_a_format_1_profile_shows_its_totals_and_is_left_as_it_was(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "old")
    before = {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))}
    text = Page(folder).text
    assert "Clock|1|1|7:07|138|Klondike|2|0|" in text and "Of 153 earlier presses" in text
    assert rows(folder) == []
    assert {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))} == before


def test_damaged_totals_come_from_the_good_copy_or_are_said_to_be_unreadable(tmp_path):
    (tmp_path / "statistics.json").write_text("{")
    assert "could not be read" in Page(tmp_path).text
    shutil.copy(FORMAT_1 / "statistics.json", tmp_path / "statistics.last-good.json")
    assert "7:07" in Page(tmp_path).text


def test_odd_histories_still_make_a_page(tmp_path):
    for seed in range(40):
        chance, sittings = Random(seed), []
        for key in range(chance.choice((1, 2, 30))):
            counts = [
                Counts(*(chance.choice((0, 0, 6, 300)) for _ in Counts._fields))
                for _ in range(chance.choice((1, 4, 24)))
            ]
            sitting = replace(improving()[0].sitting, key=key, stretches=tuple(counts))
            sittings.append(dated(sitting, chance.choice((key, key, key, -15000, 900))))
        store(sittings, tmp_path / str(seed))
        assert not re.search(r"\b(nan|inf|None)\b", Page(tmp_path / str(seed)).source)
        assert len(rows(tmp_path / str(seed))) == len(sittings)


def test_years_are_drawn_in_longer_periods_with_marks_that_can_be_told_apart():
    def on(day):
        settings = defaults().changed({"scan.loops": day // 10 % 9}).values
        return dated(Sitting(day, (Counts(600, 30),), settings=settings), day)

    sittings = [on(day) for day in range(0, 1820, 5)]
    axis = timeline(sittings)
    found = dated_changes(sittings, sittings)
    assert (axis.weeks_in_a_period, len(axis.periods), len(found)) == (13, 20, 181)
    assert len(marks(found, axis)) <= 22 and sum(map(len, marks(found, axis))) == 181


def test_a_change_within_the_first_sitting_is_listed():
    sitting = replace(improving()[0].sitting, changed_from={"scan.loops": 5})
    sittings = [dated(sitting, 0)]
    assert [change[1:] for change in dated_changes(sittings, sittings)] == [("scan.loops", 5, 2)]


def test_the_spreadsheet_and_the_page_list_the_same_changes(tmp_path):
    def played(day, step, changed_from=None, moves=30):
        settings = defaults().changed({"scan.step_seconds": step}).values
        counts = Counts(600, moves, presses=40)
        key = next(keys)
        return dated(
            Sitting(key, (counts,), settings=settings, changed_from=changed_from or {}), day
        )

    keys = iter(range(10))
    sittings = [
        played(0, 2),
        played(1, 3),  # The settings file was edited.
        played(1, 2, {"scan.step_seconds": 3}),
        played(2, 6, {"scan.step_seconds": 2}, moves=0),
        played(40_000, 4),
        played(4, 4),
    ]
    store(sittings, tmp_path)
    changed = [row["started"][:10] for row in rows(tmp_path) if row["settings_changed"]]
    assert changed == ["2026-01-06", "2026-01-06", sittings[4].started[:10]]
    assert re.findall(r"2026-01-(\d+)\|Step time\|(\d) seconds\|(\d)", Page(tmp_path).text) == [
        ("06", "2", "3"),
        ("06", "3", "2"),
        ("09", "2", "4"),
    ]


def test_the_spreadsheet_has_a_row_for_each_sitting(tmp_path):
    store(improving(), folder := tmp_path / "李")
    for row, each in zip(rows(folder), improving(), strict=True):
        counts = each.sitting.counts
        assert datetime.fromisoformat(row["started"]) == datetime.fromisoformat(each.started)
        assert float(row["minutes"]) == pytest.approx(counts.seconds / 60, abs=0.01)
        numbers = [int(row[name]) for name in ("moves", "wins", "presses", "undos")]
        assert numbers == [counts.moves, each.sitting.wins, counts.presses, counts.undos]
    assert rows(folder, "utf-8-sig")[0]["profile"] == "李"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", "007", "1-2"])
def test_a_name_stays_text_in_the_spreadsheet(tmp_path, name):
    (row,) = csv.DictReader(spreadsheet(name, improving()[:1])[1:].splitlines())
    assert row["profile"] == f"'{name}"


@pytest.mark.parametrize("out", ["report.pdf", "report", "missing/report.csv", "folder.html"])
def test_a_report_that_cannot_be_written_says_why_and_leaves_nothing(tmp_path, out):
    (tmp_path / "folder.html").mkdir()
    with pytest.raises(FileError, match=r"\A.*(report|folder).*\Z"):
        write_report(tmp_path / "nobody", tmp_path / out)
    assert [path.name for path in tmp_path.iterdir()] == ["folder.html"]


def test_a_report_needs_no_pygame():
    code = "import sys, games.storage.jobs; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_launch_loads_neither_the_report_nor_its_template_engine():
    code = "import sys, games.launch, games.storage.store; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "games.storage.store" in loaded and not {"pystache", "games.report"} & set(loaded)


def test_a_report_replaces_an_earlier_one_but_no_other_page(tmp_path):
    out = tmp_path / "report.html"
    write_report(tmp_path / "Ann", out)
    write_report(tmp_path / "Bob", out)
    # Earlier releases wrote no white space between tags.
    out.write_text(re.sub(r">\s+<", "><", out.read_text(encoding="utf-8")), encoding="utf-8")
    write_report(tmp_path / "Cy", out)
    assert "for Cy" in out.read_text(encoding="utf-8")
    out.write_text('<!DOCTYPE html><meta charset="utf-8"><title>Notes</title>')
    with pytest.raises(FileError, match="holds something else"):
        write_report(tmp_path / "Ann", out)


def test_the_only_player_is_not_called_default(tmp_path):
    store(improving(), folder := tmp_path / "default")
    assert "Progress report|" in Page(folder).text and "default" not in Page(folder).text


DECLINING = Client(0.7, 1.4, settings={"scan.step_seconds": 2.3})


@pytest.mark.parametrize("days_ahead", [150, 40_000])
@pytest.mark.parametrize("count", [1, 3])
def test_sittings_under_a_clock_that_was_set_ahead_do_not_hide_a_decline(
    tmp_path, count, days_ahead
):
    sittings = list(history(DECLINING, 0))
    for at in range(2, 2 + count):
        sittings[at] = dated(sittings[at].sitting, days_ahead + at)
    store(sittings, tmp_path)
    text = Page(tmp_path).text
    assert "Reaction time|! |" in text and "to 2026-03-27" in text
    assert re.search(rf"\|{count} sittings? w\w+ recorded under (a )?wrong date", text)


declining = cache(lambda: history(DECLINING, 1, weekdays=(0, 3)))
quick = cache(lambda: history(replace(DECLINING, first_mean=0.5, last_mean=0.5), 2, weeks=1))


def moved(sittings, days):
    return [dated(each.sitting, each.day - START.toordinal() + days) for each in sittings]


def page_text(sittings, folder):
    """The words of the page, when the sittings were recorded in this order."""
    store(sittings, folder)
    return Page(folder).text


@pytest.mark.parametrize("count", [1, 3, 10])
def test_a_long_gap_near_the_end_hides_no_decline_and_is_named(tmp_path, count):
    before = declining()[:-count]
    after = moved(declining()[-count:], 200)
    text = page_text([*before, *after], tmp_path)
    assert "Reaction time|! |Declining" in text and "wrong date" not in text
    assert f"between {before[-1].started[:10]} and {after[0].started[:10]}" in text


def test_a_few_quick_days_after_a_gap_neither_cancel_a_decline_nor_hurry_the_player(tmp_path):
    text = page_text([*declining(), *moved(quick(), 200)], tmp_path)
    assert "Reaction time|!" in text and "That was before the gap" in text
    assert "faster scan" not in text


def test_the_dates_that_fit_the_rest_are_believed_though_they_are_fewer(tmp_path):
    text = page_text([*declining()[:-2], *moved(quick(), 200), *declining()[-2:]], tmp_path)
    assert "to 2026-03-26" in text and "3 sittings were recorded under wrong dates" in text
    assert "Ask the player what has changed" in text and "faster scan" not in text


def test_sittings_under_a_clock_that_was_reset_do_not_begin_the_report(tmp_path):
    text = page_text([*moved(quick(), -9000), *declining()], tmp_path)
    assert "from 2026-01-05" in text and "3 sittings were recorded under wrong dates" in text


def test_no_advice_rests_on_sittings_whose_dates_are_in_dispute(tmp_path):
    assert "faster scan" in page_text(moved(quick(), 200), tmp_path / "alone")
    assert "faster scan" not in page_text([*moved(quick(), 200), *quick()[:2]], tmp_path / "both")


def test_a_few_moves_that_are_taken_back_on_purpose_are_not_charted_as_inaccurate(tmp_path):
    store([sitting_of([MOVE] * 3 + [UNDO] * 3)], tmp_path)
    assert not re.search(r"\b0%", Page(tmp_path).text)
    assert rows(tmp_path)[0]["accuracy_percent"] == ""


def test_a_run_of_undos_is_one_mistake(tmp_path):
    store([sitting_of([MOVE] * 20 + [UNDO] * 10)], tmp_path)
    assert float(rows(tmp_path)[0]["accuracy_percent"]) == 95


def test_a_setting_changed_before_the_first_move_is_a_change(tmp_path):
    store([sitting_of([MOVE] * 5, {"scan.step_seconds": 3})], tmp_path)
    assert "Step time|1.5 seconds|3 seconds" in Page(tmp_path).text


def sitting_of(activities, changes=None):
    recorder = Recorder(defaults())
    for now, what in enumerate(activities):
        recorder.note(what, 30 * now, defaults().changed(changes or {}))
    return dated(recorder.take_unsaved(), 0)


def test_damaged_lines_of_history_are_owned_up_to(tmp_path):
    store(improving()[:8], tmp_path)
    lines = (tmp_path / "sittings.jsonl").read_text().splitlines()
    damaged = [line[:40] for line in lines[:5]]
    (tmp_path / "sittings.jsonl").write_text("\n".join([*damaged, *lines[5:], ""]))
    assert "5 lines of the history cannot be read" in Page(tmp_path).text
    (note,) = write_report(tmp_path, tmp_path / "report.csv")
    assert note.startswith("5 lines")


def test_a_spreadsheet_with_semicolons_has_decimal_commas():
    (row,) = csv.DictReader(spreadsheet("A", improving()[:1], ";").splitlines(), delimiter=";")
    assert re.fullmatch(r"\d+,\d+", row["minutes"])
