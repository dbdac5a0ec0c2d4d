"""Card faces and backs. Lengths are in card widths unless they are whole numbers of pixels.

A face is never kept as a picture, because a pack of them would take many megabytes. It is painted
each time from a shared blank and a few small stamps: the rank, the suit signs and any figure.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple

from games.drawing.art.card_backs import paint_back
from games.drawing.art.courts import bust, double_figure
from games.drawing.art.shadows import Shadows
from games.drawing.art.svg import CURRENT_COLOUR, suit_sign, svg_picture
from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas, Colour, Graphics, Weight
from games.drawing.geometry import Point, Rect, Size, Vector
from games.drawing.look import Look
from games.drawing.shapes import box, trimmed
from games.drawing.theme import Theme
from games.rules.cards import ACE, JACK, QUEEN, Card, Suit, rank_letter
from games.rules.layout import CARD_HEIGHT

HEAD_HEIGHT = 0.7
"""The part of a large-print card that holds its rank and suit."""
_STRIP = 0.44
"""The height of the strip at the top of a covered card that holds its rank and suit."""
_CLASSIC_STRIP = 0.34
_THINNEST_STRIP = 18
_INDEX_HEIGHT = 0.47
"""A classic card's corner index ends this far from its top."""
_CAPITAL_HEIGHT = 0.652
"""The height of the typeface's capitals, as a fraction of its size."""
_BUST_WIDTH = 1.12
"""A court figure's file has margins, which lie outside a large-print card."""
_MOST_REMEMBERED_FACES = 200

_COLUMN = 0.152
_ROW = 0.47
_CORNERS = [(x, y) for x in (-_COLUMN, _COLUMN) for y in (-_ROW, _ROW)]
_SIX = [*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[int, list[Vector]] = {
    2: [(0, -_ROW), (0, _ROW)],
    3: [(0, -_ROW), (0, 0), (0, _ROW)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -_ROW / 2)],
    8: [*_SIX, (0, -_ROW / 2), (0, _ROW / 2)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -_ROW * 2 / 3), (0, _ROW * 2 / 3)],
}
"""Where each rank's pips are, from the middle of the card."""


class _Stamp(NamedTuple):
    """A small picture, and where its corner goes on the card."""

    picture: Canvas
    at: Point


def _centred(picture: Canvas, centre: Point) -> _Stamp:
    return _Stamp(picture, picture.rect.centred_on(centre).topleft)


