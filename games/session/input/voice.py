"""Playing by voice."""

from collections import Counter
from collections.abc import Callable

from games.catalogue import Template
from games.edge.effects import Log
from games.edge.nodes import Node, Role, Target
from games.rules.cards import PACK, RANKS
from games.screens.context import Means
from games.screens.finding import WHERE_IS, read_pile, where_is_card, where_is_rank
from games.session.context import SessionContext
from games.session.input.actions import Actions
from games.table.turn import Turn
from games.text.grammar import capital
from games.text.names import card_name, place_name, rank_name
from games.text.spoken_commands import as_said

_LISTENING = Template("Listening.")
_HEARING_SOUND = Template("Listening for your sound.")
_NOT_LISTENING = Template("Not listening.")
_HEARD = Template("Heard “{phrase}”")
_NOT_ON_SCREEN = Template("Heard “{phrase}”, which is not on screen")
_NOT_IN_VIEW = Template("{card} is not in view")
_NOT_NOW = Template("That is not on this screen")
_CARD_IN_PLACE = Template("{card} in {place}", "spoken command")
_WHERE_IS = Template("where is {name}", "spoken command")
_READ = Template("read {name}", "spoken command")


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
            named[_CARD_IN_PLACE(card=card.said[0], place=where)] = card
    named |= {n.name: n for n in tree.children if n.role in (Role.SHORTCUT, Role.BUTTON)}
    said = {as_said(name): node.target for name, node in named.items() if node.target}
    is_table = any(node.target == WHERE_IS and node.role is Role.SHORTCUT for node in tree.children)
    return said | _questions(tree) if is_table else said


def _questions(table: Node) -> dict[str, Target]:
    """Those that name a card, a rank, a pile or a row."""
    asked = {_WHERE_IS(name=card_name(card)): where_is_card(card) for card in PACK}
    asked |= {_WHERE_IS(name=rank_name(rank)): where_is_rank(rank) for rank in RANKS}
    for node in table.walk():
        if node.contents and node.place and (node.place.kind.fanned or node.place.kind.in_row):
            asked[_READ(name=place_name(node.place))] = read_pile(node.place)
    return {as_said(name): command for name, command in asked.items()}


class VoiceCommands:
    """Acts on what is heard, and knows what to show about the microphone."""

    def __init__(self, context: SessionContext, actions: Actions, tree: Callable[[], Node]) -> None:
        self._context = context
        self._actions = actions
        self._tree = tree
        self._listening: bool | None = None
        self._hearing_sound: bool | None = None
        self._heard = ""

    @property
    def status(self) -> str:
        if self._hearing_sound:
            return f"{_HEARING_SOUND()} {self._heard}".strip()
        if self._listening is None and self._hearing_sound is None:
            return ""
        state = _LISTENING() if self._listening else _NOT_LISTENING()
        return f"{state} {self._heard}".strip()

    def set_listening(self, listening: bool | None) -> None:
        self._listening = listening

    def set_hearing_sound(self, listening: bool | None) -> None:
        self._hearing_sound = listening

    def hear(self, phrase: str) -> None:
        target = phrases(self._tree()).get(phrase)
        self._heard = (_HEARD if target else _NOT_ON_SCREEN)(phrase=phrase)
        self._context.send(Log.of("heard", text=phrase))
        if target:
            self._actions.choose(target, Means.VOICE)
        else:
            self._context.say(_why_not(phrase, self._context.table_in_view))


def _why_not(phrase: str, table: Turn | None) -> str:
    card = next((n for n in map(card_name, PACK) if as_said(n) == phrase), None)
    return capital(_NOT_IN_VIEW(card=card)) if card and table else _NOT_NOW()
