"""Nothing is thrown away: what Undo, Restart and a new deal leave can be gone back to."""

from dataclasses import replace

import pytest

from games.profiles.kept import MOST_KEPT, earlier_positions, with_line
from games.profiles.playthrough import SavedGame, numbered_deal
from games.rules.moves import DRAW
from games.screens.deals import DAILY_DEAL, NEW_GAME, RESTART
from games.screens.ways_back import EARLIER_POSITIONS
from games.table.commands import UNDO
from tests.support.deals import winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")


def after_moves(count=12):
    sim = Sim.of(PEAKS, {"scan.stops": "playable"})
    sim.skip(PEAKS.line[:count])
    return sim


def moves_of(sim):
    return list(map(str, sim.play.moves[: sim.play.reached]))


@pytest.mark.parametrize("commands", [[UNDO] * 12, [RESTART], [NEW_GAME], [DAILY_DEAL]])
def test_a_line_that_is_left_comes_back_in_three_selections(commands):
    sim = after_moves()
    sim.open(*commands)
    assert sim.play.reached == 0, "nothing is asked first"
    sim.skip(["draw"])
    read = len(sim.logged("command", "name"))
    sim.choose("restore-12")
    assert sim.logged("command", "name")[read:] == ["menu", "restore", "restore-12"]
    assert (sim.play.deal, moves_of(sim)) == (PEAKS.deal, PEAKS.line[:12])
    sim.choose("restore-1")
    assert moves_of(sim) == ["draw"]


def test_each_position_shows_its_picture_moves_and_time():
    sim = after_moves()
    sim.change_settings({"scan.rest_after_loops": 0})
    sim.wait(65 - sim.play.seconds)
    cards = sim.view.cards
    sim.open(NEW_GAME, EARLIER_POSITIONS)
    _, position = sim.view.panel.buttons
    assert (position.label, position.picture.piles) == ("12 moves, 1 minute", cards.piles)


def test_taps_a_second_apart_from_the_menu_stop_lose_nothing():
    sim = after_moves()
    while sim.look()["label"] != "Menu":
        sim.pass_by()
    for _ in range(14):
        sim.wait(0.9)
        sim.press()
    lines = (sim.play.saved(), *sim.table.state.earlier_positions)
    assert any(list(map(str, line.moves[:12])) == PEAKS.line[:12] for line in lines)


def test_a_win_on_each_branch_of_one_game_counts_once():
    sim = after_moves()
    sim.open(*[UNDO] * 12)
    sim.skip(["draw"])
    sim.choose("restore-12")
    sim.skip(PEAKS.line[12:])
    sim.open(NEW_GAME)
    sim.choose("restore-12")
    sim.skip(PEAKS.line[12:])
    assert sim.play.won and sim.profile.statistics.records["tripeaks"].wins == 1


def line(deal, moves, aimless=0):
    game = PEAKS.game
    made = SavedGame(game, numbered_deal(game, deal), (DRAW,) * moves, (False,) * moves, moves)
    return replace(made, aimless_moves=aimless)


def test_aimless_lines_go_first_and_come_last_however_long_they_are():
    kept = (line(1, 3), line(2, 9))
    for deal in range(3, 30):
        kept = with_line(kept, line(deal, 20, aimless=20))
    assert len(kept) == MOST_KEPT
    assert [each.reached for each in earlier_positions(kept, line(99, 0))][:3] == [9, 3, 20]


def test_a_line_that_aimless_presses_went_on_with_is_offered_where_the_player_left_it():
    (position,) = earlier_positions((), line(1, 15, aimless=5))
    assert (position.reached, len(position.moves)) == (10, 15)


def test_the_position_that_is_shown_is_the_one_that_comes_back():
    sim = after_moves()
    sim.open(NEW_GAME, EARLIER_POSITIONS)
    shown = sim.view.panel.buttons[1].command
    sim.table.state.show_kept(())
    sim.open(shown)
    assert moves_of(sim) == PEAKS.line[:12]
