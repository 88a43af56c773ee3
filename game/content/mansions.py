"""The mansions that a table may choose among, the copies that games are played in, and starting one."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.files import Stamp, contents, legible, stamp
from game.edition import edition
from game.i18n.messages import language, msg, tr
from game.mansion.checks import notes
from game.mansion.errors import MansionError
from game.mansion.loading import inspect_mansion, is_map, load_mansion
from game.mansion.model import Mansion
from game.paths import MAPS
from game.storage.address import MAIN, Address
from game.storage.copies import Bundle, Copies, is_litter, read_bundle, write_bundle
from game.storage.folders import unused_path
from game.storage.warner import Warner

ARCHIVES = (".zip", ".7z", ".rar", ".gz", ".tgz")
GATEHOUSE = MAPS / "gatehouse"
_TITLES = {MAIN.name: msg("The Mansion"), GATEHOUSE.name: msg("The Gatehouse")}


def title_of(address: Address) -> str:
    if address.own:
        return address.name
    name = main.name if not address.name and (main := edition().mansion) else address.name
    if name in _TITLES:
        return tr(_TITLES[name])
    # Translators: a mansion that somebody has added to the game's own, named for its folder.
    return tr("The {name}", name=legible(name).replace("-", " ").title().removeprefix("The "))


def own_files(mansion: Mansion, folder: Path) -> Bundle:
    """All that it is made of, save the game's tilesets. Raises MansionError if one has just gone."""
    home = folder.resolve()
    try:
        inside = (file for file in mansion.files if file.is_relative_to(home))
        return {file.relative_to(home).as_posix(): file.read_bytes() for file in inside}
    except OSError as error:
        mistake = tr("{file}: cannot be read ({cause}).", file=error.filename, cause=error.strerror)
        raise MansionError(mistake) from error


class Listing:
    """One mansion in the list. It is read when it is first asked about."""

    def __init__(self, address: Address, folder: Path, load: Callable[[Path], Mansion]) -> None:
        self.address = address
        self.folder = folder
        self._load = load
        self._watched: list[Path] = []
        self._stamp: tuple[Stamp, str] | None = None

    @property
    def title(self) -> str:
        return title_of(self.address)

    @property
    def mansion(self) -> Mansion | None:
        return self._read if isinstance(self._read, Mansion) else None

    @property
    def mistakes(self) -> tuple[str, ...]:
        return self._read.mistakes if isinstance(self._read, MansionError) else ()

    @property
    def notes(self) -> tuple[str, ...]:
        """What is no mistake, but is left out of play."""
        read = self._read
        return read.notes if isinstance(read, MansionError) else (*notes(read.board), *read.remarks)

    @property
    def is_current(self) -> bool:
        """Whether it was sound, and neither its files nor the language of its notes has changed since."""
        return self._stamp == (stamp(self._watched), language())

    @cached_property
    def _read(self) -> Mansion | MansionError:
        try:
            mansion = self._load(self.folder)
        except MansionError as error:
            return error
        self._watched = [self.folder, *mansion.files]
        self._stamp = stamp(self._watched), language()
        return mansion


class Venue(NamedTuple):
    """A mansion that is ready for a game, and how a save will find it again."""

    address: Address
    mansion: Mansion


def maps_folder(folder: Path) -> Path | None:
    """The folder that holds the floors. Unpacking an archive often leaves it inside another."""
    with suppress(OSError):
        inside = [one for one in folder.iterdir() if not (one.name.startswith(".") or is_litter(one))]
        if any(map(is_map, inside)):
            return folder
        if len(inside) == 1 and not inside[0].is_symlink():
            return maps_folder(inside[0])
    return None


