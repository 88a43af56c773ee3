"""A notch of the wheel is a step, and so is a whole swipe of a trackpad."""

import pygame
import pytest

from game.ui.input.events import Command

UP, DOWN = Command.PAGE_UP, Command.PAGE_DOWN
MAC = [0.1, 0.4, 1.3, 2.6, *(3.1 * 0.95**n for n in range(110))]
WINDOWS = [0.25] * 40
X11 = [1.0, 0] * 12 + [1.0, 0, 0, 0, 0, 0, 0, 0] * 3
"""In notches, for each sixtieth of a second."""


@pytest.fixture
def steps(driver, monkeypatch):
    monkeypatch.setattr(driver.screen, "hear", (heard := []).append)
    driver.wait(2)
    return heard


def roll(driver, amounts, each_frame=1, across=0.0):
    """As SDL does, it adds up the fractions. As pygame does, it drops an event with no whole notch."""
    total = 0
    for n, amount in enumerate(amounts, 1):
        total += amount
        total -= (whole := int(total))
        if whole:
            driver.post(pygame.MOUSEWHEEL, x=int(across), y=whole, precise_x=across, precise_y=amount)
        driver.app.clock.sleep(1 / 60)
        if n % each_frame == 0:
            driver.app.step()
    driver.app.step()


@pytest.mark.parametrize("each_frame", [1, 3, 12], ids=["quick frames", "napping", "slow frames"])
@pytest.mark.parametrize("swipe", [MAC, WINDOWS, X11], ids=["Mac", "Windows", "X11"])
def test_each_swipe_is_one_step(driver, steps, swipe, each_frame):
    roll(driver, swipe, each_frame)
    assert steps == [UP]
    driver.wait(0.6)
    roll(driver, swipe, each_frame)
    assert steps == [UP, UP]


def test_a_swipe_back_is_heard_at_once(driver, steps):
    roll(driver, WINDOWS + [-amount for amount in WINDOWS])
    assert steps == [UP, DOWN]


def test_a_sideways_swipe_that_strays_is_no_step(driver, steps):
    roll(driver, WINDOWS, across=1.5)
    assert steps == []


@pytest.mark.parametrize("each_frame", [1, 3])
@pytest.mark.parametrize("apart", [6, 12, 40])
def test_each_notch_of_a_wheel_is_a_step(driver, steps, apart, each_frame):
    roll(driver, [-1.0, *[0] * (apart - 1)] * 5, each_frame)
    assert steps == [DOWN] * 5
