"""Keeps the window alive while the game waits for another program to let go of a file."""

import threading
import time
from contextlib import ExitStack, suppress

import pygame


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
