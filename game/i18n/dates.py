"""Dates in words."""

from datetime import date

from game.i18n.messages import msg, tr

_MONTHS = (
    *(msg("January"), msg("February"), msg("March"), msg("April"), msg("May"), msg("June"), msg("July")),
    *(msg("August"), msg("September"), msg("October"), msg("November"), msg("December")),
)
_WEEKDAYS = (
    *(msg("Monday"), msg("Tuesday"), msg("Wednesday"), msg("Thursday")),
    *(msg("Friday"), msg("Saturday"), msg("Sunday")),
)


def weekday_of(day: date) -> str:
    return tr(_WEEKDAYS[day.weekday()])


def month_of(day: date) -> str:
    return tr(_MONTHS[day.month - 1])


def long_date(day: date) -> str:
    """
    >>> long_date(date(2026, 10, 31))
    '31 October 2026'
    """
    # The day is text, so that a rule of grammar can give it a form, such as the French “1er”.
    return tr("{day} {month} {year}", day=str(day.day), month=month_of(day), year=day.year)
