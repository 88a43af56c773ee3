"""Which column of a section asks the questions, and what the rows that ask one show of the others."""

import re
from collections.abc import Sequence

from game.puzzlers.packs import LONGEST
from game.puzzlers.sheets.choices import YES_OR_NO, setting
from game.puzzlers.sheets.columns import ColumnRole
from game.puzzlers.sheets.headings import ColumnHeading, is_bookkeeping
from game.puzzlers.sheets.sections import Section

# not a message
_EXPECTS_CHOICES = re.compile(
    r"(?i)which (?:one )?of the(?:se| following)|odd one|welche\w* (?:dieser|der folgenden|davon)|cu[aá]l de"
    r"|(?:lequel|laquelle) de|parmi"
)
_TICK = re.compile("[01xX✓✔✗]?")


class Questions:
    """`column` holds them, and `rows` have one. `unnamed` are the other columns that may be for the game."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.named = _spread(section)
        named = {one.column for one in self.named}
        free = [at for at in section.filled if at not in named and not _keeps_the_books(section, at)]
        self.column = self._find(free)
        self.unnamed = [at for at in free if at != self.column]
        self.rows = [row for row in section.rows if not row.fault and row.cell(self.column).strip()]

    def headed(self, role: ColumnRole) -> list[ColumnHeading]:
        return [one for one in self.named if one.role is role]

    @property
    def expect_choices(self) -> bool:
        """As “Which of these…?” does, unless it goes on to list them itself."""
        asked = (row.cell(self.column) for row in self.rows)
        return any(
            _EXPECTS_CHOICES.search(text) and text.count(",") < 2 and " or " not in text for text in asked
        )

    @property
    def are_sure(self) -> bool:
        """Under headings that name no question, only question marks can vouch for a column."""
        asked = sum("?" in row.cell(self.column) for row in self.rows)
        return (
            not self.section.headings or bool(self.headed(ColumnRole.QUESTION)) or 2 * asked >= len(self.rows)
        )

    def have_yes_or_no_in(self, column: int) -> bool:
        return all(setting(row.cell(column)) in YES_OR_NO for row in self.rows)

    def have_ticks_in(self, column: int) -> bool:
        """Or scores: nothing that could be offered as a choice."""
        return all(_TICK.fullmatch(row.cell(column).strip()) for row in self.rows)

    def _find(self, free: Sequence[int]) -> int:
        """Without a heading, it is the column that asks. A flashcard asks its first side, if it can."""
        if named := self.headed(ColumnRole.QUESTION):
            filled = self.section.filled
            return min(
                named, key=lambda one: (not one.plain, one.is_stand_in, one.column not in filled)
            ).column

        def rank(column: int) -> tuple[int, bool]:
            texts = self.section.texts(column)
            asked = sum(text.endswith("?") for text in texts)
            if len(free) > 2:
                wordy = sum(len(text.split()) for text in texts) > 2 * len(texts)
            else:
                wordy = 2 * sum(len(text) > LONGEST["answer"] for text in texts) > len(texts)
            return asked * (4 * asked >= len(texts)), wordy

        return max(free, key=rank, default=self.section.width)


def _spread(section: Section) -> list[ColumnHeading]:
    """One heading, such as “Options”, may stand over several columns."""
    named = list(section.named)
    keyed = any(one.says_right for one in named)
    for one in section.named:
        offers = one.role in (ColumnRole.CHOICE, ColumnRole.WRONG) or (
            one.role is ColumnRole.ANSWER and keyed
        )
        column = one.column + 1
        while offers and not one.says_right and one.place is None:
            if column not in section.filled or section.heading(column):
                break
            named.append(one._replace(column=column, plain=False))
            column += 1
    return named


def _keeps_the_books(section: Section, column: int) -> bool:
    """By its heading, or by 1, 2, 3 down the margin."""
    if is_bookkeeping(section.heading(column)):
        return True
    if column != section.filled[0] or len(section.filled) < 3:
        return False
    numbers = [text.strip(" .)") for text in section.texts(column)]
    return numbers == [str(number) for number in range(1, len(numbers) + 1)]
