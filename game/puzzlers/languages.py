"""Where a language keeps its Puzzlers, and the words that the generators, the rooms and the judge need."""

from pathlib import Path

from game.i18n.messages import ENGLISH, PSEUDO, languages
from game.paths import ASSETS

PUZZLERS = ASSETS / "puzzlers"


def written_as(language: str) -> str:
    """The made-up language is English in disguise, and so has English cards and words."""
    return ENGLISH if language == PSEUDO else language


def folder_of(language: str) -> Path:
    """It need not exist."""
    return PUZZLERS if written_as(language) == ENGLISH else PUZZLERS / language


def words_file(language: str, name: str) -> Path:
    """It need not exist. It is a folder down, where it is not taken for a pack."""
    return folder_of(language) / "words" / f"{name}.toml"


def language_of(path: Path) -> str | None:
    """That of one of the game's own folders of Puzzlers, or of a pack in one."""
    folder = (path if path.is_dir() else path.parent).resolve()
    return next((code for code in languages() if folder == folder_of(code).resolve()), None)
