"""What the game says through the system's voice: in order, and never a secret to the room."""

import re
from collections.abc import Callable
from enum import Enum, auto
from itertools import takewhile

from game.i18n.grammar import sentences
from game.i18n.messages import in_language, language, tr
from game.i18n.tagging import tagged, untagged, voiced_as
from game.storage.settings import Settings
from game.ui.voice.audience import speech_is_on
from game.ui.voice.system_voice import Status, SystemVoice
from game.ui.voice.trouble import how_to_add_a_voice, what_to_install

PATIENCE = 8.0
"""Seconds for which the game waits for a voice that is starting, or that has overrun its time."""


class Privacy(Enum):
    PUBLIC = auto()
    HEADPHONES = auto()
    """A secret is on show, to a player who wears headphones."""
    SILENCE = auto()
    """A secret is on show, and the room would hear it."""


def seconds_to_say(text: str, speed: int = 100) -> float:
    """For a voice that never says when it has finished. It errs on the long side."""
    pauses, digits = len(re.findall(r"[,.;:!?…](?:\s|$)", text)), sum(map(str.isdigit, text))
    return (0.4 + 0.06 * len(text) + 0.3 * pauses + 0.4 * digits) * 100 / speed


class Voice:
    """All that is said in one frame goes to the system as one utterance, at the next `tick`.

    A part that is `tagged` with another language is an utterance of its own, for another voice.

    `listeners` are told each text as it is said. With `system` set to None they alone hear it.
    """

    def __init__(self, settings: Callable[[], Settings], privacy: Callable[[], Privacy]) -> None:
        self._settings, self._privacy = settings, privacy
        self.system: SystemVoice | None = SystemVoice()
        self.listeners: list[Callable[[str], object]] = []
        self.repeating = False
        """Whether what is being said was asked for again, and so holds up no clock."""
        self._waiting: list[tuple[str, str]] = []
        """Each text, after its language."""
        self._told_lacks: set[str] = set()
        self._seconds_left = 0.0
        self._starting_for = 0.0
        self._last = ""
        self._private = self._was_on = self._told_trouble = False
        self._spelling: tuple[tuple[str, ...], int] = (), 0

    @property
    def on(self) -> bool:
        return speech_is_on(self._settings())

    @property
    def status(self) -> Status:
        return self.system.status if self.system else Status.READY

    @property
    def speaking(self) -> bool:
        return self._seconds_left > 0 or (bool(self._waiting) and self._starting_for < PATIENCE)

    def say(self, text: str, *, interrupt: bool = True, public: bool = False) -> None:
        """Without `interrupt` it waits its turn. Only `public` words, which must be the same whatever the
        secret is, are said to the room while one is on show."""
        if self.on and self._utter(_reworded(text), interrupt=interrupt, public=public):
            self._last, self.repeating = text, False

    def repeat(self, text: str = "") -> None:
        """Says this again, or else the last thing that was said."""
        self._forget_secrets()
        self.repeating = self.on and self._utter(_reworded(text or self._last))

    def spell(self, text: str = "", typed: str = "") -> None:
        """Each call spells one more word: what is `typed`, then those of `text` or of the last thing said."""
        from game.ui.voice.spelling import spelt, words_to_spell

        self._forget_secrets()
        parts = list(untagged(text or self._last))
        words = (*[typed] * bool(typed.strip()), *words_to_spell(" ".join(part for _, part in parts)))
        place = self._spelling[1] if words == self._spelling[0] else 0
        if not words:
            return
        word = words[place % len(words)]
        # What has been typed is in no part. It answers the first.
        code = next((code for code, part in parts if word in part), parts[0][0] if parts else language())
        with in_language(code):
            letters = spelt(word)
        if self._utter(tagged(letters, code)):
            self._spelling, self.repeating = (words, place + 1), True

    def stop(self) -> None:
        self._waiting.clear()
        self._seconds_left = 0
        # Once speech is off, a screen reader must be left to say what it likes.
        if self.system and self._was_on:
            self.system.stop()

    def tick(self, seconds: float) -> None:
        self._forget_secrets()
        if not (system := self.system):
            return
        if not self.on:
            if self.speaking:
                self.stop()
            self._was_on = False
            return
        if system.status is Status.IDLE or not self._was_on:
            self._was_on, self._told_trouble = True, False
            system.start()
        self._starting_for = self._starting_for + seconds if system.status is Status.STARTING else 0
        if system.status is Status.READY:
            self._feed(system, seconds)
        elif system.status is not Status.STARTING:
            self.stop()

    def untold_trouble(self) -> str:
        """What to install, once each time that speech is turned on and no voice answers."""
        if self._told_trouble or not self._was_on or not (trouble := what_to_install(self.status)):
            return ""
        self._told_trouble = True
        later = tr("Then turn speech off and on again. Until then, you can play on without it.")
        return sentences(trouble, later)

    def untold_lack(self) -> str:
        """That the system has no voice of a language that it was given. Each is told once."""
        for code in self.system.lacks if self.system else ():
            if code not in self._told_lacks:
                self._told_lacks.add(code)
                return how_to_add_a_voice(code)
        return ""

    def close(self) -> None:
        if self.system:
            self.system.close()

    def _feed(self, system: SystemVoice, seconds: float) -> None:
        self._seconds_left = 0 if system.tells_end and system.finished else self._seconds_left - seconds
        if self._waiting and self._seconds_left <= 0:
            code, speed = self._waiting[0][0], self._settings().speech_speed
            texts = [_with_a_stop(text) for _, text in takewhile(lambda one: one[0] == code, self._waiting)]
            del self._waiting[: len(texts)]
            system.speak(text := " ".join(texts), speed, voiced_as(code))
            self._seconds_left = seconds_to_say(text, speed) + PATIENCE * system.tells_end

    def _utter(self, text: str, *, interrupt: bool = True, public: bool = False) -> bool:
        self._forget_secrets()
        privacy, text = self._privacy(), " ".join(text.replace("\0", " ").split())
        if not (self.on and text) or (privacy is Privacy.SILENCE and not public):
            return False
        if interrupt:
            self.stop()
        self._private |= privacy is Privacy.HEADPHONES
        parts = list(untagged(text))
        if self.system:
            self._waiting += parts
        for listener in self.listeners:
            listener(" ".join(words for _, words in parts))
        return True

    def _forget_secrets(self) -> None:
        """The headphones may come off as soon as the secret has gone."""
        if self._private and self._privacy() is not Privacy.HEADPHONES:
            self._private, self._last, self._spelling = False, "", ((), 0)
            self.stop()


def _reworded(text: str) -> str:
    """Imported here, so that a launch without speech does not pay for it."""
    from game.puzzlers.ear.rewording import for_the_ear

    def reworded(code: str, words: str) -> str:
        with in_language(code):
            return for_the_ear(words)

    return " ".join(tagged(reworded(code, words), code) for code, words in untagged(text))


def _with_a_stop(text: str) -> str:
    return text if text.rstrip("”’\"')").endswith((".", "!", "?", "…", ":")) else f"{text}."
