"""Sends only the repainted parts of a frame to the screen.

`pygame.Window.flip` always sends the whole window, which takes longer than all the rest of most frames.
SDL can send parts, and pygame offers that only for its older kind of window. So SDL is asked directly.
"""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Except on Windows, it is reached through what links to it."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl


def flip_parts(window: pygame.Window, parts: Sequence[Rect]) -> bool:
    """`parts` must lie within the window. False if SDL cannot be reached, or will not do it."""
    if not (sdl := _sdl()) or not (handle := sdl.SDL_GetWindowFromID(window.id)):
        return False
    rects = (ctypes.c_int * (4 * len(parts)))(*(number for part in parts for number in part))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(parts)) == 0)


def flip(window: pygame.Window, parts: Sequence[Rect]) -> None:
    if parts and not flip_parts(window, parts):
        window.flip()
