"""What each voice command means on the screen as it is now."""

from games.messages.view import Spot, Target
from games.play.scene import toolbar
from games.play.seen import spot_of
from games.play.session import Session
from games.play.stops import button
from games.rules.table import Grip, Role
from games.text import spoken_commands as words
from games.text.names import card_name, place_name


def phrases(session: Session) -> dict[str, Target]:
    named: dict[str, Target] = {}
    table, panel = session.table, session.panel
    buttons = [each for each in toolbar(session) if each]
    if panel:
        buttons += panel.buttons
    elif table:
        buttons += [button("undo"), button("redo"), button("hint")]
        for place, pile in zip(table.game.places, table.cards.piles, strict=True):
            top = spot_of(table.game, table.position, Grip(place.name))
            if place.role is Role.STOCK:
                named[words.NEXT_CARD] = top
            if place.role is Role.FOUNDATION:
                named |= dict.fromkeys(words.FOUNDATIONS, top)
            if place.role not in (Role.ROW, Role.DISCARD):
                named[place_name(place)] = top
            shown = range(len(pile)) if place.role is Role.PILE else range(len(pile))[-1:]
            named |= {card_name(card): Spot(place.name, n) for n in shown if (card := pile[n])}
    named |= {each.label: each for each in buttons}
    return {words.as_said(name): target for name, target in named.items()}
