"""Klondike with a limit on passes, against a search that prunes nothing."""

from itertools import product
from random import Random

import pytest

from games.rules.cards import KING, PACK
from games.rules.moves import DRAW
from games.rules.places import Position
from games.rules.registry import GAMES
from games.solver.automatic import draws_to_a_play, finish, spare_cards_home
from games.solver.search import Verdict, solve, wins
from games.solver.tactics.base import Tactics
from games.solver.tactics.registry import tactics_for
from games.solver.tasks import CheckDeadEnd
from tests.support.deals import cards

PILES = 7


class NoTakingBack(GAMES["klondike"]):
    """No card leaves a foundation, so that far larger endgames can be searched in full."""

    def grips(self, position):
        return [grip for grip in super().grips(position) if not self.kind(grip.place).home]


def klondike(draw, passes, empty_pile="king", kind=GAMES["klondike"]):
    return kind({"draw": draw, "empty_pile": empty_pile, "passes": passes})


def never():
    return False


def laid_out(piles, stock, waste, turnovers):
    """All but the top card of each pile is face down, and every other card is at home."""
    piles = [*map(tuple, piles), *[()] * (PILES - len(piles))]
    out = {*stock, *waste, *(card for pile in piles for card in pile)}
    suits = (PACK[first : first + KING] for first in range(0, len(PACK), KING))
    homes = (tuple(card for card in suit if card not in out) for suit in suits)
    hidden = tuple(max(len(pile) - 1, 0) for pile in piles)
    return Position((*piles, *homes, tuple(stock), tuple(waste)), hidden, turnovers)


def endgame(chance, passes):
    """Two or three suits are far from done, and most of their cards are in the talon."""
    suits = chance.sample(range(4), chance.randint(2, 3))
    left = [card for suit in suits for card in PACK[suit * KING :][chance.randint(6, 9) : KING]]
    chance.shuffle(left)
    in_piles = chance.randint(1, 4)
    turned = chance.randint(in_piles, len(left))
    piles = [left[: in_piles // 2], left[in_piles // 2 : in_piles]]
    return laid_out(piles, left[turned:], left[in_piles:turned], chance.randrange(passes))


def plain_search_wins(game, start, most):
    """Every legal move is tried. Only the order of the piles is ignored. None if it is too big."""
    waiting, seen = [start], set()
    while waiting:
        position = waiting.pop()
        if game.won(position):
            return True
        piles = frozenset(zip(position.piles, position.hidden, strict=False))
        if (key := (piles, position.piles[PILES:], position.turnovers)) in seen:
            continue
        if len(seen) > most:
            return None
        seen.add(key)
        moves = game.moves(position)
        moves.sort(key=lambda move: (move.target[:1] == "f", move.source[:1] != "f"))
        waiting += [game.apply(position, move) for move in moves]
    return False


def compare(game, count, most):
    chance, results = Random(1), []
    for _ in range(count):
        position = endgame(chance, game.options["passes"])
        if (winnable := plain_search_wins(game, position, most)) is None:
            continue
        results.append(winnable)
        expected = Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
        assert solve(game, position, never).verdict is expected, position
        if winnable:
            assert not CheckDeadEnd(game, position).run(never)
            after = Tactics(game).after(position, spare_cards_home(game, position))
            assert solve(game, after, never).verdict is expected
        if line := finish(game, position):
            assert wins(game, position, line)
    return results


@pytest.mark.parametrize(("draw", "passes"), [(1, 1), (1, 2), (2, 2), (3, 3)])
def test_verdicts_agree_with_a_plain_search(draw, passes):
    small = klondike(draw, passes, kind=NoTakingBack)
    assert set(compare(small, count=40, most=300)) == {True, False}
    assert compare(klondike(draw, passes), count=6, most=500)


@pytest.mark.sweep
@pytest.mark.parametrize("rules", list(product((1, 2, 3), (1, 2, 3), ("king", "any"))), ids=str)
def test_verdicts_agree_with_a_plain_search_under_more_rules(rules):
    assert len(compare(klondike(*rules), count=25, most=2000)) > 5


def test_of_two_positions_with_one_key_the_one_with_more_drawing_left_is_preferred():
    game = klondike(1, 3)
    tactics, position = tactics_for(game), game.start(game.shuffle(1))
    while game.can_draw(position):
        later = game.draw(position)
        assert tactics.key(later) == tactics.key(position)
        assert 0 <= tactics.spare(later) < tactics.spare(position)
        position = later


def test_the_last_pass_offers_no_card_that_an_earlier_pass_could_have_gone_round_for():
    game = klondike(1, 2)
    tactics = tactics_for(game)
    first, last = (laid_out([cards("KS")], [], cards("JS QS"), turnovers) for turnovers in (0, 1))
    assert any(DRAW in step for step, _ in tactics.steps(first))
    assert not any(DRAW in step for step, _ in tactics.steps(last))


def test_a_stock_is_finished_automatically_only_once_it_has_been_seen():
    game = klondike(1, 2)
    unseen, seen = (laid_out([], cards("KS QS"), [], turnovers) for turnovers in (0, 1))
    assert finish(game, unseen) == ()
    assert wins(game, seen, finish(game, seen))


def test_a_draw_is_no_progress_so_a_dead_end_is_looked_for_while_passes_are_left():
    game = klondike(1, 3)
    position = laid_out([cards("10S JS")], cards("KS QS"), [], 0)
    tactics = tactics_for(game)
    assert not tactics.advances(tactics.progress(position), game.draw(position))


def test_automatic_draws_never_pass_a_move_or_the_limit():
    game = klondike(3, 2)
    for number in range(1, 30):
        position = game.start(game.shuffle(number))
        for move in draws_to_a_play(game, position):
            assert game.moves(position) == [move]
            position = game.draw(position)
