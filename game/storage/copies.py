"""Copies of the family's mansions and packs, kept for the saved games that use them."""

import os
import re
import shutil
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias
from unicodedata import normalize

from game.storage.disk import move, remove_folder
from game.storage.warner import Warner

Bundle: TypeAlias = Mapping[str, bytes]
"""Each file's contents, by its path within the folder, written with `/`."""

_DIGEST = re.compile("[0-9a-f]{32}")
_DRAFT = re.compile(r"\.[0-9a-f]+\.part")
ANNEX = "kept-photographs"
"""A folder in a copy for files that are too large to read at every look. The digest leaves it out."""
GRACE = 600
"""Seconds for which a copy is spared after use: another window's game may be about to need it."""


def is_litter(path: Path) -> bool:
    """What file managers and archivers leave in a folder that they have been through."""
    return path.name.startswith("._") or path.name.lower() in (
        "thumbs.db",
        "desktop.ini",
        ".ds_store",
        "__macosx",
    )


def read_bundle(folder: Path) -> Bundle:
    files = (file for file in folder.rglob("*") if file.is_file() and not is_litter(file))
    annex = folder / ANNEX
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files if file.parent != annex}


def write_bundle(folder: Path, bundle: Bundle) -> None:
    """`folder` must not exist. It appears whole or not at all."""
    draft = folder.with_name(f".{os.urandom(6).hex()}.part")
    try:
        draft.mkdir(parents=True)
        for name, contents in bundle.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(contents)
        move(draft, folder)
    finally:
        with suppress(OSError):
            remove_folder(draft)


def digest_of(bundle: Bundle) -> str:
    """128 bits of SHA-256, which keeps paths short enough for Windows."""
    whole = sha256()
    for name in sorted(bundle, key=lambda name: normalize("NFC", name)):
        # macOS may give a name back with its accents apart from their letters.
        whole.update(
            normalize("NFC", name).encode(errors="surrogatepass") + b"\0" + sha256(bundle[name]).digest()
        )
    return whole.hexdigest()[:32]


class Copies:
    """Each is a folder named by the digest of its contents, so any number of games share one."""

    def __init__(self, folder: Path, warn: Warner) -> None:
        self._folder = folder
        self._warn = warn

    def keep(self, bundle: Bundle) -> str:
        """Its digest. With no room for it there is a warning, and `find` will not find it."""
        digest = digest_of(bundle)
        try:
            if not self.find(digest):
                remove_folder(self._folder / digest)
                write_bundle(self._folder / digest, bundle)
        except OSError as error:
            if not self.find(digest):  # Another window may have been quicker.
                self._warn.cannot_write(self._folder, error)
        return digest

    def find(self, digest: str) -> Path | None:
        """The copy's folder, unless it is gone or has been altered."""
        folder = self._folder / digest
        with suppress(OSError):
            if _DIGEST.fullmatch(digest) and folder.is_dir() and digest_of(read_bundle(folder)) == digest:
                with suppress(OSError):
                    os.utime(folder)
                return folder
        return None

    def sweep(self, in_use: Callable[[], Collection[str] | None]) -> None:
        """Removes those that no saved game uses. If `in_use` cannot tell, all stay."""
        with suppress(OSError):
            ours = (
                one
                for one in self._folder.iterdir()
                if _DIGEST.fullmatch(one.name) or _DRAFT.fullmatch(one.name)
            )
            idle = [one for one in ours if time.time() - one.stat().st_mtime > GRACE]
            if idle and (wanted := in_use()) is not None:
                for folder in idle:
                    if folder.name not in wanted:
                        # Nobody is kept waiting for this: what is held goes in a later sweep.
                        shutil.rmtree(folder, ignore_errors=True)
