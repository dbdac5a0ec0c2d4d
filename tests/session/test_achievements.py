"""Par, stars, records, streaks and the table of statistics."""

import pytest

from games.screens.deals import NEW_GAME, RESTART
from games.screens.statistics import STATISTICS
from games.storage.store import ProfileStore
from tests.support.deals import winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")


def win(sim, line=PEAKS.line):
    sim.skip(line[sim.play.reached : -1])
    sim.choose(line[-1])
    sim.wait_until(lambda: sim.view.panel)


def with_par(settings=None, store=None):
    """A game whose par has been found, and the solver's line."""
    sim = Sim("tripeaks", PEAKS.deal, settings, store)
    line = [str(move) for move in sim.thinking.task.run(lambda: False).line]
    sim.think(positions_a_second=10**9)
    return sim, line


def stars(sim):
    return [name for name, earned in sim.view.panel.stars if earned]


def rows(sim):
    sim.open(STATISTICS)
    table = sim.view.panel.table
    return {row[0]: dict(zip(table.headings, row, strict=True)) for row in table.rows}


def test_a_win_at_par_with_no_hint_has_three_stars_however_long_it_took():
    sim, line = with_par()
    assert dict(sim.view.counters)["Moves"] == f"0, par {len(line)}"
    sim.play.pass_time(36_000)
    win(sim, line)
    assert stars(sim) == ["Won", "No hint", "Par or better"]
    assert sim.log[[e.get("status") for e in sim.log].index("won")]["score"] == sim.play.score


def test_a_hint_costs_its_star_also_after_a_restart_of_the_program(tmp_path):
    sim, line = with_par(store=ProfileStore(tmp_path, None))
    sim.choose(line[0], "hint")
    sim.store.close()
    sim = Sim("tripeaks", store=ProfileStore(tmp_path, None))
    win(sim, line)
    assert stars(sim) == ["Won", "Par or better"]


def test_a_win_over_par_lacks_that_star_and_a_shorter_one_is_a_record():
    sim, line = with_par()
    assert len(PEAKS.line) > len(line)
    win(sim)
    assert stars(sim) == ["Won", "No hint"] and "yet" not in sim.view.panel.text[0]
    sim.open(RESTART)
    win(sim, line)
    assert "Your shortest win yet. 2 wins in a row." in sim.view.panel.text[0]


def test_a_run_is_counted_as_it_grows_and_ends_at_a_draw():
    sim = Sim.of(PEAKS)
    run = 0
    for move in PEAKS.line[:-1]:
        sim.skip([move])
        run = 0 if move == "draw" else run + 1
        assert dict(sim.view.counters)["Run"] == str(run)
    assert "Run of 3" in sim.logged("say", "text")


def test_all_of_it_can_be_hidden():
    sim, line = with_par({"display.show_score": False})
    assert not sim.view.counters
    win(sim, line)
    assert not sim.view.panel.stars and len(sim.view.panel.figures) == 1
    said = " ".join(sim.logged("say", "text"))
    assert not any(word in said for word in ("Run of", "Score", "Par ", "star"))
    assert list(rows(sim)["Tri Peaks"]) == ["", "Played", "Won", "Share won"]


@pytest.mark.parametrize(("then", "played"), [("stay", "1"), ("leave", "2")])
def test_the_game_in_hand_is_not_counted_until_it_is_left(then, played):
    sim = Sim.of(PEAKS)
    win(sim)
    sim.open(NEW_GAME)
    sim.choose("draw")
    if then == "leave":
        sim.open(NEW_GAME)
    row = rows(sim)["Tri Peaks"]
    assert (row["Played"], row["Won"]) == (played, "1")


def test_a_game_that_is_left_ends_the_streak_and_the_best_is_kept():
    sim = Sim.of(PEAKS)
    for is_won in (True, True, False, True):
        sim.open(RESTART)
        if is_won:
            win(sim)
        else:
            sim.choose("draw")
    record = sim.profile.statistics.record_of("tripeaks")
    assert (record.streak, record.best_streak) == (1, 2)
    sim.open(STATISTICS)
    assert "Tri Peaks: 3 won of 4" in sim.logged("say", "text")[-1]
