"""Logs and names each highlight once, and tells of a stuck switch or a rest."""

from collections.abc import Sequence
from types import MappingProxyType

from games.catalogue import Template
from games.edge.effects import Log
from games.edge.nodes import Node
from games.edge.view import Shape
from games.session.context import SessionContext
from games.session.speech import Speech
from games.session.stack import ScreenStack
from games.settings import definitions as keys
from games.settings.definitions import BRIEF, SHORT_NAMES
from games.settings.values import Settings
from games.table.stops import Choice, GameStop
from games.text.devices import DID_YOU_MEAN, STUCK
from games.text.settings import seconds
from scanner.scanner import Scanner

_HOW_TO_HEAR = Template(
    "To have everything spoken, hold your switch down for {seconds}, or press F3."
)
_RESTING_BRIEFLY = Template("Resting")


_RESTS_EXPLAINED = 2


class Narration:
    """Tells what the scan is doing. It remembers what it has told, so nothing is told twice."""

    def __init__(
        self,
        context: SessionContext,
        scanner: Scanner[Choice],
        screens: ScreenStack,
        speech: Speech,
    ) -> None:
        self._context = context
        self._scanner = scanner
        self._screens = screens
        self._speech = speech
        self._turn = 0
        self._rounds = 0
        self._level: Sequence[GameStop] = ()
        self._stuck: list[int] = []
        self._rest_told = False
        self._rests = 0
        self._ear_mentioned = False
        self._unnamed = False
        """The lit stop came up while the voice was busy."""

    def tell_of_pauses(self) -> None:
        """With the screen off, silence alone would not tell a rest from a crash."""
        scanner = self._scanner
        for switch in scanner.stuck:
            if switch not in self._stuck:
                self._context.say(STUCK(switch=switch))
        self._stuck = scanner.stuck
        if scanner.resting and self._speech.telling:
            return  # The rest would go unheard now, so it is told when the voice is free.
        if scanner.resting and not self._rest_told:
            self._tell_of_rest()
        self._rest_told = scanner.resting

    def _tell_of_rest(self) -> None:
        context = self._context
        self._rests += 1
        # A player who thinks for long would otherwise hear the whole sentence before every move.
        brief = _RESTING_BRIEFLY() if self._rests > _RESTS_EXPLAINED else ""
        context.say(self._screens.resting_prompt, brief=brief, on_screen=True, in_passing=True)
        # Someone who cannot see the scan can only wait, so the first rest tells them the way.
        if not self._ear_mentioned and context.settings[keys.SPEECH_LEVEL] == "moves":
            self._ear_mentioned = True
            how = _HOW_TO_HEAR(seconds=seconds(context.settings[keys.STUCK_AFTER]))
            context.say(how, on_screen=True, in_passing=True)

    def name_focus(self, node: Node) -> None:
        self._log_and_name(Choice(node.name, (), leads_to=node.leads_to), asked=False)

    def name_highlight(self, voice_busy: bool) -> None:
        """Log a new highlight or new clocks, and name the stop as soon as the voice is free."""
        scanner = self._scanner
        if not scanner.live:
            return
        settings = self._context.settings
        lit = scanner.lit[0]
        was_unnamed = self._unnamed
        is_new = scanner.turn != self._turn
        self._unnamed = voice_busy and (is_new or was_unnamed) and lit.noon is None
        if not is_new:
            if was_unnamed and not voice_busy:
                self._speak(_name(lit.stop.value, settings))
            return
        is_new_round = scanner.progress.rounds > self._rounds
        self._turn = scanner.turn
        self._rounds = scanner.progress.rounds
        if lit.noon is not None:
            self._context.send(_clocks_line(scanner, settings[keys.TURN]))
            return
        if is_new_round and (settings[keys.SCAN_TICK] or settings.by_ear):
            self._context.play_sound("round")
        self._log_and_name(lit.stop.value, lit.asked)

    def prepare_names(self) -> None:
        """Have the names of a new level's stops ready, and of the stops inside them."""
        level = self._scanner.progress.level
        if level and level != self._level:
            self._level = level
            coming = (*level, *(child for stop in level for child in stop.children))
            self._speech.prepare([_name(stop.value, self._context.settings) for stop in coming])

    def _log_and_name(self, choice: Choice, asked: bool) -> None:
        settings = self._context.settings
        name = _name(choice, settings)
        more = {"asked": True} if asked else {}
        self._context.send(
            Log.of("highlight", label=choice.label, leads_to=choice.leads_to, **more)
        )
        self._speak(DID_YOU_MEAN(label=name) if asked else name)
        if settings[keys.SCAN_TICK]:
            self._speech.acknowledge("tick")

    def _speak(self, name: str) -> None:
        self._speech.speak_name(name, at_any_level=self._screens.names_stops)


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
