"""What the Parlour remembers. It holds no score, and no more days than it must.

`Home` holds it and the tables in `parlour` import `Home`, so it cannot lie among them.
"""

from datetime import date
from hashlib import blake2b
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.engine.midnight.casebook import Casebook
from game.engine.midnight.casework import is_about, may_mark
from game.engine.mystery.clues import Mystery
from game.engine.mystery.grid import GridMark
from game.engine.mystery.premise import Solution
from game.engine.parlour.armchair import open_casebook
from game.engine.seats import MOST_SEATS, Seat, SeatId
from game.engine.soundness import counts, require
from game.engine.value import Value
from game.puzzlers.dealer import Dealing
from game.storage.profiles import same_name_key

MOST_CASES = 3


def digest_of(mystery: Mystery) -> str:
    return blake2b(msgspec.json.encode(mystery), digest_size=8).hexdigest()


class CaseNotes(Value, frozen=True):
    """The work on one day's mystery, which is `closed` once its answer has been seen.

    Another version may make another mystery of that day, so the notes have the `digest` of their own.
    """

    day: date
    digest: str
    pencilled: tuple[GridMark, ...] = ()
    fills_in: bool = True
    wrongly_accused: tuple[Solution, ...] = ()
    closed: bool = False
    solved: bool = False

    @property
    def half_solved(self) -> bool:
        return bool(self.pencilled or self.wrongly_accused) and not self.closed

    def casebook(self, mystery: Mystery) -> Casebook | None:
        """As it was left. None if there is nothing to go on with, or the notes are not of this mystery."""
        book, accused = open_casebook(mystery), self.wrongly_accused
        fit = may_mark(book, self.pencilled) and all(is_about(book.premise, one) for one in accused)
        if self.closed or self.digest != digest_of(mystery) or not fit or mystery.solution in accused:
            return None
        return replace(book, pencilled=self.pencilled, fills_in=self.fills_in, wrongly_accused=accused)


class DailyResult(Value, frozen=True):
    day: date
    solved: bool


class ParlourMemory(Value, frozen=True):
    """With nobody on the `sofa`, none has been chosen. `written` allows the written Puzzlers.

    `dealing` is the dealer's memory from before the card that is next, or was left unanswered, and `turn`
    says whose that is. The `cases` that were worked on last come first.
    """

    format: Literal[1] = 1
    sofa: tuple[Seat, ...] = ()
    written: bool = False
    turn: SeatId = 0
    dealing: Dealing | None = None
    puzzler: DailyResult | None = None
    cases: tuple[CaseNotes, ...] = ()

    def __post_init__(self) -> None:
        sofa = self.sofa
        require(len({seat.guest for seat in sofa}) == len(sofa) <= MOST_SEATS, "the sofa")
        require(not any(seat.computer or len(seat.names) > 1 for seat in sofa), "the sofa")
        require(all(0 < len(name) <= 1000 for seat in sofa for name in seat.names), "the names")
        require(counts(self.turn), "the turn")

    def notes_on(self, day: date) -> CaseNotes | None:
        return next((notes for notes in self.cases if notes.day == day), None)

    def left_over(self, today: date) -> CaseNotes | None:
        """The mystery of the last other day that was worked on, if it is half solved."""
        notes = next((notes for notes in self.cases if notes.day != today), None)
        return notes if notes and notes.half_solved else None

    def with_notes(self, notes: CaseNotes) -> "ParlourMemory":
        """A mystery that is opened again stays solved."""
        old = self.notes_on(notes.day)
        if old and old.solved and old.digest == notes.digest:
            notes = replace(notes, solved=True)
        others = (one for one in self.cases if one is not old)
        return replace(self, cases=(notes, *others)[:MOST_CASES])

    def with_result(self, result: DailyResult) -> "ParlourMemory":
        """So does a Puzzler."""
        return self if self.puzzler == DailyResult(result.day, True) else replace(self, puzzler=result)

    def without(self, name: str) -> "ParlourMemory":
        key = same_name_key(name)
        return replace(self, sofa=tuple(one for one in self.sofa if key not in map(same_name_key, one.names)))
