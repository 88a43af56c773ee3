"""All of the family's own things: their mansions, packs and names."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.files import REPLACED
from game.content.names import OwnNames
from game.storage.cast import Cast
from game.storage.copies import Copies
from game.storage.disk import move
from game.storage.folders import unused_path
from game.storage.warner import Warner

if TYPE_CHECKING:
    from game.content.mansions import Mansions
    from game.content.pack_copies import PackCopies
    from game.content.packs import Packs
    from game.content.written import WrittenPack
    from game.mansion.model import Mansion


class UserContent:
    """Nothing is read or imported until wanted. `main` and `cast` give the bundled mansion and names."""

    def __init__(
        self, folder: Path, warn: Warner, main: Callable[[], "Mansion"], cast: Callable[[], Cast]
    ) -> None:
        self.folder = folder
        self.bundled_cast = cast
        self.copies = Copies(folder / "copies", warn)
        self.names = OwnNames(folder / "names.toml", cast)
        self._main, self._warn = main, warn

    @cached_property
    def mansions(self) -> "Mansions":
        from game.content.mansions import Mansions

        return Mansions(self.folder / "mansions", self._main, self.copies, self._warn)

    @cached_property
    def packs(self) -> "Packs":
        from game.content.packs import Packs

        return Packs(self.folder / "packs", self.folder / "cache" / "packs", self._warn)

    @cached_property
    def pack_copies(self) -> "PackCopies":
        from game.content.pack_copies import PackCopies

        return PackCopies(self.packs, self.copies)

    @cached_property
    def written(self) -> "WrittenPack":
        from game.content.written import WrittenPack

        return WrittenPack(self.folder / "packs", self._warn)

    def put_aside(self, path: Path) -> Path:
        """What the family made is never deleted. Gives its new place, or raises OSError."""
        aside = unused_path(self.folder / REPLACED / path.name)
        aside.parent.mkdir(parents=True, exist_ok=True)
        move(path, aside)
        return aside
