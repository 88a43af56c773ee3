"""Searching, asking and accusing."""

from collections.abc import Generator

from msgspec.structs import replace

from game.engine.board import SpaceId
from game.engine.inquiry import (
    Accused,
    Answered,
    Entry,
    Forfeit,
    Judged,
    Question,
    Searched,
    forfeit_for,
    said_yes,
    truthful_answer,
    wrong_accusers,
)
from game.engine.rules import Action, Event, Events
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing import actions as do
from game.engine.sleuthing.decisions import Checking, Closed, Questioning, SleuthingDecision
from game.engine.sleuthing.events import Found
from game.engine.sleuthing.state import Inquiry


def search(inquiry: Inquiry, seat: SeatId, room: SpaceId) -> Events:
    yield _record(inquiry, Searched(seat, room))
    yield Found(seat, inquiry.clues.cache_in(room))


def jot(inquiry: Inquiry, action: do.Jot) -> None:
    inquiry.jottings[action.seat] = action.jottings


def carry_on(
    inquiry: Inquiry, pending: Questioning | Checking, action: Action
) -> Generator[Event, None, SleuthingDecision | None]:
    """Returns what the inquiry waits for next, or None once the turn is over."""
    seat = pending.seat
    match pending, action:
        case _, do.LineUp(questions):
            inquiry.lined_up = questions
            return pending
        case Questioning(leeway=leeway) as turn, do.Ask() | do.AskNext():
            question = action.question if isinstance(action, do.Ask) else inquiry.lined_up[0]
            for put in _way_round(inquiry, seat, question) if leeway.goes_round else [question]:
                yield _record(inquiry, answer := _ask(inquiry, seat, put))
                if answer.yes:
                    return turn
            if leeway.spare_no:
                return replace(turn, leeway=replace(leeway, spare_no=False))
        case Questioning(leeway=leeway), do.Accuse(theory):
            inquiry.lined_up = ()
            yield _record(inquiry, Accused(seat, theory))
            return Checking(seat, theory, leeway.free_guess)
        case Checking(_, theory, free), do.Announce():
            if theory == inquiry.clues.solution:
                yield _record(inquiry, Judged(seat, right=True))
                return Closed(seat)
            forfeit = forfeit_for(inquiry.record, seat, second_chance=inquiry.second_chance)
            yield _record(inquiry, Judged(seat, right=False, forfeit=Forfeit.NOTHING if free else forfeit))
            if len(wrong_accusers(inquiry.record)) == len(inquiry.jottings):
                return Closed(None)
    inquiry.lined_up = ()
    return None


def _record(inquiry: Inquiry, entry: Entry) -> Entry:
    inquiry.record.append(entry)
    return entry


def _way_round(inquiry: Inquiry, asker: SeatId, first: Question) -> list[Question]:
    """As ever, nobody is asked again about a card to which they have said Yes."""
    others = (Question(seat, first.card) for seat in clockwise(first.asked, len(inquiry.jottings)))
    return [first, *(one for one in others if one.asked != asker and not said_yes(inquiry.record, one))]


def _ask(inquiry: Inquiry, seat: SeatId, question: Question) -> Answered:
    inquiry.lined_up = tuple(planned for planned in inquiry.lined_up if planned != question)
    return Answered(seat, question, truthful_answer(inquiry.clues, inquiry.record, question))
