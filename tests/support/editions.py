"""Editions for tests: written to a file, or put on for a while."""

from contextlib import contextmanager
from pathlib import Path

import pygame

from game.content.bundled import BundledContent
from game.edition import in_edition
from game.ui.system.cache import PICTURES
from tests.support.ui.driver import open_driver

EXAMPLE = Path(__file__).parents[2] / "examples" / "hollow-hall" / "edition.toml"
QUESTIONS = "Question,Answer,Level\n" + "".join(
    f"What is {number} plus {number}?,{2 * number},{level}\n"
    for number, level in enumerate(["Child"] * 4 + ["Family"] * 4, 11)
)


def write_edition(folder, text, name="Test Night"):
    """With a pack, quiz.csv, beside it."""
    (folder / "quiz.csv").write_text(QUESTIONS, "utf-8")
    (file := folder / "edition.toml").write_text(f"name = '''{name}'''\n" * bool(name) + text, "utf-8")
    return file


def write_picture(file, size=(256, 256), colour="red"):
    (picture := pygame.Surface(size)).fill(colour)
    pygame.image.save(picture, file)
    return file


@contextmanager
def shown_as(edition):
    """Pictures are kept by their names, so none may pass from one edition to another."""

    def forget():
        PICTURES.reset(PICTURES.budget)

    forget()
    try:
        with in_edition(edition):
            yield
    finally:
        forget()


@contextmanager
def playing(edition):
    with shown_as(edition), open_driver() as driver:
        driver.ui.home.bundled = BundledContent()
        yield driver
