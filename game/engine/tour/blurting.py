"""The discards that follow when somebody gives the answer away."""

from collections.abc import Sequence

from game.engine.board import SpaceId
from game.engine.roaming.flow import Next, Step, Then
from game.engine.seats import SeatId
from game.engine.tour.decisions import Forfeiting
from game.engine.tour.piles import discard
from game.engine.tour.state import Tour


def offer_discards(seats: Sequence[SeatId], *, had_missed: bool, rolls_on: bool = False) -> Next:
    if seats:
        return Forfeiting(seats[0], tuple(seats[1:]), had_missed, rolls_on)
    return Then.PLAY if rolls_on else Then.WIND_UP


def answer_offer(tour: Tour, offer: Forfeiting, *, discards: bool, room: SpaceId | None = None) -> Step:
    if discards:
        yield from discard(tour, offer.seat, room)
    rolls_on = offer.rolls_on or (discards and offer.seat == tour.turn and not offer.had_missed)
    return offer_discards(offer.waiting, had_missed=offer.had_missed, rolls_on=rolls_on)
