"""Gives the accessibility tree to the page, which makes real elements of it."""

import json

from games.catalogue import Template
from games.drawing.geometry import Rect
from games.runtime.accessibility_tree import ElementKind, Snapshot
from games.web.browser import Notes, Tree

_READER_SPEAKS = Template("Leave the speaking to my screen reader")
_READER_TOGGLE = 0
"""The number of that button. The tree's own elements are numbered from 1."""
_NOTE = "screen-reader"


class WebTree:
    """The browser's `AccessibilityDevice`.

    A page is never told that a screen reader is running. So the tree is always there, and ends
    with a button that only a reader's user will find, which silences the game's own voice.
    """

    active = True

    def __init__(self, tree: Tree, notes: Notes) -> None:
        self._tree = tree
        self._notes = notes
        self._reader_speaks = bool(notes.read(_NOTE))
        self._must_publish = False

    def take_activation(self) -> bool:
        must_publish = self._must_publish
        self._must_publish = False
        return must_publish

    def take_clicks(self) -> list[int]:
        clicks: list[int] = json.loads(self._tree.takeClicks())
        if _READER_TOGGLE in clicks:
            self._reader_speaks = not self._reader_speaks
            self._notes.write(_NOTE, "speaks" if self._reader_speaks else "")
            self._must_publish = True
        return clicks

    def publish(self, snapshot: Snapshot, scale: float) -> None:
        elements = [
            (
                number,
                element.kind.name,
                element.name,
                [round(length * scale) for length in element.rect],
                snapshot.children[number],
            )
            for number, element in snapshot.elements.items()
        ]
        news = (each for each in snapshot.elements.values() if each.kind is ElementKind.NEWS)
        tree = {
            "elements": [each for each in elements if each[1] != ElementKind.NEWS.name],
            "root": snapshot.root,
            "focus": snapshot.focus,
            "news": next(news).name,
            "toggle": {"name": _READER_SPEAKS(), "on": self._reader_speaks},
        }
        self._tree.publish(json.dumps(tree))

    def place(self, window: Rect, focused: bool) -> None:
        """The browser knows where its page is."""

    def reader_is_running(self) -> bool:
        return self._reader_speaks

    def close(self) -> None:
        """The elements go with the page."""
