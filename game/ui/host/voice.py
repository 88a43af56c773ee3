"""When the host's recorded voice is heard. Nothing ever waits for it."""

from game.i18n.messages import language
from game.ui.audio import Speaker
from game.ui.host.aside import SECONDS, Aside
from game.ui.host.clips import clip_of, is_recorded
from game.ui.host.remarks import Remark

BREATH = 0.35
"""Seconds of quiet before he begins. A remark that is gone sooner is never begun."""


class HostVoice:
    """He says each `Remark` that the aside shows, if he gets his turn while it is still there.

    Once begun he finishes his line, unless a secret or the system's voice cuts him off.
    """

    def __init__(self, speaker: Speaker, aside: Aside) -> None:
        self._speaker, self._aside = speaker, aside
        self._noticed = ""
        self._next: str | None = None
        self._unvoiced = ""
        self._is_aside = False
        self._waited = self._quiet = 0.0

    @property
    def audible(self) -> bool:
        """False if he is turned down, or has no clips in this language."""
        return self._speaker.can_say and is_recorded(language())

    def take_unvoiced(self) -> str:
        """His latest words, once, if it is left to the system's voice to say them."""
        words, self._unvoiced = self._unvoiced, ""
        return words

    def say(self, words: str, shown: str = "") -> None:
        """For words that a screen shows by itself. It must `stop` him when they go.

        A screen gives them as they are `shown` too, unless they are among what is `spoken` of it.
        """
        self._unvoiced = shown if shown and not is_recorded(language()) else ""
        self._next, self._is_aside, self._waited, self._quiet = words, False, 0.0, 0.0

    def stop(self) -> None:
        self._next, self._unvoiced = None, ""
        self._speaker.stop_saying()

    def tick(self, seconds: float, *, hushed: bool, reading: bool) -> None:
        """He is `hushed` by a secret. While the system's voice is `reading`, his words wait with him."""
        self._follow_aside()
        if give_way := hushed or reading:
            self._speaker.stop_saying()
        if reading and not hushed and self._next and self._is_aside and self.audible:
            self._aside.stay()
        self._waited += seconds
        self._quiet = 0 if give_way or self._speaker.saying else self._quiet + seconds
        if not self._is_aside and self._waited > SECONDS:
            self._next = None
        if self._next and self._quiet >= BREATH:
            words, self._next = self._next, None
            if self.audible:
                self._speaker.say(clip_of(words, language()))
                if self._is_aside:
                    self._aside.stay()

    def _follow_aside(self) -> None:
        if (text := self._aside.text) is self._noticed:
            return
        self._noticed = text
        if isinstance(text, Remark):
            self.say(text.spoken, text)
            self._is_aside = True
        elif self._is_aside:
            self._next, self._unvoiced = None, ""
