"""What Stauf may remark on, how readily, and the file of his remarks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Literal

import msgspec

from game.engine.board import SpaceId
from game.engine.seats import SeatId
from game.engine.value import Value
from game.paths import ASSETS


class Occasion(StrEnum):
    """The most remarkable come first. Each names a list in the remarks file."""

    WIN = auto()
    RIGHT_ACCUSATION = auto()
    UNSOLVED = auto()
    WRONG_ACCUSATION = auto()
    ACCUSATION = auto()
    LITTLE_ROOM = auto()
    TAG = auto()
    GHOST = auto()
    FREE = auto()
    WARD = auto()
    BLURT = auto()
    FIRST_TURN = auto()
    STEAL = auto()
    MAGIC = auto()
    ALLIANCE = auto()
    SENT_TO_START = auto()
    RUN_OF_YESES = auto()
    SITTING_OUT = auto()
    PASSAGE = auto()
    TIME_OUT = auto()
    SEARCH_AGAIN = auto()
    LAST_PUZZLER = auto()
    SOLVE = auto()
    MISS = auto()
    PASS = auto()
    HINT = auto()
    ROLL_OF_ONE = auto()
    ROLL_OF_ELEVEN = auto()
    SPELL = auto()
    ARRIVAL = auto()
    SEARCH = auto()
    YES = auto()
    NO = auto()


IN_A_ROOM = frozenset({Occasion.PASSAGE, Occasion.SEARCH_AGAIN, Occasion.ARRIVAL, Occasion.SEARCH})
"""The occasions whose remarks may use {room}."""

VISITS = frozenset({Occasion.ARRIVAL, Occasion.SEARCH})
"""The occasions on which a room's own remarks may be made."""

COMMONPLACE = {
    Occasion.SEARCH_AGAIN: 45,
    Occasion.LAST_PUZZLER: 45,
    Occasion.SOLVE: 35,
    Occasion.MISS: 30,
    Occasion.PASS: 25,
    Occasion.HINT: 30,
    Occasion.ROLL_OF_ONE: 40,
    Occasion.ROLL_OF_ELEVEN: 30,
    Occasion.SPELL: 25,
    Occasion.ARRIVAL: 35,
    Occasion.SEARCH: 35,
    Occasion.YES: 20,
    Occasion.NO: 25,
}
"""The greatest chance, in percent, of a remark on each. Any other occasion gets one while they last."""


@dataclass(frozen=True)
class Moment:
    """An occasion, with whom and where it is about."""

    occasion: Occasion
    seat: SeatId
    room: SpaceId | None = None

    @property
    def rank(self) -> int:
        return list(Occasion).index(self.occasion)


REMARKS = ASSETS / "remarks.toml"
LONGEST_REMARK = 80
_PLACEHOLDER = re.compile(r"\{(name|room|victim)\}")


class RemarksError(Exception):
    """The remarks file cannot be used. The message says why."""


class Remarks(Value, frozen=True, forbid_unknown_fields=True):
    """`rooms` holds remarks that suit one room only, under its name on the map."""

    format: Literal[1]
    occasions: dict[Occasion, tuple[str, ...]]
    rooms: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)

    @property
    def lines(self) -> list[str]:
        return [line for group in (*self.occasions.values(), *self.rooms.values()) for line in group]


def load_remarks(path: Path = REMARKS) -> Remarks:
    try:
        remarks = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Remarks)
    except OSError as error:
        raise RemarksError(f"{path}: cannot be read ({error.strerror}).") from error
    except UnicodeError as error:
        raise RemarksError(f"{path}: must be saved as UTF-8.") from error
    except msgspec.DecodeError as error:
        raise RemarksError(f"{path}: {error}.") from error
    if fault := next(_faults(remarks), None):
        raise RemarksError(f"{path}: {fault}.")
    return remarks


def fill_in(line: str, name: str, room: str, victim: str) -> str:
    """In one pass, so that nothing in a name is taken for a placeholder."""
    return _PLACEHOLDER.sub(lambda found: {"name": name, "room": room, "victim": victim}[found[1]], line)


def _faults(remarks: Remarks) -> Iterator[str]:
    for occasion in Occasion:
        if not (lines := remarks.occasions.get(occasion, ())):
            yield f"has no remark for {occasion}"
        if occasion not in IN_A_ROOM:
            yield from (
                f"“{line}” uses {{room}}, but {occasion} has none" for line in lines if "{room}" in line
            )
    for line, count in Counter(remarks.lines).items():
        if not line.strip() or not line.isprintable():
            yield f"{line!r} is not one line of text"
        if len(line) > LONGEST_REMARK:
            yield f"“{line}” is longer than {LONGEST_REMARK} characters"
        if set("{}") & set(_PLACEHOLDER.sub("", line)):
            yield f"“{line}” has braces other than {{name}}, {{room}} and {{victim}}"
        if count > 1:
            yield f"“{line}” is there twice"
