"""The ways of scanning. Each is a `Method`, which decides what is lit and what a press chooses.

`sequential` has those that light one stop at a time, and `asking` decides for them whether a press
is believed. `clocks` lights every stop at once. To add a way, subclass `Method`, and list it in
`Mode` and in `METHODS` here.
"""

from collections.abc import Mapping
from typing import Any

from scanner.methods.clocks import ClockScan
from scanner.methods.method import Method
from scanner.methods.sequential import AutoScan, DwellScan, HoldScan, NoScan, StepScan
from scanner.options import Mode

METHODS: Mapping[Mode, type[Method[Any]]] = {
    Mode.AUTO: AutoScan,
    Mode.STEP: StepScan,
    Mode.DWELL: DwellScan,
    Mode.HOLD: HoldScan,
    Mode.CLOCKS: ClockScan,
    Mode.OFF: NoScan,
}
