"""A secret appears only on a deliberate press, and goes at the first sign of trouble."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.engine.seats import Skill
from game.engine.sleuthing.actions import Accuse
from game.ui.case.turn import RoomScreen
from game.ui.play.curtain import Curtain
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.pickers import AccusationPicker
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.sleuthing.verdict import CaseFile
from tests.support.ui.leaks import close, escape, lose_focus, minimise
from tests.support.ui.tables import ROOMS, Case, Tour, named


def hold(driver, key, text):
    """A key repeats with no release, so slowly that the curtain would take it for fresh presses."""
    for _ in range(6):
        driver.post(pygame.KEYDOWN, key=key, mod=0)
        if text:
            driver.post(pygame.TEXTINPUT, text=text)
        driver.wait(1.2)
        assert not driver.secret_on_show


def tap_space(driver):
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    driver.post(pygame.TEXTINPUT, text=" ")
    driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    driver.wait()


def tap_enter(driver):
    driver.strike(pygame.K_RETURN)


def click_at_once(driver):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.opener, button=pygame.BUTTON_LEFT)
    driver.wait()


@pytest.fixture
def curtained(driver):
    """The curtain has just begun to fall. `opener` is where its button will be."""
    driver.open_case(Case().search()).click("notebook")
    driver.wait_until_ready()
    driver.opener = driver.point("open")
    driver.click("back", "notebook")
    assert driver.shows(Curtain)
    return driver


def test_the_curtain_names_who_may_look_and_sends_the_others_away(driver):
    driver.open_case(Case()).click("notebook-1")
    driver.wait_until_ready()
    assert "Only Ben may look" in driver.text
    assert "Everyone but Ben, look away" in driver.text


@pytest.mark.parametrize("press", [click_at_once, tap_enter, tap_space])
def test_a_press_after_a_quiet_moment_opens_the_curtain(curtained, press):
    curtained.wait(1)
    press(curtained)
    assert curtained.shows(Desk)


@pytest.mark.parametrize("frames", [0, 1, 2])
def test_the_second_half_of_a_double_click_does_not_open_the_curtain(curtained, frames):
    for _ in range(frames):
        curtained.wait()
    click_at_once(curtained)
    assert curtained.shows(Curtain)


@pytest.mark.parametrize("press", [click_at_once, tap_enter, tap_space])
def test_drumming_never_opens_the_curtain(curtained, press):
    for _ in range(12):
        press(curtained)
        curtained.wait()
        assert curtained.shows(Curtain)


@pytest.mark.parametrize(
    ("key", "text"), [(pygame.K_RETURN, ""), (pygame.K_SPACE, " ")], ids=["enter", "space"]
)
def test_a_key_held_from_the_screen_before_does_not_open_the_curtain(driver, key, text):
    driver.open_case(Case()).wait_until_ready()
    hold(driver, key, text)
    assert driver.shows(Curtain)


def test_drumming_enter_from_the_choice_of_room_stops_at_the_curtain(driver):
    driver.open_case(Case())
    for _ in range(30):
        tap_enter(driver)
        assert not driver.secret_on_show
    assert driver.shows(Curtain)


def test_waiting_does_not_open_the_curtain(curtained):
    curtained.wait(30)
    assert curtained.shows(Curtain)


def desk(driver):
    driver.open_case(Case().search()).click("notebook", "open")
    return QuestionScreen


def warning_over_a_picker_over_a_desk(driver):
    desk(driver)
    driver.click("accuse", *driver.cards("card", *Case().mistake.cards), "accuse")
    return QuestionScreen


def case_file(driver):
    driver.open_case(Case().search().do(Accuse(Case().mistake))).click("open-file", "open")
    return type(driver.ui.screens[1])


def readers_card(driver):
    driver.open_tour(Tour(reader=True).arrive()).click("open")
    return PuzzlerScreen


@pytest.mark.parametrize(
    ("secret", "trouble"),
    [
        *product([desk, case_file, readers_card], [escape, lose_focus, minimise, close]),
        *product([warning_over_a_picker_over_a_desk], [lose_focus, minimise, close]),
    ],
)
def test_a_secret_is_gone_by_the_next_frame(driver, secret, trouble):
    public = secret(driver)
    assert driver.secret_on_show
    trouble(driver)
    assert [type(screen) for screen in driver.ui.screens[1:]] == [public] * (trouble is not close)


def test_escape_closes_what_lies_over_a_secret_one_thing_at_a_time(driver):
    warning_over_a_picker_over_a_desk(driver)
    for under in (AccusationPicker, Desk, QuestionScreen):
        driver.escape()
        assert driver.shows(under)


def test_getting_the_focus_back_does_not_bring_the_secret_back(driver):
    desk(driver)
    lose_focus(driver)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    assert driver.shows(QuestionScreen)
    driver.click("notebook")
    assert driver.shows(Curtain)


def test_the_look_can_be_put_off_but_the_turn_waits_for_it(curtained):
    curtained.click("back")
    assert "Ada, look at the two cards" in curtained.text
    assert not curtained.offers("end-turn")


def test_one_person_at_the_table_needs_no_curtains(driver):
    ada, ben = named("Ada", "Ben")
    case = Case([ada, replace(ben, bot=Skill.NOVICE)])
    driver.open_case(case).click(f"room-{ROOMS[0]}")
    driver.wait_until_ready()
    assert driver.shows(Desk)
    driver.click("accuse", *driver.cards("card", *case.mistake.cards), "accuse", "yes", "open-file")
    assert driver.shows(CaseFile)


def test_any_player_may_open_their_notebook_out_of_turn(driver):
    driver.open_case(Case()).click("notebook-2", "open")
    assert "For Cy alone" in driver.text
    assert not driver.offers("accuse")
    driver.click("hide")
    assert driver.shows(RoomScreen)
