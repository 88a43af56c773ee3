"""The family's packs of Puzzlers."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from game.content.files import Stamp, contents, legible, mistakes_in, stamp
from game.engine.puzzler import Puzzler
from game.i18n.messages import tr
from game.puzzlers.packs import PackError
from game.puzzlers.sheets import Pack, is_pack, read_pack, write_template
from game.storage.folders import unused_path
from game.storage.warner import Warner


def pack_in(file: Path) -> Pack:
    """Named for its file. One that is of no use has no Puzzlers, and mistakes that say why."""
    try:
        pack = read_pack(file)
    except PackError as error:
        return Pack(legible(file.name), (), mistakes_in(file, error))
    return replace(pack, name=legible(file.name))


class Packs:
    def __init__(self, folder: Path, warn: Warner) -> None:
        self.folder = folder
        self._warn = warn
        self._read: dict[Path, tuple[Stamp, Pack]] | None = None

    @property
    def all(self) -> list[Pack]:
        """As they stood at the last `refresh`."""
        if self._read is None:
            self.refresh()
        return [pack for _, pack in (self._read or {}).values()]

    def refresh(self) -> None:
        """A pack that gave nothing is read again: its spreadsheet may have had it locked."""
        before, self._read = self._read or {}, {}
        for file in filter(is_pack, contents(self.folder, self._warn)):
            now, (then, pack) = stamp([file]), before.get(file, (None, None))
            self._read[file] = now, pack if pack and pack.puzzlers and then == now else pack_in(file)

    def puzzlers(self, off: Collection[str]) -> tuple[Puzzler, ...]:
        return tuple(card for pack in self.all if pack.name not in off for card in pack.puzzlers)

    def start_one(self) -> Path:
        """Raises OSError or PackError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        # Translators: the name of a file.
        name = tr("Our Puzzlers")
        write_template(new := unused_path(self.folder / f"{name}.xlsx"))
        return new
