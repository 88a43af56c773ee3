"""Lively and Junior Cases through the real screens."""

import pytest
from msgspec.structs import replace

from game.engine.case.options import CaseOptions
from game.engine.case.stirs import StirKind
from game.engine.inquiry import Question
from game.engine.notebook import Marking
from game.engine.sleuthing.actions import Accuse, LineUp
from game.engine.sleuthing.decisions import Questioning
from game.ui.case.stirring import StirScreen
from game.ui.case.stirs import STIRS
from game.ui.case.turn import RoomScreen
from game.ui.sleuthing.questions import AnswerScreen, LookScreen
from game.ui.sleuthing.verdict import WrongScreen
from tests.support.ui.driver import GameDriver
from tests.support.ui.leaks import TABLE, compare, differences, film
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, with_bots


def stirred(kind, guests=3, **more):
    return Case(guests, lively=True, **more).stirred(kind)


@pytest.mark.parametrize("kind", StirKind)
def test_a_stir_is_announced_takes_one_press_and_stays_on_show_for_the_round(driver, kind):
    driver.open(Case(lively=True).to_stir(kind))
    assert (driver.shows(StirScreen), STIRS[kind].name in driver.text) == (True, True)
    driver.enter()
    assert (driver.shows(RoomScreen), STIRS[kind].name in driver.text) == (True, True)
    assert driver.context.story[0].text.startswith(STIRS[kind].name)


def test_an_announcement_survives_a_kill(driver):
    stir = driver.open(Case(lively=True).to_stir(StirKind.DRAUGHT)).screen.stir
    assert driver.next_evening().resume().screen.stir == stir


def test_a_shut_room_says_why_it_cannot_be_searched(driver):
    [room] = driver.open(stirred(StirKind.LOCKED_ROOM)).view.shut
    driver.click(f"shut-{room}")
    assert (driver.offers(f"room-{room}"), "You cannot search" in driver.text) == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize("marking", [Marking.FOR_ME, Marking.PAPER])
def test_under_a_full_moon_both_rooms_are_looked_in(driver, marking):
    case = stirred(StirKind.FULL_MOON, markings=[marking] * 3)
    driver.open(case).click(f"room-{ROOMS[1]}", "open")
    assert driver.screen.secrets.in_hand.room == ROOMS[1]
    driver.escape()
    assert driver.shows(LookScreen)
    driver.click("notebook", "open", "hide")
    driver.escape()
    assert (driver.shows(RoomScreen), "pick your second room" in driver.text) == (True, True)
    driver.click(f"room-{ROOMS[2]}", "open")
    assert driver.screen.secrets.in_hand.room == ROOMS[2]


@pytest.mark.parametrize("marking", [Marking.FOR_ME, Marking.PAPER])
def test_under_a_full_moon_one_curtain_hides_both_searches(driver, marking):
    shown = []
    driver = GameDriver(driver.app, lambda app: shown.append(app.ui.screens.top))
    driver.open(stirred(StirKind.FULL_MOON, markings=[marking] * 3)).click(f"room-{ROOMS[1]}", "open")
    shown.clear()
    driver.click("hide")
    assert not driver.offers(f"room-{ROOMS[1]}")
    driver.click(f"room-{ROOMS[2]}")
    assert driver.screen.secrets.in_hand.room == ROOMS[2]
    assert {screen.secret for screen in shown} == {True}
    assert (len(driver.context.table.openings), driver.context.notices) == (2, ())


def test_after_a_spare_no_the_next_question_on_the_list_is_offered(driver):
    case = stirred(StirKind.LOOSE_TONGUES).search()
    driver.open(case.do(LineUp(tuple(Question(1, card) for card in case.solution.cards))))
    driver.click("notebook", "open", "hide", "ask-next", "carry-on")
    assert (driver.shows(RoomScreen), driver.screen.seat) == (True, 1)


def test_a_wrong_accuser_is_shown_no_secret_and_the_table_sees_that_they_sit_out(driver):
    case = Case(lively=True).search()
    driver.open(case.do(Accuse(case.mistake))).click("well")
    assert (driver.shows(WrongScreen), "one more chance" in driver.text) == (True, True)
    driver.click("carry-on")
    assert "sits out a turn" in driver.text


