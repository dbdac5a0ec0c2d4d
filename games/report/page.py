"""The report as one web page that needs no other file: its frame, headlines and advice."""

from collections.abc import Iterator, Sequence

from games.profiles.counts import total
from games.profiles.history import History, as_recorded, check_dates
from games.profiles.names import DEFAULT_PROFILE
from games.profiles.sittings import DatedSitting
from games.profiles.statistics import Statistics
from games.profiles.trends import Direction, Summary, Trend, summarise, trend_window
from games.report import sections, words
from games.report.advice import Advice, advise, enough_to_advise
from games.report.markup import Markup, tag
from games.report.periods import dated_changes, iso_date, marks, timeline
from games.report.sections import section
from games.report.style import STYLE
from games.report.tiredness import tiredness
from games.report.wording import trend_evidence
from games.text.grammar import all_of, sentences
from games.text.progress import NO_SITTINGS

_META = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)
_SIGNS = {Direction.BETTER: "✓ ", Direction.WORSE: "! "}


def page(name: str, history: History, statistics: Statistics | None, today: int) -> str:
    """`statistics` is None if their file could not be read."""
    title = words.PLAIN_TITLE() if name == DEFAULT_PROFILE else words.TITLE(name=name)
    dated = check_dates(history.sittings, today).believed
    dates = [words.MADE_ON(date=iso_date(today))]
    if dated:
        dates.insert(0, words.PERIOD(first=iso_date(dated[0].day), last=iso_date(dated[-1].day)))
    if history.sittings:
        parts = list(_progress(history.sittings, dated, today))
    else:
        parts = [tag("p", NO_SITTINGS()), _about()]
    warnings = (tag("p", tag("strong", text)) for text in gaps_in(history, today))
    main = tag("main", *warnings, *parts, *sections.totals(statistics))
    head = tag("head", _META, tag("title", title), tag("style", Markup(STYLE)))
    body = tag("body", tag("header", tag("h1", title), tag("p", sentences(*dates))), main)
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang=words.LANGUAGE_CODE())}\n"


def is_page(start: bytes) -> bool:
    """Whether a file that starts with these bytes is one of these reports."""
    return _META.encode() in start


def gaps_in(history: History, today: int) -> list[str]:
    """What a reader must know to be missing."""
    gaps = []
    if history.unread_lines:
        gaps.append(words.UNREAD_HISTORY(history.unread_lines))
    if misdated := len(history.sittings) - len(check_dates(history.sittings, today).believed):
        gaps.append(words.MISDATED(misdated))
    return gaps


def _progress(
    history: Sequence[DatedSitting], dated: Sequence[DatedSitting], today: int
) -> Iterator[Markup]:
    """Every sitting is in the totals, but only the well `dated` ones have a place in time."""
    summary = summarise(history, today)
    tired = tiredness(dated)
    yield _headlines(history, summary)
    trends = [tag("div", *map(_trend, summary.trends), class_="trends")]
    if breaks := trend_window(dated).breaks:
        spans = [words.BETWEEN(first=iso_date(a), last=iso_date(b)) for a, b in breaks]
        trends.append(tag("p", words.LONG_BREAKS(when=all_of(spans))))
    yield section(words.TRENDS(), *trends)
    yield _advice(advise(history, today), enough_to_advise(dated))
    yield _about()  # The first printed page may be read alone, so it carries the cautions.
    if dated:
        axis = timeline(dated)
        marked = marks(dated_changes(history, dated), axis)
        yield from sections.over_time(axis, marked)
        yield sections.changes_of_settings(marked)
        yield sections.within_a_sitting(tired)
        yield sections.figures(axis)
    yield from sections.latest_settings(as_recorded(history))


def _headlines(history: Sequence[DatedSitting], summary: Summary) -> Markup:
    counts = total(each.sitting.counts for each in history)
    figures = {
        words.SITTINGS: summary.sittings,
        words.GAMES: summary.games,
        words.WINS: summary.wins,
        words.BEST_STREAK: summary.best_streak,
        words.MINUTES: summary.minutes,
        words.MOVES: counts.moves,
        words.PRESSES: counts.presses,
        words.DROPPED: counts.dropped,
    }
    return sections.pairs(((label(), number) for label, number in figures.items()), "figures")


def _trend(trend: Trend) -> Markup:
    sign = tag("span", _SIGNS.get(trend.direction, ""), aria_hidden="true")
    known = trend.direction is not Direction.TOO_LITTLE_DATA
    return tag(
        "div",
        tag("h3", words.MEASURES[trend.measure]()),
        tag("p", sign, words.DIRECTIONS[trend.direction](), class_="verdict"),
        *[tag("p", trend_evidence(trend), class_="note")] * known,
        class_=f"trend {trend.direction.name.lower()}",
    )


def _advice(advice: Sequence[Advice], enough: bool) -> Markup:
    if not advice:
        return section(words.ADVICE(), tag("p", words.NO_ADVICE() if enough else words.TOO_SOON()))
    items = (
        tag("li", tag("p", tag("strong", each.text)), tag("p", each.evidence, class_="note"))
        for each in advice
    )
    return section(words.ADVICE(), tag("ul", *items, class_="advice"))


def _about() -> Markup:
    texts = (words.COUNTED_OR_ESTIMATED(), words.CAUTION(), words.NOT_CLINICAL())
    return section(words.ABOUT(), *(tag("p", text) for text in texts), together=True)