class Mansions:
    """`main` gives the main mansion, which `BundledContent` loads."""

    def __init__(self, folder: Path, main: Callable[[], Mansion], copies: Copies, warn: Warner) -> None:
        self.folder = folder
        self._main = Listing(MAIN, edition().main_mansion, lambda _: main())
        self._copies = copies
        self._warn = warn
        self._all: list[Listing] = []
        self._latest_copy: Venue | None = None

    @property
    def all(self) -> list[Listing]:
        """The bundled ones, then the family's, as they stood at the last `refresh`."""
        if not self._all:
            self.refresh()
        return self._all

    def refresh(self) -> None:
        current = {(one.address, one.folder): one for one in self._all[1:] if one.is_current}
        found = (*self._bundled(), *self._of_the_family())
        self._all = [self._main, *(current.get((one.address, one.folder), one) for one in found)]

    def find(self, address: Address) -> Listing | None:
        return next((one for one in self.all if one.address == replace(address, copy="")), None)

    def for_a_new_game(self, listing: Listing) -> Venue:
        """The family's own is played in a copy, which no edit can disturb. Raises MansionError."""
        if listing.mansion is None:
            raise MansionError(*listing.mistakes)
        if not listing.address.own:
            return Venue(listing.address, listing.mansion)
        digest = self._copies.keep(own_files(listing.mansion, listing.folder))
        address = replace(listing.address, copy=digest)
        return Venue(address, self._copy(address) or listing.mansion)

    def of_a_save(self, address: Address) -> Mansion | None:
        """The copy that was kept for it or, failing that, today's mansion of that name."""
        if copy := self._copy(address):
            return copy
        self.refresh()
        listing = self.find(address)
        return listing.mansion if listing else None

    def _copy(self, address: Address) -> Mansion | None:
        if not (folder := self._copies.find(address.copy)):
            return None
        if not (self._latest_copy and self._latest_copy.address.copy == address.copy):
            try:
                self._latest_copy = Venue(address, load_mansion(folder))
            except MansionError:
                return None
        return self._latest_copy.mansion

    def _bundled(self) -> list[Listing]:
        """An edition's own mansion takes the place of all of ours."""
        if edition().mansion:
            return []
        folders = (folder for folder in contents(MAPS, self._warn) if maps_folder(folder) == folder)
        return [Listing(Address(legible(folder.name)), folder, load_mansion) for folder in folders]

    def _of_the_family(self) -> list[Listing]:
        """A stray map or archive is listed too, so that it can say why it is of no use."""
        return [
            Listing(Address(legible(path.name), own=True), maps_folder(path) or path, _inspect)
            for path in contents(self.folder, self._warn)
            if _is_meant_for_one(path)
        ]


def _is_meant_for_one(path: Path) -> bool:
    if not os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
        return is_map(path) or path.suffix.lower() in ARCHIVES
    return bool(maps_folder(path)) or not (path.name == "tilesets" or is_litter(path))


def _inspect(path: Path) -> Mansion:
    if os.path.isdir(path):  # noqa: PTH112
        return inspect_mansion(path)
    if path.suffix.lower() in ARCHIVES:
        raise MansionError(tr("{file}: a mansion is a folder. Unpack it.", file=path.name))
    raise MansionError(
        tr(
            "{file}: a mansion is a folder. Put it in a folder of its own, with its other floors.",
            file=path.name,
        )
    )


def start_a_mansion(folder: Path) -> Path:
    """A copy of the Gatehouse with tilesets of its own, so that Tiled opens it anywhere. Raises OSError."""
    floors = _files_in(maps_folder(GATEHOUSE) or MAPS, "*.tmx")
    bundle = {name: floor.replace(b'="../tilesets/', b'="tilesets/') for name, floor in floors.items()}
    bundle |= {f"tilesets/{name}": file for name, file in read_bundle(MAPS / "tilesets").items()}
    # Translators: the name of a folder.
    new = unused_path(folder / tr("My Mansion"))
    write_bundle(new, {**bundle, **project_files(MAPS)})
    return new


def project_files(folder: Path) -> Bundle:
    """What tells Tiled of the classes and their properties."""
    return {**_files_in(folder, "*.tiled-project"), **_files_in(folder, "objecttypes.xml")}


def _files_in(folder: Path, pattern: str) -> Bundle:
    files = (file for file in folder.glob(pattern) if file.is_file() and not file.is_symlink())
    return {file.name: file.read_bytes() for file in files}
