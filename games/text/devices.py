"""What the game says about the scan, the switches and its own voice."""

from games.catalogue import Template
from games.edge.inputs import Outage

RESTING = Template("Resting. Press your switch to wake the highlight.")
RESTING_ON_PAUSE = Template("Resting. Press your switch to carry on.")
RESTING_BRIEFLY = Template("Resting")
UNARMED = Template("Press to start at: {label}")
DID_YOU_MEAN = Template("Did you mean {label}? Press for yes.")
PRESS_AT_NOON = Template("Press as the hand of the one you want reaches the top")
PRESS_AT_NOON_AGAIN = Template("Again, for the same one")
NOT_HERE = Template("That cannot be done here")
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
SWITCH_BACK = Template("Your switch is back")
NO_SPEECH_ENGINE = Template(
    "There is no speech engine, so announcements are captions only. "
    "On Debian or Ubuntu, install espeak-ng."
)
NO_SYSTEM_VOICE = Template(
    "The system's voice cannot be used, so announcements are captions only. "
    "Check that a voice is installed in the system's speech settings."
)
SPEECH_STOPPED = Template("Speech has stopped. The game will keep trying to bring it back.")
SPEECH_BACK = Template("Speech is back")
HOLD_LONGER = Template("That press was too short. Hold the switch a little longer")
EASIER_PRESSES = Template("Make your presses count?")
PRESSES_TOO_SHORT = Template("Your presses have been too short to count. This would let them.")
PRESSES_TOO_LONG = Template(
    "Your presses have been taken for a stuck switch. This would stop that."
)
ONE_SWITCH = Template(
    "Until both switches work, the highlight moves by itself and the other switch chooses."
)
TWO_SWITCHES = Template("Both switches work again")
NO_AUDIO_DEVICE = Template("The audio device has gone. Sound will come back when there is one.")
