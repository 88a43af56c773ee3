"""The display stays awake for a game that is being played, and for nothing else."""

import pygame
import pytest

from tests.support.ui.tables import Tour

may_sleep = pygame.display.get_allow_screensaver


def leave_for(driver, minutes):
    driver.app.clock.sleep(60 * minutes)
    driver.wait()


@pytest.mark.parametrize("away", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_the_display_may_sleep_while_the_game_is_put_away(driver, away):
    driver.open_tour(Tour()).happen(away)
    driver.wait()
    assert may_sleep()
    driver.happen(pygame.WINDOWFOCUSGAINED)
    driver.wait()
    assert not may_sleep()


def test_a_table_may_think_for_long_but_one_that_has_gone_to_bed_lets_the_display_sleep(driver):
    driver.open_tour(Tour().arrive()).wait_until_ready()
    leave_for(driver, 15)
    assert not may_sleep()
    leave_for(driver, 15)
    assert may_sleep()


def test_a_gamepad_alone_keeps_the_display_awake(driver):
    for _ in range(4):
        driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        driver.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        driver.wait()
        leave_for(driver, 15)
        assert not may_sleep()


def test_a_game_that_moves_on_by_itself_keeps_the_display_awake(driver):
    leave_for(driver, 30)
    assert may_sleep()
    driver.open_tour(Tour())
    assert not may_sleep()
