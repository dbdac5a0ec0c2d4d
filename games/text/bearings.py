"""What tells a player who cannot see where they are, and how to have everything spoken."""

from games.catalogue import Plural, Template
from games.rules.game import Game
from games.rules.places import Grip, Position
from games.text.grammar import capital
from games.text.names import TITLED, card_at, place_name, tally, top_card

AT_THE_TABLE = Template("{game} table")
MOVES_MADE = Plural("{count} move made", "{count} moves made")
_HOLDING = Template("You are holding {card}")
ON = Template("You are on {stop}")
NOTHING_SAID = Template("Nothing has been said yet")
FOCUS_LAPSED = Template("The keyboard has handed back to the scan. An arrow key takes over again")
PAD_LAPSED = Template("The gamepad has handed back to the scan. The d-pad takes over again")
HOW_TO_HEAR = Template(
    "To have everything spoken, hold your switch down for {seconds}, or press F3."
)
BY_EAR = Template("Everything will be spoken. With a keyboard, F1 lists the keys.")
OFFER_EAR = Template("Have everything spoken?")
NOT_BY_EAR = Template("Only results will be spoken. F3 has everything spoken again.")
_TO_PLAY = Plural("{count} card on the table", "{count} cards on the table")
_IN_STOCK = Plural("{count} in the stock", "{count} in the stock")


def holding(game: Game, position: Position, held: Grip | None) -> list[str]:
    return [_HOLDING(card=card_at(game, position, game.spot(position, held)))] if held else []


def discards(game: Game, position: Position) -> list[str]:
    """The drawn cards that can be seen, such as the top of the waste, each with its place."""
    return [
        TITLED(title=capital(place_name(place)), contents=top_card(game, position, place.name))
        for place, cards in zip(game.places, position.piles, strict=True)
        if cards and place.kind.talon and not place.kind.face_down
    ]


def outline(game: Game, position: Position) -> list[str]:
    """How the game stands, in a few seconds of speech."""
    piles = list(zip(game.places, position.piles, strict=True))
    sources = {place for group in game.sources for place in group.places}
    grips = {grip.place for grip in game.grips(position)}
    to_play = sum(
        len(cards)
        for place, cards in piles
        if place in sources
        and not place.kind.talon
        # A card in a row that is at home cannot be picked up.
        and (not place.kind.home or (place.kind.in_row and place.name in grips))
    )
    stocks = (_IN_STOCK(len(cards)) for place, cards in piles if place.kind.draws)
    tallies = (tally(game, position, place.name) for place, _ in piles if place.kind.tally)
    return [_TO_PLAY(to_play), *stocks, *tallies, *discards(game, position)]
