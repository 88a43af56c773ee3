"""All that the table knows of its mystery, and what the Assistant makes of it. None of it is secret."""

from collections.abc import Sequence
from functools import cached_property

from game.engine.mystery.clues import Clue
from game.engine.mystery.grid import GridMark, implied
from game.engine.mystery.premise import Premise, Solution
from game.engine.mystery.proof import possible_solutions, proved_marks, refutes
from game.engine.mystery.solver import Inference, next_inference
from game.engine.seats import SeatId
from game.engine.value import Value

ACCUSATIONS = 2


class Find(Value, frozen=True):
    """A clue, who found it, and when."""

    clue: Clue
    seat: SeatId
    minutes: int


class Casebook(Value, frozen=True, dict=True):
    """What is `inked` has been proved. What is `pencilled` may be anything, but is never on an inked cell."""

    premise: Premise
    finds: tuple[Find, ...] = ()
    inked: tuple[GridMark, ...] = ()
    pencilled: tuple[GridMark, ...] = ()
    fills_in: bool = True
    wrongly_accused: tuple[Solution, ...] = ()

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(find.clue for find in self.finds)

    @cached_property
    def proved(self) -> tuple[GridMark, ...]:
        """All that the clues prove, whether anybody has noticed or not. It is not for showing."""
        return proved_marks(self.premise, self.clues)

    @cached_property
    def filled_in(self) -> tuple[GridMark, ...]:
        """What follows from the marks, on cells that have none. Pencil that defies the ink is ignored."""
        if not self.fills_in:
            return ()
        sure = implied(self.premise, self.inked)
        pencilled, settled = {mark.cell for mark in self.pencilled}, {mark.cell for mark in sure}
        marks = (*self.inked, *sure, *(mark for mark in self.pencilled if mark.cell not in settled))
        return tuple(mark for mark in (*sure, *implied(self.premise, marks)) if mark.cell not in pencilled)

    @property
    def to_ink(self) -> list[GridMark]:
        inked = set(self.inked)
        return [mark for mark in self.proved if mark not in inked]

    @property
    def only_faint_marks(self) -> Sequence[GridMark]:
        """All that can be inked, if the board has filled in every one of them already. Otherwise none."""
        return self.to_ink if set(self.to_ink) <= set(self.filled_in) else ()

    @property
    def accusations_left(self) -> int:
        return ACCUSATIONS - len(self.wrongly_accused)

    @cached_property
    def certain(self) -> Solution | None:
        """The answer, if the clues leave only one."""
        left = [
            one for one in possible_solutions(self.premise, self.clues) if one not in self.wrongly_accused
        ]
        return left[0] if len(left) == 1 else None

    @cached_property
    def next_step(self) -> Inference | None:
        """The easiest that is not yet on the board. It builds only on pencil marks that can be proved."""
        sound = (*self.inked, *(mark for mark in self.pencilled if mark in self.proved))
        shown = implied(self.premise, sound) if self.fills_in else ()
        return next_inference(self.premise, self.clues, tuple(dict.fromkeys((*sound, *shown))))

    @property
    def wrong_marks(self) -> Sequence[GridMark]:
        """The pencil marks that the clues found so far rule out."""
        return [mark for mark in self.pencilled if refutes(self.premise, self.clues, mark)]
