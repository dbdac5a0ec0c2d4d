"""Which dates are believed when the computer's clock has been wrong."""

from random import Random

import pytest

from games.profiles.history import check_dates
from games.profiles.sittings import Sitting
from tests.support.histories import START, dated

WINTER = list(range(0, 80, 4))
AUTUMN = list(range(250, 330, 4))


def checked(days):
    sittings = [dated(Sitting(key), day) for key, day in enumerate(days)]
    dates = check_dates(sittings, START.toordinal() + 400)
    return [[each.day - START.toordinal() for each in kept] for kept in dates]


@pytest.mark.parametrize(
    ("before", "wrong", "after"),
    [
        pytest.param(WINTER, [], AUTUMN, id="a real break"),
        pytest.param(list(range(-900, 80, 30)), [], [], id="years of unbroken play"),
        pytest.param(WINTER, [280, 282, 284], [83], id="ahead, and just put right"),
        pytest.param(WINTER, list(range(280, 340, 4)), [144], id="ahead for two months"),
        pytest.param([], [280, 282, 284], WINTER, id="ahead at first"),
        pytest.param(WINTER, [40, 42, 44], [], id="behind at the end"),
        pytest.param(WINTER + AUTUMN, [80], [], id="behind, into a real break"),
        pytest.param([100, 102], list(range(20, 50)), [135], id="behind for a month"),
        pytest.param([], [-9000, -8998], WINTER, id="reset at first"),
        pytest.param([0, 2], [-9000] * 10, [], id="reset at every start"),
        pytest.param(WINTER, [500], [], id="yet to come"),
    ],
)
def test_the_side_that_fits_the_rest_is_believed(before, wrong, after):
    assert checked(before + wrong + after) == [before + after, before + after]


def test_a_narrow_winner_is_believed_but_stays_in_dispute():
    assert checked([*WINTER, 86, 88, 90, 82, 84]) == [[*WINTER, 86, 88, 90], WINTER]


def test_the_believed_dates_always_run_forwards():
    for seed in range(200):
        days = Random(seed).choices(range(0, 300, 10), k=12)
        believed, _ = checked(days)
        assert believed and believed == sorted(believed)
