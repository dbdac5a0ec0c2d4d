"""The buttons that every step of the set-up has, to go on, go back or leave."""

from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import Command, Run
from games.edge.view import Button
from games.icons import Icon
from games.table.stops import button

_SKIP = Command("skip", Template("Skip"), Icon.SKIP)
_DONE = Command("done", Template("Carry on"), Icon.PLAY)
_PREVIOUS_STEP = Command("previous-step", Template("Back"), Icon.BACK)
_LEAVE = Command(
    "leave-set-up", Template("Leave set-up"), Icon.LEAVE, lambda context: context.back_to_table()
)


class WaysOn:
    """The guide hands this to each step, which picks the buttons that suit it."""

    def __init__(self, go_on: Run, go_back: Run) -> None:
        self.go_on = go_on
        self._go_back = go_back

    @property
    def skip(self) -> Button:
        return _way_on(_SKIP.doing(self.go_on))

    @property
    def done(self) -> Button:
        return _way_on(_DONE.doing(self.go_on))

    @property
    def back(self) -> Button:
        return _way_on(_PREVIOUS_STEP.doing(self._go_back))

    @property
    def at_the_start(self) -> tuple[Button, ...]:
        return (self.skip, _way_on(_LEAVE))

    @property
    def while_asking(self) -> tuple[Button, ...]:
        """For a step that goes on by itself once it is answered."""
        return (self.skip, self.back, _way_on(_LEAVE))

    @property
    def while_showing(self) -> tuple[Button, ...]:
        """For a step that stays open to show each answer."""
        return (self.done, self.back, _way_on(_LEAVE))


def _way_on(command: Command) -> Button:
    return replace(button(command), way_on=True)
