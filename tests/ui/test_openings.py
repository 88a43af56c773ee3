"""Whoever opens a notebook, the table learns of it."""

import shutil

import msgspec
import pygame
import pytest

from game.engine.inquiry import Question
from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Ask, EndTurn, Search
from game.engine.spells import Spell
from game.storage.folders import home_folder
from game.table.saved import read_saved
from game.ui.home import Home
from game.ui.sleuthing.desk import Desk
from tests.engine.tables import RIGHT
from tests.ui.tables import ROOMS, Case, Night, Tour, named, with_bots

PEEK = "Ben’s notebook was opened on Ada’s turn."


def log(sofa):
    return [line.text for line in sofa.sitting.story]


def posted(sofa):
    """What the screen says of notebooks, with the side panel's log put out of the way."""
    story = sofa.sitting.story, sofa.sitting.story_before
    sofa.sitting.story = sofa.sitting.story_before = ()
    sofa.app.redraw()
    sofa.wait()
    sofa.sitting.story, sofa.sitting.story_before = story
    return [line for line in sofa.text.splitlines() if "notebook" in line and " opened" in line]


def peek_in_the_case(sofa, case=None):
    sofa.open_case(case or Case().visit(*ROOMS[:3]).search(ROOMS[3])).click("notebook", "open")
    sofa.escape()
    sofa.click("notebook-1", "open")


def peek_in_the_night(sofa):
    sofa.open_night(Night().has_searched(1, ROOMS[1]).solve(ROOMS[0])).click("notebook", "open")
    sofa.escape()
    sofa.click("standing-1", "notebook", "open")


def hide(sofa):
    sofa.escape()
    if sofa.offers("done"):
        sofa.click("done")


def play(sofa, *actions):
    for action in actions:
        sofa.sitting.act(action)
    sofa.sitting.director.await_decision()


EITHER_GAME = pytest.mark.parametrize("peek", [peek_in_the_case, peek_in_the_night])


@EITHER_GAME
def test_a_peek_and_the_look_before_it_are_logged_and_posted(sofa, peek):
    peek(sofa)
    hide(sofa)
    usual = "Ada’s notebook was opened after a search."
    assert (log(sofa), posted(sofa)) == ([usual, PEEK], [PEEK, usual])


@EITHER_GAME
def test_a_peek_is_on_disk_while_the_notebook_is_still_open(sofa, peek, tmp_path):
    peek(sofa)
    shutil.copytree(home_folder(), tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock"))
    shelf = Home(tmp_path / "killed").shelf
    saved, slot = shelf.open(*shelf.entries())
    slot.close()
    assert saved.story[-1].text == PEEK
    assert PEEK in posted(sofa.next_evening().resume())


@EITHER_GAME
def test_nothing_that_the_peeker_can_do_alone_takes_the_notice_down(sofa, peek):
    peek(sofa)
    hide(sofa)
    for _ in range(8):
        sofa.click("notebook", "open", "hide")
    sofa.click("menu", "resume")
    sofa.happen(pygame.WINDOWFOCUSLOST)
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    sofa.click("end-turn")
    sofa.wait(120)
    assert posted(sofa) == [PEEK, "Ada’s notebook was opened 9 times after a search."]


def test_a_notice_outlasts_the_computers_turns_and_goes_when_a_second_person_has_played(sofa):
    peek_in_the_case(sofa, Case(with_bots(2, people=named("Ada", "Ben", "Cy")), first=0).search())
    hide(sofa)
    play(sofa, EndTurn(), Search(ROOMS[1]))
    assert PEEK in posted(sofa)
    play(sofa, EndTurn())
    assert posted(sofa) == []
    sofa.open_case(Case(with_bots(1)).search()).click("notebook-2", "open", "hide")
    play(sofa, EndTurn(), Search(ROOMS[1]), EndTurn())
    assert posted(sofa) == ["Cy’s notebook was opened on Ada’s turn."]


def test_a_notice_does_not_stay_for_ever_when_one_person_is_left(sofa):
    case = Case(with_bots(2), first=1)
    sofa.open_case(case.accuse(case.mistake).visit(ROOMS[0])).click("notebook-1", "open", "hide")
    play(sofa, *[Search(ROOMS[0]), EndTurn()] * 2)
    assert posted(sofa) == [PEEK]
    play(sofa, *[Search(ROOMS[0]), EndTurn()] * 2)
    assert posted(sofa) == []


def test_ending_the_turn_first_does_not_pass_a_peek_off_as_the_usual_look(sofa):
    sofa.open_case(Case().search()).click("notebook", "open", "end-turn", "notebook", "open", "hide")
    assert posted(sofa)[0] == "Ben’s notebook was opened on their own turn."


def test_several_peeks_name_every_owner(sofa):
    sofa.open_case(Case())
    for seat in (1, 2, 1):
        sofa.click(f"notebook-{seat}", "open", "hide")
    assert posted(sofa) == ["The notebooks of Ben (2 times) and Cy were opened."]


def test_a_notice_does_not_give_away_a_no_before_it_is_told(sofa):
    sofa.open_case(case := Case().search()).click("notebook-1", "open", "hide")
    play(sofa, EndTurn(), Search(ROOMS[1]))
    sofa.sitting.act(Ask(Question(0, case.solution.weapon)))
    assert (posted(sofa), sofa.screen.entering) == ([PEEK], True)


def test_a_peeker_who_accuses_at_once_is_still_shown_up_at_the_ending(sofa):
    peek_in_the_case(sofa)
    hide(sofa)
    sofa.click("notebook", "open", "accuse", *sofa.cards("card", *Case().solution.cards), "accuse", "yes")
    assert PEEK in posted(sofa)
    sofa.click("open-file", "open", "announce")
    assert PEEK in posted(sofa)
    assert "The Case File was opened for Ada." in log(sofa)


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
def test_each_screen_of_the_night_that_leads_to_a_notebook_posts_its_opening(sofa, arrange, owner):
    sofa.open_night(arrange(Night())).click("notebook", "open")
    sofa.escape()
    [notice] = posted(sofa)
    assert notice.startswith(f"{owner}’s notebook was opened")


def test_the_readers_card_is_logged(sofa):
    sofa.open_tour(Tour(reader=True).arrive()).click("open")
    assert log(sofa) == ["The Reader’s card was opened for Cy."]


def test_a_curtain_that_stays_shut_and_a_person_who_plays_alone_leave_no_trace(sofa):
    sofa.open_case(Case()).click("notebook-1", "back")
    assert (log(sofa), posted(sofa)) == ([], [])
    sofa.open_case(Case(with_bots(1, 2))).click("notebook")
    assert (sofa.shows(Desk), log(sofa)) == (True, [])


@pytest.mark.parametrize(
    "senseless",
    [
        {"openings": [{"seat": 3, "turn": 0, "after_search": False}]},
        {"openings": [{"seat": 0, "turn": 1, "after_search": False}]},
        {"climbing": [3]},
    ],
)
def test_a_save_that_names_no_such_seat_or_turn_is_refused(sofa, senseless):
    saved = msgspec.json.decode(msgspec.json.encode(sofa.open_night(Night()).sitting.saved()))
    with pytest.raises(ValueError, match="makes no sense"):
        read_saved(msgspec.json.encode(saved | senseless))
