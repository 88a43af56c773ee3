"""What the screens of an inquiry suggest, and where Enter leads."""

import pytest

from game.engine.case.decisions import ChoosingRoom
from game.engine.clues import SUSPECTS, RoomCard
from game.engine.inquiry import Question, answers
from game.engine.roaming.actions import Pass, Proceed
from game.engine.sleuthing.actions import Accuse, LineUp
from game.ui.play.tip import TipScreen
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.pickers import QuestionPicker
from game.ui.text import theme
from tests.support.engine.tables import RIGHT
from tests.support.ui.tables import ROOMS, Case, Night, with_bots

DEAL = Case()
BENS = DEAL.cards_in(ROOMS[1])


def second_round(guests=3):
    return Case(guests).visit(*ROOMS[:3]).search(ROOMS[3])


def asked(driver):
    return [answer.question for answer in answers(driver.view.record)]


def test_the_choice_of_room_names_its_keys_and_follows_the_pointer(driver):
    driver.open_case(Case())
    place = driver.context.names.place
    assert f"The arrows move, and Enter searches {place(ROOMS[0])}." in driver.text
    driver.point(f"room-{ROOMS[4]}")
    driver.wait()
    assert f"A click searches {place(ROOMS[4])}." in driver.text
    driver.enter()
    assert driver.view.token(0) == ROOMS[4]


def test_the_picked_rooms_outline_lies_under_every_rooms_name(driver, monkeypatch):
    written_before = []

    def rounded(canvas, box, colour, *_, **__):
        if colour == theme.MINT:
            written_before.append(len(canvas.writings))

    monkeypatch.setattr(Canvas, "rounded", rounded)
    driver.open_case(Case())
    assert set(written_before) == {0}


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (lambda: Case().search(), "Nobody else has seen a card"),
        (lambda: Case().visit(*[ROOMS[0]] * 3).search(ROOMS[1]), "every card that the others have"),
    ],
)
def test_when_no_question_could_help_the_desk_says_why_and_enter_ends_the_turn(driver, case, reason):
    driver.open_case(case()).click("notebook", "open")
    assert "Both clues are marked" in driver.text
    assert reason in driver.text
    assert driver.offers("line-up")
    driver.enter()
    assert driver.view.pending == ChoosingRoom(1)


def test_enter_alone_lines_up_a_question_and_then_asks_it(driver):
    driver.open_case(second_round()).click("notebook", "open")
    for _ in range(3):
        driver.enter()
    (planned,) = driver.screen.secrets.lined_up
    assert not driver.screen.notebook.line(planned.card).crossed_off
    for _ in range(2):
        driver.enter()
    assert asked(driver) == [planned]


def test_a_person_alone_asks_with_no_list_and_after_a_yes_goes_straight_to_the_cards(driver):
    driver.open_case(second_round(with_bots(1, 2))).click(
        "notebook", *driver.cards("ask", BENS[0]), "guest-1"
    )
    assert asked(driver) == [Question(1, BENS[0])]
    driver.enter()
    assert [type(screen) for screen in driver.ui.screens[-2:]] == [Desk, QuestionPicker]
    driver.click("back", "end-turn")
    assert driver.view.pending == ChoosingRoom(1)


def test_a_person_alone_who_has_three_cards_left_is_led_to_accuse_and_not_to_ask(driver):
    case = Case(with_bots(1, 2))
    for room in ROOMS[:-2]:
        case.visit(room, ROOMS[-1], ROOMS[-1])
    case.search(ROOMS[-2])
    for card in case.cards_in(ROOMS[-1]):
        case.ask(1, card)
    driver.open_case(case).click("notebook")
    driver.escape()
    driver.click("ask")
    assert (type(driver.screen), driver.screen.focus.key) == (Desk, "accuse")


def test_a_list_made_before_the_others_left_can_still_be_asked(driver):
    question = Question(1, BENS[0])
    driver.open_case(second_round(with_bots(1, 2)).do(LineUp((question,)))).click("notebook")
    driver.enter()
    assert asked(driver) == [question]


def said_no(then):
    """Ben has said No to the murderer, and has gone on to this room."""
    case = second_round()
    case.ask(1, DEAL.solution.suspect)
    return case.visit(then, ROOMS[2]).search(ROOMS[3])


@pytest.mark.parametrize(
    ("case", "caption", "best"),
    [
        (lambda: Case().visit(ROOMS[0], ROOMS[0], ROOMS[2]).search(), "only rooms that you have", 2),
        (lambda: said_no(then=ROOMS[1]), "has said No to this already", 2),
        (lambda: said_no(then=ROOMS[5]), "said No, but has searched since", 1),
    ],
)
def test_the_choice_of_whom_to_ask_starts_on_the_best_lead(driver, case, caption, best):
    driver.open_case(case()).click("notebook", "open", *driver.cards("ask", DEAL.solution.suspect))
    assert caption in driver.text
    assert driver.screen.focus.key == f"guest-{best}"


def test_the_choice_of_card_does_not_start_on_the_last_suspect_left(driver):
    driver.open_case(second_round())
    driver.ui.screens.push(QuestionPicker(driver.context, 0, lambda question: None, SUSPECTS[1:]))
    driver.wait()
    assert [driver.screen.focus.key] == driver.cards("card", RoomCard(ROOMS[0]))


@pytest.mark.parametrize(
    ("case", "tips"), [(lambda: Case().search(), ["notebook"]), (second_round, ["notebook", "questions"])]
)
def test_asking_is_explained_at_the_first_desk_where_it_could_help(driver, case, tips):
    driver.open_case(case()).click("notebook", "open")
    driver.ui.change_settings(tips=True)
    driver.until(lambda: driver.shows(TipScreen))
    while driver.shows(TipScreen):
        driver.click("got-it")
        driver.wait()
    assert (list(driver.ui.settings.tips_seen), driver.shows(Desk)) == (tips, True)


def test_a_search_from_afar_starts_on_a_room_that_nobody_has_searched(driver):
    driver.open_night(Night().has_searched(2, ROOMS[0]).arrive(ROOMS[4]).do(Pass(), RIGHT, Proceed()))
    assert driver.screen.focus.key == f"room-{ROOMS[1]}"


def test_a_free_search_that_is_due_now_is_not_promised_for_the_next_turn(driver):
    driver.open_night(Night().miss(ROOMS[0]).end_turn().idle(2))
    assert "missed, but may search" in driver.text


@pytest.mark.parametrize(("guests", "secretive"), [(3, True), (with_bots(1, 2), False)])
def test_only_an_accuser_among_other_people_is_told_to_keep_a_secret(driver, guests, secretive):
    driver.open_case(Case(guests).search().do(Accuse(DEAL.mistake)))
    driver.click("open-file", *["open"] * secretive)
    driver.wait_until_ready()
    assert ("to yourself" in driver.text) is secretive
