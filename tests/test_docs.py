import re

import pytest

from docs.tools import catalogue, settings_page
from games.rules.registry import GAMES
from games.settings.definitions import SETTINGS
from tests.support.deals import ROOT

DOCS = ROOT / "docs"
FOR_PLAYERS_AND_HELPERS = [
    "playing",
    "speech",
    "rules",
    "first-game",
    "what-to-try",
    "helpers",
    "installing",
]


def test_the_settings_page_is_up_to_date():
    assert settings_page.PAGE.read_text(encoding="utf-8") == settings_page.page()


def test_the_comments_in_the_shipped_config_are_up_to_date():
    config = settings_page.CONFIG.read_text(encoding="utf-8")
    assert config == settings_page.commented(config)


def test_a_bare_default_gets_its_comment_and_a_stale_comment_is_replaced():
    config = settings_page.CONFIG.read_text(encoding="utf-8")
    comment = "# How loud the voice is.\n"
    assert comment in config
    assert settings_page.commented(config.replace(comment, "")) == config
    assert settings_page.commented(config.replace(comment, "# Stale.\n\n# Too.\n")) == config


@pytest.mark.parametrize(
    ("instead", "cause"),
    [("", "no default for scan.loops"), ("loops = 2\nlaps = 2\n", "scan.laps, which has no")],
)
def test_a_setting_needs_both_a_definition_and_a_default(instead, cause):
    config = settings_page.CONFIG.read_text(encoding="utf-8")
    with pytest.raises(SystemExit, match=cause):
        settings_page.commented(config.replace("\nloops = 2\n", f"\n{instead}"))


def test_every_setting_is_explained_as_a_whole_or_value_by_value():
    for setting in SETTINGS.values():
        assert setting.help or setting.value_help, setting.key
        if setting.value_help:
            assert tuple(setting.value_help) == setting.steps, setting.key


def test_every_game_has_its_rules():
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert all(f"## {game.title()}\n" in rules for game in GAMES.values())


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *DOCS.glob("*.md")], ids=lambda p: p.name)
def test_every_link_and_picture_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', text_of(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("name", FOR_PLAYERS_AND_HELPERS)
def test_bold_words_are_on_screen_and_no_setting_goes_by_its_key(name):
    text = text_of(DOCS / f"{name}.md")
    messages = [str(message.id) for message in catalogue.messages()]
    for words in set(re.findall(r"\*\*(.+?)\*\*", text)) - {"Bold words"}:
        is_label = words[0].isupper() and " " not in words
        is_part_of_a_sentence = not is_label and any(words in each for each in messages)
        assert words in messages or is_part_of_a_sentence, words
    assert [key for key in SETTINGS if key in text] == []
