"""One view of every screen. `python -m tests.support.gallery FOLDER` draws them all, to look at."""

import os
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path

from games.edge.inputs import Raw
from games.profiles.kept import MOST_KEPT
from games.profiles.statistics import Record, Statistics
from games.profiles.stored import Progress
from games.rules.registry import GAMES
from games.screens.call import Calling
from games.screens.deals import NEW_GAME
from games.screens.leaving import QUIT, STEP_AWAY, Away
from games.screens.setup.own_sound import SoundFitting
from games.screens.setup.questions import ModeQuestion
from games.screens.speed import offer_to_late_player
from games.screens.ways_back import EARLIER_POSITIONS, PutBackOffer
from games.screens.welcome import Welcome
from games.settings.definitions import THEME
from tests.support.alone import choose_button, every_screen
from tests.support.deals import defaults, known_deals, winning_deal
from tests.support.sim import Sim

SIZES = [(800, 600), (1280, 720), (1920, 1080), (720, 1280)]


def _played():
    records = {name: Record(128, 64, 4000, 30000, 1250, 104, 150, 2, 12) for name in GAMES}
    times = tuple(0.3 + (n % 7) * (n % 5) / 16 for n in range(200))
    return Sim("clock", winning_deal("clock").deal, statistics=Statistics(records, times))


def _set_up():
    sim = Sim(None)
    sim.show(Welcome())
    sim.tick()
    yield sim.view
    sim.choose("set-up")
    sim.wait(1)
    for name in ("key:space", "key:return"):
        yield sim.view
        for closed in (True, False) * 2:
            sim.send(Raw(name, closed))
            sim.wait(0.4)
        sim.wait(1)
    yield sim.view
    sim.choose("skip")
    while sim.view.panel.cards:
        if sim.view.panel.cards[0]:
            yield sim.view
            sim.wait(0.8)
            sim.press()
        sim.wait(0.2)
    for command in ("skip", "skip", "done", "done", "skip", "practise"):
        yield sim.view
        sim.choose(command)
    sim.press()
    yield sim.view


def _clocks():
    sim = Sim()
    sim.choose("set-up")
    sim.wait_until(lambda: isinstance(sim.screen, ModeQuestion), 200)
    yield sim.view
    choose_button(sim, sim.view.panel.buttons[1])
    yield sim.view
    sim = Sim(None, progress=Progress())
    sim.select()
    yield sim.view


def _ways_back():
    known = winning_deal("klondike")
    sim = Sim.of(known, {"switches.shared": True})
    for _ in range(MOST_KEPT):
        sim.skip(["draw"] * 3)
        sim.open(NEW_GAME)
    sim.skip(["draw"])
    before = sim.profile.undoubted
    fitting = SoundFitting(lambda context: None)
    for screen in (PutBackOffer(before, game_differs=True), fitting, Calling("Вода"), Away()):
        sim.show(screen)
        yield sim.view
    for command in (EARLIER_POSITIONS, QUIT, STEP_AWAY):
        sim.open(command)
        yield sim.view
    sim.show(offer_to_late_player(sim.settings))
    yield sim.view


def _endings():
    known = winning_deal("tripeaks")
    earlier = Record(3, 3, 100, 100, best_score=1, fewest_moves=99, streak=3)
    sim = Sim("tripeaks", known.deal, statistics=Statistics({"tripeaks": earlier}))
    sim.think()
    sim.skip(known.line[:-1])
    sim.win(known.line)
    sim.wait(5)
    yield sim.view
    sim = Sim.of(known_deals("clock")[-1])
    sim.choose("hint")
    sim.look()
    yield sim.view
    yield from _ways_back()
    problem = "Ж:/" + "длинная папка/" * 12 + "настройки, 3: " + "ж " * 60
    yield Sim(problems=[problem] * 5).view


def _longest_piles(name):
    view = Sim(name, settings={"scan.mode": "hold", "menu.question_buttons": name == "clock"}).view
    game = view.cards.game
    piles = [
        (None,) * pile.count(None) + game.pack[12::-1] if place.kind.fanned else pile
        for place, pile in zip(game.places, view.cards.piles, strict=True)
    ]
    return replace(view, cards=replace(view.cards, piles=tuple(piles)), dealing=None)


def every_kind_of_view():
    menus = (sim.view for sim in every_screen(_played, by_switch=False))
    views = [*menus, *_set_up(), *_clocks(), *_endings()]
    panels = {
        (v.panel.title, len(v.panel.text), len(v.panel.figures), len(v.panel.buttons)): v
        for v in views
        if v.panel
    }
    return [*map(_longest_piles, GAMES), *panels.values()]


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from games.desktop.canvas import PygameCanvas
    from games.drawing.look import Look
    from games.drawing.renderer import Renderer

    pygame.display.init()
    pygame.font.init()
    (folder := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    gallery = every_kind_of_view()
    for theme, size in product(THEME.choices, SIZES):
        canvas = PygameCanvas(pygame.Surface(size))
        look = Look.of(canvas, defaults().changed({"display.theme": theme, "display.text_size": 2}))
        for number, view in enumerate(gallery):
            Renderer().draw(canvas, look, view)
            pygame.image.save(canvas.surface, folder / f"{theme}-{size[0]}-{number:03}.bmp")
