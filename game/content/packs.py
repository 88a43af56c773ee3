"""The family's packs of Puzzlers. Each is read off the loop, when it is wanted and has changed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from threading import Lock

from msgspec.structs import replace as amended

from game.content.files import contents, legible, mistakes_in, stamp
from game.content.jobs import Job
from game.content.pack_cache import PackCache, photographs_of, source_of
from game.engine.puzzler import Puzzler
from game.i18n.messages import language, tr
from game.puzzlers.packs import PackError, mistake_at
from game.puzzlers.photographs import photographs_folder
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.sheets import Pack, is_pack, read_pack, write_template
from game.puzzlers.sheets.confirmations import ColumnsError, columns_file, read_confirmations
from game.puzzlers.sheets.reading import contents_of
from game.storage.folders import unused_path
from game.storage.warner import Warner
from game.text_files.plain_text import TextError

_GLANCE = 0.02
"""Seconds between two looks at a pack that is awaited."""


class PackReading:
    """A pack as it was read. One that is of no use has no Puzzlers, and mistakes that say why.

    `photographs` is their digest. If the file was `locked`, another try may fare better.
    """

    def __init__(self, file: Path, pack: Pack, *, locked: bool = False) -> None:
        self.pack, self.locked = replace(pack, name=legible(file.name)), locked
        self.photographs = photographs_of(file, pack)
        self.levels = Counter(card.level for card in pack.puzzlers)
        folder = photographs_folder(file)
        self.album = "" if folder == file.parent else folder.name

    def puzzlers(self) -> tuple[Puzzler, ...]:
        """With their photographs named from the packs folder."""
        if not self.album:
            return self.pack.puzzlers
        return tuple(
            amended(card, photograph=f"{self.album}/{card.photograph}") if card.photograph else card
            for card in self.pack.puzzlers
        )


class OwnPack:
    """A file in the packs folder, for as long as it stays the same. It has no `reading` until it is read."""

    def __init__(self, file: Path, cache: PackCache, turn: Lock) -> None:
        self.file, self.name = file, legible(file.name)
        self.reading: PackReading | None = None
        self._cache, self._turn = cache, turn
        self._stamp = self._stamp_now()
        [status] = stamp([file])
        self.size = status[1] if status else 0
        self._job: Job[None] | None = None
        self._due = True
        self._previewed: bool | None = None

    @property
    def changed(self) -> bool:
        return self._stamp != self._stamp_now()

    @property
    def being_read(self) -> bool:
        """Raises whatever went wrong on the other thread."""
        if (job := self._job) and job.done:
            job.result()
            return False
        return job is not None

    @property
    def share_read(self) -> float:
        return job.share if (job := self._job) and not job.done else float(self.reading is not None)

    @property
    def wants_a_preview(self) -> bool:
        """Whether it has something to ask the family, who have never been shown it."""
        if not (self.reading and (self.reading.pack.doubts or self.reading.pack.suggests)):
            return False
        if self._previewed is None:
            self._previewed = self._cache.was_previewed(self.file)
        return not self._previewed

    def note_previewed(self) -> None:
        self._previewed = True
        self._cache.note_previewed(self.file)

    def look_again(self) -> None:
        """The file is the same, but its photographs may not be, or its spreadsheet may have let go of it."""
        if self.reading and (self.reading.locked or self.reading.pack.photographs):
            self._due = True

    def read(self) -> None:
        """Sets about it, if there is any need."""
        if self._due and not self.being_read:
            self._due, self._job = False, Job(self._bring_up_to_date, self._turn)

    def stop(self) -> None:
        if (job := self._job) and not job.done:
            job.cancel()
            self._due, self._job = True, None

    def wait(self, seconds: float) -> None:
        if job := self._job:
            job.wait(seconds)

    def _stamp_now(self) -> object:
        return stamp([self.file, columns_file(self.file)]), language()

    def _bring_up_to_date(self, on_progress: OnProgress) -> None:
        last = self.reading
        if not last or last.locked or last.photographs != photographs_of(self.file, last.pack):
            self.reading = self._read(on_progress)

    def _read(self, on_progress: OnProgress) -> PackReading:
        file = self.file
        try:
            source = source_of(contents_of(file), confirmations := read_confirmations(file))
        except TextError as error:
            why = (mistake_at(legible(file.name), legible(str(error))),)
            pack = Pack("", (), why, doubts=why * isinstance(error, ColumnsError))
            return PackReading(file, pack, locked=isinstance(error.__cause__, OSError))
        if kept := self._cache.find(file, source, on_progress):
            return PackReading(file, kept)
        try:
            reading = PackReading(file, read_pack(file, confirmations, on_progress))
        except PackError as error:
            locked = isinstance(error.__cause__ and error.__cause__.__cause__, OSError)
            reading = PackReading(file, Pack("", (), mistakes_in(file, error)), locked=locked)
        if not (reading.locked or self.changed):
            self._cache.keep(file, source, reading.pack, reading.photographs)
        return reading


class Packs:
    """Listing them reads none. Packs are known by name in `off`, which has those that are switched off."""

    def __init__(self, folder: Path, cache: Path, warn: Warner) -> None:
        self.folder, self.cache = folder, PackCache(cache)
        self._warn = warn
        self._turn = Lock()
        self._listed: dict[Path, OwnPack] | None = None

    @property
    def all(self) -> list[OwnPack]:
        """As they stood at the last `refresh`."""
        if self._listed is None:
            self.refresh()
        return list((self._listed or {}).values())

    def on(self, off: Collection[str]) -> list[OwnPack]:
        return [own for own in self.all if own.name not in off]

    def find(self, name: str) -> OwnPack | None:
        return next((own for own in self.all if own.name == name), None)

    def refresh(self) -> None:
        before, listed = self._listed or {}, {}
        for file in filter(is_pack, contents(self.folder, self._warn)):
            if (own := before.get(file)) and not own.changed:
                own.look_again()
            else:
                own = OwnPack(file, self.cache, self._turn)
            listed[file] = own
        if self._listed is None:
            self.cache.sweep(listed)
        self._listed = listed
        for file, own in before.items():
            if listed.get(file) is not own:
                own.stop()

    def read(self, off: Collection[str]) -> list[OwnPack]:
        """Sets about those that are on, one at a time. Gives those that are not yet done."""
        for own in (on := self.on(off)):
            own.read()
        return [own for own in on if own.being_read]

    def share_read(self, off: Collection[str]) -> float:
        on = self.on(off)
        return sum(own.share_read * own.size for own in on) / max(1, sum(own.size for own in on))

    def puzzlers(self, off: Collection[str], on_progress: OnProgress = unwatched) -> tuple[Puzzler, ...]:
        """Waits until all that are on have been read. Their photographs are named from `folder`."""
        while True:
            on = self.on(off)
            if awaited := self.read(off):
                on_progress(self.share_read(off))
                awaited[0].wait(_GLANCE)
            elif on == self.on(off):  # The loop may have found a change meanwhile.
                return tuple(card for own in on if own.reading for card in own.reading.puzzlers())

    def start_one(self) -> Path:
        """Raises OSError or PackError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        # Translators: the name of a file.
        name = tr("Our Puzzlers")
        write_template(new := unused_path(self.folder / f"{name}.xlsx"))
        return new
