"""Shows a file in the system's browser."""

import subprocess
import sys
import threading
from pathlib import Path


def open_in_browser(path: Path) -> None:
    if sys.platform == "win32":
        # Whatever the game starts itself would end with it, so the running shell opens the file.
        subprocess.Popen(["explorer", str(path.absolute())])
        return
    import webbrowser  # It is slow to import, and seldom needed.

    # With some browsers the call lasts until they are closed.
    threading.Thread(target=webbrowser.open, args=[path.absolute().as_uri()], daemon=True).start()
