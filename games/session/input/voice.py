"""Turns voice commands into actions, and owns what is shown about listening."""

from collections import Counter

from games.edge.effects import Log
from games.edge.nodes import Node, Role, Target
from games.rules.cards import PACK
from games.screens.screen import Means
from games.session.input.actions import Actions, choose
from games.session.requests import Say
from games.table.turn import Turn
from games.text import spoken_commands as words
from games.text.grammar import capital
from games.text.names import card_name


def phrases(tree: Node) -> dict[str, Target]:
    """What each voice command means on the screen as it is now."""
    places = [node for node in tree.walk() if node.role is Role.PLACE and node.children]
    cards = [(card, place) for place in places for card in place.children if card.said]
    copies = Counter(card.said[0] for card, _ in cards)
    # A name that several places share, such as "cell", means the first that leads to a move.
    by_use = sorted(places, key=lambda place: not place.children[-1].leads_to)
    named = {name: place.children[-1] for place in reversed(by_use) for name in place.said}
    # Of two identical cards, the bare name means one that can move, and the place tells them apart.
    for card, place in sorted(cards, key=lambda pair: (bool(pair[0].leads_to), pair[0].free)):
        named[card.said[0]] = card
        if copies[card.said[0]] > 1:
            where = place.said[-1] if place.said else place.name
            named[words.CARD_IN_PLACE(card=card.said[0], place=where)] = card
    named |= {n.name: n for n in tree.children if n.role in (Role.SHORTCUT, Role.BUTTON)}
    return {words.as_said(name): node.target for name, node in named.items() if node.target}


class Voice:
    def __init__(self) -> None:
        self._listening: bool | None = None
        self._heard = ""

    @property
    def status(self) -> str:
        if self._listening is None:
            return ""
        state = words.LISTENING() if self._listening else words.NOT_LISTENING()
        return f"{state} {self._heard}".strip()

    def set_listening(self, listening: bool | None) -> None:
        self._listening = listening

    def hear(self, phrase: str, tree: Node, table: Turn | None) -> Actions:
        target = phrases(tree).get(phrase)
        self._heard = (words.HEARD if target else words.NOT_ON_SCREEN)(phrase=phrase)
        reply = choose(target, table, Means.VOICE) if target else [Say(_why_not(phrase, table))]
        return [Log.of("heard", text=phrase), *reply]


def _why_not(phrase: str, table: Turn | None) -> str:
    card = next((n for n in map(card_name, PACK) if words.as_said(n) == phrase), None)
    return capital(words.NOT_IN_VIEW(card=card)) if card and table else words.NOT_NOW()
