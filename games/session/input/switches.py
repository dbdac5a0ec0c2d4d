"""Playing by switch: presses go to the scanner, and whatever it chooses is carried out."""

from collections import deque
from collections.abc import Callable, Sequence
from statistics import median
from typing import assert_never

from games.catalogue import Template
from games.edge.commands import BACK
from games.edge.effects import Log
from games.edge.inputs import Outage, SwitchDown, SwitchesChanged, SwitchGone, SwitchInput, SwitchUp
from games.profiles.judge import Sign
from games.profiles.sittings import Activity
from games.screens.ask import SAY_AGAIN
from games.screens.by_ear import by_ear_offer
from games.screens.context import Means
from games.screens.menu import MENU
from games.screens.speed import offer_from_timing, offer_to_late_player
from games.session.context import SessionContext
from games.session.input.actions import Actions
from games.session.input.dropped_presses import DroppedPresses
from games.session.observer import Observer
from games.session.scan import Scan
from games.session.speech import Speech
from games.session.stack import ScreenStack
from games.settings import definitions as keys
from games.table.commands import UNDO
from games.table.stops import Choice
from games.text.devices import OUTAGES
from scanner.events import (
    Accepted,
    Asked,
    Chosen,
    Closed,
    Dropped,
    Event,
    Experience,
    Regretted,
    Rested,
    Shortcut,
    Timed,
    Woke,
)
from scanner.options import THIRD_SWITCH, Mode

_NOT_HERE = Template("That cannot be done here")
_SWITCH_BACK = Template("Your switch is back")
_ONE_SWITCH = Template(
    "Until both switches work, the highlight moves by itself and the other switch chooses."
)
_TWO_SWITCHES = Template("Both switches work again")
_NO_HOLDS = Template(
    "No press has been held, so the highlight now moves by itself and a press chooses. A long "
    "press changes that back."
)
_HOLDS_AGAIN = Template("A press moves the highlight again, and a hold chooses")


_LAPS_TO_LOOK_ROUND = 2
_LAPS_UNCHOSEN = 6
_STEPS_UNCHOSEN = 30
"""After that many laps and this many steps with no choice, the player is taken to be unable to."""
_SECONDS_TO_LET_GO = 8.0
"""A switch that opens within this many seconds of seeming stuck was held on purpose."""
_MOST_OFFERS_OF_SPEECH = 3
"""Someone who often rests on their switch is not asked about speech all through a sitting."""
_SHORTCUTS = {command.word: command for command in (UNDO, MENU, SAY_AGAIN)}
"""What a long press or a third switch can be set to do, apart from going or stepping back."""

_STEADY_WITHIN = 1.25
_UNSTEADY_BEYOND = 3.0
"""These two are ratios of the gap before a step to the player's usual one."""
_LONGEST_STEADY_GAP = 4.0
_GAPS_REMEMBERED = 60


