"""How much room text would take, for layouts that give way to it."""

from collections.abc import Iterable
from math import floor

from game.ui.render.canvas import Canvas
from game.ui.render.contrast import stark_style
from game.ui.system.geometry import PAGE, Box
from game.ui.text.theme import Style
from game.ui.text.typesetting import LEADING, SetText, set_text


def height_of(canvas: Canvas, text: str, style: Style, width: float) -> float:
    """The height of a box in which the text need not shrink."""
    size = max(canvas.smallest_text, style.size * canvas.text_scale)
    setting = _set(canvas, text, style, Box(0, 0, width, 4 * PAGE.height), size)
    return ((1 + (len(setting.lines) - 1) * LEADING) * setting.size + 2) / canvas.scale


def least_height(canvas: Canvas, text: str, style: Style, width: float) -> float:
    """The height of the lowest box that holds the text whole, and not narrowed."""
    least = style.sized(canvas.smallest_text / canvas.text_scale)
    # `height_of` leaves two pixels to spare. The next whole one is enough.
    return (floor(height_of(canvas, text, least, width) * canvas.scale) - 1) / canvas.scale


def least_width(canvas: Canvas, text: str, style: Style) -> float:
    """The width of one line of the text, shrunk as far as it will go but not narrowed."""
    return canvas.width_of(text, style.sized(canvas.smallest_text / canvas.text_scale))


def size_to_fit(canvas: Canvas, text: str, style: Style, box: Box) -> float:
    """The size of style to which the text would shrink in this box."""
    return _set(canvas, text, style, box, canvas.smallest_text).size / canvas.scale / canvas.text_scale


def one_size(canvas: Canvas, style: Style, texts: Iterable[str], box: Box) -> Style:
    """Large text fills its box, so neighbours would differ. This is a style in which each of them fits."""
    if not canvas.large_text:
        return style
    return style.sized(min((size_to_fit(canvas, text, style, box) for text in texts), default=style.size))


def _set(canvas: Canvas, text: str, style: Style, box: Box, least: float) -> SetText:
    face = (stark_style(style) if canvas.high_contrast else style).face
    largest = canvas.pixels(style.size * canvas.text_scale)
    return set_text(text, face, largest, canvas.pixels(least), canvas.rect(box).size)
