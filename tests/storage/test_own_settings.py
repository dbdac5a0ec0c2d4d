import pytest

from games.settings import definitions as keys
from games.storage.safe_folder import SafeFolder
from games.storage.settings.own_file import change_own_settings, read_own_settings

STRICT = """# For the head switch.
[scan]
step_seconds = 2.0  # slower after lunch
loops = 4

[switches]
one = [
  "key:a",
]
"""


@pytest.mark.parametrize(
    "text",
    [STRICT, STRICT.replace("2.0", "2,0"), STRICT.replace("step_s", "Step_S"), STRICT + "[[["],
    ids=["strict", "decimal comma", "other case", "broken line"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_saving_keeps_comments_and_other_values(tmp_path, text, encoding):
    path = tmp_path / "settings.toml"
    path.write_text(text, encoding=encoding)
    changes = {"scan.step_seconds": 3.0, "switches.one": ("key:b", 'key:"'), "display.font": "a#b"}
    folder = SafeFolder(tmp_path)
    for _ in range(2):
        change_own_settings(folder, changes)
    settings, problems = read_own_settings(tmp_path)
    assert {key: settings.values[key] for key in changes} == changes
    assert (settings[keys.LOOPS], len(problems)) == (4, "[[[" in text)
    assert all(comment in path.read_text() for comment in ("head switch", "after lunch"))
