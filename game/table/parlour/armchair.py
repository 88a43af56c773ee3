"""The table for the mystery of the day. In place of a save, it keeps its notes in the Parlour's memory."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.engine.chance import Chance
from game.engine.parlour.armchair import ARMCHAIR, start_armchair
from game.engine.seats import Seat
from game.mansion.layout import layout_of
from game.puzzlers.dealer import Dealing
from game.table.home import Home
from game.table.midnight import MidnightTable, SavedMidnight
from game.table.parlour.of_the_day import mystery_of
from game.table.parlour_memory import CaseNotes, ParlourMemory, digest_of


class ArmchairTable(MidnightTable):
    """It opens as it was left, and stays with its `day` if midnight passes."""

    _rules = ARMCHAIR

    def __init__(self, home: Home, seats: Sequence[Seat], day: date) -> None:
        self.day, self._memory = day, home.parlour
        mansion, notes = home.bundled.mansion, home.parlour.value.notes_on(day)
        mystery = mystery_of(day, mansion.board)
        state = start_armchair(mansion.board, seats, mystery, notes.casebook(mystery) if notes else None)
        super().__init__(
            SavedMidnight(
                layout=layout_of(mansion), bot_chance=Chance(0), state=state, dealing=Dealing(Chance(0))
            )
        )

    def _make_dealer(self, dealing: Dealing) -> None:
        """No Puzzler guards its clues."""

    def save(self) -> None:
        book, outcome = self._state.casebook, self.outcome
        notes = CaseNotes(
            self.day,
            digest_of(self._state.mystery),
            book.pencilled,
            book.fills_in,
            book.wrongly_accused,
            closed=outcome is not None,
            solved=bool(outcome and outcome.winners),
        )
        self._memory.change_soon(partial(ParlourMemory.with_notes, notes=notes))

    def close(self, *, conclude: bool = True) -> None:
        self._memory.wait()
