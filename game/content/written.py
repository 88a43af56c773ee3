"""The pack that the game writes for the family, its photographs, and the card that they have not finished."""

import errno
import io
import os
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from zipfile import ZipFile, is_zipfile

from msgspec.structs import replace

from game.content.files import REPLACED
from game.engine.value import Value
from game.i18n.messages import tr
from game.puzzlers.packs import MOST_MEGABYTES
from game.puzzlers.photographs import photographs_folder
from game.puzzlers.sheets import is_pack
from game.puzzlers.sheets.card_drafts import CardDraft
from game.puzzlers.sheets.confirmations import (
    ColumnsError,
    NewerColumnsError,
    columns_file,
    read_confirmations,
)
from game.puzzlers.sheets.grid import MOST_UNPACKED_MEGABYTES, SheetError
from game.storage.disk import Lock, patiently, remove, write_durably
from game.storage.folders import unused_path
from game.storage.json_store import PATIENCE, JsonStore
from game.storage.warner import Warner
from game.text_files.plain_text import MEGABYTE, TextError

if TYPE_CHECKING:
    from game.puzzlers.sheets.written_sheet import WrittenSheet

T = TypeVar("T")

# They are found by these names, so the names are the same in every language.
SHEET, PHOTOGRAPHS = "Written in the game", "Card photographs"  # not a message
_COPIED = re.compile(rf"{PHOTOGRAPHS}/card-[0-9a-f]{{12}}\.jpg")


class OpenElsewhereError(Exception):
    """A spreadsheet has the sheet open, or had when it crashed. The message is the sheet's name."""


class UnfinishedCard(Value, frozen=True):
    """A card that is being written. `original` is the kept card that it is to replace."""

    draft: CardDraft = CardDraft()
    original: CardDraft | None = None

    @property
    def has_changes(self) -> bool:
        return self.draft != (self.original or CardDraft(level=self.draft.level))


class _Writing(Value, frozen=True):
    """`loose` are photographs that the game copied, and that perhaps no card uses."""

    format: int = 1
    unfinished: UnfinishedCard | None = None
    loose: tuple[str, ...] = ()


