"""Whether an inquiry holds together. Its board is taken to be sound."""

from collections import Counter

from game.engine.clues import CLUE_ROOMS, Card, Theory, all_cards
from game.engine.inquiry import Accused, Answered, Judged, Question, Searched, wrong_accusers
from game.engine.notebook import LONGEST_NOTES
from game.engine.seats import SeatId
from game.engine.sleuthing import legality
from game.engine.sleuthing.actions import LineUp
from game.engine.sleuthing.decisions import Checking, Closed, Looking, Questioning
from game.engine.sleuthing.state import Sleuthing
from game.engine.soundness import check_table, counts, require, seated


def check_inquiry(game: Sleuthing) -> None:
    """Raises ValueError if it does not."""
    board, inquiry = game.board, game.inquiry
    check_table(game.seats)
    cards, clues = all_cards(board), inquiry.clues
    dealt = [*clues.solution.cards, *(card for cache in clues.caches for card in cache.cards)]
    require(len(board.clue_rooms) == CLUE_ROOMS and Counter(dealt) == Counter(cards), "the Clue Cards")
    require(tuple(cache.room for cache in clues.caches) == board.clue_rooms, "the Clue Cards")
    require(len(inquiry.jottings) == len(game.seats), "the notebooks")
    require(all(len(jottings.notes) <= LONGEST_NOTES for jottings in inquiry.jottings), "the notebooks")
    begins = [0, *(turn.begins for turn in inquiry.turns), len(inquiry.record)]
    require(inquiry.turns and begins == sorted(begins), "the turns")
    require(
        all(seated(game.seats, [turn.seat]) and counts(turn.round) for turn in inquiry.turns), "the turns"
    )
    require(_is_true(game), "the record")
    require(_fits(game), "the decision")
    require(not inquiry.lined_up or not legality.objection(game, LineUp(inquiry.lined_up)), "the questions")


def _is_true(game: Sleuthing) -> bool:
    """The computer players reason from the record, and could make nothing of a lie."""
    clues, cards = game.inquiry.clues, all_cards(game.board)
    seen: list[set[Card]] = [set() for _ in game.seats]
    named: dict[SeatId, Theory] = {}
    for entry in game.inquiry.record:
        seats = (entry.asker, entry.question.asked) if isinstance(entry, Answered) else (entry.seat,)
        match entry if seated(game.seats, seats) else None:
            case Searched(seat, room) if room in game.board.clue_rooms:
                seen[seat].update(clues.cache_in(room).cards)
            case Answered(_, Question(asked, card), yes) if card in cards and yes == (card in seen[asked]):
                pass
            case Accused(seat, theory) if seat not in named and theory.room in cards:
                named[seat] = theory
            case Judged(seat, right) if seat in named and right == (named[seat] == clues.solution):
                pass
            case _:
                return False
    return True


def _fits(game: Sleuthing) -> bool:
    record, pending = game.inquiry.record, game.pending
    if isinstance(pending, Closed):
        return seated(game.seats, [pending.winner])
    accusers = [entry.seat for entry in record if isinstance(entry, Accused)]
    checking = [pending.seat] if isinstance(pending, Checking) else []
    out, active = wrong_accusers(record), game.inquiry.turns[-1].seat
    if accusers != [*out, *checking] or active in out:
        return False
    match pending:
        case Questioning(seat) | Checking(seat) if seat != active:
            return False
        case Checking(seat, theory):
            return record[-1] == Accused(seat, theory)
        case Questioning(seat, int(room)) | Looking(seat, room):
            return Searched(seat, room) in record
    return True
