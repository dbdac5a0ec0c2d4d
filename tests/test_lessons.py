"""Each guided first game can be followed, and won afterwards."""

import re

import pytest

from games.rules.notation import read_move
from games.rules.registry import GAMES
from games.solver.search import Verdict, solve
from games.solver.tactics.base import distinct_moves
from games.text.lessons import LESSONS

every_lesson = pytest.mark.parametrize("name", LESSONS)


def followed(name):
    """The game, the lesson's moves, and every position from the deal onwards."""
    game, lesson = GAMES[name].usual(), LESSONS[name]
    moves = [read_move(game, step.move) for step in lesson.steps]
    positions = [game.start(game.shuffle(lesson.deal))]
    for move in moves:
        assert game.why_not(positions[-1], move) is None, str(move)
        positions.append(game.apply(positions[-1], move))
    return game, moves, positions


def test_every_game_has_a_lesson():
    assert set(LESSONS) == set(GAMES)


@every_lesson
def test_each_step_is_legal_and_offered_at_every_level_of_scanning(name):
    game, moves, positions = followed(name)
    assert 5 <= len(moves) <= 8
    assert [str(move) for move in moves] == [step.move for step in LESSONS[name].steps]
    for move, position in zip(moves, positions, strict=False):
        assert move in distinct_moves(game, position), str(move)


@every_lesson
def test_no_position_repeats(name):
    _, _, positions = followed(name)
    assert len(set(positions)) == len(positions)


@every_lesson
def test_the_game_can_be_won_after_the_last_step(name):
    game, _, positions = followed(name)
    assert solve(game, positions[-1], lambda: False, most=2000).verdict is Verdict.WINNABLE


@every_lesson
def test_the_words_are_short_and_assume_neither_sight_nor_a_device(name):
    lesson = LESSONS[name]
    texts = [lesson.goal(), *(step.why() for step in lesson.steps)]
    assert len(set(texts)) == len(texts)
    for text in texts:
        assert len(text) <= 110
        assert not re.search(r"\b(see|look|shows?|click|press|tap|drag)\b", text, re.IGNORECASE)
