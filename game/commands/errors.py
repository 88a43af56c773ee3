"""How a command reports a mistake of the user's."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.i18n.messages import tr


class UsageError(Exception):
    """The words given name nothing that can be used. The message is all that the user is shown."""


@contextmanager
def reporting(*mistakes: type[Exception]) -> Iterator[None]:
    """Marks the errors that are the user's to mend. Any other keeps its traceback."""
    try:
        yield
    except mistakes as mistake:
        raise UsageError(str(mistake)) from mistake


def note(lines: Iterable[str]) -> None:
    """Warns of what is no mistake, and keeps it out of a report that may be piped."""
    for line in lines:
        print(tr("Note: {note}", note=line), file=sys.stderr)
