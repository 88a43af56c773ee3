"""What a file or folder that is dropped on the window turns out to be."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from game.content.files import as_listed, legible, mistakes_in
from game.content.mansions import ARCHIVES, maps_folder, own_files, project_files
from game.content.pack_drafts import PackDraft
from game.content.user import UserContent
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.mansion.errors import MansionError
from game.mansion.loading import inspect_mansion, is_map
from game.puzzlers import photographs
from game.puzzlers.packs import PackError
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.sheets import confirmations, is_pack
from game.storage.cast import CastError, is_names_file, load_cast
from game.storage.copies import Bundle, write_bundle
from game.storage.disk import move, write_durably

_WHAT_TO_DROP = msg("Drop a mansion’s folder, a sheet of Puzzlers (.xlsx or .csv), or names.toml.")


class DropKind(Enum):
    MANSION = auto()
    PACK = auto()
    NAMES = auto()


class DropError(Exception):
    """Something dropped is of no use. `mistakes` say why."""

    def __init__(self, path: Path, *mistakes: str, notes: tuple[str, ...] = ()) -> None:
        super().__init__("\n".join(mistakes))
        self.name, self.mistakes, self.notes = legible(path.name), mistakes, notes


@dataclass(frozen=True)
class DroppedItem:
    """Something sound, and the `place` where it belongs. It has no `contents` if it is there already.

    A pack has a `draft`, for the family to look over before it is put in.
    """

    kind: DropKind
    place: Path
    contents: Bundle | bytes | None = field(repr=False)
    draft: PackDraft | None = None

    @property
    def clashes(self) -> bool:
        """Whether something else has its place."""
        return self.place.exists() and not self._is_in_place()

    def put_in(self, user_content: UserContent, on_progress: OnProgress = unwatched) -> Path:
        """Gives its place. Whatever had that is put aside, and put back if OSError is raised."""
        if self.draft:
            self.draft.keep_at(self.place, user_content, on_progress)
        if self.contents is None or self._is_in_place():
            return as_listed(self.place)
        aside = user_content.put_aside(self.place) if self.place.exists() else None
        try:
            self.place.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(self.contents, bytes):
                write_durably(self.place, self.contents)
            else:
                write_bundle(self.place, self.contents)
        except OSError:
            if aside:
                move(aside, self.place)
            raise
        return as_listed(self.place)

    def _is_in_place(self) -> bool:
        with suppress(OSError):
            if isinstance(self.contents, bytes):
                return self.place.read_bytes() == self.contents
            if self.contents:
                floors = {file.name for file in self.place.iterdir() if is_map(file)}
                same = ((self.place / name).read_bytes() == file for name, file in self.contents.items())
                return floors <= self.contents.keys() and all(same)
        return self.contents is None


def _things_in(path: Path) -> Iterator[Path]:
    """A floor or a Tiled project stands for its whole mansion, and a folder of packs for each of them."""
    path = path.absolute()
    with suppress(OSError):
        if path.is_file() and (is_map(path) or path.suffix.lower() == ".tiled-project"):
            path = path.parent
        elif path.is_dir() and not maps_folder(path) and (packs := sorted(filter(is_pack, path.iterdir()))):
            yield from packs
            return
    yield path


def all_things_in(paths: Iterable[Path]) -> list[Path]:
    """Photographs and the like that come with a pack are left to it."""
    things = list(dict.fromkeys(thing for path in paths for thing in _things_in(path)))
    if not any(map(is_pack, things)):
        return things
    albums = set(map(photographs.album_of, filter(is_pack, things)))
    belongings = (*photographs.SUFFIXES, confirmations.SUFFIX)
    return [one for one in things if not (one in albums or one.name.lower().endswith(belongings))]


def examine(path: Path, user_content: UserContent, on_progress: OnProgress = unwatched) -> DroppedItem:
    """Changes nothing. Raises DropError. A pack may take seconds, and can be examined on any thread."""
    try:
        if not path.exists():
            raise DropError(path, tr("There is no such file or folder as {path}.", path=legible(path)))
        if folder := maps_folder(path):
            return _mansion(folder, user_content)
        if is_names_file(path):
            return _names(path, user_content)
        if path.is_file() and is_pack(path):
            place = user_content.packs.folder / path.name
            draft = PackDraft(path, place, on_progress)
            return DroppedItem(DropKind.PACK, place, draft.contents, draft)
    except PackError as error:
        raise DropError(path, *str(error).splitlines()) from error
    except MansionError as error:
        raise DropError(path, *error.mistakes, notes=error.notes) from error
    except OSError as error:
        raise DropError(path, tr("It cannot be read ({cause}).", cause=error.strerror)) from error
    cause = (
        tr("It must be unpacked first.")
        if path.suffix.lower() in ARCHIVES
        else tr("It is nothing that the game can use.")
    )
    raise DropError(path, sentences(cause, tr(_WHAT_TO_DROP)))


def _mansion(folder: Path, user_content: UserContent) -> DroppedItem:
    user_content.mansions.refresh()
    for listing in user_content.mansions.all:
        if listing.folder.exists() and listing.folder.samefile(folder):
            if listing.mistakes:
                raise MansionError(*listing.mistakes, notes=listing.notes)
            return DroppedItem(DropKind.MANSION, listing.folder, None)
    bundle = {**own_files(inspect_mansion(folder), folder), **project_files(folder)}
    name = folder.resolve().name.lstrip(".") or tr("Mansion")
    return DroppedItem(DropKind.MANSION, user_content.mansions.folder / name, bundle)


def _names(file: Path, user_content: UserContent) -> DroppedItem:
    try:
        load_cast(file, user_content.bundled_cast())
    except CastError as error:
        raise DropError(file, *mistakes_in(file, error)) from error
    return DroppedItem(DropKind.NAMES, user_content.names.file, file.read_bytes())
