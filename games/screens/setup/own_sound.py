"""Making a switch of the player's own sound, and fitting it to that sound."""

from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import BACK, Command, Run
from games.edge.inputs import SoundMeasured
from games.edge.view import Gauge, Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.context import Context
from games.screens.screen import Screen
from games.settings import definitions as keys
from games.settings.input_names import SOUND
from games.settings.values import Settings
from games.table.stops import button
from games.text.settings import on_or_off
from scanner.events import Accepted, Dropped
from scanner.sound.detector import Meter, is_too_loud
from scanner.sound.prints import SoundPrint, learn

_MAKE_IT = Template("Make your sound")
_HOW = Template("Hum, click or puff as you will in play, with a rest after each.")
_SO_FAR = Template("Heard: {count} of {wanted}. Your other switch leaves this screen.")
_TOO_LOUD = Template(
    "The room is too loud for your sound. Make it quieter, or bring the microphone nearer."
)
_LEARNT = Template("Your sound is now a switch.")
_NOT_LEARNT = Template("Too few sounds were heard, so nothing has changed")

_EXAMPLES = 5
_PATIENCE_SECONDS = 30
_GAUGE_STEPS = 24
_LOUD_READINGS_TO_WARN = 20
"""The meter is read ten times a second."""

USE_A_SOUND = Command("use-a-sound", Template("A sound as the switch"), Icon.MICROPHONE)
_FIT = Command("fit-sound", Template("Learn my sound"), Icon.LEARN)


def _with_sound(settings: Settings) -> dict[str, object]:
    """The other inputs stay, so that the old switch goes on working."""
    if settings.has_sound_switch:
        return {}
    return {keys.SWITCH_ONE.key: (SOUND, *settings[keys.SWITCH_ONE])}


def _without_sound(settings: Settings) -> dict[str, object]:
    return {
        switch.key: tuple(name for name in settings[switch] if name != SOUND)
        for switch in keys.SWITCHES.values()
    }


class SoundSettings(Screen):
    """Turns the sound switch on or off, and leads to fitting it."""

    def panel(self, settings: Settings) -> Panel:
        on = settings.has_sound_switch
        toggle = replace(button(USE_A_SOUND.doing(_toggle)), on=on, value=on_or_off(on))
        fit = button(_FIT.doing(_fit))
        setting = keys.SOUND_PRINT
        text = (setting.help(),) if setting.help else ()
        return Panel(setting.label(), (button(BACK), toggle, fit), text)


def _fit(context: Context) -> None:
    context.open(SoundFitting(if_learnt=lambda after: after.refresh()))


def _toggle(context: Context) -> None:
    settings = context.settings
    if change(context, (_without_sound if settings.has_sound_switch else _with_sound)(settings)):
        context.refresh()


class SoundFitting(Screen):
    """Shows a live meter, hears a few examples, and makes a switch of what they have in common.

    Meanwhile a sound is no press. So it gives up by itself, for a player who has no other switch.
    """

    allows_notices = False
    measures_sound = True
    takes_any_press = True

    def __init__(self, if_learnt: Run) -> None:
        self._if_learnt = if_learnt
        self._examples: list[SoundPrint] = []
        self._meter = Meter(0, 0, 0)
        self._loud_readings = 0
        self.wait = _PATIENCE_SECONDS

    @property
    def _room_is_too_loud(self) -> bool:
        return self._loud_readings >= _LOUD_READINGS_TO_WARN

    def panel(self, settings: Settings) -> Panel:
        advice = _TOO_LOUD() if self._room_is_too_loud else _HOW()
        text = (advice, _SO_FAR(count=len(self._examples), wanted=_EXAMPLES))
        level = round(self._meter.level * _GAUGE_STEPS)
        gauge = Gauge(level, round(self._meter.threshold * _GAUGE_STEPS), _GAUGE_STEPS)
        return Panel(_MAKE_IT(), (replace(button(BACK), scanned=False),), text, gauge=gauge)

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        if isinstance(press, Accepted):
            context.close()

    def time_up(self, context: Context) -> None:
        context.close()
        context.say(_NOT_LEARNT())

    def sound_measured(self, measured: SoundMeasured, context: Context) -> None:
        self._meter = measured.meter
        if measured.example:
            self._examples.append(measured.example)
            self.wait = _PATIENCE_SECONDS
            context.hush()
            context.play_sound("select")
        learnt = learn(self._examples) if self._examples else None
        self._judge_room(is_too_loud(measured.meter, learnt), context)
        if learnt and len(self._examples) == _EXAMPLES:
            self._finish(learnt, is_too_loud(measured.meter, learnt), context)

    def _judge_room(self, is_loud: bool, context: Context) -> None:
        was_too_loud = self._room_is_too_loud
        self._loud_readings = self._loud_readings + 1 if is_loud else 0
        if self._room_is_too_loud and not was_too_loud:
            context.say(_TOO_LOUD(), on_screen=True)

    def _finish(self, learnt: SoundPrint, is_loud: bool, context: Context) -> None:
        context.close()
        changes = _with_sound(context.settings) | {keys.SOUND_PRINT.key: learnt.as_text()}
        if change(context, changes, reason=_LEARNT()):
            if is_loud:
                context.say(_TOO_LOUD())
            self._if_learnt(context)
            context.lock_out()
