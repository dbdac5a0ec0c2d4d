"""The words of the statistics."""

from games.catalogue import Template

NOT_PLAYED = Template("{game}: not played yet")
PLAYED = Template("{game}: {wins} won of {games}")
WON = Template("{game}: {wins} won of {games}, best time {time}, {presses} presses a win")
NO_TIMING = Template("There are no timed presses yet. They are counted in automatic scanning.")
TIMING_TEXT = Template(
    "Of the last {count} presses, half came within {median} of the highlight, and {late}% in the "
    "last fifth of the step or after it. {verdict}"
)
FITS = Template("The speed fits.")
TOO_FAST = Template("The step may be too fast.")
ROOM_TO_SPARE = Template("There is room to go faster.")
STEP_MARK = Template("Step: {step}")
