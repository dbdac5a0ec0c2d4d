"""Scores, and Klondike's limit on passes."""

import pytest

from games.profiles.playthrough import Playthrough, SavedGame
from games.rules.moves import DRAW
from games.rules.notation import read_move
from games.rules.places import FOUNDATION, STOCK, WASTE
from tests.support.deals import defaults, known_deals, winning_deal


def steps(known):
    """Each move of the winning line, with the game before it and what it scored."""
    play = Playthrough(SavedGame(known.game, known.deal))
    for text in known.line:
        move, position, score = read_move(known.game, text), play.position, play.score
        play.play(move)
        yield move, position, play.position, play.score - score


def test_tri_peaks_scores_each_card_by_its_place_in_the_run_and_15_for_each_peak():
    known = winning_deal("tripeaks")
    run, bonuses = 0, []
    for move, _, _, scored in steps(known):
        run = 0 if move == DRAW else run + 1
        bonuses.append(scored - run)
    assert [bonus for bonus in bonuses if bonus] == [15, 15, 15]


def test_klondike_scores_the_waste_the_foundations_and_each_card_turned_up():
    for known in [each for each in known_deals("klondike") if each.line][:4]:
        game, total = known.game, 0
        for move, before, after, scored in steps(known):
            expected = 5 * (sum(before.hidden) - sum(after.hidden))
            if move != DRAW:
                source, target = game.kind(move.source), game.kind(move.target)
                expected += 10 * (target is FOUNDATION and source is not FOUNDATION)
                expected += 5 * (move.source == WASTE.name and target is not FOUNDATION)
                expected -= 15 * (source is FOUNDATION and target is not FOUNDATION)
            assert scored == max(expected, -total)
            total += scored


def test_spider_starts_at_500_and_a_win_adds_800_less_its_moves():
    known = winning_deal("spider")
    assert Playthrough(SavedGame(known.game, known.deal)).score == 500
    assert sum(scored for *_, scored in steps(known)) == 800 - len(known.line)


def test_undo_takes_points_back():
    known = winning_deal("tripeaks")
    play = Playthrough(SavedGame(known.game, known.deal))
    scores = []
    for text in known.line:
        scores.append(play.score)
        play.play(read_move(known.game, text))
    while play.reached:
        play.undo()
        assert play.score == scores[play.reached]


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_klondikes_stock_is_gone_through_only_as_often_as_allowed(passes):
    game = defaults().changed({"klondike.passes": passes, "klondike.draw": 1}).game("klondike")
    position, cards_drawn = game.start(game.shuffle(1)), 0
    while DRAW in game.moves(position):
        cards_drawn += bool(game.cards(position, STOCK.name))
        position = game.apply(position, DRAW)
    assert cards_drawn == 24 * passes