class WrittenPack:
    """Give whatever touches the disk to `later`. It may raise OSError, BusyError or SheetError.

    The sheet is read afresh for every change, so what the family has done to it meanwhile is kept.
    """

    def __init__(self, folder: Path, warn: Warner) -> None:
        """`folder` is that of the packs. It is also the `album`, unless the sheet came with its own."""
        self.folder, self.album = folder, photographs_folder(folder / f"{SHEET}.xlsx")
        self._store = JsonStore(folder.parent / "writing.json", _Writing, warn)
        self._worker = ThreadPoolExecutor(1, "writing")
        self.unfinished = self._store.value.unfinished
        self.recast = ""
        """The name of a sheet that `read` passed over, for what the family has said of its columns."""

    def later(self, work: Callable[[], T]) -> Future[T]:
        """Off the loop, and one thing at a time. The program does not end until all is done."""
        return self._worker.submit(work)

    def wait(self) -> None:
        self.later(bool).result()

    def remember(self, unfinished: UnfinishedCard | None) -> None:
        """It is quick, and may be called at every key."""
        unfinished = unfinished if unfinished and unfinished.has_changes else None
        if unfinished != self.unfinished:
            self.unfinished = unfinished
            self.later(self._store_unfinished)

    def throw_away(self) -> None:
        """The unfinished card, and any photograph that was copied for it."""
        self.remember(None)
        self.later(self._sweep)

    @property
    def may_have_cards(self) -> bool:
        """It is quick, for it opens no sheet."""
        with suppress(OSError):
            return any(self.folder.glob(f"{SHEET}*.xlsx"))
        return True

    def read(self) -> "WrittenSheet":
        sheet = self._find()
        self.album = sheet.album
        return sheet

    def keep(self, card: UnfinishedCard, *, even_if_open: bool = False) -> "WrittenSheet":
        """May also raise OpenElsewhereError."""
        sheet = self._change(lambda sheet: sheet.keeping(card.draft, card.original), even_if_open)
        self.unfinished = None
        self._store_unfinished()
        self._sweep(card.original.photograph if card.original else "")
        return sheet

    def delete(self, draft: CardDraft, *, even_if_open: bool = False) -> "WrittenSheet":
        """May also raise OpenElsewhereError."""
        sheet = self._change(lambda sheet: sheet.without(draft), even_if_open)
        self._sweep(draft.photograph)
        return sheet

    def add_photograph(self, jpeg: bytes) -> str:
        """Gives the name by which a card may use it."""
        name = f"{PHOTOGRAPHS}/card-{os.urandom(6).hex()}.jpg"
        self._store.change(lambda writing: replace(writing, loose=(*writing.loose, name)))
        file = self.read().album / name
        file.parent.mkdir(parents=True, exist_ok=True)
        write_durably(file, jpeg)
        return name

    def _find(self) -> "WrittenSheet":
        """One that is damaged, or has lost the game's headings, is left to the family, and another begun."""
        from game.puzzlers.sheets.written_sheet import (  # openpyxl is slow to import.
            RecastError,
            WrittenSheet,
        )

        self.recast = ""
        for file in sorted(self.folder.glob(f"{SHEET}*.xlsx"), key=lambda file: (len(file.name), file.name)):
            if re.fullmatch(rf"{SHEET}( \d+)?", file.stem) and file.is_file():
                try:
                    if file.stat().st_size <= MOST_MEGABYTES * MEGABYTE:
                        return WrittenSheet(file, patiently(file.read_bytes, file), read_confirmations(file))
                except TextError as error:
                    if isinstance(error, RecastError | ColumnsError | NewerColumnsError):
                        self.recast = file.name
        # What was said of a sheet that has gone must not be taken to hold for a new one.
        first = self.folder / f"{SHEET}.xlsx"
        return WrittenSheet(unused_path(first, lambda one: one.exists() or columns_file(one).exists()))

    def _store_unfinished(self) -> None:
        if self._store.value.unfinished != self.unfinished:
            self._store.change(lambda writing: replace(writing, unfinished=self.unfinished))

    def _change(
        self, change: Callable[["WrittenSheet"], "WrittenSheet"], even_if_open: bool
    ) -> "WrittenSheet":
        with Lock(self.folder / ".writing.lock", PATIENCE):
            before = self.read()
            after, file = change(before), before.file
            if file.exists():
                # Excel and LibreOffice leave these beside a file that they have open.
                marks = (file.with_name(f"~${file.name}"), file.with_name(f".~lock.{file.name}#"))
                if any(map(Path.exists, marks)) and not even_if_open:
                    raise OpenElsewhereError(file.name)
                if not os.access(file, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                if file.read_bytes() != before.data:
                    raise SheetError(tr("the sheet was being saved just then; try again"))
            if after.holds_nothing:
                remove(file)
                remove(columns_file(file))
            else:
                write_durably(file.resolve(), after.data)
        return after

    def _sweep(self, *let_go: str) -> None:
        """Only what the game let go of is looked at, so a sheet that is merely elsewhere loses nothing."""
        self._store.change(lambda writing: replace(writing, loose=self._still_loose(writing, let_go)))

    def _still_loose(self, writing: _Writing, let_go: tuple[str, ...]) -> tuple[str, ...]:
        loose = set(filter(_COPIED.fullmatch, (*writing.loose, *let_go)))
        held = {one.draft.photograph for one in (writing.unfinished, self.unfinished) if one}
        for name in loose - held:
            with suppress(OSError):
                if not self._is_named_in_a_pack(Path(name).stem):
                    remove(self.album / name)
                loose.remove(name)
        return tuple(sorted(loose))

    def _is_named_in_a_pack(self, name: str) -> bool:
        """The family may have copied rows to a sheet of their own, switched on or not."""
        ours = self.read()
        files = (*self.folder.iterdir(), *(self.folder.parent / REPLACED).glob("*"))
        others = (file for file in files if file != ours.file and is_pack(file) and file.is_file())
        return ours.mentions(name) or any(_may_name(file, name) for file in others)


def _may_name(file: Path, name: str) -> bool:
    """By its bytes, as a long sheet is slow to read. What cannot be searched may name anything."""
    if file.stat().st_size > MOST_MEGABYTES * MEGABYTE:
        return True
    parts = [file.read_bytes()]
    if is_zipfile(stream := io.BytesIO(parts[0])):
        try:
            with ZipFile(stream) as archive:
                if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
                    return True
                parts = list(map(archive.read, archive.namelist()))
        except Exception:  # Each kind of damage has an error of its own.
            return True
    spellings = (name.encode(), name.encode("utf-16-le")[:-1])
    return any(spelling in part for part in parts for spelling in spellings)
