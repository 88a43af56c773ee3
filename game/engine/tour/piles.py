"""Destination Cards changing hands, and the tokens that move because of them."""

from game.engine.attempts import Attempts
from game.engine.roaming.ghost import free_lonely_ghost
from game.engine.roaming.magic import send
from game.engine.rules import Events
from game.engine.seats import SeatId
from game.engine.tour.events import Discarded, PassedCard
from game.engine.tour.state import Tour


def discard(tour: Tour, seat: SeatId) -> Events:
    """Discards a Destination and turns up the next. A Hint penalty stays, since no room was reached."""
    guest = tour.players[seat]
    tour.spare.append(room := guest.pile.pop(0))
    yield Discarded(seat, room, guest.destination)
    yield from _rise_if_finished(tour, seat)


def reward(tour: Tour, attempts: Attempts) -> Events:
    """The discards that a Puzzler has earned. A guest who solves their last Puzzler has no card to lose."""
    if (best := attempts.right_try()) is None or (attempts.last and attempts.solved):
        return
    yield from discard(tour, best.seat)
    if best.ally is not None:
        yield from discard(tour, best.ally)


def pass_bottom_card(tour: Tour, giver: SeatId, receiver: SeatId) -> Events:
    tour.players[receiver].pile.append(tour.players[giver].pile.pop())
    yield PassedCard(giver, receiver)
    yield from _rise_if_finished(tour, giver)


def _rise_if_finished(tour: Tour, seat: SeatId) -> Events:
    if not tour.players[seat].pile:
        # Nobody rolls in the Little Room.
        tour.players[seat].penalty = 0
        yield from send(tour, seat, tour.board.little_room)
        yield from free_lonely_ghost(tour)
