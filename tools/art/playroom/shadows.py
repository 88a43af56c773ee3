"""Shadows, traced from the finished sprites so that each is true to its owner."""

import numpy as np
from PIL import Image

from game.puzzlers.drawing import SHADE
from tools.art.kit.files import PICTURES, squeeze

SIDE = 400
TONES = 8


def cast_shadow(source: str, name: str) -> None:
    """Only what is nearly opaque casts one, which leaves out a sprite's own soft shadow."""
    cover = Image.open(PICTURES / source).convert("RGBA").getchannel("A")
    cover = cover.resize((SIDE * cover.width // cover.height, SIDE), Image.Resampling.BICUBIC)
    solid = ((np.asarray(cover) / 255 - 0.72) / 0.22).clip(0, 1)
    shadow = Image.fromarray((solid * (TONES - 1)).round().astype(np.uint8))
    shadow.putpalette(SHADE * TONES)
    opacities = bytes(255 * tone // (TONES - 1) for tone in range(TONES))
    shadow.save(file := PICTURES / f"playroom/shadow-{name}.png", transparency=opacities)
    squeeze(file)
