"""A player's results."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from games.profiles.playthrough import SavedGame

N = TypeVar("N", int, float)


@dataclass(frozen=True)
class Record:
    """A player's results in one kind of game."""

    games: int = 0
    """A game counts from its first move, so this includes any that is still in hand."""
    wins: int = 0
    best_seconds: float | None = None
    presses_in_wins: int = 0
    """These two are only for the therapist's report, since nothing may reward speed or effort."""
    best_score: int | None = None
    fewest_moves: int | None = None
    stars: int = 0
    streak: int = 0
    best_streak: int = 0
    latest_is_unwon: bool = False
    """So beginning another game would end the streak."""

    def with_game_begun(self) -> "Record":
        streak = 0 if self.latest_is_unwon else self.streak
        return replace(self, games=self.games + 1, streak=streak, latest_is_unwon=True)

    def with_win(self, play: SavedGame) -> "Record":
        return Record(
            games=self.games,
            wins=self.wins + 1,
            best_seconds=_best(min, (self.best_seconds, play.seconds)),
            presses_in_wins=self.presses_in_wins + play.presses,
            # A very long game of Spider can end below 0, which is no record.
            best_score=_best(max, (self.best_score, play.score and max(play.score, 0))),
            fewest_moves=_best(min, (self.fewest_moves, play.reached)),
            stars=self.stars + sum(play.stars),
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
        )


class Feats(NamedTuple):
    """What a win has added to the player's record. A first win beats nothing."""

    best_score: bool = False
    fewest_moves: bool = False
    streak: int = 0


def feats(before: Record, after: Record) -> Feats:
    return Feats(
        best_score=before.best_score not in (None, after.best_score),
        fewest_moves=before.fewest_moves not in (None, after.fewest_moves),
        streak=after.streak,
    )


@dataclass(frozen=True)
class Statistics:
    """A player's results in every kind of game, by the game's name."""

    records: Mapping[str, Record] = field(default_factory=lambda: MappingProxyType({}))
    press_times: tuple[float, ...] = ()
    """Times that older files hold, each measured from whichever stop the press fell on."""
    challenges_met: frozenset[int] = frozenset()
    """The ordinals of their days."""

    def record_of(self, game: str) -> Record:
        return self.records.get(game, Record())

    def with_game(self, play: SavedGame, began: bool, won: bool) -> "Statistics":
        """These statistics, with a game counted as begun, as won, or as both."""
        record = self.record_of(play.game.name)
        if began:
            record = record.with_game_begun()
        if won:
            record = record.with_win(play)
        return replace(self, records=MappingProxyType({**self.records, play.game.name: record}))

    def with_challenge_met(self, day: int) -> "Statistics":
        return replace(self, challenges_met=self.challenges_met | {day})

    def with_gains(self, before: "Statistics", after: "Statistics") -> "Statistics":
        """These statistics, with all that was added to `before` to make `after`."""
        records = dict(self.records)
        for name, new in after.records.items():
            old = before.record_of(name)
            ours = self.record_of(name)
            latest = ours if new == old else new
            records[name] = Record(
                games=ours.games + new.games - old.games,
                wins=ours.wins + new.wins - old.wins,
                best_seconds=_best(min, (ours.best_seconds, new.best_seconds)),
                presses_in_wins=ours.presses_in_wins + new.presses_in_wins - old.presses_in_wins,
                best_score=_best(max, (ours.best_score, new.best_score)),
                fewest_moves=_best(min, (ours.fewest_moves, new.fewest_moves)),
                stars=ours.stars + new.stars - old.stars,
                streak=latest.streak,
                best_streak=max(ours.best_streak, new.best_streak),
                latest_is_unwon=latest.latest_is_unwon,
            )
        met = self.challenges_met | after.challenges_met
        return replace(self, records=MappingProxyType(records), challenges_met=met)


def _best(choose: Callable[[list[N]], N], values: Iterable[N | None]) -> N | None:
    known = [value for value in values if value is not None]
    return choose(known) if known else None
