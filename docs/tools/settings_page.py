"""Makes the comments in config.toml and the tables in docs/settings.md from the settings.

The defaults, their order and the lines above the first section are config.toml's own.
"""

from games.settings.definitions import SETTINGS
from tests.support.deals import ROOT

CONFIG = ROOT / "config.toml"
PAGE = ROOT / "docs" / "settings.md"
MARK = "<!-- The rest is written by docs/tools/settings_page.py. -->\n"


def defaults_by_section(config):
    """Each default in the text of config.toml, as it is written: `{section: {name: default}}`."""
    sections = {}
    section = None
    for line in map(str.strip, config.splitlines()):
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), {})
        elif line and not line.startswith("#") and section is not None:
            name, _, default = line.partition("=")
            section[name.strip()] = default.strip()
    keys = {f"{section}.{name}" for section, names in sections.items() for name in names}
    if missing := SETTINGS.keys() - keys:
        raise SystemExit(f"config.toml has no default for {min(missing)}")
    if unknown := keys - SETTINGS.keys():
        raise SystemExit(f"config.toml sets {min(unknown)}, which has no definition")
    return sections


def explanation(setting):
    """A line on the setting, and a line on each of its values, as far as it has them."""
    lines = [setting.help.english] if setting.help else []
    for value, note in setting.value_help.items():
        lines.append(f'"{value}": {note.english[0].lower()}{note.english[1:]}')
    return lines


def commented(config):
    """The text of config.toml, with each setting's explanation as the comment above it."""
    lines = [config.partition("\n[")[0].rstrip()]
    for section, defaults in defaults_by_section(config).items():
        lines += ["", f"[{section}]"]
        for name, default in defaults.items():
            lines += [f"# {line}" for line in explanation(SETTINGS[f"{section}.{name}"])]
            lines.append(f"{name} = {default}")
    return "\n".join(lines) + "\n"


def page():
    """The text of docs/settings.md, with a table for each section below its introduction."""
    lines = []
    for section, defaults in defaults_by_section(CONFIG.read_text(encoding="utf-8")).items():
        lines += ["", f"## `[{section}]`", ""]
        lines += ["| Key | On screen | Default | Allowed |", "|---|---|---|---|"]
        for name, default in defaults.items():
            setting = SETTINGS[f"{section}.{name}"]
            lines.append(f"| `{name}` | {setting.label()} | `{default}` | {setting.allowed} |")
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return introduction + MARK + "\n".join(lines) + "\n"


def update():
    CONFIG.write_text(commented(CONFIG.read_text(encoding="utf-8")), encoding="utf-8")
    PAGE.write_text(page(), encoding="utf-8")
