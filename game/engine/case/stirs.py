"""The ways in which the house stirs, and which comes next. None moves a card."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum

from game.engine.board import Board, SpaceId
from game.engine.chance import Chance
from game.engine.clues import JUNIOR_ROOMS, Card, all_cards
from game.engine.inquiry import heard_of, rooms_searched, wrong_accusers
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing.decisions import Leeway
from game.engine.sleuthing.state import Inquiry
from game.engine.value import Value

FEWEST_DARK = FEWEST_LIT = 2
"""In clue rooms. With fewer, Lights Out would be only a locked door, or would leave no choice."""

JUNIOR_REVERSALS = 4
"""The first seat is favoured, which evens out if most Cases end with another in the lead.

A Junior Case has time for only two or three stirs, so there a first reversal is so many times likelier.
"""


class StirKind(Enum):
    LOCKED_ROOM = "locked-room"
    """The room that fewest have searched is shut."""
    LIGHTS_OUT = "lights-out"
    """A whole floor is shut."""
    DRAUGHT = "draught"
    """One card is shown to all."""
    LOOSE_TONGUES = "loose-tongues"
    """A first No does not end the turn."""
    FULL_MOON = "full-moon"
    """Everybody searches two rooms."""
    SEANCE = "seance"
    """A question goes round the table until somebody says Yes."""
    BACKWARDS = "backwards"
    """The order of play is reversed and another guest leads, from now on."""
    FREE_GUESS = "free-guess"
    """A wrong accusation costs nothing."""


class Stir(Value, frozen=True):
    """What the house does. Its kind may call for rooms that are `shut`, a `card` to show or a new `lead`."""

    kind: StirKind
    shut: tuple[SpaceId, ...] = ()
    card: Card | None = None
    lead: SeatId | None = None

    @property
    def leeway(self) -> Leeway:
        return Leeway(
            spare_no=self.kind is StirKind.LOOSE_TONGUES,
            goes_round=self.kind is StirKind.SEANCE,
            free_guess=self.kind is StirKind.FREE_GUESS,
        )


def order_of_play(first: SeatId, seats: int, stirs: Sequence[Stir]) -> list[SeatId]:
    """Every seat, in the order in which a round is played after these stirs."""
    leads = [first, *(stir.lead for stir in stirs if stir.lead is not None)]
    others = list(clockwise(leads[-1], seats))
    return [leads[-1], *(others if len(leads) % 2 else reversed(others))]


def next_stir(board: Board, inquiry: Inquiry, earlier: Sequence[Stir], chance: Chance) -> Stir:
    """None comes again while another that could matter has come less often, nor twice running.

    Which kinds could matter depends only on what is public, so a stir tells nothing of the deal.
    """
    ways = {kind: forms for kind in StirKind if (forms := forms_of(kind, board, inquiry, earlier))}
    times = Counter(stir.kind for stir in earlier)
    kinds = [kind for kind in ways if not earlier or kind is not earlier[-1].kind]
    rarest = min(times[kind] for kind in kinds)
    hat = [kind for kind in kinds if times[kind] == rarest]
    if len(board.clue_rooms) == JUNIOR_ROOMS and StirKind.BACKWARDS in hat and not rarest:
        hat += [StirKind.BACKWARDS] * (JUNIOR_REVERSALS - 1)
    return chance.pick(ways[chance.pick(hat)])


def forms_of(kind: StirKind, board: Board, inquiry: Inquiry, earlier: Sequence[Stir]) -> list[Stir]:
    """Every stir of this kind that could open the next round. There is none if it could not matter."""
    record, seats, rooms = inquiry.record, len(inquiry.jottings), board.clue_rooms
    match kind:
        case StirKind.LOCKED_ROOM:
            visits = Counter(room for seat in range(seats) for room in rooms_searched(record, seat))
            fewest = min(visits[room] for room in rooms)
            return [Stir(kind, (room,)) for room in rooms if visits[room] == fewest]
        case StirKind.LIGHTS_OUT:
            floors = (
                tuple(room for room in rooms if board.spaces[room].floor == floor)
                for floor in range(len(board.floors))
            )
            return [
                Stir(kind, dark) for dark in floors if FEWEST_DARK <= len(dark) <= len(rooms) - FEWEST_LIT
            ]
        case StirKind.DRAUGHT:
            # Every deal offers as many, so all deals that fit stay equally likely.
            barred = {*heard_of(record), *inquiry.clues.solution.cards}
            return [Stir(kind, card=card) for card in all_cards(board) if card not in barred]
        case StirKind.SEANCE if seats < 3:
            return []
        case StirKind.BACKWARDS:
            out = wrong_accusers(record)
            in_play = [seat for seat in order_of_play(inquiry.first, seats, earlier) if seat not in out]
            return [Stir(kind, lead=seat) for seat in in_play[1:]]
        case StirKind.FREE_GUESS if inquiry.turns[-1].round + 1 < len(rooms) // 2:
            # So early, a guess would be hopeless.
            return []
    return [Stir(kind)]
