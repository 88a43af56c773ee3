"""A pack that the family is looking over, and putting it among their own with all that belongs to it."""

import filecmp
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.content.files import legible, mistakes_in
from game.content.pack_cache import photographs_of, source_of
from game.content.user import UserContent
from game.puzzlers.packs import Pack, PackError, mistake_at
from game.puzzlers.photographs import PhotographError, album_of, photograph_in, photographs_folder
from game.puzzlers.progress import OnProgress, stage
from game.puzzlers.sheets.columns import Confirmations, Confirmed
from game.puzzlers.sheets.confirmations import ColumnsError, columns_file, encoded, read_confirmations
from game.puzzlers.sheets.gathering import RowOutcome, interpret, pack_of
from game.puzzlers.sheets.grid import Sheet
from game.puzzlers.sheets.reading import contents_of, is_sheet, sheets_in
from game.puzzlers.sheets.section_drafts import FIRST_ROWS, SectionDraft
from game.puzzlers.toml_packs import read_toml_pack
from game.storage.disk import move, write_durably
from game.text_files.plain_text import MEGABYTE, TextError

MOST_MEGABYTES_BROUGHT = 500
"""Of photographs, with one pack."""


class Forecast(NamedTuple):
    """What a whole pack would give. One that `lacks_photographs` was added without some that it names."""

    puzzlers: int = 0
    mistakes: Sequence[str] = ()
    lacks_photographs: bool = False


class PackDraft:
    """Making one, `read` and `keep_at` may take seconds. Only `keep_at` writes anything.

    It starts from what was said of `file` or, above that, of the pack at `place`, which it may replace.
    A TOML pack has no `sections`, but `outcomes` of its own. Raises PackError if the file is of no use.
    """

    def __init__(self, file: Path, place: Path, on_progress: OnProgress) -> None:
        self.file, self.name, self.folder = file, legible(file.name), photographs_folder(file)
        self._is_in_place = file == place
        self.sections: list[SectionDraft] = []
        self.outcomes: Sequence[RowOutcome] = ()
        self.pack = Pack("", (), ())
        """As it was last `read`."""
        self.left_behind = 0
        """The photographs for which `keep_at` had no room."""
        self._sheets: list[Sheet] = []
        self._said_before: dict[str, Confirmed] = {}
        with self._reporting():
            self.contents = contents_of(file)
            if is_sheet(file):
                self._open_sheets(place, on_progress)
            else:
                self.pack = pack = read_toml_pack(file, on_progress)
                self.outcomes = list(map(RowOutcome, pack.places[:FIRST_ROWS], pack.puzzlers))
                if not pack.puzzlers:
                    raise PackError("\n".join(pack.mistakes))

    @property
    def confirmations(self) -> Confirmations:
        return self._said_before | {one.key: one.said for one in self.sections if one.to_remember}

    def read(self, on_progress: OnProgress) -> Pack:
        """The whole of it, as it now stands. Raises PackError."""
        if self.sections:
            with self._reporting():
                self.pack = pack_of(self.file, self._sheets, self.confirmations, on_progress)
        return self.pack

    def forecaster(self) -> Callable[[OnProgress], Forecast]:
        """For the pack as it now stands. What it gives changes nothing, so it may run on another thread."""
        confirmations = self.confirmations

        def forecast(on_progress: OnProgress) -> Forecast:
            try:
                pack = (
                    pack_of(self.file, self._sheets, confirmations, on_progress)
                    if self.sections
                    else self.pack
                )
            except TextError:
                return Forecast()
            local = (name for name in pack.photographs if "://" not in name)
            lacking = self._is_in_place and any(_is_missing(self.folder, name) for name in local)
            return Forecast(len(pack.puzzlers), pack.mistakes, lacking)

        return forecast

    def keep_at(self, place: Path, user_content: UserContent, on_progress: OnProgress) -> None:
        """Puts all but the file itself there, once it has been `read`. Raises OSError."""
        place.parent.mkdir(parents=True, exist_ok=True)
        if not self.pack.photographs:  # It will read the same there, so it need not be read again.
            source = source_of(self.contents, self.confirmations)
            user_content.packs.cache.keep(place, source, self.pack, photographs_of(place, self.pack))
        elif not (place.exists() and place.samefile(self.file)):
            self._bring_photographs(place, user_content, on_progress)
        on_progress(1)
        if self.confirmations or os.path.lexists(columns_file(place)):
            write_durably(columns_file(place), encoded(self.confirmations))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except TextError as error:
            raise PackError(mistake_at(self.name, legible(str(error)))) from error
        except PackError as error:
            raise PackError("\n".join(mistakes_in(self.file, error))) from error

    def _open_sheets(self, place: Path, on_progress: OnProgress) -> None:
        damaged = False
        for pack in (self.file, place):
            try:
                self._said_before |= read_confirmations(pack)
            except ColumnsError:
                damaged = True
        self._sheets = sheets_in(self.contents, stage(on_progress, 0, 0.7))
        found = interpret(self._sheets, self._said_before)
        on_progress(0.9)
        self.sections = [SectionDraft(one, self.folder, must_confirm=damaged) for one in found]

    def _bring_photographs(self, place: Path, user_content: UserContent, on_progress: OnProgress) -> None:
        """Until all are copied nothing changes. One that a newer copy of the pack lacks is left as it is."""
        album, (wanted, self.left_behind) = album_of(place), _to_bring(self.folder, self.pack.photographs)
        with TemporaryDirectory(".part", ".", place.parent) as draft:
            for number, original in enumerate(wanted.values()):
                on_progress(number / len(wanted))
                shutil.copyfile(original, Path(draft, str(number)))
            # Even an empty album keeps a new pack from taking another's photograph of the same name.
            if wanted or not place.exists():
                album.mkdir(exist_ok=True)
            for number, name in enumerate(wanted):
                copy, kept = Path(draft, str(number)), album / name
                if kept.exists():
                    if filecmp.cmp(copy, kept, shallow=False):
                        continue
                    user_content.put_aside(kept)
                kept.parent.mkdir(parents=True, exist_ok=True)
                move(copy, kept)


def _is_missing(folder: Path, name: str) -> bool:
    return not os.path.isfile(folder / name.replace("\\", "/"))  # noqa: PTH113 - `Path` raises at an odd name


def _to_bring(folder: Path, names: Iterable[str]) -> tuple[dict[Path, Path], int]:
    """Each by its path in an album, and how many more there was no room for."""
    found = {}
    for name in names:
        path = Path(os.path.normpath(name.replace("\\", "/")))
        if not path.anchor and ".." not in path.parts:
            with suppress(PhotographError):
                found[path] = photograph_in(folder, name)
    wanted, room = {}, MOST_MEGABYTES_BROUGHT * MEGABYTE
    for path, file in found.items():
        if (room := room - file.stat().st_size) >= 0:
            wanted[path] = file
    return wanted, len(found) - len(wanted)
