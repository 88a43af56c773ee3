"""Which of our own files an edition does without."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.edition import edition
from game.i18n.messages import ENGLISH, LOCALES
from game.paths import ASSETS, MAPS
from game.puzzlers.languages import folder_of
from game.puzzlers.stock import kinds_of
from game.text_files.plain_text import decode
from game.ui.host.clips import CLIPS, clip_of
from game.ui.menus.pastimes import CHRONICLE
from game.ui.render.pictures import FOLDER, ICON
from tools.package.edition import is_ours
from tools.voice import script

_BEFORE_A_CARD = re.compile(r"^(?=\[\[puzzler\]\])", re.MULTILINE)


def left_out() -> set[Path]:
    """Files, and whole folders."""
    return set() if is_ours() else set(_left_out())


def is_our_pack(file: Path) -> bool:
    return (
        file.suffix == ".toml"
        and folder_of(ENGLISH) in (file.parent, file.parent.parent)
        and file.parent.name != "words"
    )


def trimmed(pack: Path, copy: Path) -> Path | None:
    """One of our packs, or a `copy` with only the cards that the edition keeps, or None if it keeps none."""
    head, *cards = _BEFORE_A_CARD.split(decode(pack.read_bytes()))
    kept = [card for card in cards if all(map(edition().left_out.keeps_written, kinds_of(card)))]
    if len(kept) in (0, len(cards)):
        return pack if kept == cards else None
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes("".join([head, *kept]).encode())
    return copy


def _left_out() -> Iterator[Path]:
    chosen = edition()
    yield FOLDER / ICON
    if not chosen.has_our_logo:
        yield from FOLDER.glob("title/logo*")
    if chosen.mansion:
        # The Gatehouse stays, unlisted: a family's new mansion begins as a copy of it.
        yield from MAPS.glob("*.tmx")
    if chosen.left_out.voice:
        yield CLIPS
    for code in chosen.left_out.languages:
        yield CLIPS / code
        # The other languages are made from English, and need it.
        yield from () if code == ENGLISH else (LOCALES / code, folder_of(code))
    if CHRONICLE.key in chosen.left_out.games:
        yield ASSETS / "pictures" / CHRONICLE.key
        yield from (clip_of(words, ENGLISH) for words in script.chronicle())
