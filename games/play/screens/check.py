"""Makes sure that a player means it, before anything that could do lasting harm.

In each round the player must let several stops pass and then press on one. A player who means it
only has to wait, but aimless presses seldom stop for that long and then land on the right stop.
"""

import math
from abc import abstractmethod
from dataclasses import replace
from random import Random
from typing import assert_never

from games.messages.commands import GoAhead, Verdict, Wait
from games.messages.effects import Sound
from games.messages.icons import Icon
from games.messages.view import Button, Panel
from games.play.requests import LockOut, Rescan, Say, StandStill
from games.play.screens.screen import Close, Means, Moment, Requests, Screen
from games.player.intent import Evidence
from games.settings.definitions import FIRST_STOP_EXTRA, LOCKOUT, STEP, TURN
from games.settings.values import Settings
from games.text import checks as words
from games.text.grammar import sentences
from scanner.events import Accepted, Dropped
from scanner.options import Mode
from scanner.presses import INSTANT

USUAL_ROUNDS = 2
_HIT, _MISS = 5, -1
"""A hit outweighs a few misses, so that a player whose switch often goes off unasked gets there."""
_HOPELESS = 6
"""The check fails once the misses outweigh the hits by this much."""
_SHARE_OF_A_FAIR_TRY = 0.2
_WAITS = 5
_PLACES = (2, 3, 4)
"""A Wait always follows the answer, so that a late press does not decline."""
_GAPS_OF_QUIET, _LONGEST_QUIET = 2, 40
"""A round begins with a pause of this many of the usual gaps, up to this many seconds."""
_STEPS_OF_QUIET, _LONGEST_LEAST_QUIET = 8, 15
"""However quick the presses, the pause is this many steps, up to this many seconds."""
_TIME_TO_READ = 15
_STEPS_TO_ANSWER = 6
_ANSWER_AMONG_CLOCKS = 0.02
"""Clocks have no stops to let pass. The answer starts so unlikely that it takes a few presses."""

CheckCommand = GoAhead | Wait | Verdict


def rounds_for(moment: Moment, usual: int = USUAL_ROUNDS) -> int:
    """A helper's click or key, or a spoken command, is believed as it is."""
    return usual + moment.belief.doubt if moment.means is Means.SWITCH else 0


