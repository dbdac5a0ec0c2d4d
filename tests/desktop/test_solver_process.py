"""The solver's real process."""

import time

import pytest

from games.desktop.solver import SolverProcess
from games.solver.search import Verdict
from games.solver.tasks import Solve
from tests.support.deals import known_deals, position_after, winning_deal
from tests.support.real import RealGame, ended

CLOCK = winning_deal("clock")
EASY = Solve(CLOCK.game, position_after(CLOCK, 0), 60)


class Endless:
    seconds = 600

    def run(self, should_stop):
        while not should_stop():
            pass


@pytest.fixture
def solver():
    solver = SolverProcess()
    yield solver
    solver.close()


def answer(solver):
    for _ in range(3000):
        if answers := solver.poll(0):
            return answers[0]
        time.sleep(0.01)
    raise AssertionError("no answer came")


def test_a_new_task_cancels_the_one_in_hand(solver):
    solver.run(Endless(), 0)
    time.sleep(0.5)
    solver.run(EASY, 0)
    done = answer(solver)
    assert (done.task, done.answer.verdict) == (EASY, Verdict.WINNABLE)


def test_a_worker_that_dies_or_hangs_is_replaced(solver):
    solver.run(Endless(), 0)
    solver._worker._child.process.kill()
    assert answer(solver).answer is None
    solver.run(Endless(), 0)
    assert [done.answer for done in solver.poll(9999)] == [None]
    solver.run(EASY, 0)
    assert answer(solver).answer.line


def test_the_worker_ends_when_the_game_is_killed(display, tmp_path):
    settings = {"play.warn_when_lost": True}
    with RealGame(display, tmp_path, known_deals("klondike")[-1], settings) as game:
        parent = game.window_process
        game.wait_until(parent.children)
        children = parent.children()
        game.process.kill()
        game.wait_until(lambda: all(ended(child) for child in children))
