"""A section whose columns the family is looking over, and the first cards that it would give."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.engine.puzzler import Puzzler
from game.puzzlers.sheets.columns import POINTERS, SEVERAL, ColumnRole, Confirmed
from game.puzzlers.sheets.gathering import Interpretation, RowOutcome, first_outcomes
from game.puzzlers.sheets.inference import meaning_of
from game.puzzlers.sheets.queries import Roles, query_on
from game.puzzlers.sheets.sections import Section
from game.text_files.plain_text import one_line

FIRST_ROWS = 30


class SectionDraft:
    """Making one takes as long as the section is. A change is shown at once, going by its first rows alone.

    `said` is how it stands, and `lack` is what keeps that from making cards. It is `open` while its `query`
    awaits a reply, and `refused` if the sheet itself must change. `columns` are all that have any text.
    """

    def __init__(self, found: Interpretation, folder: Path, *, must_confirm: bool = False) -> None:
        section, meaning, confirmed = found
        self._section, self._folder = section, folder
        self.key, self.name, self.certain = section.key, section.sheet.name, section.certain
        headed = (at for at in range(section.width) if section.heading(at))
        self.columns = sorted({*section.filled, *headed})
        self._samples = {
            at: list(islice((row for row in (section.top, *section.rows) if row.cell(at).strip()), 3))
            for at in self.columns
        }
        self.said = self._at_first = self._saying(meaning.roles, headed=bool(section.headings))
        self.suggested = meaning.suggested
        self.outcomes = first_outcomes(section, meaning, folder, FIRST_ROWS)
        self.open = bool(meaning.doubt and section.rows)
        self.query = query_on(meaning, section, self._works) if self.open else None
        self.lack, self.refused = "", meaning.refused
        self._asked = must_confirm or confirmed or self.open or bool(self.suggested)

    @property
    def to_remember(self) -> bool:
        return self._asked or self.said != self._at_first

    @property
    def is_long(self) -> bool:
        """Whether rows beyond the first may bear on how those are read."""
        return len(self._section.rows) >= FIRST_ROWS

    @property
    def left_out(self) -> bool:
        return set(self.said.roles) <= {ColumnRole.UNUSED}

    def heading(self, column: int) -> str:
        return one_line(self._section.top.cell(column)[:200]) if self.said.headed else ""

    def sample(self, column: int) -> str:
        rows = (row for row in self._samples[column] if not (self.said.headed and row is self._section.top))
        return next((one_line(row.cell(column)[:200]) for row in rows), "")

    def has(self, roles: Roles) -> bool:
        return not self.open and self.said == self._saying(roles, headed=self.said.headed)

    def give(self, column: int, role: ColumnRole) -> None:
        """If only one column may have the role, the two trade. A key that points replaces any other."""
        roles = dict(enumerate(self.said.roles))
        for other, held in enumerate(self.said.roles):
            if other != column and role is not ColumnRole.UNUSED:
                if held is role and role not in SEVERAL:
                    roles[other] = roles[column]
                elif held in POINTERS and role in POINTERS and held is not role:
                    roles[other] = ColumnRole.UNUSED
        self.reply(roles | {column: role})

    def reply(self, roles: Roles) -> None:
        self.open = False
        self._say(self._saying(roles, headed=self.said.headed))

    def head(self, headed: bool) -> None:
        self._say(Confirmed(self.said.roles, headed))

    def use(self, used: bool) -> None:
        """Or else leave it out. The first guess comes back with its doubt."""
        self.reply(dict(enumerate(self._at_first.roles)) if used else {})
        self.open = used and self.query is not None

    def exact_outcomes(self, said: Confirmed) -> Sequence[RowOutcome]:
        """Going by every row. It changes nothing, so it may be done on another thread."""
        section = self._section.headed(said.headed)
        return first_outcomes(section, meaning_of(section, said), self._folder, FIRST_ROWS)

    def _say(self, said: Confirmed) -> None:
        section = self._first_rows(said)
        meaning = meaning_of(section, said)
        self.said, self.lack, self.refused = said, meaning.doubt, meaning.refused
        self.outcomes = first_outcomes(section, meaning, self._folder, FIRST_ROWS)

    def _saying(self, roles: Roles, *, headed: bool) -> Confirmed:
        return Confirmed(tuple(roles.get(at, ColumnRole.UNUSED) for at in range(self._section.width)), headed)

    def _first_rows(self, said: Confirmed) -> Section:
        return replace(self._section, rows=self._section.rows[:FIRST_ROWS]).headed(said.headed)

    def _works(self, roles: Roles) -> bool:
        """Whether most of the first rows would make cards."""
        section = self._first_rows(said := self._saying(roles, headed=self.said.headed))
        outcomes = first_outcomes(section, meaning_of(section, said), self._folder, FIRST_ROWS)
        return 2 * sum(isinstance(found, Puzzler) for _, found in outcomes) > len(outcomes)