class Check(Screen[CheckCommand]):
    """With no rounds, it is a plain question with two answers."""

    commands = CheckCommand

    def __init__(self, rounds: int, asks_first: bool = False) -> None:
        """A check that `asks_first` puts the plain question before its rounds."""
        self.passed = False
        self._rounds = rounds
        self._plain = asks_first or not rounds
        """The plain question is showing, and not a round."""
        self._place = _PLACES[0]
        self._hits = self._misses = self._presses = 0
        self._declined = self._on_clocks = False
        self._seconds = self._gap = self._quiet = self._extra_dwell = 0.0
        self._chance = Random(0)

    @abstractmethod
    def question(self, seconds: int) -> Panel:
        """The title and text, with the button that declines and then the one that goes ahead."""

    @abstractmethod
    def outcome(self) -> Requests:
        """What follows once the player has answered, or has let the time run out."""

    def panel(self, settings: Settings) -> Panel:
        question = self.question(math.ceil((self.wait or 0) - INSTANT))
        no, yes = question.buttons
        last = not self._rounds or (not self._plain and self._hits_needed == 1)
        # Only the last step is logged as the answer, so the log never says yes to no effect.
        leads_to = tuple(dict.fromkeys((yes.command.word, "yes")))
        command = yes.command if last else GoAhead("confirm")
        yes = Button(
            yes.label, command, leads_to=leads_to, extra_dwell=self._extra_dwell, icon=Icon.YES
        )
        if self._plain:
            return Panel(question.title, (no, yes), question.text)
        buttons = [
            Button(words.WAIT(), Wait(number), leads_to=(), icon=Icon.WAIT)
            for number in range(_WAITS)
        ]
        buttons.insert(self._place, replace(yes, weight=_ANSWER_AMONG_CLOCKS))
        believed = tuple(replace(each, believed=True) for each in (*buttons, no))
        return Panel(question.title, believed, (*question.text, self._instruction(yes.label)))

    def opened(self, moment: Moment) -> Requests:
        self._chance.seed(int(moment.now * 1000))
        # The gap is taken only now, since the check's own waits would stretch it.
        self._gap = moment.belief.gap
        return [*self._start_round(moment), *super().opened(moment)]

    def handle(self, command: CheckCommand, moment: Moment) -> Requests:
        match command:
            case GoAhead() if not self._rounds or moment.means is not Means.SWITCH:
                self.passed = True
                return self.back()
            case GoAhead():
                self._hits += not self._plain
                self._plain, self.passed = False, self._hits_needed <= 0
                return self.back() if self.passed else [Sound("success"), *self._again(moment)]
            case Wait():
                self._misses += 1
                if self._score <= -_HOPELESS:
                    return self.back()
                return [Say(words.TOO_SOON()), *self._again(moment)]
            case Verdict():
                self._declined = self._misses <= 1
                return self.back()
            case _:
                assert_never(command)

    def saw_press(self, press: Accepted | Dropped) -> Requests:
        """Stepping to the answer may be slow, but endless presses must not hold the check open."""
        self._presses += 1
        if isinstance(press, Accepted) and self._presses <= _WAITS + 2:
            self.wait = self._seconds
        return ()

    def back(self) -> Requests:
        return [Close(), *self.outcome()]

    def time_up(self, moment: Moment) -> Requests:
        return [*self.back(), LockOut()]

    def closed(self) -> Requests:
        if self._plain:
            return ()
        if self.passed:
            return [Evidence.CHECK_PASSED, StandStill(0)]
        # Someone who hit the answer this often was trying, so the next check is made no harder.
        if self._hits > _SHARE_OF_A_FAIR_TRY * (self._hits + self._misses):
            return [StandStill(0)]
        return [Evidence.CHECK_DECLINED if self._declined else Evidence.CHECK_FAILED, StandStill(0)]

    @property
    def _score(self) -> int:
        return self._hits * _HIT + self._misses * _MISS

    @property
    def _hits_needed(self) -> int:
        """The first miss is forgiven."""
        return math.ceil(self._rounds - (self._score - _MISS) / _HIT)

    def _instruction(self, answer: str) -> str:
        if self._on_clocks:
            return words.KEEP_CHOOSING(self._hits_needed, answer=answer)
        instruction = words.WAIT_FOR(self._hits_needed, answer=answer)
        if self._extra_dwell:
            return sentences(instruction, words.STAY_LONGER())
        return sentences(instruction, words.PAUSE_FIRST()) if self._quiet else instruction

    def _again(self, moment: Moment) -> Requests:
        started, answer = self._start_round(moment), self.question(0).buttons[-1].label
        return [Rescan(), *started, Say(self._instruction(answer), on_screen=True)]

    def _start_round(self, moment: Moment) -> Requests:
        settings, quiet = moment.settings, 0.0
        if not self._plain and settings.mode in (Mode.AUTO, Mode.DWELL):
            # The slower the recent presses, the longer a pause must be to mean anything.
            quiet = min(_GAPS_OF_QUIET * self._gap, _LONGEST_QUIET)
            least = min(_STEPS_OF_QUIET * settings[STEP], _LONGEST_LEAST_QUIET)
            quiet = max(quiet, least)
        steps = _STEPS_TO_ANSWER * (1 if self._plain else 2)
        self._on_clocks = settings.mode is Mode.CLOCKS
        step = settings[TURN if self._on_clocks else STEP]
        lap = settings[LOCKOUT] + settings[FIRST_STOP_EXTRA] + steps * step
        self._seconds = self.wait = _TIME_TO_READ + quiet + lap
        # Where waiting chooses, the pause is spent on the answer and not before the scan.
        self._quiet, self._extra_dwell = (0, quiet) if settings.mode is Mode.DWELL else (quiet, 0)
        self._presses = 0
        self._place = self._chance.choice(_PLACES)
        return [StandStill(quiet)] if self._quiet else ()
