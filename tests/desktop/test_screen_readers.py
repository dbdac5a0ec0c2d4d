"""The whole program over a real AT-SPI bus, with a plain client and with Orca."""

import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

from games.desktop.accessibility.system import reader_is_running
from games.rules.notation import read_move
from games.rules.places import Grip
from games.text.names import card_name, spot_label
from tests.support.atspi import Session, eventually, missing_for_atspi
from tests.support.deals import position_after, winning_deal
from tests.support.real import STEPPING, RealGame

PEAKS = winning_deal("tripeaks")
FIRST_STOP = "Row 4, first half: 6 of Hearts"


@pytest.fixture
def only_reader():
    if missing := missing_for_atspi():
        pytest.skip(f"AT-SPI needs {' and '.join(missing)}")
    # A user can have only one Orca, and it would silence the game in another of these tests.
    with FileLock(Path(tempfile.gettempdir(), "switch-solitaire-orca.lock")):
        if reader_is_running():
            pytest.skip("a screen reader is already running")
        yield


@pytest.fixture
def session(only_reader):
    with Session() as session:
        yield session


def start(session, folder, settings):
    return RealGame(session.display, folder, PEAKS, settings, **session.variables)


def voiced(game):
    game.read()
    return [entry["text"] for entry in game.log if entry["event"] == "sound" and "text" in entry]


def tree_with(session, name):
    def read():
        nodes = session.tree()
        return nodes if any(node["name"].startswith(name) for node in nodes) else None

    return eventually(read)


@pytest.mark.sweep
def test_a_client_wins_through_the_tree_sees_no_hidden_card_and_leaves_the_voice_on(
    session, tmp_path
):
    rules = PEAKS.game
    with start(session, tmp_path, {"scan.mode": "off"}) as game:
        game.wait_until(lambda: voiced(game))
        session.enable()
        tree_with(session, "Next card")
        spoken_alone = len(voiced(game))
        for done, text in enumerate(PEAKS.line):
            position, move = position_after(PEAKS, done), read_move(rules, text)
            spot = rules.spot(position, Grip(move.source, move.size))
            name = spot_label(rules, position, spot)
            words = " ".join(n["name"] + n["description"] for n in tree_with(session, name))
            hidden = [
                card_name(card)
                for place, cards in zip(rules.places, position.piles, strict=True)
                for card in cards[: rules.face_down(position, place.name)]
            ]
            assert len(hidden) > 40 or done
            assert [card for card in hidden if card in words] == []
            session.click(name)
            game.wait_until(lambda done=done: len(game.logged("move", "move")) > done)
        game.wait_until(lambda: "won" in game.logged("game", "status"))
        tree_with(session, "New game")
        game.wait_until(lambda: len(voiced(game)) > spoken_alone)
    assert not list(tmp_path.rglob("errors.log"))


def test_the_tree_has_headings_and_true_rectangles_and_outlasts_its_bus(session, tmp_path):
    session.enable()
    with start(session, tmp_path, STEPPING) as game:
        nodes = tree_with(session, "Next card")
        headings = [node["name"] for node in nodes if node["role"] == "heading"]
        assert headings[:5] == ["Tri Peaks", "Row 1", "Row 2", "Row 3", "Row 4"]
        x, y, width, height = next(n["rect"] for n in nodes if n["name"].startswith("Next card"))
        game.xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)
        tree_with(session, "Next card, 22 left")
        session.enable(False)
        eventually(lambda: not session.tree())
        session.enable()
        tree_with(session, "Next card, 22 left")
        session.end_buses()
        for moves in (2, 3):
            game.key("d")
            game.wait_until(lambda moves=moves: len(game.logged("move", "move")) == moves)
    assert game.logged("reopened", "cause") == []


@pytest.fixture
def with_orca(only_reader, tmp_path):
    """On a busy machine a new Orca sometimes gets no events, so its desktop is started again."""
    for attempt in "abcd":
        (folder := tmp_path / attempt).mkdir()
        with Session() as session:
            session.start_orca()
            with start(session, folder, STEPPING | {"speech.level": "everything"}) as game:
                try:
                    eventually(lambda: any(FIRST_STOP in text for text in session.orca_said()), 20)
                except AssertionError:
                    continue
                yield session, game
                return
    pytest.fail("Orca never named the first stop.")


@pytest.mark.sweep
def test_orca_speaks_the_focus_and_results_in_place_of_the_games_voice(with_orca):
    session, game = with_orca

    def hear(words, key):
        before = len(session.orca_said())
        game.key(key)
        eventually(lambda: any(words in text for text in session.orca_said()[before:]))

    before_orca = voiced(game)
    hear("6 of Hearts, row 4, 1 of 10", "Return")
    hear("6 of Diamonds, row 4, 2 of 10", "space")
    hear("King of Clubs, row 4, 3 of 10", "space")
    hear("Discarded King of Clubs", "Return")
    hear("Drew 4 of Clubs", "d")
    hear("3 of Clubs, row 4", "Right")
    hear("Face-down card, row 3", "Up")
    hear("is covered", "Return")
    hear("is covered", "Return")
    assert sum("Discarded King" in text for text in session.orca_said()) == 1
    assert voiced(game) == before_orca
    session.orca.kill()
    eventually(lambda: game.key("Return") or voiced(game) != before_orca)
