"""Opening the window."""

import os
import sys

import pygame

from game.ui.draw.pictures import Size, contained

TITLE = "Mansion Nights"
SMALLEST = (1024, 600)
DESKTOP_SHARE = 0.86
"""Leaves room for the title bar and the task bar."""
FULL_WIDTH = 0.95
"""The share of the desktop from which a tall window is as good as maximised."""


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def least_size(desktop: Size) -> Size:
    """On a small desktop it gives way, or the window could not fit between the desktop's bars."""
    across, down = (round(side * DESKTOP_SHARE) for side in desktop)
    return min(SMALLEST[0], across), min(SMALLEST[1], down)


def within(size: Size, desktop: Size) -> Size:
    """A remembered size may come from a larger monitor."""
    least, most = least_size(desktop), (desktop[0], round(desktop[1] * DESKTOP_SHARE))
    return min(max(size[0], least[0]), most[0]), min(max(size[1], least[1]), most[1])


def opening_size(desktop: Size) -> Size:
    """A 16:9 window that fills most of the desktop, and is never larger than it."""
    width = min(desktop[0], desktop[1] * 16 / 9) * DESKTOP_SHARE
    return within((round(width), round(width * 9 / 16)), desktop)


def placement(remembered: Size | None, desktop: Size, *, maximised: bool) -> tuple[Size, bool]:
    """A size, and whether to maximise: only the desktop knows how much room its bars leave."""
    if remembered is None:
        return opening_size(desktop), maximised or least_size(desktop) != SMALLEST
    if remembered[0] >= desktop[0] * FULL_WIDTH and remembered[1] > desktop[1] * DESKTOP_SHARE:
        return opening_size(desktop), True
    return within(remembered, desktop), maximised


def open_window(
    size: Size | None = None,
    remembered: Size | None = None,
    *,
    maximised: bool = False,
    must_be_seen: bool = False,
) -> pygame.Window:
    """A `size` is taken as it is. Without one, the window opens as it was left."""
    # By this name a Linux desktop finds the game's .desktop file, and so its icon.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "mansion-nights"
    # On a display that is scaled up, Windows would stretch the window's pixels and blur the text.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # SDL would turn a signal to stop into a click on the close button, which asks first.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    # Windows would hide the list from which Chinese and Japanese words are picked.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # A Steam Deck would put its keyboard over the game's own whenever text input starts.
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")
    if sys.platform == "linux":
        # Without a graphics card SDL would copy each frame through software OpenGL, many times slower.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "1" if "WAYLAND_DISPLAY" in os.environ else "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"No window can be opened: {error}.") from error
    if must_be_seen and pygame.display.get_driver() == "offscreen":
        raise NoDisplayError("No window can be opened: there is no display.")
    pygame.font.init()
    pygame.key.set_repeat(400, 45)
    desktop = pygame.display.get_desktop_sizes()[0]
    size, maximised = (size, False) if size else placement(remembered, desktop, maximised=maximised)
    try:
        window = pygame.Window(TITLE, size, allow_high_dpi=True, resizable=True)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(f"No window can be opened: {error}.") from error
    least = least_size(desktop)
    window.minimum_size = (min(least[0], size[0]), min(least[1], size[1]))
    if maximised:
        window.maximize()
        # On X11, SDL does not tell of a maximising that it asked for itself.
        pygame.event.post(pygame.Event(pygame.WINDOWMAXIMIZED))
    window.set_icon(contained("icon.png", (128, 128)))
    return window
