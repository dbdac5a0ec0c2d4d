"""What a profile's JSON files hold: saved games, kept lines, statistics and progress.

Each file is a record, which is one JSON object with a `version`. A function named `..._fields`
gives the fields to store. Its partner `read_...` takes the record back, checks all of it, and
raises ValueError if anything is wrong.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeVar

from games.profiles.goals import Challenge, GoalKind
from games.profiles.playthrough import Deal, SavedGame
from games.profiles.statistics import Record, Statistics
from games.profiles.stored import Progress
from games.rules.deal_text import read_deal
from games.rules.game import Game
from games.rules.moves import Move
from games.rules.notation import read_move
from games.rules.registry import GAMES
from games.settings.definitions import SETTINGS, read_setting
from games.storage.files import FileError, NewerFileError, read_text

T = TypeVar("T")

FORMAT = 1
STATISTICS_FILE = "statistics.json"
PROGRESS_FILE = "progress.json"
TIMING_FILE = "timing.json"


def save_file(game: str) -> str:
    return f"saves/{game}.json"


def kept_file(game: str) -> str:
    return f"saves/{game}.previous.json"


def read_record(path: Path) -> dict[str, Any]:
    return parse_record(read_text(path), path)


def parse_record(text: str, path: Path) -> dict[str, Any]:
    """Parse the text of `path`, or raise FileError if it is no record of this version."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path} is not valid JSON") from error
    version = record.get("version") if isinstance(record, dict) else None
    if type(version) is int and version > FORMAT:
        raise NewerFileError(f"{path} is from a newer version of the game")
    if type(version) is not int or version != FORMAT:
        raise FileError(f"{path} has no version")
    return dict(record)


def record_text(fields: dict[str, Any]) -> str:
    return json.dumps({"version": FORMAT} | fields) + "\n"


def field(record: object, name: str, kind: type[T]) -> T:
    """A field's value. Raise ValueError if it is missing, of another kind, or out of range."""
    return _checked(record.get(name) if isinstance(record, dict) else None, name, kind)


def optional_field(record: Mapping[str, Any], name: str, kind: type[T]) -> T | None:
    """Like `field`, for one that may be null, or missing from an earlier release's file."""
    return None if record.get(name) is None else field(record, name, kind)


def list_field(record: object, name: str, kind: type[T]) -> list[T]:
    return [_checked(value, name, kind) for value in field(record, name, list)]


def _checked(value: object, name: str, kind: type[T]) -> T:
    if kind is float and type(value) is int and abs(value) < 2**64:
        value = float(value)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise ValueError(f"{name} is missing or of the wrong kind")
    if isinstance(value, int | float) and not 0 <= value < 2**64:
        raise ValueError(f"{name} is out of range")
    return value


def save_fields(play: SavedGame) -> dict[str, Any]:
    return {
        "game": play.game.name,
        "options": play.game.options,
        "deal": play.deal.number,
        "cards": " ".join(map(str, play.deal.cards)),
        "moves": " ".join(map(str, play.moves)),
        "automatic": [number for number, automatic in enumerate(play.automatic) if automatic],
        "reached": play.reached,
        "seconds": round(play.seconds, 1),
        "presses": play.presses,
        "paused": play.paused,
        "counted": play.counted,
        "counted_win": play.counted_win,
        "aimless_moves": play.aimless_moves,
        "par": play.par,
        "hinted": play.hinted,
        "challenge": play.challenge._asdict() if play.challenge else None,
    }


