"""The user's own folders, and room in them. Nothing is created until something is written."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "MANSION_NIGHTS_HOME"


def home_folder() -> Path:
    """Where settings and the like are kept."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("mansion-nights", appauthor=False)


def documents_folder() -> Path:
    """Where to put a file that the user will want to find, such as the Note Pad."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() and not os.environ.get(HOME_VARIABLE) else home_folder()


def unused_path(path: Path) -> Path:
    """`path`, numbered if need be so that writing to it replaces nothing."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem} {number}")
    return candidate


def crowded_out(newest: Path, pattern: str, most: int) -> list[Path]:
    """The oldest files of its kind, for which the folder has no room now. Raises OSError."""
    others = [path for path in newest.parent.glob(pattern) if path != newest and path.is_file()]
    others.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return others[most - 1 :]
