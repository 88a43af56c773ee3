"""Curves for motion. Each takes and gives a share from 0 to 1."""

from math import pi, sin

from game.ui.system.geometry import Point


def span(share: float, start: float, end: float) -> float:
    """How far `share` has come through the part from `start` to `end`."""
    return min(1.0, max(0.0, (share - start) / (end - start)))


def settle(share: float) -> float:
    """Fast, then slowing to rest."""
    return 1 - (1 - share) ** 3


def glide(share: float) -> float:
    """From rest to rest."""
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """Up and down again."""
    return sin(pi * share)


def appear(share: float, edge: float = 0.12) -> float:
    """Fades in, stays, and fades out."""
    return min(span(share, 0, edge), 1 - span(share, 1 - edge, 1))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
