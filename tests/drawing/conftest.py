"""The drawing is tested on the desktop's canvas, whose pixels pygame can examine."""

from tests.desktop.conftest import no_screen_or_speakers  # noqa: F401