class Switches:
    """Gives the scanner each press and the time, and acts on the events that it reports."""

    def __init__(
        self,
        context: SessionContext,
        scan: Scan,
        screens: ScreenStack,
        speech: Speech,
        observer: Observer,
        actions: Actions,
        take_over: Callable[[], None],
    ) -> None:
        """`take_over` is called when a press takes the scan back from another way of playing."""
        self._context = context
        self._scan = scan
        self._scanner = scan.scanner
        self._screens = screens
        self._speech = speech
        self._observer = observer
        self._actions = actions
        self._take_over = take_over
        self._dropped_presses = DroppedPresses(context)
        self._pace = _Pace()
        self._down_at: dict[int, float] = {}
        self._was_resting = False
        self._one_missing = False
        """A switch that still works has ended an outage of the other."""
        self._cannot_choose = False
        """Switch 1 has gone round and round, so switch 2 may be broken, or holding too hard."""
        self._offers_of_speech = 0

    @property
    def last_pressed_at(self) -> float:
        return max(self._down_at.values(), default=0.0)

    def handle(self, event: SwitchInput) -> None:
        now = self._context.now
        match event:
            case SwitchDown(switch):
                self._down_at[switch] = now
                self._was_resting = self._scanner.resting
                self._context.players.pressed(now)
                self._follow(self._scanner.down(switch, now))
            case SwitchUp(switch):
                self._released(switch, now)
            case SwitchGone(switch):
                self._follow(self._scanner.cancel(switch))
            case SwitchesChanged(outage):
                self._set_outage(outage)
            case _:
                assert_never(event)
        self._check_both_work()

    def handle_while_away(self, event: SwitchInput) -> None:
        """The scanner is kept up to date, but nothing is said or chosen."""
        match event:
            case SwitchUp(switch):
                self._scanner.up(switch, self._context.now)
            case SwitchGone(switch):
                self._scanner.cancel(switch)
            case SwitchesChanged(outage):
                self._note_outage(outage)

    def tick(self) -> None:
        self._follow(self._scanner.tick(self._context.now))
        self._check_both_work()

    def _steps(self, switch: int) -> bool:
        """Whether a press of this switch moves the highlight."""
        mode = self._context.settings.mode
        if mode is Mode.STEP:
            return switch == 1 and not self._scan.on_one_switch
        return mode is Mode.DWELL

    def _released(self, switch: int, now: float) -> None:
        settings = self._context.settings
        held = now - self._down_at.get(switch, now)
        self._dropped_presses.note_hold(held)
        was_a_hold = settings.hold_chooses and held >= settings[keys.LONG_PRESS_SECONDS]
        if was_a_hold or (switch == 2 and settings.needs_two_switches):
            self._cannot_choose = False
        # A hold that ends soon after the game has called it stuck is a call to play by ear.
        was_stuck = switch in self._scanner.stuck
        self._follow(self._scanner.up(switch, now))
        if was_stuck and held < settings[keys.STUCK_AFTER] + _SECONDS_TO_LET_GO:
            self._offer_speech()

    def _offer_speech(self) -> None:
        self._offers_of_speech += 1
        settings = self._context.settings
        if self._offers_of_speech > _MOST_OFFERS_OF_SPEECH or not self._screens.is_free:
            return
        if not (settings[keys.LOCKED] or settings.by_ear):
            self._observer.acted_by(Means.SWITCH)
            self._context.open_unasked(by_ear_offer(settings))

    # Switches that go missing.

    def _note_outage(self, outage: Outage | None) -> None:
        self._scan.set_outage(outage)
        self._one_missing = False
        if outage:
            self._scanner.suspend()
        else:
            self._scanner.resume()

    def _set_outage(self, outage: Outage | None) -> None:
        was_out = self._scan.outage
        self._note_outage(outage)
        if outage:
            self._context.interrupt()  # The player could not stop automatic moves now.
            self._context.say(OUTAGES[outage]())
        elif was_out:
            self._context.stop_waiting()
            self._context.hush()
            self._context.say(_SWITCH_BACK())

    def _check_both_work(self) -> None:
        """Stepping cannot go on with no way to choose, so it falls back on automatic scanning."""
        settings = self._context.settings
        steps = settings.mode is Mode.STEP
        if steps and not self._scan.on_one_switch:
            progress = self._scanner.progress
            self._cannot_choose = (
                progress.rounds >= _LAPS_UNCHOSEN and progress.steps >= _STEPS_UNCHOSEN
            )
        stuck = any(switch != THIRD_SWITCH for switch in self._scanner.stuck)
        lacks_one = settings.needs_two_switches and (self._one_missing or stuck)
        on_one = lacks_one or (steps and self._cannot_choose)
        if on_one != self._scan.on_one_switch:
            self._scan.use_one_switch(on_one)
            if settings.hold_chooses:
                self._context.say(_NO_HOLDS() if on_one else _HOLDS_AGAIN())
            else:
                self._context.say(_ONE_SWITCH() if on_one else _TWO_SWITCHES())
            self._context.rescan()

    # What the scanner reports.

    def _follow(self, events: Sequence[Event[Choice]]) -> None:
        """Act on each event, then offer any help, and last see that the press has been answered."""
        for event in events:
            self._act_on(event)
        for event in events:
            if isinstance(event, Chosen):
                self._offer_slower(event.late)
        self._acknowledge(events)

    def _acknowledge(self, events: Sequence[Event[Choice]]) -> None:
        if any(isinstance(event, Asked) for event in events):
            self._speech.acknowledge("ask")
        elif any(isinstance(event, Chosen | Woke | Shortcut) for event in events):
            self._speech.acknowledge("select")
        elif any(isinstance(event, Accepted) for event in events):
            self._speech.acknowledge("tick")

    def _act_on(self, event: Event[Choice]) -> None:
        match event:
            case Accepted():
                self._accepted(event)
            case Dropped(switch, reason):
                self._context.send(
                    Log.of("press", switch=switch, accepted=False, reason=reason.value)
                )
                self._observer.record(event)
                self._show_press(event)
            case Chosen():
                self._chosen(event)
            case Shortcut(long):
                self._shortcut(
                    self._context.settings[keys.LONG_PRESS if long else keys.THIRD_ACTION]
                )
            case Closed():
                self._context.back()
            case Woke():
                self._woke()
            case Experience():
                self._observer.learn(event)
            case Regretted():
                self._observer.saw_nothing_chosen()
            case Timed():
                self._observer.weigh(event)
            case Rested() | Asked():
                pass
            case _:
                assert_never(event)

    def _accepted(self, press: Accepted) -> None:
        is_a_step = self._steps(press.switch)
        self._context.send(Log.of("press", switch=press.switch, accepted=True))
        self._context.hush()
        self._actions.count_press()
        self._observer.record(Activity.PRESS)
        # A player who steps may only be seeing what there is, which is no sign of being lost.
        if is_a_step and self._scanner.progress.rounds < _LAPS_TO_LOOK_ROUND:
            self._context.players.proof.stepped()
        self._show_press(press)
        if is_a_step and (sign := self._pace.stepped(self._down_at[press.switch])):
            self._observer.weigh(sign)

    def _show_press(self, press: Accepted | Dropped) -> None:
        was_free = self._screens.is_free
        if self._screens.top:
            self._screens.top.saw_press(press, self._context)
        self._dropped_presses.saw(press, may_offer=was_free)

    def _chosen(self, chosen: Chosen[Choice]) -> None:
        stop = chosen.stop
        self._pace.chose()
        self._context.hush()
        self._screens.note_chosen(stop.key)
        self._observer.saw_selection(chosen)
        if stop.back:  # The scanner has already gone back, or reports that it has closed.
            self._context.send(Log.of("command", name=BACK.word))
        elif stop.value.action is not None:
            self._actions.act(stop.value.action, Means.SWITCH)

    def _shortcut(self, name: str) -> None:
        if command := _SHORTCUTS.get(name):
            if not self._actions.allows_shortcuts:
                self._context.refuse(_NOT_HERE())
                return
            if command == MENU:
                self._context.back_to_table()
            self._actions.act(command, Means.SWITCH)
            return
        self._context.send(Log.of("command", name=name))
        if name == BACK.word:
            self._follow(self._scanner.leave())
        else:
            self._scanner.step_back()

    def _woke(self) -> None:
        """A press has taken the scan back from a rest, a wait or another way of playing."""
        if self._scan.outage:
            self._one_missing = True
            self._scan.set_outage(None)
        self._context.interrupt()
        self._take_over()
        self._context.stop_waiting()
        screen = self._screens.top
        if self._was_resting and screen and screen.wakes_to:
            self._actions.act(screen.wakes_to, Means.SWITCH)
            self._scan.note_rest(True)

    def _offer_slower(self, pressed_late: bool) -> None:
        """After a choice, offer a slower scan if the player's timing calls for one."""
        context = self._context
        timing = context.profile.timing
        table = context.games.table
        if not self._screens.is_free:
            return
        if pressed_late:
            if offer := offer_to_late_player(context.settings):
                timing.forget_reactions()
                context.open(offer)
        elif not (table and table.waiting) and (
            offer := offer_from_timing(timing, context.settings, at_table=not context.screen)
        ):
            timing.help_offered()
            context.open(offer)


class _Pace:
    """Where presses move the highlight nothing is timed, but the pace of the steps still tells.

    A gap after a choice is time to think, and is left out.
    """

    def __init__(self) -> None:
        self._stepped_at: float | None = None
        self._gaps: deque[float] = deque(maxlen=_GAPS_REMEMBERED)

    def chose(self) -> None:
        self._stepped_at = None

    def stepped(self, now: float) -> Sign | None:
        before = self._stepped_at
        self._stepped_at = now
        if before is None or now <= before:
            return None
        gap = now - before
        usual = median(self._gaps) if self._gaps else gap
        as_before = not self._gaps or _ratio(gap, self._gaps[-1]) < _STEADY_WITHIN
        self._gaps.append(gap)
        if as_before or _ratio(gap, usual) < _STEADY_WITHIN:
            return Sign.STEADY_STEP if gap < _LONGEST_STEADY_GAP else None
        return Sign.UNSTEADY_STEP if _ratio(gap, usual) > _UNSTEADY_BEYOND else None


def _ratio(one: float, other: float) -> float:
    return max(one / other, other / one)
