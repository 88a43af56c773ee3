"""The Haunted Tour: a Puzzler discards a Destination, and one in the Little Room wins."""

from collections.abc import Iterator

from game.engine.attempts import Attempts
from game.engine.die import roll_die
from game.engine.interventions import CallTime, PlayOn
from game.engine.roaming import turns
from game.engine.roaming.actions import Agree, Decline, Roll
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.flow import Next, Step, Then
from game.engine.roaming.rules import RoamingRules
from game.engine.rules import Action, Event, Events, IllegalActionError, Intervention, Outcome, Reason, unless
from game.engine.seats import SeatId
from game.engine.tour.actions import Discard
from game.engine.tour.blurting import answer_offer, offer_discards
from game.engine.tour.calling_time import call_time
from game.engine.tour.decisions import Discarding, Forfeiting, RollingForFirst, Won
from game.engine.tour.events import Escaped, Rested, RolledForFirst, WentFirst
from game.engine.tour.piles import discard, earn_discard
from game.engine.tour.spellbook import TourSpells
from game.engine.tour.state import PUZZLERS_A_TURN, Tour
from game.engine.tour.view import TourView, view_of
from game.engine.value import copied
from game.i18n.marker import msg


class TourRules(RoamingRules[Tour, TourView]):
    spellbook = TourSpells()

    def view(self, state: Tour, seat: SeatId | None = None) -> TourView:
        return view_of(state, seat, self.actions(state))

    def objection(self, state: Tour, action: Action) -> str | None:
        match state.pending, action:
            case (RollingForFirst(), Roll()) | (Forfeiting(), Decline()):
                return None
            case Forfeiting(seat), Agree():
                return unless(len(state.destinations(seat)) == 1, msg("Choose which Destination to discard."))
            case Forfeiting(seat) | Discarding(seat), Discard(room) if len(state.destinations(seat)) > 1:
                return unless(room in state.destinations(seat), msg("That is not one of your Destinations."))
        return super().objection(state, action)

    def outcome(self, state: Tour) -> Outcome | None:
        if not isinstance(won := state.pending, Won):
            return None
        return Outcome(won.winner, won.winners, Reason.TIME_CALLED if state.cut_short else Reason.ESCAPED)

    def intervene(self, state: Tour, intervention: Intervention) -> tuple[Tour, tuple[Event, ...]]:
        """Playing on is the one thing that can be done to a game that is over."""
        if not isinstance(intervention, PlayOn):
            return super().intervene(state, intervention)
        if not state.may_play_on:
            raise IllegalActionError(msg("There are no places to play on for."))
        after = copied(state)
        after.played_on = True
        return after, tuple(self._follow(after, Then.NEXT_TURN))

    def _candidates(self, state: Tour) -> Iterator[Action]:
        yield from super()._candidates(state)
        if isinstance(state.pending, Forfeiting | Discarding):
            yield from map(Discard, state.destinations(state.pending.seat))

    def _intervene(self, state: Tour, intervention: Intervention) -> Events:
        if isinstance(intervention, CallTime):
            return call_time(state)
        return super()._intervene(state, intervention)

    def _step(self, game: Tour, action: Action) -> Step:
        room = action.room if isinstance(action, Discard) else None
        match game.pending:
            case RollingForFirst(contenders):
                return _roll_for_first(game, contenders)
            case Forfeiting() as offer:
                return answer_offer(game, offer, discards=action != Decline(), room=room)
            case Discarding() as earned:
                return earn_discard(game, earned, room)
        return super()._step(game, action)

    def _go_on(self, game: Tour, then: Then) -> Step:
        """A Lively turn ends when it may have no more Puzzlers."""
        if game.options.lively and then in (Then.PLAY, Then.PUZZLER):
            if not game.puzzlers_left:
                if not game.in_little_room(game.turn):
                    yield Rested(game.turn)
                return Then.WIND_UP
            game.puzzlers_left -= then is Then.PUZZLER
        return (yield from super()._go_on(game, then))

    def _play(self, game: Tour) -> Next:
        return Then.PUZZLER if game.has_arrived else Rolling(game.turn)

    def _pay_out(self, game: Tour, attempts: Attempts) -> Step:
        if (best := attempts.right_try()) is None:
            return Then.WIND_UP
        if not attempts.solved:
            return (yield from earn_discard(game, Discarding(best.seat)))
        if attempts.last:
            return (yield from _escape(game))
        game.active.penalty = attempts.penalty
        yield from discard(game, game.turn, game.active.at)
        if best.ally is None:
            return Then.PLAY
        return (yield from earn_discard(game, Discarding(best.ally, rolls_on=True)))

    def _make_amends(self, game: Tour, attempts: Attempts, blurter: SeatId) -> Next:
        # To play on in the Little Room is to face another Puzzler. The void one does not count.
        game.puzzlers_left = min(game.puzzlers_left + 1, PUZZLERS_A_TURN)
        return offer_discards(game.rivals(blurter), had_missed=attempts.known_miss, rolls_on=attempts.last)

    def _wind_up(self, game: Tour) -> Next:
        game.record_race()
        return Then.NEXT_TURN

    def _next_turn(self, game: Tour) -> Step:
        game.puzzlers_left = PUZZLERS_A_TURN
        return turns.pass_turn(game, turns.next_seat(game, game.turn))


def _escape(tour: Tour) -> Step:
    """Once the table has played on, the Tour goes on until one guest is left."""
    yield Escaped(tour.turn, len(tour.places) + 1)
    if tour.options.lively:
        tour.places += (tour.turn,)
    if tour.played_on and len(tour.places) < len(tour.seats) - 1:
        return Then.WIND_UP
    tour.record_race()
    return Won(tour.places[0] if tour.places else tour.turn)


def _roll_for_first(tour: Tour, contenders: tuple[SeatId, ...]) -> Step:
    """The highest roll starts, and ties roll again."""
    faces = {seat: roll_die(tour.chance) for seat in contenders}
    yield from (RolledForFirst(seat, face) for seat, face in faces.items())
    highest = tuple(seat for seat in contenders if faces[seat] == max(faces.values()))
    if len(highest) > 1:
        return RollingForFirst(highest)
    tour.leads = highest[0]
    yield WentFirst(highest[0])
    return (yield from turns.begin_turn(tour, highest[0]))


TOUR = TourRules()
