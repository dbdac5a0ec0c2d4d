"""Writes the tables in docs/settings.md: `python -m docs.tools.settings_page`."""

from games.settings.definitions import SETTINGS
from games.storage.settings.layers import descriptions
from tests.support.deals import ROOT

PAGE = ROOT / "docs" / "settings.md"
MARK = "<!-- The rest is written by docs/tools/settings_page.py, from config.toml. -->\n"


def page():
    lines, section, meanings = [], "", descriptions()
    for line in (ROOT / "config.toml").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
            lines += ["", f"## `{line}`", "", "| Key | Default | Allowed | Meaning |"]
            lines.append("|---|---|---|---|")
        elif line and section and not line.startswith("#"):
            key, default = line.split(" = ")
            setting = SETTINGS[f"{section}.{key}"]
            allowed = setting.allowed.split(" like ")[0]
            meaning = f"**{setting.label()}.** {meanings[setting.key]}"
            lines.append(f"| `{key}` | `{default}` | {allowed} | {meaning} |")
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
