"""Nothing that a viewer cannot know changes a pixel that they see, or a word that they hear."""

from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from game.engine.clues import WEAPONS, RoomCard
from game.engine.inquiry import Question
from game.engine.night.actions import Stay
from game.engine.roaming.actions import Pass, Proceed
from game.engine.sleuthing.actions import Accuse, LineUp
from game.engine.spells import Spell
from tests.support.engine.tables import QUIZ, RIDDLE, RIGHT
from tests.support.gallery.story import done_by
from tests.support.ui.leak_scripts import (
    at_the_desk,
    glance,
    listen_in,
    look_round_the_board,
    second_round,
)
from tests.support.ui.leaks import TABLE, close, compare, differences, escape, film, lose_focus, minimise
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, Tour

DEAL = Case()
SEEN_BY_BEN = DEAL.cards_in(ROOMS[1])[0]
SEEN_BY_ADA = DEAL.cards_in(ROOMS[0])[0]


pytestmark = pytest.mark.usefixtures("silence")


def a_whole_turn(driver):
    """Ada searches and lines up a question that gets a Yes. She picks another in public, and gets a No."""
    driver.click(f"room-{ROOMS[3]}")
    driver.look(0)
    driver.click(
        "line-up", *driver.cards("card", SEEN_BY_BEN), "guest-1", *driver.cards("mark", WEAPONS[0]), "notes"
    )
    driver.type("Ben is bluffing")
    driver.look_back(lose_focus)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    driver.click("notebook")
    driver.look(0)
    driver.look_back("hide")
    driver.click("ask", *driver.cards("card", SEEN_BY_ADA), "guest-2", "log", "done", "carry-on")
    driver.click("menu", "resume", "notebook-1")
    driver.look(1)
    driver.look_back("hide")
    driver.click("notebook-2")
    driver.look(2)
    driver.look_back(escape)


def accuse_wrongly(driver):
    driver.click("notebook")
    driver.look(0)
    driver.click("accuse", *driver.cards("card", *DEAL.mistake.cards, SEEN_BY_ADA), "accuse")
    driver.look_back("yes")
    driver.click("open-file")
    driver.look(0)
    driver.look_back("announce")
    driver.click("carry-on", f"room-{ROOMS[4]}")
    driver.look(1)
    driver.look_back("hide")
    driver.click("ask", *driver.cards("card", DEAL.solution.suspect), "guest-0", "carry-on", "notebook-0")
    driver.look(0)
    driver.look_back("hide")


def close_unsaved(driver):
    """A game that is saved would close at once, and show nothing more."""
    driver.ui.autosaver.wait = lambda: False
    close(driver)


def read_the_card(driver, hide="hide"):
    """Cy is the Reader for Ada, who takes one Hint and gives up."""
    driver.look(2)
    driver.look_back(hide)
    driver.click("hint", "pass", "reader", "back")


@pytest.mark.slow
@pytest.mark.parametrize("viewer", [TABLE, 0, 1, 2])
def test_a_turn_of_the_case_shows_a_viewer_only_what_they_know(viewer):
    seen, leaks = compare(second_round(), a_whole_turn, viewer)
    public = {
        "RoomScreen",
        "Travel",
        "Curtain",
        "QuestionScreen",
        "QuestionPicker",
        "PickGuest",
        "AnswerScreen",
    }
    assert seen == {*public, "LogScreen", "Pause", *["Desk"] * (viewer is not TABLE)}
    assert leaks == set()


@pytest.mark.slow
@pytest.mark.parametrize("viewer", [TABLE, 0, 1])
def test_a_wrong_accusation_and_the_turn_after_it_show_a_viewer_only_what_they_know(viewer):
    seen, leaks = compare(at_the_desk(), accuse_wrongly, viewer)
    private = {"AccusationPicker", "Confirmation", "CaseFile"}
    assert seen >= {"AccusationScreen", "WrongScreen", "RoomScreen", "AnswerScreen"}
    assert seen & private == (private if viewer == 0 else set())
    assert leaks == set()


def accused_beside(*true_cards, lively=False):
    """The same three are always named. The Case File holds them, but for these."""
    case = done_by(Case(lively=lively), *true_cards).search()
    return case.do(Accuse(DEAL.solution))


def test_a_right_accusation_looks_like_a_wrong_one_until_it_is_checked():
    def ponder(driver):
        driver.click("menu", "resume")

    films = (film(accused_beside(*cards), ponder, TABLE)[0] for cards in ([], DEAL.mistake.cards))
    assert differences(*films) == set()


