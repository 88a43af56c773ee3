"""The Long Night: a Puzzler wins a search, and every turn ends with questions."""

from collections.abc import Iterator
from itertools import chain

from game.engine.attempts import Attempts
from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.searching import search
from game.engine.night.spellbook import NightSpells
from game.engine.night.state import Night
from game.engine.night.view import NightView, view_of
from game.engine.roaming import turns
from game.engine.roaming.actions import Proceed
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.flow import Next, Step, Then
from game.engine.roaming.rules import RoamingRules
from game.engine.rules import Action, Outcome, unless
from game.engine.seats import SeatId
from game.engine.sleuthing import legality, questioning
from game.engine.sleuthing.actions import Jot, Search
from game.engine.sleuthing.decisions import Checking, Closed, Looking, Questioning
from game.i18n.marker import msg


class NightRules(RoamingRules[Night, NightView]):
    spellbook = NightSpells()

    def view(self, state: Night, seat: SeatId | None = None) -> NightView:
        return view_of(state, seat, self.actions(state))

    def objection(self, state: Night, action: Action) -> str | None:
        match state.pending, action:
            case (Questioning() | Checking(), _) | (_, Jot()):
                return legality.objection(state, action)
            case Rolling(), Stay():
                return unless(state.has_arrived, msg("Only a guest who stands in a Destination may stay."))
            case SearchingAfar(seat), Search(room):
                return unless(
                    room in state.unsearched(seat), msg("Search a clue room that you have not searched.")
                )
            case Looking(), Proceed():
                return None
        return super().objection(state, action)

    def outcome(self, state: Night) -> Outcome | None:
        return state.pending.outcome if isinstance(state.pending, Closed) else None

    def _candidates(self, state: Night) -> Iterator[Action]:
        return chain([Stay()], super()._candidates(state), legality.candidates(state))

    def _step(self, game: Night, action: Action) -> Step:
        match game.pending, action:
            case _, Jot() as jotted:
                questioning.jot(game.inquiry, jotted)
                return game.pending
            case Rolling(), _:
                missed, game.active.missed = game.active.missed, False
                if action == Stay():
                    return (yield from _stay(game, missed=missed))
            case SearchingAfar(seat), Search(room):
                return (yield from search(game, seat, room))
            case Looking(), _:
                return Then.WIND_UP
            case Questioning() | Checking() as turn, _:
                return (yield from questioning.carry_on(game.inquiry, turn, action)) or Then.NEXT_TURN
        return (yield from super()._step(game, action))

    def _play(self, game: Night) -> Next:
        return Rolling(game.turn)

    def _pay_out(self, game: Night, attempts: Attempts) -> Step:
        best = attempts.right_try()
        if best is None or best.seat != attempts.owner:
            game.active.missed = True
            game.owed = [best.seat] if best else []
        elif not attempts.last:
            game.active.penalty = attempts.penalty
            game.owed = [] if best.ally is None else [best.ally]
            return (yield from search(game, game.turn, game.active.at))
        return Then.WIND_UP

    def _make_amends(self, game: Night, attempts: Attempts, blurter: SeatId) -> Next:
        # Also a miss until it is replaced, or a version that knows no `puzzler_owed` would let them accuse.
        game.active.missed = attempts.last or attempts.known_miss
        game.puzzler_owed = attempts.last
        game.owed = [seat for seat in game.others(blurter) if seat != game.ghost]
        return Then.WIND_UP

    def _wind_up(self, game: Night) -> Next:
        while game.owed:
            if game.unsearched(seat := game.owed.pop(0)):
                return SearchingAfar(seat)
        if game.puzzler_owed:
            game.puzzler_owed = game.active.missed = False
            return Then.PUZZLER
        # Neither a guest who began the turn as the Ghost asks, nor one who has just become it.
        if game.ghost_has_turn or game.turn == game.ghost:
            return Then.NEXT_TURN
        found, game.found = game.found, None
        return Questioning(game.turn, found, game.in_little_room(game.turn) and not game.active.missed)

    def _next_turn(self, game: Night) -> Step:
        if game.turn in game.out:
            game.spells += game.active.kept
            game.active.kept = []
        game.active.lost_turns += game.inquiry.lost_a_turn
        extra, game.extra_turn = game.extra_turn, False
        then = yield from turns.pass_turn(game, game.turn if extra else turns.next_seat(game, game.turn))
        game.inquiry.begin_turn(game.turn, extra=extra)
        return then


def _stay(night: Night, *, missed: bool) -> Step:
    if night.in_little_room(night.turn):
        return Then.WIND_UP
    return (yield from search(night, night.turn, night.active.at)) if missed else Then.PUZZLER


NIGHT = NightRules()
