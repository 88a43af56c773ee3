"""The Boddy Case: each turn is one search, anywhere, and then questions."""

from collections.abc import Iterator
from itertools import chain

from game.engine.board import SpaceId
from game.engine.case import rounds
from game.engine.case.decisions import ChoosingRoom, Stirring
from game.engine.case.state import Case
from game.engine.case.stirs import StirKind
from game.engine.case.view import CaseView, view_of
from game.engine.interventions import Reseat, reseat
from game.engine.roaming.actions import Proceed
from game.engine.rules import (
    Action,
    Events,
    IllegalActionError,
    Intervention,
    Outcome,
    Rules,
    SeatDecision,
    unless,
)
from game.engine.seats import SeatId
from game.engine.sleuthing import legality, questioning
from game.engine.sleuthing.actions import Jot, Search
from game.engine.sleuthing.decisions import Checking, Closed, Leeway, Looking, Questioning
from game.i18n.marker import msg


class CaseRules(Rules[Case, CaseView]):
    def decider(self, state: Case) -> SeatId | None:
        return state.pending.seat if isinstance(state.pending, SeatDecision) else None

    def objection(self, state: Case, action: Action) -> str | None:
        match state.pending, action:
            case ChoosingRoom(), Search(room) if room in state.searched_this_turn:
                return msg("Search a different room this time.")
            case ChoosingRoom(), Search(room) if room in state.shut:
                return msg("That room is shut until the round is over.")
            case ChoosingRoom(), Search(room):
                return unless(room in state.board.clue_rooms, msg("That is not a clue room."))
            case Looking() | Stirring(), Proceed():
                return None
        return legality.objection(state, action)

    def view(self, state: Case, seat: SeatId | None = None) -> CaseView:
        return view_of(state, seat, self.actions(state))

    def outcome(self, state: Case) -> Outcome | None:
        return state.pending.outcome if isinstance(state.pending, Closed) else None

    def _candidates(self, state: Case) -> Iterator[Action]:
        return chain([Proceed()], legality.candidates(state))

    def _intervene(self, state: Case, intervention: Intervention) -> Events:
        if not isinstance(intervention, Reseat):
            raise IllegalActionError(msg("That cannot be done in a Case."))
        state.seats, event = reseat(state.seats, intervention)
        yield event

    def _perform(self, state: Case, action: Action) -> Events:
        match state.pending, action:
            case _, Jot() as jotted:
                questioning.jot(state.inquiry, jotted)
            case ChoosingRoom(seat), Search(room):
                yield from _search(state, seat, room)
            case Looking(seat), _:
                state.pending = ChoosingRoom(seat)
            case Stirring(stir), _:
                yield from rounds.open_round(state, stir)
            case Questioning() | Checking() as turn, _:
                if following := (yield from questioning.carry_on(state.inquiry, turn, action)):
                    state.pending = following
                else:
                    yield from rounds.pass_turn(state)


def _search(case: Case, seat: SeatId, room: SpaceId) -> Events:
    if case.stirred_by(StirKind.FULL_MOON) and not case.searched_this_turn:
        case.pending = Looking(seat, room)
    else:
        case.pending = Questioning(seat, room, leeway=case.stir.leeway if case.stir else Leeway())
    yield from questioning.search(case.inquiry, seat, room)


CASE = CaseRules()
