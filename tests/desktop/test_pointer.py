"""The mouse, touch and the resting pointer, through the real main loop."""

import pygame
import pytest

from games.edge.commands import NEXT_PAGE
from games.profiles.playthrough import numbered_deal
from games.profiles.stored import Progress
from games.rules.places import Spot
from games.rules.registry import GAMES
from games.screens.deals import NEW_GAME
from games.screens.menu import MENU
from games.screens.settings.lists import SETTINGS_SCREEN
from games.session.input.pointer import JUST_LOOK, PLAY_AGAIN
from games.table.commands import UNDO
from tests.support.aiming import AIMING
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.ways import by_dragging

FIVE = numbered_deal(GAMES["klondike"].usual(), 5)
DWELLING = AIMING | {"pointer.dwell": True, "display.width": 800, "display.height": 600}


def klondike(settings=AIMING):
    """It comes with the Seven of Hearts, and the Eight of Spades that it can go on."""
    sim = DesktopSim("klondike", FIVE, settings)
    named = {node.said[0]: node.target for node in sim.controller.view().tree.walk() if node.free}
    return sim, named["7 of Hearts"], named["8 of Spades"]


def moves(sim):
    return sim.logged("move", "move")


def button(sim, label):
    return next(each for each in sim.view.panel.buttons if each.label == label)


def rest_on(sim, target, seconds=1.5):
    for point in ((0, 0), sim.point_on(target)):
        sim.mouse(pygame.MOUSEMOTION, point)
    for _ in range(round(seconds / 0.25)):
        sim.wait(0.25)


