"""A household's Chronicles: who plays each, and how its chapters have ended."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.engine.midnight.chapters import CHAPTERS
from game.engine.midnight.options import MidnightOptions
from game.engine.notebook import Marking
from game.engine.seats import Seat
from game.engine.value import Value
from game.storage.json_store import JsonStore
from game.storage.profiles import LastTable, Name, Profiles
from game.storage.save_format import Bookmark
from game.storage.warner import Warner


class ChapterResult(Value, frozen=True):
    """`game` is the bookmark's. The ending is `told` once the table has seen or skipped it."""

    game: str
    chapter: Annotated[int, Meta(ge=1, le=len(CHAPTERS))]
    won: bool
    told: bool = False


class Chronicle(Value, frozen=True):
    """The `seats` and the `options` are those of its last game, and `results` are oldest first."""

    id: str
    name: Name
    seats: tuple[Seat, ...] = ()
    options: MidnightOptions = MidnightOptions()
    results: tuple[ChapterResult, ...] = ()

    def __post_init__(self) -> None:
        _ = self.table

    @property
    def table(self) -> LastTable:
        """Raises ValueError unless it could sit down."""
        return LastTable(self.seats, (Marking.FOR_ME,) * len(self.seats), midnight=self.options)

    @property
    def played(self) -> int:
        """How many chapters have ended, won or lost."""
        return max((result.chapter for result in self.results), default=0)

    @property
    def next_chapter(self) -> int | None:
        return self.played + 1 if self.played < len(CHAPTERS) else None

    @property
    def won(self) -> frozenset[int]:
        """Playing a chapter again can win it, but cannot lose it."""
        return frozenset(result.chapter for result in self.results if result.won)

    @property
    def untold(self) -> ChapterResult | None:
        return next((result for result in self.results if not result.told), None)

    def after_playing(self, bookmark: Bookmark, *, won: bool) -> "Chronicle":
        """A game that ends twice, because its save outlived a kill, has one result."""
        others = [result for result in self.results if result.game != bookmark.game]
        won = won or any(result.won for result in self.results if result.game == bookmark.game)
        return replace(self, results=(*others, ChapterResult(bookmark.game, bookmark.chapter, won)))

    def after_telling(self, game: str) -> "Chronicle":
        results = (replace(one, told=True) if one.game == game else one for one in self.results)
        return replace(self, results=tuple(results))

    def without(self, name: str) -> "Chronicle":
        return replace(self, seats=Profiles(table=self.table).without(name).table.seats)


class ChroniclesFile(Value, frozen=True):
    """The Chronicle that was last played comes first. `revision` counts the changes."""

    format: Literal[1] = 1
    revision: Annotated[int, Meta(ge=0)] = 0
    chronicles: tuple[Chronicle, ...] = ()


class Chronicles:
    """The file is written twice over, so that one damaged file loses nothing. The later revision holds.

    Nothing is read until it is wanted, and then afresh, since another copy of the game may have changed it.
    """

    def __init__(self, folder: Path, warn: Warner) -> None:
        self._paths = folder / "chronicles.json", folder / "chronicles-spare.json"
        self._warn = warn
        self._known = ChroniclesFile()
        """It is ahead of the files if they cannot be written."""

    def all(self) -> tuple[Chronicle, ...]:
        self._known = _latest(*(store.value for store in self._stores()), self._known)
        return self._known.chronicles

    def find(self, chronicle_id: str) -> Chronicle | None:
        return next((one for one in self.all() if one.id == chronicle_id), None)

    def take_up(self, chronicle: Chronicle, change: Callable[[Chronicle], Chronicle]) -> None:
        """Changes it as it now stands, and puts it first. One that is not yet stored is added."""

        def first(stored: tuple[Chronicle, ...]) -> tuple[Chronicle, ...]:
            now = next((one for one in stored if one.id == chronicle.id), chronicle)
            return change(now), *(one for one in stored if one is not now)

        self._change(first)

    def rename(self, chronicle: Chronicle, name: str) -> None:
        """It keeps its place. One that is not yet stored is added."""
        if self.find(chronicle.id):
            self._change_one(chronicle.id, lambda one: replace(one, name=name))
        else:
            self.take_up(chronicle, lambda one: replace(one, name=name))

    def record(self, bookmark: Bookmark, *, won: bool) -> None:
        """A Chronicle that has been deleted stays deleted."""
        self._change_one(bookmark.chronicle, lambda one: one.after_playing(bookmark, won=won))

    def mark_told(self, chronicle_id: str, game: str) -> None:
        self._change_one(chronicle_id, lambda one: one.after_telling(game))

    def delete(self, chronicle_id: str) -> None:
        self._change(lambda stored: tuple(one for one in stored if one.id != chronicle_id))

    def forget(self, name: str) -> None:
        """The player leaves every table. The chapters are the household's, and stay."""
        if any(one.without(name) != one for one in self.all()):
            self._change(lambda stored: tuple(one.without(name) for one in stored))

    def restore_if_missing(self) -> None:
        if self._known.chronicles and not all(path.exists() for path in self._paths):
            self._change(lambda stored: stored)

    def _change_one(self, chronicle_id: str, change: Callable[[Chronicle], Chronicle]) -> None:
        self._change(lambda stored: tuple(change(one) if one.id == chronicle_id else one for one in stored))

    def _change(self, change: Callable[[tuple[Chronicle, ...]], tuple[Chronicle, ...]]) -> None:
        first, spare = self._stores()

        def changed(found: ChroniclesFile) -> ChroniclesFile:
            old = _latest(found, spare.value, self._known)
            return ChroniclesFile(revision=old.revision + 1, chronicles=change(old.chronicles))

        first.change(changed)
        self._known = first.value
        spare.change(lambda found: _latest(found, self._known))

    def _stores(self) -> list[JsonStore[ChroniclesFile]]:
        return [JsonStore(path, ChroniclesFile, self._warn) for path in self._paths]


def _latest(*files: ChroniclesFile) -> ChroniclesFile:
    return max(files, key=lambda file: file.revision)
