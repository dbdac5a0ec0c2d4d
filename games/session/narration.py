"""Logs and names each highlight once, and tells of a stuck switch or a rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from games.edge.effects import Log, Sound
from games.edge.nodes import Node
from games.edge.view import Shape
from games.session.input.actions import Acknowledge
from games.session.requests import Say
from games.session.stops import Choice, GameStop
from games.settings.definitions import (
    BRIEF,
    SCAN_TICK,
    SHORT_NAMES,
    SPEECH_LEVEL,
    STUCK_AFTER,
    TURN,
)
from games.settings.values import Settings
from games.text import devices as words
from games.text.bearings import HOW_TO_HEAR
from games.text.settings import seconds
from scanner.scanner import Scanner

_RESTS_EXPLAINED = 2


@dataclass(frozen=True)
class NameStop:
    name: str


Narrated = Sequence[Log | Say | Sound | NameStop | Acknowledge]


class Narration:
    """It remembers only what it has already told, so that nothing is told twice."""

    def __init__(self) -> None:
        self._turn = 0
        self._level: Sequence[GameStop] = ()
        self._rest_told = False
        self._rests = 0
        self._stuck: list[int] = []
        self._rounds = 0
        self._unnamed = False
        """The lit stop came up while the voice was busy."""
        self._ear_mentioned = False

    def pauses(
        self, scanner: Scanner[Choice], voice_busy: bool, settings: Settings, resting: str
    ) -> Narrated:
        """`resting` is what to say if the scan has come to rest."""
        stuck = [switch for switch in scanner.stuck if switch not in self._stuck]
        self._stuck = scanner.stuck
        warnings = [Say(words.STUCK(switch=switch)) for switch in stuck]
        if scanner.resting and voice_busy:
            return warnings  # The rest would go unheard now, so it is told when the voice is free.
        # With the screen off, silence alone would not tell a rest from a crash.
        tell = scanner.resting and not self._rest_told
        self._rest_told = scanner.resting
        if not tell:
            return warnings
        self._rests += 1
        # A player who thinks for long would otherwise hear the whole sentence before every move.
        brief = words.RESTING_BRIEFLY() if self._rests > _RESTS_EXPLAINED else ""
        rest = Say(resting, brief, on_screen=True, in_passing=True)
        return [*warnings, rest, *self._mention_ear(settings)]

    def _mention_ear(self, settings: Settings) -> Narrated:
        """Someone who cannot see the scan can only wait, so the first rest tells them the way."""
        if self._ear_mentioned or settings[SPEECH_LEVEL] != "moves":
            return ()
        self._ear_mentioned = True
        return [
            Say(
                HOW_TO_HEAR(seconds=seconds(settings[STUCK_AFTER])), on_screen=True, in_passing=True
            )
        ]

    def highlight(
        self, scanner: Scanner[Choice], focus: Node | None, settings: Settings, voice_busy: bool
    ) -> Narrated:
        """`focus` is where a key has just moved the focus, if one has."""
        if focus:
            return _named(Choice(focus.name, (), leads_to=focus.leads_to), False, settings)
        if not scanner.live:
            return ()
        lit = scanner.lit[0]
        was_unnamed = self._unnamed
        is_new = scanner.turn != self._turn
        self._unnamed = voice_busy and (is_new or was_unnamed) and lit.noon is None
        if not is_new:
            return [NameStop(_name(lit.stop.value, settings))] * (was_unnamed and not voice_busy)
        self._turn, rounds, self._rounds = scanner.turn, self._rounds, scanner.progress.rounds
        if lit.noon is not None:
            return [_clocks_line(scanner, settings[TURN])]
        audible = settings[SCAN_TICK] or settings.by_ear
        new_round = [Sound("round")] * (audible and self._rounds > rounds)
        return [*new_round, *_named(lit.stop.value, lit.asked, settings)]

    def coming_names(self, scanner: Scanner[Choice], settings: Settings) -> list[str]:
        """The names of a level's stops and of those inside them, once for each new level."""
        level = scanner.progress.level
        if not level or level == self._level:
            return []
        self._level = level
        coming = (*level, *(child for stop in level for child in stop.children))
        return [_name(stop.value, settings) for stop in coming]


def _named(choice: Choice, asked: bool, settings: Settings) -> Narrated:
    name = _name(choice, settings)
    more = {"asked": True} if asked else {}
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
    # A brief group still names its cards, or there would be no telling which to open.
    short = settings[SHORT_NAMES] or (settings[BRIEF] and choice.shape is not Shape.GROUP)
    return (short and choice.short) or choice.label
