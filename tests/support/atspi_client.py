"""An AT-SPI client, run by the system's Python, which has the bindings. It answers in JSON lines.

A blank line asks for the tree. Any other is the name of a node to click.
"""

import json
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def walk(node):
    node.clear_cache()
    yield node
    for number in range(node.get_child_count()):
        if child := node.get_child_at_index(number):
            yield from walk(child)


def nodes():
    everything = walk(Atspi.get_desktop(0))
    return [
        node for node in everything if node.get_role_name() not in ("desktop frame", "application")
    ]


def described(node):
    box = node.get_extents(Atspi.CoordType.SCREEN)
    return {
        "role": node.get_role_name(),
        "name": node.get_name(),
        "description": node.get_description(),
        "rect": [box.x, box.y, box.width, box.height],
        "focused": node.get_state_set().contains(Atspi.StateType.FOCUSED),
    }


def answer(name):
    if not name:
        return [described(node) for node in nodes()]
    buttons = (node for node in nodes() if node.get_role() == Atspi.Role.PUSH_BUTTON)
    return any(node.do_action(0) for node in buttons if node.get_name() == name)


for line in sys.stdin:
    try:
        reply = answer(line.rstrip("\n"))
    except GLib.Error:
        reply = None  # The tree changed while it was being read.
    print(json.dumps(reply), flush=True)
