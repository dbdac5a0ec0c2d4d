"""The real game on a fake clock, with a recorder of its own that listens to the scanner."""

from games.profiles.sittings import Activity, Recorder
from tests.support.deals import defaults
from tests.support.sim import Sim


class RecordedSim(Sim):
    def __init__(self, *arguments, **stored):
        self.recorder = Recorder(defaults())
        super().__init__(*arguments, **stored)
        timing, learn = self.profile.timing, self.profile.timing.learn

        def note_and_learn(experience):
            self.recorder.note(experience, self.now, self.settings, timing.model)
            learn(experience)

        timing.learn = note_and_learn

    def record(self, event, fields):
        super().record(event, fields)
        match event, fields:
            case "press", {"accepted": True}:
                what = Activity.PRESS
            case "move", {"auto": automatic}:
                what = Activity.AUTOMATIC_MOVE if automatic else Activity.MOVE
            case "command", {"name": "undo"}:
                what = Activity.UNDO
            case "refused", _:
                what = Activity.REFUSAL
            case _:
                return
        self.recorder.note(what, self.now, self.settings)
