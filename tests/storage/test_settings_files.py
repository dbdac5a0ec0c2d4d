import pytest

from games.settings import definitions as keys
from games.storage.files import FileError
from games.storage.folders import profile_folder
from games.storage.settings.layers import with_config
from games.storage.settings.own_file import read_own_settings
from tests.support.deals import ROOT, defaults

CLEAN = '[scan]\nmode = "step" # café\nstep_seconds = 1.25\n[switches]\none = ["key:return"]\n'


def load(folder, config=None, own=None):
    for name, text in (("config.toml", config), ("settings.toml", own)):
        if text is not None:
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    settings, problems = read_own_settings(folder)
    return with_config(settings, None if config is None else folder / "config.toml"), problems


def test_the_shipped_file_has_every_setting():
    assert set(defaults().values) == set(keys.SETTINGS)


def test_the_shipped_file_is_a_valid_config(tmp_path):
    assert with_config(defaults(), ROOT / "config.toml") == defaults()


NAMES = [
    "Mic (Realtek™ Audio)",
    "Anna’s AirPods",
    "Mic № 2 – “left”, nº½",
    "Ｍｉｃ\u00a0#1",
    "می\u200cک",
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("quotes", ['""', "''"])
def test_what_is_quoted_is_read_as_it_is_written(tmp_path, name, quotes):
    settings, problems = load(tmp_path, own=f"voice.microphone={quotes[0]}{name}{quotes[1]}")
    assert (settings[keys.MICROPHONE], problems) == (name, [])


@pytest.mark.parametrize("typed", ["“{}”", "‘{}’", "„{}“  # it’s hers", '“{}"', "{}"])
def test_an_apostrophe_outlasts_a_word_processors_quotes(tmp_path, typed):
    settings, _ = load(tmp_path, "voice.microphone ＝ " + typed.format("Anna’s AirPods™"))
    assert settings[keys.MICROPHONE] == "Anna’s AirPods™"


@pytest.mark.parametrize("key", "º²´µ…–")
def test_a_switchs_key_is_the_one_that_is_written(tmp_path, key):
    settings, _ = load(tmp_path, f'switches.one = [“key:{key}”, "axis:1:–"]')
    assert settings[keys.SWITCH_ONE] == (f"key:{key}", "axis:1:-")


def test_each_layer_lies_over_the_last(tmp_path):
    settings, _ = load(tmp_path, "scan.loops = 7", own="[scan]\nloops = 5\nstep_seconds = 4")
    assert (settings[keys.LOOPS], settings[keys.STEP], settings[keys.VOLUME]) == (7, 4, 0.8)


@pytest.mark.parametrize(
    "variant",
    [
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *(CLEAN.encode(code) for code in ("utf-16-le", "utf-32")),
        CLEAN.encode("cp1252").replace(b"caf", b"\x81"),
        CLEAN + "\x1a",
        CLEAN.replace("[scan]", "[  scan ]"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace('"step"', "“step”").encode("cp1252"),
        CLEAN.replace('"step"', "step"),
        *(CLEAN.replace("1.25", number) for number in ('"1,25"', '"1.25"', "1,25")),
        CLEAN.replace("step_seconds", "scan.step-seconds"),
        CLEAN.replace('["key:return"]', '"Key: Enter"'),
        CLEAN.replace('["key:return"]', '[\n  "key:return",  # big red\n]'),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(tmp_path, variant):
    assert load(tmp_path, variant) == load(tmp_path, CLEAN)
    assert load(tmp_path, variant)[0][keys.STEP] == 1.25


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nscan.step_seconds = 11", "line 2: scan.step_seconds must be a number from 0.1 to 10"),
        ("scan.step_seconds = nan", "from 0.1 to 10, not nan"),
        ("scan.step_seconds = true", "from 0.1 to 10, not true"),
        ("scan.loops = 1.5", "scan.loops must be a whole number"),
        ("scan.mode = 'fast'", '"auto", "step", "dwell", "hold", "clocks" or "off", not \'fast\''),
        ("scan.step_secnds = 1", "did you mean scan.step_seconds"),
        ("switches.one = ['key:spce']", "'key:spce' is not one"),
        ("switches.one = ['key:a']\nswitches.two = ['key:A']", 'cannot both have "key:a"'),
        ("scan.mode = 'step'\nswitches.two = []", "needs inputs in switches.one and switches.two"),
        ("display.width = '1,280'", "ambiguous"),
        ("scan.loops = 1\nscan.loops = 2", "line 2: scan.loops is set twice"),
        ("scan.mode = 'step", "lacks a quote"),
        ("version = 2", "newer release"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="nested"),
        pytest.param("[" + " " * 2000 + "a", "expected a [section]", id="spaces in a heading"),
        pytest.param("a" + " " * 3900 + "b", "expected a [section]", id="spaces in a key"),
        pytest.param("a = " + '"x\\' * 1300, "lacks a quote", id="unclosed quotes"),
        pytest.param("#" * 1_000_001, "over 1 MB", id="huge"),
    ],
)
def test_a_wrong_value_names_its_cause(tmp_path, text, message):
    with pytest.raises(FileError) as caught:
        load(tmp_path, text)
    assert message in str(caught.value)


def test_a_bad_value_in_the_players_own_file_costs_that_value_alone(tmp_path):
    own = "[scan]\nloops = many\nmode = 'hold\n[switches]\none = ['key:a']"
    settings, problems = load(tmp_path, own=own)
    assert (settings[keys.SWITCH_ONE], settings[keys.LOOPS], len(problems)) == (("key:a",), 2, 2)


def test_an_input_given_to_one_switch_is_taken_from_the_other(tmp_path):
    settings, _ = load(tmp_path, "switches.one = ['key:return']")
    assert settings.switches() == {"key:return": 1, "button:1": 2}


@pytest.mark.parametrize("name", ["..", "../x", "a/b", "a\\b", "C:", "", "nul", "a.", "x" * 41])
def test_a_profile_cannot_reach_outside_the_data_folder(tmp_path, name):
    with pytest.raises(FileError):
        profile_folder(tmp_path, name)
