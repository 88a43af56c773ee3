"""What was read from each of the family's packs, kept between launches. Any of it may be deleted."""

import gzip
import os
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from game import __version__, puzzlers
from game.content.files import stamp
from game.engine.value import Value
from game.i18n.messages import language
from game.puzzlers.packs import Pack
from game.puzzlers.photographs import photographs_folder
from game.puzzlers.progress import BATCH, OnProgress
from game.puzzlers.sheets.columns import Confirmations
from game.puzzlers.sheets.confirmations import encoded
from game.storage.disk import NONSENSE, move

_LONG_FIELDS = ("puzzlers", "mistakes", "places", "photographs")


class _Head(Value, frozen=True):
    """A file's first line. Each of the others is a slice of the pack, so that none takes long to decode."""

    source: str
    photographs: str
    slices: int


def source_of(contents: bytes, confirmations: Confirmations) -> str:
    """A digest of all that decides how a pack reads, apart from its photographs."""
    digest = blake2b(f"{_reader()} {language()}".encode() + encoded(confirmations), digest_size=16)
    digest.update(contents)
    return digest.hexdigest()


@cache
def _reader() -> str:
    """In a checkout the code changes while the version stays."""
    return f"{__version__} {stamp(sorted(Path(puzzlers.__file__).parent.rglob('*.py')))}"


def photographs_of(file: Path, pack: Pack) -> str:
    """A digest that differs once any that the pack names has come, changed or gone."""
    folder, digest = photographs_folder(file), blake2b(digest_size=16)
    for name in pack.photographs:
        with suppress(ValueError):  # No file can have such a name.
            digest.update(str(stamp([folder / name.replace("\\", "/")])).encode())
    return digest.hexdigest()


class PackCache:
    """It has a file for each pack's name. Trouble with one costs only a fresh reading, so none is told."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, file: Path, source: str, on_progress: OnProgress) -> Pack | None:
        """gzip checks its sum on reaching the end, so damage is never taken for a pack."""
        with suppress(OSError, EOFError, zlib.error, *NONSENSE), gzip.open(self._place(file)) as lines:
            head, slices = msgspec.json.decode(lines.readline(), type=_Head), list[Pack]()
            if head.source != source:
                return None
            for line in lines:
                on_progress(len(slices) / max(1, head.slices))
                slices.append(msgspec.json.decode(line, type=Pack))
            if slices and len(slices) == head.slices:
                pack = _joined(slices)
                return pack if photographs_of(file, pack) == head.photographs else None
        return None

    def keep(self, file: Path, source: str, pack: Pack, photographs: str) -> None:
        slices = list(_slices(pack))
        draft = self._folder / f"{os.urandom(6).hex()}.part"
        with suppress(OSError, UnicodeError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with gzip.open(draft, "wb", compresslevel=1) as lines:
                for line in (_Head(source, photographs, len(slices)), *slices):
                    lines.write(msgspec.json.encode(line) + b"\n")
            move(draft, self._place(file))
        with suppress(OSError):
            draft.unlink()

    def was_previewed(self, file: Path) -> bool:
        return os.path.exists(self._place(file, ".previewed"))  # noqa: PTH110 - `Path.exists` may raise

    def note_previewed(self, file: Path) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._place(file, ".previewed").touch()

    def sweep(self, files: Collection[Path]) -> None:
        """Drops what was kept for any other, and what a killed game left half written."""
        wanted = {self._place(file).stem for file in files}
        with suppress(OSError):
            for kept in self._folder.iterdir():
                if kept.stem not in wanted:
                    kept.unlink()

    def _place(self, file: Path, suffix: str = ".gz") -> Path:
        return self._folder / (blake2b(os.fsencode(file.name), digest_size=8).hexdigest() + suffix)


def _slices(pack: Pack) -> Iterator[Pack]:
    """The first has the short fields too."""
    for start in range(0, max(1, *(len(getattr(pack, name)) for name in _LONG_FIELDS)), BATCH):
        long = {name: getattr(pack, name)[start : start + BATCH] for name in _LONG_FIELDS}
        yield replace(Pack("", (), ()) if start else pack, **long)


def _joined(slices: list[Pack]) -> Pack:
    long: dict[str, Any] = {
        name: tuple(chain.from_iterable(getattr(one, name) for one in slices)) for name in _LONG_FIELDS
    }
    return replace(slices[0], **long)
