"""Saving one curio."""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.art.kit.files import centred_picture


@contextmanager
def sprite(name: str, width: float, height: float = 0, colours: int | None = 96) -> Iterator[None]:
    """Draw about the sprite's centre. It is square unless it is given a height."""
    height = height or width
    with centred_picture(f"curios/{name}.png", width, height, colours=colours):
        yield
