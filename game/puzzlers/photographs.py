"""Finding the photograph that a pack names for a card."""

from pathlib import Path

from game.i18n.messages import tr
from game.text_files.plain_text import MEGABYTE, quoted

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp")
MOST_MEGABYTES = 20


class PhotographError(Exception):
    """The message is a fault, such as can follow a row's number."""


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
