"""Building HTML and SVG. Any text that is not already `Markup` is escaped on the way in."""

from collections.abc import Iterable, Sequence
from html import escape


class Markup(str):
    """Text that is already HTML."""


def joined(parts: Iterable[object]) -> Markup:
    return Markup(
        "".join(part if isinstance(part, Markup) else escape(str(part), False) for part in parts)
    )


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An attribute is written `aria_label` for `aria-label`, and `class_` for `class`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_attribute(value))}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{joined(children)}</{name}>")


def table(
    label: str, headers: Sequence[str], rows: Iterable[Sequence[object]], kind: str = "numbers"
) -> Markup:
    """The first cell of each row is its header."""
    head = tag("tr", *(tag("th", header, scope="col") for header in headers))
    body = (
        tag("tr", tag("th", first, scope="row"), *(tag("td", cell) for cell in cells))
        for first, *cells in rows
    )
    whole = tag("table", tag("thead", head), tag("tbody", *body), class_=kind, aria_label=label)
    return tag("div", whole, class_="table")


def _attribute(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else str(value)
