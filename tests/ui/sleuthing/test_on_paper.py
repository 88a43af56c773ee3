"""A player with a notebook on paper keeps the others looking away only while they copy two cards."""

import pytest

from game.engine.case.decisions import ChoosingRoom
from game.engine.case.stirs import StirKind
from game.engine.clues import all_cards
from game.engine.inquiry import Judged
from game.engine.notebook import Marking
from game.engine.roaming.actions import Pass, Proceed
from game.engine.sleuthing.decisions import Checking, Questioning
from game.storage.folders import home_folder
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.found_cards import FoundCards
from game.ui.sleuthing.pickers import QuestionPicker
from game.ui.sleuthing.questions import QuestionScreen
from tests.support.engine.tables import RIGHT
from tests.support.ui.driver import GameDriver
from tests.support.ui.leaks import compare
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, with_bots

PAPER = [Marking.PAPER] * 3
DEAL = Case()
BENS = DEAL.cards_in(ROOMS[1])


def second_round(guests=3):
    return Case(guests, markings=PAPER).visit(*ROOMS[:3])


def secret_presses(driver, *keys, press=GameDriver.click):
    """Those of these presses that were made while the others looked away."""
    made = []
    for key in keys:
        driver.wait_until_ready()
        made += [key] * driver.secret_on_show
        press(driver, key)
    return made


def test_the_curtain_shows_only_the_two_cards_and_for_as_long_as_is_wanted(driver, monkeypatch):
    driver.open(second_round()).click(f"room-{ROOMS[3]}", "open")
    faces, cards = set(), driver.context.cards
    face = cards.face
    monkeypatch.setattr(cards, "face", lambda *asked: faces.add(asked[1]) or face(*asked))
    driver.wait(30)
    assert driver.shows(FoundCards)
    assert faces == set(DEAL.cards_in(ROOMS[3]))
    assert [control.key for control in driver.screen.controls] == ["hide"]
    assert not set(map(driver.context.names.card, all_cards(BOARD))) & set(driver.text.splitlines())
    driver.enter()
    assert (driver.shows(QuestionScreen), driver.screen.focus.key) == (True, "ask")


@pytest.mark.slow
@pytest.mark.parametrize("press", [GameDriver.click, GameDriver.tab_to])
def test_a_turn_of_questions_has_one_press_in_secret(driver, press):
    asks = [
        key
        for card in (BENS[0], DEAL.solution.weapon)
        for key in ("ask", *driver.cards("card", card), "guest-1")
    ]
    keys = f"room-{ROOMS[3]}", "open", "hide", *asks, "carry-on"
    assert secret_presses(driver.open(second_round()), *keys, press=press) == ["hide"]
    assert driver.view.pending == ChoosingRoom(1)


def accusing(driver):
    return *driver.cards("card", *DEAL.solution.cards), "accuse", "yes", "open-file"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("marking", "table", "keys", "counts"),
    [
        (Marking.MYSELF, Case, [f"room-{ROOMS[3]}", "open", "accuse"], (9, 6)),
        (Marking.PAPER, Case, [f"room-{ROOMS[3]}", "open", "hide", "accuse"], (10, 1)),
        (Marking.MYSELF, Night, ["accuse", "open", "accuse"], (9, 6)),
        (Marking.PAPER, Night, ["accuse"], (7, 0)),
    ],
)
def test_the_presses_of_a_right_accusation_and_how_many_are_in_secret(driver, marking, table, keys, counts):
    game = table(markings=[marking] * 3)
    driver.open(game.solve(BOARD.little_room) if table is Night else game)
    keys = *keys, *accusing(driver)
    assert (len(keys), len(secret_presses(driver, *keys))) == counts
    assert isinstance(driver.context.inquiry.record[-1], Judged)


def test_paper_is_remembered_in_a_form_that_the_first_release_can_read(driver):
    driver.click("case", "name-0-0")
    driver.type("Ada")
    driver.click("seat-option-0", "seat-option-0", "begin")
    later = driver.next_evening()
    assert '"paper"' not in (home_folder() / "profiles.json").read_text(encoding="utf-8")
    assert later.ui.home.profiles.value.called("Ada").notebook is Marking.PAPER
    later.click("case", "begin")
    assert [later.screen.context.table.on_paper(seat) for seat in (0, 1)] == [True, False]


def test_an_accusation_is_picked_in_the_open_and_warns_of_nothing(driver):
    driver.open(second_round().search(ROOMS[3])).click("notebook", "open", "hide")
    cards = driver.cards("card", *DEAL.solution.cards, *DEAL.cards_in(ROOMS[3]))
    assert secret_presses(driver, "accuse", *cards, "accuse") == []
    assert "crossed off" not in driver.text
    driver.click("yes")
    assert isinstance(driver.view.pending, Checking)


@pytest.mark.slow
def test_the_open_accusation_shows_nothing_of_the_spare_notebook():
    def script(driver):
        driver.click(f"room-{ROOMS[3]}")
        driver.look(0)
        driver.look_back("hide")
        driver.click("accuse", *driver.cards("card", *DEAL.mistake.cards), "accuse")

    seen, leaks = compare(second_round(), script)
    assert ("AccusationPicker" in seen, leaks) == (True, set())


def test_in_the_little_room_enter_accuses_with_no_curtain(driver):
    night = Night(markings=PAPER).solve(BOARD.little_room)
    driver.open(night).enter()
    assert secret_presses(driver, *driver.cards("card", *night.solution.cards), "accuse", "yes") == []
    assert driver.view.pending == Checking(0, night.solution)


def test_cards_found_on_anothers_turn_are_put_back_by_the_same_press(driver):
    driver.open(Night(markings=PAPER).arrive(ROOMS[2]).do(Pass(), RIGHT, Proceed()))
    driver.click(f"room-{ROOMS[1]}", "open")
    assert driver.shows(FoundCards)
    driver.click("hide")
    assert driver.view.pending == Questioning(0, None, False)


def test_each_search_of_a_full_moon_shows_its_own_two_cards(driver):
    case = Case(markings=PAPER, lively=True).stirred(StirKind.FULL_MOON)
    driver.open(case)
    for room in ROOMS[3:5]:
        driver.click(f"room-{room}", *["open"] * (room == ROOMS[3]))
        assert f"Found in {driver.context.names.place(room)}" in driver.text
        driver.click("hide")
    assert driver.shows(QuestionScreen)


def test_the_spare_notebook_opens_on_request_and_can_be_taken_up(driver):
    driver.open(second_round().search(ROOMS[3])).click("notebook", "open", "hide", "notebook", "open")
    assert driver.shows(Desk)
    assert all(driver.screen.notebook.line(card).crossed_off for card in DEAL.cards_in(ROOMS[3]))
    driver.click("marking", "hide")
    assert not driver.offers("accuse")


def test_a_person_alone_asks_without_being_shown_the_spare_notebook(driver):
    driver.open(second_round(with_bots(1, 2))).click(f"room-{ROOMS[3]}", "hide", "ask")
    assert (driver.shows(QuestionPicker), driver.secret_on_show) == (True, False)
