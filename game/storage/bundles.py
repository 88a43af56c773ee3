"""Folders of files that are read and written as one."""

import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias
from unicodedata import normalize

from game.storage.disk import move, remove_folder

Bundle: TypeAlias = Mapping[str, bytes]
"""Each file's contents, by its path within the folder, written with `/`."""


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
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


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
