"""What a screen draws on: pictures, panels, shapes and text, in the game's style."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from enum import Enum, auto
from typing import Protocol, TypeVar
from weakref import WeakSet

import pygame
from pygame import Rect, Surface

from game.i18n.messages import language
from game.ui.input.focus import Focus
from game.ui.render import pictures, shapes
from game.ui.render.contrast import plate, stark, stark_style
from game.ui.render.display_list import DisplayList, PlacedText
from game.ui.render.layer import Tiling, paint
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box, Point, Size
from game.ui.text import typesetting as lettering
from game.ui.text.theme import (
    GILT,
    MINT,
    NIGHT,
    PEWTER,
    SMALLEST_LARGE_TEXT,
    SMALLEST_TEXT,
    Colour,
    Style,
    clear,
)
from game.ui.text.typesetting import Pen

TILE = (256, 128)
"""In pixels: as much of a large shape as is made, between its corners. A panel's grain is as wide."""
CORNER = 30
BOLDER = 1.6
"""How much thicker outlines are in high contrast."""
_PLAIN: WeakSet[Surface] = WeakSet()
"""The pictures that are plain enough to write on in high contrast."""

T = TypeVar("T")


class Role(Enum):
    """What the screen reader makes of some words."""

    TEXT = auto()
    """Read when the screen opens, or as the name of the control that they are written on."""
    PROMPT = auto()
    BACKGROUND = auto()
    """Read only when asked for, as the board and the side panel are."""
    LABEL = auto()
    """Names the control that is drawn next."""
    STATE = auto()
    """Belongs to the control that it lies on or hangs from, and is otherwise left unsaid."""
    SILENT = auto()


class Layouts(Protocol):
    """See `layout_cache.py`."""

    def draw(self, canvas: "Canvas", part: Callable[..., T], args: tuple[object, ...]) -> T: ...


