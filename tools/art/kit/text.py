"""Lettering, shaped by HarfBuzz so that kerning and lining figures work."""

import functools
from pathlib import Path
from typing import Literal, TypeAlias

import skia
import uharfbuzz

from tools.art.kit.paints import Paint, fill, linear, stroke
from tools.art.kit.palette import CREAM
from tools.art.kit.shading import shadow

Face: TypeAlias = Literal["body", "bold", "caps", "hand", "pen"]

GILT = "gilt"
"""Given to `text` as its paint, letters it in gold leaf."""

_FONTS = Path("/usr/share/fonts")
_FILES_AND_PACKAGES: dict[Face, tuple[str, str]] = {
    "body": ("Vollkorn-Medium.ttf", "fonts-vollkorn"),
    "bold": ("Vollkorn-Bold.ttf", "fonts-vollkorn"),
    "caps": ("EBGaramondSC08-Regular.otf", "fonts-ebgaramond-extra"),
    "hand": ("DancingScript-Bold.otf", "fonts-dancingscript"),
    "pen": ("KaushanScript-Regular.otf", "fonts-kaushanscript"),
}
_OUTLINE_SIZE = 200


@functools.cache
def _fonts(face: Face) -> tuple[uharfbuzz.Font, skia.Font]:
    name, package = _FILES_AND_PACKAGES[face]
    file = next(_FONTS.rglob(name), None)
    if file is None:
        raise FileNotFoundError(f"The font {name} is not under {_FONTS}: install the package {package}.")
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))))
    return shaper, skia.Font(skia.Typeface.MakeFromFile(str(file)), _OUTLINE_SIZE)


def lettering(
    words: str, x: float, y: float, size: float, face: Face = "body", align: float = 0, tracking: float = 0
) -> tuple[skia.Path, float]:
    """The outline and width of words on the baseline y. `align` is 0 for left, 0.5 centre and 1 right."""
    shaper, font = _fonts(face)
    run = uharfbuzz.Buffer()
    run.add_str(words)
    run.guess_segment_properties()
    uharfbuzz.shape(shaper, run, {"lnum": True})
    outline, width, scale = skia.Path(), 0.0, size / _OUTLINE_SIZE
    for glyph, position in zip(run.glyph_infos, run.glyph_positions, strict=True):
        if letter := font.getPath(glyph.codepoint):
            outline.addPath(letter, skia.Matrix.Translate(width, 0).preScale(scale, scale))
        width += position.x_advance * size / shaper.face.upem + tracking
    outline.offset(x - (width - tracking) * align, y)
    return outline, width


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    paint: Paint = CREAM,
    face: Face = "body",
    align: float = 0,
    tracking: float = 0,
    lift: float = 0,
    alpha: float = 1,
) -> float:
    """Paint words and return their width."""
    outline, width = lettering(words, x, y, size, face, align, tracking)
    if lift:
        shadow(outline, 0, lift, lift, 0.9)
    if paint == GILT:
        paint = linear(0, y - size * 0.7, 0, y, "#fff6cf", "#efc871", "#c08a36")
    fill(outline, paint, alpha)
    if face == "caps":
        stroke(outline, paint, size / 70, alpha)
    return width
