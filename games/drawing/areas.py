"""Divides the window between the bar, the table and a panel."""

from dataclasses import replace
from functools import lru_cache
from operator import ge
from typing import NamedTuple

from games.drawing.bar.bar import Bar
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.table.table_plan import Room, TablePlan, table_plan
from games.edge.view import View
from games.rules.game import Game
from games.rules.layout import Layout

_MARGIN = 14
"""Round the table, at 1280×720."""
_WORTH_REARRANGING = 1.2
"""Beside a panel, the table takes its other shape if the cards are then this much larger."""
_BLANK = View(None, None, None, None, (), (), (), (), "", "", "", False, None)


class Areas(NamedTuple):
    """The parts of the window."""

    bar: Bar
    table: Room
    """The room for the game's places."""
    surround: Rect
    """The table with its margins, which frames, arrows, clocks and the magnifier may use."""
    sheet: Rect
    """The room for a panel."""


def divide(look: Look, view: View) -> Areas:
    bar_look, room = look, None
    if view.cards and look.text_scale > 1:
        bar_look, room = _share_height(look, view.cards.game, _shape_of_bar(view))
    bar = Bar(bar_look, view, wanted=look)
    margin = look.px(_MARGIN)
    table = _above(look, bar)
    sheet = table.with_height(table.height + bar.rect.top - bar.table_foot)
    if view.panel and view.panel.beside:
        return _beside_panel(look, view, bar, table)
    room = room or Room.of(_table_area(look, bar), look.portrait)
    return Areas(bar, room, table.inflate(2 * margin, 2 * margin), sheet)


def _above(look: Look, bar: Bar) -> Rect:
    margin = look.px(_MARGIN)
    return Rect(0, 0, look.size[0], bar.table_foot).inflate(-2 * margin, -2 * margin)


def _table_area(look: Look, bar: Bar) -> Rect:
    """The longest pile must leave room for a clock beneath it."""
    area = _above(look, bar)
    return area.with_height(area.height - look.clock_size)


def _shape_of_bar(view: View) -> View:
    """Only what decides the bar's height, which is the same from one move to the next."""
    return replace(
        _BLANK,
        toolbar=(None,) * len(view.toolbar),
        first_slot_labels=view.first_slot_labels,
        toolbar_labels=view.toolbar_labels,
        counters=tuple((name, "") for name, _ in view.counters),
        player=view.player,
        legend=(("", ""),) if view.legend else (),
        microphone=view.microphone and "-",
        lesson=view.lesson and "-",
    )


@lru_cache(maxsize=16)
def _share_height(look: Look, game: Game, view: View) -> tuple[Look, Room]:
    """The bar's look and the table's room, under large text.

    The cards keep their usual width, the labels on the table grow next, and the bar grows as far
    as the height that is left allows.
    """
    usual_look = look.at_text_scale(1)
    usual = Room.of(_table_area(usual_look, Bar(usual_look, view)), look.portrait)
    best = _plans(game, usual, look)
    for bar_look in look.giving_way():
        room = usual._replace(area=_table_area(bar_look, Bar(bar_look, view)))
        if all(map(_is_as_good, _plans(game, room, look), best)):
            return bar_look, room
    return usual_look, usual


def _plans(game: Game, room: Room, look: Look) -> list[TablePlan]:
    """The plans that a game may come to use."""
    plan = table_plan(game, room, look)
    if not plan.can_lengthen_piles:
        return [plan]
    longer = table_plan(game, room, look, long_piles=True)
    return [longer] if look.clocks else [plan, longer]


def _is_as_good(plan: TablePlan, best: TablePlan) -> bool:
    return plan.fits and all(map(ge, plan.print_sizes, best.print_sizes))


def _beside_panel(look: Look, view: View, bar: Bar, whole: Rect) -> Areas:
    margin = look.px(_MARGIN)
    share = (0.45 if look.portrait else 0.42) + 0.18 * (look.text_scale - 1)
    table, sheet = _split(whole, share, margin, below=look.portrait)
    surround = table.inflate(2 * margin, 2 * margin)
    if look.portrait:
        surround = surround.with_height(min(surround.height, sheet.top))
    else:
        surround = surround.with_width(min(surround.width, sheet.left))
    portrait = look.portrait
    if view.cards:
        usual = _card_width(view.cards.game.layout(portrait), table)
        other = _card_width(view.cards.game.layout(not portrait), table)
        if other > usual * _WORTH_REARRANGING:
            portrait = not portrait
    return Areas(bar, Room.of(table, portrait), surround, sheet)


def _card_width(layout: Layout, area: Rect) -> float:
    return min(area.width / layout.width, area.height / layout.height)


def _split(area: Rect, share: float, gap: int, below: bool) -> tuple[Rect, Rect]:
    """What is left of the area, and a share of it that is cut from its bottom or its right."""
    if below:
        part = area.with_height(round(area.height * share)).aligned(bottom=area.bottom)
        return area.with_height(area.height - part.height - gap), part
    part = area.with_width(round(area.width * share)).aligned(right=area.right)
    return area.with_width(area.width - part.width - gap), part
