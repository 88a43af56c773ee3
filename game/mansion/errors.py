"""What can be wrong with a mansion's files, and how it is worded."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.i18n.messages import msg, tr

_LONGEST_FIELD = 1000


@dataclass(frozen=True, init=False)
class Fault:
    """A message that lacks only its field {where}. Equal faults are one fault, wherever they show.

    >>> Fault(msg('{where}: overlaps "{room}".'), room="Study").at("attic.tmx")
    'attic.tmx: overlaps "Study".'
    """

    message: str
    fields: tuple[tuple[str, object], ...]

    def __init__(self, message: str, /, **fields: object) -> None:
        object.__setattr__(self, "message", message)
        object.__setattr__(self, "fields", tuple(fields.items()))

    def at(self, where: str) -> str:
        return tr(self.message, where=where, **dict(self.fields))


class MansionError(Exception):
    """One or more mistakes, each a line that says where it is and what to change.

    `notes` are no mistakes: they say what would be left out of play even once those are mended.
    """

    def __init__(self, *mistakes: str, notes: Iterable[str] = ()) -> None:
        self.mistakes = tuple(dict.fromkeys(mistakes))
        self.notes = tuple(notes)
        super().__init__("\n".join(self.mistakes))


class LimitError(MansionError):
    """The mansion is too large to read any further."""


class SourceError(Exception):
    """Why one file cannot be used: a message that lacks only its field {file}.

    Whoever needed the file knows what to call it.
    """

    def __init__(self, message: str, /, **fields: object) -> None:
        super().__init__(message)
        self._message = message
        # A field may quote the file, and be repeated in many mistakes.
        self._fields = {
            name: value[:_LONGEST_FIELD] if isinstance(value, str) else value
            for name, value in fields.items()
        }

    def mistake(self, file_name: str) -> str:
        """For a file that is wanted for its own sake, such as a map."""
        return self._about(f"{file_name}:")

    def fault(self, file: str) -> Fault:
        """For a file that another names. `file` is a noun phrase, such as "its tileset walls.tsx"."""
        # Translators: {where} is a file, or a thing on a map. {sentence} is a whole message about a file.
        return Fault(msg("{where}: {sentence}"), sentence=self._about(file))

    def _about(self, file: str) -> str:
        return tr(self._message, file=file, **self._fields)
