"""Every word comes from the catalogue, and nothing depends on what the words are."""

import gettext
import io
import re

import pytest
from babel.messages.mofile import write_mo

from docs.tools import catalogue
from games.catalogue import ENGLISH, use_language
from games.edge.view import Panel
from games.rules.registry import GAMES
from games.settings.definitions import LANGUAGES
from tests.support.deals import winning_deal
from tests.support.gallery import every_kind_of_view
from tests.support.sim import Sim

_GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")
_UNTRANSLATED = {
    "Space",
    "Return",
    "default",
    "Language",
    "English",
    "Polski",
    "Español",
    "Deutsch",
}
"""The names of keys, of a profile and of languages, and the word that leads to those."""


def in_greek_letters(message):
    parts = re.split(r"(\{[^}]*\})", message)
    return "".join(p if p.startswith("{") else p.lower().translate(_GREEK) for p in parts)


@pytest.fixture(scope="module")
def translations():
    messages = catalogue.messages()
    for message in list(messages)[1:]:
        forms = message.id if message.pluralizable else [message.id]
        strings = tuple(map(in_greek_letters, forms))
        message.string = strings if message.pluralizable else strings[0]
    write_mo(compiled := io.BytesIO(), messages)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@pytest.fixture
def translated(translations, monkeypatch):
    monkeypatch.setattr(
        "games.catalogue._installed", dict.fromkeys(LANGUAGES, lambda: translations)
    )
    use_language(ENGLISH)


def english_in(texts):
    return set(re.findall("[A-Za-zñ]{2,}", " ".join(texts))) - _UNTRANSLATED


def test_the_list_for_translators_is_up_to_date():
    assert catalogue.FILE.read_bytes() == catalogue.template_file()


@pytest.mark.parametrize("name", GAMES)
def test_a_translated_game_has_no_english_word(translated, name):
    known = winning_deal(name)
    sim = Sim.of(known, {"speech.level": "everything"})
    sim.choose(known.line[0], "undo", "hint", "game-state", "open-cards", "available-moves")
    assert not english_in(node.name for node in sim.controller.view().tree.walk())
    sim.choose("back")
    assert not english_in(node.name for node in sim.controller.view().tree.walk())
    sim.sample(known)
    assert not english_in(sim.logged("say", "text"))


def test_every_screen_opens_when_translated_and_has_no_english_word(translated):
    views = every_kind_of_view()
    assert len(views) > 80
    for view in views:
        panel = view.panel or Panel("", ())
        labels = [button.label for button in (*panel.buttons, *view.toolbar) if button]
        texts = [panel.title, *panel.text, *panel.items, *(name for name, _ in panel.figures)]
        assert not english_in([view.happened, view.prompt, *labels, *texts])
