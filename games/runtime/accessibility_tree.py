"""Describes the screen for screen readers and voice control, in no system's own terms.

The view's nodes and the places where they were drawn become a tree of elements. The focus follows
the highlight, and the result of the last action is announced.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count

from games.drawing.geometry import Rect
from games.drawing.renderer import Renderer
from games.edge.nodes import Node, Role, Target
from games.edge.view import Shape, View
from games.rules.places import Spot
from games.text.grammar import sentences, with_commas
from games.text.screens import PRODUCT

_Path = tuple[Hashable, ...]


class ElementKind(Enum):
    """What an element is, which a front end maps to one of its system's roles."""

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
    """One thing that a screen reader can reach."""

    key: Hashable
    """An element is the same one to a screen reader for as long as this stays the same."""
    kind: ElementKind
    name: str
    rect: Rect
    children: tuple["Element", ...] = ()
    target: Target | None = None
    """What its default action clicks."""

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Snapshot:
    """The whole tree at one moment, with each element known by a number."""

    root: int
    elements: dict[int, Element]
    children: dict[int, list[int]]
    focus: int
    announcement: str
    """The result that came since the focus reached where it is."""
    letters: int
    """How much a reader has to say about what has just changed."""


class TreeBuilder:
    """Makes snapshots, and remembers enough that a reader hears only what is new in each."""

    def __init__(self) -> None:
        self._counter = count(1)
        self._numbers: dict[_Path, int] = {}
        self._screen: Hashable = None
        self._focus: Element | None = None
        self._news = ""
        self._announcement = ""

    def snapshot(
        self, view: View, renderer: Renderer, size: tuple[int, int], results: Sequence[str]
    ) -> Snapshot:
        """The renderer must have drawn this view last. `results` are those not yet announced."""
        window = Rect(0, 0, *size)
        screen = _screen_element(view, renderer, window)
        before = self._focus if screen.key == self._screen else None
        focus = _lit_element(view, screen, renderer) or _resting_place(screen, before, results)
        moved = before is None or before.key != focus.key
        if not any(element is focus for element in screen.walk()):
            screen = replace(screen, children=(*screen.children, focus))
        # A reader says the name of a new focus by itself.
        named = focus.name if moved else ""
        results = [text for text in results if text != named]
        if results and (text := sentences(*results)) != named:
            # The same text twice would raise no event, so a repeat differs by a silent space.
            if text == self._news:
                text += "\N{NO-BREAK SPACE}"
            self._news = text
            self._announcement = text
            named += self._news
        elif moved:
            self._announcement = ""
        self._screen = screen.key
        self._focus = focus
        news = Element(ElementKind.NEWS, ElementKind.NEWS, self._news, window)
        root = Element(ElementKind.WINDOW, ElementKind.WINDOW, PRODUCT(), window, (screen, news))
        elements, children = self._number(root)
        top = next(number for number in elements if elements[number] is root)
        focused = next(number for number in elements if elements[number] is focus)
        return Snapshot(top, elements, children, focused, self._announcement, len(named))

    def _number(self, root: Element) -> tuple[dict[int, Element], dict[int, list[int]]]:
        """Return the elements by number, and each one's children.

        An element keeps its number while it lasts. No number is used again, so a late click cannot
        land on something new.
        """
        before = self._numbers
        self._numbers = {}
        elements: dict[int, Element] = {}
        children: dict[int, list[int]] = {}

        def visit(element: Element, parent: _Path) -> int:
            path = (*parent, element.key)
            # AccessKit ends the process if two nodes share a number.
            while path in self._numbers:
                path = (*path, None)
            number = before.get(path) or next(self._counter)
            self._numbers[path] = number
            elements[number] = element
            children[number] = [visit(child, path) for child in element.children]
            return number

        visit(root, ())
        return elements, children


def _resting_place(screen: Element, before: Element | None, results: Sequence[str]) -> Element:
    """Where the focus waits while nothing is lit. It stays if it can, since a move is spoken."""
    if before is None:
        return screen.children[0]
    for element in screen.walk():
        if element.key == before.key:
            return element
    if not results:
        return before if before.target is None else screen.children[0]
    # What had the focus is gone, so the result takes its place and is all that is heard.
    text = sentences(*results)
    return Element((ElementKind.NEWS, text), ElementKind.GROUP, text, screen.rect)


def _screen_element(view: View, renderer: Renderer, window: Rect) -> Element:
    """The title comes first, then any text, and then the cards and buttons."""
    assert view.tree
    area = renderer.panel_rect or window
    figures = (
        Element((ElementKind.TEXT, figure), ElementKind.TEXT, with_commas(figure), area)
        for figure in (view.panel.figures if view.panel else ())
    )
    parts = list(_elements(view.tree.children, renderer, area))
    words = [part for part in parts if part.kind is ElementKind.TEXT]
    others = [part for part in parts if part.kind is not ElementKind.TEXT]
    title = Element(ElementKind.TITLE, ElementKind.TITLE, view.tree.name, area)
    return Element(view.tree.id, ElementKind.GROUP, "", window, (title, *words, *figures, *others))


def _lit_element(view: View, screen: Element, renderer: Renderer) -> Element | None:
    """The element that is highlighted. A stop that is not one card or button gets a new one."""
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
    return Element((Shape, view.prompt), ElementKind.GROUP, view.prompt, rect)


def _elements(nodes: Iterable[Node], renderer: Renderer, area: Rect) -> Iterator[Element]:
    for node in nodes:
        if node.role in (Role.CARD, Role.BUTTON) and node.target and renderer.shows(node.target):
            rect = renderer.uncovered_part(node.target)
            yield Element(node.id, ElementKind.BUTTON, node.name, rect, target=node.target)
        elif node.role is Role.TEXT and node.name:
            yield Element(node.id, ElementKind.TEXT, node.name, area)
        elif node.role is Role.PLACE and node.children:
            # A card's name says where it lies, so its place would only say that again.
            yield from _elements(node.children, renderer, area)
        elif node.role is Role.PLACE and node.place and node.contents:
            rect = renderer.rect_of(Spot(node.place.name))
            yield Element(node.id, ElementKind.TEXT, node.contents, rect)
        elif node.role is Role.GROUP and (inside := [*_elements(node.children, renderer, area)]):
            rect = Rect.around([element.rect for element in inside])
            heading = Element(ElementKind.HEADING, ElementKind.HEADING, node.name, rect)
            # The group has no name, or a reader would say it before a card that says it too.
            yield Element(node.id, ElementKind.GROUP, "", rect, (heading, *inside))