class Canvas(DisplayList):
    """It sees to high contrast by itself. For reduced motion, move things with `sliding` and `turning`."""

    layout_cache: Layouts | None = None
    listening = False
    """Whether it is the screen reader's. Words that are only for the ear need be made for no other."""

    def __init__(self, size: Size, text_scale: float = 1, focus: Focus | None = None) -> None:
        super().__init__(size, focus)
        self.text_scale = text_scale
        self.high_contrast = False
        self.ambience = 0
        """How many times the candles have flickered."""
        self.prompt_line = ""
        self.has_speech_buttons = self.has_globe = False

    @property
    def large_text(self) -> bool:
        """Whether text is larger than usual, so that a crowded screen should show less at a time."""
        return self.text_scale > 1

    @property
    def smallest_text(self) -> float:
        """The size below which text does not shrink."""
        return self.grown(SMALLEST_TEXT, SMALLEST_LARGE_TEXT)

    def grown(self, usual: float, largest: float) -> float:
        """A length that goes from `usual` to `largest` as text goes from 100% to 200%."""
        return usual + (largest - usual) * (self.text_scale - 1)

    def held_to(self, style: Style, largest: float) -> Style:
        """A style that grows less than the rest: its size at 200% is `largest`."""
        return style.sized(self.grown(style.size, largest) / self.text_scale)

    def _add_shape(
        self, rect: Rect, make: Callable[[Size], Surface], corner: int, opacity: float, *, hollow: bool
    ) -> None:
        """For a shape that is the same all along its sides. Every large one is tiled from one picture."""
        size = min(rect.width, 2 * corner + TILE[0]), min(rect.height, 2 * corner + TILE[1])
        tiling = None if size == rect.size else Tiling(rect.size, corner, hollow)
        self._add(make(size), rect.x, rect.y, opacity, tiling)

    def _ground(self, box: Box, make: Callable[[Size], Surface]) -> None:
        self.fill(box, make)
        _PLAIN.add(make(self.rect(box).size))

    def picture(self, name: str, box: Box, opacity: float = 1) -> None:
        """A picture in its own shape, as large as fits the box."""
        self.place(pictures.contained(name, self.rect(box).size), box.centre, opacity)

    def cover(self, name: str, box: Box) -> None:
        """A picture cropped to fill the box."""
        self.fill(box, lambda size: pictures.covering(name, size))

    def stretch(self, name: str, box: Box, opacity: float = 1) -> None:
        self.fill(box, lambda size: pictures.stretched(name, size), opacity)

    def wallpaper(self) -> None:
        if self.high_contrast:
            _PLAIN.add(row := shapes.flat(TILE, NIGHT, 255))
        else:
            row = pictures.papered("textures/damask.jpg", self.size[0], (self.pixels(128), self.pixels(160)))
        self._add(row, 0, 0, tiling=Tiling(self.size))

    def veil(self, box: Box, opacity: float = 0.7, colour: Colour = NIGHT) -> None:
        """Each opacity is a picture of its own. To fade a veil, use `shifted`."""
        if alpha := round(255 * opacity):
            x, y, width, height = self.rect(box)
            self._add(shapes.flat(TILE, colour, alpha), x, y, tiling=Tiling((width, height)))

    def panel(self, box: Box, colour: Colour, *, lit: bool = False) -> None:
        corner = self.pixels(min(CORNER, box.height * 0.3))
        if self.high_contrast:
            edge, width = GILT if lit else PEWTER, self.pixels(2 + lit + (box.height > 56))
            self._ground(box, lambda size: shapes.plain_panel(size, stark(colour), corner, edge, width))
        else:
            rect = self.rect(box)
            # Its shading runs from top to bottom, so it can repeat only across.
            made = shapes.panel((min(rect.width, 2 * corner + TILE[0]), rect.height), colour, corner, lit)
            tiling = Tiling(rect.size, corner) if made.width < rect.width else None
            self._add(made, rect.x, rect.y, tiling=tiling, rim=corner)

    def sheet(self, box: Box, texture: str = "textures/parchment.jpg") -> None:
        if self.high_contrast:
            self.panel(box, pictures.average(texture), lit=True)
        else:
            rect, corner = self.rect(box), self.pixels(CORNER)
            self._add(shapes.textured_panel(rect.size, texture, corner), rect.x, rect.y, rim=corner)

    def frame(self, box: Box, width: float = 14) -> None:
        """A gilt picture frame, just inside the box."""
        corner = self.pixels(width * 1.5)
        self._add_shape(
            self.rect(box), lambda size: shapes.picture_frame(size, corner), corner, 1, hollow=True
        )

    def rounded(
        self, box: Box, colour: Colour, radius: float, outline: float = 0, opacity: float = 1
    ) -> None:
        if self.high_contrast and not outline and opacity == 1:
            self._ground(box, lambda size: shapes.rounded(size, stark(colour), self.pixels(radius), 0))
            return
        line = self.pixels(outline * (BOLDER if self.high_contrast else 1)) if outline else 0
        curve = self.pixels(radius)
        self._add_shape(
            self.rect(box),
            lambda size: shapes.rounded(size, colour, curve, line),
            max(curve, line) + 2,
            opacity,
            hollow=bool(line),
        )

    def glow(
        self, box: Box, colour: Colour, spread: float = 24, opacity: float = 1, *, hollow: bool = False
    ) -> None:
        radius, reach = self.pixels(min(box.width, box.height, 80) / 2), self.pixels(spread)
        self._add_shape(
            self.rect(box).inflate(2 * reach, 2 * reach),
            lambda size: shapes.glow(size, colour, reach, radius),
            2 * reach + radius,
            opacity,
            hollow=hollow,
        )

    def shadow(self, box: Box) -> None:
        """For a panel, which hides its middle unless the two are fading."""
        self.glow(box.moved(0, 10), NIGHT, 36, 0.75, hollow=self._opacity == 1)

    def stroke(self, box: Box, colour: Colour, width: float, *points: Point) -> None:
        ink = stark(colour) if self.high_contrast else colour
        self.fill(box, lambda size: shapes.stroke(size, ink, self.pixels(width), points))

    def text(self, text: str, box: Box, style: Style, accent: str = "", *, top: bool = False) -> Box:
        """Sets text as large as its style asks and the box allows, and gives the room that it took."""
        rect, style = self.rect(box), self._style(style)
        largest, smallest = self.pixels(style.size * self.text_scale), self.pixels(self.smallest_text)
        setting = lettering.set_text(text, style.face, largest, min(largest, smallest), rect.size)
        ink = style.colour
        block = lettering.letter(setting, style.face, ink, style.align, rect.width, accent)
        width = block.width / self._unit[0]
        height = (1 + (len(setting.lines) - 1) * lettering.LEADING) * setting.size / self._unit[1]
        y = box.y if top else box.centre[1] - height / 2
        taken = Box(box.x + (box.width - width) * style.align.value, y, width, height)
        if self.high_contrast and text.strip() and (under := self._picture_at(self.rect(taken).center)):
            self.rounded(taken.inset(-6, -2), plate(ink, under), 8)
        below = len(self.layers)
        self.place(block, taken.centre)
        layer, inks = next(iter(self.layers[below:]), None), (ink, MINT) if accent else (ink,)
        size = setting.size / self.scale
        self.writings.append(PlacedText(text, self.rect(taken), setting.whole, size, inks, layer))
        return taken

    def say(self, text: str, box: Box, role: Role | None = None) -> None:
        """Words for the screen reader alone, where the eye is given a picture."""

    def read_together(self, box: Box) -> None:
        """All that is written in the box is one line for the screen reader, whenever it was drawn."""

    def read_as(self, role: Role) -> AbstractContextManager[None]:
        """Gives a role to all that is written within."""
        return nullcontext()

    def _style(self, style: Style) -> Style:
        return stark_style(style) if self.high_contrast else style

    def _picture_at(self, pixel: tuple[int, int]) -> Colour | None:
        """The colour of the picture that shows at a pixel, or None if a plain ground does."""
        for layer in reversed(self.layers):
            if layer.rect.collidepoint(pixel):
                if layer.picture in _PLAIN:
                    return None
                found = layer.colour_at(pixel)
                if found.a * layer.alpha > 255 * 230:
                    return found.r, found.g, found.b
        return NIGHT

    def width_of(self, text: str, style: Style) -> float:
        return self._pen(style).width(lettering.printable(text)) / self._unit[0]

    def caret_in(self, text: str, place: int, style: Style) -> float:
        """How far from the left a caret at `place` stands, whichever way the text is written."""
        return self._pen(style).caret(text, place) / self._unit[0]

    def _pen(self, style: Style) -> Pen:
        return Pen(self._style(style).face, self.pixels(style.size * self.text_scale))

    def flattened(self, key: Hashable, width: float, height: float, draw: "Drawing") -> Surface:
        """A drawing as one picture, to be turned or scaled. `key` must name all that it shows."""

        def make() -> Surface:
            across, down = (1, 1) if width == height else self._pull
            picture = clear((self.pixels(width * across), self.pixels(height * down)))
            paint(picture, self.sketch(width, height, draw).layers)
            return picture

        looks = self._unit, self.text_scale, self.high_contrast, language()
        return PICTURES.get((key, width, height, looks), make)

    def sketch(self, width: float, height: float, draw: "Drawing") -> "Canvas":
        """A drawing on a canvas of its own, from the top left corner."""
        sketch = Canvas(self.size, self.text_scale)
        sketch.begin_like(self, square=width == height)
        draw(sketch, Box(0, 0, width, height))
        return sketch

    def begin_like(self, other: "Canvas", *, square: bool) -> None:
        """Makes this a sketch for the other, with its scale and looks."""
        self._rescale(other.scale, (1, 1) if square else other._pull)
        self._origin, self._page, self.high_contrast = (0, 0), ((0, 0), other.scale), other.high_contrast

    def turning(self, back: Surface, face: Surface, centre: Point, share: float) -> None:
        """A card part of the way from face down to face up. With reduced motion the face fades in."""
        if self.reduced_motion:
            self.place(back, centre, share < 1)
            self.place(face, centre, min(1, share))
            return
        side, width = (back if share < 0.5 else face), abs(1 - 2 * share)
        if width < 1:
            # Fresh memory costs more than the scaling does, so each frame of a turn goes over the last.
            spare = PICTURES.get(("turning", centre, side.size), lambda: clear(side.size))
            narrow = spare.subsurface(0, 0, max(1, round(side.width * width)), side.height)
            side = pygame.transform.scale(side, narrow.size, narrow)
        self.place(side, centre)

    def dim(self, box: Box, opacity: float = 0.55) -> None:
        """What lies in `box` becomes background, which can no longer be pressed or read."""
        self.veil(box, 1 - (1 - opacity) ** 2 if self.high_contrast else opacity)
        rect = self.rect(box)
        self.controls[:] = [control for control in self.controls if not box.holds(control.box.centre)]
        self.writings[:] = [
            writing for writing in self.writings if not rect.collidepoint(writing.rect.center)
        ]

    def overlay(self, box: Box, colour: Colour) -> None:
        """A panel that floats over the screen for a while, and hides whatever is written beneath it."""
        self.panel(box, colour, lit=True)
        self.cover_writings(box)

    def cover_writings(self, box: Box) -> None:
        """What something else now lies over can no longer be read."""
        rect = self.rect(box)
        self.writings[:] = [writing for writing in self.writings if not rect.colliderect(writing.rect)]


Drawing = Callable[[Canvas, Box], None]
