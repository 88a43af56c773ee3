"""A card as the family types it in the game, and the row of a sheet that reads back as just that."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.puzzler import Level, Puzzler
from game.engine.value import Value
from game.i18n.messages import tr
from game.puzzlers.packs import MOST_CHOICES, MOST_HINTS, size_faults
from game.puzzlers.sheets.cells import cell_fault
from game.puzzlers.sheets.choices import YES_OR_NO, setting
from game.puzzlers.sheets.columns import ColumnRole, Meaning
from game.puzzlers.sheets.grid import Row, Sheet, SheetError
from game.puzzlers.sheets.headings import headings_in
from game.puzzlers.sheets.markup import picture_in, pieces_of, with_a_gap, without_markup
from game.puzzlers.sheets.rows import HOME_MADE, LEVELS, RowReader
from game.puzzlers.sheets.sections import sections_in
from game.puzzlers.sheets.template import EVERY_HEADING
from game.text_files.plain_text import one_line, tidy_lines

MOST_WRONG = MOST_CHOICES - 1
_YES = "Yes"  # not a message
_HEADINGS = Row(1, EVERY_HEADING)
EVERY_ROLE = tuple(one.role for one in sorted(headings_in(_HEADINGS)))
"""What is under each of `EVERY_HEADING`."""
# A spreadsheet takes this for one character.
_EXCELS_ESCAPE = re.compile("_x[0-9A-Fa-f]{4}_")
# The first letter, the signs, and the letters with which garbled text begins.
_TELLING = re.compile("^[0-9A-Za-z]|[!-/:-@[-`{-~ÃâÂ\ufffd]")


class CardDraft(Value, frozen=True):
    """With `wrong` answers it is multiple choice. `photograph` is a name within the pack's folder."""

    question: str = ""
    answers: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    level: Level = Level.FAMILY
    explanation: str = ""
    title: str = ""
    exact_spelling: bool = False
    photograph: str = ""

    def tidied(self) -> "CardDraft":
        """As any card is: with single spaces, and nothing empty in its lists."""
        return replace(
            self,
            question=tidy_lines(self.question),
            answers=tuple(dict.fromkeys(_filled(self.answers))),
            wrong=_filled(self.wrong),
            hints=_filled(self.hints),
            explanation=one_line(self.explanation),
            title=one_line(self.title),
            photograph=one_line(self.photograph),
        )

    @property
    def card(self) -> Puzzler:
        """What was meant, whether or not it can be played."""
        return Puzzler(
            title=self.title or tr("Close to Home"),
            kind=HOME_MADE,
            level=self.level,
            question=self.question,
            answers=self.answers,
            hints=self.hints,
            explanation=self.explanation,
            choices=(*self.answers[:1], *self.wrong) if self.wrong else (),
            exact_spelling=self.exact_spelling,
            shuffle=bool(self.wrong),
            photograph=self.photograph,
        )


class Proofread(NamedTuple):
    """The card as it will be dealt, and its `cells` under `EVERY_HEADING`; or else its `fault`."""

    card: Puzzler
    cells: Sequence[str] = ()
    fault: str = ""


def proofread(draft: CardDraft, folder: Path) -> Proofread:
    """Gives a tidied draft to the sheets' own reader, spelt as plainly as that will read rightly."""
    meant = draft.card
    if fault := "; ".join(size_faults(meant)):
        return Proofread(meant, fault=fault)
    if with_a_gap(draft.question)[0] != draft.question:
        sign = "{{c1::…}}"  # not a message
        return Proofread(meant, fault=tr("a sheet takes {sign} for a gap; write it another way", sign=sign))
    for spell in (_plainly, _guardedly):
        read = _read(cells := _cells(draft, spell), folder)
        # The reader offers the choice between True and False by itself.
        if isinstance(read, Puzzler) and replace(read, choices=read.choices * read.shuffle) == meant:
            return Proofread(read, cells)
    fault = read if isinstance(read, str) else ""
    return Proofread(meant, fault=fault or tr("a sheet would not keep it as typed; write it another way"))


def draft_from(cells: Sequence[str]) -> CardDraft:
    """What cells under `EVERY_HEADING` hold, even if it is no good card."""

    def held(role: ColumnRole) -> list[str]:
        return [cells[column] for column in _meaning().columns(role)]

    def texts(role: ColumnRole) -> tuple[str, ...]:
        return tuple(map(without_markup, held(role)))

    return CardDraft(
        question=texts(ColumnRole.QUESTION)[0],
        answers=tuple(pieces_of(held(ColumnRole.ANSWER)[0])),
        wrong=texts(ColumnRole.WRONG),
        hints=texts(ColumnRole.HINT),
        level=LEVELS.get(setting(held(ColumnRole.LEVEL)[0]), Level.FAMILY),
        explanation=texts(ColumnRole.EXPLANATION)[0],
        title=texts(ColumnRole.TITLE)[0],
        exact_spelling=YES_OR_NO.get(setting(held(ColumnRole.EXACT_SPELLING)[0]), False),
        photograph=held(ColumnRole.PHOTOGRAPH)[0],
    ).tidied()


def _filled(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, texts)))


@cache
def _meaning() -> Meaning:
    return Meaning({one.column: one.role for one in headings_in(_HEADINGS)})


def _cells(draft: CardDraft, spell: Callable[[str, ColumnRole], str]) -> list[str]:
    texts = {
        ColumnRole.QUESTION: [draft.question],
        ColumnRole.WRONG: draft.wrong[:MOST_WRONG],
        ColumnRole.HINT: draft.hints[:MOST_HINTS],
        ColumnRole.EXPLANATION: [draft.explanation],
        ColumnRole.TITLE: [draft.title],
    }
    spelt = {role: [spell(text, role) for text in some] for role, some in texts.items()} | {
        ColumnRole.ANSWER: [
            " | ".join(spell(one, ColumnRole.ANSWER).replace("|", "&#124;") for one in draft.answers)
        ],
        ColumnRole.LEVEL: [draft.level.name.replace("_", " ").title()],
        ColumnRole.EXACT_SPELLING: [_YES * draft.exact_spelling],
        ColumnRole.PHOTOGRAPH: [draft.photograph],
    }
    cells = [""] * len(EVERY_HEADING)
    for role, some in spelt.items():
        for column, text in zip(_meaning().columns(role), some, strict=False):
            cells[column] = text
    return cells


def _plainly(text: str, role: ColumnRole) -> str:
    """As typed, unless it would be taken for markup, or for something that a spreadsheet has spoilt."""
    for spelt in (text, html.escape(text, quote=False)):
        misread = picture_in(spelt) or _EXCELS_ESCAPE.search(spelt) or cell_fault(Row(1, [spelt]), 0, role)
        if without_markup(spelt) == text and not misread:
            return spelt
    return _guardedly(text, role)


def _guardedly(text: str, _role: ColumnRole) -> str:
    """With entities for all that could be taken for markup, an error or a heading."""
    return _TELLING.sub(lambda found: f"&#{ord(found[0])};", text)


def _read(cells: Sequence[str], folder: Path) -> Puzzler | str | None:
    """None if the row would be taken for headings, or for advice under them."""
    row = Row(2, cells)
    try:
        sections = sections_in([Sheet([_HEADINGS, row])])
    except SheetError:
        return None
    return RowReader(sections[0], _meaning(), folder).puzzler(row) if sections[0].rows else None
