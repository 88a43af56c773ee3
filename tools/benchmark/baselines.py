"""The plain way to put a frame on the screen."""

import time
from collections.abc import Callable
from statistics import median

import pygame

BURST = 9


def full_blit(window: pygame.Window) -> Callable[[], None]:
    picture = window.get_surface().copy()

    def draw() -> None:
        window.get_surface().blit(picture)
        window.flip()

    return draw


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def typical(draw: Callable[[], None]) -> float:
    return median(milliseconds(draw) for _ in range(BURST))
