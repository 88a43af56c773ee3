"""Each language's letters can be typed, on the screen or with dead keys."""

import pygame
import pytest
from msgspec.structs import replace

from game.i18n.messages import languages
from game.ui.widgets.screen_keyboard import keys
from tests.support.gallery.controls import PEACH
from tests.support.ui.one_device import MouseAlone, PadAlone
from tests.support.ui.tables import Tour


def names(language, pages=(False, True), capitals=False):
    return [key.name for page in pages for key in keys(accents=page, capitals=capitals, language=language)]


@pytest.mark.parametrize("language", languages())
def test_no_layout_loses_a_usual_key_or_has_a_gap(language):
    assert set(names(language)) >= {*names("en", [False]), *"äöüßáéíóúñàâçèêëîïôœùû"}
    assert len(set(names(language))) == len(set(names("en")))
    assert set(names(language, capitals=True)) >= set("ÄÖÜÉÑÇŒ")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("device", "language", "answer", "first"),
    [(MouseAlone, "de", "Süß", "qwertz"), (PadAlone, "fr", "Été", "azerty"), (MouseAlone, "es", "Ñú", "klñ")],
)
def test_the_keyboard_has_the_letters_of_the_card_and_not_of_the_table(
    driver, device, language, answer, first
):
    driver = device(driver.app).open(Tour().arrive(replace(PEACH, language=language)))
    driver.wait(1)
    assert first in "".join(key.name for key in driver.screen.keyboard.keys)
    driver.type(answer)
    assert driver.context.scribbles.lines[0].text == answer


def test_dead_keys_and_accented_capitals_give_an_answer(driver):
    def strike(key, text="", mod=0):
        driver.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text, scancode=0)
        if text:
            driver.post(pygame.TEXTINPUT, text=text)
        driver.post(pygame.KEYUP, key=key, mod=mod, scancode=0)

    driver.open(Tour().arrive(PEACH)).wait(1)
    driver.type("P")
    strike(pygame.K_CARET)
    driver.post(pygame.TEXTEDITING, text="^", start=1, length=0)
    strike(pygame.K_e, "Ê", pygame.KMOD_LSHIFT)
    driver.type("CHE")
    driver.enter()
    assert [(made.text, made.right) for made in driver.view.puzzler.tries] == [("PÊCHE", True)]


def test_a_near_miss_points_to_the_accents(driver):
    driver.open(Tour().arrive(PEACH)).wait(1)
    driver.type("péché")
    driver.enter()
    assert "If you need an accent" in driver.text
