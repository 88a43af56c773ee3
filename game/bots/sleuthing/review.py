"""How near each player was to the solution, turn by turn, once a game is over."""

from collections.abc import Sequence

from game.bots.sleuthing.evidence import gather, solutions
from game.engine.board import Board
from game.engine.clues import Clues
from game.engine.inquiry import Entry, Judged, rooms_searched
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.engine.value import Value


class Review(Value, frozen=True):
    """The first two are by seat.

    `solutions` are how many the seat had left at the start and after each turn, and `first_knew` is the turn,
    counted from 1, after which it had only one. Neither a look in the Case File nor the winning accusation
    counts as evidence.
    """

    solutions: tuple[tuple[int, ...], ...]
    first_knew: tuple[int | None, ...]
    taught_by_mistake: tuple[SeatId, ...] = ()
    """Those whose own wrong accusation was the last evidence that they needed."""


def review(view: InquiryView) -> Review:
    """Raises ValueError while the game goes on."""
    if view.revealed is None:
        raise ValueError("A game can be reviewed only when it is over.")
    moments = [*(view.record[: turn.begins] for turn in view.turns), view.record]
    left = tuple(
        tuple(_solutions_left(view.board, view.revealed, record, seat) for record in moments)
        for seat in range(len(view.seats))
    )
    taught = tuple(
        entry.seat
        for at, entry in enumerate(view.record)
        if isinstance(entry, Judged)
        and not entry.right
        and _solutions_left(view.board, view.revealed, view.record[: at - 1], entry.seat) > 1
        and _solutions_left(view.board, view.revealed, view.record[: at + 1], entry.seat) == 1
    )
    return Review(left, tuple(row.index(1) if 1 in row else None for row in left), taught)


def _solutions_left(board: Board, clues: Clues, record: Sequence[Entry], seat: SeatId) -> int:
    found = [clues.cache_in(room) for room in rooms_searched(record, seat)]
    return len(solutions(gather(board, found, record)))
