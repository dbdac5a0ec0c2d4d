"""What `timing.json` holds: the model of how a player presses."""

from typing import Any

from games.storage.formats import field, list_field
from scanner.timing.distribution import Sample
from scanner.timing.model import FadingCount, PlayerModel

_TALLIES = ("passes", "strays", "doubles", "slips")
_LONGEST_DELAY = 3600


def timing_fields(model: PlayerModel) -> dict[str, Any]:
    return {
        "reactions": [_sample_fields(each) for each in model.reactions],
        "aims": [_sample_fields(each) for each in model.aims],
        "gaps": model.gaps,
        "extra_lead": round(max(model.extra_lead, 0), 2),
        **{name: getattr(model, name)._asdict() for name in _TALLIES},
    }


def read_timing(record: dict[str, Any]) -> PlayerModel:
    stored = PlayerModel(
        reactions=tuple(_read_sample(each, 0) for each in field(record, "reactions", list)),
        aims=tuple(_read_sample(each, -_LONGEST_DELAY) for each in field(record, "aims", list)),
        gaps=tuple(list_field(record, "gaps", float)),
        passes=_read_tally(record, "passes"),
        strays=_read_tally(record, "strays"),
        doubles=_read_tally(record, "doubles"),
        slips=_read_tally(record, "slips"),
        extra_lead=field(record, "extra_lead", float) if "extra_lead" in record else 0.0,
    )
    return PlayerModel().plus(stored)


def _read_tally(record: dict[str, Any], name: str) -> FadingCount:
    tally = field(record, name, dict)
    return FadingCount(field(tally, "seen", float), field(tally, "out_of", float))


def _sample_fields(sample: Sample) -> dict[str, Any]:
    return {
        "delays": [delay for delay, _ in sample.aims],
        "chances": [chance for _, chance in sample.aims],
        "otherwise": sample.otherwise,
    }


def _read_sample(record: object, earliest: float) -> Sample:
    """Read one press. `earliest` is negative for clocks, where a press may come before the top."""
    delays = field(record, "delays", list)
    if not all(type(each) in (int, float) and earliest <= each < _LONGEST_DELAY for each in delays):
        raise ValueError("a delay is out of range")
    aims = zip(delays, list_field(record, "chances", float), strict=True)
    return Sample(tuple(aims), field(record, "otherwise", float))
