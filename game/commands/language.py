"""Which language a run begins in, when the command line does not say."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from game.i18n.messages import spoken_languages
from game.storage.disk import NONSENSE, read_bounded
from game.storage.settings import SETTINGS_FILE, Settings


def familys_language(home: Path) -> str:
    """The one that they chose, or else the first of the system's that the game has, or else its own first."""
    ours = spoken_languages()
    return next((code for code in _wishes(home) if code in ours), ours[0])


def _wishes(home: Path) -> Iterator[str | None]:
    # Trouble with the file is told when the settings are opened, and in the language that is found here.
    with suppress(OSError, *NONSENSE):
        stored = read_bounded(home / SETTINGS_FILE).removeprefix(b"\xef\xbb\xbf")
        yield msgspec.json.decode(stored, type=Settings).language

    from game.ui.system.locales import system_locales

    for locale in system_locales():
        yield from (locale, locale.partition("_")[0])
