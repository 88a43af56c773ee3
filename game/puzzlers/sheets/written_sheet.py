"""The workbook that holds the cards written in the game, whatever the family has since done to it."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from msgspec.structs import replace

from game.edition import edition
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.photographs import photographs_folder
from game.puzzlers.sheets.card_drafts import EVERY_ROLE, CardDraft, draft_from, proofread
from game.puzzlers.sheets.cell_edits import with_cells
from game.puzzlers.sheets.columns import ROLE_NAMES, ColumnRole, Confirmations, Meaning
from game.puzzlers.sheets.gathering import cards_in, pack_of
from game.puzzlers.sheets.grid import Row, Sheet, SheetError
from game.puzzlers.sheets.inference import meaning_of
from game.puzzlers.sheets.sections import Section, sections_in
from game.puzzlers.sheets.template import EVERY_HEADING, empty_workbook
from game.puzzlers.sheets.workbook import read_workbook


class RecastError(SheetError):
    """The family has said that its columns hold what the editor has no fields for."""


class WrittenCard(NamedTuple):
    """One row. With a `fault` it is not dealt."""

    row: int
    draft: CardDraft
    fault: str = ""


class WrittenSheet:
    """The rows under the game's own headings, which may be in any order and among any others.

    Raises SheetError if `data` lacks one of them. A change touches only the cells that differ, moves no row,
    and is read back before it is given out. `file` is where it belongs, and `album` has its photographs.
    Its columns hold what the family has said in `confirmations`, as they do when it is dealt.
    """

    def __init__(
        self, file: Path, data: bytes | None = None, confirmations: Confirmations | None = None
    ) -> None:
        self._confirmations = confirmations or {}
        self.file, self.data = file, _new_workbook() if data is None else data
        self.album = photographs_folder(file)
        self._sheets = read_workbook(self.data)
        for section in sections_in(self._sheets):
            if columns := _columns_in(section):
                self._section, self._columns = section, columns
                break
        else:
            raise SheetError(tr("it no longer has all of the game’s headings"))
        self._confirmed = self._confirmations.get(self._section.key)
        meaning = meaning_of(self._section, self._confirmed)
        if self._confirmed:
            self._columns = _columns_by_role(meaning)
        rows = list(cards_in(self._section, meaning, self.album))
        self._dealt = {row.number: found for row, found in rows if isinstance(found, Puzzler)}
        self.cards = [
            WrittenCard(row.number, self._draft_in(row), found if isinstance(found, str) else meaning.doubt)
            for row, found in rows
            if self._draft_in(row) != CardDraft()
        ]

    @property
    def holds_nothing(self) -> bool:
        """No card, and nothing of the family's."""
        with ZipFile(io.BytesIO(self.data)) as archive:
            return archive.comment == _untouched() and not self._section.rows

    def mentions(self, text: str) -> bool:
        return any(text in cell for sheet in self._sheets for row in sheet.rows for cell in row.cells)

    def keeping(self, draft: CardDraft, original: CardDraft | None = None) -> "WrittenSheet":
        """With `draft` in place of `original`, or at the end if the family has changed that row meanwhile."""
        proof = proofread(draft, self.album)
        if proof.fault:
            raise SheetError(proof.fault)
        for role, column, text in zip(EVERY_ROLE, self._columns, proof.cells, strict=True):
            if column is None and text and not (role is ColumnRole.LEVEL and draft.level is Level.FAMILY):
                raise SheetError(
                    tr(
                        "the sheet has no column to spare for “{role}”; give it one in the pack’s preview",
                        role=tr(ROLE_NAMES[role]),
                    )
                )
        old = self._find(original) or self._find(draft)
        number = old.row if old else self._section.sheet.rows[-1].number + 1
        kept = self._with_row(number, proof.cells)
        card = next((card for card in kept.cards if card.row == number), None)
        if not card or card.fault:
            raise SheetError(card.fault if card else _beyond_mending())
        # In another column the same text may read otherwise: a lone wrong answer is cut at its commas.
        if self._confirmed and not _is_as_meant(kept._dealt[number], draft):
            raise SheetError(_beyond_mending())
        if kept._count_dealt() <= kept._count_dealt(without=number):
            raise SheetError(tr("another of your cards asks the same question"))
        return kept

    def without(self, draft: CardDraft) -> "WrittenSheet":
        """Its cells are emptied. The family's own in that row stay."""
        if not (old := self._find(draft)):
            raise SheetError(tr("it has been changed in the sheet meanwhile"))
        return self._with_row(old.row, [""] * len(EVERY_HEADING))

    def _find(self, draft: CardDraft | None) -> WrittenCard | None:
        return next((card for card in reversed(self.cards) if card.draft == draft), None)

    def _draft_in(self, row: Row) -> CardDraft:
        return draft_from(["" if column is None else row.cell(column) for column in self._columns])

    def _with_row(self, number: int, cells: Sequence[str]) -> "WrittenSheet":
        worksheet = self._section.sheet
        row = next((row for row in worksheet.rows if row.number == number), Row(number, ()))
        # What the family spelt in their own way, such as “easy” for Child, stays so unless it was edited.
        is_sound = any(card.row == number and not card.fault for card in self.cards)
        unedited = proofread(self._draft_in(row), self.album).cells if is_sound and any(cells) else ()
        changes = {
            column: text
            for place, (column, text) in enumerate(zip(self._columns, cells, strict=True))
            if column is not None and text != row.cell(column) and not (unedited and text == unedited[place])
        }
        changed = WrittenSheet(
            self.file, with_cells(self.data, worksheet.name, number, changes), self._confirmations
        )
        wanted = _texts(self._sheets) | {(worksheet.name, number, at): text for at, text in changes.items()}
        if _texts(changed._sheets) != {place: text for place, text in wanted.items() if text}:
            raise SheetError(_beyond_mending())
        return changed

    def _count_dealt(self, without: int = 0) -> int:
        ours = self._section.sheet
        rest = ours._replace(rows=[row for row in ours.rows if row.number != without])
        try:
            return len(
                pack_of(
                    self.file, [rest if one is ours else one for one in self._sheets], self._confirmations
                ).puzzlers
            )
        except SheetError:
            return 0


