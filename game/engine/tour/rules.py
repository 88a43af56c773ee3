"""The Haunted Tour: a Puzzler discards a Destination, and one in the Little Room wins."""

from game.engine.attempts import Attempts
from game.engine.die import roll_die
from game.engine.interventions import CallTime
from game.engine.roaming import turns
from game.engine.roaming.actions import Agree, Decline, Roll
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.flow import Next, Step, Then
from game.engine.roaming.rules import RoamingRules
from game.engine.rules import Action, Events, Intervention, Outcome, Reason
from game.engine.seats import SeatId
from game.engine.tour.blurting import answer_offer, offer_discards
from game.engine.tour.calling_time import call_time
from game.engine.tour.decisions import Forfeiting, RollingForFirst, Won
from game.engine.tour.events import Escaped, RolledForFirst, WentFirst
from game.engine.tour.piles import reward
from game.engine.tour.spellbook import TourSpells
from game.engine.tour.state import Tour
from game.engine.tour.view import TourView, view_of


class TourRules(RoamingRules[Tour, TourView]):
    spellbook = TourSpells()

    def view(self, state: Tour, seat: SeatId | None = None) -> TourView:
        return view_of(state, seat, self.actions(state))

    def objection(self, state: Tour, action: Action) -> str | None:
        match state.pending, action:
            case (RollingForFirst(), Roll()) | (Forfeiting(), Agree() | Decline()):
                return None
        return super().objection(state, action)

    def outcome(self, state: Tour) -> Outcome | None:
        if not isinstance(won := state.pending, Won):
            return None
        return Outcome(won.winner, won.winners, Reason.TIME_CALLED if state.cut_short else Reason.ESCAPED)

    def _intervene(self, state: Tour, intervention: Intervention) -> Events:
        if isinstance(intervention, CallTime):
            return call_time(state)
        return super()._intervene(state, intervention)

    def _step(self, game: Tour, action: Action) -> Step:
        match game.pending:
            case RollingForFirst(contenders):
                return _roll_for_first(game, contenders)
            case Forfeiting() as offer:
                return answer_offer(game, offer, discards=action == Agree())
        return super()._step(game, action)

    def _play(self, game: Tour) -> Next:
        return Then.PUZZLER if game.has_arrived else Rolling(game.turn)

    def _pay_out(self, game: Tour, attempts: Attempts) -> Step:
        yield from reward(game, attempts)
        if not attempts.solved:
            return Then.WIND_UP
        if attempts.last:
            game.record_race()
            yield Escaped(game.turn)
            return Won(game.turn)
        if not game.in_little_room(game.turn):
            game.active.penalty = attempts.hints_taken
        return Then.PLAY

    def _make_amends(self, game: Tour, attempts: Attempts, blurter: SeatId) -> Next:
        # To play on in the Little Room is to face another Puzzler.
        had_missed = attempts.has_tried(attempts.owner)
        return offer_discards(game.rivals(blurter), had_missed=had_missed, rolls_on=attempts.last)

    def _wind_up(self, game: Tour) -> Next:
        game.record_race()
        return Then.NEXT_TURN

    def _next_turn(self, game: Tour) -> Step:
        return turns.pass_turn(game, turns.next_seat(game, game.turn))


def _roll_for_first(tour: Tour, contenders: tuple[SeatId, ...]) -> Step:
    """The highest roll starts, and ties roll again."""
    faces = {seat: roll_die(tour.chance) for seat in contenders}
    yield from (RolledForFirst(seat, face) for seat, face in faces.items())
    highest = tuple(seat for seat in contenders if faces[seat] == max(faces.values()))
    if len(highest) > 1:
        return RollingForFirst(highest)
    yield WentFirst(highest[0])
    return (yield from turns.begin_turn(tour, highest[0]))


TOUR = TourRules()
