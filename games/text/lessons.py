"""A guided first game for each game: the opening moves of one deal, each with its rule.

A step gives only the rule or the reason, because the move itself is named straight after it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from games.catalogue import Template


class GuidedMove(NamedTuple):
    """One move of a guided game, with why it is worth making."""

    move: str
    """In move notation, such as `p3>p5x2` or `draw`."""
    why: Template


class Lesson(NamedTuple):
    """A guided game: a deal that can be won, its goal, and its first few moves."""

    deal: int
    """A numbered deal, under the game's usual options. It can still be won after the steps."""
    goal: Template
    steps: tuple[GuidedMove, ...]


_BUILD_FOUNDATIONS = Template(
    "Build the four foundations, each in its own suit from Ace up to King."
)
_ACE_STARTS = Template("An Ace starts the foundation of its suit.")
_FOUNDATION_BUILDS = Template("A foundation builds up in its own suit, one card at a time.")
_ALTERNATING = Template(
    "A pile builds down in alternating colours: red on black, and black on red."
)
_ONE_HIGHER = Template("A card may go on another pile whose top card is one higher, in any suit.")
_TOP_CARD_ONLY = Template("Only the top card of a pile moves. That frees the card under it.")
_TURNS_UP = Template("A face-down card turns up when you move the last card off it.")

_CLOCK = Lesson(
    588579985,
    Template("Move every card from the eight piles onto the clock."),
    (
        GuidedMove("p2>h12", Template("Each hour builds up in its own suit, one card at a time.")),
        GuidedMove("p3>h4", Template("On the clock, an Ace goes on a King.")),
        GuidedMove(
            "p7>h12", Template("A card on the clock stays there. Jack is 11 and Queen is 12.")
        ),
        GuidedMove("p8>p4", _ONE_HIGHER),
        GuidedMove("p8>h10", _TOP_CARD_ONLY),
        GuidedMove(
            "p2>p6", Template("On a pile, a King goes on an Ace. An empty pile takes any card.")
        ),
        GuidedMove("p2>h12", Template("An hour is finished when it reaches its own number.")),
    ),
)

_TRI_PEAKS = Lesson(
    596724964,
    Template("Clear the three peaks."),
    (
        GuidedMove(
            "r4.2>w",
            Template(
                "Choose a card that is one higher or one lower than the top card of the waste, "
                "in any suit."
            ),
        ),
        GuidedMove(
            "r4.8>w",
            Template("That card is now the top of the waste. Go up or down from it, as you like."),
        ),
        GuidedMove("r4.3>w", Template("Ace is next to both 2 and King.")),
        GuidedMove("r4.7>w", Template("A card turns up when both cards over it are gone.")),
        GuidedMove("r3.2>w", Template("You can play a card as soon as it has turned up.")),
        GuidedMove("draw", Template("When no card can go, take the next card from the stock.")),
        GuidedMove(
            "r3.7>w",
            Template("You go through the stock only once, so make the most of each card."),
        ),
    ),
)

_KLONDIKE = Lesson(
    1262,
    _BUILD_FOUNDATIONS,
    (
        GuidedMove("p7>p1", _ALTERNATING),
        GuidedMove("p1>p6x2", Template("Any face-up card moves, with all that lies on it.")),
        GuidedMove("p3>p1", Template("Only a King fills an empty pile.")),
        GuidedMove("p5>p3", _TURNS_UP),
        GuidedMove("p5>fD", _ACE_STARTS),
        GuidedMove(
            "draw",
            Template(
                "Draw from the stock for a new card. When the stock is empty, turn the waste over."
            ),
        ),
        GuidedMove("w>fC", Template("The top card of the waste can go to a pile or a foundation.")),
        GuidedMove("p7>fC", _FOUNDATION_BUILDS),
    ),
)

