"""A model of a phone's general scanner, which knows nothing about cards.

It runs on the same scanner and controller as the game, with another tree of stops.
"""

from itertools import groupby

from games.rules.moves import DRAW
from games.rules.places import STOCK, Grip
from games.screens.menu import menu_button
from games.session.controller import Controller
from games.session.presenter import Presenter
from games.table.stops import Choice, TopLevel, back_stop, button_stop
from scanner.stops import Stop

_WITH_RUNS = ("klondike", "freecell", "spider")


def _group(key, members):
    leads_to = tuple(lead for member in members for lead in member.value.leads_to)
    return Stop(key, Choice(str(key), (), leads_to=leads_to), (*members, back_stop()))


def _groups(game, position):
    def having(trait):
        return [place for place in game.places if getattr(place.kind, trait)]

    piles = having("fanned")
    cards = [
        place
        for place in having("in_row")
        if place.kind.stays_when_empty or game.cards(position, place.name)
    ]
    rows = [list(row) for _, row in groupby(cards, lambda place: place.number)]
    cells = [place for place in having("alike_when_empty") if place not in piles]
    groups = [having("talon"), cells, [place for place in having("home") if place not in cards]]
    threes = [piles[start : start + 3] for start in range(0, len(piles), 3)]
    groups += [*rows, piles] if rows else threes
    return [group for group in groups if group]


class _BaselinePresenter(Presenter):
    def _table_level(self, table):
        game, position = table.game, table.position
        legal, grips = game.moves(position), game.grips(position)

        def stop(key, action, moves):
            return Stop(
                key, Choice(str(key), (), action, tuple(str(m) for m in moves if m in legal))
            )

        def pickup(grip):
            direct = game.direct(position, grip) if grip in grips else None
            others = [place.name for place in game.places] if grip in grips else []
            moves = [direct] if direct else [game.aim(position, grip, name) for name in others]
            return stop(grip, direct or grip, moves)

        def item(place):
            if place == STOCK:
                return stop("draw", DRAW, [DRAW])
            if table.held:
                move = game.aim(position, table.held, place.name)
                return stop(place.name, move, [move] * (place.name in (move.source, move.target)))
            run = [pickup(grip) for grip in grips if grip.place == place.name]
            face_up = len(game.cards(position, place.name)) - game.face_down(position, place.name)
            opens = game.name in _WITH_RUNS and place.kind.fanned and face_up > 1
            return _group(place.name, run) if opens else pickup(Grip(place.name))

        groups = [
            _group(f"group {group[0].name}", [item(place) for place in group])
            for group in _groups(game, position)
        ]
        toolbar = button_stop(menu_button(self._context.settings, table))
        return TopLevel(
            [toolbar, *groups, *([back_stop()] if table.held else [])], closable=bool(table.held)
        )


class BaselineController(Controller):
    presenter_kind = _BaselinePresenter
