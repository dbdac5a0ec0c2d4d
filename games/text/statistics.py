"""The words of the statistics."""

from games.catalogue import Template

NOTHING_PLAYED = Template("No games have been played yet.")
PLAYED = Template("{game}: {wins} won of {games}")
WON = Template("{game}: {wins} won of {games}, best time {time}, {presses} presses a win")
NO_TIMING = Template(
    "There are no timed presses yet. They are counted in automatic scanning and on clocks."
)
TIMING_TEXT = Template(
    "Of the last {count} presses, half came within {median} of the stop that they were likeliest "
    "meant for, and {late}% after it had gone."
)
UNWEIGHED_TEXT = Template(
    "Of {count} earlier presses, half came within {median} of the stop that they fell on."
)
TOO_FEW = Template("A few more presses are needed before the speed can be judged.")
HABITS = Template(
    "Estimated: {passes}% of wanted stops let pass, and {strays} stray presses a minute."
)
RECOVERY = Template("The scan allows {time} between presses.")
CLOCKS_TEXT = Template(
    "On clocks, presses come {late:.2f} seconds from the top, give or take {spread:.2f}. "
    "A turn of {turn} would suit that."
)
FITS = Template("The speed fits.")
TOO_FAST = Template("The step is too fast. {step} would fit.")
MAY_BE_LATE = Template(
    "Many stops are let pass, so presses may be landing on the next one. Try a slower step."
)
ROOM_TO_SPARE = Template("There is room to go faster. {step} would fit.")
STEP_MARK = Template("Step: {step}")
