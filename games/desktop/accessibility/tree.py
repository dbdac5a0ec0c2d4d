"""Numbers the elements, and decides where the focus is and which result is being announced."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from games.desktop.accessibility.elements import Element, Kind, lit_element, screen_element
from games.drawing.geometry import Rect
from games.drawing.renderer import Renderer
from games.edge.view import View
from games.text.grammar import sentences
from games.text.screens import PRODUCT

_Path = tuple[Hashable, ...]


@dataclass(frozen=True)
class Snapshot:
    root: int
    elements: dict[int, Element]
    children: dict[int, list[int]]
    focus: int
    announcement: str
    """The result that came since the focus reached where it is."""
    letters: int
    """How much a reader has to say about what has just changed."""


class Tree:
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
        window = Rect(0, 0, *size)
        screen = screen_element(view, renderer, window)
        before = self._focus if screen.key == self._screen else None
        focus = lit_element(view, screen, renderer) or _resting_place(screen, before, results)
        moved = before is None or before.key != focus.key
        if not any(element is focus for element in screen.walk()):
            screen = replace(screen, children=(*screen.children, focus))
        # A reader says the name of a new focus by itself.
        named = focus.name if moved else ""
        results = [text for text in results if text != named]
        if results and (text := sentences(*results)) != named:
            # The same text twice would raise no event, so a repeat differs by a silent space.
            self._announcement = self._news = text + "\N{NO-BREAK SPACE}" * (text == self._news)
            named += self._news
        elif moved:
            self._announcement = ""
        self._screen = screen.key
        self._focus = focus
        news = Element(Kind.NEWS, Kind.NEWS, self._news, window)
        root = Element(Kind.WINDOW, Kind.WINDOW, PRODUCT(), window, (screen, news))
        elements, children = self._number(root)
        top, focused = (
            next(number for number in elements if elements[number] is each)
            for each in (root, focus)
        )
        return Snapshot(top, elements, children, focused, self._announcement, len(named))

    def _number(self, root: Element) -> tuple[dict[int, Element], dict[int, list[int]]]:
        """No number is used again, so a late click cannot land on something new."""
        before = self._numbers
        self._numbers = {}
        elements: dict[int, Element] = {}
        children: dict[int, list[int]] = {}

        def visit(element: Element, parent: _Path) -> int:
            path = (*parent, element.key)
            # AccessKit ends the process if two nodes share a number.
            while path in self._numbers:
                path = (*path, None)
            number = self._numbers[path] = before.get(path) or next(self._counter)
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
    return Element((Kind.NEWS, text), Kind.GROUP, text, screen.rect)
