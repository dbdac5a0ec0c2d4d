"""A warm-up for someone new to switches: from turning one card to choosing among three."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.rules.cards import ACE, PACK, Card
from games.screens.context import Context
from games.screens.screen import Screen
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text.devices import how_to_choose
from games.text.grammar import capital, sentences
from games.text.names import FACE_DOWN, card_name
from scanner.events import Accepted, Dropped
from scanner.options import Mode

_TURN_THE_CARD = Template("Press, and the card turns over. There is no hurry.")
_CHOOSE_THE_ACE = Template("Choose the Ace.")
_NOT_THE_ACE = Template("That was {card}. Try for the Ace.")
_FOUND = Template("Yes, {card}")
_WELL_DONE = Template("Well done")
_READY = Template("That is all there is to choosing. You are ready for a game.")
_WHAT_NEXT = Template("Go on whenever you like.")


_MOST_CARDS = 3
_TURNS_IN_A_STAGE = 3
_MOST_MISSES = 4
_SECONDS_TO_LOOK = 2.0
_PATIENCE_SECONDS = 60

WARM_UP = Command(
    "warm-up",
    Template("Warm up"),
    Icon.SWITCH,
    lambda context: context.open(WarmUp()),
    only_opens=True,
)
_ADD_A_CARD = Command("next-stage", Template("Add a card"), Icon.PLUS)
_ONCE_MORE = Command("same-stage", Template("Once more"), Icon.RESTART)


def practise(target: int, run: Callable[[int, Context], None]) -> Command:
    """The command of a button that is there only to be practised on."""
    return Command("practise", run=partial(run, target), argument=target)


class WarmUp(Screen):
    """Only the cards are scanned. The way out comes after a few turns, a few misses or a wait."""

    names_stops = True
    starts_past_back = True

    def __init__(self) -> None:
        self._chance = Random(0)
        self._card_count = 1
        self._turns = 0
        self._misses = 0
        self._cards: list[Card] = []
        """There are none between one stage and the next."""
        self._turned = False

    def panel(self, settings: Settings) -> Panel:
        if not self._cards:
            return self._between_stages()
        face_down = self._card_count == 1 and not self._turned
        faces = [None if face_down else card for card in self._cards]
        cards = (
            Button(
                capital(card_name(card) if card else FACE_DOWN()),
                practise(number, self._choose),
                cards=(card,),
            )
            for number, card in enumerate(faces)
        )
        back = replace(button(BACK), scanned=False)
        return Panel(WARM_UP.title, (*cards, back), self._instructions(settings))

    def opened(self, context: Context) -> None:
        self._chance.seed(int(context.now * 1000))
        self._start_stage(context)

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        """With one card any press will do, whatever the way of scanning."""
        if isinstance(press, Accepted) and len(self._cards) == 1:
            self._turn_over(context)

    def time_up(self, context: Context) -> None:
        if self._turned:
            self._deal(context)
        else:
            self._end_stage(context)
        if not self._cards:
            context.lock_out()  # A press that was meant for a card must not choose a button.

    def _instructions(self, settings: Settings) -> tuple[str, ...]:
        if self._card_count == 1:
            return (_TURN_THE_CARD(),)
        if settings.mode is Mode.OFF:
            return (_CHOOSE_THE_ACE(),)
        return (_CHOOSE_THE_ACE(), how_to_choose(settings)())

    def _between_stages(self) -> Panel:
        passed = self._turns >= _TURNS_IN_A_STAGE
        title = _WELL_DONE() if passed else WARM_UP.title
        once_more = _ONCE_MORE.doing(self._start_stage)
        if self._card_count < _MOST_CARDS:
            ways = buttons(BACK, _ADD_A_CARD.doing(self._add_a_card), once_more)
            return Panel(title, ways, (_WHAT_NEXT(),))
        if passed:
            return Panel(title, buttons(once_more, BACK), (_READY(),), festive=True)
        return Panel(title, buttons(BACK, once_more), (_WHAT_NEXT(),))

    def _add_a_card(self, context: Context) -> None:
        self._card_count += 1
        self._start_stage(context)

    def _start_stage(self, context: Context) -> None:
        self._turns = 0
        self._misses = 0
        context.say(sentences(*self._instructions(context.settings)), on_screen=True)
        self._deal(context)

    def _deal(self, context: Context) -> None:
        if self._turns >= _TURNS_IN_A_STAGE:
            self._end_stage(context)
            return
        count = self._card_count
        ace = self._chance.choice([card for card in PACK if card.rank == ACE])
        others = self._chance.sample([card for card in PACK if card.rank != ACE], _MOST_CARDS)
        self._cards = others[:1] if count == 1 else [ace, *others[: count - 1]]
        self._chance.shuffle(self._cards)
        self._turned = False
        self.wait = _PATIENCE_SECONDS
        self.step = (count, _MOST_CARDS)
        context.rescan()

    def _choose(self, number: int, context: Context) -> None:
        if self._card_count == 1:
            self._turn_over(context)
            return
        card = self._cards[number]
        if card.rank == ACE:
            self._turns += 1
            context.play_sound("success")
            context.say(_FOUND(card=card_name(card)))
            self._deal(context)
            return
        self._misses += 1
        self.wait = _PATIENCE_SECONDS
        context.say(_NOT_THE_ACE(card=card_name(card)))
        if self._misses >= _MOST_MISSES:
            self._end_stage(context)
        else:
            context.rescan()

    def _turn_over(self, context: Context) -> None:
        if self._turned:
            return
        self._turned = True
        self._turns += 1
        self.wait = _SECONDS_TO_LOOK
        context.play_sound("success")
        context.say(capital(card_name(self._cards[0])))
        context.rescan()

    def _end_stage(self, context: Context) -> None:
        self._cards = []
        self._turned = False
        self.wait = None
        context.rescan()
        super().opened(context)
