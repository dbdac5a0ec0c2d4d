"""A saved game: its cards, options and moves. Reading one replays it through the rules."""

from collections.abc import Sequence
from typing import Any

from games.profiles.playthrough import Deal, SavedGame
from games.rules.deal_text import read_deal
from games.rules.game import Game
from games.rules.moves import Move
from games.rules.notation import read_move
from games.rules.registry import GAMES
from games.storage.records import field, list_field


def file_name(game: str) -> str:
    return f"saves/{game}.json"


def kept_file_name(game: str) -> str:
    return f"saves/{game}.previous.json"


def kept_fields(plays: Sequence[SavedGame]) -> dict[str, Any]:
    """The file is a save of the newest, with the others in a field that it need not have."""
    newest, *earlier = map(save_fields, plays)
    return newest | {"earlier": earlier}


def read_kept(name: str, record: dict[str, Any]) -> tuple[SavedGame, ...]:
    earlier = list_field(record, "earlier", dict) if "earlier" in record else []
    return tuple(read_save(name, each) for each in (record, *earlier))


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
    }


def read_save(name: str, record: dict[str, Any]) -> SavedGame:
    """It raises ValueError unless the whole of it is a possible game of this kind."""
    if record.get("game") != name:
        raise ValueError("it is of another game")
    options = field(record, "options", dict)
    for option in GAMES[name].variations:
        if repr(options.get(option.name)) not in map(repr, option.choices):
            raise ValueError(f"the option {option.name} is wrong")
    game = GAMES[name](options)
    cards = read_deal(game, field(record, "cards", str)).cards
    number = None if record.get("deal") is None else field(record, "deal", int)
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
    )


def _read_moves(game: Game, text: str) -> tuple[Move, ...]:
    words = text.split()
    moves = {word: read_move(game, word) for word in set(words)}
    return tuple(moves[word] for word in words)
