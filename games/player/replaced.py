"""The unfinished games that others took the place of, which Previous game brings back."""

from collections.abc import Sequence

from games.player.playthrough import SavedGame

MOST_KEPT = 5


def trimmed(games: Sequence[SavedGame]) -> tuple[SavedGame, ...]:
    """Of too many, the one with the fewest moves goes, since accidents make short games."""
    kept = list(games)
    while len(kept) > MOST_KEPT:
        kept.remove(min(reversed(kept[1:]), key=lambda game: len(game.moves)))
    return tuple(kept)


def same_play(one: SavedGame | None, other: SavedGame) -> bool:
    return one is not None and (one.deal, one.moves) == (other.deal, other.moves)


def is_part_of(earlier: SavedGame, later: SavedGame) -> bool:
    return earlier.deal == later.deal and later.moves[: len(earlier.moves)] == earlier.moves
