"""Where a figure shows a Puzzler's choices, a click on a picture picks it."""

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.figure import WIDTH, PicturedChoice, Sprite, Words, drawable
from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.engine.roaming import actions as do
from game.puzzlers.generators import GENERATORS, bell_pulls, candles, clocks, cubes, liars, seating, shadows
from game.ui.widgets import card_face
from tests.support.puzzlers.playroom import PLAYROOM
from tests.support.ui.tables import Tour
from tests.support.ui.targets import target_faults

PICTURED = {
    bell_pulls: READING_LEVELS,
    candles: [Level.CHILD],
    clocks: [Level.CHILD],
    cubes: READING_LEVELS,
    liars: [Level.CHILD, Level.FAMILY],
    seating: [Level.CHILD, Level.FAMILY],
    shadows: READING_LEVELS,
}
CASES = [(module.make, level) for module, levels in PICTURED.items() for level in levels]


def pictures_of(choice, figure):
    """Where the eye finds it: its letter or name, and any sprite that is called after it."""
    word = choice.split()[-1]
    files = tuple(f"{start}{word.lower()}.png" for start in ("/", "/face-"))
    return [
        mark
        for mark in figure.marks
        if (isinstance(mark, Words) and mark.text == word)
        or (isinstance(mark, Sprite) and mark.name.endswith(files))
    ]


def click_in_figure(driver, x, y):
    driver.wait(0.6)
    canvas = driver.app.canvas
    inside = card_face.draw_blank(driver.app.renderer.blank(canvas.size, None), card_face.CARD, "", "")
    at = canvas.rect(inside.moved((inside.width - WIDTH) / 2 + x, y)).topleft
    driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
    driver.wait()


@pytest.mark.slow
@pytest.mark.parametrize(("make", "level"), CASES, ids=lambda part: getattr(part, "name", part.__module__))
def test_a_click_on_each_picture_picks_its_choice(driver, make, level):
    card = next(card for seed in range(5, 25) if (card := make(level, Chance(seed))).figure.pictured)
    for choice in card.choices:
        for picture in pictures_of(choice, card.figure)[:2]:
            driver.open(Tour().arrive(card))
            click_in_figure(driver, picture.x, picture.y)
            assert (driver.view.puzzler.tries, target_faults(driver.app.canvas)) == ((), [])
            driver.click("answer")
            assert [made.text for made in driver.view.puzzler.tries] == [choice]
        assert pictures_of(choice, card.figure)


def test_the_curios_themselves_can_be_clicked(driver):
    driver.open(Tour().arrive(shadows.make(Level.CHILD, Chance(1))))
    click_in_figure(driver, *shadows.OFFERS[3])
    driver.click("answer")
    assert [made.text for made in driver.view.puzzler.tries] == ["D"]


@pytest.mark.parametrize("level", READING_LEVELS)
def test_every_choice_is_pictured_or_none_is(level):
    for maker in (one for one in GENERATORS if level in one.levels):
        for seed in range(5):
            card = maker.make(level, Chance(seed))
            in_playroom = maker.name in PLAYROOM and maker.name != "counting"
            expected = sorted(card.choices) if in_playroom or (maker.make, level) in CASES else []
            if card.title == "The Lost Hand":  # Its choices are times, not clocks.
                expected = []
            assert sorted(part.choice for part in card.figure.pictured) == expected


def test_a_tried_choices_picture_cannot_be_picked(driver):
    card = shadows.make(Level.CHILD, Chance(1))
    wrong = next(n for n, choice in enumerate(card.choices) if choice not in card.answers)
    driver.open(Tour().arrive(card).do(do.Choose(card.choices[wrong])))
    assert [driver.offers(f"picture-{n}") for n in range(4)] == [n != wrong for n in range(4)]


def test_a_figure_that_was_saved_without_them_is_answered_with_the_buttons(driver):
    stored = msgspec.json.decode(msgspec.json.encode(shadows.make(Level.CHILD, Chance(1))))
    del stored["figure"]["pictured"], stored["answer_figure"]["pictured"]
    card = msgspec.json.decode(msgspec.json.encode(stored), type=Puzzler)
    driver.open(Tour().arrive(card)).click(f"choice-{card.choices.index(card.answers[0])}", "answer")
    assert driver.view.puzzler.right_try.seat == 0


@pytest.mark.parametrize("width", [0, 1e9, float("nan")])
def test_a_picture_of_an_impossible_size_is_not_drawable(width):
    figure = shadows.make(Level.CHILD, Chance(1)).figure
    assert drawable(figure)
    assert not drawable(replace(figure, pictured=(PicturedChoice("A", 10, 10, width, 10),)))
