"""How often the report is right, and misled by noise: `python -m benchmarks.findings`."""

from collections import Counter

from games.profiles.trends import Direction, summarise
from games.report.advice import advise
from tests.support.histories import IMPROVING, STEADY, TIRING, history

CASES = {
    "Improving, once a week": (IMPROVING, (0,), 40),
    "Tiring, once a week": (TIRING, (0,), 30),
    "Steady, twice a week": (STEADY, (0, 3), 200),
}


def findings(sittings):
    summary = summarise(sittings, sittings[-1].day)
    for trend in summary.trends:
        if trend.direction is not Direction.SAME:
            yield f"{trend.measure.value} {trend.direction.value}"
    for advice in advise(sittings, sittings[-1].day):
        yield f"advice {advice.topic.name.lower()}"


if __name__ == "__main__":
    for name, (client, weekdays, runs) in CASES.items():
        histories = (history(client, seed, weekdays=weekdays) for seed in range(runs))
        print(f"{name}, {runs} runs:", dict(Counter(f for h in histories for f in findings(h))))
