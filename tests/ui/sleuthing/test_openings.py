"""Whoever opens a notebook, the table learns of it."""

import shutil

import msgspec
import pygame
import pytest

from game.engine.inquiry import Question
from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Accuse, Ask, EndTurn, Search
from game.engine.spells import Spell
from game.storage.folders import home_folder
from game.table.home import Home
from game.table.peeking import peek
from game.table.saved import read_saved
from game.ui.sleuthing.desk import Desk
from tests.support.engine.tables import RIGHT
from tests.support.ui.tables import ROOMS, Case, Night, Tour, named, with_bots

PEEK = "Ben’s notebook was opened on Ada’s turn."


def log(driver):
    return [line.text for line in driver.context.story]


def posted(driver):
    """What the screen says of notebooks, with the side panel's log put out of the way."""
    table = driver.context.table
    story = table.story, table.story_before
    table.story = table.story_before = ()
    driver.ui.screens.redraw()
    driver.wait()
    table.story, table.story_before = story
    return [line for line in driver.text.splitlines() if "notebook" in line and " opened" in line]


def peek_in_the_case(driver, case=None):
    driver.open_case(case or Case().visit(*ROOMS[:3]).search(ROOMS[3])).click("notebook", "open")
    driver.escape()
    driver.click("notebook-1", "open")


def peek_in_the_night(driver):
    driver.open_night(Night().has_searched(1, ROOMS[1]).solve(ROOMS[0])).click("notebook", "open")
    driver.escape()
    driver.click("standing-1", "notebook", "open")


def hide(driver):
    driver.escape()
    if driver.offers("done"):
        driver.click("done")


def play(driver, *actions):
    for action in actions:
        driver.context.act(action)
    driver.context.director.await_decision()


EITHER_GAME = pytest.mark.parametrize("peek", [peek_in_the_case, peek_in_the_night])


@EITHER_GAME
def test_a_peek_is_posted_and_the_look_that_a_search_calls_for_is_only_logged(driver, peek):
    peek(driver)
    hide(driver)
    usual = "Ada’s notebook was opened after a search."
    assert (log(driver), posted(driver)) == ([usual, PEEK], [PEEK])
    assert usual not in driver.text


def test_a_second_look_after_one_search_is_posted(driver):
    driver.open_case(Case()).click(f"room-{ROOMS[0]}", "open", "hide")
    assert posted(driver) == []
    driver.click("notebook", "open", "hide")
    assert posted(driver) == ["Ada’s notebook was opened 2 times after a search."]


