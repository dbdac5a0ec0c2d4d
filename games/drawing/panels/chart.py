"""A bar chart with one marked line."""

from functools import partial

import pygame
from pygame import Rect, Surface

from games.drawing.look import Look
from games.drawing.pieces import Piece, words
from games.drawing.styles import styles
from games.edge.view import Chart


def chart_pieces(look: Look, chart: Chart, area: Rect) -> list[Piece]:
    style = styles(look).note
    colour = look.theme.text
    plot = Rect(area.topleft, (area.width, area.height - style.line))
    zero = words("0", style, colour, plot.left, plot.bottom)
    room = Rect(zero.rect.topright, (area.right - zero.rect.right, style.line))
    mark = words(style.cut_short(chart.mark, room.width), style, colour, 0, plot.bottom)
    mark.rect.centerx = plot.left + plot.width * chart.mark_after // len(chart.bars)
    mark.rect.clamp_ip(room)
    return [Piece(plot, partial(_bars, look, chart, plot.size)), zero, mark]


def _bars(look: Look, chart: Chart, size: tuple[int, int]) -> Surface:
    theme = look.theme
    stroke = max(look.px(2), 2)
    picture = Surface(size)
    picture.fill(theme.panel)
    pitch = size[0] / len(chart.bars)
    tallest = max(*chart.bars, 1)
    floor = size[1] - stroke
    for number, count in enumerate(chart.bars):
        bar = Rect(round((number + 0.08) * pitch), 0, round(pitch * 0.84), floor * count // tallest)
        bar.bottom = floor
        colour = theme.line if number < chart.mark_after else theme.accent
        radius = look.px(4)
        pygame.draw.rect(picture, colour, bar, 0, 0, radius, radius)
    picture.fill(theme.text, (0, floor, size[0], stroke))
    picture.fill(theme.text, (round(pitch * chart.mark_after) - stroke // 2, 0, stroke, floor))
    return picture
