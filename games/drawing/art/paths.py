"""A short notation for line drawings, and a pen that draws them with round ends.

A path is a row of commands, each a letter followed by numbers:

    M x y               starts a new line
    L x y ...           goes straight on through each point
    Q cx cy x y ...     curves, with one control point
    C ax ay bx by x y   curves, with two
    A x y r from to     follows a circle, in degrees clockwise from 12 o'clock
    O x y r             is a whole circle
    R x y w h r         is a box with round corners
    Z                   closes the line
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import pygame
from pygame import Surface

from games.drawing.shapes import Point

Line = Sequence[Point]
_DEGREES_A_STEP = 12
_HAIRLINE = 4


@cache
def lines_of(path: str) -> Sequence[Line]:
    lines: list[list[Point]] = []
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", path):
        numbers = [float(number) for number in text.split()]
        if command in "MOR" or not lines:
            lines.append([])
        lines[-1] += _points(command, numbers, lines[-1])
    return lines


def _points(command: str, numbers: Sequence[float], so_far: Line) -> list[Point]:
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    match command:
        case "M" | "L":
            return points
        case "Q" | "C":
            return list(_curves([so_far[-1], *points], 2 if command == "Q" else 3))
        case "A":
            return _arc(*numbers)
        case "O":
            x, y, radius = numbers
            return _arc(x, y, radius, 0, 360)
        case "R":
            return _box(*numbers)
        case "Z":
            return [so_far[0]]
    raise ValueError(f"{command} is not a path command")


def _curves(points: Line, degree: int) -> Iterator[Point]:
    for start in range(0, len(points) - 1, degree):
        controls = [complex(*point) for point in points[start : start + degree + 1]]
        length = sum(abs(end - begin) for begin, end in pairwise(controls))
        for weights in _weights(degree, 2 + round(2 * math.sqrt(length))):
            at = sum(weight * control for weight, control in zip(weights, controls, strict=True))
            yield at.real, at.imag


@cache
def _weights(degree: int, steps: int) -> list[list[float]]:
    return [
        [math.comb(degree, n) * t**n * (1 - t) ** (degree - n) for n in range(degree + 1)]
        for t in ((step + 1) / steps for step in range(steps))
    ]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    steps = max(round(abs(end - start) / _DEGREES_A_STEP), 1)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def _box(x: float, y: float, width: float, height: float, radius: float) -> list[Point]:
    left = x + radius
    top = y + radius
    right = x + width - radius
    low = y + height - radius
    corners = enumerate(((right, top), (right, low), (left, low), (left, top)))
    points = [point for n, at in corners for point in _arc(*at, radius, 90 * n, 90 * n + 90)]
    return [*points, points[0]]


def scaled(path: str, scale: float, origin: Point = (0, 0)) -> list[Line]:
    left, top = origin
    return [[(left + x * scale, top + y * scale) for x, y in line] for line in lines_of(path)]


def stroke(surface: Surface, colour: Sequence[int], line: Line, width: float) -> None:
    """Only hairlines use pygame's lines, which grow thin on the slant and have square ends."""
    if width <= _HAIRLINE:
        pygame.draw.lines(surface, colour, False, line, max(round(width), 1))
        return
    radius = round(width / 2)
    # A circle covers an even number of pixels, so its middle is half a pixel up and left.
    reach = radius - 0.5
    for (ax, ay), (bx, by) in pairwise(line):
        if length := math.hypot(bx - ax, by - ay):
            dx = (ay - by) * reach / length
            dy = (bx - ax) * reach / length
            sides = ((ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy))
            pygame.draw.polygon(surface, colour, sides)
    for x, y in line:
        pygame.draw.circle(surface, colour, (x + 0.5, y + 0.5), radius)
