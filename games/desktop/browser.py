"""Shows a file in the system's browser."""

import threading
from pathlib import Path


def open_in_browser(path: Path) -> None:
    import webbrowser  # It is slow to import, and seldom needed.

    # With some browsers the call lasts until they are closed.
    threading.Thread(target=webbrowser.open, args=[path.absolute().as_uri()], daemon=True).start()
