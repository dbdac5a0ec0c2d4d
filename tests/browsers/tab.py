"""The game in a real browser on a virtual screen, watched through its log and worked by keys."""

import contextlib
import json
import os
import shutil
import time
from pathlib import Path

import psutil
from selenium import webdriver
from selenium.common import WebDriverException

from tests.support.real import Watched, environment

BROWSERS = ("chromium", "firefox", "webkit")


def _chromium(folder, variables, *more_flags):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = ["disable-gpu", "disable-quic", "no-first-run", "disable-sync", "window-position=0,0"]
    flags += ["disable-background-networking", "disable-component-update", "window-size=1280,860"]
    flags += ["host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    flags += [f"user-data-dir={folder / 'profile'}", *more_flags]
    if os.geteuid() == 0:
        flags.append("no-sandbox")
    for flag in flags:
        options.add_argument(f"--{flag}")
    service = webdriver.ChromeService(shutil.which("chromedriver"), env=variables)
    return webdriver.Chrome(options, service)


def _firefox(folder, variables):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=variables)
    return webdriver.Firefox(options, service)


def _webkit(folder, variables):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--geometry=1280x760")
    # A virtual screen has no graphics card, and imitating one takes seconds for each frame.
    variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
    return webdriver.WebKitGTK(options, service)


class Tab(Watched):
    """A browser that keeps its files in `folder`, and is ended when its `with` block ends."""

    def __init__(self, display, folder, browser="chromium", flags=()):
        self.log = []
        self.errors = []
        self.environment = environment(DISPLAY=display, HOME=str(folder), NO_AT_BRIDGE="1")
        start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[browser]
        self.driver = start(folder, dict(self.environment), *flags)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def family(self):
        driver = psutil.Process(self.driver.service.process.pid)
        return [driver, *driver.children(recursive=True)]

    def kill(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            family = self.family()
            for process in family:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            self.driver.service.process.wait()

    def open(self, site, query=""):
        """Wait for the game's first line."""
        self.log = []
        self.driver.get(f"{site.address}?log&{query}")
        self.take_keyboard()
        self.wait_until(lambda: self.log, seconds=180)

    def take_keyboard(self):
        """With no window manager, a window must be given the focus."""
        self.xdotool("mousemove", 4, 400)
        for window in self.xdotool("search", "--onlyvisible", "--name", "Solitaire").split():
            self.xdotool("windowfocus", window)

    def run(self, script, *values):
        return self.driver.execute_script(script, *values)

    def read(self):
        if self.driver.service.process.poll() is not None:
            return
        # While the page is opening itself again, there is nothing to ask.
        with contextlib.suppress(WebDriverException, TypeError):
            lines, errors = self.run("return [logged.splice(0), errors.splice(0)]")
            self.log += map(json.loads, lines)
            self.errors += errors

    def wait_until(self, condition, seconds=60):
        try:
            super().wait_until(condition, seconds)
        except AssertionError as error:
            error.add_note(f"The page's errors: {self.errors}")
            raise

    def devtools(self, command, **values):
        return self.driver.execute_cdp_cmd(command, values)

    def be_a_tablet(self, width, height):
        shape = {"width": width, "height": height, "deviceScaleFactor": 2, "mobile": True}
        self.devtools("Emulation.setDeviceMetricsOverride", **shape)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    def _middle_of(self, start):
        """Wait for the button whose name begins so."""
        find = """
            const buttons = [...document.querySelectorAll("#tree button")];
            const button = buttons.find((each) => each.textContent.startsWith(arguments[0]));
            const box = button?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];
        """
        self.wait_until(lambda: self.run(find, start))
        return self.run(find, start)

    def click_buttons(self, *starts):
        for start in starts:
            time.sleep(0.6)  # Or two clicks in one place would be a double-click.
            x, y = self._middle_of(start)
            for kind in ("mousePressed", "mouseReleased"):
                self.devtools(
                    "Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1
                )

    def point_at(self, start):
        x, y = self._middle_of(start)
        self.devtools("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def tap_button(self, start):
        x, y = self._middle_of(start)
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
