"""Writes the tables in docs/settings.md: `python -m docs.tools.settings_page`."""

from games.play.settings import SETTINGS
from tests.support.deals import ROOT

PAGE = ROOT / "docs" / "settings.md"
MARK = "<!-- The rest is written by docs/tools/settings_page.py, from config.toml. -->\n"


def page():
    lines, section, comment = [], "", []
    for line in (ROOT / "config.toml").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section, comment = line.strip("[]"), []
            lines += ["", f"## `{line}`", "", "| Key | Default | Allowed | Meaning |"]
            lines.append("|---|---|---|---|")
        elif line.startswith("# "):
            comment.append(line[2:])
        elif line and section:
            key, default = line.split(" = ")
            allowed = SETTINGS[f"{section}.{key}"].allowed.split(" like ")[0]
            lines.append(f"| `{key}` | `{default}` | {allowed} | {' '.join(comment)} |")
            comment = []
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
