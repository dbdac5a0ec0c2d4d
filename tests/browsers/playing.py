"""Playing in a page: by each kind of switch, by the accessibility tree, and every game."""

import re
from functools import cache

import pytest

from games.profiles.playthrough import numbered_deal
from games.rules.notation import read_move
from games.rules.registry import GAMES
from games.solver.search import solve
from games.solver.tasks import Solve
from games.table.visible import visible_cards
from games.text.names import card_name
from tests.browsers.site import Site
from tests.browsers.tab import BROWSERS, Tab
from tests.support import noises
from tests.support.deals import defaults
from tests.support.new_switches import (
    BY_HOLDING,
    BY_SOUND,
    hold_in_place_of_return,
    hum_click_and_puff,
    won_by_first_stops,
)
from tests.support.real import STEPPING

PEAKS = defaults().game("tripeaks")
DEAL = 3
START = PEAKS.start(numbered_deal(PEAKS, DEAL).cards)
LINK = f"game=tripeaks&deal={DEAL}"
ONE_SWITCH = {
    "scan.stops": "moves",
    "scan.step_seconds": 0.8,
    "scan.confirm": "never",
    "scan.rest_after_loops": 0,
    "switches.lockout_seconds": 0.1,
    "speech.level": "off",
}


@cache
def winning_line():
    return [str(move) for move in solve(PEAKS, START, lambda: False).line]


@pytest.mark.parametrize("browser", BROWSERS)
def test_a_game_is_won_on_one_switch_with_a_real_hint(display, tmp_path, browser):
    line = winning_line()
    with Site(ONE_SWITCH) as site, Tab(display, tmp_path, browser) as tab:
        tab.open(site, LINK)
        tab.choose("hint", two_switches=False)
        tab.wait_until(lambda: tab.logged("highlight", "label")[-1].startswith("Hint:"), 120)
        hinted = Solve(PEAKS, START, 0).run(lambda: False).line[0]
        assert tab.logged("highlight", "leads_to")[-1] == [str(hinted)]
        assert not any("guess" in text for text in tab.logged("say", "text"))
        tab.win(line, two_switches=False)
        asked_for = tab.run("return performance.getEntriesByType('resource').map(r => r.name)")
    assert set(tab.logged("press", "switch")) == {1}
    assert asked_for and all(address.startswith(site.address) for address in asked_for)
    assert tab.errors == []


def named_nodes(tab):
    """What Chromium itself gives to a screen reader."""
    nodes = tab.devtools("Accessibility.getFullAXTree")["nodes"]
    named = (node for node in nodes if not node["ignored"] and node.get("name", {}).get("value"))
    return [(each["role"]["value"], each["name"]["value"], each) for each in named]


def activate(tab, start):
    """As assistive software does, with a click and no pointer."""
    (node,) = [
        n for role, name, n in named_nodes(tab) if role == "button" and name.startswith(start)
    ]
    found = tab.devtools("DOM.resolveNode", backendNodeId=node["backendDOMNodeId"])
    click = "function () { this.click() }"
    tab.devtools(
        "Runtime.callFunctionOn", objectId=found["object"]["objectId"], functionDeclaration=click
    )


def test_a_game_is_won_through_the_accessibility_tree_which_names_no_hidden_card(tab):
    with Site({"scan.mode": "off", "speech.level": "off"}) as site:
        tab.open(site, LINK)
        position = START
        seen = set()
        for done, text in enumerate(winning_line()):
            seen |= {card for pile in visible_cards(PEAKS, position).piles for card in pile if card}
            tab.wait_until(lambda: tab.run("return document.querySelector('#tree h2')"))
            nodes = named_nodes(tab)
            words = " ".join(name for _, name, _ in nodes)
            named = set(re.findall(r"\w+ of (?:Clubs|Diamonds|Hearts|Spades)", words))
            assert named and named <= {card_name(card) for card in seen}
            assert {"heading", "button"} <= {role for role, _, _ in nodes}
            move = read_move(PEAKS, text)
            source = PEAKS.cards(position, move.source)
            activate(tab, "Next card" if text == "draw" else card_name(source[-1]))
            tab.wait_until(lambda done=done: len(tab.logged("move", "move")) > done)
            position = PEAKS.apply(position, move)
            if done == 0:
                result = tab.logged("say", "text")[-1]
                news = "return document.querySelector('[aria-live]').textContent"
                tab.wait_until(lambda: result in tab.run(news))  # noqa: B023
        tab.wait_until(lambda: "won" in tab.logged("game", "status"))


def test_a_touch_anywhere_is_a_switch_and_the_canvas_follows_rotation(tab):
    def canvas_size():
        return tab.run("const c = document.querySelector('canvas'); return [c.width, c.height]")

    tab.be_a_tablet(1180, 820)
    settings = ONE_SWITCH | {"switches.one": ["mouse:left"], "scan.step_seconds": 10}
    with Site(settings) as site:
        tab.open(site, LINK)
        assert canvas_size() == [2360, 1640]
        tab.be_a_tablet(820, 1180)
        tab.wait_until(lambda: canvas_size() == [1640, 2360])
        lit = tab.logged("highlight", "leads_to")[-1]
        tab.tap_button("Menu")
        tab.wait_until(lambda: tab.logged("move", "move"))
    assert tab.logged("move", "move") == lit
    assert tab.logged("command", "name") == [] and tab.errors == []