def read_save(name: str, record: dict[str, Any]) -> SavedGame:
    """Read a saved game of the kind `name`, and replay it through the rules to check it."""
    if record.get("game") != name:
        raise ValueError("it is of another game")
    # An option that is newer than the save has its first choice, which is the rule as it was.
    options = GAMES[name].usual().options | field(record, "options", dict)
    for option in GAMES[name].variations:
        if repr(options.get(option.name)) not in map(repr, option.choices):
            raise ValueError(f"the option {option.name} is wrong")
    game = GAMES[name](options)
    cards = read_deal(game, field(record, "cards", str)).cards
    number = optional_field(record, "deal", int)
    if number is not None and game.shuffle(number) != cards:
        raise ValueError("its cards are not those of its deal")
    moves = _read_moves(game, field(record, "moves", str))
    reached = field(record, "reached", int)
    aimless = field(record, "aimless_moves", int) if "aimless_moves" in record else 0
    if max(reached, aimless) > len(moves):
        raise ValueError("it has reached beyond its moves")
    positions = [game.start(cards)]
    for move in moves:
        if move not in game.moves(positions[-1]):
            raise ValueError(f"move {len(positions)} is illegal")
        positions.append(game.apply(positions[-1], move))
    automatic = set(list_field(record, "automatic", int))
    return SavedGame(
        game=game,
        deal=Deal(cards, number),
        moves=moves,
        automatic=tuple(done in automatic for done in range(len(moves))),
        reached=reached,
        won=game.won(positions[reached]),
        seconds=field(record, "seconds", float),
        presses=field(record, "presses", int),
        paused=field(record, "paused", bool),
        counted=field(record, "counted", bool),
        counted_win=field(record, "counted_win", bool),
        aimless_moves=aimless,
        score=game.score(positions, moves[:reached]),
        par=optional_field(record, "par", int),
        hinted=optional_field(record, "hinted", bool) or False,
        challenge=_read_challenge(optional_field(record, "challenge", dict)),
    )


def _read_challenge(fields: dict[str, Any] | None) -> Challenge | None:
    if fields is None:
        return None
    kind = GoalKind(field(fields, "kind", str))
    return Challenge(field(fields, "day", int), kind, field(fields, "target", int))


def _read_moves(game: Game, text: str) -> tuple[Move, ...]:
    words = text.split()
    moves = {word: read_move(game, word) for word in set(words)}
    return tuple(moves[word] for word in words)


def kept_fields(plays: Sequence[SavedGame]) -> dict[str, Any]:
    """Kept lines are stored as a save of the newest, with the others in its field `earlier`."""
    newest, *earlier = map(save_fields, plays)
    return newest | {"earlier": earlier}


def read_kept(name: str, record: dict[str, Any]) -> tuple[SavedGame, ...]:
    earlier = list_field(record, "earlier", dict) if "earlier" in record else []
    return tuple(read_save(name, each) for each in (record, *earlier))


def statistics_fields(statistics: Statistics) -> dict[str, Any]:
    records = {name: asdict(record) for name, record in statistics.records.items()}
    return {
        "records": records,
        "press_times": statistics.press_times,
        "challenges_met": sorted(statistics.challenges_met),
    }


def read_statistics(record: dict[str, Any]) -> Statistics:
    records = {name: _read_results(each) for name, each in field(record, "records", dict).items()}
    met = list_field(record, "challenges_met", int) if "challenges_met" in record else []
    press_times = tuple(list_field(record, "press_times", float))
    return Statistics(MappingProxyType(records), press_times, frozenset(met))


def _read_results(fields: dict[str, Any]) -> Record:
    wins = field(fields, "wins", int)
    stars = optional_field(fields, "stars", int)
    return Record(
        games=field(fields, "games", int),
        wins=wins,
        best_seconds=field(fields, "best_seconds", float) if wins else None,
        presses_in_wins=field(fields, "presses_in_wins", int),
        best_score=optional_field(fields, "best_score", int),
        fewest_moves=optional_field(fields, "fewest_moves", int),
        # Each win from before there were stars has the star for winning.
        stars=wins if stars is None else stars,
        streak=optional_field(fields, "streak", int) or 0,
        best_streak=optional_field(fields, "best_streak", int) or 0,
        latest_is_unwon=optional_field(fields, "latest_is_unwon", bool) or False,
    )


def progress_fields(progress: Progress) -> dict[str, Any]:
    return {
        "last_game": progress.last_game,
        "next_deals": dict(progress.next_deals),
        "earlier_games": progress.earlier_games,
        "played_with": dict(progress.played_with),
    }


def read_progress(record: dict[str, Any]) -> Progress:
    deals = field(record, "next_deals", dict)
    numbers = MappingProxyType({kind: field(deals, kind, int) for kind in deals})
    earlier = list_field(record, "earlier_games", str) if "earlier_games" in record else []
    return Progress(field(record, "last_game", str), numbers, tuple(earlier), _played_with(record))


def _played_with(record: dict[str, Any]) -> Mapping[str, object]:
    """Read `played_with`, or `untried`, which older files have with only the changed settings."""
    name = "played_with" if "played_with" in record else "untried"
    stored = field(record, name, dict) if name in record else {}
    known = {key: read_setting(key, value) for key, value in stored.items() if key in SETTINGS}
    return MappingProxyType(known)
