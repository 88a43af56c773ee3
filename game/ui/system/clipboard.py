"""The system's clipboard, which may hold anything or be out of order."""

import pygame


def get() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def put(text: str) -> bool:
    """False if the clipboard would not take it."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True
