"""One frame as a pile of pictures: where each lands in the window, and what can be pressed or read there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

from pygame import Rect, Surface

from game.ui.controls import Control, Focus
from game.ui.draw import shapes
from game.ui.draw.box import PAGE, Box, Point
from game.ui.draw.compositor import Layer
from game.ui.draw.pictures import Size
from game.ui.draw.theme import Colour

BAND = 64
"""The height of a picture that is repeated down a long way."""
LARGE = 120_000
"""The pixels above which a shape is put together from its edges."""


class Writing(NamedTuple):
    """Where a text landed, so that tests can find any that is cut short, overlaps or is faint."""

    text: str
    rect: Rect
    whole: bool
    size: float
    inks: tuple[Colour, ...]
    layer: Layer | None


class Draught(NamedTuple):
    """A run of layers that the ambience moves, and how to draw it again."""

    start: int
    end: int
    stance: tuple[Point, float]
    draw: Callable[[Any], object]


class Collage:
    """The page is scaled to fit the window and centred in it; backdrops fill the whole window.

    For reduced motion, move things with `sliding`.
    """

    def __init__(self, size: Size, text_scale: float = 1, focus: Focus | None = None) -> None:
        self.size = size
        self.scale = min(size[0] / PAGE.width, size[1] / PAGE.height)
        self.text_scale = text_scale
        self.focus = focus or Focus()
        self.reduced_motion = self.high_contrast = False
        self.ambience = 0.0
        """Seconds for which candles have flickered."""
        self.layers: list[Layer] = []
        self.controls: list[Control] = []
        self.writings: list[Writing] = []
        self._draughts: list[Draught] = []
        self._origin = ((size[0] - PAGE.width * self.scale) / 2, (size[1] - PAGE.height * self.scale) / 2)
        self._opacity = 1.0

    @property
    def stance(self) -> tuple[Point, float]:
        """How far all that is drawn just now is moved and faded."""
        return self._origin, self._opacity

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> Rect:
        (left, top), scale, (x, y, width, height) = self._origin, self.scale, box
        return Rect(
            round(left + x * scale),
            round(top + y * scale),
            max(1, round(width * scale)),
            max(1, round(height * scale)),
        )

    def point_at(self, pixel: Point) -> Point:
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    @property
    def window(self) -> Box:
        """The whole window, which may reach beyond the page."""
        return Box(*self.point_at((0, 0)), self.size[0] / self.scale, self.size[1] / self.scale)

    @contextmanager
    def shifted(self, across: float = 0, down: float = 0, opacity: float = 1) -> Iterator[None]:
        """Moves and fades all that is drawn within."""
        origin, before = self.stance
        self._origin = (origin[0] + across * self.scale, origin[1] + down * self.scale)
        self._opacity *= opacity
        yield
        self._origin, self._opacity = origin, before

    @contextmanager
    def sliding(self, share: float, across: float = 0, down: float = 0) -> Iterator[None]:
        """All that is drawn within comes from that far off, and is in place when `share` is 1.

        With reduced motion it fades in instead. Either way it is laid out where it will rest.
        """
        first = len(self.layers)
        with self.shifted(opacity=share if self.reduced_motion else 1):
            yield
        if share != 1 and not self.reduced_motion:
            x, y = round(across * (1 - share) * self.scale), round(down * (1 - share) * self.scale)
            self.layers[first:] = [layer.moved(x, y) for layer in self.layers[first:]]

    def place(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        """Draws a picture that is already the right size in pixels."""
        x, y = self._origin[0] + centre[0] * self.scale, self._origin[1] + centre[1] * self.scale
        self._add(picture, round(x - picture.width / 2), round(y - picture.height / 2), opacity)

    def fill(self, box: Box, make: Callable[[Size], Surface], opacity: float = 1) -> None:
        """Draws a picture that `make` gives at the box's size in pixels."""
        rect = self.rect(box)
        self._add(make(rect.size), rect.x, rect.y, opacity)

    def _add(
        self, picture: Surface, x: int, y: int, opacity: float = 1, height: int = 0, rim: int = 0
    ) -> None:
        if alpha := round(255 * opacity * self._opacity):
            self.layers.append(Layer(picture, x, y, alpha, height, rim))

    def _add_shape(
        self, rect: Rect, make: Callable[[Size], Surface], corner: int, opacity: float, *, hollow: bool
    ) -> None:
        """For a shape whose sides are the same all the way down. A large one is cut from a short one."""
        (x, y, width, height), short = rect, 2 * corner + BAND
        if width * height < LARGE or min(width, height) <= short:
            self._add(make(rect.size), x, y, opacity)
            return
        whole = make((width, short))
        for top, down in ((0, 0), (short - corner, height - corner)):
            self._add(shapes.piece(whole, (0, top, width, corner)), x, y + down, opacity)
        for left, across in ((0, corner), (width - corner, corner)) if hollow else ((0, width),):
            side = shapes.piece(whole, (left, corner, across, BAND))
            self._add(side, x + left, y + corner, opacity, height - 2 * corner)

    def in_the_draught(self, draw: Callable[[Self], object]) -> None:
        """Draws pictures that go by the `ambience`. They must have no words, and nothing to press."""
        start = len(self.layers)
        draw(self)
        self._draughts.append(Draught(start, len(self.layers), self.stance, draw))

    def stir(self, ambience: float) -> None:
        """Brings what is in the draught up to date, and leaves the rest of the frame as it is."""
        old, draughts, done, stance = self.layers, self._draughts, 0, self.stance
        self.layers, self._draughts, self.ambience = [], [], ambience
        for draught in draughts:
            self.layers += old[done : draught.start]
            (self._origin, self._opacity), done = draught.stance, draught.end
            self.in_the_draught(draught.draw)
        self.layers += old[done:]
        self._origin, self._opacity = stance
