"""Where the host's recorded lines are kept. A clip is named after its words, so it cannot outlive them."""

import re
from hashlib import blake2b
from pathlib import Path

from game.edition import edition
from game.paths import ASSETS

CLIPS = ASSETS / "voice"
OPUS_RATE = 48_000
VOICE_TEST = "Can you hear me, down in the crypt?"  # not a message
"""What he says when his volume is changed."""


def clip_of(words: str, language: str) -> Path:
    return CLIPS / language / f"{blake2b(words.encode(), digest_size=6).hexdigest()}.opus"


def is_recorded(language: str) -> bool:
    return not edition().left_out.voice and (CLIPS / language).is_dir()


def length_of(words: str, language: str) -> float:
    """In seconds, or 0 with no clip. The last page of an Ogg file counts its samples."""
    if not is_recorded(language):
        return 0
    try:
        _, _, page = clip_of(words, language).read_bytes().rpartition(b"OggS")
    except OSError:
        return 0
    return int.from_bytes(page[2:10], "little") / OPUS_RATE


def quoted(passage: str) -> str:
    """His own words in a passage of narrative. Each quotation must begin a sentence."""
    return " ".join(re.sub(",$", ".", part) for part in re.findall("“(.*?)”", passage))
