import subprocess
import sys
from contextlib import closing

import pytest

from games.cli import main
from games.rules.deal_text import write_deal
from games.storage.store import ProfileStore
from tests.support import histories
from tests.support.deals import known_deals, winning_deal
from tests.support.profiles import FORMAT_1, add_profile, contents
from tests.support.real import COMMAND, environment

CLOCK = winning_deal("clock")
DEAL = write_deal(CLOCK.game, CLOCK.deal.cards) + "\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, deal=DEAL):
        (tmp_path / "deal.txt").write_bytes(deal if isinstance(deal, bytes) else deal.encode())
        return main([*words, "--data-dir", "data"]), *capsys.readouterr()

    return run


def test_deal_prints_one_pile_or_row_a_line(run):
    _, out, _ = run("deal", "tripeaks", "--deal", "7")
    assert [len(line.split()) for line in out.splitlines()] == [3, 6, 9, 10, 24]
    assert run("deal", "tripeaks", "--cards", "deal.txt", deal=out) == (0, out, "")
    assert run("deal", "tripeaks")[1] != out


@pytest.mark.parametrize(
    "variant",
    [
        DEAL.lower().replace("10", "t"),
        DEAL.replace(" ", ", ").replace("\n", ";\r\n\r\n"),
        "# A deal\n" + DEAL.replace("\n", " # AS\n"),
        DEAL.translate(str.maketrans("CDHS", "♣♦♥♠")).encode("utf-16"),
        DEAL.replace("H", "❤\ufe0f").replace("S", "♠\ufe0f").encode("utf-8-sig"),
        DEAL.replace(" ", "\u00a0").encode("cp1252"),
    ],
)
def test_deal_files_as_people_save_them_read_like_clean_ones(run, variant):
    assert run("deal", "clock", "--cards", "deal.txt", deal=variant) == (0, DEAL, "")


def test_moves_prints_the_legal_moves_after_others(run):
    status, out, _ = run("moves", "clock", "--cards", "deal.txt", "--after", "P5>H11  p4>h7")
    assert (status, set(out.split())) == (
        0,
        {"p4>h10", "p3>h7", "p3>p1", "p1>p4", "p2>p6", "p6>p5"},
    )


