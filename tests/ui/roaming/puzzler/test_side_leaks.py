"""Nothing tells which side a guest took, or whether an answer is right, before it is shown."""

from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from game.engine.sides import Side
from game.ui.input.pointer import PointerParking
from tests.support.engine.tables import RIGHT
from tests.support.ui.leaks import TABLE, differences, film
from tests.support.ui.one_device import X, Y, push
from tests.support.ui.tables import Tour

pytestmark = pytest.mark.usefixtures("silence")


def by_pad(driver, challenges):
    push(driver, Y if challenges else X)


def by_focus(driver, challenges):
    driver.strike(pygame.K_TAB)
    while driver.screen.focus.key != "side-1":
        driver.strike(pygame.K_TAB)
    driver.strike(pygame.K_RIGHT if challenges else pygame.K_LEFT)


WAYS_TO_TAKE_A_SIDE = {
    "own key": lambda driver, challenges: driver.type("0" if challenges else "9"),
    "portrait": lambda driver, challenges: (driver.right_click if challenges else driver.click)("side-1"),
    "button": lambda driver, challenges: driver.click("challenge-1" if challenges else "agree-1"),
    "focus": by_focus,
    "pad": by_pad,
}


def tells_of_a_side(take):
    """What differs between a guest's agreeing and their challenging."""

    def script(driver, challenges):
        driver.wait_until_ready()
        take(driver, challenges)
        driver.wait(0.4)

    tour = Tour(lively=True).arrive().do(RIGHT)
    films = [film(tour, partial(script, challenges=challenges), TABLE) for challenges in (False, True)]
    assert [end.attempts.contest.stances[0].side for _, end in films] == [Side.AGREE, Side.CHALLENGE]
    return differences(*(frames for frames, _ in films))


@pytest.mark.parametrize("way", WAYS_TO_TAKE_A_SIDE)
def test_agreeing_looks_and_sounds_like_challenging(way):
    assert tells_of_a_side(WAYS_TO_TAKE_A_SIDE[way]) == set()


def test_a_pointer_that_is_left_on_a_side_is_caught(monkeypatch):
    monkeypatch.setattr(PointerParking, "move_to", lambda parking, shares: shares)
    assert tells_of_a_side(WAYS_TO_TAKE_A_SIDE["button"]) == {("SidesScreen", "pointer")}


def test_a_right_answer_looks_like_a_wrong_one_until_the_card_turns():
    def challenge(driver):
        driver.click("challenge-1", "challenge-2", "show-sides")
        driver.wait_until_ready()
        driver.type("wax")
        driver.enter()

    tours = [Tour(lively=True).arrive().do(replace(RIGHT, right=right)) for right in (True, False)]
    frames, others = (film(tour, challenge, TABLE)[0] for tour in tours)
    assert ({frame.screen for frame in frames}, differences(frames, others)) == (
        {"SidesScreen", "PuzzlerScreen"},
        set(),
    )
