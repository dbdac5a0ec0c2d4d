"""The browser edition beside the desktop's: size, launch, presses, steps and the solver.

    installer/build web && python -m benchmarks.browser [chromium] [tablet] [slowed] [webkit]

Both editions play the same deals by the same real key presses. A press is drawn when the game has
given the whole of the next frame to the window or the canvas. In a browser it is shown when the
browser has next painted. A launch runs from the command, or from asking for the page, to the first
frame.
"""

import statistics
import sys
import tempfile
import time
import zlib
from itertools import pairwise
from pathlib import Path

from benchmarks.figures import percentile
from benchmarks.responsiveness import KeySender, TimedGame
from games.profiles.playthrough import numbered_deal
from games.solver.search import solve
from games.solver.tasks import Solve
from games.web.solver_worker import pack
from tests.browsers.site import BUILT, Site
from tests.browsers.tab import Tab
from tests.support.deals import Known, defaults
from tests.support.real import STEPPING, virtual_screen

GAMES = ("tripeaks", "klondike", "freecell")
DEAL = 3
MOVES = 25
STEP = 0.4
TIMED = {"scan.step_seconds": STEP, "scan.rest_after_loops": 0}
AS_A_TABLET = ("force-device-scale-factor=2", "window-size=1180,960")
NOTE_FRAMES = """
window.framesDrawn = [];
window.framesShown = [];
window.keys = [];
addEventListener("keydown", (event) => keys.push(performance.timeOrigin + event.timeStamp), true);
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
let drawnAt = null;
CanvasRenderingContext2D.prototype.drawImage = function (...values) {
  drawImage.apply(this, values);
  if (!this.canvas.isConnected) return;
  if (drawnAt === null) queueMicrotask(() => {
    framesDrawn.push(performance.timeOrigin + drawnAt);
    drawnAt = null;
    const note = () => framesShown.push(performance.timeOrigin + performance.now());
    requestAnimationFrame(() => setTimeout(note));
  });
  drawnAt = performance.now();
};
"""
TIME_THE_SOLVER = """
const [request, done] = arguments;
const main = document.querySelector("script[type=module]").src;
const worker = new Worker(new URL("solver-worker.js", main), {type: "module"});
let began;
worker.onmessage = ({data}) => {
  if (data.reply) return done((performance.now() - began) / 1000);
  began = performance.now();
  worker.postMessage(request);
};
"""


def known_deal(name):
    game = defaults().game(name)
    deal = numbered_deal(game, DEAL)
    line = [str(move) for move in solve(game, game.start(deal.cards), lambda: False).line]
    return Known(game, deal, {}, "winnable", line, None)


def long_search():
    game = defaults().changed({"spider.suits": 4}).game("spider")
    return Solve(game, game.start(numbered_deal(game, DEAL).cards), 600)


class TimedTab(Tab):
    def __init__(self, display, folder, kind):
        flags = AS_A_TABLET if kind == "tablet" else ()
        super().__init__(display, folder, "webkit" if kind == "webkit" else "chromium", flags)
        self._keys = KeySender(display)
        self._sent = []
        if kind == "slowed":
            self.devtools("Emulation.setCPUThrottlingRate", rate=4)

    def key(self, name):
        time.sleep(0.02 + len(self._sent) % 13 / 1000)
        presses = len(self.logged("press", "switch"))
        self._sent.append(time.time())
        self._keys.tap(name)
        time.sleep(0.1)  # Asking the page for its log would hold up its answer.
        self.wait_until(lambda: len(self.logged("press", "switch")) > presses)

    def launch_time(self):
        return self.run("return framesDrawn[0] - performance.timeOrigin") / 1000

    def take_latencies(self):
        """Those to drawn and to shown."""
        time.sleep(0.5)
        keys, drawn, shown = self.run("return [keys, framesDrawn, framesShown]")
        answers = [next(i for i, at in enumerate(drawn) if at > key) for key in keys]
        sent = self._sent
        self._sent = []
        return [
            [frames[answer] / 1000 - at for answer, at in zip(answers, sent, strict=True)]
            for frames in (drawn, shown)
        ]


def describe(times):
    median = statistics.median(times) * 1000
    return f"median {median:.0f} ms, 95th percentile {percentile(times, 95) * 1000:.0f} ms"


def measure_desktop(display, deals):
    launches = []
    latencies = []
    for known in deals:
        with (
            tempfile.TemporaryDirectory() as folder,
            TimedGame(display, Path(folder), known, STEPPING) as game,
        ):
            game.wait_until(lambda game=game: game.log)
            launches.append(time.perf_counter() - game.launched)
            game.play(known.line[:MOVES], two_switches=True)
            latencies += game.latencies
    began = time.perf_counter()
    long_search().run(lambda: False)
    print(f"desktop: launch {statistics.median(launches):.2f} s; drawn: {describe(latencies)}")
    print(f"  a long search: {time.perf_counter() - began:.1f} s", flush=True)


def measure_browser(display, deals, kind):
    launches = []
    drawn = []
    shown = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(STEPPING, NOTE_FRAMES) as site,
        TimedTab(display, Path(folder), kind) as tab,
    ):
        tab.open(site, "game=clock")
        print(f"{kind}: first visit {tab.launch_time():.2f} s")
        time.sleep(15)
        for known in deals:
            tab.open(site, f"game={known.game.name}&deal={DEAL}")
            launches.append(tab.launch_time())
            time.sleep(5)
            tab.play(known.line[:MOVES], two_switches=True)
            to_drawn, to_shown = tab.take_latencies()
            drawn += to_drawn
            shown += to_shown
        print(f"  later visits: {', '.join(f'{each:.2f}' for each in launches)} s")
        print(f"  {len(drawn)} presses, drawn: {describe(drawn)}; shown: {describe(shown)}")
        site.set_settings(TIMED)
        tab.open(site, "game=clock")
        time.sleep(8 + 50 * STEP)
        times = tab.logged("highlight", "t")[-50:]
        errors = [abs(later - earlier - STEP) for earlier, later in pairwise(times)]
        print(f"  a step's error: {describe(errors)}, worst {max(errors) * 1000:.0f} ms")
        tab.driver.set_script_timeout(600)
        seconds = tab.driver.execute_async_script(TIME_THE_SOLVER, pack((1, long_search())))
        print(f"  a long search: {seconds:.1f} s", flush=True)


if __name__ == "__main__":
    files = (path for path in BUILT.rglob("*") if path.is_file())
    print(f"Compressed: {sum(len(zlib.compress(p.read_bytes())) for p in files) / 1e6:.2f} MB")
    all_deals = [known_deal(name) for name in GAMES]
    with virtual_screen("2400x2000") as screen:
        measure_desktop(screen, all_deals)
        for each_kind in sys.argv[1:] or ("chromium", "tablet", "slowed", "webkit"):
            measure_browser(screen, all_deals, each_kind)
