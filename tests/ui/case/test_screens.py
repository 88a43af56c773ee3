import pygame
import pytest

from game.engine.case.decisions import ChoosingRoom
from game.engine.clues import WEAPONS, RoomCard
from game.engine.inquiry import Question, answers
from game.engine.notebook import Jottings, Mark, Marking, OwnMark
from game.engine.sleuthing.actions import Accuse, Announce, Jot
from game.engine.sleuthing.decisions import Checking, Closed, Questioning
from game.ui.case.turn import RoomScreen
from game.ui.play.curtain import Curtain
from game.ui.play.log import LogScreen
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.questions import AnswerScreen
from game.ui.sleuthing.review import InquiryReview
from tests.support.ui.driver import GameDriver
from tests.support.ui.tables import ROOMS, Case

DEAL = Case()
FOUND, BENS, CYS = DEAL.cards_in(ROOMS[3]), DEAL.cards_in(ROOMS[1]), DEAL.cards_in(ROOMS[2])


def second_round(**choices):
    return Case(**choices).visit(*ROOMS[:3])


def open_desk(driver, **choices):
    driver.open_case(second_round(**choices).search(ROOMS[3])).click("notebook", "open")


def notebook(driver, seat=0):
    return driver.context.table.view(seat).secrets.notebook


@pytest.mark.slow
@pytest.mark.parametrize("press", [GameDriver.click, GameDriver.tab_to])
def test_a_usual_turn_has_one_hand_over_and_asks_the_list_until_a_no(driver, press):
    shown = set()
    driver = GameDriver(driver.app, lambda app: shown.add(app.ui.screens.top)).open_case(second_round())
    planned = [Question(1, BENS[0]), Question(2, CYS[0]), Question(1, CYS[1]), Question(1, BENS[1])]
    press(driver, f"room-{ROOMS[3]}", "open")
    for question in planned:
        press(driver, "line-up", *driver.cards("card", question.card), f"guest-{question.asked}")
    press(driver, "hide", "ask-next", "ask-next", "carry-on")
    heard = [(answer.question, answer.yes) for answer in answers(driver.view.record)]
    assert heard == list(zip(planned, (True, True, False), strict=False))
    assert (type(driver.screen), driver.view.pending) == (RoomScreen, ChoosingRoom(1))
    assert sum(isinstance(screen, Curtain) for screen in shown) == 1


def test_a_question_can_be_struck_from_the_list(driver):
    open_desk(driver)
    for card in BENS:
        driver.click(*driver.cards("ask", card), "guest-1")
    driver.click("strike-0")
    assert driver.screen.secrets.lined_up == (Question(1, BENS[1]),)


def test_an_answer_stays_off_the_screen_and_the_log_until_it_is_told(driver):
    open_desk(driver)
    driver.click("hide", "ask", *driver.cards("card", BENS[0]), "guest-1")
    assert driver.shows(AnswerScreen)
    assert "Ben, have you seen" in driver.text
    assert "Yes" not in driver.text
    driver.wait_until_ready()
    assert "Yes" in driver.text.splitlines()
    driver.click("log")
    assert driver.shows(LogScreen)
    assert f"Ada asked Ben about {driver.context.names.the_card(BENS[0])}: Yes." in driver.text


def test_hurrying_an_answer_does_not_also_pass_the_turn(driver):
    open_desk(driver)
    driver.click("hide", "ask", *driver.cards("card", CYS[0]), "guest-1")
    for _ in range(2):
        driver.strike(pygame.K_RETURN)
    assert "No" in driver.text.splitlines()


def test_a_turn_can_be_ended_with_no_question(driver):
    open_desk(driver)
    driver.click("hide", "end-turn")
    assert driver.view.pending == ChoosingRoom(1)
    assert "Ben, pick a lit room" in driver.text


def test_own_marks_go_round_and_stay_in_their_owners_notebook(driver):
    open_desk(driver)
    card, marks = DEAL.solution.weapon, []
    for _ in range(4):
        driver.click(*driver.cards("mark", card))
        marks.append(notebook(driver).line(card).mark)
    assert marks == [Mark.RULED_OUT, Mark.SUSPECTED, None, Mark.RULED_OUT]
    assert notebook(driver, 1).line(card).mark is None


def test_notes_outlast_a_sudden_hiding_and_their_letters_press_nothing(driver):
    open_desk(driver)
    driver.click("notes")
    for letter in "a quill":
        driver.type(letter)
    driver.happen(pygame.WINDOWFOCUSLOST)
    driver.click("notebook", "open")
    assert "a quill" in driver.text.splitlines()


