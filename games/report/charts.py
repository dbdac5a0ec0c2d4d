"""A line chart of one measure, as inline SVG."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.catalogue import decimal
from games.profiles.counts import Measure
from games.report import words
from games.report.markup import Markup, tag
from games.report.wording import shown

_WIDTH = 720
_HEIGHT = 172
_LEFT = 44
_RIGHT = 708
_TOP = 30
_BOTTOM = 146
_MOST_GRID_STEPS = 4
_LEAST_ACCURACY_SPAN = 20


class Point(NamedTuple):
    place: float
    """It runs from 0 at the left to 1 at the right."""
    value: float
    after_gap: bool = False


class Label(NamedTuple):
    place: float
    text: str


def figure(
    measure: Measure,
    points: Sequence[Point],
    ticks: Sequence[Label],
    marks: Sequence[Label] = (),
    axis_title: str = "",
) -> Markup:
    values = [point.value for point in points]
    levels = _levels(measure, values)

    def y(value: float) -> float:
        return _BOTTOM - (value - levels[0]) / (levels[-1] - levels[0]) * (_BOTTOM - _TOP)

    name = words.MEASURES[measure]()
    first, last, low, high = (
        shown(measure, value) for value in (values[0], values[-1], min(values), max(values))
    )
    description = words.CHART(measure=name, first=first, last=last, low=low, high=high)
    parts = [tag("title", description)]
    for level in levels:
        number = decimal(f"{level:g}")
        parts.append(tag("line", x1=_LEFT, x2=_RIGHT, y1=y(level), y2=y(level), class_="grid"))
        parts.append(tag("text", number, x=_LEFT - 8, y=y(level) + 4, text_anchor="end"))
    parts += [*_ticks(ticks), *_marks(marks)]
    spots = [(_x(point.place), y(point.value)) for point in points]
    for ((x1, y1), (x2, y2)), point in zip(pairwise(spots), points[1:], strict=True):
        kind = "series gap" if point.after_gap else "series"
        parts.append(tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=kind))
    parts += [tag("circle", cx=x, cy=at, r=3.6, class_="point") for x, at in spots]
    parts.append(_value_label(spots[0], spots[1:2], first, "start"))
    if len(spots) > 1 and spots[-1][0] - spots[0][0] > _WIDTH / 3:
        parts.append(_value_label(spots[-1], spots[-2:-1], last, "end"))
    height = _HEIGHT + 16 * bool(axis_title)
    if axis_title:
        parts.append(tag("text", axis_title, x=_x(0.5), y=height - 4, text_anchor="middle"))
    picture = tag(
        "svg", *parts, viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=description
    )
    caption = tag("figcaption", tag("h3", name), " ", tag("span", words.MEANINGS[measure]()))
    return tag("figure", caption, picture)


def _x(place: float) -> float:
    return _LEFT + place * (_RIGHT - _LEFT)


def _levels(measure: Measure, values: Sequence[float]) -> list[float]:
    """The scale is never fitted tightly to the values, which would make noise look like change."""
    low = 0.0
    high = max(*values, 0.01) * 1.1
    if measure is Measure.ACCURACY:
        low = max(min(min(values) - 5, 100 - _LEAST_ACCURACY_SPAN), 0)
        high = 100
    rough = (high - low) / _MOST_GRID_STEPS
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 2.5, 5, 10) if unit * times >= rough)
    return [step * number for number in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _ticks(ticks: Sequence[Label]) -> Iterator[Markup]:
    for place, text in ticks:
        x = _x(place)
        yield tag("line", x1=x, x2=x, y1=_BOTTOM, y2=_BOTTOM + 5, class_="axis")
        yield tag("text", text, x=x, y=_BOTTOM + 19, text_anchor="middle")
    yield tag("line", x1=_LEFT, x2=_RIGHT, y1=_BOTTOM, y2=_BOTTOM, class_="axis")


def _marks(marks: Sequence[Label]) -> Iterator[Markup]:
    for place, text in marks:
        x = _x(place)
        yield tag("line", x1=x, x2=x, y1=20, y2=_BOTTOM, class_="mark")
        yield tag("circle", cx=x, cy=11, r=9, class_="badge")
        yield tag("text", text, x=x, y=15, text_anchor="middle", class_="badge-text")


def _value_label(
    spot: tuple[float, float], neighbours: Sequence[tuple[float, float]], text: str, anchor: str
) -> Markup:
    """It goes on the side of the point that the line does not run to."""
    x, y = spot
    line_rises = any(other < y - 4 for _, other in neighbours)
    below = (line_rises and y < _BOTTOM - 22) or y < _TOP + 8
    x += -4 if anchor == "start" else 4
    return tag("text", text, x=x, y=y + (19 if below else -10), text_anchor=anchor, class_="value")