def test_a_tap_on_a_cards_element_picks_up_that_card_once(tab):
    tab.be_a_tablet(1180, 820)
    with Site({"scan.mode": "off"}) as site:
        tab.open(site, "game=klondike&deal=5")
        tab.tap_button("7 of Hearts")
        tab.wait_until(lambda: "selected" in tab.logged("say", "text")[-1])
        tab.tap_button("8 of Spades")
        tab.wait_until(lambda: tab.logged("move", "move") == ["p4>p1"])


def test_a_gamepads_button_is_a_switch(tab):
    pad = """
    window.pad = {index: 0, mapping: "standard", axes: [0, 0], buttons: [{pressed: false}]};
    navigator.getGamepads = () => [pad, null];
    """
    with Site(ONE_SWITCH | {"scan.step_seconds": 10}, pad) as site:
        tab.open(site, LINK)
        tab.run("pad.buttons[0].pressed = true")
        tab.wait_until(lambda: tab.logged("move", "move"))
    assert tab.errors == []


def test_the_scan_goes_on_under_a_voice_that_never_ends_and_no_server_speaks(tab):
    voices = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: {
      speaking: true,
      getVoices: () => [
        {name: "Far", lang: "en-GB", localService: false, default: true},
        {name: "Near", lang: "en-GB", localService: true, default: false},
      ],
      speak(utterance) {
        spoken.push([utterance.voice.name, utterance.text]);
        utterance.onstart?.();
      },
      cancel() {},
    }});
    navigator.storage.persist = async () => true;
    """
    with Site(ONE_SWITCH | {"speech.level": "everything"}, voices) as site:
        tab.open(site, LINK)
        tab.wait_until(lambda: len(tab.logged("highlight", "label")) >= 3)
        spoken = tab.run("return spoken")
    assert spoken[0] == ["Near", "Loading the game"] and len(spoken) > 3
    assert {voice for voice, _ in spoken} == {"Near"}


def test_every_game_is_played_heard_and_kept_awake(tab):
    lock = "window.locks = 0; navigator.wakeLock.request = async () => (locks++, {});"
    with Site(STEPPING | {"scan.stops": "moves", "display.card_face": "classic"}, lock) as site:
        for name in GAMES:
            tab.open(site, f"game={name}&deal=1")
            tab.wait_until(lambda: tab.logged("highlight", "leads_to"))
            tab.key("space")
            tab.play(tab.logged("highlight", "leads_to")[0][:1], two_switches=True)
            assert tab.logged("game", "game")[0] == name
        tab.wait_until(lambda: tab.key("space") or tab.key("Return") or tab.logged("sound", "name"))
        assert tab.run("return locks") == 1
    assert tab.errors == []


def test_a_game_is_won_by_sounds_at_the_capture_device(display, tmp_path):
    noises.write_wav(tmp_path / "room.wav", hum_click_and_puff())
    flags = ["use-fake-device-for-media-stream", "use-fake-ui-for-media-stream"]
    flags.append(f"use-file-for-fake-audio-capture={tmp_path / 'room.wav'}")
    known = won_by_first_stops()
    with Site(BY_SOUND) as site, Tab(display, tmp_path, flags=flags) as tab:
        tab.open(site, f"game=tripeaks&deal={known.deal.number}")
        tab.wait_until(lambda: "won" in tab.logged("game", "status"), seconds=240)
    assert tab.logged("move", "move") == known.line and tab.errors == []


def test_a_refused_microphone_is_explained_and_a_key_still_works(display, tmp_path):
    flags = ["use-fake-device-for-media-stream", "deny-permission-prompts"]
    with Site(BY_SOUND) as site, Tab(display, tmp_path, flags=flags) as tab:
        tab.open(site, LINK)
        tab.wait_until(lambda: any("not allow the micro" in s for s in tab.logged("say", "text")))
        tab.key("Return")
        tab.wait_until(lambda: tab.logged("move", "move"))


def test_a_game_is_won_by_holding_to_choose(tab):
    with Site(BY_HOLDING) as site:
        tab.open(site, LINK)
        hold_in_place_of_return(tab)
        tab.win(winning_line(), two_switches=True)
    assert set(tab.logged("press", "switch")) == {1}


def test_a_game_is_won_by_pointing_and_pressing(tab):
    with Site(STEPPING | {"scan.mode": "off"}) as site:
        tab.open(site, LINK)
        position = START
        for done, text in enumerate(winning_line()):
            move = read_move(PEAKS, text)
            source = PEAKS.cards(position, move.source)
            tab.point_at("Next card" if text == "draw" else card_name(source[-1]))
            tab.key("space")
            tab.wait_until(lambda done=done: len(tab.logged("move", "move")) > done)
            position = PEAKS.apply(position, move)
    assert tab.logged("move", "move") == winning_line()
