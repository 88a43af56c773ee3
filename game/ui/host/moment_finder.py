"""What there is for Stauf to remark on, in the events of one action."""

from collections.abc import Sequence
from itertools import pairwise

from game.engine.attempts import Manner, Try
from game.engine.board import Board, SpaceId
from game.engine.case.events import RoundEnded, TurnPassed
from game.engine.inquiry import Accused, Answered, Judged, Searched
from game.engine.midnight import events as midnight
from game.engine.roaming import events as ev
from game.engine.routes import Route
from game.engine.rules import Deed, Event
from game.engine.seats import SeatId
from game.engine.sides import Side
from game.engine.spells import Spell
from game.engine.tour.events import Escaped, WentFirst
from game.ui.host.remarks import (
    Moment,
    Occasion,
)

YESES_IN_A_RUN = 3

_PLAIN_DEEDS: dict[type[Event], Occasion] = {
    Escaped: Occasion.WIN,
    ev.WentFree: Occasion.FREE,
    ev.Blurted: Occasion.BLURT,
    WentFirst: Occasion.FIRST_TURN,
    ev.Allied: Occasion.ALLIANCE,
    ev.SatOut: Occasion.SITTING_OUT,
    ev.TookHint: Occasion.HINT,
    ev.DrewSpell: Occasion.SPELL,
    midnight.LadyBanished: Occasion.LADY_SENT_BACK,
    midnight.UsedGift: Occasion.GIFT,
}
_MANNERS = {Manner.MAGIC: Occasion.MAGIC, Manner.PASSED: Occasion.PASS, Manner.TIMED_OUT: Occasion.TIME_OUT}


class MomentFinder:
    """Finds what there is to remark on. It remembers enough to know a Steal, or a run of Yeses."""

    def __init__(self) -> None:
        self._puzzler_owner: SeatId | None = None
        self._sides = ev.SidesShown(())
        self._solver_right = self._aloud = False
        self._searches: set[Searched] = set()
        self._yeses = 0

    def watch(self, events: Sequence[Event], board: Board) -> Moment | None:
        """The most remarkable thing in one action's events."""
        goes_on = any(isinstance(event, TurnPassed | RoundEnded | ev.TurnBegan) for event in events)
        moments = (self._in_roaming(event, board) or self._in_inquiry(event, goes_on) for event in events)
        return min(filter(None, moments), key=lambda moment: moment.rank, default=None)

    def _in_roaming(self, event: Event, board: Board) -> Moment | None:
        match event:
            case ev.Tried(made):
                return self._in_try(made)
            case ev.Offered(made):
                self._aloud |= made.manner is Manner.SPOKEN
            case ev.SidesShown():
                self._sides = event
            case ev.Ticked(seat, right=True) if seat == self._puzzler_owner:
                return Moment(Occasion.SOLVE, seat)
            case ev.Arrived(seat, room):
                self._puzzler_owner, self._sides = seat, ev.SidesShown(())
                self._solver_right = self._aloud = False
                return Moment(
                    Occasion.LAST_PUZZLER if room == board.little_room else Occasion.ARRIVAL, seat, room
                )
            case ev.Walked(seat, route) if (far_end := _passage_exit(route, board)) is not None:
                return Moment(Occasion.PASSAGE, seat, far_end)
            # These two are about nobody, so their remarks have no name.
            case midnight.LadyDrifted(takes=True):
                return Moment(Occasion.CLUE_TAKEN, 0)
            case midnight.CameTrue(foiled=True):
                return Moment(Occasion.OMEN_FOILED, 0)
            case Deed(seat) if occasion := _kind_of_deed(event, board):
                return Moment(occasion, seat)
        return None

    def _in_inquiry(self, event: Event, goes_on: bool) -> Moment | None:
        match event:
            case Searched(seat, room):
                occasion = Occasion.SEARCH_AGAIN if event in self._searches else Occasion.SEARCH
                self._searches.add(event)
                return Moment(occasion, seat, room)
            case Answered(asker, question, yes):
                self._yeses = self._yeses + 1 if yes else 0
                if self._yeses == YESES_IN_A_RUN:
                    return Moment(Occasion.RUN_OF_YESES, asker)
                return Moment(Occasion.YES if yes else Occasion.NO, question.asked)
            case TurnPassed() | ev.TurnBegan():
                self._yeses = 0
            case Accused(seat):
                return Moment(Occasion.ACCUSATION, seat)
            # Of a verdict that ends the game he says nothing until the story has been told.
            case Judged(seat) if goes_on:
                return Moment(Occasion.WRONG_ACCUSATION, seat)
        return None

    def _in_try(self, made: Try) -> Moment | None:
        """Nothing is settled until answers given aloud are ticked. Not every right challenger Steals."""
        if self._aloud:
            return None
        sides = {stance.seat: stance.side for stance in self._sides.stances}
        if made.seat in sides:
            won = Occasion.SOLVE if self._sides.free else Occasion.CHALLENGE_WON
            return Moment(won, made.seat) if made.right and not self._solver_right else None
        self._solver_right = made.right
        if made.withdrawn:
            return Moment(Occasion.SECOND_THOUGHT, made.seat)
        if made.right and Side.CHALLENGE in sides.values():
            return Moment(Occasion.CHALLENGE_LOST, made.seat)
        if not made.right and len(sides) > 1 and set(sides.values()) == {Side.AGREE}:
            return Moment(Occasion.ALL_FOOLED, made.seat)
        return Moment(self._kind_of_try(made), made.seat)

    def _kind_of_try(self, made: Try) -> Occasion:
        if made.right and self._puzzler_owner not in (None, made.seat):
            return Occasion.STEAL
        return _MANNERS.get(made.manner, Occasion.SOLVE if made.right else Occasion.MISS)


def _kind_of_deed(deed: Deed, board: Board) -> Occasion | None:
    match deed:
        case ev.BecameGhost(tagged_by=tagger):
            return Occasion.GHOST if tagger is None else Occasion.TAG
        case midnight.Deduced(proved=proved):
            return Occasion.DEDUCTION if proved else Occasion.UNPROVED
        case ev.UsedSpell(spell=Spell.WARD):
            return Occasion.WARD
        case ev.Sent(to=to):
            return {board.little_room: Occasion.LITTLE_ROOM, board.start: Occasion.SENT_TO_START}.get(to)
        case ev.Rolled(face=face):
            return {1: Occasion.ROLL_OF_ONE, 11: Occasion.ROLL_OF_ELEVEN}.get(face)
    return _PLAIN_DEEDS.get(type(deed))


def _passage_exit(route: Route, board: Board) -> SpaceId | None:
    return next((there for here, there in pairwise(route) if there in board.spaces[here].passages), None)
