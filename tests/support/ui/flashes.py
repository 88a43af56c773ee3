"""Counts flashes by WCAG's general and red flash thresholds, on a coarse grid."""

from itertools import product

import pygame

from game.ui.render.contrast import LINEAR, luminance

MOST_FLASHES = 3
GRID = (36, 21)
FIELD = (12, 7)
"""Ten degrees of sight, which WCAG takes as a third of the screen each way. A quarter of it must flash."""
STEP, RED_STEP = 0.1, 20


class Film:
    def __init__(self, frames_a_second):
        self._second, self._frames = frames_a_second, []

    def add(self, window):
        levels = pygame.image.tobytes(pygame.transform.smoothscale(window, GRID), "RGB")
        self._frames.append(list(zip(levels[::3], levels[1::3], levels[2::3], strict=True)))

    def flashes(self):
        """The most in any one second. A flash is a pair of opposite changes."""
        cells = [self._most_in_a_second(colours) for colours in zip(*self._frames, strict=True)]
        most = 0
        for left, top in product(range(GRID[0] - FIELD[0] + 1), range(GRID[1] - FIELD[1] + 1)):
            starts = range(top * GRID[0] + left, (top + FIELD[1]) * GRID[0], GRID[0])
            field = sorted(count for start in starts for count in cells[start : start + FIELD[0]])
            most = max(most, field[len(field) * 3 // 4])
        return most / 2

    def _most_in_a_second(self, colours):
        if len(set(colours)) == 1:
            return 0
        kinds = _changes([*map(luminance, colours)], STEP), _changes([*map(_redness, colours)], RED_STEP)
        return max(
            (
                sum(first <= at < first + self._second for at in changes)
                for changes in kinds
                for first in changes
            ),
            default=0,
        )


def _redness(colour):
    red, green, blue = (LINEAR[part] for part in colour)
    return (red - green - blue) * 320 if red >= 0.8 * (red + green + blue) else 0


def _changes(levels, step):
    """The frames at which the level has turned round and gone `step` the other way."""
    changes, rising, low, high = [], None, levels[0], levels[0]
    for frame, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        if (rising is not True and level - low >= step) or (rising is not False and high - level >= step):
            rising = rising is not True and level - low >= step
            low = high = level
            changes.append(frame)
    return changes
