"""What a cutscene is written in. These are plain values: `Cutscene` plays them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.audio import Cue
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box, Point

STAGE = Box(0, 0, 1920, 790)
"""Where actors stand. In any window it is all in view, and rests on the band of subtitles."""


class Track(NamedTuple):
    """The camera comes to `rest` on a point of the backdrop, after a `slide` that is the same in any window.

    Both are in the units of a 1920x1080 page, and stop at the edges. At a `zoom` of 1 it just fills the view.
    """

    rest: Point
    slide: Point
    zoom: float = 1


class ShotLine(NamedTuple):
    """A subtitle, which stays for at least so many `seconds`.

    `recorded` is what the host's voice says for it. `caption` tells the ear what actors show to the eye.
    """

    text: str
    seconds: float
    speaker: str = ""
    recorded: str = ""
    caption: str = ""


class Actor(NamedTuple):
    """Anything in front of the backdrop. `draw` is given the seconds since it entered.

    It comes from that far off as the shot's `first` line begins, and fades as its `last` one ends. At a
    `nearness` of 1 it moves with the backdrop, at more it is nearer the camera, and at 0 it keeps still.
    """

    draw: Callable[[Canvas, float], None]
    comes_from: Point = (0, 0)
    first: int = 0
    last: int | None = None
    delay: float = 0
    nearness: float = 0


class Lightning(NamedTuple):
    """One slow swell of light, so many seconds into a shot. Out of doors it has a `bolt` on the backdrop."""

    at: float
    bolt: Box | None = None


class Shot(NamedTuple):
    """It lasts as long as its lines. `name` is for screenshots and tests."""

    name: str
    backdrop: str
    track: Track
    lines: Sequence[ShotLine]
    actors: Sequence[Actor] = ()
    lightning: Lightning | None = None
    cue: Cue | None = None

    @property
    def seconds(self) -> float:
        return sum(line.seconds for line in self.lines)
