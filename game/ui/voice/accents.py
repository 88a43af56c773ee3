"""Which of the system's voices speaks each language."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.i18n.messages import ENGLISH

if TYPE_CHECKING:
    from prism import Backend

_SPEECH_DISPATCHER = "Speech Dispatcher"  # not a message


def best_voice(code: str, tags: Sequence[str], preferred: Sequence[str] = ()) -> int | None:
    """The place among `tags` of the family's own accent, or else the homeland's, or else any.

    >>> best_voice("fr", ["de", "fr-BE", "fr-FR"]), best_voice("fr", ["fr-FR", "fr-BE"], ["fr_BE"])
    (2, 1)
    """
    tongue = _tongue(code)
    homeland = "en-gb" if tongue == ENGLISH else f"{tongue}-{tongue}"
    wanted = [*map(_plain, preferred), _plain(code), homeland]
    ranks = {
        place: wanted.index(_plain(tag)) if _plain(tag) in wanted else len(wanted)
        for place, tag in enumerate(tags)
        if _tongue(tag) == tongue
    }
    return min(ranks, key=ranks.__getitem__, default=None)


def _plain(tag: str) -> str:
    return tag.lower().replace("_", "-")


def _tongue(tag: str) -> str:
    return _plain(tag).partition("-")[0]


class Accents:
    """The system's usual voice serves for its own language, and for any that has none.

    A screen reader lets no program choose, so nothing is known of its voices.
    """

    def __init__(self, backend: "Backend") -> None:
        self._backend = backend
        self._language: str | None = None
        self._voice: int | None = None
        """None until one has been chosen."""

    @cached_property
    def _tags(self) -> list[str]:
        backend, can = self._backend, self._backend.features
        if not (can.supports_set_voice and can.supports_count_voices and can.supports_get_voice_language):
            return []
        return [backend.get_voice_language(place) for place in range(backend.voices_count)]

    @cached_property
    def _usual(self) -> int | None:
        """Prism cannot ask Speech Dispatcher, and gives the first in its list."""
        knows = self._backend.features.supports_get_voice and self._backend.name != _SPEECH_DISPATCHER
        return self._backend.voice if knows else None

    def speak_in(self, code: str) -> bool:
        """False if the system is known to have no voice for it. Raises PrismError."""
        from game.ui.system.locales import system_locales

        if code == self._language or not self._tags:
            return True
        best, usual = best_voice(code, self._tags, system_locales()), self._usual
        # Unless it is told otherwise, Speech Dispatcher speaks English.
        usual_suits = _tongue(code) == (ENGLISH if usual is None else _tongue(self._tags[usual]))
        if best is None or usual_suits:
            chosen = usual if usual is not None or self._voice is None else best
        else:
            chosen = best
        if chosen is not None and chosen != self._voice:
            self._backend.voice = self._voice = chosen
        self._language = code
        return best is not None