def test_the_same_verdict_screens_serve_a_lively_night(driver):
    night = Night(lively=True)
    night[0].at, night.state.pending = BOARD.little_room, Questioning(0, None)
    driver.open(night.do(Accuse(night.mistake))).click("well")
    assert (driver.shows(WrongScreen), "one more chance" in driver.text) == (True, True)
    driver.click("carry-on")
    driver.wait_until_ready()
    assert (driver.view.turn, driver.view.out, driver.view.players[0].lost_turns) == (1, (), 1)


def test_naming_three_cards_that_were_wrong_already_brings_a_warning(driver):
    case = Case(lively=True)
    driver.open(case.accuse(case.mistake).search())
    driver.click("notebook", "open", "accuse", *driver.cards("card", *case.mistake.cards), "accuse")
    assert "Ada named these three already" in driver.text


@pytest.mark.slow
def test_computer_players_go_through_the_stirs_by_themselves_once_no_person_is_left(driver):
    driver.open(Case(with_bots(0, 1, 2), lively=True).to_stir(StirKind.FULL_MOON))
    driver.until(lambda: driver.view.round == 3 or driver.context.table.outcome)


def test_a_junior_case_is_remembered_resumed_and_rematched_in_the_real_mansion(driver):
    driver.rules = "lively"
    driver.click("case", "size")
    assert "About 5 minutes" in driver.text
    driver.click("begin")
    later = driver.next_evening().resume()
    assert later.ui.last_setup.junior
    assert later.context.house.mansion is later.ui.bundled.mansion
    later.context.director.rematch()
    later.wait()
    assert later.screen.context.view.options == CaseOptions(lively=True, junior=True)
    assert len(later.controls("room-")) == 5


def accuse_and_hear(case):
    def script(driver):
        driver.click("notebook")
        driver.look(0)
        driver.click("accuse", *driver.cards("card", *case.mistake.cards), "accuse")
        driver.look_back("yes")
        driver.click("well", "carry-on", "notebook-0")
        driver.look(0)
        driver.look_back("hide")

    return script


@pytest.mark.slow
@pytest.mark.parametrize(("viewer", "junior"), [(TABLE, False), (0, False), (0, True)])
def test_a_wrong_accusation_shows_not_even_the_accuser_anything_of_the_case_file(viewer, junior):
    case = stirred(StirKind.DRAUGHT, junior=junior).search()
    seen, leaks = compare(case, accuse_and_hear(case), viewer)
    assert ("WrongScreen" in seen, "CaseFile" in seen, leaks) == (True, False, set())


@pytest.mark.slow
@pytest.mark.parametrize(("viewer", "lively"), [(TABLE, False), (1, False), (TABLE, True)])
def test_a_junior_turn_shows_a_viewer_only_what_they_know(viewer, lively):
    def search(driver):
        if lively:
            driver.click("carry-on")
        driver.click(driver.controls("room-")[-1].key)
        driver.look(0)
        if lively:
            driver.click("hide")
            driver.click(driver.controls("room-")[-1].key)
        driver.look_back("hide")

    case = Case(lively=lively, junior=True)
    seen, leaks = compare(case.to_stir(StirKind.FULL_MOON) if lively else case, search, viewer)
    assert ("Curtain" in seen, leaks) == (True, set())


@pytest.mark.slow
@pytest.mark.parametrize("kind", [StirKind.SEANCE, StirKind.LIGHTS_OUT])
def test_a_no_that_ends_the_round_looks_like_a_yes_until_it_is_told(kind):
    yes, no = (stirred(kind).visit(ROOMS[0], ROOMS[0]).search() for _ in range(2))
    first, *rest = yes.state.inquiry.clues.caches
    caches = replace(first, cards=rest[-1].cards), *rest[:-1], replace(rest[-1], cards=first.cards)
    no.state.inquiry.clues = replace(yes.state.inquiry.clues, caches=caches)

    def ask(driver):
        driver.click("notebook")
        driver.look(2)
        driver.look_back("hide")
        driver.click("ask", *driver.cards("card", first.cards[0]), "guest-0")
        driver.wait(0.6)

    films = [film(case, ask, TABLE)[0] for case in (yes, no)]
    assert differences(*films) == {(AnswerScreen.__name__, "view")}


@pytest.mark.parametrize(
    ("kind", "heading"),
    [(StirKind.LOOSE_TONGUES, "until the second No"), (StirKind.SEANCE, "until all say No")],
)
def test_the_desk_says_when_this_rounds_questions_end(driver, kind, heading):
    driver.open(stirred(kind).search()).click("notebook", "open")
    assert heading in driver.text
