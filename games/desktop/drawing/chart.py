"""A bar chart with one marked line."""

from pygame import Rect, Surface

from games.desktop.drawing.look import Look, line_height
from games.messages.view import Chart


def paint_chart(surface: Surface, look: Look, chart: Chart, area: Rect, size: int) -> None:
    theme, line, stroke = look.theme, line_height(size), look.px(3)
    plot = Rect(area.topleft, (area.width, area.height - line - stroke))
    pitch, tallest = plot.width / len(chart.bars), max(chart.bars)
    for number, count in enumerate(chart.bars):
        bar = Rect(plot.left + number * pitch, 0, pitch * 0.86, plot.height * count / tallest)
        bar.bottom = plot.bottom
        surface.fill(theme.line if number < chart.mark_after else theme.accent, bar)
    x = plot.left + round(pitch * (chart.mark_after - 0.07))
    surface.fill(theme.text, (plot.left, plot.bottom, plot.width, stroke))
    surface.fill(theme.text, (x - stroke // 2, plot.top, stroke, plot.height))
    below = Rect(plot.left, area.bottom - line, plot.width, line)
    look.write(surface, ["0"], size, theme.text, below, centred=False)
    look.write(surface, [chart.mark], size, theme.text, below.move(x - below.centerx, 0))
