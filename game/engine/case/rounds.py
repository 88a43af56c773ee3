"""Whose turn it is in a Case, and what happens between two rounds."""

from collections.abc import Generator, Iterable
from itertools import cycle

from game.engine.case.decisions import ChoosingRoom, Stirring
from game.engine.case.events import RoundEnded, Stirred, TurnForfeited, TurnPassed
from game.engine.case.state import Case
from game.engine.case.stirs import Stir, next_stir, order_of_play
from game.engine.inquiry import Glimpsed, Turn, wrong_accusers
from game.engine.rules import Event, Events
from game.engine.seats import SeatId


def pass_turn(case: Case) -> Events:
    ended, order = case.inquiry.turns[-1], _order(case)
    if case.inquiry.lost_a_turn:
        case.resting.append(ended.seat)
    if (yield from _give_turn(case, order[order.index(ended.seat) + 1 :], ended.round)):
        return
    if case.options.lively:
        case.pending = Stirring(next_stir(case.board, case.inquiry, case.stirs, case.chance))
        yield RoundEnded()
    else:
        yield from _give_turn(case, cycle(order), ended.round + 1)


def open_round(case: Case, stir: Stir) -> Events:
    case.stirs.append(stir)
    yield Stirred(stir)
    if stir.card:
        case.inquiry.record.append(glimpse := Glimpsed(stir.card))
        yield glimpse
    yield from _give_turn(case, cycle(_order(case)), case.inquiry.turns[-1].round + 1)


def _order(case: Case) -> list[SeatId]:
    return order_of_play(case.inquiry.first, len(case.seats), case.stirs)


def _give_turn(case: Case, seats: Iterable[SeatId], round_: int) -> Generator[Event, None, bool]:
    """To the first of these who can take it, if any. Those who must sit out a turn do so on the way."""
    out = wrong_accusers(case.inquiry.record)
    for seat in seats:
        if seat in case.resting:
            case.resting.remove(seat)
            yield TurnForfeited(seat)
        elif seat not in out:
            case.inquiry.turns.append(Turn(seat, round_, len(case.inquiry.record)))
            case.pending = ChoosingRoom(seat)
            yield TurnPassed(seat)
            return True
    return False
