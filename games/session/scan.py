"""The scanner as the game uses it: its options, any outage, and when its stops are built again."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from games.edge.inputs import Outage
from games.settings.values import Settings
from games.table.stops import do_nothing_stop
from scanner.options import Mode
from scanner.scanner import Scanner

_STEP_WITH_ONE_SWITCH = 3.0
"""A player who steps by hand may find timing hard, so the fallback scan is a slow one."""


class Rescan(NamedTuple):
    """The stops must be built again."""

    at: Hashable = None
    """The key of the stop to start on, if not the usual one."""
    resting: bool = False
    """The scan waits for a press first."""


class Scan:
    """Holds the scanner, and keeps it in step with the settings and the state of the switches."""

    def __init__(self, settings: Settings) -> None:
        self.scanner = Scanner(settings.scan_options(), do_nothing_stop())
        self.outage: Outage | None = None
        """Why the player has no switch, if they have none."""
        self.on_one_switch = False
        """A player who steps cannot choose, so automatic scanning is the fallback."""
        self.has_rested = False
        """Nothing has been chosen since a rest, so Call is one of the stops."""
        self._settings = settings
        self._rescan: Rescan | None = None

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self.use_one_switch(self.on_one_switch and settings.mode is Mode.STEP)

    def use_one_switch(self, on_one_switch: bool) -> None:
        self.on_one_switch = on_one_switch
        options = self._settings.scan_options()
        if on_one_switch:
            options = replace(
                options,
                mode=Mode.AUTO,
                step=max(options.step, _STEP_WITH_ONE_SWITCH),
                long_press=None if options.hold_chooses else options.long_press,
                hold_chooses=False,
            )
        self.scanner.configure(options)

    def note_rest(self, has_rested: bool) -> None:
        self.has_rested = has_rested

    def set_outage(self, outage: Outage | None) -> None:
        self.outage = outage

    def rescan(self, at: Hashable = None, resting: bool = False) -> None:
        """Only the last call counts, so the stops are built once for each input."""
        self._rescan = Rescan(at, resting)

    def rescan_unless_due(self) -> None:
        self._rescan = self._rescan or Rescan()

    def take_rescan(self) -> Rescan | None:
        rescan = self._rescan
        self._rescan = None
        return rescan