_PYRAMID = Lesson(
    375,
    Template("Clear the pyramid by removing pairs that add up to 13."),
    (
        GuidedMove("r7.1+r7.6", Template("Choose two cards that add up to 13, in any suit.")),
        GuidedMove("r7.5", Template("A King is 13, so it goes alone.")),
        GuidedMove("r6.5+r7.2", Template("You can use a card as soon as nothing covers it.")),
        GuidedMove("r6.1+r7.4", Template("Ace is 1, Jack 11 and Queen 12.")),
        GuidedMove(
            "draw",
            Template(
                "When there is no pair, draw from the stock. When it is empty, turn the waste over."
            ),
        ),
        GuidedMove(
            "draw", Template("Drawing moves the upturned card to the waste and turns a new one.")
        ),
        GuidedMove("r7.3+u", Template("You can use the upturned card in a pair.")),
        GuidedMove("r6.3+w", Template("You can also use the top card of the waste.")),
    ),
)

_BAKERS_DOZEN = Lesson(
    586386245,
    _BUILD_FOUNDATIONS,
    (
        GuidedMove("p8>fS", _ACE_STARTS),
        GuidedMove("p9>fH", _TOP_CARD_ONLY),
        GuidedMove("p10>p11", _ONE_HIGHER),
        GuidedMove("p10>fH", _FOUNDATION_BUILDS),
        GuidedMove(
            "p10>p6", Template("Move cards aside to reach those that the foundations need.")
        ),
        GuidedMove(
            "p10>fH",
            Template("An empty pile stays empty, so think before you take a pile's last card."),
        ),
        GuidedMove("p7>fH", Template("A card on a foundation stays there.")),
    ),
)

_FREECELL = Lesson(
    802,
    _BUILD_FOUNDATIONS,
    (
        GuidedMove(
            "p5>c1",
            Template("Each of the four cells holds any one card. Use one to reach a card below."),
        ),
        GuidedMove("p5>p4", _ALTERNATING),
        GuidedMove(
            "p4>p3x2",
            Template(
                "Cards that are built in order move together: one more than there are free cells."
            ),
        ),
        GuidedMove("p4>fC", _ACE_STARTS),
        GuidedMove("p1>fC", _FOUNDATION_BUILDS),
        GuidedMove(
            "c1>p5",
            Template("A card can leave its cell for a pile or a foundation. That frees the cell."),
        ),
    ),
)

_SPIDER = Lesson(
    847725047,
    Template("Build eight runs, each in one suit from King down to Ace."),
    (
        GuidedMove(
            "p1>p5",
            Template(
                "A card goes on any card that is one higher, and an empty pile takes any card."
            ),
        ),
        GuidedMove("p2>p4", _TURNS_UP),
        GuidedMove("p5>p1x2", Template("Cards move together if they run down in one suit.")),
        GuidedMove(
            "draw",
            Template("A draw puts a card on every pile. You must fill any empty pile first."),
        ),
        GuidedMove(
            "p1>p4",
            Template("There are only five draws. After each, free the runs that it has covered."),
        ),
        GuidedMove(
            "p1>p4x3",
            Template("Join runs to make longer ones. A finished run leaves the table by itself."),
        ),
    ),
)

_ROYAL_PARADE = Lesson(
    7,
    Template("Fill all 24 places of the three rows, each with four cards."),
    (
        GuidedMove("r1.3", Template("Aces are not needed. Choose an Ace to remove it.")),
        GuidedMove(
            "r2.8>r1.3", Template("An empty place starts with its row's first card: 2, 3 or 4.")
        ),
        GuidedMove("r3.5>r1.1", Template("Each place in row 1 builds 2, 5, 8, Jack, in any suit.")),
        GuidedMove("r2.7>r2.1", Template("Each place in row 2 builds 3, 6, 9, Queen.")),
        GuidedMove("r2.5>r3.1", Template("Each place in row 3 builds 4, 7, 10, King.")),
        GuidedMove(
            "r1.2>r2.1",
            Template("A card in a row can move if it has not started a place. That makes room."),
        ),
        GuidedMove(
            "p3>r2.1",
            Template(
                "You can play the top card of a pile. When no card can go, draw: that puts a card "
                "on every pile."
            ),
        ),
    ),
)

LESSONS: Mapping[str, Lesson] = {
    "clock": _CLOCK,
    "tripeaks": _TRI_PEAKS,
    "klondike": _KLONDIKE,
    "pyramid": _PYRAMID,
    "bakersdozen": _BAKERS_DOZEN,
    "freecell": _FREECELL,
    "spider": _SPIDER,
    "royalparade": _ROYAL_PARADE,
}
"""By the name of the game."""
