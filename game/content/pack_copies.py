"""The copies of the family's packs that games are dealt from, and the photographs that are kept with them."""

import os
import re
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from threading import Thread
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from game.content.packs import Packs
from game.engine.puzzler import Puzzler
from game.engine.value import Value
from game.puzzlers.decks import OwnCards, OwnDealing
from game.puzzlers.photographs import PhotographError, check_photograph, photograph_in
from game.puzzlers.progress import OnProgress, batches, stage, unwatched
from game.storage.copies import ANNEX, Copies
from game.storage.disk import NONSENSE, move

_COPY_FILE = "puzzlers.json"
_KEPT_NAME = re.compile(r"[0-9a-f]{12}-(?P<fingerprint>[0-9a-f]{16})\.[a-z]{3,4}")
"""A photograph's name in a copy: which of the pack's it was, and what it held."""
_SAMPLE = 16_384


class _Copy(Value, frozen=True):
    format: Literal[1, 2]
    puzzlers: tuple[Puzzler, ...]


class _RawCopy(Value, frozen=True):
    """A `_Copy` whose cards have yet to be decoded."""

    format: Literal[1, 2]
    puzzlers: tuple[msgspec.Raw, ...]


class PackCopy(NamedTuple):
    """What one game is dealt from. Without a `folder` it could not be written, and has no photographs."""

    digest: str = ""
    puzzlers: tuple[Puzzler, ...] = ()
    folder: Path | None = None

    def photograph(self, name: str) -> Path | None:
        """The file that a card of this copy means, unless it is gone, altered or no picture."""
        if self.folder and (kept := _KEPT_NAME.fullmatch(name)):
            with suppress(OSError, PhotographError):
                file = photograph_in(self.folder, f"{ANNEX}/{name}")
                if _fingerprint(file) == kept["fingerprint"]:
                    check_photograph(file)
                    return file
        return None

    def can_show(self, card: Puzzler) -> bool:
        return not card.photograph or self.photograph(card.photograph) is not None


class NotReadyError(Exception):
    """A game wants its copy, and there was to be no waiting. `make` gives it, on any thread."""

    def __init__(self, make: Callable[[OnProgress], PackCopy]) -> None:
        super().__init__()
        self.make = make


class PackCopies:
    """`copying` is the thread that last set about copying photographs."""

    def __init__(self, packs: Packs, copies: Copies) -> None:
        self._packs, self._copies = packs, copies
        self.copying: Thread | None = None
        self._may_wait = True
        self._ready: PackCopy | None = None

    @contextmanager
    def without_waiting(self, ready: PackCopy | None = None) -> Iterator[None]:
        """A game that is opened within gets the `ready` copy. If it needs one and there is none, it fails
        with NotReadyError, and nothing has been saved.
        """
        self._may_wait, self._ready = False, ready
        try:
            yield
        finally:
            self._may_wait, self._ready = True, None

    def for_a_new_game(self, share: int, off: Collection[str]) -> OwnDealing:
        """Keeps a copy of today's Puzzlers."""
        self._packs.refresh()
        if not share or not (self._may_wait or self._packs.on(off)):
            return OwnDealing()
        copy = self._get(partial(self._of_today, off))
        return OwnDealing(copy.digest, share) if copy.puzzlers else OwnDealing()

    def of_a_save(self, own: OwnDealing, off: Collection[str]) -> PackCopy:
        """The copy that was kept for it or, failing that, one of today's."""
        if not own.share:
            return PackCopy()
        self._packs.refresh()
        return self._get(partial(self._kept, own.copy, off))

    def _get(self, make: Callable[[OnProgress], PackCopy]) -> PackCopy:
        if self._may_wait:
            return make(unwatched)
        if self._ready is None:
            raise NotReadyError(make)
        return self._ready

    def _kept(self, digest: str, off: Collection[str], on_progress: OnProgress) -> PackCopy:
        if folder := self._copies.find(digest):
            with suppress(OSError, *NONSENSE):
                cards = _decoded((folder / _COPY_FILE).read_bytes(), stage(on_progress, 0, 0.6))
                return PackCopy(digest, OwnCards(cards), folder)
        return self._of_today(off, on_progress)

    def _of_today(self, off: Collection[str], on_progress: OnProgress) -> PackCopy:
        """A card whose photograph has gone is left out."""
        cards = self._packs.puzzlers(off, stage(on_progress, 0, 0.8))
        names: dict[str, str] = {}
        originals: dict[str, Path] = {}
        for name in {card.photograph for card in cards} - {""}:
            with suppress(OSError, PhotographError):
                file = photograph_in(self._packs.folder, name)
                names[name] = _kept_name(name, file)
                originals[names[name]] = file
        cards = tuple(
            replace(card, photograph=names[card.photograph]) if card.photograph else card
            for card in cards
            if not card.photograph or card.photograph in names
        )
        if not cards:
            return PackCopy()
        digest = self._copies.keep({_COPY_FILE: _encoded(cards, stage(on_progress, 0.8, 0.9))})
        if (folder := self._copies.find(digest)) and originals:
            _link(originals, folder)
            self.copying = Thread(target=_copy, args=(originals, folder), name="photographs", daemon=True)
            self.copying.start()
        return PackCopy(digest, OwnCards(cards), folder)


def _encoded(cards: Sequence[Puzzler], on_progress: OnProgress) -> bytes:
    """A `_Copy`. It is made a batch at a time, since no other thread can run while msgspec does."""
    parts = [msgspec.json.encode(batch)[1:-1] for batch in batches(cards, on_progress)]
    return b"".join((b'{"format":2,"puzzlers":[', b",".join(parts), b"]}"))


def _decoded(text: bytes, on_progress: OnProgress) -> list[Puzzler]:
    decode, cards = msgspec.json.Decoder(Puzzler).decode, msgspec.json.decode(text, type=_RawCopy).puzzlers
    return [decode(card) for batch in batches(cards, on_progress) for card in batch]


def _kept_name(name: str, file: Path) -> str:
    which = blake2b(name.encode(errors="surrogatepass"), digest_size=6).hexdigest()
    return f"{which}-{_fingerprint(file)}{file.suffix.lower()}"


def _fingerprint(file: Path) -> str:
    """Of its length and its middle, since hundreds must be told apart in a moment."""
    with file.open("rb") as stream:
        size = stream.seek(0, os.SEEK_END)
        stream.seek(max(0, size - _SAMPLE) // 2)
        return blake2b(b"%d\0%b" % (size, stream.read(_SAMPLE)), digest_size=8).hexdigest()


def _link(originals: Mapping[str, Path], folder: Path) -> None:
    """A hard link takes no time and no room. One to another game's copy spares copying it again."""
    with suppress(OSError):
        (folder / ANNEX).mkdir(exist_ok=True)
        elsewhere = {file.name: file for file in folder.parent.glob(f"*/{ANNEX}/*")}
        for name, original in originals.items():
            with suppress(OSError):
                (folder / ANNEX / name).hardlink_to(elsewhere.get(name, original))


def _copy(originals: Mapping[str, Path], folder: Path) -> None:
    """A link would change if its original were saved over, and some disks have no links at all."""
    draft = folder / ANNEX / f".{os.urandom(6).hex()}.part"
    for name, original in originals.items():
        kept = folder / ANNEX / name
        with suppress(OSError):
            if not kept.exists() or kept.samefile(original) or _fingerprint(kept) not in name:
                shutil.copyfile(original, draft)
                if _fingerprint(draft) in name:
                    move(draft, kept)
    with suppress(OSError):
        draft.unlink()
