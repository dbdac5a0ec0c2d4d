"""What the game says about the scan, the switches and its own voice."""

from games.catalogue import Template
from games.messages.inputs import Outage

RESTING = Template("Resting. Press your switch to carry on.")
UNARMED = Template("Press to start at: {label}")
STUCK = Template("Switch {switch} seems to be stuck. It is ignored until it is released.")
OUTAGES = {
    Outage.UNPLUGGED: Template(
        "Your switch is not connected. The scan will go on when it is back."
    ),
    Outage.NO_FOCUS: Template(
        "Another window has the keyboard. The scan will go on when this one has it."
    ),
}
SWITCH_BACK = Template("Your switch is back")
NO_SPEECH_ENGINE = Template(
    "There is no speech engine, so announcements are captions only. "
    "On Debian or Ubuntu, install espeak-ng."
)
