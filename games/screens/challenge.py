"""The daily challenge: a calendar of the month, today's deal, and the days that were missed."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Calendar, DayMark, Panel
from games.icons import Icon
from games.profiles.months import Month, month_of
from games.screens.context import Context
from games.screens.screen import Entry, ListScreen, Screen
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button
from games.text.achievements import goal
from games.text.dates import WEEKDAYS, day_of_month, month_and_year
from games.text.grammar import capital, sentences

_MET_OF = Template("{month}: {met} of {days} met.")
_TODAY = Template("Today: {game}.")
_TODAY_IS_MET = Template("You have met it.")
_DAY_AND_GAME = Template("{day}: {game}")

DAILY_CHALLENGE = Command(
    "daily-challenge",
    Template("Daily challenge"),
    Icon.CALENDAR,
    lambda context: context.open(ChallengeCalendar(context)),
    only_opens=True,
    shown_by=keys.SHOW_CHALLENGE,
)
_PLAY_TODAY = Command(
    "play-today",
    Template("Play today’s"),
    Icon.PLAY,
    lambda context: context.games.play_challenge(context.games.today),
)
_MISSED_DAYS = Command("missed-days", Template("Missed days"), Icon.LIST, only_opens=True)
_MONTH_BEFORE = Command("month-before", Template("Month before"), Icon.PREVIOUS, only_opens=True)
_MONTH_AFTER = Command("month-after", Template("Month after"), Icon.NEXT, only_opens=True)


def challenge_button() -> Button:
    return replace(button(DAILY_CHALLENGE), opens=(_PLAY_TODAY,))


class ChallengeCalendar(Screen):
    """The calendar is only a picture, since scanning its days would take most of a minute."""

    starts_past_back = True
    allows_shortcuts = True

    def __init__(self, context: Context) -> None:
        self._today = context.games.today
        self._todays = context.games.challenge_of(self._today)
        self._met = context.profile.statistics.challenges_met
        self._month = month_of(self._today)

    @property
    def _days_so_far(self) -> list[int]:
        return [day for day in self._month.days if day <= self._today]

    @property
    def _missed(self) -> list[int]:
        """The latest comes first."""
        days = reversed(self._days_so_far)
        return [day for day in days if day != self._today and day not in self._met]

    def panel(self, settings: Settings) -> Panel:
        listed = [button(BACK), button(_PLAY_TODAY)]
        if self._missed:
            listed.append(button(_MISSED_DAYS.doing(self._list_missed)))
        before = month_of(self._month.days.start - 1)
        listed.append(button(_MONTH_BEFORE.doing(partial(self._show, before))))
        if self._today not in self._month.days:
            after = month_of(self._month.days.stop)
            listed.append(button(_MONTH_AFTER.doing(partial(self._show, after))))
        marks = tuple(map(self._mark, self._month.days))
        calendar = Calendar(tuple(WEEKDAYS().split()), self._month.first_weekday, marks)
        text = (self._about_today(), self._about_month())
        return Panel(DAILY_CHALLENGE.title, tuple(listed), text, calendar=calendar)

    def _about_today(self) -> str:
        assert self._todays.challenge
        facts = [_TODAY(game=self._todays.game.title()), goal(self._todays.challenge)]
        if self._today in self._met:
            facts.append(_TODAY_IS_MET())
        return sentences(*facts)

    def _about_month(self) -> str:
        days = self._days_so_far
        month = capital(month_and_year(self._month.number, self._month.year))
        return _MET_OF(month=month, met=len(self._met.intersection(days)), days=len(days))

    def _mark(self, day: int) -> DayMark:
        if day in self._met:
            return DayMark.MET
        if day == self._today:
            return DayMark.TODAY
        return DayMark.OPEN if day < self._today else DayMark.TO_COME

    def _show(self, month: Month, context: Context) -> None:
        self._month = month
        context.say(self._about_month(), on_screen=True)
        context.refresh()

    def _list_missed(self, context: Context) -> None:
        entries = []
        for day in self._missed:
            date = day_of_month(self._month.days.index(day) + 1, self._month.number)
            label = _DAY_AND_GAME(day=date, game=context.games.challenge_of(day).game.title())
            entries.append(Entry(label, partial(_play, day), Icon.CALENDAR, word="play-missed-day"))
        context.open(ListScreen(_MISSED_DAYS.title, entries))


def _play(day: int, context: Context) -> None:
    context.games.play_challenge(day)
