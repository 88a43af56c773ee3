"""How near the other players are to winning, as far as one seat can tell."""

from collections.abc import Iterable
from math import prod

from game.bots.sleuthing.evidence import secrets_of
from game.bots.sleuthing.odds import Odds
from game.engine.inquiry import heard_of
from game.engine.seats import SeatId, Skill
from game.engine.sleuthing.view import InquiryView

_STAYS_HIDDEN = 0.5
"""Roughly the chance that a card which a player still needs escapes them for one more turn."""


def chance_of_another_turn(view: InquiryView, odds: Odds, threats: Iterable[SeatId]) -> float:
    """An estimate of the chance that none of these rivals wins before this seat plays again."""
    return prod(1 - _wins_next_turn(view, odds, rival) for rival in threats)


def _wins_next_turn(view: InquiryView, odds: Odds, rival: SeatId) -> float:
    """A rival must cross off every card that lies in a room that they have not searched."""
    overhears = view.seats[rival].bot is not Skill.NOVICE
    heard = heard_of(view.record, None if overhears else rival)
    unsearched = set(view.board.clue_rooms).difference(view.searched(rival))
    needed = {card: odds.lies_in(card, unsearched) for card in odds.guilt}
    needed |= {card: cache.room in unsearched for cache in secrets_of(view).found for card in cache.cards}
    return prod(1 - chance * _STAYS_HIDDEN for card, chance in needed.items() if card not in heard)
