"""The accessibility tree in this process, with a pretend system in place of AccessKit's adapter."""

import pygame
import pytest

from games.desktop import window
from games.desktop.accessibility import bridge
from games.edge.nodes import Role
from games.rules.registry import GAMES
from games.runtime.accessibility_tree import ElementKind, TreeBuilder
from games.screens.menu import MENU
from games.text.names import card_name
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.real import STEPPING, RealGame, running_first

PEAKS = winning_deal("tripeaks")


class System:
    def __init__(self):
        self.active = self.asked = False
        self.clicks, self.published = [], []

    def take_activation(self):
        asked, self.asked = self.asked, False
        return asked

    def take_clicks(self):
        clicks, self.clicks = self.clicks, []
        return clicks

    def publish(self, snapshot, scale):
        self.published.append(snapshot)

    def place(self, window, focused):
        pass


class Client(DesktopSim):
    def connect(self):
        super().connect()
        self.faults, self.voiced = [], []
        self.system = self.devices.accessibility._adapter = System()
        self.devices.speech.speak = lambda request, *_: self.voiced.append(request.utterance.text)
        self.devices.speech.prepare = lambda utterances: None

    def record_fault(self, error):
        self.faults.append(error)

    def listen(self):
        self.system.active = self.system.asked = True
        self.tick()
        return self

    @property
    def snapshot(self):
        return self.system.published[-1]

    @property
    def focused(self):
        return self.snapshot.elements[self.snapshot.focus]

    def names(self, *kinds):
        return [each.name for each in self.snapshot.elements.values() if each.kind in kinds]

    def number(self, start):
        buttons = (pair for pair in self.snapshot.elements.items() if pair[1].target)
        return next(number for number, each in buttons if each.name.startswith(start))

    def activate(self, start):
        self.system.clicks.append(self.number(start))
        self.wait(0.3)


@pytest.fixture
def reader(monkeypatch):
    """What the system answers about a screen reader and the window's focus."""
    state = {"running": True, "focused": True}
    monkeypatch.setattr(bridge, "reader_is_running", lambda: state["running"])
    monkeypatch.setattr(pygame.key, "get_focused", lambda: state["focused"])
    return state


def by_ear():
    sim = Client.of(PEAKS, {"speech.level": "everything"}).listen()
    sim.speech.regain_voice()
    return sim


@pytest.mark.parametrize("name", GAMES)
def test_every_card_and_button_is_there_and_no_hidden_card(name):
    sim = Client(name, settings=STEPPING).listen()
    view, renderer = sim.controller.view(), sim.app.renderer
    nodes, elements = list(view.tree.walk()), sim.snapshot.elements.values()
    assert [(each.name, each.target, each.rect) for each in elements if each.target] == [
        (node.name, node.target, renderer.uncovered_part(node.target))
        for node in nodes
        if node.role in (Role.CARD, Role.BUTTON)
    ]
    for group in (node for node in nodes if node.role is Role.GROUP):
        if any(place.children or place.contents for place in group.children):
            assert group.name in sim.names(ElementKind.HEADING)
    seen = {card for pile in view.cards.piles for card in pile}
    hidden = {card for pile in sim.play.position.piles for card in pile} - seen
    everything = " ".join(sim.names(*ElementKind))
    assert [card for card in hidden if card_name(card) in everything] == []
    assert sim.faults == []


@pytest.mark.parametrize("live", [False, True])
def test_accesskit_is_given_the_result_in_one_way_only(live):
    adapter = pytest.importorskip("games.desktop.accessibility.adapter", exc_type=ImportError)
    sim = Client.of(PEAKS, STEPPING).listen()
    sim.activate("Next card")
    nodes = [node for _, node in adapter.tree_update(sim.snapshot, 1, live).nodes]
    described = [node.description for node in nodes if node.description]
    regions = [node.value for node in nodes if node.live is not None]
    assert described + regions == [sim.snapshot.announcement] != [""]
    assert bool(regions) == live


