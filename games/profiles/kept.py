"""Kept lines: the lines of play that were left by Undo, Restart or a new deal.

A line is a `SavedGame`. A few are kept for each kind of game, so that a player can go back to a
position that a slip or aimless presses took them from.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from games.profiles.playthrough import SavedGame

MOST_KEPT = 8
"""How many lines are kept for each kind of game."""
_MOVES_FOR_FULL_WORTH = 5
"""Lines with this many moves that no other has are worth the same, so the oldest goes first."""


def same_play(one: SavedGame | None, other: SavedGame) -> bool:
    """Whether both have the same deal and moves, however many of those are undone."""
    return one is not None and (one.deal, one.moves) == (other.deal, other.moves)


def same_position(one: SavedGame, other: SavedGame) -> bool:
    return one.reached == other.reached and _passes_through(one, other)


def is_part_of(earlier: SavedGame, later: SavedGame) -> bool:
    """Whether `later` begins with all the moves of `earlier`."""
    return earlier.deal == later.deal and _shared(earlier, later) == len(earlier.moves)


def with_line(kept: Sequence[SavedGame], line: SavedGame) -> tuple[SavedGame, ...]:
    """The kept lines, newest first, once this one is among them."""
    if any(_holds_all_of(other, line) and not same_play(other, line) for other in kept):
        return tuple(kept)
    lines = [line, *(other for other in kept if not _holds_all_of(line, other))]
    while len(lines) > MOST_KEPT:
        del lines[min(range(1, len(lines)), key=lambda age: _worth(lines, age))]
    return tuple(lines)


def disowned(line: SavedGame, own_lines: Iterable[SavedGame]) -> SavedGame:
    """The line, with every move marked as aimless that is in none of the player's own."""
    own = max((min(_shared(line, each), each.own_moves) for each in own_lines), default=0)
    return replace(line, aimless_moves=len(line.moves) - own)


def earlier_positions(kept: Sequence[SavedGame], play: SavedGame) -> tuple[SavedGame, ...]:
    """What can be gone back to from `play`, with the player's own furthest first."""
    own = [replace(line, reached=line.own_moves) for line in (play, *kept) if line.own_moves]
    own.sort(key=lambda each: (each.counted_win, -each.reached))
    aimless = [replace(line, reached=len(line.moves)) for line in kept if line.aimless_moves]
    own_part = replace(play, reached=min(play.reached, play.own_moves))
    positions: list[SavedGame] = []
    for each in (*own, *aimless):
        just_behind = _passes_through(own_part, each) and each.reached < own_part.reached
        listed = any(_passes_through(other, each) for other in positions)
        if not (just_behind or listed or same_position(play, each)):
            positions.append(each)
    return tuple(positions)


def _shared(one: SavedGame, other: SavedGame) -> int:
    """How many moves two lines have in common, from the start."""
    if one.deal != other.deal or one.game.options != other.game.options:
        return 0
    pairs = zip(one.moves, other.moves, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _passes_through(play: SavedGame, position: SavedGame) -> bool:
    """Whether the moves that stand in `play` led through the position that `position` reached."""
    on_the_way = min(_shared(play, position), play.reached) >= position.reached
    return play.deal == position.deal and on_the_way


def _holds_all_of(line: SavedGame, part: SavedGame) -> bool:
    return is_part_of(part, line) and line.own_moves >= part.own_moves


def _worth(lines: Sequence[SavedGame], age: int) -> tuple[int, int]:
    """A key by which the line that is least worth keeping sorts first."""
    line = lines[age]
    others = [*lines[:age], *lines[age + 1 :]]
    held_elsewhere = max(min(_shared(line, other), other.own_moves) for other in others)
    only_here = line.own_moves - held_elsewhere
    if only_here == 0:
        # The first line of a spell is the likeliest to have been misjudged, so it goes last.
        return 0, age
    return 1 if line.counted_win else min(only_here, _MOVES_FOR_FULL_WORTH), -age
