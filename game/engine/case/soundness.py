"""Whether a Case holds together."""

from game.engine.case.decisions import ChoosingRoom, Stirring
from game.engine.case.state import Case
from game.engine.case.stirs import Stir, StirKind
from game.engine.clues import CLUE_ROOMS, all_cards
from game.engine.inquiry import wrong_accusers
from game.engine.sleuthing.decisions import Looking, Questioning
from game.engine.sleuthing.soundness import check_inquiry
from game.engine.soundness import require, seated


def check_case(case: Case) -> None:
    """Raises ValueError if it does not. Its board is taken to be sound."""
    board, inquiry = case.board, case.inquiry
    check_inquiry(case, case.options.rooms, between_turns=isinstance(case.pending, Stirring))
    marked = case.whole_board.clue_rooms
    require(len(marked) == len(set(marked)) == CLUE_ROOMS, "the clue rooms")
    require({*board.clue_rooms} <= {*marked} <= {*board.rooms}, "the clue rooms")
    out = {*wrong_accusers(inquiry.record)}
    require(seated(case.seats, case.resting) and not out & {*case.resting}, "those who sit out")
    require(inquiry.second_chance == case.options.lively, "the rules")
    require(all(fits(stir, case) for stir in case.stirs), "how the house stirred")
    match case.pending:
        case ChoosingRoom(seat):
            require(seat == inquiry.turns[-1].seat, "the decision")
            require(len(case.searched_this_turn) <= case.stirred_by(StirKind.FULL_MOON), "the decision")
        case Looking(seat, room):
            require(seat == inquiry.turns[-1].seat and case.searched_this_turn == (room,), "the decision")
            require(case.stirred_by(StirKind.FULL_MOON), "the decision")
        case Questioning(_, room, may_accuse):
            require(room is not None and may_accuse, "the decision")
        case Stirring(stir):
            require(case.options.lively and len(out) < len(case.seats), "the decision")
            require(fits(stir, case) and stir.card not in inquiry.clues.solution.cards, "the decision")


def fits(stir: Stir, case: Case) -> bool:
    """Whether it has just the parts that its kind calls for, and leaves a room to search."""
    board, seats = case.board, range(len(case.seats))
    lead_fits = stir.lead in seats if stir.kind is StirKind.BACKWARDS else stir.lead is None
    shuts = stir.kind in (StirKind.LOCKED_ROOM, StirKind.LIGHTS_OUT)
    card_fits = stir.card in all_cards(board) if stir.kind is StirKind.DRAUGHT else stir.card is None
    return lead_fits and card_fits and bool(stir.shut) == shuts and set(stir.shut) < set(board.clue_rooms)
