"""Where a language keeps its Puzzlers, and the words that the generators, the rooms and the judge need."""

from functools import cache
from pathlib import Path

from game.edition import edition
from game.i18n.messages import ENGLISH, PSEUDO, language, languages
from game.paths import ASSETS

PUZZLERS = ASSETS / "puzzlers"


def or_the_tables(code: str | None) -> str:
    """A player's or a card's language, or else the table's. A save may name one that is not installed."""
    return code if code and _is_installed(code, edition().left_out.languages) else language()


@cache
def _is_installed(code: str, left_out: tuple[str, ...]) -> bool:
    return code in languages() and code not in left_out


def written_as(code: str) -> str:
    """The made-up language is English in disguise, and so has English cards and words."""
    return ENGLISH if code == PSEUDO else code


def folder_of(code: str) -> Path:
    """It need not exist."""
    return PUZZLERS if written_as(code) == ENGLISH else PUZZLERS / code


def words_file(code: str, name: str) -> Path:
    """It need not exist. It is a folder down, where it is not taken for a pack."""
    return folder_of(code) / "words" / f"{name}.toml"


def language_of(path: Path) -> str | None:
    """That of one of the game's own folders of Puzzlers, or of a pack in one."""
    folder = (path if path.is_dir() else path.parent).resolve()
    return next((code for code in languages() if folder == folder_of(code).resolve()), None)
