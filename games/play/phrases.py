"""What each voice command means on the screen as it is now."""

from games.messages.view import Target
from games.play.scene import toolbar
from games.play.seen import spot_of
from games.play.session import Session
from games.play.stops import button
from games.rules.places import Grip, Spot
from games.text import spoken_commands as words
from games.text.names import card_name, voice_names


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
            named |= dict.fromkeys(voice_names(place), top)
            shown = range(len(pile)) if place.kind.fanned else range(len(pile))[-1:]
            named |= {card_name(card): Spot(place.name, n) for n in shown if (card := pile[n])}
    named |= {each.label: each for each in buttons}
    return {words.as_said(name): target for name, target in named.items()}
