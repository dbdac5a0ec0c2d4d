"""Logs and names each highlight once, and tells of a stuck switch or a rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from games.messages.effects import Log
from games.messages.nodes import Node
from games.play.input.actions import Acknowledge
from games.play.requests import Say
from games.play.stops import Choice, GameStop
from games.settings.definitions import SCAN_TICK, SHORT_NAMES, TURN
from games.settings.values import Settings
from games.text import devices as words
from scanner.scanner import Scanner


@dataclass(frozen=True)
class NameStop:
    name: str


Narrated = Sequence[Log | Say | NameStop | Acknowledge]


class Narration:
    """It remembers only what it has already told, so that nothing is told twice."""

    def __init__(self) -> None:
        self._turn = 0
        self._level: Sequence[GameStop] = ()
        self._rest_told = False
        self._stuck: list[int] = []

    def pauses(self, scanner: Scanner[Choice], voice_busy: bool) -> Narrated:
        stuck = [switch for switch in scanner.stuck if switch not in self._stuck]
        self._stuck = scanner.stuck
        warnings = [Say(words.STUCK(switch=switch)) for switch in stuck]
        if scanner.resting and voice_busy:
            return warnings  # The rest would go unheard now, so it is told when the voice is free.
        # With the screen off, silence alone would not tell a rest from a crash.
        tell, self._rest_told = scanner.resting and not self._rest_told, scanner.resting
        return [*warnings, *[NameStop(words.RESTING())] * tell]

    def highlight(
        self, scanner: Scanner[Choice], focus: Node | None, settings: Settings
    ) -> Narrated:
        """`focus` is where a key has just moved the focus, if one has."""
        if focus:
            return _named(Choice(focus.name, (), leads_to=focus.leads_to), False, settings)
        if scanner.turn == self._turn or not scanner.live:
            return ()
        self._turn, lit = scanner.turn, scanner.lit[0]
        if lit.noon is not None:
            return [_clocks_line(scanner, settings[TURN])]
        return _named(lit.stop.value, lit.asked, settings)

    def coming_names(self, scanner: Scanner[Choice], settings: Settings) -> list[str]:
        """The names of a level's stops and of those inside them, once for each new level."""
        level = scanner.progress.level
        if not level or level == self._level:
            return []
        self._level = level
        coming = (*level, *(child for stop in level for child in stop.children))
        return [_name(stop.value, settings) for stop in coming]


def _named(choice: Choice, asked: bool, settings: Settings) -> Narrated:
    name, more = _name(choice, settings), {"asked": True} if asked else {}
    return [
        Log.of("highlight", label=choice.label, leads_to=choice.leads_to, **more),
        NameStop(words.DID_YOU_MEAN(label=name) if asked else name),
        *[Acknowledge("tick")] * settings[SCAN_TICK],
    ]


def _clocks_line(scanner: Scanner[Choice], period: float) -> Log:
    turned = scanner.progress.seconds_on_stop
    stops = (
        {
            "label": lit.stop.value.label,
            "leads_to": lit.stop.value.leads_to,
            "noon": round(((lit.noon or 0) - turned) % period, 4),
        }
        for lit in scanner.lit
    )
    return Log.of("clocks", period=period, stops=tuple(map(MappingProxyType, stops)))


def _name(choice: Choice, settings: Settings) -> str:
    return (settings[SHORT_NAMES] and choice.short) or choice.label
