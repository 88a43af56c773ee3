"""Whether a Long Night holds together."""

from game.engine.inquiry import Searched
from game.engine.night.decisions import SearchingAfar
from game.engine.night.rules import NIGHT
from game.engine.night.state import Night
from game.engine.roaming.soundness import check_roaming
from game.engine.sleuthing.decisions import Checking, Looking, Questioning
from game.engine.sleuthing.soundness import check_inquiry
from game.engine.soundness import require, seated


def check_night(night: Night) -> None:
    """Raises ValueError if it does not. Its board is taken to be sound."""
    check_inquiry(night)
    check_roaming(night, NIGHT.spellbook)
    require(night.turn == night.inquiry.turns[-1].seat, "the turn")
    require(night.inquiry.second_chance == night.options.lively, "the rules")
    require(all(map(night.in_little_room, night.out)), "those who are out")
    require(seated(night.seats, night.owed) and not {*night.owed} & {*night.out}, "the searches")
    require(night.found is None or Searched(night.turn, night.found) in night.inquiry.record, "the searches")
    if night.puzzler_owed:
        searching = isinstance(night.pending, SearchingAfar | Looking)
        require(searching and night.in_little_room(night.turn), "the last Puzzler")
    match night.pending:
        case SearchingAfar(seat):
            require(night.unsearched(seat), "the searches")
        case Questioning(may_accuse=True) | Checking():
            require(night.in_little_room(night.turn) and not night.extra_turn, "the accusation")
