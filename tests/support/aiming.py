"""Players who aim for themselves, with a gamepad or a pointer, through the real main loop."""

from games.edge.devices import DIRECTIONS
from games.rules.notation import read_move
from games.rules.places import Grip
from games.session.focus_map import FocusMap
from tests.support.desktop import DesktopSim, VirtualGamepad

AIMING = {"scan.mode": "off", "play.auto_finish": False, "display.motion": False}
BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "select": 4, "start": 6, "lb": 9, "rb": 10}
BUTTONS |= {"up": 11, "down": 12, "left": 13, "right": 14}


def ends_of(sim, text):
    """The card that a move picks up, and then any that must be chosen as its destination."""
    game, position = sim.play.game, sim.play.position
    move = read_move(game, text)
    grip = Grip(move.source, move.size)
    needs_target = move.target and not game.direct(position, grip)
    return [game.spot(position, grip), *([game.top(position, move.target)] if needs_target else [])]


class PadSim(DesktopSim):
    def connect(self):
        super().connect()
        self.pad = VirtualGamepad(buttons=15)
        self.pad.plug_in()
        self.wait(0.1)

    def tap(self, *names):
        for name in names:
            for closed in (True, False):
                self.pad.button(BUTTONS[name], closed)
                self.wait(0.1)

    def routes(self):
        """The fewest directions that reach each thing from where the focus is."""
        places, boxes = FocusMap(self.controller.view().tree, {}), self.controller._boxes()
        holding, routes, queue = bool(self.view.held), {self.focus.target: ()}, [self.focus]
        for node in queue:
            for way in DIRECTIONS:
                if (other := places.towards(node, way, boxes, holding)).target not in routes:
                    routes[other.target] = (*routes[node.target], way)
                    queue.append(other)
        return routes

    def steer_to(self, target):
        if not self.focus:
            self.tap("right")
        self.tap(*self.routes()[getattr(target, "command", target)])

    def pick(self, label):
        self.steer_to(next(b for b in self.view.panel.buttons if b.label == label))
        self.tap("a")
