"""What the Parlour says on more than one screen."""

from datetime import date

from game.i18n.dates import month_of
from game.i18n.messages import msg, tr
from game.ui.roaming.words import Wording

WORDING = Wording(
    spells={},
    prize=msg("Take all the time you like."),
    steal_prize="",
    last_prize="",
    shared_prize="",
    amends="",
    hint_cost=msg("free in the Parlour"),
    hints_lesson="",
)
ABOUT_PUZZLERS = msg(
    "Hints are free, there is no clock, and nobody keeps score. On the sofa, take turns, each at your own "
    "level: after a miss, everybody may help. Stop whenever you like."
)
ABOUT_THE_MYSTERY = msg(
    "Every clue is on the case board. Press a square for a cross, and again for a tick. Accuse when you know "
    "who, where and with what. The Assistant is free, and so is a wrong guess."
)


def day_and_month(day: date) -> str:
    return tr("{day} {month}", day=str(day.day), month=month_of(day))


def mystery_title(day: date) -> str:
    return tr("The mystery of {date}", date=day_and_month(day))
