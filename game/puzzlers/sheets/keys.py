"""What a key column means. It is decided once, from all its rows: in one row, “2” could mean anything."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.i18n.messages import msg, tr
from game.puzzlers.sheets.choices import Offered, pointed_at, right_places
from game.puzzlers.sheets.columns import POINTERS, ColumnRole
from game.puzzlers.sheets.grid import Row, column_name
from game.puzzlers.sheets.markup import without_markup
from game.text_files.plain_text import one_line

_TEXT_OR_PLACE = msg(
    "column {column} could give the right choice itself or its place among the choices, and the two differ"
)
_ZERO_OR_ONE = msg("column {column} could count the choices from 0 or from 1")


Offers: TypeAlias = Sequence[tuple[Row, Offered]]
"""The rows that have choices, with them."""


class KeyReading(NamedTuple):
    """The best way to read a column as the key. `rights` has each row's right places, or none."""

    column: int
    role: ColumnRole
    rights: tuple[frozenset[int], ...]
    doubt: str = ""

    @property
    def misses(self) -> int:
        return sum(not places for places in self.rights)

    @property
    def fits(self) -> bool:
        return 2 * self.misses <= len(self.rights) > 0

    @property
    def fits_closely(self) -> bool:
        """Enough to go by, where no heading says that this is a key."""
        return len(self.rights) > 1 and 10 * self.misses <= len(self.rights)

    def differs_from(self, other: "KeyReading") -> bool:
        both = zip(self.rights, other.rights, strict=False)
        return any(ours and theirs and ours != theirs for ours, theirs in both)


def key_text(row: Row, column: int) -> str:
    return one_line(without_markup(row.cell(column)))


def read_key(
    column: int, offers: Offers, usual: ColumnRole | None = None, *, may_be_from_zero: bool
) -> KeyReading:
    """`usual` is the reading that the headings point to, which settles a tie.

    Counting from 1 needs no such help, unless a 0 turns up or the sheet `may_be_from_zero` without one.
    """
    keyed = [(key, offered) for row, offered in offers if (key := key_text(row, column))]
    counts_from_zero = may_be_from_zero or any(0 in pointed_at(ColumnRole.FROM_ZERO, key) for key, _ in keyed)
    roles = [
        role
        for role in (ColumnRole.ANSWER, *POINTERS)
        if role is not ColumnRole.FROM_ZERO or counts_from_zero
    ]
    readings = [
        KeyReading(column, role, tuple(right_places(role, *pair) for pair in keyed)) for role in roles
    ]
    best, *others = sorted(readings, key=lambda reading: (reading.misses, reading.role is not usual))
    # A slip or two of the typist's must not decide it.
    rivals = (other for other in others if other.fits and other.misses <= 2 * best.misses)
    rival = next(filter(best.differs_from, rivals), None)
    if not rival or (best.role is usual and not best.misses):
        return best
    why = _TEXT_OR_PLACE if ColumnRole.ANSWER in (best.role, rival.role) else _ZERO_OR_ONE
    return best._replace(doubt=tr(why, column=column_name(column)))