def test_no_tree_is_built_until_a_client_asks_or_while_nothing_changes(monkeypatch):
    sim = Client.of(PEAKS, STEPPING)
    with monkeypatch.context() as patch:
        patch.setattr("games.session.view.ViewBuilder._tree", None)
        sim.press(1)
        sim.wait(2)
    assert sim.system.published == sim.faults == []
    sim.listen().wait(3)
    assert len(sim.system.published) == 1


def test_the_focus_follows_the_scan_and_then_the_keyboard():
    sim = Client.of(PEAKS, STEPPING).listen()
    assert sim.focused.name == sim.view.prompt
    assert sim.focused.name.startswith("Row 4")
    sim.press(2)
    assert sim.focused.target == sim.view.highlight.targets[0]
    sim.key(pygame.K_RIGHT)
    assert sim.focused.name == sim.focus.name


def test_a_result_is_announced_again_when_it_is_repeated():
    sim = Client.of(PEAKS, {"scan.mode": "off"}).listen()
    told = []
    for _ in range(3):
        sim.activate("Face-down card")
        told.append(sim.snapshot.announcement)
    assert told[0] != told[1] != told[2]
    assert {text.strip() for text in told} == {sim.logged("say", "text")[-1]}


def test_a_panel_is_read_in_place_of_the_table_and_a_late_click_does_nothing():
    sim = Client.of(PEAKS, STEPPING).listen()
    stock = sim.number("Next card")
    sim.key(pygame.K_F1)
    panel = sim.view.panel
    assert sim.names(ElementKind.TITLE) == [panel.title]
    assert sim.names(ElementKind.TEXT) == [*panel.text, *panel.items]
    sim.system.clicks.append(stock)
    sim.wait(0.3)
    assert sim.view.panel == panel


def test_a_reader_silences_the_voice_and_the_scan_still_waits_and_goes_on(reader):
    sim = by_ear()
    sim.activate("Next card")
    lit = len(sim.logged("highlight", "label"))
    sim.wait(0.5)
    assert len(sim.logged("highlight", "label")) == lit
    sim.wait_until(lambda: len(sim.logged("highlight", "label")) > lit, 10)
    assert sim.snapshot.announcement == ""
    sim.wait_until(lambda: len(sim.logged("highlight", "label")) > lit + 1, 20)
    assert sim.voiced == []


@pytest.mark.parametrize("lacking", ["running", "focused"])
def test_the_voice_speaks_unless_a_reader_is_speaking_for_this_window(reader, lacking):
    reader[lacking] = False
    sim = by_ear()
    sim.activate("Next card")
    assert sim.voiced


def test_after_a_fault_in_the_tree_play_goes_on_with_the_games_own_voice(reader, monkeypatch):
    class Panic(BaseException):
        pass

    def panic(*_):
        raise Panic

    sim = by_ear()
    with monkeypatch.context() as patch:
        patch.setattr(TreeBuilder, "snapshot", panic)
        sim.activate("Next card")
        sim.key(pygame.K_d)
    assert sim.logged("move", "move") == ["draw", "draw"]
    assert len(sim.faults) == 1
    assert sim.voiced
    sim.click(MENU)
    assert sim.names(ElementKind.TITLE) == [sim.view.panel.title]


def test_each_window_is_adopted_once_and_while_it_is_hidden(monkeypatch):
    settings = Client.of(PEAKS).settings
    pygame.display.quit()
    monkeypatch.setattr(window, "_UNSEEN", ())
    monkeypatch.setattr(window, "_ADOPTED_HIDDEN", ("dummy",))
    showing = []
    opened = window.Window(settings, adopt=lambda _: showing.append(pygame.display.get_active()))
    opened.toggle_fullscreen()
    opened.toggle_fullscreen()
    assert not any(showing)
    before = len(showing)
    opened._adopted = (0, 0)  # As when SDL has replaced the window.
    opened.toggle_fullscreen()
    assert showing == [False] * (before + 1) != [False]
    assert pygame.display.get_active()


def test_the_game_plays_without_the_library(display, tmp_path):
    without = running_first(tmp_path, "sys.modules['accesskit'] = None")
    with RealGame(display, tmp_path, PEAKS, STEPPING, **without) as game:
        game.play(PEAKS.line[:2], two_switches=True)
    assert not list(tmp_path.rglob("errors.log"))
