"""Makes the browser's devices, and runs the loop on them a step at a time."""

import json
import time
from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from games.catalogue import in_language
from games.edge.inputs import Trouble
from games.profiles.playthrough import numbered_deal
from games.runtime.devices import Devices
from games.runtime.loop import Loop
from games.runtime.recovery import KEEPS_CRASHING, REOPENED, Recovery
from games.session.controller import Controller
from games.settings.definitions import LANGUAGE
from games.storage.deal_bank import new_dealer
from games.storage.folders import shipped
from games.storage.languages import install_languages
from games.storage.logs import FIRST_LINE_FIELDS, log_line
from games.web.audio import NoVoiceCommands, WebSound, WebSpeech
from games.web.browser import Browser
from games.web.files import WebStore
from games.web.inputs import WebInputs
from games.web.link import Link, asks_for_log, read_link
from games.web.samples import WebSamples
from games.web.solver import WebSolver
from games.web.tree import WebTree
from games.web.window import WebWindow

_LONGEST_WAIT = 0.25
"""The page calls at once when a device has news. This is for the limits on a silent one."""


class Opening(NamedTuple):
    """How the page was opened."""

    query: str
    """The end of its address, such as `?game=clock&log`."""
    languages: list[str]
    """The browser's, with the most wanted first."""
    site_settings: str | None
    """The `settings.toml` beside the page, in base 64."""
    seconds: float
    """How long ago it was first opened, before any crash."""
    crashes: int
    cause: str
    """Why the page has opened itself again, if it has."""


class WebApp:
    """The game in a page."""

    def __init__(
        self,
        browser: Browser,
        opening: Opening,
        home: Path = Path("/switch-solitaire"),
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        install_languages()
        self._browser = browser
        self._clock = clock
        self._began = clock() - opening.seconds
        self._logs = asks_for_log(opening.query)
        self._first_line_fields = {} if opening.cause else FIRST_LINE_FIELDS
        recovery = Recovery(opening.crashes)
        config = _written(home / "settings.toml", opening.site_settings)
        self._store = WebStore(browser, home / "data", home / "out", config, recovery.skips_saves)
        controller = self._begin_session(opening, recovery)
        window = WebWindow(browser)
        devices = Devices(
            window=window,
            inputs=WebInputs(browser.inputs, window, home / "in"),
            sound=WebSound(browser.sounds, shipped("sounds")),
            speech=WebSpeech(browser.synthesiser, self._log_speech),
            microphone=NoVoiceCommands(),
            samples=WebSamples(browser.microphone),
            solver=WebSolver(browser.worker),
            accessibility=WebTree(browser.tree, browser.notes),
            files=self._store,
            log=self._log,
            clock=clock,
            wall_clock=time.time,
        )
        self.loop = Loop(controller, devices, recovery)
        if opening.cause:
            self._log("reopened", {"cause": opening.cause})
            with in_language(self.loop.state.settings[LANGUAGE]):
                self.loop.post(Trouble(REOPENED()))

    def step(self) -> float:
        """Take a turn, and return how many seconds the next can wait."""
        self.loop.step()
        self._store.store_changes(self._clock())
        return min(self.loop.seconds_to_wait(), _LONGEST_WAIT)

    def save(self) -> None:
        """The page is being hidden, after which the browser may end it with no warning."""
        self.loop.save()
        self._store.store_changes(self._clock())

    def _begin_session(self, opening: Opening, recovery: Recovery) -> Controller:
        profile = self._store.open(self._store.remembered_profile())
        with in_language(profile.settings[LANGUAGE]):
            link = Link() if opening.cause else read_link(opening.query)
            problems = [link.problem, KEEPS_CRASHING() if recovery.plain_look else ""]
        profile = replace(profile, problems=(*filter(None, problems), *profile.problems))
        deal = None
        if link.game and link.deal is not None:
            deal = numbered_deal(profile.settings.game(link.game), link.deal)
        clients = {} if opening.cause else self._store.clients_to_ask()
        languages = [code.partition("-")[0].lower() for code in opening.languages]
        controller = Controller(profile, new_dealer())
        controller.begin(link.game, deal, not recovery.leaves_table, languages, clients)
        return controller

    def _log(self, event: str, fields: Mapping[str, object]) -> None:
        """As on the desktop, a move is logged only once it is safe."""
        if self._logs:
            seconds = self._clock() - self._began
            line = log_line(seconds, event, {**fields, **self._first_line_fields})
            self._first_line_fields = {}
            self._store.once_stored(partial(self._browser.shell.log, line))

    def _log_speech(self, text: str) -> None:
        self._log("sound", {"name": "speech", "text": text})


def start(browser: Browser, opening: str) -> WebApp:
    """The page calls this, with the `Opening` as JSON."""
    return WebApp(browser, Opening(**json.loads(opening)))


def _written(path: Path, base64: str | None) -> Path | None:
    if base64 is None:
        return None
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b64decode(base64))
    return path
