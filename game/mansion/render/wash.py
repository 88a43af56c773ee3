"""Blends one colour over a picture. The title screen uses it, so it imports nothing of the mansion."""

from pygame import Rect, Surface


def wash(surface: Surface, colour: tuple[int, int, int], blend: int, box: Rect | None = None) -> None:
    """Blitting a strip is several times quicker than a blended fill."""
    box = (box or surface.get_rect()).clip(surface.get_rect())
    strip = Surface((box.width, 1), depth=32)
    strip.fill(colour)
    surface.fblits([(strip, (box.x, y)) for y in range(box.top, box.bottom)], blend)
