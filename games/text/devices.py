"""What the game says about the scan, the switches and its own voice."""

from games.catalogue import Template
from games.edge.inputs import Outage
from games.settings.values import Settings
from scanner.options import Mode

DID_YOU_MEAN = Template("Did you mean {label}? Press for yes.")
STUCK = Template("Switch {switch} seems to be stuck. It is ignored until it is released.")
OUTAGES = {
    Outage.UNPLUGGED: Template(
        "Your switch is not connected. The scan will go on when it is back."
    ),
    Outage.MINIMISED: Template("The window is minimised. Press your switch to bring it back."),
    Outage.NO_FOCUS: Template(
        "Another window has the keyboard. The scan will go on when this one has it."
    ),
}
NO_SPEECH_ENGINE = Template(
    "There is no speech engine, so announcements are captions only. "
    "On Debian or Ubuntu, install espeak-ng."
)
NO_SYSTEM_VOICE = Template(
    "The system's voice cannot be used, so announcements are captions only. "
    "Check that a voice is installed in the system's speech settings."
)
SPEECH_STOPPED = Template("Speech has stopped. The game will keep trying to bring it back.")
NO_AUDIO_DEVICE = Template("The audio device has gone. Sound will come back when there is one.")
PRESS_AND_HOLD = Template("Press and hold")
HOW_TO_HOLD = Template("A short press moves the highlight. Hold the switch down to choose.")
_HOW_TO_CHOOSE = {
    Mode.AUTO: Template(
        "The highlight moves by itself. Press your switch when it is on what you want."
    ),
    Mode.STEP: Template(
        "Switch 1 moves the highlight. Switch 2 chooses. In Settings, a long press or a third "
        "switch can be made to step back."
    ),
    Mode.DWELL: Template("Each press moves the highlight. Wait on what you want and it is chosen."),
    Mode.HOLD: Template("Hold your switch to move the highlight. Let go to choose."),
    Mode.CLOCKS: Template(
        "Everything that you can choose has a clock. Press as its hand reaches the top. If the "
        "clocks are set again, do the same for the same one."
    ),
    Mode.OFF: Template("Scanning is switched off."),
}


def how_to_choose(settings: Settings) -> Template:
    return HOW_TO_HOLD if settings.hold_chooses else _HOW_TO_CHOOSE[settings.mode]
