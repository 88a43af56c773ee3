"""How large each floor is drawn. A floor is always shown whole."""

from game.mansion.plan import Floor, Mansion
from game.ui.draw.box import Box

BOARD = Box(6, 6, 1452, 978)
HOUSE = BOARD.trimmed(top=50)
"""Where floors and rooms go. The strip above is kept for the host's remarks."""
USUAL_TILE, LARGEST_TILE = 54, 84
SMALLEST_TOKEN, LARGEST_TOKEN = 32, 62
"""Tokens grow and shrink with the tiles, but only between tiles of these sizes."""


def fitting_tile(floor: Floor, box: Box) -> float:
    return min(box.width / floor.width, box.height / floor.height)


def tile_sizes(mansion: Mansion) -> list[float]:
    """All floors share one scale, unless a vast floor would make the others needlessly small."""
    fits = [fitting_tile(floor, HOUSE) for floor in mansion.floors]
    shared = min(LARGEST_TILE, *fits)
    return [max(shared, min(fit, USUAL_TILE)) for fit in fits]


def token_sizes(mansion: Mansion) -> list[float]:
    """For each floor, how many times their size in tiles its tokens are drawn."""
    return [min(max(tile, SMALLEST_TOKEN), LARGEST_TOKEN) / tile for tile in tile_sizes(mansion)]
