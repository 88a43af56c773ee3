"""The camera's way after a token: along the halls, through stairs and passages, and into a room."""

from bisect import bisect
from collections.abc import Iterator
from math import ceil
from statistics import fmean

from game.mansion.model import Area, Spot
from game.ui.board.camera import CameraAim, Spotlight
from game.ui.board.tokens import Journey
from game.ui.board.viewfinder import BoardShot, Viewfinder
from game.ui.render.easing import between, glide, span

INTERVAL = 0.1
"""The seconds between the places that the camera's way is worked out for."""
BEHIND, AHEAD = 6, 6
"""Each is the mean of so many places back and on, which rounds the corners."""
LEAD = 0.24
"""The share of the view by which the camera may be ahead of the token."""
DIP, DARKEST, PLUNGE = 0.28, 0.85, 0.22
"""For so many seconds each side of a vanishing it darkens, at most so far, and presses so much closer."""
ENTERING, ENTERED = 0.8, 0.12
"""It starts into the room so long before the token is there, and is in so long after."""
DUSK = 0.55
"""The last seconds of the journey, in which the rest of the floor falls into shadow."""
LOOK_AHEAD = 0.8
"""Plates are asked for so many seconds before they are shown."""


class Stretch:
    """A part of a journey that has no vanishing in it."""

    def __init__(self, seconds: float, spot: Spot) -> None:
        self.times, self.spots = [seconds], [spot]

    def reach(self, seconds: float, spot: Spot) -> None:
        self.times.append(seconds)
        self.spots.append(spot)

    def spot(self, seconds: float) -> Spot:
        n = min(max(1, bisect(self.times, seconds)), len(self.times) - 1)
        start, end = self.spots[n - 1 : n + 1]
        share = span(seconds, self.times[n - 1], self.times[n])
        return Spot(start.floor, *between((start.x, start.y), (end.x, end.y), share))


class TrackingShot:
    """Its seconds count from the journey's start. Given a `room`, it ends inside that."""

    def __init__(self, journey: Journey, room: Area | None = None) -> None:
        self._room, self.seconds = room, journey.seconds
        self._stretches = list(_stretches(journey))
        self._cuts = [stretch.times[0] for stretch in self._stretches[1:]]
        self._paths: dict[Viewfinder, tuple[list[list[BoardShot]], BoardShot]] = {}
        self._latest: tuple[tuple[Viewfinder, float], CameraAim] | None = None

    @property
    def spots(self) -> list[Spot]:
        return [spot for stretch in self._stretches for spot in stretch.spots]

    def aim(self, finder: Viewfinder, seconds: float) -> CameraAim:
        if not (self._latest and self._latest[0] == (finder, seconds)):
            self._latest = (finder, seconds), self._aim(finder, seconds)
        return self._latest[1]

    def last_shot(self, finder: Viewfinder) -> BoardShot:
        end = self._stretches[-1].spots[-1]
        return finder.inside(end.floor, self._room) if self._room else finder.close(end)

    def _aim(self, finder: Viewfinder, seconds: float) -> CameraAim:
        if finder not in self._paths:
            self._paths[finder] = [_path(finder, one) for one in self._stretches], self.last_shot(finder)
        paths, last = self._paths[finder]

        def following(seconds: float) -> BoardShot:
            stretch = bisect(self._cuts, seconds)
            path, along = paths[stretch], (seconds - self._stretches[stretch].times[0]) / INTERVAL
            n = min(int(along), len(path) - 2)
            return path[n].towards(path[n + 1], along - n)

        shot, spotlight = following(seconds), None
        if self._room and bisect(self._cuts, seconds) == len(self._cuts):
            shot = shot.towards(last, glide(span(seconds - self.seconds, -ENTERING, ENTERED)))
            spotlight = Spotlight(self._room, glide(span(seconds, max(0, self.seconds - DUSK), self.seconds)))
        dip = max((glide(1 - span(abs(seconds - cut), 0, DIP)) for cut in self._cuts), default=0)
        shot = shot._replace(tile=shot.tile * (1 + PLUNGE * dip))
        # Looking ahead by whole seconds asks for the same plates for many frames.
        ahead = following(round(seconds) + LOOK_AHEAD), *[last] * (spotlight is not None)
        return CameraAim(shot, track=self, dark=DARKEST * dip, ahead=ahead, spotlight=spotlight)


def _path(finder: Viewfinder, stretch: Stretch) -> list[BoardShot]:
    """The camera's place at every `INTERVAL`, until it has come to rest on the stretch's end."""
    count = ceil((stretch.times[-1] - stretch.times[0]) / INTERVAL) + BEHIND + 2
    spots = (stretch.spot(stretch.times[0] + n * INTERVAL) for n in range(-BEHIND, count + AHEAD))
    seen = finder.seen(finder.close(end := stretch.spots[-1]))
    shots = [finder.close(_leading(spot, end, seen)) for spot in spots]
    windows = (shots[n : n + BEHIND + 1 + AHEAD] for n in range(count))
    path = [
        some[0]._replace(x=fmean([one.x for one in some]), y=fmean([one.y for one in some]))
        for some in windows
    ]
    return [*path, shots[-1]]


def _leading(token: Spot, end: Spot, seen: Area) -> Spot:
    """As near to the end of the way as keeps the token well in view. So a short walk needs no pan."""
    across, down = seen.width * LEAD, seen.height * LEAD
    x, y = (
        min(max(end.x, token.x - across), token.x + across),
        min(max(end.y, token.y - down), token.y + down),
    )
    return Spot(token.floor, x, y)


def _stretches(journey: Journey) -> Iterator[Stretch]:
    stretch, seconds = Stretch(0, journey.legs[0].start), 0.0
    for leg in journey.legs:
        if leg.rise is not None:
            stretch.reach(seconds + leg.seconds / 2, leg.start)
            yield stretch
            stretch = Stretch(seconds + leg.seconds / 2, leg.end)
        seconds += leg.seconds
        stretch.reach(seconds, leg.end)
    yield stretch
