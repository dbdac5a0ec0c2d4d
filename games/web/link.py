"""What the page's address asks for. A link can name a game and a deal, but no setting."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from games.catalogue import Template
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.rules.shuffle import LAST_DEAL, read_deal_number

_NO_SUCH_GAME = Template("The link asks for the game {name}, but the games are {games}.")
_NO_SUCH_DEAL = Template("The link asks for deal {number}, but deals are numbered 0 to {last}.")
_DEAL_NEEDS_GAME = Template("The link gives a deal, but does not say of which game.")


class Link(NamedTuple):
    """Whatever is wrong in a link is left out, and becomes its `problem`."""

    game: str | None = None
    deal: int | None = None
    problem: str = ""


def asks_for_log(query: str) -> bool:
    return "log" in _fields(query)


def read_link(query: str) -> Link:
    fields = _fields(query)
    if "game" not in fields:
        return Link(problem=_DEAL_NEEDS_GAME() if "deal" in fields else "")
    game = fields["game"].strip().lower()
    if game not in GAMES:
        return Link(problem=_NO_SUCH_GAME(name=quoted(fields["game"]), games=", ".join(GAMES)))
    if "deal" not in fields:
        return Link(game)
    deal = read_deal_number(fields["deal"])
    if deal is None:
        return Link(game, problem=_NO_SUCH_DEAL(number=quoted(fields["deal"]), last=LAST_DEAL))
    return Link(game, deal)


def _fields(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
