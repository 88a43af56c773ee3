"""The family's names file, which lies over the bundled one."""

from collections.abc import Callable
from pathlib import Path
from textwrap import wrap

from msgspec.structs import astuple, replace

from game.content.files import Stamp, mistakes_in, stamp
from game.i18n.grammar import name_of
from game.i18n.messages import ENGLISH, language, tr
from game.storage.cast import Cast, CastError, Character, load_cast, names_file_for


class OwnNames:
    """While the file has `mistakes`, the bundled names serve."""

    def __init__(self, file: Path, bundled: Callable[[], Cast]) -> None:
        self.file = file
        self.mistakes: tuple[str, ...] = ()
        self.told = True
        """Whether the family knows of them."""
        self._bundled = bundled
        self._cast: Cast | None = None
        self._by_language: dict[str, Cast] = {}
        self._stamp: Stamp | None = None
        self._read_in = language()

    @property
    def cast(self) -> Cast:
        """People go by their names in the player's language. Weapons keep the English that `the` looks up."""
        if language() not in self._by_language:
            self._by_language[language()] = self.translated(self.as_written)
        return self._by_language[language()]

    @property
    def as_written(self) -> Cast:
        """It is the same in every language, and so is what is stored."""
        if self._stamp is None:
            self.refresh()
        return self._cast or self._bundled()

    def translated(self, cast: Cast) -> Cast:
        return _translated(cast, self._bundled())

    @property
    def exists(self) -> bool:
        return self._stamp not in (None, [None])

    def refresh(self) -> None:
        """Mistakes are worded afresh in another language, but are not told again."""
        changed = (now := stamp([self.file])) != self._stamp
        if not changed and self._read_in == language():
            return
        told, self._read_in = self.told and not changed, language()
        bundled = self._bundled()
        self._by_language.clear()
        self._stamp, self._cast, self.mistakes, self.told = now, None, (), True
        try:
            self._cast = load_cast(self.file, bundled) if self.exists else None
        except CastError as error:
            self.mistakes, self.told = mistakes_in(self.file, error), told

    def start_one(self) -> Path:
        """The bundled names, to be edited. A file that is already there is left as it is. Raises OSError."""
        if not self.file.exists():
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_bytes(_annotated(names_file_for(self._bundled())).encode())
        return self.file


def _annotated(bundled: str) -> str:
    """With its notes in the family's language. Its names stay, so that they go on following the language."""
    if language() == ENGLISH:
        return bundled
    notes = tr(
        "The names that the game shows. Change any of them, and save this file as plain text. "
        "Change only what stands between the straight quotes. A name has 1 to 24 characters, and no two "
        "may be the same. Whatever you leave in English, or delete, is shown in the game’s language.\n"
        "Leave the line with “format” as it is. “host” welcomes the guests, and “victim” is murdered. "
        "Under [guests], “name” is used all through the game, and “full_name” and “calling” are shown when "
        "guests are chosen. Under [weapons], give each weapon’s name with no article."
    )
    head = [f"# {line}" for paragraph in notes.splitlines() for line in wrap(paragraph, 90)]
    rest = [line for line in bundled.splitlines() if not line.startswith("#")]
    return "\n".join([*head, *rest, ""])


def _translated(cast: Cast, bundled: Cast) -> Cast:
    """Whatever name the family has changed stays as they typed it."""

    def name(given: str, usual: str) -> str:
        return name_of(usual) if given == usual else given

    guests = {
        guest: Character(*map(name, astuple(character), astuple(bundled.guests[guest])))
        for guest, character in cast.guests.items()
    }
    return replace(
        cast, host=name(cast.host, bundled.host), victim=name(cast.victim, bundled.victim), guests=guests
    )
