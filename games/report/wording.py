"""Figures put into the report's words."""

from games.profiles.counts import Measure
from games.profiles.trends import Trend
from games.report import words
from games.report.tiredness import Comparison
from games.text.grammar import sentences

NO_FIGURE = "–"


def shown(measure: Measure, value: float | None) -> str:
    return NO_FIGURE if value is None else words.VALUES[measure](number=float(value))


def trend_evidence(trend: Trend) -> str:
    earlier = shown(trend.measure, trend.earlier)
    recent = shown(trend.measure, trend.recent)
    evidence = words.FROM_TO(trend.days, earlier=earlier, recent=recent)
    return sentences(evidence, words.BEFORE_THE_BREAK()) if trend.ends_at_break else evidence


def sign_of_tiredness(sign: Comparison) -> str:
    return words.TIREDNESS_EVIDENCE(
        measure=words.MEASURES[sign.measure](),
        early=shown(sign.measure, sign.early),
        late=shown(sign.measure, sign.late),
        worse=sign.worse_days,
        days=sign.days,
    )
