"""Finding the photograph that a pack names for a card, and checking it without decoding it."""

import re
from contextlib import suppress
from pathlib import Path

from game.i18n.messages import tr
from game.text_files.plain_text import MEGABYTE, quoted

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp")
MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 52
"""Phones save up to 50."""
# imagesize measures other formats too, such as SVG, whose header does not bound what is decoded.
_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8|BM|RIFF....WEBP", re.DOTALL)


class PhotographError(Exception):
    """The message is a fault, such as can follow a row's number."""


def album_of(pack: Path) -> Path:
    """Where the photographs of a pack that was dropped are put, apart from every other pack's."""
    return pack.with_name(f"{pack.name}.photographs")


def photographs_folder(pack: Path) -> Path:
    """The folder in which a pack's photographs are looked for: its album if it has one, or else its own."""
    with suppress(OSError):
        if (album := album_of(pack)).is_dir() and not album.is_symlink():
            return album
    return pack.parent


def photograph_in(folder: Path, name: str) -> Path:
    """The file that a pack in `folder` means by `name`. No name or link can lead out of that folder."""
    named = quoted(name)
    if "://" in name:
        raise PhotographError(
            tr("its photograph {name} is on the web; save it beside the pack, and name that file", name=named)
        )
    try:
        file = (folder / name.replace("\\", "/")).resolve()
        inside = file.is_relative_to(folder.resolve())
        size = file.stat().st_size if inside and file.is_file() else None
    except (OSError, ValueError, RuntimeError):
        inside, size = True, None
    if not inside:
        raise PhotographError(
            tr("its photograph {name} is outside the pack’s folder; put it beside the pack", name=named)
        )
    if size is None:
        raise PhotographError(tr("its photograph {name} is not in the pack’s folder", name=named))
    if file.suffix.lower() not in SUFFIXES:
        raise PhotographError(tr("its photograph {name} must be saved as JPEG or PNG", name=named))
    if size > MOST_MEGABYTES * MEGABYTE:
        raise PhotographError(
            tr("its photograph {name} is over {most} MB; make it smaller", name=named, most=MOST_MEGABYTES)
        )
    return file


def check_photograph(file: Path) -> None:
    """Raises PhotographError unless it begins as a picture of a size that may be decoded. It is quick."""
    import imagesize  # It brings urllib and ssl, which would lengthen every launch by a tenth.

    try:
        with file.open("rb") as stream:
            known = _SIGNATURE.match(stream.read(12))
            stream.seek(0)
            width, height = imagesize.get(stream, exif_rotation=False) if known else (0, 0)
    except (OSError, ValueError):
        width = height = 0
    if min(width, height) <= 0:
        raise unreadable(file)
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise PhotographError(
            tr(
                "its photograph {name} is over {most} megapixels; make it smaller",
                name=quoted(file.name),
                most=MOST_MEGAPIXELS,
            )
        )


def unreadable(file: Path) -> PhotographError:
    return PhotographError(
        tr("its photograph {name} cannot be read; save it again as JPEG or PNG", name=quoted(file.name))
    )
