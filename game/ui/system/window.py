"""The window: opening it, remembering its size, and keeping it alive and the display awake."""

import os
import sys
import threading
import time
from contextlib import ExitStack, suppress

import pygame
from msgspec.structs import replace

from game.edition import edition
from game.i18n.messages import tr
from game.storage.json_store import JsonStore
from game.storage.settings import Settings
from game.ui.system.geometry import Size

SMALLEST = (1024, 600)
DESKTOP_SHARE = 0.86
"""Leaves room for the title bar and the task bar."""
FULL_WIDTH = 0.95
"""The share of the desktop from which a tall window is as good as maximised."""
AT_REST = 1.0
"""Seconds without a change before a size is written, so that a drag is one write."""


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
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = edition().command
    # A sound mixer lists the game by this one.
    os.environ["SDL_APP_NAME"] = edition().name
    # On a display that is scaled up, Windows would stretch the window's pixels and blur the text.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # SDL would turn a signal to stop into a click on the close button, which asks first.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    # Windows would hide the list from which Chinese and Japanese words are picked.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # A Steam Deck would put its keyboard over the game's own whenever text input starts.
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")
    # After a drop the file manager still has the focus, and SDL would swallow the click that takes it back.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux":
        # Without a graphics card SDL would copy each frame through software OpenGL, many times slower.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "1" if "WAYLAND_DISPLAY" in os.environ else "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(tr("No window can be opened: {reason}.", reason=error)) from error
    if must_be_seen and pygame.display.get_driver() == "offscreen":
        raise NoDisplayError(tr("No window can be opened: there is no display."))
    pygame.font.init()
    pygame.key.set_repeat(400, 45)
    desktop = pygame.display.get_desktop_sizes()[0]
    size, maximised = (size, False) if size else placement(remembered, desktop, maximised=maximised)
    try:
        window = pygame.Window(edition().name, size, allow_high_dpi=True, resizable=True)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(tr("No window can be opened: {reason}.", reason=error)) from error
    least = least_size(desktop)
    window.minimum_size = (min(least[0], size[0]), min(least[1], size[1]))
    if maximised:
        window.maximize()
        # On X11, SDL does not tell of a maximising that it asked for itself.
        pygame.event.post(pygame.Event(pygame.WINDOWMAXIMIZED))
    return window


class WindowMemory:
    """It judges the window at rest, since systems tell of maximising and of the new size in either order."""

    def __init__(self, window: pygame.Window, settings: JsonStore[Settings]) -> None:
        self._window, self._settings = window, settings
        self._size = self._rested = window.size
        self._maximised = False
        self._changed: float | None = None

    def hear(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWRESTORED:
            # X11 also says this of a window that comes back maximised, so it counts only with a new size.
            self._maximised = False
        elif event.type == pygame.WINDOWMAXIMIZED:
            self._maximised, self._changed = True, now
        elif event.type == pygame.WINDOWSIZECHANGED and not self._settings.value.full_screen:
            self._size, self._changed = self._window.size, now

    def tick(self, now: float) -> None:
        if self._changed is not None and now - self._changed >= AT_REST:
            self.keep()

    def keep(self) -> None:
        """A maximised window keeps the size that it would go back to. Full screen is not a size."""
        if self._changed is None:
            return
        resized, self._rested, self._changed = self._size != self._rested, self._size, None
        kept, desktop = self._settings.value, pygame.display.get_desktop_sizes()[0]
        if self._maximised and not placement(kept.window, desktop, maximised=kept.maximised)[1]:
            self._settings.change(lambda settings: replace(settings, maximised=True))
        elif resized and not self._maximised and self._size not in pygame.display.get_desktop_sizes():
            self._settings.change(lambda settings: replace(settings, window=self._size, maximised=False))


def pause_alive(seconds: float) -> None:
    """The window can be moved, and shows the busy pointer. Input stays in the queue, for the loop."""
    with ExitStack() as afterwards:
        # Only the main thread may touch the window. There may be none yet, or no system pointers.
        if threading.current_thread() is threading.main_thread():
            with suppress(pygame.error):
                pygame.event.pump()
                usual = pygame.mouse.get_cursor()
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_WAIT)
                afterwards.callback(pygame.mouse.set_cursor, usual)
        time.sleep(seconds)


AWAKE_FOR = 20 * 60
"""Seconds. The desktop does not count a gamepad as use, and a table may think for a long while."""


class Screensaver:
    """A new screen counts as play, so that computer players can be watched to the end."""

    def __init__(self) -> None:
        self._screen: object = None
        self._shown = 0.0

    def tick(self, now: float, screen: object, touched: float, *, watched: bool) -> None:
        if screen is not self._screen:
            self._screen, self._shown = screen, now
        pygame.display.set_allow_screensaver(not watched or now - max(touched, self._shown) >= AWAKE_FOR)
