"""A secret appears only on a deliberate press, and goes at the first sign of trouble."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.engine.seats import Skill
from game.engine.sleuthing.actions import Accuse
from game.ui.case.turn import RoomScreen
from game.ui.roaming.puzzler import PuzzlerScreen
from game.ui.screens.curtain import Curtain
from game.ui.sleuthing.accusing import AccusationPicker
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.sleuthing.verdict import CaseFile
from tests.ui.film import close, escape, lose_focus, minimise
from tests.ui.tables import ROOMS, Case, Tour, named


def hold(sofa, key, text):
    """A key repeats with no release, so slowly that the curtain would take it for fresh presses."""
    for _ in range(6):
        sofa.post(pygame.KEYDOWN, key=key, mod=0)
        if text:
            sofa.post(pygame.TEXTINPUT, text=text)
        sofa.wait(1.2)
        assert not sofa.secret_on_show


def tap_space(sofa):
    sofa.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    sofa.post(pygame.TEXTINPUT, text=" ")
    sofa.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    sofa.wait()


def tap_enter(sofa):
    sofa.strike(pygame.K_RETURN)


def click_at_once(sofa):
    sofa.post(pygame.MOUSEBUTTONDOWN, pos=sofa.opener, button=pygame.BUTTON_LEFT)
    sofa.wait()


@pytest.fixture
def curtained(sofa):
    """The curtain has just begun to fall. `opener` is where its button will be."""
    sofa.open_case(Case().search()).click("notebook")
    sofa.wait_until_ready()
    sofa.opener = sofa.point("open")
    sofa.click("back", "notebook")
    assert sofa.shows(Curtain)
    return sofa


def test_the_curtain_names_who_may_look_and_sends_the_others_away(sofa):
    sofa.open_case(Case()).click("notebook-1")
    sofa.wait_until_ready()
    assert "Only Ben may look" in sofa.text
    assert "Everyone but Ben, look away" in sofa.text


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
def test_a_key_held_from_the_screen_before_does_not_open_the_curtain(sofa, key, text):
    sofa.open_case(Case()).wait_until_ready()
    hold(sofa, key, text)
    assert sofa.shows(Curtain)


def test_drumming_enter_from_the_choice_of_room_stops_at_the_curtain(sofa):
    sofa.open_case(Case())
    for _ in range(30):
        tap_enter(sofa)
        assert not sofa.secret_on_show
    assert sofa.shows(Curtain)


def test_waiting_does_not_open_the_curtain(curtained):
    curtained.wait(30)
    assert curtained.shows(Curtain)


def desk(sofa):
    sofa.open_case(Case().search()).click("notebook", "open")
    return QuestionScreen


def warning_over_a_picker_over_a_desk(sofa):
    desk(sofa)
    sofa.click("accuse", *sofa.cards("card", *Case().mistake.cards), "accuse")
    return QuestionScreen


def case_file(sofa):
    sofa.open_case(Case().search().do(Accuse(Case().mistake))).click("open-file", "open")
    return type(sofa.app.screens[1])


def readers_card(sofa):
    sofa.open_tour(Tour(reader=True).arrive()).click("open")
    return PuzzlerScreen


@pytest.mark.parametrize(
    ("secret", "trouble"),
    [
        *product([desk, case_file, readers_card], [escape, lose_focus, minimise, close]),
        *product([warning_over_a_picker_over_a_desk], [lose_focus, minimise, close]),
    ],
)
def test_a_secret_is_gone_by_the_next_frame(sofa, secret, trouble):
    public = secret(sofa)
    assert sofa.secret_on_show
    trouble(sofa)
    assert [type(screen) for screen in sofa.app.screens[1:]] == [public] * (trouble is not close)


def test_escape_closes_what_lies_over_a_secret_one_thing_at_a_time(sofa):
    warning_over_a_picker_over_a_desk(sofa)
    for under in (AccusationPicker, Desk, QuestionScreen):
        sofa.escape()
        assert sofa.shows(under)


def test_getting_the_focus_back_does_not_bring_the_secret_back(sofa):
    desk(sofa)
    lose_focus(sofa)
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    assert sofa.shows(QuestionScreen)
    sofa.click("notebook")
    assert sofa.shows(Curtain)


def test_the_look_can_be_put_off_but_the_turn_waits_for_it(curtained):
    curtained.click("back")
    assert "Ada, look at the two cards" in curtained.text
    assert not curtained.offers("end-turn")


def test_one_person_at_the_table_needs_no_curtains(sofa):
    ada, ben = named("Ada", "Ben")
    case = Case([ada, replace(ben, bot=Skill.NOVICE)])
    sofa.open_case(case).click(f"room-{ROOMS[0]}")
    sofa.wait_until_ready()
    assert sofa.shows(Desk)
    sofa.click("accuse", *sofa.cards("card", *case.solution.cards), "accuse", "yes", "open-file")
    assert sofa.shows(CaseFile)


def test_any_player_may_open_their_notebook_out_of_turn(sofa):
    sofa.open_case(Case()).click("notebook-2", "open")
    assert "For Cy alone" in sofa.text
    assert not sofa.offers("accuse")
    sofa.click("hide")
    assert sofa.shows(RoomScreen)
