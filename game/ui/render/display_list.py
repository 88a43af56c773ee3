"""One frame as it is laid out: its layers, controls and texts, and where design units land in the window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.input.focus import Control, Focus
from game.ui.render.layer import Layer, Tiling
from game.ui.system.geometry import PAGE, Box, Point, Size
from game.ui.text.theme import Colour

_Frame = tuple[Point, Point]
"""The pixel at which design units start, and the pixels to each, across and down."""


class PlacedText(NamedTuple):
    """Where a text landed, so that tests can find any that is cut short, overlaps or is faint."""

    text: str
    rect: Rect
    whole: bool
    size: float
    inks: tuple[Colour, ...]
    layer: Layer | None


class DisplayList:
    """The page is scaled to fit the window and centred in it; backdrops fill the whole window.

    In a wide or tall window, the table goes by `table_plan`, and other screens are `spread`.
    """

    def __init__(self, size: Size, focus: Focus | None = None) -> None:
        self.size = size
        self._rescale(min(size[0] / PAGE.width, size[1] / PAGE.height), (1, 1))
        self.focus = focus or Focus()
        self.reduced_motion = False
        self.layers: list[Layer] = []
        self.controls: list[Control] = []
        self.writings: list[PlacedText] = []
        self._origin = ((size[0] - PAGE.width * self.scale) / 2, (size[1] - PAGE.height * self.scale) / 2)
        self._opacity = 1.0
        self._page = self._origin, self.scale
        self.landmarks: dict[str, Box] = {}
        """Where the parts that move with the window's shape have landed, on the page."""

    @property
    def stance(self) -> tuple[Point, float, Point]:
        """How far all that is drawn just now is moved, faded and enlarged."""
        return self._origin, self._opacity, self._unit

    def _rescale(self, scale: float, pull: Point) -> None:
        self.scale, self._pull = scale, pull
        """`_pull` is how many times wider and taller boxes are than pictures and letters. See `mapped`."""
        self._unit = scale * pull[0], scale * pull[1]
        """The pixels to a design unit, across and down."""
        self.pulled = pull != (1, 1)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> Rect:
        """However boxes are pulled, a square stays square, for it may be a disc or a tick."""
        (left, top), scale, (x, y, width, height) = self._origin, self.scale, box
        if self.pulled:
            across, down = self._pull
            if width == height:
                x, y = (x + width / 2) * across - width / 2, (y + height / 2) * down - height / 2
            else:
                x, y, width, height = x * across, y * down, width * across, height * down
        return Rect(
            round(left + x * scale),
            round(top + y * scale),
            max(1, round(width * scale)),
            max(1, round(height * scale)),
        )

    def point_at(self, pixel: Point) -> Point:
        across, down = self._unit
        return (pixel[0] - self._origin[0]) / across, (pixel[1] - self._origin[1]) / down

    def box_at(self, rect: Rect) -> Box:
        return Box(*self.point_at(rect.topleft), rect.width / self._unit[0], rect.height / self._unit[1])

    def on_page(self, box: Box) -> Box:
        """Where a box lies on the page itself, however it is `mapped` just now."""
        return _remapped(box, (self._origin, self._unit), (self._page[0], (self._page[1],) * 2))

    def share_of_window(self, point: Point) -> Point:
        x, y = self.rect(Box(*point, 0, 0)).topleft
        return x / self.size[0], y / self.size[1]

    @property
    def window(self) -> Box:
        """The whole window, which may reach beyond the page."""
        return Box(*self.point_at((0, 0)), self.size[0] / self._unit[0], self.size[1] / self._unit[1])

    @contextmanager
    def shifted(self, across: float = 0, down: float = 0, opacity: float = 1) -> Iterator[None]:
        """Moves and fades all that is drawn within."""
        origin, before, unit = self.stance
        self._origin = (origin[0] + across * unit[0], origin[1] + down * unit[1])
        self._opacity *= opacity
        yield
        self._origin, self._opacity = origin, before

    @contextmanager
    def mapped(self, box: Box, onto: Box, zoom: float = 1) -> Iterator[None]:
        """What is drawn in `box` lands on `onto`, which is a part of the page itself.

        Boxes are pulled to fit, while pictures and letters keep their shape and grow only by `zoom`.
        The controls that were named within are then moved to where they are seen.
        """
        saved, outer = (self.scale, self._pull), (self._origin, self._unit)
        earlier, caret = list(self.controls), self.focus.caret
        (left, top), scale = self._page
        across, down = onto.width / box.width, onto.height / box.height
        self._rescale(scale * zoom, (round(across / zoom, 6), round(down / zoom, 6)))
        self._origin = left + (onto.x - box.x * across) * scale, top + (onto.y - box.y * down) * scale
        inner = self._origin, self._unit
        yield
        self._origin = outer[0]
        self._rescale(*saved)
        if inner != outer:
            known = set(map(id, earlier))
            self.controls[:] = [
                one if id(one) in known else _moved_out(one, inner, outer) for one in self.controls
            ]
            if self.focus.caret and self.focus.caret is not caret:
                self.focus.caret = _remapped(self.focus.caret, inner, outer)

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

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Of all that is drawn within, only what lies in `box` is seen. Words that it cuts are not read."""
        layers, writings, bounds = len(self.layers), len(self.writings), self.rect(box)
        yield
        self.layers[layers:] = filter(None, [layer.within(bounds) for layer in self.layers[layers:]])
        self.writings[writings:] = [
            one for one in self.writings[writings:] if bounds.contains((one.layer or one).rect)
        ]

    def place(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        """Draws a picture that is already the right size in pixels."""
        across, down = self._unit
        x, y = self._origin[0] + centre[0] * across, self._origin[1] + centre[1] * down
        self._add(picture, round(x - picture.width / 2), round(y - picture.height / 2), opacity)

    def fill(self, box: Box, make: Callable[[Size], Surface], opacity: float = 1) -> None:
        """Draws a picture that `make` gives at the box's size in pixels."""
        rect = self.rect(box)
        self._add(make(rect.size), rect.x, rect.y, opacity)

    def _add(
        self, picture: Surface, x: int, y: int, opacity: float = 1, tiling: Tiling | None = None, rim: int = 0
    ) -> None:
        if alpha := round(255 * opacity * self._opacity):
            self.layers.append(Layer(picture, x, y, alpha, tiling, rim))


def _remapped(box: Box, source: _Frame, target: _Frame) -> Box:
    ((left, top), (across, down)), ((new_left, new_top), (new_across, new_down)) = source, target
    x, y = (left + box.x * across - new_left) / new_across, (top + box.y * down - new_top) / new_down
    return Box(x, y, box.width * across / new_across, box.height * down / new_down)


def _moved_out(control: Control, inner: _Frame, outer: _Frame) -> Control:
    moved = replace(control, box=_remapped(control.box, inner, outer))
    if place_at := control.place_at:
        moved.place_at = lambda point: place_at(_remapped(Box(*point, 0, 0), outer, inner).centre)
    return moved
