"""Destination Cards changing hands, and the tokens that move because of them."""

from game.engine.attempts import Attempts
from game.engine.board import SpaceId
from game.engine.roaming.flow import Step, Then
from game.engine.roaming.ghost import free_lonely_ghost
from game.engine.roaming.magic import send
from game.engine.roaming.spellbook import settle
from game.engine.rules import Events
from game.engine.seats import SeatId
from game.engine.tour.decisions import Discarding
from game.engine.tour.events import Discarded, LastCall, PassedCard
from game.engine.tour.state import Tour


def discard(tour: Tour, seat: SeatId, room: SpaceId | None = None) -> Events:
    """Discards a Destination, by default the top one, and turns up the next.

    A Hint penalty stays, since no room was reached.
    """
    guest = tour.players[seat]
    tour.spare.append(room := guest.pile.pop(0 if room is None else guest.pile.index(room)))
    yield Discarded(seat, room, guest.destination, _second_card(tour, seat))
    yield from _rise_if_finished(tour, seat)


def earn_discard(tour: Tour, earned: Discarding, room: SpaceId | None = None) -> Step:
    """A discard that is not for the room where the guest stands. Of two Destinations they must pick one."""
    if room is None and len(tour.destinations(earned.seat)) > 1:
        return earned
    yield from discard(tour, earned.seat, room)
    if earned.rolls_on:
        return Then.PLAY
    return settle(tour) if earned.seat == tour.turn else Then.WIND_UP


def reward(tour: Tour, attempts: Attempts) -> Events:
    """The discards that a Puzzler has earned. A guest who solves their last Puzzler has no card to lose."""
    if (best := attempts.right_try()) is None or (attempts.last and attempts.solved):
        return
    yield from discard(tour, best.seat)
    if best.ally is not None:
        yield from discard(tour, best.ally)


def pass_bottom_card(tour: Tour, giver: SeatId, receiver: SeatId) -> Events:
    pile = tour.players[receiver].pile
    pile.append(tour.players[giver].pile.pop())
    yield PassedCard(giver, receiver, _second_card(tour, receiver) if len(pile) == 2 else None)
    yield from _rise_if_finished(tour, giver)


def _second_card(tour: Tour, seat: SeatId) -> SpaceId | None:
    return next(iter(tour.face_up(seat)[1:]), None)


def _rise_if_finished(tour: Tour, seat: SeatId) -> Events:
    if not tour.players[seat].pile:
        # Nobody rolls in the Little Room.
        tour.players[seat].penalty = 0
        yield from send(tour, seat, tour.board.little_room)
        if tour.last_call:
            yield from _call_last_turns(tour, seat)
        yield from free_lonely_ghost(tour)


def _call_last_turns(tour: Tour, seat: SeatId) -> Events:
    """After a Steal the guest's own turn may be next, so they wait for the one after it."""
    if seat == tour.turn:
        tour.puzzlers_left = 0
    else:
        tour.players[seat].waits = True
    yield LastCall(seat)