@pytest.mark.slow
@pytest.mark.parametrize("lively", [False, True])
def test_nothing_tells_the_table_which_card_of_a_wrong_accusation_was_wrong(lively):
    def check(driver):
        driver.click("well" if lively else "open-file")
        if not lively:
            driver.look(0)
            driver.look_back("announce")
        driver.wait(1)

    suspect, _, weapon = DEAL.mistake.cards
    room = RoomCard(next(room for room in ROOMS if room != DEAL.solution.room.room))
    first, *others = (
        film(accused_beside(*cards, lively=lively), check, TABLE)[0]
        for cards in ([suspect], [room], [weapon], [suspect, room, weapon])
    )
    assert first[-1].screen == "WrongScreen"
    assert [differences(first, other) for other in others] == [set()] * 3


def test_the_table_cannot_see_which_questions_are_lined_up():
    case = at_the_desk().do(LineUp(tuple(Question(1, card) for card in WEAPONS)))
    assert compare(case, glance)[1] == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hide", "dialogs"),
    [
        (escape, ()),
        (lose_focus, ()),
        (close_unsaved, ()),
        (escape, ["line-up", "back"]),
        (minimise, ["accuse"]),
        (lose_focus, ["ask-flatiron"]),
    ],
)
def test_the_first_frame_after_a_desk_is_hidden_keeps_nothing_of_it(hide, dialogs):
    assert compare(at_the_desk(), partial(glance, hide=hide, dialogs=dialogs))[1] == set()


def mark_and_hand_on(driver, card, hide):
    """The pointer is left on the card that was marked, and the next look is opened with keys."""
    driver.click("notebook")
    driver.look(0)
    driver.click(*driver.cards("mark", card))
    driver.look_back(hide)
    driver.tab_to("notebook-1")
    driver.wait_until_ready()
    driver.looker = 1
    driver.enter()


def hide_with_enter(driver):
    driver.looker = 0
    while driver.screen.focus.key != "hide":
        driver.strike(pygame.K_TAB)
    driver.looker = TABLE
    driver.strike(pygame.K_RETURN)


def minimise_and_restore(driver):
    driver.looker, pygame.mouse.over_window = 0, False
    minimise(driver)
    driver.looker, pygame.mouse.over_window = TABLE, True
    driver.happen(pygame.WINDOWFOCUSGAINED)


@pytest.mark.slow
@pytest.mark.parametrize("hide", [hide_with_enter, escape, lose_focus, minimise_and_restore, "hide"])
def test_the_pointer_does_not_show_the_table_or_the_next_player_which_card_was_marked(hide):
    one, other = (
        film(at_the_desk(), partial(mark_and_hand_on, card=card, hide=hide), viewer=1)[0]
        for card in WEAPONS[:2]
    )
    assert one[-1].screen == "Desk"
    assert differences(one, other) == set()


def test_a_parked_pointer_comes_back_when_it_is_moved():
    def come_back(driver):
        glance(driver, escape)
        assert not pygame.mouse.visible
        driver.point("ask")
        driver.wait()

    assert film(at_the_desk(), come_back, TABLE)[0][-1].pointer[1]


def resize_and_escape(driver):
    driver.app.window.size = (1100, 640)
    driver.escape()


def lose_focus_and_resize(driver):
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.app.window.size = (1100, 640)
    driver.wait()


@pytest.mark.slow
@pytest.mark.parametrize("hide", [resize_and_escape, lose_focus_and_resize])
def test_a_desk_hidden_just_before_or_after_a_resize_leaves_nothing_behind(hide):
    assert compare(at_the_desk(), partial(glance, hide=hide))[1] == set()


@pytest.mark.slow
def test_a_yes_looks_like_a_no_until_it_is_told():
    def ask_about(card):
        def script(driver):
            driver.click("notebook")
            driver.look(2)
            driver.look_back("hide")
            driver.click("ask", *driver.cards("card", card), "guest-0")
            driver.wait(0.6)

        return script

    yes, no = (Case().visit(*ROOMS[:2]).search(ROOMS[2]) for _ in range(2))
    first, *rest = yes.state.inquiry.clues.caches
    no.state.inquiry.clues = replace(
        yes.state.inquiry.clues, caches=(replace(first, cards=rest[-1].cards), *rest)
    )
    films = [film(case, ask_about(SEEN_BY_ADA), TABLE)[0] for case in (yes, no)]
    assert differences(*films) == {("AnswerScreen", "view")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tour", "screen"),
    [
        (Tour(), "TourRollScreen"),
        (Tour().roll(9), "MoveScreen"),
        (Tour(lively=True), "TourRollScreen"),
        (Tour(lively=True).roll(5), "MoveScreen"),
        (Tour(lively=True).make_ghost(0).roll(5), "MoveScreen"),
        (Tour(lively=True).cast(Spell.DISCARD), "DiscardScreen"),
    ],
)
def test_the_tours_board_hides_the_piles_the_spells_and_the_rolls_to_come(tour, screen):
    assert compare(tour, look_round_the_board) == ({screen, "GuestSheet", "Pause"}, set())


