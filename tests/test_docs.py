import re

import pytest

from docs.tools import settings_page
from games.rules.registry import GAMES
from games.settings.definitions import SETTINGS
from tests.support.deals import ROOT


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
    assert all(f"## {game.title()} (`{name}`)" in rules for name, game in GAMES.items())


def test_every_link_leads_to_a_file():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
