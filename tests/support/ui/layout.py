"""The ways in which a screen may be looked at, and what can be wrong with its layout."""

from itertools import combinations
from typing import NamedTuple

import pygame

from tests.support.ui.legibility import Proof

HD, FULL_HD, ULTRA_HD = (1280, 720), (1920, 1080), (3840, 2160)


class Look(NamedTuple):
    size: tuple = HD
    text_size: int = 100
    high_contrast: bool = False

    def __str__(self):
        return f"{self.size[1]}p-{self.text_size}" + "-high-contrast" * self.high_contrast

    def at(self, screen):
        screen.draw(proof := Proof(self.size, screen.focus, self.text_size, self.high_contrast))
        return proof


USUAL, LARGEST, STARK = Look(), Look(text_size=150), Look(text_size=150, high_contrast=True)


def overlap(one, other):
    """Rounding can make the edges of neighbouring rows share one pixel."""
    return min(one.clip(other).size) > 1


def layout_faults(canvas):
    window = pygame.Rect((0, 0), canvas.size)
    faults = [f"cut short: {w.text!r}" for w in canvas.writings if not w.whole]
    faults += [f"outside: {w.text!r}" for w in canvas.writings if not window.contains(w.rect)]
    faults += [f"outside: {c.key}" for c in canvas.controls if not window.contains(canvas.rect(c.box))]
    pairs = combinations(canvas.writings, 2)
    faults += [f"overlap: {a.text!r} and {b.text!r}" for a, b in pairs if overlap(a.rect, b.rect)]
    return faults + [fault for card in getattr(canvas, "cards", ()) for fault in layout_faults(card)]
