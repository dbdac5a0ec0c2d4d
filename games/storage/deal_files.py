"""The deal that a command line names."""

from argparse import Namespace

from games.catalogue import Template
from games.profiles.playthrough import Deal, numbered_deal
from games.rules.deal_shapes import Order
from games.rules.deal_text import read_deal
from games.rules.game import Game
from games.rules.notation import NotationError
from games.storage.files import FileError, read_text

_ORDER_ASSUMED = Template(
    "The deal file was read pile by pile. If it goes across the piles, add --order rows; "
    "if not, --order piles leaves out this note."
)


def given_deal(game: Game, arguments: Namespace) -> tuple[Deal | None, list[str]]:
    """The deal, if there is one, and notes on what had to be assumed."""
    if not (file := arguments.cards):
        return None if arguments.deal is None else numbered_deal(game, arguments.deal), []
    order = Order(arguments.order) if arguments.order else None
    try:
        reading = read_deal(game, read_text(file), order, arguments.stock_last_first)
    except NotationError as error:
        raise FileError(f"{file}: {error}") from error
    return Deal(reading.cards), [_ORDER_ASSUMED()] if reading.order_was_assumed else []
