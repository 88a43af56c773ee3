"""The tiles and objects of a map, in the game's own terms."""

import math
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from game.i18n.messages import msg, tr, tr_in
from game.mansion.errors import Fault
from game.mansion.model import Area, MapSprite, Tint

Cell: TypeAlias = tuple[int, int]

OF_A_MAP = ("floor_name", "level")
TICKS = ("clue", "doll_room", "game_room")
OF_A_LIGHT = ("light_radius", "light_colour", "light_strength", "flames")
PROPERTIES = (*OF_A_MAP, *TICKS, "to", *OF_A_LIGHT)
STRAY = "?"
"""It marks the name of a property that is almost one of the game's, or that repeats one."""
YES, NO = ("true", "yes", "1"), ("false", "no", "0")


class Kind(Enum):  # not a message
    """The classes that mean something to the game, as they are written in Tiled."""

    RUNNER = "Runner"
    SPELL = "Spell"
    START = "Start"
    ROOM = "Room"
    LITTLE_ROOM = "LittleRoom"
    DOOR = "Door"
    STAIR = "Stair"
    PASSAGE = "Passage"
    STAND = "Stand"
    LABEL = "Label"
    LIGHT = "Light"


SPACES = (Kind.RUNNER, Kind.SPELL, Kind.START)
ROOMS = (Kind.ROOM, Kind.LITTLE_ROOM)
FITTINGS = (Kind.DOOR, Kind.STAIR, Kind.PASSAGE)
BOARD = (*SPACES, *ROOMS, *FITTINGS)


def tidy(name: str) -> str:
    """A name as it is shown: with single spaces, and accents joined to their letters."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name as it is matched: without case, spaces, underscores or unseen marks, in one Unicode form."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    # not a message
    return "".join(
        each for each in "".join(letters.split()) if each != "_" and unicodedata.category(each) != "Cf"
    )


@lru_cache(maxsize=1024)
def likeliest(written: str, names: tuple[str, ...]) -> str | None:
    """The name that `written` may be a slip for."""
    by_plain = {plain(name): name for name in names}
    close = get_close_matches(plain(written), by_plain, 1, cutoff=0.75)
    return by_plain[close[0]] if close else None


_KINDS = {plain(kind.value): kind for kind in Kind}


def kind_of(written_class: str) -> Kind | None:
    return _KINDS.get(plain(written_class)) if written_class else None


class Thing(NamedTuple):
    """A painted tile, or an object with its `number` in Tiled. `area` bounds it, however it is turned.

    `hidden` says what hides it, and `fault` why it cannot be drawn.
    """

    file: str
    written_class: str
    area: Area
    properties: Mapping[str, str]
    sprite: MapSprite | None = None
    name: str = ""
    number: int | None = None
    upright: bool = True
    hidden: Fault | None = None
    fault: Fault | None = None

    @property
    def kind(self) -> Kind | None:
        return kind_of(self.written_class)

    @property
    def cell(self) -> Cell:
        x, y = self.area.centre
        return math.floor(x), math.floor(y)

    def ticked(self, name: str) -> bool:
        return plain(self.properties.get(name, "")) in YES

    @property
    def where(self) -> str:
        """What lets a map maker find it in Tiled."""
        if self.number is None and self.name:
            # Translators: these four fill the field {where} in the reports on a map. {kind} is a class in
            # Tiled, such as Room or Door, or else "picture" or "shape".
            place = msg('{file}, {kind} "{name}" at tile {x}, {y}')
        elif self.number is None:
            place = msg("{file}, {kind} at tile {x}, {y}")
        elif self.name:
            place = msg('{file}, {kind} "{name}" (object {number}) at tile {x}, {y}')
        else:
            place = msg("{file}, {kind} (object {number}) at tile {x}, {y}")
        x, y = self.cell
        return tr(place, file=self.file, kind=self._kind_shown, name=self.name, number=self.number, x=x, y=y)

    @property
    def _kind_shown(self) -> str:
        if self.kind:
            return self.kind.value
        return tr_in("on a map", "picture") if self.sprite or self.fault else tr_in("on a map", "shape")

    def mistake(self, message: str, /, **fields: object) -> str:
        """Words a message whose field {where} is this thing."""
        return tr(message, where=self.where, **fields)


@dataclass(frozen=True)
class MapContents:
    """One map file, with its things from back to front. Only `tile` and `frame` are in pixels."""

    file: str
    width: int
    height: int
    tile: tuple[int, int]
    frame: Area
    background: Tint
    properties: Mapping[str, str]
    things: tuple[Thing, ...]

    @property
    def name(self) -> str:
        return tidy(self.properties.get("floor_name", self.file.rpartition(".")[0]))

    @property
    def aspect(self) -> float:
        return self.tile[1] / self.tile[0]

    @cached_property
    def _with_a_kind(self) -> list[tuple[Kind, Thing]]:
        return [(kind, thing) for thing in self.things if (kind := thing.kind)]

    def all(self, *kinds: Kind) -> list[Thing]:
        return [thing for kind, thing in self._with_a_kind if kind in kinds]
