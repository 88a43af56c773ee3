"""Coming into a room. The guest hurries, and the time that saves is spent on the room's moment."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.board import SpaceId
from game.ui.moments.acts import MOMENT
from game.ui.roaming.presenter import Beat

BRISK = 0.7
"""The share of its usual time that a journey into a room takes."""
PAUSE = 0.5
"""The seconds that an arrival has of its own."""
AFTER_A_WALK = 0.2
"""It has so many more after a walk. A turn has room for them, because the die is quick."""
LEAST_LEAD, MOST_LEAD = 0.3, 0.45
"""The moment starts before the guest is in: by so many seconds, but at most this share of the journey."""
QUICKEST = 1.5
"""How many times faster than usual a moment may be played."""


class Arrival(NamedTuple):
    """The guest is in the room after `journey` seconds, and the camera `lingers` there for so many more."""

    room: SpaceId
    journey: float = 0
    lingers: float = PAUSE

    @property
    def stirs_at(self) -> float:
        """Like all its times, this counts from the start of the journey."""
        return self.journey - min(max(LEAST_LEAD, MOMENT - self.lingers), MOST_LEAD * self.journey)

    def moment(self, seconds: float) -> float:
        """How far the room's moment has run, in its own seconds."""
        time = self.journey + self.lingers - self.stirs_at
        return (seconds - self.stirs_at) * min(QUICKEST, max(1, MOMENT / time))


def hurried(beat: Beat, room: SpaceId, *, walking: bool) -> tuple[Beat, Arrival]:
    """A journey's beat, and the arrival that it pays for. One with words to read keeps its time."""
    seconds = beat.seconds * (1 if beat.worded else BRISK)
    spare = PAUSE + AFTER_A_WALK * walking + beat.seconds - seconds
    journey = beat.journey and beat.journey.lasting(seconds)
    arrival = Arrival(room, seconds, min(spare, MOMENT - LEAST_LEAD))
    return replace(beat, seconds=seconds, journey=journey), arrival
