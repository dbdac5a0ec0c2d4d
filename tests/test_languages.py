"""The translations that ship, and choosing among them."""

import re
import sys
from random import Random
from string import Formatter

import pytest

from docs.tools import catalogue
from games.desktop.sdl import system_languages
from games.edge.inputs import Heard, Key
from games.profiles.stored import Progress
from games.rules.registry import GAMES
from tests.support.aimless import press_aimlessly
from tests.support.cases import in_turn
from tests.support.deals import winning_deal
from tests.support.sim import Sim

every_language = pytest.mark.parametrize("language", catalogue.TRANSLATED)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def as_tuple(value):
    return (value,) if isinstance(value, str) else tuple(value)


@every_language
def test_every_message_is_translated_with_its_fields(language):
    for message in list(catalogue.translation(language))[1:]:
        wanted = set().union(*map(fields, as_tuple(message.id)))
        assert all(as_tuple(message.string)) and not message.fuzzy, message.id
        for form in (form for text in as_tuple(message.string) for form in text.split("|")):
            assert wanted - {"count"} <= fields(form) <= wanted | {"count"}, message.id


@every_language
def test_the_compiled_translation_is_up_to_date(language):
    assert catalogue.file_of(language, "mo").read_bytes() == catalogue.compiled(language)


@pytest.mark.parametrize(("name", "language"), in_turn(GAMES, catalogue.TRANSLATED))
def test_each_kind_of_move_is_told_with_no_english_and_no_markup(name, language):
    known = winning_deal(name)
    sim = Sim.of(known, {"display.language": language, "speech.level": "everything"})
    sim.choose(known.line[0], "undo", "hint", "where-am-i", "game-state", "available-moves", "back")
    sim.sample(known)
    said = " ".join(sim.logged("say", "text"))
    assert not re.search(r"[{}|=]|\b(of|the|pile|Moved|empty)\b", said)
    assert {utterance.language for utterance in sim.spoken} == {language}


def test_polish_cards_take_their_cases_and_counts_their_plurals():
    sim = Sim.of(winning_deal("clock"), {"display.language": "pl"})
    sim.choose("p5>h11")
    assert "dziewiątkę karo na godzinę jedenastą" in sim.view.happened
    sim = Sim.of(winning_deal("clock"), {"display.language": "pl"})
    counts = []
    for move in winning_deal("clock").line[:5]:
        sim.choose(move)
        sim.send(Key("w"))
        counts.append(re.search(r"\d ruch\w*", sim.view.happened)[0])
    assert counts == ["1 ruch", "2 ruchy", "3 ruchy", "4 ruchy", "5 ruchów"]
    sim.choose(*winning_deal("clock").line[5:7])
    assert "damę kier" in sim.logged("say", "text")[-1]


@every_language
def test_voice_commands_stay_in_english(language):
    sim = Sim.of(winning_deal("clock"), {"display.language": language})
    for phrase in ("tap nine of diamonds", "tap eleven o'clock", "tap undo", "tap menu"):
        sim.send(Heard(phrase))
    assert sim.logged("move", "move") == ["p5>h11"]
    assert sim.logged("command", "name") == ["undo", "menu"]


@pytest.mark.parametrize(("system", "used"), [(["fr", "de", "pl"], "de"), (["fr"], "en")])
def test_a_first_run_is_in_the_systems_language_with_a_way_out_in_english(system, used):
    class Abroad(Sim):
        system_languages = system

    sim = Abroad(None, progress=Progress())
    assert sim.settings.values["display.language"] == used == sim.spoken[0].language
    assert any("Language" in each.label for each in sim.view.panel.buttons)


def test_the_system_is_asked_for_its_languages(monkeypatch):
    monkeypatch.setenv("LANG", "pl_PL.UTF-8")
    monkeypatch.setenv("LANGUAGE", "de:es")
    assert sys.platform != "linux" or system_languages() == ["pl", "de", "es"]


def test_a_language_in_which_the_player_gets_nowhere_is_put_back():
    sim = Sim()
    for key in ("f2", "tab", "tab", "return"):
        sim.send(Key(key))
    assert sim.settings.values["display.language"] == "pl"
    press_aimlessly(sim, "every 3 s", Random(1), 180)
    assert sim.settings.values["display.language"] == "en"


def test_a_number_has_the_languages_decimal_mark():
    sim = Sim(settings={"display.language": "de"})
    sim.choose("slower")
    assert "1,75" in sim.view.happened