def test_mark_it_myself_leaves_the_cards_found_to_the_player(driver):
    open_desk(driver, markings=[Marking.MYSELF, Marking.FOR_ME, Marking.FOR_ME])
    assert "Mark both clues" in driver.text
    assert not any(line.mark for line in notebook(driver).lines)
    driver.click(*driver.cards("mark", FOUND[0]))
    assert [notebook(driver).line(card).mark for card in FOUND] == [Mark.SEEN, None]
    driver.click("marking-back")
    assert [notebook(driver).line(card).mark for card in FOUND] == [Mark.SEEN, Mark.SEEN]


def test_set_up_gives_each_seat_its_marking_and_the_youngest_the_first_turn(driver):
    driver.click("case", "seat-option-1", "youngest", "begin")
    driver.context = driver.screen.context
    assert driver.view.pending == ChoosingRoom(1)
    assert [notebook(driver, seat).jottings.marking for seat in (0, 1)] == [Marking.FOR_ME, Marking.MYSELF]


def test_naming_a_crossed_off_card_brings_a_private_warning_that_enter_backs_out_of(driver):
    open_desk(driver)
    driver.click("accuse", *driver.cards("card", *DEAL.solution.cards, FOUND[0]), "accuse")
    assert f"crossed off {driver.context.names.the_card(FOUND[0])}!" in driver.text
    assert driver.secret_on_show
    driver.enter()
    assert driver.view.pending == Questioning(0, ROOMS[3])


@pytest.mark.slow
@pytest.mark.parametrize("press", [GameDriver.click, GameDriver.tab_to])
def test_a_right_accusation_is_confirmed_checked_in_the_open_and_wins(driver, press):
    open_desk(driver)
    press(driver, "accuse", *driver.cards("card", *DEAL.solution.cards), "accuse")
    assert "crossed off" not in driver.text
    press(driver, "yes")
    assert (driver.view.pending, driver.secret_on_show) == (Checking(0, DEAL.solution), False)
    press(driver, "open-file", "to-the-end")
    driver.wait_until_ready()
    assert driver.view.pending == Closed(0)
    assert "Ada solved the case!" in driver.text
    assert driver.context.names.card(DEAL.solution.weapon) in driver.text


def test_a_wrong_accuser_is_shown_as_out_and_can_still_be_asked(driver):
    driver.open_case(Case().search().do(Accuse(DEAL.mistake)))
    driver.click("open-file", "open", "announce", "carry-on", f"room-{ROOMS[1]}", "open", "hide")
    assert "out, but still answers" in driver.text
    driver.click("ask", *driver.cards("card", WEAPONS[0]))
    assert [control.key for control in driver.controls("guest-")] == ["guest-0", "guest-2"]


def test_a_rematch_keeps_the_table_and_passes_the_first_turn_on(driver):
    case = Case(first=2).search().do(Accuse(DEAL.solution), Announce())
    driver.open_case(case).click("to-the-end")
    assert driver.shows(InquiryEnding)
    driver.click("again")
    view = driver.screen.context.view
    assert (view.seats, view.pending, view.record) == (case.state.seats, ChoosingRoom(0), ())


def test_after_looking_by_the_keys_enter_asks_and_does_not_look_again(driver):
    driver.open_case(Case().visit(ROOMS[0]).search(ROOMS[1])).tab_to("notebook", "open", "hide")
    assert driver.screen.focus.key == "ask"


def test_the_public_picker_crosses_off_what_all_have_heard_and_nothing_else(driver):
    open_desk(driver)
    driver.click(*driver.cards("ask", BENS[0]), "guest-1", "hide", "ask")
    assert set(driver.screen._crossed_off) == {BENS[0]}


def ruling_out(driver, cards):
    jottings = Jottings(marks=tuple(OwnMark(card, Mark.RULED_OUT) for card in cards))
    driver.open_case(second_round().search(ROOMS[3]).do(Jot(0, jottings))).click("notebook", "open")


INNOCENT = [card for room in ROOMS for card in DEAL.cards_in(room)]


def test_the_desk_names_the_one_kind_that_is_still_in_doubt(driver):
    ruling_out(driver, [card for card in INNOCENT if not isinstance(card, RoomCard)])
    assert "Only the Room is in doubt." in driver.text


def test_a_solved_notebook_accuses_with_one_confirmation_and_the_cards_can_still_be_changed(driver):
    ruling_out(driver, INNOCENT)
    driver.click("accuse", "no")
    assert driver.offers(*driver.cards("card", FOUND[0]))
    driver.click("back", "accuse", "yes")
    assert driver.view.pending == Checking(0, DEAL.solution)


def test_enter_turns_every_page_of_the_review_before_it_leaves(driver):
    driver.open_case(Case().search().do(Accuse(DEAL.solution), Announce()))
    driver.click("to-the-end", "awards", "review")
    driver.enter()
    assert "Here is where each card lay." in driver.text
    driver.enter()
    assert not driver.shows(InquiryReview)
