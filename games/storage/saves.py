"""A saved game: its cards, options and moves. Reading one replays it through the rules."""

from typing import Any

from games.player.playthrough import Deal, Playthrough
from games.rules.notation import read_deal, read_move
from games.rules.registry import GAMES
from games.storage.records import field, list_field


def save_fields(play: Playthrough) -> dict[str, Any]:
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
    }


def read_save(name: str, record: dict[str, Any]) -> Playthrough:
    """Raises ValueError unless the whole of it is a possible game of this kind."""
    if record.get("game") != name:
        raise ValueError("it is of another game")
    options = field(record, "options", dict)
    for option in GAMES[name].variations:
        if repr(options.get(option.name)) not in map(repr, option.choices):
            raise ValueError(f"the option {option.name} is wrong")
    game = GAMES[name](options)
    cards = read_deal(game, field(record, "cards", str))
    number = None if record.get("deal") is None else field(record, "deal", int)
    if number is not None and game.shuffle(number) != cards:
        raise ValueError("its cards are not those of its deal")
    play = Playthrough(game, Deal(cards, number))
    automatic = set(list_field(record, "automatic", int))
    texts = field(record, "moves", str).split()
    moves = {text: read_move(game, text) for text in set(texts)}
    for done, text in enumerate(texts):
        if moves[text] not in game.moves(play.position):
            raise ValueError(f"move {done + 1} is illegal")
        play.play(moves[text], done in automatic)
    play.reached = field(record, "reached", int)
    if play.reached > len(play.moves):
        raise ValueError("it has reached beyond its moves")
    play.seconds, play.presses = field(record, "seconds", float), field(record, "presses", int)
    play.paused = field(record, "paused", bool)
    play.counted, play.counted_win = (
        field(record, key, bool) for key in ("counted", "counted_win")
    )
    return play
