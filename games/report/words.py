"""The words of the progress report, and how its figures are put into them."""

from games.catalogue import Plural, Template
from games.profiles.counts import Measure
from games.profiles.trends import Direction, Trend
from games.report.tiredness import EarlyAndLate
from games.text.grammar import sentences

LANGUAGE_CODE = Template("en", "the two-letter code of this language, such as de")
TITLE = Template("Progress report for {name}")
PLAIN_TITLE = Template("Progress report")
MISDATED = Plural(
    "{count} sitting was recorded under a wrong date, so it is left out of the trends and charts.",
    "{count} sittings were recorded under wrong dates, so they are left out of the trends and "
    "charts.",
)
UNREAD_HISTORY = Plural(
    "{count} line of the history cannot be read, so a sitting may be missing from reports.",
    "{count} lines of the history cannot be read, so sittings may be missing from reports.",
)
CSV_SEPARATOR = Template(",", "between a spreadsheet's columns: ; where decimals have a comma")
PERIOD = Template("Switch Solitaire, from {first} to {last}.")
MADE_ON = Template("This report was made on {date}.")
NO_SITTINGS = Template("No sittings have been recorded yet.")

SITTINGS = Template("Sittings")
MINUTES = Template("Minutes of play")
GAMES = Template("Games begun")
WINS = Template("Games won")
BEST_STREAK = Template("Most wins in a row")
MOVES = Template("Moves", "how many were made")
PRESSES = Template("Presses", "how many were made")
DROPPED = Template("Dropped presses")

MEASURES = {
    Measure.SPEED: Template("Speed", "of play"),
    Measure.ACCURACY: Template("Accuracy"),
    Measure.PRESS_TIME: Template("Reaction time"),
    Measure.CLOCK_MISS: Template("Aim on clocks"),
}
MEANINGS = {
    Measure.SPEED: Template("Counted: the player's own moves in a minute. Higher is faster."),
    Measure.ACCURACY: Template(
        "Counted: the share of attempted moves that were neither refused nor undone."
    ),
    Measure.PRESS_TIME: Template(
        "Estimated: the mean time from the wanted highlight to the press. Lower is quicker."
    ),
    Measure.CLOCK_MISS: Template(
        "Estimated: the mean time between a press and the top of its clock. Lower is closer."
    ),
}
NO_FIGURE = "–"
_SECONDS = Template("{number:.2f} s", "seconds")
VALUES = {
    Measure.SPEED: Template("{number:.1f} a minute"),
    Measure.ACCURACY: Template("{number:.0f}%"),
    Measure.PRESS_TIME: _SECONDS,
    Measure.CLOCK_MISS: _SECONDS,
}

TRENDS = Template("The latest twelve weeks")
DIRECTIONS = {
    Direction.BETTER: Template("Improving"),
    Direction.SAME: Template("No clear change"),
    Direction.WORSE: Template("Declining"),
    Direction.TOO_LITTLE_DATA: Template("Too little data"),
}
FROM_TO = Plural(
    "Over {count} day of play, the earlier half averaged {earlier} and the later {recent}.",
    "Over {count} days of play, the earlier half averaged {earlier} and the later {recent}.",
)
BETWEEN = Template("between {first} and {last}")
LONG_BREAKS = Template(
    "No play is recorded {when}. That is a long break, or the computer's clock was wrong. "
    "The trends count such a gap as one week."
)
BEFORE_THE_BREAK = Template(
    "That was before the gap. There has been too little play since to show a recovery."
)

