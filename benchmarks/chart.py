"""The bar chart of highlights per win."""

from html import escape

_COLOURS = ("#8a8f98", "#2f6f8f", "#1f7a5a", "#b9770e")
_LEFT, _FULL, _BAR, _GAP = 250, 420, 22, 20


def _text(x, y, words, anchor="start", size=14, weight="normal"):
    style = f'text-anchor="{anchor}" font-size="{size}" font-weight="{weight}"'
    return f'<text x="{x:.0f}" y="{y}" {style}>{escape(words)}</text>'


def write_chart(path, shares, sides):
    """`shares` has, for each game, a share of the baseline for each of `sides`."""
    parts = [_text(16, 28, "Highlights per win, against a general scanner (modelled)", size=17)]
    y = 50
    for title, values in shares.items():
        parts.append(_text(16, y + 16, title, weight="bold"))
        for side, share, colour in zip(sides, values, _COLOURS, strict=True):
            size = f'width="{share * _FULL:.0f}" height="{_BAR - 3}"'
            parts.append(_text(_LEFT - 8, y + 15, side, anchor="end"))
            parts.append(f'<rect x="{_LEFT}" y="{y}" {size} fill="{colour}"/>')
            parts.append(_text(_LEFT + share * _FULL + 6, y + 15, f"{share:.0%}"))
            y += _BAR
        y += _GAP
    page = f'width="730" height="{y}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {page} font-family="sans-serif">'
    ground = f'<rect {page} fill="white"/>'
    path.write_text("\n".join([head, ground, *parts, "</svg>\n"]), encoding="utf-8")
