import re

from docs.tools import settings_page
from games.rules.registry import GAMES
from tests.support.deals import ROOT


def test_the_settings_page_is_up_to_date():
    assert settings_page.PAGE.read_text(encoding="utf-8") == settings_page.page()


def test_every_game_has_its_rules():
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert all(f"## {game.title()} (`{name}`)" in rules for name, game in GAMES.items())


def test_every_link_leads_to_a_file():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