def miss_after_a_hint(driver):
    driver.click("hint")
    driver.type("a turnip")
    driver.click("pass", "blurt", "back")


@pytest.mark.slow
@pytest.mark.parametrize("puzzler", [RIDDLE, QUIZ], ids=["typed", "choices"])
def test_a_puzzlers_card_hides_its_answer_and_untaken_hints(puzzler):
    assert compare(Tour().arrive(puzzler), miss_after_a_hint) == ({"PuzzlerScreen", "PickGuest"}, set())


@pytest.mark.slow
@pytest.mark.parametrize(("viewer", "hide"), [(TABLE, "hide"), (TABLE, escape), (0, lose_focus), (2, "hide")])
def test_only_the_reader_sees_the_back_of_the_card(viewer, hide):
    seen, leaks = compare(Tour(reader=True).arrive(), partial(read_the_card, hide=hide), viewer)
    assert seen == {"Curtain", "PuzzlerScreen", *["ReaderScreen"] * (viewer == 2)}
    assert leaks == set()


@pytest.mark.slow
@pytest.mark.parametrize("headphones", [False, True])
@pytest.mark.parametrize("viewer", [TABLE, 1])
def test_the_room_hears_nothing_of_a_notebook_even_when_it_asks_again(viewer, headphones):
    assert compare(at_the_desk(), partial(listen_in, headphones=headphones), viewer)[1] == set()


def a_stolen_search(driver):
    """Ben has stolen Ada's Puzzler. He searches from afar, and she asks him about a card that he found."""
    driver.click(f"room-{ROOMS[1]}")
    driver.look(1)
    driver.look_back("hide")
    driver.click("ask", *driver.cards("card", SEEN_BY_BEN), "guest-1", "notebook")
    driver.look(0)
    driver.click(*driver.cards("ask", SEEN_BY_ADA), "guest-2")
    driver.look_back("hide")
    driver.click("carry-on", "standing-0", "done", "whole-log", "done")


def stolen_night():
    return Night().has_searched(0, ROOMS[0]).arrive(ROOMS[2]).do(Pass(), RIGHT, Proceed())


@pytest.mark.slow
@pytest.mark.parametrize("viewer", [TABLE, 0, 1, 2])
def test_a_turn_of_the_long_night_shows_a_viewer_only_what_they_know(viewer):
    seen, leaks = compare(stolen_night(), a_stolen_search, viewer)
    assert seen >= {"AfarScreen", "Replay", "Curtain", "AnswerScreen", "NightRollScreen", "GuestSheet"}
    assert ("Desk" in seen, leaks) == (viewer in (0, 1), set())


@pytest.mark.parametrize("lively", [False, True])
def test_the_long_nights_suggested_move_and_room_cards_tell_nothing_of_the_deal(lively):
    def choose_a_way(driver):
        driver.click("head-for", "floor-0", "leap", "back")

    night = Night(lively=lively).has_searched(0, *ROOMS[:8]).give(0, Spell.LUCKY_SEVEN)
    night.state.inquiry.record.pop()
    assert compare(night.roll(7), choose_a_way) == ({"MoveScreen", "PickRoom"}, set())


@pytest.mark.slow
@pytest.mark.parametrize("viewer", [TABLE, 0])
def test_a_second_chance_in_the_long_night_shows_not_even_the_accuser_the_case_file(viewer):
    def sit_out(driver):
        driver.click("well", "carry-on", "standing-0", "done", "notebook")
        driver.look(1)
        driver.look_back("hide")

    night = Night(lively=True)
    night[0].at = BOARD.little_room
    seen, leaks = compare(night.do(Stay(), Accuse(night.mistake)), sit_out, viewer)
    assert seen >= {"AccusationScreen", "WrongScreen", "NightRollScreen", "GuestSheet"}
    assert leaks == set()


def test_a_no_that_has_passed_the_long_nights_turn_looks_like_a_yes_until_it_is_told():
    def ask(driver):
        driver.click("ask", *driver.cards("card", SEEN_BY_BEN), "guest-1")
        driver.wait(0.6)

    yes, no = (Night().has_searched(1, ROOMS[1]).walk() for _ in range(2))
    first, second, *rest = yes.state.inquiry.clues.caches
    no.state.inquiry.clues = replace(
        no.state.inquiry.clues, caches=(first, replace(second, cards=first.cards), *rest)
    )
    yes[1].lost_turns = no[1].lost_turns = 1
    assert differences(*(film(night, ask, TABLE)[0] for night in (yes, no))) == {("AnswerScreen", "view")}
