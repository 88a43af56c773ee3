"""The choices that come up in any inquiry. A game's own player makes the rest."""

from collections.abc import Collection

from game.bots.sleuthing.detective import Careful, Detective, Novice
from game.bots.sleuthing.expert import Expert
from game.engine.chance import Chance
from game.engine.rules import Action
from game.engine.seats import SeatId, Skill
from game.engine.sleuthing.actions import Announce, Search
from game.engine.sleuthing.decisions import Checking, Questioning
from game.engine.sleuthing.view import InquiryView

_DETECTIVES: dict[Skill, type[Detective]] = {
    Skill.NOVICE: Novice,
    Skill.CAREFUL: Careful,
    Skill.EXPERT: Expert,
}


def detective(view: InquiryView, skill: Skill, chance: Chance) -> Detective:
    return _DETECTIVES[skill](view, chance)


def choose(view: InquiryView, skill: Skill, chance: Chance, threats: Collection[SeatId]) -> Action:
    """`threats` are the rivals who could accuse before this seat plays again."""
    match view.pending:
        case Checking():
            return Announce()
        case Questioning(may_accuse=may_accuse):
            return detective(view, skill, chance).question_or_accuse(threats, may_accuse=may_accuse)
    return Search(detective(view, skill, chance).room())
