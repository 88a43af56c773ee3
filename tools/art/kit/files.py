"""Saving a drawing as a small PNG, JPEG or WebP."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import oxipng
import skia
from PIL import Image

from game.paths import ASSETS
from tools.art.kit.canvas import at, sheet
from tools.art.kit.quantise import quantise
from tools.art.kit.raster import rgba_bytes

PICTURES = ASSETS / "pictures"
WHOLE_WINDOW = 3840
"""A picture this wide gets a half-size copy, for windows up to 1080p."""
THRIFTY = 82
"""A JPEG of this quality or less also keeps its colour at half the resolution."""


def save(
    surface: skia.Surface, name: str | Path, colours: int | None = None, quality: int = 88, half: bool = False
) -> None:
    """Write `name` under assets/pictures, or at its own place if it is absolute.

    The suffix picks the format. `colours` gives a PNG a palette of at most 256; `quality` is for the others.
    `half` asks for a half-size copy, however narrow the picture.
    """
    file = PICTURES / name
    file.parent.mkdir(parents=True, exist_ok=True)
    image = Image.fromarray(rgba_bytes(surface))
    if file.suffix == ".jpg":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("RGB")
    _write(image, file, colours, quality)
    if half or image.width >= WHOLE_WINDOW:
        _write(image.reduce(2), file.with_stem(f"{file.stem}-half"), colours, quality)


def _write(image: Image.Image, file: Path, colours: int | None, quality: int) -> None:
    if file.suffix == ".jpg":
        image.save(
            file, quality=quality, optimize=True, subsampling="4:4:4" if quality > THRIFTY else "4:2:0"
        )
    elif file.suffix == ".webp":
        _least(image).save(file, quality=quality, method=6)
    else:
        (quantise(np.asarray(image), colours) if colours else _least(image)).save(file)
        squeeze(file)


def squeeze(png: Path) -> None:
    """Without loss, and in the same kind of pixels."""
    oxipng.optimize(
        png, level=3, color_type_reduction=False, bit_depth_reduction=False, grayscale_reduction=False
    )


def _least(image: Image.Image) -> Image.Image:
    """Without its alpha channel if it is opaque, so that the game can blit it faster."""
    return image.convert("RGB") if np.asarray(image)[..., 3].min() == 255 else image


@contextmanager
def picture(
    name: str | Path,
    width: float,
    height: float,
    scale: float = 2,
    colours: int | None = None,
    quality: int = 88,
    half: bool = False,
) -> Iterator[skia.Surface]:
    """Draw in the pixels of a 1080p screen, then save a file `scale` times as large."""
    with sheet(width, height, scale) as surface:
        yield surface
    save(surface, name, colours, quality, half)


@contextmanager
def centred_picture(
    name: str, width: float, height: float, scale: float = 2, colours: int | None = None
) -> Iterator[None]:
    """A `picture` with the origin in its middle."""
    with picture(name, width, height, scale, colours), at(width / 2, height / 2):
        yield