def test_a_click_anywhere_ends_the_celebration(display, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("DISPLAY", display)
    known = winning_deal("klondike")
    sim = DesktopSim.of(known, AIMING | {"display.width": 800, "display.height": 600})
    sim.skip(known.line[:-1])
    by_dragging(sim, known.line[-1])
    assert sim.view.celebration is not None
    sim.click((5, 5))
    assert sim.view.panel.title == "You won!"


@pytest.mark.parametrize("how", ["double", "right", "one"])
def test_a_card_is_sent_to_its_best_place(how):
    sim, seven, eight = klondike(AIMING | {"pointer.one_click": how == "one"})
    sim.click(seven, button=3) if how == "right" else sim.double_click(seven)
    assert (moves(sim), sim.view.held) == ([f"{seven.place}>{eight.place}"], None)


def test_a_card_with_nowhere_to_go_says_so_and_is_put_down():
    sim, *_ = klondike()
    nodes = sim.controller.view().tree.walk()
    sim.double_click(next(node.target for node in nodes if node.free and not node.leads_to))
    assert "nowhere to go" in sim.view.happened and not sim.view.held
    assert sim.view.toolbar[0] is None


@pytest.mark.parametrize("below", [40, 200])
def test_a_click_below_a_pile_puts_the_held_card_on_it(below):
    sim, seven, eight = klondike()
    point = sim.app.renderer.rect_of(eight).move(0, below).midbottom
    sim.click(point)
    assert not sim.view.held
    sim.click(seven)
    sim.click(point)
    assert len(moves(sim)) == 1


def test_the_magnifier_shows_the_card_under_the_pointer():
    sim, seven, _ = klondike(AIMING | {"display.magnify": True})
    sim.tick()
    assert not sim.app.renderer.lens
    sim.mouse(pygame.MOUSEMOTION, seven)
    ((tile, _),) = sim.app.renderer.lens.tiles
    assert tile.card.rank == 7


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider"])
def test_large_text_takes_nothing_from_the_cards_and_a_panel_gets_the_toolbars_room(name):
    widths = []
    for size in (1, 2):
        sim = DesktopSim.of(winning_deal(name), AIMING | {"display.text_size": size})
        sim.tick()
        widths.append(sim.app.renderer.geometry.width)
    assert widths[1] == widths[0]
    sim = DesktopSim.of(winning_deal(name), {"scan.mode": "step", "display.text_size": 2})
    sim.tick()
    sim.click(MENU)
    assert not sim.app.renderer.panel.pages.several


def test_moves_to_free_cells_are_marked_without_arrows():
    sim = DesktopSim.of(winning_deal("freecell"), AIMING)
    sim.key(pygame.K_a)
    assert sorted(len(mark.targets) for mark in sim.view.marks) == [1] * 8 + [2]


def test_two_quick_clicks_on_the_stock_draw_twice():
    sim, *_ = klondike()
    sim.double_click(Spot("stock"))
    assert moves(sim) == ["draw", "draw"]


@pytest.mark.parametrize("below", [False, True])
def test_a_drop_goes_where_the_card_overlaps_most(below):
    sim, seven, eight = klondike()
    source, target = map(sim.app.renderer.rect_of, (seven, eight))
    reach = (int(target.width * 0.4), int(target.height * 1.2) if below else 0)
    sim.drag(source.move(-3, 0).midright, target.move(*reach).midright)
    assert moves(sim) == [f"{seven.place}>{eight.place}"]


def test_a_held_cards_destinations_are_marked_unless_a_switch_is_spotting_them():
    sim, seven, eight = klondike({})
    sim.click(seven)
    assert sim.view.destinations == (eight,)
    sim.click(seven)
    while not sim.view.held:
        sim._step_towards(f"{seven.place}>{eight.place}", set())
    assert sim.view.destinations == ()


def test_hovering_shows_until_the_mouse_is_left_lying():
    sim, seven, _ = klondike()

    def picture():
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")

    plain = picture()
    sim.mouse(pygame.MOUSEMOTION, seven)
    assert picture() != plain
    sim.wait(6)
    assert picture() == plain


def test_the_scan_waits_during_a_drag_but_a_switch_can_take_it_back():
    sim, seven, eight = klondike({})
    sim.mouse(pygame.MOUSEBUTTONDOWN, seven)
    sim.mouse(pygame.MOUSEMOTION, eight)
    shown = len(sim.logged("highlight", "label"))
    sim.wait(20)
    assert sim.view.held and len(sim.logged("highlight", "label")) == shown
    assert sim.look()


def test_a_double_click_does_not_fall_through_into_the_next_screen():
    sim = DesktopSim(None, progress=Progress())
    renderer, play_now = sim.app.renderer, button(sim, "Play now")
    first = renderer.rect_of(play_now.command)
    sim.click(play_now)
    shared = next(first.clip(rect) for rect in renderer.buttons.values() if first.clip(rect))
    sim.click(button(sim, "Back"))
    sim.double_click(shared.center)
    assert sim.view.panel.title == "How will you play?"


def test_undo_hint_and_new_game_are_on_the_table_with_the_time_and_moves():
    sim, *_ = klondike(AIMING | {"display.show_time": True, "display.show_moves": True})
    sim.click(Spot("stock"))
    sim.wait(61)
    assert sim.view.counters == (("Time", "1:01"), ("Score", "0"), ("Moves", "1"))
    for command in (UNDO, NEW_GAME):
        sim.click(command)
    assert sim.logged("command", "name") == ["undo", "new-game"]
    assert sim.logged("game", "status") == ["started"] * 2


def test_resting_plays_once_and_not_while_just_looking():
    sim, seven, _ = klondike(DWELLING)
    rest_on(sim, Spot("stock"), seconds=6)
    assert moves(sim) == ["draw"]
    rest_on(sim, JUST_LOOK, seconds=4)
    rest_on(sim, seven)
    assert len(moves(sim)) == 1
    rest_on(sim, PLAY_AGAIN)
    rest_on(sim, sim.app.renderer.rect_of(seven).move(0, 25).midbottom)
    assert len(moves(sim)) == 2


def test_a_glance_away_does_not_restart_the_rest_but_looking_elsewhere_does():
    sim, *_ = klondike(DWELLING)
    for away, drawn in ((0.6, []), (0.1, ["draw"])):
        sim.mouse(pygame.MOUSEMOTION, (400, 400))
        sim.wait(1)
        for point, seconds in ((Spot("stock"), 0.9), ((400, 400), away), (Spot("stock"), 0.6)):
            sim.mouse(pygame.MOUSEMOTION, point)
            for _ in range(round(seconds * 10)):
                sim.wait(0.1)
        assert moves(sim) == drawn


@pytest.mark.parametrize("goes_on", [True, False])
def test_a_first_run_is_finished_by_resting_alone_but_not_by_a_mouse_left_lying(goes_on):
    sim = DesktopSim(None, progress=Progress(), settings={"display.width": 800})
    for label in ("Play now", "Head or eye pointer"):
        rest_on(sim, button(sim, label), seconds=3.25)
    if goes_on:
        rest_on(sim, button(sim, "Tri Peaks"))
    else:
        sim.press()
    sim.wait(60)
    assert (sim.mode, bool(sim.table)) == (("off", True) if goes_on else ("auto", False))


@pytest.mark.parametrize("mode", ["auto", "clocks"])
def test_one_switch_reaches_every_button_and_line_in_the_largest_print(mode):
    settings = {"display.text_size": 2, "display.width": 800, "display.height": 600}
    sim = DesktopSim("klondike", FIVE, settings | {"scan.mode": mode})
    sim.key(pygame.K_s)
    assert sim.app.renderer.panel.pages.text > 1
    sim.choose(NEXT_PAGE.word)
    assert sim.view.text_page == 1
    sim.context.back_to_table()
    SETTINGS_SCREEN.run(sim.context)
    sim.tick()
    seen, wanted = set(), {each.command for each in sim.view.panel.buttons}
    assert not wanted <= sim.app.renderer.buttons.keys()
    for _ in range(len(wanted) + 1):
        sim.look()
        lit = {each.targets[0] for each in sim.view.highlights}
        assert lit <= sim.app.renderer.buttons.keys()
        seen |= lit
        sim.choose(NEXT_PAGE.word) if mode == "clocks" else sim.pass_by()
    assert wanted <= seen
