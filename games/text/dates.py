"""Days and months in words."""

from games.catalogue import Template

WEEKDAYS = Template("Mon Tue Wed Thu Fri Sat Sun")
_MONTH_AND_YEAR = Template("{month} {year}")
_DAY_OF_MONTH = Template("{day} {month}", "a date with no year")
_MONTHS = (
    Template("January"),
    Template("February"),
    Template("March"),
    Template("April"),
    Template("May", "in full"),
    Template("June"),
    Template("July"),
    Template("August"),
    Template("September"),
    Template("October"),
    Template("November"),
    Template("December"),
)


def month_and_year(month: int, year: int) -> str:
    return _MONTH_AND_YEAR(month=_MONTHS[month - 1](), year=year)


def day_of_month(day: int, month: int) -> str:
    return _DAY_OF_MONTH(day=day, month=_MONTHS[month - 1]())
