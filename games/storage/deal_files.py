"""The deal that a command line names."""

from pathlib import Path

from games.player.playthrough import Deal, numbered_deal
from games.rules.deal_text import read_deal
from games.rules.game import Game
from games.rules.notation import NotationError
from games.storage.text import FileError, read_text


def given_deal(game: Game, file: Path | None, number: int | None) -> Deal | None:
    if file:
        try:
            return Deal(read_deal(game, read_text(file)))
        except NotationError as error:
            raise FileError(f"{file}: {error}") from error
    return None if number is None else numbered_deal(game, number)
