"""What Stauf may remark on, how readily, and the file of his remarks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Literal, Self

import msgspec

from game.engine.board import SpaceId
from game.engine.seats import SeatId
from game.engine.value import Value
from game.i18n.grammar import listed
from game.i18n.messages import language, tr
from game.paths import ASSETS

REMARKS = ASSETS / "remarks.toml"
LONGEST_REMARK = 80
_PLACEHOLDER = re.compile(r"\{(name|room|victim)\}")
_ADDRESS = re.compile(r", \{name\}(?=[.,?!])")


class Occasion(StrEnum):
    """The most remarkable come first. Each names a list in the remarks file."""

    TOUR_WELCOME = auto()
    CASE_WELCOME = auto()
    NIGHT_WELCOME = auto()
    MYSTERY_SOLVED = auto()
    TOO_LATE = auto()
    WRONG_AGAIN = auto()
    WIN = auto()
    RIGHT_ACCUSATION = auto()
    UNSOLVED = auto()
    WRONG_ACCUSATION = auto()
    ACCUSATION = auto()
    CLUE_TAKEN = auto()
    OMEN_FOILED = auto()
    LADY_SENT_BACK = auto()
    GIFT = auto()
    LITTLE_ROOM = auto()
    TAG = auto()
    GHOST = auto()
    FREE = auto()
    WARD = auto()
    BLURT = auto()
    FIRST_TURN = auto()
    STEAL = auto()
    MAGIC = auto()
    SECOND_THOUGHT = auto()
    CHALLENGE_WON = auto()
    CHALLENGE_LOST = auto()
    ALL_FOOLED = auto()
    ALLIANCE = auto()
    SENT_TO_START = auto()
    RUN_OF_YESES = auto()
    SITTING_OUT = auto()
    PASSAGE = auto()
    TIME_OUT = auto()
    SEARCH_AGAIN = auto()
    LAST_PUZZLER = auto()
    DEDUCTION = auto()
    UNPROVED = auto()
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

ENDINGS = frozenset(
    {Occasion.WIN, Occasion.RIGHT_ACCUSATION, Occasion.UNSOLVED}
    | {Occasion.MYSTERY_SOLVED, Occasion.TOO_LATE, Occasion.WRONG_AGAIN}
)

COMMONPLACE = {
    Occasion.CHALLENGE_WON: 45,
    Occasion.CHALLENGE_LOST: 45,
    Occasion.SEARCH_AGAIN: 45,
    Occasion.LAST_PUZZLER: 45,
    Occasion.DEDUCTION: 45,
    Occasion.UNPROVED: 45,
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


class Remark(str):
    """A remark as it is shown. `spoken` is what his voice says for it, in English and with no names."""

    spoken: str
    language: str

    def __new__(cls, shown: str, spoken: str) -> Self:
        remark = super().__new__(cls, shown)
        remark.spoken, remark.language = spoken, language()
        return remark


class RemarksError(Exception):
    """The remarks file cannot be used. The message says why."""


class Remarks(Value, frozen=True, forbid_unknown_fields=True):
    """`rooms` holds remarks that suit one room only, under its name on the map.

    `spoken` holds other words for those from which a name cannot simply be left out.
    """

    format: Literal[1]
    occasions: dict[Occasion, tuple[str, ...]]
    rooms: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    spoken: dict[str, str] = msgspec.field(default_factory=dict)

    @property
    def lines(self) -> list[str]:
        return [line for group in (*self.occasions.values(), *self.rooms.values()) for line in group]

    def aloud(self, line: str) -> str:
        return self.spoken.get(line) or _ADDRESS.sub("", line)


@cache
def bundled_remarks() -> Remarks:
    return load_remarks()


def load_remarks(path: Path = REMARKS) -> Remarks:
    """They are in English. Each is a message, which is given to `tr` when it is made."""
    try:
        remarks = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Remarks)
    except OSError as error:
        raise RemarksError(
            tr("{file}: cannot be read ({reason}).", file=path, reason=error.strerror)
        ) from error
    except UnicodeError as error:
        raise RemarksError(tr("{file}: must be saved as UTF-8.", file=path)) from error
    except msgspec.DecodeError as error:
        raise RemarksError(f"{path}: {error}.") from error
    if fault := next(_faults(remarks, path), None):
        raise RemarksError(fault)
    return remarks


def _faults(remarks: Remarks, file: Path) -> Iterator[str]:
    for occasion in Occasion:
        if not (lines := remarks.occasions.get(occasion, ())):
            yield tr("{file}: has no remark for {occasion}.", file=file, occasion=occasion)
        for line in lines:
            if "{room}" in line and occasion not in IN_A_ROOM:
                yield tr(
                    "{file}: “{line}” uses {field}, but {occasion} has none.",
                    file=file,
                    line=line,
                    field="{room}",
                    occasion=occasion,
                )
    for line, count in Counter(remarks.lines).items():
        if not line.strip() or not line.isprintable():
            yield tr("{file}: {line} is not one line of text.", file=file, line=repr(line))
        if len(line) > LONGEST_REMARK:
            yield tr(
                "{file}: “{line}” is longer than {most} characters.",
                file=file,
                line=line,
                most=LONGEST_REMARK,
            )
        if set("{}") & set(_PLACEHOLDER.sub("", line)):
            fields = listed(("{name}", "{room}", "{victim}"))
            yield tr("{file}: “{line}” has braces other than {fields}.", file=file, line=line, fields=fields)
        if count > 1:
            yield tr("{file}: “{line}” is there twice.", file=file, line=line)
