"""Keeps the log and the voice in step with the highlight, and the scan in step with the voice."""

from games.play.screen import Capture
from games.play.session import Session
from games.play.stops import Choice
from games.settings.definitions import SCAN_TICK, SHORT_NAMES
from games.text import screens as words


class Narration:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._turn = 0
        self._prepared: object = None
        self._prompt = ""
        self._stuck: list[int] = []

    def keep_up(self, focus: Choice | None) -> None:
        """Called after every input and tick. `focus` is where a key has just moved the focus."""
        session = self._session
        scanner, announcer = session.scanner, session.announcer
        self._tell_of_states()
        announcer.tell(session.settings)
        names_stops = announcer.names_stops(session.settings)
        scanner.set_aside(
            bool(session.focus)
            or session.captures is Capture.ALL
            or (names_stops and announcer.telling)
        )
        if focus:
            self._present(focus)
        elif scanner.live and scanner.turn != self._turn:
            self._turn = scanner.turn
            self._present(scanner.lit[0].stop.value)
        scanner.hold_timer(announcer.naming)
        if names_stops and scanner.progress.level != self._prepared:
            self._prepared = level = scanner.progress.level
            coming = (*level, *(child for stop in level for child in stop.children))
            announcer.prepare(session.settings, [self._name(stop.value) for stop in coming])

    def _tell_of_states(self) -> None:
        session, scanner = self._session, self._session.scanner
        for switch in scanner.stuck:
            if switch not in self._stuck:
                session.outbox.say(words.STUCK.format(switch=switch))
        self._stuck = scanner.stuck
        # With the screen off, silence alone would not tell a rest from a crash.
        prompt = words.RESTING if scanner.resting else ""
        if prompt and session.announcer.telling:
            return  # It would be dropped now, so it is said when the voice is free.
        if prompt and prompt != self._prompt:
            self._speak(prompt)
        self._prompt = prompt

    def _present(self, choice: Choice) -> None:
        session = self._session
        session.outbox.log("highlight", label=choice.label, leads_to=list(choice.leads_to))
        self._speak(self._name(choice))
        if session.settings[SCAN_TICK]:
            session.outbox.sound_if_silent("tick")

    def _speak(self, name: str) -> None:
        session = self._session
        at_any_level = any(screen.names_stops for screen in session.screens)
        session.announcer.name(session.settings, name, at_any_level)

    def _name(self, choice: Choice) -> str:
        return (self._session.settings[SHORT_NAMES] and choice.short) or choice.label
