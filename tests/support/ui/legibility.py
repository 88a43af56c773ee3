"""Measures how far each text is squashed, how much of each picture is cropped, and each text's contrast."""

import re
from functools import cache, lru_cache

import pygame
from msgspec.structs import replace

from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.render.contrast import ratio
from game.ui.render.layer import paint
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text import typesetting as lettering
from game.ui.text.typesetting import GILDING, Pen

SAMPLES = 40
SOLID = re.compile(rb"[\xbe-\xff]")
"""Opacities that only a letter reaches, and not its shadow."""
HIDDEN = 96
"""The opacity above which something in front, such as a token, hides a letter rather than tints it."""


class Proof(Canvas):
    """A canvas that also keeps what was drawn on each card and banner before it was flattened.

    `squashed` has each narrowed writing with the share of its width that is left, and `crops` each picture
    with the shares of its width and of its height that show.
    """

    def __init__(self, size, focus=None, text_size=100, high_contrast=False):
        super().__init__(size, text_size / 100, focus)
        self.high_contrast, self.cards, self.squashed, self.crops = high_contrast, [], [], []

    def flattened(self, key, width, height, draw):
        card = Proof(self.size, None, self.text_scale * 100, self.high_contrast)
        card.begin_like(self, square=width == height)
        draw(card, Box(0, 0, width, height))
        self.cards.append(card)
        return super().flattened(key, width, height, draw)

    def text(self, text, box, style, accent="", *, top=False):
        taken = super().text(text, box, style, accent, top=top)
        room, face = self.rect(box).size, self._style(style).face
        largest, smallest = self.pixels(style.size * self.text_scale), self.pixels(self.smallest_text)
        setting = lettering.set_text(text, face, largest, min(largest, smallest), room)
        natural = max(Pen(face, setting.size).width(line) for line in setting.lines)
        if natural > room[0]:
            self.squashed.append((self.writings[-1], room[0] / natural))
        return taken

    def cover(self, name, box):
        super().cover(name, box)
        # A backdrop must fill a window of any shape.
        if box != self.window:
            stretch = _shape_of(name) * box.height / box.width
            self.crops.append((name, min(1, 1 / stretch), min(1, stretch)))


@cache
def _shape_of(name):
    width, height = pictures.load(name).size
    return width / height


def contrasts(proof):
    """Each text that can be seen, with the lowest ratio found under its letters."""
    for canvas in (proof, *proof.cards):
        rects = [layer.rect for layer in canvas.layers]
        for writing in canvas.writings:
            if writing.layer:
                near = tuple(canvas.layers[n] for n in writing.layer.rect.collidelistall(rects))
                if lowest := _lowest(writing.layer, writing.inks, near):
                    yield lowest, writing.text


@lru_cache(maxsize=512)
def _lowest(text, inks, layers):
    """As in WCAG, the ink is taken at full strength, not as its smoothed edges. Gilding is at its darkest."""
    place = layers.index(text)
    behind, in_front = _painted(text, layers[:place]), _painted(text, layers[place + 1 :])
    opacities = pygame.image.tobytes(text.picture, "RGBA")[3::4]
    solid = [found.start() for found in SOLID.finditer(opacities)]
    ratios = []
    for pixel in solid[:: len(solid) // SAMPLES + 1]:
        at = divmod(pixel, text.picture.width)[::-1]
        ground, tint = behind.get_at(at)[:3], in_front.get_at(at)
        for ink in inks if tint.a < HIDDEN else ():
            letter = theme.mix(ground, GILDING[1] if ink == theme.GILT else ink, text.alpha / 255)
            pair = (theme.mix(one, tint[:3], tint.a / 255) if tint.a else one for one in (letter, ground))
            ratios.append(ratio(*pair))
    return min(ratios, default=None)


def _painted(text, layers):
    patch = pygame.Surface(text.picture.size, pygame.SRCALPHA)
    paint(patch, [replace(layer, x=layer.x - text.x, y=layer.y - text.y) for layer in layers])
    return patch
