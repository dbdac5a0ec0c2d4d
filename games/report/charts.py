"""The coordinates of a line chart, for `templates/chart.html` to draw as SVG."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.catalogue import decimal
from games.profiles.counts import Measure
from games.report import words

Context = dict[str, object]
"""The values for a template or for one of its sections, by the names that it uses."""

_WIDTH = 720
_HEIGHT = 172
_AXIS_TITLE_HEIGHT = 16
_LEFT = 44
_RIGHT = 708
_TOP = 30
_BOTTOM = 146
_MOST_GRID_STEPS = 4
_LEAST_ACCURACY_SPAN = 20


class DataPoint(NamedTuple):
    """One value on a chart."""

    place: float
    """Where it lies along the axis, from 0 at the left to 1 at the right."""
    value: float
    after_gap: bool = False
    """Whether the period before it has no value, so that the line to it is dotted."""


class AxisLabel(NamedTuple):
    """Text at a place along the axis: a tick's, or the number of a change of settings."""

    place: float
    text: str


class _Spot(NamedTuple):
    """Where a point is drawn."""

    x: float
    y: float


def line_chart(
    measure: Measure,
    points: Sequence[DataPoint],
    ticks: Sequence[AxisLabel],
    marks: Sequence[AxisLabel] = (),
    axis_title: str = "",
) -> Context:
    """Lay out a chart of one measure. It needs at least one point."""
    values = [point.value for point in points]
    levels = _grid_levels(measure, values)

    def y_of(value: float) -> float:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)

    spots = [_Spot(_x_of(point.place), y_of(point.value)) for point in points]
    first = words.shown(measure, values[0])
    last = words.shown(measure, values[-1])
    value_labels = [_value_label(first, spots[0], spots[1:2], "start")]
    if spots[-1].x - spots[0].x > _WIDTH / 3:
        value_labels.append(_value_label(last, spots[-1], spots[-2:-1], "end"))
    height = _HEIGHT
    title = None
    if axis_title:
        height += _AXIS_TITLE_HEIGHT
        title = {"x": _x_of(0.5), "y": height - 4, "text": axis_title}
    name = words.MEASURES[measure]()
    return {
        "measure": name,
        "meaning": words.MEANINGS[measure](),
        "description": words.CHART(
            measure=name,
            first=first,
            last=last,
            low=words.shown(measure, min(values)),
            high=words.shown(measure, max(values)),
        ),
        "width": _WIDTH,
        "height": height,
        "left": _LEFT,
        "right": _RIGHT,
        "bottom": _BOTTOM,
        "tick_end_y": _BOTTOM + 5,
        "tick_text_y": _BOTTOM + 19,
        "grid_lines": [_grid_line(level, y_of(level)) for level in levels],
        "ticks": [{"x": _x_of(tick.place), "text": tick.text} for tick in ticks],
        "marks": [{"x": _x_of(mark.place), "text": mark.text} for mark in marks],
        "segments": [
            {"x1": start.x, "y1": start.y, "x2": end.x, "y2": end.y, "spans_gap": point.after_gap}
            for (start, end), point in zip(pairwise(spots), points[1:], strict=True)
        ],
        "points": [spot._asdict() for spot in spots],
        "value_labels": value_labels,
        "axis_title": title,
    }


def _x_of(place: float) -> float:
    return round(_LEFT + place * (_RIGHT - _LEFT), 1)


def _grid_levels(measure: Measure, values: Sequence[float]) -> list[float]:
    """Round values for the grid. The scale is loose, so that noise does not look like change."""
    low = 0.0
    high = max(*values, 0.01) * 1.1
    if measure is Measure.ACCURACY:
        low = max(min(min(values) - 5, 100 - _LEAST_ACCURACY_SPAN), 0)
        high = 100
    rough = (high - low) / _MOST_GRID_STEPS
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 2.5, 5, 10) if unit * times >= rough)
    return [step * number for number in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _grid_line(level: float, y: float) -> Context:
    return {"y": y, "text": decimal(f"{level:g}"), "text_x": _LEFT - 8, "text_y": round(y + 4, 1)}


def _value_label(text: str, spot: _Spot, neighbours: Sequence[_Spot], anchor: str) -> Context:
    """Put a point's value above or below it, whichever keeps clear of the line and the edges."""
    line_rises = any(other.y < spot.y - 4 for other in neighbours)
    below = (line_rises and spot.y < _BOTTOM - 22) or spot.y < _TOP + 8
    x = spot.x - 4 if anchor == "start" else spot.x + 4
    y = spot.y + 19 if below else spot.y - 10
    return {"x": round(x, 1), "y": round(y, 1), "anchor": anchor, "text": text}