def _beyond_mending() -> str:
    return tr("the game cannot change that row and leave the rest as it is; change it in your spreadsheet")


def _untouched() -> bytes:
    """The archive's comment, which is gone once a spreadsheet has saved it."""
    return edition().name.encode()


def _new_workbook() -> bytes:
    data = io.BytesIO(empty_workbook())
    with ZipFile(data, "a") as archive:
        archive.comment = _untouched()
    return data.getvalue()


def _is_as_meant(dealt: Puzzler, draft: CardDraft) -> bool:
    """The reader offers the choice between True and False by itself."""
    return replace(dealt, choices=dealt.choices * dealt.shuffle) == draft.card


def _columns_by_role(meaning: Meaning) -> list[int | None]:
    """Which column now does the work of each of `EVERY_HEADING`, if any does. Raises RecastError."""
    spare = {role: meaning.columns(role) for role in ColumnRole}
    columns = [spare[role].pop(0) if spare[role] else None for role in EVERY_ROLE]
    if meaning.doubt or not meaning.roles or any(spare.values()):
        raise RecastError
    return columns


def _columns_in(section: Section) -> list[int | None]:
    """Where each of `EVERY_HEADING` stands, or nothing if one is missing."""
    found = [section.heading(column).casefold() for column in range(section.width)]
    wanted = [heading.casefold() for heading in EVERY_HEADING]
    return list(map(found.index, wanted)) if set(wanted) <= set(found) else []


def _texts(sheets: Sequence[Sheet]) -> dict[tuple[str, int, int], str]:
    return {
        (sheet.name, row.number, column): text
        for sheet in sheets
        for row in sheet.rows
        for column, text in enumerate(row.cells)
        if text
    }
