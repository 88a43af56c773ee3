"""Neither the rest of a double click nor a held key does anything that cannot be undone."""

import pygame
import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Accuse, Announce
from game.puzzlers.hands_on import snuffer
from game.ui.menus.dialogs import Confirmation
from tests.support.engine.tables import RIGHT
from tests.support.ui.driver import GameDriver
from tests.support.ui.tables import Case, Night, Tour

FRAME = 0.05


def quick(driver):
    """The same family, with a frame fine enough to time their clicks."""
    fine = GameDriver(driver.app, frame=FRAME)
    fine.context = driver.context
    return fine


def drum(driver, at, gaps, counted=False):
    for count, gap in enumerate((*gaps, 2), 1):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT, clicks=count if counted else 1)
        driver.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
        driver.wait(gap)


def box_of(driver, key):
    return driver.app.canvas.rect(next(one.box for one in driver.screen.controls if one.key == key))


def where_end_it_will_appear(driver):
    driver.open(Tour()).click("menu", "end-now")
    yes = box_of(driver, "yes")
    driver.click("no")
    driver.wait(2)
    overlap = yes.clip(box_of(driver, "end-now"))
    assert overlap
    return overlap.center


@pytest.mark.parametrize("gaps", [[0.3], [0.45], [0.8], [0.35] * 6])
def test_clicking_again_on_end_the_tour_does_not_end_it(driver, gaps):
    at = where_end_it_will_appear(driver)
    drum(quick(driver), at, gaps)
    assert driver.shows(Confirmation)
    drum(driver, at, [])
    assert "won!" in driver.text


def test_a_system_that_is_set_for_very_slow_double_clicks_is_believed(driver):
    drum(quick(driver), where_end_it_will_appear(driver), [1.4], counted=True)
    assert driver.shows(Confirmation)


def delete_a_game(driver):
    driver.open(Tour()).click("menu", "leave", "saved-games", "delete-0")


def delete_a_player(driver):
    driver.click("case", "name-0-0")
    driver.type("Ada")
    driver.click("begin", "menu", "leave", "tour", "players", "delete-0")


def accuse(driver):
    case = Case().search()
    driver.open(case).click(
        "notebook", "open", "accuse", *driver.cards("card", *case.mistake.cards), "accuse"
    )


def swap(driver):
    driver.open(Tour().arrive()).click("swap")


QUESTIONS = [delete_a_game, delete_a_player, accuse, swap]


@pytest.mark.parametrize("ask", QUESTIONS)
def test_no_confirmation_takes_a_click_that_comes_on_the_heels_of_another(driver, ask):
    ask(driver)
    asking, at = driver.screen, box_of(driver, "yes").center
    asking.settle()
    drum(quick(driver), at, [0.4, 0.4])
    assert driver.screen is asking
    assert driver.shows(Confirmation)


@pytest.mark.parametrize("ask", QUESTIONS)
def test_no_confirmation_takes_a_key_that_was_already_down(driver, ask):
    ask(driver)
    asking = driver.screen
    asking.settle()
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    asking.focus.key = "yes"
    for _ in range(10):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.wait()
    assert driver.screen is asking


def test_a_double_click_on_the_windows_close_button_does_not_lose_an_unsaved_game(driver):
    driver.open(Tour()).app.ui.autosaver.wait = lambda: False
    for _ in range(8):
        driver.happen(pygame.QUIT)
    assert driver.shows(Confirmation)
    driver.wait(1.2)
    driver.happen(pygame.QUIT)
    assert not driver.ui.screens


def test_a_double_click_takes_one_hint(driver):
    driver.open(Tour().arrive()).wait(1)
    drum(quick(driver), box_of(driver, "hint").center, [0.4])
    assert len(driver.view.puzzler.hints) == 1


def test_a_double_click_on_give_up_does_not_pass_for_the_next_guest_too(driver):
    driver.open(Tour().arrive()).wait(1)
    drum(quick(driver), box_of(driver, "pass").center, [0.4])
    assert [made.seat for made in driver.view.puzzler.tries] == [0]


def test_a_double_click_spends_one_move_of_a_hands_on_puzzler(driver):
    driver.open(Tour().arrive(snuffer.make(Level.EXPERT, Chance(1)))).wait(1)
    drum(quick(driver), box_of(driver, driver.controls("touch-")[0].key).center, [0.2])
    assert len(driver.view.puzzler.moves) == 1


def test_a_double_click_removes_one_guest(driver):
    driver.click("tour", "add", "add")
    driver.wait(1)
    drum(quick(driver), box_of(driver, "remove-1").center, [0.35])
    assert len(driver.screen.guests.places) == 3


def test_quick_clicks_still_turn_a_stepper(driver):
    driver.click("tour", "options")
    driver.wait(1)
    drum(quick(driver), box_of(driver, "time_limit").center, [0.15, 0.15], counted=True)
    assert driver.ui.screens[-2].options.time_limit == 30


def won(game):
    if game is Tour:
        return Tour().last_puzzler().do(RIGHT, do.Proceed())
    table = Case().search() if game is Case else Night().solve(Night().state.board.little_room)
    return table.do(Accuse(table.solution), Announce())


@pytest.mark.parametrize("game", [Tour, Case, Night])
def test_carrying_on_as_usual_never_starts_a_rematch_and_leaves_only_after_the_awards(driver, game):
    driver.open(won(game)).click(*["to-the-end"] * (game is not Tour))
    ending = driver.screen
    driver.wait_until_ready()
    corner = box_of(driver, "awards").center
    driver.until(lambda: driver.context.honoured or (driver.enter() and False))
    driver.wait(1)
    assert (driver.screen, ending.focus.key) == (ending, "leave")
    drum(quick(driver), corner, [0.3] * 25)
    assert driver.ui.screens[1] is ending
    assert max(ending.controls, key=lambda control: control.box.right).key == "awards"
