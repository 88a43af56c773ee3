"""What a chapter of the story is written in.

No line may depend on who did the deed, where or with what, or on which guests are there. The host may be
renamed, so no pronoun stands for `{host}`, and the host's own lines, which are recorded, have no braces.
"""

from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.engine.mystery.premise import Misdeed, Staff
from game.i18n.messages import msg
from game.ui.audio import Cue
from game.ui.host.figure import HostPose


class Part(Enum):
    OPENING = "opening"
    TWIST = "twist"
    WON = "won"
    LOST = "lost"


class Location(StrEnum):
    HOUSE = auto()
    HALL = auto()
    DRAWING_ROOM = auto()
    LITTLE_ROOM = auto()
    FRONT_DOOR = auto()
    MORNING = auto()


class Keepsake(Enum):
    STRAW = msg("A short straw")
    MUGS = msg("Two mugs")
    ARMCHAIR = msg("A tiny armchair")
    TICKET = msg("A boat ticket")
    STAMP = msg("A lighthouse stamp")
    FEATHER = msg("A red feather")
    PHOTOGRAPH = msg("A wedding photograph")
    RULES = msg("The rules of a game")
    BUTTON = msg("A button")
    KEY = msg("A little key")
    LETTER = msg("A letter")
    SUN = msg("A tin sun")

    @property
    def label(self) -> str:
        return self.value

    @property
    def picture(self) -> str:
        return f"chronicle/{self.name.lower()}.webp"


class Extra(Enum):
    """Whoever else has a part, by their picture."""

    LADY = "chronicle/lady.webp"
    WINIFRED = "chronicle/winifred.webp"
    EYE = "chronicle/eye.webp"
    MORTIMER = "midnight/misdeeds/ghost.png"
    PARROT = "midnight/misdeeds/parrot.png"
    TEETH = "midnight/misdeeds/teeth.png"


Speaker: TypeAlias = HostPose | Staff | Extra
"""A pose stands for the host."""
Sight: TypeAlias = Speaker | Keepsake | Misdeed | str
"""A string is any other picture."""


class Subtitle(NamedTuple):
    """One subtitle. With no speaker it is the narrator's. Its `sight` stands beside the speaker."""

    speaker: Speaker | None
    words: str
    sight: Sight | None = None


class Episode(NamedTuple):
    """The beats that are played in one place."""

    place: Location
    beats: tuple[Subtitle, ...]
    cue: Cue | None = None


def told(words: str, sight: Sight | None = None) -> Subtitle:
    return Subtitle(None, words, sight)


def at(place: Location, *beats: Subtitle, cue: Cue | None = None) -> Episode:
    return Episode(place, beats, cue)


class Tale(NamedTuple):
    """`telling`, `puzzle` and `challenge` are the game's first page. `so_far` is the story until then.

    The keepsake comes to light one way if the table has `won` and another if it has `lost`. Both go on to
    the `close`, which holds all that later chapters rely on.
    """

    title: str
    so_far: str
    misdeed: Misdeed
    keepsake: Keepsake
    opening: tuple[Episode, ...]
    telling: str
    puzzle: str
    challenge: str
    twist: Episode
    won: Episode
    lost: Episode
    close: tuple[Episode, ...]

    def passages(self, part: Part) -> tuple[Episode, ...]:
        return {
            Part.OPENING: self.opening,
            Part.TWIST: (self.twist,),
            Part.WON: (self.won, *self.close),
            Part.LOST: (self.lost, *self.close),
        }[part]

    def beats(self) -> Iterator[Subtitle]:
        for one in (*self.opening, self.twist, self.won, self.lost, *self.close):
            yield from one.beats
