"""The ways of scanning, one module a mode. Each decides what is lit and what a press chooses."""

from collections.abc import Mapping
from typing import Any

from scanner.methods.auto import Auto
from scanner.methods.clocks import Clocks
from scanner.methods.dwell import Dwell
from scanner.methods.hold import Hold
from scanner.methods.method import Method
from scanner.methods.off import Off
from scanner.methods.step import Step
from scanner.options import Mode

METHODS: Mapping[Mode, type[Method[Any]]] = {
    Mode.AUTO: Auto,
    Mode.STEP: Step,
    Mode.DWELL: Dwell,
    Mode.HOLD: Hold,
    Mode.CLOCKS: Clocks,
    Mode.OFF: Off,
}
