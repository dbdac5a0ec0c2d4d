"""A warm-up for someone new to switches: from turning one card to choosing among three."""

from dataclasses import replace
from random import Random

from games.edge.commands import Dismiss, Practise, Show, Stage
from games.edge.effects import Sound
from games.edge.view import Button, Panel
from games.rules.cards import ACE, PACK, Card
from games.screens.screen import Moment, Requests, Screen
from games.session.requests import LockOut, Rescan, Say
from games.session.stops import button, buttons
from games.settings.values import Settings
from games.text import learning as words
from games.text.commands import label
from games.text.controls import HOW_TO_CHOOSE
from games.text.grammar import capital, sentences
from games.text.names import FACE_DOWN, card_name
from scanner.events import Accepted, Dropped
from scanner.options import Mode

_MOST_CARDS = 3
_TURNS = 3
_MOST_MISSES = 4
_TIME_TO_LOOK = 2.0
_PATIENCE = 60


class WarmUp(Screen[Practise | Stage]):
    """Only the cards are scanned. The way out comes after a few turns, a few misses or a wait."""

    commands = Practise | Stage
    names_stops = starts_past_back = True

    def __init__(self) -> None:
        self._chance = Random(0)
        self._count = 1
        self._turns = self._misses = 0
        self._cards: list[Card] = []
        """There are none between one stage and the next."""
        self._turned = False

    def panel(self, settings: Settings) -> Panel:
        if not self._cards:
            return self._between_stages()
        faces = [None if self._count == 1 and not self._turned else card for card in self._cards]
        cards = (
            Button(capital(card_name(card) if card else FACE_DOWN()), Practise(n), cards=(card,))
            for n, card in enumerate(faces)
        )
        back = replace(button(Dismiss.BACK), scanned=False)
        return Panel(label(Show.WARM_UP), (*cards, back), self._instructions(settings))

    def opened(self, moment: Moment) -> Requests:
        self._chance.seed(int(moment.now * 1000))
        return self._start(moment)

    def saw_press(self, press: Accepted | Dropped) -> Requests:
        """With one card any press will do, whatever the way of scanning."""
        return self._turn_over() if isinstance(press, Accepted) and len(self._cards) == 1 else ()

    def handle(self, command: Practise | Stage, moment: Moment) -> Requests:
        if isinstance(command, Stage):
            self._count += command is Stage.NEXT
            return self._start(moment)
        if self._count == 1:
            return self._turn_over()
        card = self._cards[command.target]
        if card.rank == ACE:
            self._turns += 1
            return [Sound("success"), Say(words.FOUND(card=card_name(card))), *self._deal(moment)]
        self._misses = self._misses + 1
        self.wait = _PATIENCE
        going_on = self._pause(moment) if self._misses >= _MOST_MISSES else [Rescan()]
        return [Say(words.NOT_THE_ACE(card=card_name(card))), *going_on]

    def time_up(self, moment: Moment) -> Requests:
        requests = self._deal(moment) if self._turned else self._pause(moment)
        # A press that was meant for a card must not choose a button instead.
        return requests if self._cards else [*requests, LockOut()]

    def _instructions(self, settings: Settings) -> tuple[str, ...]:
        if self._count == 1:
            return (words.TURN_THE_CARD(),)
        how = [HOW_TO_CHOOSE[settings.mode]()] * (settings.mode is not Mode.OFF)
        return (words.CHOOSE_THE_ACE(), *how)

    def _between_stages(self) -> Panel:
        passed = self._turns >= _TURNS
        last = self._count == _MOST_CARDS
        ways = buttons(Dismiss.BACK, *[Stage.NEXT] * (not last), Stage.AGAIN)
        title = words.WELL_DONE() if passed else label(Show.WARM_UP)
        if passed and last:
            return Panel(title, ways[::-1], (words.READY(),), festive=True)
        return Panel(title, ways, (words.WHAT_NEXT(),))

    def _start(self, moment: Moment) -> Requests:
        self._turns = self._misses = 0
        told = Say(sentences(*self._instructions(moment.settings)), on_screen=True)
        return [told, *self._deal(moment)]

    def _deal(self, moment: Moment) -> Requests:
        if self._turns >= _TURNS:
            return self._pause(moment)
        ace = self._chance.choice([card for card in PACK if card.rank == ACE])
        others = self._chance.sample([card for card in PACK if card.rank != ACE], _MOST_CARDS)
        self._cards = others[:1] if self._count == 1 else [ace, *others[: self._count - 1]]
        self._chance.shuffle(self._cards)
        self._turned = False
        self.wait = _PATIENCE
        self.step = (self._count, _MOST_CARDS)
        return [Rescan()]

    def _turn_over(self) -> Requests:
        if self._turned:
            return ()
        self._turned, self._turns, self.wait = True, self._turns + 1, _TIME_TO_LOOK
        return [Sound("success"), Say(capital(card_name(self._cards[0]))), Rescan()]

    def _pause(self, moment: Moment) -> Requests:
        self._cards = []
        self._turned = False
        self.wait = None
        return [Rescan(), *super().opened(moment)]