@pytest.mark.parametrize(
    ("words", "deal", "cause"),
    [
        ("deal canfield", DEAL, "canfield"),
        ("deal clock --deal -3", DEAL, "'-3' is not a whole number"),
        ("deal clock --deal 1 --cards deal.txt", DEAL, "not allowed with"),
        ("--deal 1", DEAL, "need a game"),
        ("moves clock", DEAL, "--deal --cards is required"),
        ("deal clock --cards none.txt", DEAL, "cannot read none.txt"),
        ("deal clock --config none.toml", DEAL, "cannot read none.toml"),
        ("deal clock --cards deal.txt", DEAL.replace("9S", "1S"), "line 2: '1S' is not a card"),
        ("deal clock --cards deal.txt", DEAL.replace("9S", "5H"), "5H is a duplicate"),
        ("deal clock --cards deal.txt", DEAL.replace("9S", "9C"), "9C is not dealt"),
        ("deal clock --cards deal.txt", DEAL.replace("9S", ""), "not 39; missing: 9S"),
        ("moves clock --cards deal.txt --after p1>", DEAL, "'p1>' is not a move"),
        ("moves clock --cards deal.txt --after p9>p1", DEAL, "no place 'p9'"),
        ("moves clock --cards deal.txt --after p1>h1", DEAL, "p1>h1, is illegal: 1 o'clock needs"),
        ("solve clock --deal 1 --seconds soon", DEAL, "--seconds must be a number"),
        ("clock --log deal.txt/log", DEAL, "cannot write the log"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(run, words, deal, cause):
    status, out, error = run(*words.split(), deal=deal)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize("words", ["--help", "--version", "deal clock", "solve clock --deal 1"])
def test_text_commands_load_no_pygame(words, tmp_path):
    command = [*COMMAND[:2], "-X", "importtime", *COMMAND[2:], *words.split()]
    command += ["--data-dir", str(tmp_path)]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    assert done.stdout and "pygame" not in done.stdout + done.stderr


def test_the_supervisor_loads_none_of_the_game_and_plain_files_need_no_detector(tmp_path):
    def loaded_by(code):
        command = [sys.executable, "-P", "-c", f"import sys; {code}; print(*sys.modules)"]
        return subprocess.check_output(command, env=environment(), text=True).split()

    (tmp_path / "plain.toml").write_text("# Łucja\nscan.mode = 'step'\n", encoding="utf-8")
    run = f"from games.cli import main; main(['--data-dir', {str(tmp_path)!r}, "
    supervisors = loaded_by(run + "'no-such-game'])")
    assert not {"games.rules", "games.catalogue", "dataclasses"}.intersection(supervisors)
    config = str(tmp_path / "plain.toml")
    assert "chardet" not in loaded_by(run + f"'deal', 'clock', '--config', {config!r}])")


def test_with_no_display_it_says_so_in_one_line(tmp_path):
    command = [*COMMAND, "--data-dir", str(tmp_path)]
    variables = environment() if sys.platform == "linux" else environment(SDL_VIDEODRIVER="none")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        variables.pop(name, None)
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "display" in done.stderr


def test_solve_prints_a_verdict_and_a_line_that_wins(run):
    status, out, _ = run("solve", "clock", "--cards", "deal.txt", "--after", "p5>h11")
    verdict, line = out.splitlines()
    assert (status, verdict) == (0, "winnable")
    assert run("moves", "clock", "--cards", "deal.txt", "--after", f"p5>h11 {line}") == (0, "", "")
    assert run("solve", "clock", "--deal", "1", "--seconds", "0") == (0, "unknown\n", "")
    lost = write_deal(CLOCK.game, known_deals("clock")[-1].deal.cards)
    assert run("solve", "clock", "--cards", "deal.txt", deal=lost) == (0, "unwinnable\n", "")


def test_a_profile_is_listed_renamed_exported_and_imported(run, tmp_path):
    assert run("profile", "list") == (0, "", "")
    add_profile(tmp_path / "data", "default")
    assert run("profile", "rename", "default", "प्रिया") == (0, "", "")
    assert run("profile", "export", "प्रिया", "out/file") == (0, "", "")
    assert run("profile", "import", "out/file")[0] == 2
    assert run("profile", "import", "out/file", "--as", "list") == (0, "list\n", "")
    assert run("profile", "list") == (0, "list\nप्रिया\n", "")
    assert contents(tmp_path / "data" / "profiles" / "list") == contents(FORMAT_1)


@pytest.mark.parametrize("options", ["--data-dir . --config c.toml", "--data-dir=."])
@pytest.mark.parametrize("words", ["{} profile list", "profile {} list", "Profile List {}"])
def test_options_may_stand_anywhere(tmp_path, monkeypatch, capsys, words, options):
    monkeypatch.chdir(tmp_path)
    add_profile(tmp_path, "Ann")
    (tmp_path / "c.toml").write_text("scan.loops = 3")
    assert (main(words.format(options).split()), *capsys.readouterr()) == (0, "Ann\n", "")


def test_a_profile_may_be_named_like_a_command(run):
    assert run("--profile", "report", "deal", "clock", "--cards", "deal.txt") == (0, DEAL, "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("profile", "one of list, rename"),
        ("profile remove Ann", "not 'remove'"),
        ("profile rename Ann", "NEW"),
        ("profile rename Bo Cy", "no profile called Bo"),
        ("profile export Bo file", "no profile called Bo"),
        ("profile export Ann .", "is a folder"),
        ("profile export Ann deal.txt/file", "cannot write"),
        ("profile import none", "cannot read none"),
        ("profile import deal.txt", "not an exported profile"),
        ("profile reset-pin Bo", "no profile called Bo"),
        ("profile list --config none.toml", "cannot read none.toml"),
        ("report", "--out"),
        ("report --profile Bo --out r.csv", "no profile called Bo"),
        ("report --out r.pdf", "r.pdf"),
        ("report --out deal.txt/r.csv", "cannot write"),
    ],
)
def test_a_mistake_about_a_profile_gets_one_line_and_creates_nothing(run, tmp_path, words, cause):
    add_profile(tmp_path / "data", "Ann")
    before = {*tmp_path.rglob("*"), tmp_path / "deal.txt"}
    status, out, error = run(*words.split())
    assert (status, out, error.count("\n"), {*tmp_path.rglob("*")}) == (2, "", 1, before)
    assert cause in error


def test_reset_pin_removes_the_pin_and_nothing_else(run, tmp_path):
    path = add_profile(tmp_path / "data", "Ann") / "settings.toml"
    before = path.read_text() + '\n[menu]\nlock_settings = true\nlock_pin = "1234"\n'
    path.write_text(before)
    assert run("profile", "reset-pin", "Ann") == (0, "", "")
    assert path.read_text() == before.replace("1234", "")


@pytest.mark.parametrize(
    ("words", "listed"),
    [("--help", "  report "), ("profile -h", "  reset-pin "), ("profile import --help", "--as")],
)
def test_help_lists_the_commands(capsys, words, listed):
    with pytest.raises(SystemExit, match="0"):
        main(words.split())
    assert listed in capsys.readouterr().out


def test_a_name_that_the_pipe_cannot_carry_is_escaped(tmp_path):
    add_profile(tmp_path, "Łucja")
    command = [*COMMAND, "profile", "list", "--data-dir", str(tmp_path)]
    variables = environment(PYTHONIOENCODING="cp1252")
    done = subprocess.run(command, env=variables, capture_output=True, check=True)
    assert done.stdout.strip() == rb"\u0141ucja"


def test_a_report_with_no_profile_yet_is_empty_and_creates_none(run, tmp_path):
    assert run("report", "--out", "r.csv") == (0, "", "")
    assert len((tmp_path / "r.csv").read_bytes().splitlines()) == 1
    assert not (tmp_path / "data").exists()


def test_a_report_is_of_the_named_profile_and_in_its_language(run, tmp_path):
    add_profile(tmp_path / "data", "default")
    folder = add_profile(tmp_path / "data", "Łucja")
    (folder / "settings.toml").write_text('display.language = "pl"')
    histories.store(histories.history(histories.STEADY, 1, weeks=1), folder)
    assert run("--profile", "Łucja", "report", "--out", "r.csv") == (0, "", "")
    assert len((tmp_path / "r.csv").read_bytes().splitlines()) == 4
    assert run("report", "--profile", "Łucja", "--out", "r.html") == (0, "", "")
    assert "Łucja" in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("words", ["profile list", "report --out {}"])
def test_commands_on_profiles_load_no_pygame(words, tmp_path):
    command = [*COMMAND[:2], "-X", "importtime", *COMMAND[2:], "--data-dir", str(tmp_path)]
    command += [word.format(tmp_path / "r.html") for word in words.split()]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    assert "pygame" not in done.stdout + done.stderr


def test_an_order_that_had_to_be_assumed_is_named(run):
    one_line = " ".join(DEAL.split())
    status, out, err = run("deal", "clock", "--cards", "deal.txt", deal=one_line)
    assert (status, out, err.count("\n")) == (0, DEAL, 1) and "--order" in err
    given = run("deal", "clock", "--cards", "deal.txt", "--order", "piles", deal=one_line)
    assert given == (0, DEAL, "")


def test_a_profile_is_found_whatever_its_case(run, tmp_path):
    (add_profile(tmp_path / "data", "Ann") / "settings.toml").write_text("spider.suits = 4")
    assert "H" in run("deal", "spider", "--deal", "1", "--profile", "ann")[1]
    with closing(ProfileStore(tmp_path / "data", None)) as store:
        assert store.open("ann").all_names == ("Ann",)


@pytest.mark.parametrize(
    "words",
    [
        ("report", "--profile", "Ann", "--out", "notes.html"),
        ("report", "--profile", "Ann", "--out", "notes.csv"),
        ("profile", "export", "Ann", "notes.solitaire"),
    ],
)
def test_only_an_empty_file_or_one_of_the_same_kind_is_replaced_unasked(run, tmp_path, words):
    add_profile(tmp_path / "data", "Ann")
    (file := tmp_path / words[-1]).write_text("profile,notes\nAnn,likes Pyramid")
    status, _, err = run(*words)
    assert (status, err.count("\n")) == (2, 1) and "--force" in err
    assert file.read_text().endswith("likes Pyramid")
    assert run(*words, "--force")[0] == 0 and b"likes Pyramid" not in file.read_bytes()
    assert run(*words)[0] == 0
    file.write_text("")
    assert run(*words)[0] == 0 and file.read_bytes()


def test_a_log_never_replaces_the_deal(run, tmp_path):
    status, _, err = run("clock", "--cards", "deal.txt", "--log", "deal.txt")
    assert status == 2 and "--force" in err and (tmp_path / "deal.txt").read_text() == DEAL


def test_a_start_that_fails_keeps_the_last_log(run, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    (tmp_path / "log.jsonl").write_text(last := '{"t": 0.1, "event": "game"}\n')
    assert run("clock", "--log", "log.jsonl")[0] == 1
    assert (tmp_path / "log.jsonl").read_text() == last
