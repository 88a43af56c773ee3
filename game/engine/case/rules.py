"""The Boddy Case: each turn is one search, anywhere, and then questions."""

from collections.abc import Iterator
from itertools import cycle

from game.engine.case.decisions import ChoosingRoom
from game.engine.case.events import TurnForfeited, TurnPassed
from game.engine.case.state import Case
from game.engine.case.view import CaseView, view_of
from game.engine.inquiry import wrong_accusers
from game.engine.interventions import Reseat, reseat
from game.engine.rules import Action, Events, IllegalActionError, Intervention, Outcome, Rules, unless
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing import legality, questioning
from game.engine.sleuthing.actions import Jot, Search
from game.engine.sleuthing.decisions import Checking, Closed, Questioning
from game.i18n.marker import msg


class CaseRules(Rules[Case, CaseView]):
    def decider(self, state: Case) -> SeatId | None:
        return None if isinstance(state.pending, Closed) else state.pending.seat

    def objection(self, state: Case, action: Action) -> str | None:
        if isinstance(state.pending, ChoosingRoom) and isinstance(action, Search):
            return unless(action.room in state.board.clue_rooms, msg("That is not a clue room."))
        return legality.objection(state, action)

    def view(self, state: Case, seat: SeatId | None = None) -> CaseView:
        return view_of(state, seat, self.actions(state))

    def outcome(self, state: Case) -> Outcome | None:
        return state.pending.outcome if isinstance(state.pending, Closed) else None

    def _candidates(self, state: Case) -> Iterator[Action]:
        return legality.candidates(state)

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
                state.pending = Questioning(seat, room)
                yield from questioning.search(state.inquiry, seat, room)
            case Questioning() | Checking() as turn, _:
                if following := (yield from questioning.carry_on(state.inquiry, turn, action)):
                    state.pending = following
                else:
                    yield from _pass_turn(state, turn.seat)


def _pass_turn(case: Case, seat: SeatId) -> Events:
    out = wrong_accusers(case.inquiry.record)
    if case.inquiry.lost_a_turn:
        case.resting.append(seat)
    in_play = cycle(one for one in (*clockwise(seat, len(case.seats)), seat) if one not in out)
    while (following := next(in_play)) in case.resting:
        case.resting.remove(following)
        yield TurnForfeited(following)
    case.inquiry.begin_turn(following)
    case.pending = ChoosingRoom(following)
    yield TurnPassed(following)


CASE = CaseRules()
