"""Turns a view into the elements that the system is shown. It knows nothing of AccessKit."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from games.drawing.geometry import Rect
from games.drawing.renderer import Renderer
from games.edge.nodes import Node, Role, Target
from games.edge.view import Shape, View
from games.rules.places import Spot
from games.text.grammar import with_commas


class Kind(Enum):
    WINDOW = auto()
    GROUP = auto()
    TITLE = auto()
    HEADING = auto()
    TEXT = auto()
    BUTTON = auto()
    NEWS = auto()
    """This holds the latest result."""


@dataclass(frozen=True)
class Element:
    key: Hashable
    """An element is the same one to a screen reader for as long as this stays the same."""
    kind: Kind
    name: str
    rect: Rect
    children: tuple["Element", ...] = ()
    target: Target | None = None
    """What its default action clicks."""

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def screen_element(view: View, renderer: Renderer, window: Rect) -> Element:
    """The renderer must have drawn this view last."""
    assert view.tree
    area = renderer.panel_rect or window
    figures = (
        Element((Kind.TEXT, figure), Kind.TEXT, with_commas(figure), area)
        for figure in (view.panel.figures if view.panel else ())
    )
    parts = list(_elements(view.tree.children, renderer, area))
    words = [part for part in parts if part.kind is Kind.TEXT]
    others = [part for part in parts if part.kind is not Kind.TEXT]
    title = Element(Kind.TITLE, Kind.TITLE, view.tree.name, area)
    return Element(view.tree.id, Kind.GROUP, "", window, (title, *words, *figures, *others))


def lit_element(view: View, screen: Element, renderer: Renderer) -> Element | None:
    """One of the screen's elements, or a new one for a stop that is not just a card or button."""
    if not (lit := view.highlight):
        return None
    among_clocks = len(view.highlights) > 1 and lit.noon is not None
    if lit.shape is Shape.ITEM and len(lit.targets) == 1 and not (lit.asked or among_clocks):
        for element in screen.walk():
            if element.target == lit.targets[0]:
                return element
    rects = [renderer.rect_of(target) for target in lit.targets if renderer.shows(target)]
    rect = Rect.around(rects) if rects and not among_clocks else screen.rect
    # As text it would lose results, because Orca does not speak the description of a label.
    return Element((Shape, view.prompt), Kind.GROUP, view.prompt, rect)


def _elements(nodes: Iterable[Node], renderer: Renderer, area: Rect) -> Iterator[Element]:
    for node in nodes:
        if node.role in (Role.CARD, Role.BUTTON) and node.target and renderer.shows(node.target):
            rect = renderer.rect_of(node.target)
            yield Element(node.id, Kind.BUTTON, node.name, rect, target=node.target)
        elif node.role is Role.TEXT and node.name:
            yield Element(node.id, Kind.TEXT, node.name, area)
        elif node.role is Role.PLACE and node.children:
            # A card's name says where it lies, so its place would only say that again.
            yield from _elements(node.children, renderer, area)
        elif node.role is Role.PLACE and node.place and node.contents:
            rect = renderer.rect_of(Spot(node.place.name))
            yield Element(node.id, Kind.TEXT, node.contents, rect)
        elif node.role is Role.GROUP and (inside := [*_elements(node.children, renderer, area)]):
            rect = Rect.around([element.rect for element in inside])
            heading = Element(Kind.HEADING, Kind.HEADING, node.name, rect)
            # The group has no name, or a reader would say it before a card that says it too.
            yield Element(node.id, Kind.GROUP, "", rect, (heading, *inside))
