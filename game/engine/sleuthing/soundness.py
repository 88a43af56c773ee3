"""Whether an inquiry holds together. Its board is taken to be sound."""

from collections import Counter
from collections.abc import Sequence

from game.engine.clues import CLUE_ROOMS, Card, all_cards
from game.engine.inquiry import (
    Accused,
    Answered,
    Entry,
    Forfeit,
    Glimpsed,
    Judged,
    Question,
    Searched,
    forfeit_for,
    subject_of,
    wrong_accusers,
)
from game.engine.notebook import LONGEST_NOTES
from game.engine.sleuthing import legality
from game.engine.sleuthing.actions import LineUp
from game.engine.sleuthing.decisions import Checking, Closed, Leeway, Looking, Questioning
from game.engine.sleuthing.state import Inquiry, Sleuthing
from game.engine.soundness import check_table, counts, require, seated


def check_inquiry(game: Sleuthing, rooms: int = CLUE_ROOMS, *, between_turns: bool = False) -> None:
    """Raises ValueError if it does not. It has so many clue `rooms`."""
    board, inquiry = game.board, game.inquiry
    check_table(game.seats)
    cards, clues = all_cards(board), inquiry.clues
    dealt = [*clues.solution.cards, *(card for cache in clues.caches for card in cache.cards)]
    require(len(board.clue_rooms) == rooms and Counter(dealt) == Counter(cards), "the Clue Cards")
    require(tuple(cache.room for cache in clues.caches) == board.clue_rooms, "the Clue Cards")
    require(len(inquiry.jottings) == len(game.seats), "the notebooks")
    require(all(len(jottings.notes) <= LONGEST_NOTES for jottings in inquiry.jottings), "the notebooks")
    begins = [0, *(turn.begins for turn in inquiry.turns), len(inquiry.record)]
    require(inquiry.turns and begins == sorted(begins), "the turns")
    require(
        all(seated(game.seats, [turn.seat]) and counts(turn.round) for turn in inquiry.turns), "the turns"
    )
    require(_is_true(game), "the record")
    require(_fits(game, between_turns), "the decision")
    require(not inquiry.lined_up or not legality.objection(game, LineUp(inquiry.lined_up)), "the questions")


def _is_true(game: Sleuthing) -> bool:
    """The computer players reason from the record, and could make nothing of a lie."""
    clues, cards = game.inquiry.clues, all_cards(game.board)
    seen: list[set[Card]] = [set() for _ in game.seats]
    for at, entry in enumerate(game.inquiry.record):
        seats = (entry.asker, entry.question.asked) if isinstance(entry, Answered) else (subject_of(entry),)
        match entry if seated(game.seats, seats) else None:
            case Searched(seat, room) if room in game.board.clue_rooms:
                seen[seat].update(clues.cache_in(room).cards)
            case Answered(_, Question(asked, card), yes) if card in cards and yes == (card in seen[asked]):
                pass
            case Accused(_, theory) if all(card in cards for card in theory.cards):
                pass
            case Glimpsed(card) if card in cards and card not in clues.solution.cards:
                pass
            case Judged() as verdict if _is_just(game.inquiry, verdict, game.inquiry.record[:at]):
                pass
            case _:
                return False
    return True


def _is_just(inquiry: Inquiry, verdict: Judged, before: Sequence[Entry]) -> bool:
    named, seat = before[-1] if before else None, verdict.seat
    if not isinstance(named, Accused) or named.seat != seat or seat in wrong_accusers(before):
        return False
    if named.theory == inquiry.clues.solution:
        return verdict.right
    forfeit = forfeit_for(before, seat, second_chance=inquiry.second_chance)
    free = inquiry.second_chance and verdict.forfeit is Forfeit.NOTHING
    return not verdict.right and (free or verdict.forfeit is forfeit)


def _fits(game: Sleuthing, between_turns: bool) -> bool:
    record, pending = game.inquiry.record, game.pending
    if isinstance(pending, Closed):
        return seated(game.seats, [pending.winner])
    accusers = [entry.seat for entry in record if isinstance(entry, Accused)]
    checking = [pending.seat] if isinstance(pending, Checking) else []
    wrong = [entry.seat for entry in record if isinstance(entry, Judged) and not entry.right]
    active = game.inquiry.turns[-1].seat
    if accusers != [*wrong, *checking] or (active in wrong_accusers(record) and not between_turns):
        return False
    match pending:
        case Questioning(seat) | Checking(seat) if seat != active:
            return False
        case Checking(free=True) | Questioning(leeway=Leeway(free_guess=True)) if (
            not game.inquiry.second_chance
        ):
            return False
        case Checking(seat, theory):
            return record[-1] == Accused(seat, theory)
        case Questioning(seat, int(room)) | Looking(seat, room):
            return Searched(seat, room) in record
    return True
