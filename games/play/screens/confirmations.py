"""The questions that are asked before a game is ended or the player is changed."""

from games.messages.commands import Ending, GoAhead, PlayDeal, Verdict, Yes
from games.messages.view import Button, Panel
from games.play.requests import Obey
from games.play.screens.check import Check, rounds_for
from games.play.screens.screen import Moment, Open, Requests
from games.play.stops import button
from games.text import checks as words


class Confirmation(Check):
    def __init__(
        self, title: str, text: tuple[str, ...], then: Requests, rounds: int, asks_first: bool
    ) -> None:
        super().__init__(rounds, asks_first)
        self._title, self._text, self._then = title, text, then

    def question(self, seconds: int) -> Panel:
        answers = (button(Verdict.NO), Button(words.YES(), GoAhead("yes")))
        return Panel(self._title, answers, self._text)

    def outcome(self) -> Requests:
        return self._then if self.passed else ()


class _EndingQuestion(Confirmation):
    stops_clock = False
    times_out = True
    allows_shortcuts = True

    def pass_time(self, seconds: float) -> None:
        """Someone who is not racing the scan may take as long over the question as they like."""


def confirm_ending(ending: Ending, moment: Moment, all_saved: bool) -> Confirmation:
    title, text = words.QUESTIONS[ending]
    if not all_saved:
        text = words.QUIT_UNSAVED if ending is Ending.QUIT else text
    rounds = rounds_for(moment) if ending is Ending.QUIT else _rounds_to_replace(moment)
    return _EndingQuestion(title(), (text(),), [Obey(Yes(ending))], rounds, asks_first=True)


def confirm_deal(number: int, moment: Moment) -> Confirmation:
    title, text = words.PLAY_DEAL(number=number), (words.CAN_BE_RECALLED(),)
    then = [Obey(PlayDeal(number))]
    return _EndingQuestion(title, text, then, _rounds_to_replace(moment), asks_first=True)


def _rounds_to_replace(moment: Moment) -> int:
    """A replaced game can be brought back, so it is checked only if there is cause for doubt."""
    return rounds_for(moment, usual=1) if moment.belief.doubt else 0


def checked(title: str, then: Requests, moment: Moment, *warning: str) -> Requests:
    """A switch must show that it means it. Anyone else is asked only if there is a `warning`."""
    if not ((rounds := rounds_for(moment)) or warning):
        return then
    return [Open(Confirmation(title, warning, then, rounds, asks_first=False))]