@EITHER_GAME
def test_a_peek_is_on_disk_while_the_notebook_is_still_open(driver, peek, tmp_path):
    peek(driver)
    shutil.copytree(home_folder(), tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock"))
    saves = Home(tmp_path / "killed").saves
    saved, autosaver = saves.open(*saves.entries())
    autosaver.close()
    assert driver.context.word(saved.story[-1].event, driver.context.names) == PEEK
    assert PEEK in posted(driver.next_evening().resume())


@pytest.mark.slow
@EITHER_GAME
def test_nothing_that_the_peeker_can_do_alone_takes_the_notice_down(driver, peek):
    peek(driver)
    hide(driver)
    for _ in range(8):
        driver.click("notebook", "open", "hide")
    driver.click("menu", "resume")
    driver.happen(pygame.WINDOWFOCUSLOST)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    driver.click("end-turn")
    driver.wait(120)
    assert posted(driver) == [PEEK, "Ada’s notebook was opened 9 times after a search."]


def test_a_notice_outlasts_the_computers_turns_and_goes_when_a_second_person_has_played(driver):
    peek_in_the_case(driver, Case(with_bots(2, people=named("Ada", "Ben", "Cy")), first=0).search())
    hide(driver)
    play(driver, EndTurn(), Search(ROOMS[1]))
    assert PEEK in posted(driver)
    play(driver, EndTurn())
    assert posted(driver) == []
    driver.open_case(Case(with_bots(1)).search()).click("notebook-2", "open", "hide")
    play(driver, EndTurn(), Search(ROOMS[1]), EndTurn())
    assert posted(driver) == ["Cy’s notebook was opened on Ada’s turn."]


def test_a_notice_does_not_stay_for_ever_when_one_person_is_left(driver):
    case = Case(with_bots(2), first=1)
    driver.open_case(case.accuse(case.mistake).visit(ROOMS[0])).click("notebook-1", "open", "hide")
    play(driver, *[Search(ROOMS[0]), EndTurn()] * 2)
    assert posted(driver) == [PEEK]
    play(driver, *[Search(ROOMS[0]), EndTurn()] * 2)
    assert posted(driver) == []


def test_ending_the_turn_first_does_not_pass_a_peek_off_as_the_usual_look(driver):
    driver.open_case(Case().search()).click("notebook", "open", "end-turn", "notebook", "open", "hide")
    assert posted(driver)[0] == "Ben’s notebook was opened on their own turn."


def test_several_peeks_name_every_owner(driver):
    driver.open_case(Case())
    for seat in (1, 2, 1):
        driver.click(f"notebook-{seat}", "open", "hide")
    assert posted(driver) == ["The notebooks of Ben (2 times) and Cy were opened."]


def test_a_notice_does_not_give_away_a_no_before_it_is_told(driver):
    driver.open_case(case := Case().search()).click("notebook-1", "open", "hide")
    play(driver, EndTurn(), Search(ROOMS[1]))
    driver.context.act(Ask(Question(0, case.solution.weapon)))
    assert (posted(driver), driver.screen.entering) == ([PEEK], True)


def test_a_peeker_who_accuses_at_once_is_still_shown_up_at_the_ending(driver):
    peek_in_the_case(driver)
    hide(driver)
    driver.click("notebook", "open", "accuse", *driver.cards("card", *Case().solution.cards), "accuse", "yes")
    assert PEEK in posted(driver)
    driver.click("open-file", "to-the-end")
    assert PEEK in posted(driver)


def test_a_look_in_the_case_file_is_logged(driver):
    driver.open(Case().search().do(Accuse(Case().mistake))).click("open-file", "open", "announce")
    assert "The Case File was opened for Ada." in log(driver)


@pytest.mark.parametrize(
    ("arrange", "owner"),
    [
        (lambda night: night, "Ada"),
        (lambda night: night.roll(5), "Ada"),
        (lambda night: night.draw(Spell.JUMP), "Ada"),
        (lambda night: night.miss(ROOMS[0]).end_turn().idle(2), "Ada"),
        (lambda night: night.arrive(ROOMS[0]).do(do.Pass(), RIGHT, do.Proceed()), "Ben"),
        (lambda night: night.arrive(ROOMS[0]).do(do.Pass(), RIGHT, do.Proceed(), Search(ROOMS[1])), "Ben"),
    ],
    ids=["roll", "move", "aim", "stay", "afar", "look"],
)
def test_each_screen_of_the_night_that_leads_to_a_notebook_posts_its_opening(driver, arrange, owner):
    driver.open_night(arrange(Night()))
    for _ in range(2):
        driver.click("notebook", "open")
        driver.escape()
    [notice] = posted(driver)
    assert notice.startswith(f"{owner}’s notebook was opened")


def test_the_readers_card_is_logged(driver):
    driver.open_tour(Tour(reader=True).arrive()).click("open")
    assert log(driver) == ["The Reader’s card was opened for Cy."]


def test_a_curtain_that_stays_shut_and_a_person_who_plays_alone_leave_no_trace(driver):
    driver.open_case(Case()).click("notebook-1", "back")
    assert (log(driver), posted(driver)) == ([], [])
    driver.open_case(Case(with_bots(1, 2))).click("notebook")
    assert (driver.shows(Desk), log(driver)) == (True, [])


@pytest.mark.parametrize(
    "senseless",
    [
        {"openings": [{"seat": 3, "turn": 0, "after_search": False}]},
        {"openings": [{"seat": 0, "turn": 1, "after_search": False}]},
        {"climbing": [3]},
    ],
)
def test_a_save_that_names_no_such_seat_or_turn_is_refused(driver, senseless):
    saved = msgspec.json.decode(msgspec.json.encode(peek(driver.open_night(Night()).context.table)))
    with pytest.raises(ValueError, match="makes no sense"):
        read_saved(msgspec.json.encode(saved | senseless))