class _Body:
    """A whole card, blank or face down. Only its ends need blending, which is slow."""

    def __init__(self, picture: Canvas, end: int) -> None:
        """`end` is the height of the rows at the top and bottom that hold the round corners."""
        self._picture = picture
        self._end = min(end, picture.size[1] // 2)
        self._opaque = picture.graphics.canvas(picture.size, opaque=True)
        self._opaque.draw(picture, (0, 0))

    def paint(self, canvas: Canvas, rect: Rect, with_foot: bool) -> None:
        """Paint as much of the card as `rect` is tall, ending `with_foot` in its bottom edge."""
        width, height = self._picture.size
        end = self._end
        middle = rect.height - (2 * end if with_foot else end)
        canvas.draw(self._picture, rect.topleft, Rect(0, 0, width, end))
        if middle > 0:
            canvas.draw(self._opaque, (rect.left, rect.top + end), Rect(0, end, width, middle))
        if with_foot:
            foot = Rect(0, height - end, width, end)
            canvas.draw(self._picture, (rect.left, rect.bottom - end), foot)


class CardArt:
    """Paints the cards of one theme at one width."""

    def __init__(self, graphics: Graphics, theme: Theme, width: int) -> None:
        self.width = width
        self.size = (width, round(width * CARD_HEIGHT))
        self._graphics = graphics
        self._theme = theme
        self._classic = theme.card_face == "classic"
        self._radius = self._px(0.075)
        self._border = self._px(0.004 * theme.edge_width)
        self.shadows = Shadows(graphics, self.size, self._radius)
        self._tallest_strip = self._px(_STRIP)
        if self._classic:
            wanted = max(self._px(_CLASSIC_STRIP), _THINNEST_STRIP)
            self._tallest_strip = min(wanted, self._tallest_strip)
        self._stamps: dict[tuple[Card, int | None], list[_Stamp]] = {}
        self._blanks: dict[Colour, _Body] = {}

    def paint(
        self, canvas: Canvas, card: Card | None, rect: Rect, showing: int | None = None
    ) -> None:
        """Paint as much of a card as `rect` is tall. A card of None is face down.

        `showing` is the height that stays in view once other cards cover this one. The rank and
        suit are then moved up into it.
        """
        with_foot = rect.height > self.size[1] - self._radius
        if with_foot:
            rect = rect.with_height(self.size[1])
        if card is None:
            self._back.paint(canvas, rect, with_foot)
            return
        if self._classic and showing is not None and showing >= self._px(_INDEX_HEIGHT):
            showing = None
        self._blank(card).paint(canvas, rect, with_foot)
        self._paint_stamps(canvas, card, rect, showing)

    def paint_short(
        self, canvas: Canvas, card: Card, rect: Rect, showing: int | None = None
    ) -> None:
        """Paint a card that ends at the foot of `rect`, with its rank and suit at the top."""
        self._blank(card).paint(canvas, rect, with_foot=True)
        self._paint_stamps(canvas, card, rect, min(showing or rect.height, rect.height))

    def head(self, card: Card) -> Canvas:
        """A new picture of the top half of a large-print card, which has its rank and suit."""
        picture = self._graphics.canvas((self.width, self._px(HEAD_HEIGHT)))
        self._blank(card).paint(picture, picture.rect, with_foot=True)
        ink, _ = self._theme.suit_colours(card.suit)
        for stamp in self._large_head(card, ink):
            picture.draw(*stamp)
        return picture

    def picture(self, card: Card | None, showing: int | None = None) -> Canvas:
        """A new picture of one whole card."""
        picture = self._graphics.canvas(self.size)
        self.paint(picture, card, picture.rect, showing)
        return picture

    @cached_property
    def _back(self) -> _Body:
        theme = self._theme
        # A thicker edge would hide the pale rim that parts one back from the next.
        back = box(self._graphics, self.size, self._radius, theme.card, theme.card_edge, 1)
        paint_back(back, theme)
        return _Body(back, self._radius + 1)

    def _px(self, widths: float) -> int:
        return max(round(self.width * widths), 1)

    def _blank(self, card: Card) -> _Body:
        theme = self._theme
        _, ground = theme.suit_colours(card.suit)
        if ground not in self._blanks:
            border = self._border
            blank = box(self._graphics, self.size, self._radius, ground, theme.card_edge, border)
            self._blanks[ground] = _Body(blank, self._radius + 1)
        return self._blanks[ground]

    def _paint_stamps(self, canvas: Canvas, card: Card, rect: Rect, showing: int | None) -> None:
        strip = None if showing is None else min(showing, self._tallest_strip)
        if (card, strip) not in self._stamps:
            if len(self._stamps) > _MOST_REMEMBERED_FACES:
                self._stamps.clear()
            self._stamps[card, strip] = self._face(card, strip)
        for picture, (x, y) in self._stamps[card, strip]:
            if y < rect.height:
                canvas.draw(picture, (rect.left + x, rect.top + y))

    def _face(self, card: Card, strip: int | None) -> list[_Stamp]:
        ink, ground = self._theme.suit_colours(card.suit)
        if strip is not None:
            return self._strip_face(card, ink, strip)
        if self._classic:
            return self._classic_middle(card, ink, ground) + self._corner_indices(card, ink)
        return self._large_face(card, ink)

    def _large_head(self, card: Card, ink: Colour) -> list[_Stamp]:
        graphics = self._graphics
        margin = self._px(0.065)
        top = self._px(0.08)
        height = self._px(0.52)
        rank = _rank_picture(graphics, card.rank, height, self._px(0.62), ink)
        room = self.width - 2 * margin - rank.size[0] - self._px(0.02)
        wanted = self._px(0.42 if card.rank >= JACK else 0.3)
        sign = suit_sign(graphics, card.suit, max(min(wanted, room), 1), ink)
        sign_rect = sign.rect.aligned(right=self.width - margin, top=top + self._px(0.01))
        return [_Stamp(rank, (margin, top)), _Stamp(sign, sign_rect.topleft)]

    def _large_face(self, card: Card, ink: Colour) -> list[_Stamp]:
        """The rank and suit fill the top half, over a large pip or a court figure."""
        graphics = self._graphics
        if card.rank >= JACK:
            figure = bust(graphics, card, self._px(_BUST_WIDTH), ink)
            rect = figure.rect.aligned(centerx=self.width // 2, bottom=self.size[1] - self._border)
            lower = _Stamp(figure, rect.topleft)
        else:
            pip = suit_sign(graphics, card.suit, self._px(0.62), ink)
            lower = _centred(pip, (self.width // 2, self._px(1.0)))
        return [lower, *self._large_head(card, ink)]

    def _strip_face(self, card: Card, ink: Colour, strip: int) -> list[_Stamp]:
        """The rank and suit stand side by side within the top `strip` pixels."""
        margin = self._px(0.075)
        height = max(round(strip * 0.72), 2)
        top = (strip - height + 1) // 2
        sign = suit_sign(self._graphics, card.suit, height + height // 12, ink)
        widest = max(self.width - 3 * margin - sign.size[0], 1)
        rank = _rank_picture(self._graphics, card.rank, height, widest, ink)
        sign_rect = sign.rect.aligned(right=self.width - margin, centery=top + height // 2)
        return [_Stamp(rank, (margin, top)), _Stamp(sign, sign_rect.topleft)]

    def _classic_middle(self, card: Card, ink: Colour, ground: Colour) -> list[_Stamp]:
        graphics = self._graphics
        middle_x, middle_y = Rect(0, 0, *self.size).center
        if card.rank >= JACK:
            return [_Stamp(double_figure(graphics, card, self.size, ink, ground), (0, 0))]
        if card.rank == ACE and card.suit is Suit.SPADES:
            return [_Stamp(_ace_of_spades(graphics, self.size, ink), (0, 0))]
        if card.rank == ACE:
            sign = suit_sign(graphics, card.suit, self._px(0.5), ink)
            return [_centred(sign, (middle_x, middle_y))]
        upright = suit_sign(graphics, card.suit, self._px(0.28 if card.rank <= 3 else 0.205), ink)
        pips = []
        for x, y in _PIPS[card.rank]:
            centre = (middle_x + round(x * self.width), middle_y + round(y * self.width))
            pips.append(_centred(_upside_down(upright) if y > 0 else upright, centre))
        return pips

    def _corner_indices(self, card: Card, ink: Colour) -> list[_Stamp]:
        rank = _rank_picture(self._graphics, card.rank, self._px(0.2), self._px(0.16), ink)
        sign = suit_sign(self._graphics, card.suit, self._px(0.15), ink)
        width, height = self.size
        stamps = []
        for picture, top in ((rank, 0.07), (sign, _INDEX_HEIGHT - 0.165)):
            rect = picture.rect.aligned(centerx=self._px(0.115), top=self._px(top))
            stamps.append(_Stamp(picture, rect.topleft))
            stamps.append(_Stamp(_upside_down(picture), (width - rect.right, height - rect.bottom)))
        return stamps


def card_art(look: Look, width: int) -> CardArt:
    """The cards of this width, which are shared by all looks that have the same theme."""
    return _shared_card_art(look.graphics, look.theme, width)


_shared_card_art = lru_cache(maxsize=12)(CardArt)


@picture_cache(megabytes=0.5)
def _upside_down(picture: Canvas) -> Canvas:
    return picture.flipped(True, True)


@picture_cache(megabytes=2)
def _rank_picture(graphics: Graphics, rank: int, height: int, widest: int, ink: Colour) -> Canvas:
    """A rank trimmed to its ink, with capitals `height` tall. It is narrowed to fit `widest`."""
    size = height / _CAPITAL_HEIGHT
    if rank == QUEEN:
        size *= 0.88  # This keeps the Q's tail in view.
    font = graphics.font(max(round(size), 4), Weight.BOLD, "")
    picture = trimmed(font.render(rank_letter(rank), ink))
    if picture.size[0] > widest:
        return picture.scaled((widest, picture.size[1]))
    return picture


@picture_cache(megabytes=1)
def _ace_of_spades(graphics: Graphics, size: Size, ink: Colour) -> Canvas:
    return svg_picture(graphics, "figures/ace-of-spades", size, {CURRENT_COLOUR: ink})
