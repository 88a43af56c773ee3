"""Tables and presses that both the leak tests and the planted leaks play."""

from tests.support.ui.tables import ROOMS, Case


def second_round():
    return Case().visit(*ROOMS[:3])


def at_the_desk():
    return second_round().search(ROOMS[3])


def glance(driver, hide="hide", dialogs=()):
    driver.click("notebook")
    driver.look(0)
    driver.click(*dialogs)
    driver.look_back(hide)


def pick_in_public(driver):
    glance(driver)
    driver.click("ask")


def look_round_the_board(driver):
    driver.click("standing-1", "done", "floor-3", "menu", "resume")
