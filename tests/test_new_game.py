"""A game that shared code has never met is played in every way."""

import pytest

from games.edge.inputs import Heard, Key
from games.profiles.playthrough import Deal, Playthrough, SavedGame
from games.rules.deal_text import read_deal
from games.rules.moves import DRAW
from games.rules.notation import read_move
from games.rules.places import Grip, Spot
from games.rules.registry import GAMES
from games.settings.definitions import SETTINGS, option_settings
from games.solver.search import solve
from games.storage.store import ProfileStore
from games.table.levels import LEVELS
from games.text.names import card_name
from games.text.spoken_commands import as_said
from tests.desktop.conftest import no_screen_or_speakers  # noqa: F401
from tests.support.cases import quick_then_swept
from tests.support.desktop import DesktopSim
from tests.support.sampler import Sampler
from tests.support.sim import SCANNING_MODES, Sim

GAME = Sampler({"top_rank": 3})
DEAL = Deal(
    read_deal(
        GAME, "AC 2H AH  AD 2S 3H  3C 3S AH  2D 3D  AC AS AD 2C 2C 2D 2H 2S AS 3C 3D 3H 3S"
    ).cards
)
OPENING = "p1>p2x2 p3>c1 r1.1>p3 p1>r1.1 c1>f5 draw"
"""It moves a run, uses the cell, empties a place of the row and fills it again, and draws."""
OFF = {"scan.mode": "off"}


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, Sampler.name, Sampler)
    for key, setting in option_settings(Sampler).items():
        monkeypatch.setitem(SETTINGS, key, setting)


@pytest.fixture(scope="module")
def line():
    """Each move of a win, with the position that it is played from."""
    play = Playthrough(SavedGame(GAME, DEAL))
    for text in OPENING.split():
        play.play(read_move(GAME, text))
    for move in solve(GAME, play.position, lambda: False).line:
        play.play(move)
    assert play.won
    return list(zip(play.moves, play.positions, strict=False))


def start(settings, kind=Sim, **more):
    usual = {"sampler.top_rank": 3, "play.deals": "any", "play.auto_finish": False}
    return kind(Sampler.name, DEAL, usual | settings, **more)


def ends_of(move, position):
    source = GAME.spot(position, Grip(move.source, move.size))
    return [source] if move == DRAW else [source, GAME.top(position, move.target)]


def assert_won(sim, line):
    assert sim.logged("move", "move") == [str(move) for move, _ in line]
    sim.wait(5)
    assert sim.view.panel.title == "You won!"


def test_the_pack_depends_on_the_options():
    assert [len(Sampler({"top_rank": rank}).shuffle(1)) for rank in (3, 4)] == [24, 32]


@pytest.mark.parametrize("mode", quick_then_swept(SCANNING_MODES))
def test_it_is_won_by_switch(line, mode):
    sim = start({"scan.mode": mode})
    sim.win([str(move) for move, _ in line])
    assert_won(sim, line)


@pytest.mark.parametrize("level", quick_then_swept(LEVELS))
def test_following_hints_wins_it_with_automatic_moves(level):
    sim = start({"scan.stops": level, "play.auto_finish": True, "play.auto_draw": True})
    while sim.look() and not sim.play.won:
        sim.choose("hint")
        sim.select()
    assert True in sim.logged("move", "auto")


def test_it_is_won_by_mouse(line):
    sim = start(
        OFF | {"display.width": 640, "display.height": 480, "display.motion": False}, DesktopSim
    )
    for move, position in line:
        for spot in ends_of(move, position):
            card = sim.app.renderer.geometry.card(spot)
            sim.click((card.centerx, card.top + 4))
    assert_won(sim, line)


def test_it_is_won_by_keyboard(line):
    sim = start(OFF)
    sim.send(Key("right"))
    for move, position in line:
        for spot in ends_of(move, position):
            for _ in range(30):
                here = sim.focus.target
                if here != spot:
                    in_place = isinstance(here, Spot) and here.place == spot.place
                    sim.send(
                        Key(("up" if here.depth > spot.depth else "down") if in_place else "right")
                    )
            sim.send(Key("space"))
    assert_won(sim, line)


def test_it_is_won_by_voice_and_identical_cards_are_told_apart(line):
    sim, said = start(OFF), []
    for move, position in line:
        for spot in ends_of(move, position):
            said.append(min((p for p, at in sim.phrases.items() if at == spot), key=len))
            sim.send(Heard(said[-1]))
    assert_won(sim, line)
    assert {"tap cell one", "tap row one place one"} < set(said)
    aces = {phrase: at for phrase, at in start(OFF).phrases.items() if "ace of hearts in" in phrase}
    assert aces == {as_said(f"Ace of Hearts in pile {n}"): Spot(f"p{n}", 2) for n in (1, 3)}


def find_by_ear(sim, name, *clues):
    """Enters any group whose name holds a clue, and leaves it if the stop is not there."""
    tried = set()
    for _ in range(100):
        sim.look()
        heard = sim.spoken[-1].text
        if heard.startswith(name):
            return sim.select()
        promising = ":" in heard and heard not in tried and any(clue in heard for clue in clues)
        tried.add(heard)
        sim.select() if promising else sim.pass_by()
    raise AssertionError(f"{name} was not heard")


def test_it_is_won_by_ear(line):
    sim = start({"speech.level": "everything", "scan.mode": "step"})
    for move, position in line:
        for spot in ends_of(move, position):
            place, cards = GAME.place(spot.place), GAME.cards(position, spot.place)
            kind = {"p": "pile", "r": "row", "c": "cell"}.get(spot.place[0])
            if kind is None:
                find_by_ear(sim, "Next card" if move == DRAW else "Homes")
                continue
            name = (
                f"{card_name(cards[spot.depth])}, {kind} {place.number}"
                if cards
                else f"{kind.title()} {place.number}, empty"
            )
            find_by_ear(
                sim, name + f", {place.column} of" * bool(place.column), kind.title(), "Inside"
            )
    assert_won(sim, line)


def test_its_moves_and_refusals_are_put_into_words():
    sim = start({})
    sim.choose(*OPENING.split()[:2])
    sim.send(Key("d"))
    sim.choose(*OPENING.split()[2:], "game-state")
    said = sim.logged("say", "text")
    assert "The stock waits until cell 1 is empty" in said
    assert "Moved Ace of Clubs to row 1, pile 1 is empty" in said
    assert (
        "Dealt Ace of Clubs in pile 1, Ace of Spades in pile 2 and Ace of Diamonds in pile 3, "
        "10 left"
    ) in said
    assert {"Row 1: Ace of Clubs, 3 of Diamonds", "Cell 1: empty"} < set(sim.view.panel.items)


def test_an_acceptance_rule_sees_the_whole_run(line):
    def why_not(position, text):
        return GAME.why_not(position, read_move(GAME, text)).why.reason.english

    assert "one card at a time" in why_not(line[0][1], "p1>c1x2")
    assert "of one suit" in why_not(line[4][1], "p3>p1x2")


def test_it_is_saved_and_resumed(tmp_path):
    sim = start({}, store=ProfileStore(tmp_path, None))
    sim.choose(*OPENING.split())
    sim.store.close()
    assert Sim(None, store=ProfileStore(tmp_path, None)).play.positions == sim.play.positions
