"""The system's voice or screen reader, through Prism, on a thread of its own so that no frame waits."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game.i18n.messages import ENGLISH
from game.ui.voice.accents import Accents

if TYPE_CHECKING:
    from prism import Backend

POLL = 0.05
"""Seconds between asking a voice whether it has finished."""


class Status(Enum):
    IDLE = auto()
    STARTING = auto()
    READY = auto()
    NO_LIBRARY = auto()
    NO_VOICE = auto()


class _Order(NamedTuple):
    """With no text, it is to be quiet."""

    text: str
    speed: int = 100
    language: str = ENGLISH


def best_backend() -> "Backend":
    """A screen reader if one is running. It takes a second or two, and macOS may ask for a permission."""
    import prism

    from game.i18n.messages import language
    from game.puzzlers.answers import prepare_to_judge

    prepare_to_judge(language())  # Rewording for the ear would otherwise wait for its word list in a frame.
    return prism.Context().create_best()


class SystemVoice:
    """Each utterance cuts off the last, since Speech Dispatcher goes on with its queue after a stop."""

    def __init__(self, open_backend: Callable[[], "Backend"] = best_backend) -> None:
        self.status = Status.IDLE
        self.tells_end = False
        """Whether `finished` can be trusted. Speech Dispatcher and most screen readers never say."""
        self.lacks: tuple[str, ...] = ()
        """The languages that it has been asked for, and has no voice of."""
        self._open_backend = open_backend
        self._orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._latest = self._done = _Order("")
        self._has_spoken = False
        self._thread: Thread | None = None

    @property
    def finished(self) -> bool:
        return self._done is self._latest

    def start(self) -> None:
        """After a failure it tries again, since a voice may have been installed meanwhile."""
        if self.status not in (Status.STARTING, Status.READY):
            self.status, self._orders, self._has_spoken = Status.STARTING, SimpleQueue(), False
            self._done, self.lacks = self._latest, ()
            self._thread = Thread(target=self._run, name="voice", daemon=True)
            self._thread.start()

    def speak(self, text: str, speed: int, language: str = ENGLISH) -> None:
        self._latest = _Order(text, speed, language)
        self._orders.put(self._latest)

    def stop(self) -> None:
        if self.status is Status.READY:
            self.speak("", self._latest.speed)

    def close(self) -> None:
        """The system would otherwise talk on after the game has gone."""
        if self._thread and self.status is Status.READY:
            self._orders.put(None)
            self._thread.join(timeout=1)

    def _run(self) -> None:
        try:
            self._serve(self._open_backend())
        except ImportError:
            self.status = Status.NO_LIBRARY
        except Exception:  # Whatever another program's voice does, the game plays on.
            # A screen reader may have been closed, and then the system's own voice can take over.
            self.status = Status.IDLE if self._has_spoken else Status.NO_VOICE
        else:
            self.status = Status.IDLE

    def _serve(self, backend: "Backend") -> None:
        features = backend.features
        self.tells_end = features.supports_is_speaking and _answers(lambda: backend.speaking)
        # A speed is a share of what the player has chosen for the whole system.
        usual = backend.rate if features.supports_set_rate and _answers(lambda: backend.rate) else None
        # `output` reaches a braille display too.
        utter = backend.output if features.supports_output else backend.speak
        self.status = Status.READY
        doing, speed, accents = self._done, 100, Accents(backend)
        while True:
            try:
                order = self._orders.get(timeout=POLL if self.tells_end and doing is not self._done else None)
            except Empty:
                if not backend.speaking:
                    self._done = doing
                continue
            if order is None:
                _answers(backend.stop)
                return
            if not self._orders.empty():
                continue
            doing = order
            if usual is not None and order.speed != speed:
                speed = order.speed
                backend.rate = min(1.0, usual * speed / 100)
            if order.text:
                _answers(partial(self._speak_in, accents, order.language))
                utter(order.text, interrupt=True)
                self._has_spoken = True
            else:
                _answers(backend.stop)

    def _speak_in(self, accents: Accents, language: str) -> None:
        if not accents.speak_in(language) and language not in self.lacks:
            self.lacks += (language,)


def _answers(ask: Callable[[], object]) -> bool:
    """A backend may refuse what it claims to support, and some refuse to stop when they are silent."""
    from prism import PrismError

    try:
        ask()
    except PrismError:
        return False
    return True
