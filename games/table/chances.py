"""How likely each stop of a table is to be wanted, from what the player can see."""

from collections.abc import Sequence

from games.rules.moves import Move

_EACH_RANK = 0.4
"""Each move is this much less likely than the one ranked above it."""
_LEAST = 0.05
"""No legal move is rarer than this against the likeliest, since players have their own plans."""

NO_MOVE = 0.01
"""A card or place that leads to no legal move."""
MENU = 0.04
QUESTION = 0.02
PUT_DOWN = 0.08
OFFERED_HINT = 3.0
OFFERED_COMMAND = 0.4


def move_chances(ranked: Sequence[Move]) -> dict[Move, float]:
    """They add up to 1, and keep their order."""
    weights = [max(_EACH_RANK**rank, _LEAST) for rank in range(len(ranked))]
    return {move: weight / sum(weights) for move, weight in zip(ranked, weights, strict=True)}
