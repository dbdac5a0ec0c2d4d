from itertools import zip_longest

import pytest

from tests.support.recordings import SITTINGS, log_of, recorded


@pytest.mark.slow
@pytest.mark.parametrize("name", SITTINGS)
def test_a_simulated_sitting_gives_the_recorded_log(name):
    now, then = log_of(SITTINGS[name]), recorded(name)
    for number, (line, expected) in enumerate(zip_longest(now, then)):
        assert line == expected, "\n".join([f"after line {number}:", *then[:number][-6:]])