ADVICE = Template("Things to try")
NO_ADVICE = Template("The records give no clear reason to change anything.")
TOO_SOON = Template("There has been too little play to give advice.")
SLOWER = Template("Try a slower scan: raise “{setting}” from {old} to {new}.")
FASTER = Template("Try a faster scan: lower “{setting}” from {old} to {new}.")
TIMING_EVIDENCE = Template(
    "In the latest sittings, {presses} timed presses took {mean} on average, give or take "
    "{spread}. An estimated {late}% came too late, and {passed}% of wanted stops were let pass."
)
TAKE_A_BREAK = Plural(
    "Try a break after about {count} minute, since play shows signs of tiredness.",
    "Try a break after about {count} minutes, since play shows signs of tiredness.",
)
TIREDNESS_EVIDENCE = Template(
    "{measure} was {early} in the first five minutes, and {late} after the first ten. "
    "The later part was the worse on {worse} of {days} days."
)
SHORTER_HOLD = Template("If the dropped presses were meant, try lowering “{setting}” from {old}.")
HOLD_EVIDENCE = Template(
    "In the latest sittings, {short} of {presses} presses were dropped as too short."
)
FEWER_STOPS = Template("Try setting “{setting}” to “{value}”, which offers only legal moves.")
REFUSAL_EVIDENCE = Template(
    "In the latest sittings, {refusals} of {attempts} attempted moves were refused."
)
LOOK_INTO_IT = Template(
    "Ask the player what has changed, and check the switch, the seating and the settings."
)

OVER_TIME = Template("Over time")
BY_WEEK = Template("Each point is one week.")
BY_WEEKS = Plural("Each point covers {count} week.", "Each point covers {count} weeks.")
MARKS = Template("A numbered, dashed line marks a change of settings.")
CHART = Template(
    "{measure} begins at {first} and ends at {last}. Its lowest is {low}, and its highest {high}."
)
FIGURES = Template("The figures behind the charts")
FROM = Template("From", "a date")

CHANGES = Template("Changes of settings")
NO_CHANGES = Template("No setting that bears on play has been changed.")
MARK = Template("Mark", "on a chart")
DATE = Template("Date")
SETTING = Template("Setting")
BEFORE = Template("Before")
AFTER = Template("After")
LATEST_SETTINGS = Template("Settings in the latest sitting")

TIREDNESS = Template("Tiredness within a sitting")
NO_TIREDNESS = Template("Play is not clearly worse late in a sitting than at its start.")
TOO_SHORT = Template("Judging this needs sittings of about 15 minutes or more, on five days.")
MINUTES_IN = Template("Minutes into the sitting")

TOTALS = Template("All games played")
TOTALS_TEXT = Template("These totals include any play from before sittings were recorded.")
TOTALS_UNREADABLE = Template("The file of these totals could not be read.")
GAME = Template("Game")
BEST_TIME = Template("Best time")
PRESSES_A_WIN = Template("Presses a win")
EARLIER_PRESSES = Template(
    "Of {count} earlier presses, half came within {median} of the stop that they fell on."
)

ABOUT = Template("How to read this report")
COUNTED_OR_ESTIMATED = Template(
    "Games, moves, presses, undos and refusals are counted. So are minutes, but a pause adds three "
    "minutes at most. Press timing is estimated, because the game infers which stop was wanted."
)
CAUTION = Template(
    "A change is named only if it stands out from the usual ups and downs. The game, the settings "
    "and time spent thinking all affect the figures, and an undo may be a change of plan."
)
NOT_CLINICAL = Template(
    "This is a record of play in a card game. It is not a clinical assessment, and it cannot show "
    "why anything changed."
)


def shown(measure: Measure, value: float | None) -> str:
    """A figure with its unit, or a dash if there is none."""
    return NO_FIGURE if value is None else VALUES[measure](number=float(value))


def trend_evidence(trend: Trend) -> str:
    earlier = shown(trend.measure, trend.earlier)
    recent = shown(trend.measure, trend.recent)
    evidence = FROM_TO(trend.days, earlier=earlier, recent=recent)
    return sentences(evidence, BEFORE_THE_BREAK()) if trend.ends_at_break else evidence


def tiredness_evidence(sign: EarlyAndLate) -> str:
    return TIREDNESS_EVIDENCE(
        measure=MEASURES[sign.measure](),
        early=shown(sign.measure, sign.early),
        late=shown(sign.measure, sign.late),
        worse=sign.worse_days,
        days=sign.days,
    )
