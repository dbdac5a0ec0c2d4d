"""A plain static server for `dist/web`, on this computer and under a path of its own."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.deals import ROOT
from tests.support.real import as_toml

BUILT = ROOT / "dist" / "web"
PATH = "/school/cards/"
_TAP = """
window.logged = [];
window.errors = [];
console.log = (line) => logged.push(line);
console.error = (...parts) => errors.push(parts.join(" "));
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
"""
"""WebDriver has no common way to read the console, so the page is served with this in front."""


class Site:
    """`script` runs before the game's own, to stand in for a device or to break something."""

    def __init__(self, settings=None, script=""):
        self.folder = BUILT
        self.script = script
        self.settings = None
        if settings:
            self.set_settings(settings)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.address = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def set_settings(self, settings):
        self.settings = as_toml(settings).encode()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *connection):
        self.site = site
        super().__init__(*connection, directory=site.folder)

    def do_GET(self):
        name = self.path.removeprefix(PATH).partition("?")[0]
        if not self.path.startswith(PATH):
            self.send_error(404)
        elif name in ("", "index.html"):
            tap = f"<head><meta charset=utf-8><script>{_TAP}{self.site.script}</script>"
            page = (self.site.folder / "index.html").read_text().replace("<head>", tap)
            self._send(page.encode(), "text/html")
        elif name == "settings.toml" and self.site.settings:
            self._send(self.site.settings, "text/plain")
        else:
            self.path = f"/{name}"
            super().do_GET()

    def _send(self, content, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
