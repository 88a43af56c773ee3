"""The case board: pencil, ink, the Assistant and accusing."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.midnight.clock import COSTS, HOUR, Delay
from game.engine.midnight.decisions import Deducing, LastWord
from game.engine.mystery.grid import DEED, GridMark, cell, cells, headings_of, implied, opposite, tick
from game.engine.mystery.premise import Difficulty
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling
from game.selftest.midnight import accuse
from game.ui.midnight.accusing import Protest
from game.ui.midnight.case_board import CaseBoard, LastWordScreen
from game.ui.midnight.deduction import DeductionMade, DeductionScreen
from game.ui.midnight.gathering import GatheringScreen
from game.ui.midnight.grid import GridLayout, key_of
from game.ui.render.canvas import Canvas
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.engine.tables import RIGHT
from tests.support.gallery.midnight import EASY, HARD, USUAL, about_to_strike, deducing, evening, nothing_new
from tests.support.ui.layout import HD
from tests.support.ui.one_device import X, push
from tests.support.ui.tables import BOARD, named


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_grid_has_each_cell_once_and_none_in_its_corner(difficulty):
    premise = evening(difficulty).book.premise
    layout = GridLayout(Canvas(HD), premise)
    placed = list(layout.cells())
    assert sorted(key_of(at) for at, _ in placed) == sorted(map(key_of, cells(premise)))
    assert not any(layout.corner.holds(box.centre) for _, box in placed)


@pytest.mark.parametrize(
    "table",
    [
        evening,
        lambda: evening().roll(3),
        lambda: evening().arrive(),
        lambda: evening().arrive().do(RIGHT),
        lambda: evening().solve(),
        lambda: about_to_strike().do(do.Proceed()),
    ],
    ids=["roll", "move", "puzzler", "answer", "clue", "omens"],
)
def test_it_is_one_press_away_and_closing_it_changes_nothing(driver, table):
    driver.open(table()).wait_until_ready()
    under, pending = driver.screen, driver.view.pending
    driver.click("case-board")
    assert driver.shows(CaseBoard)
    driver.click("done")
    assert (driver.screen, driver.view.pending) == (under, pending)


def test_a_key_or_a_gamepads_button_opens_and_closes_it(driver):
    driver.open(evening()).wait_until_ready()
    driver.strike(pygame.K_n)
    assert driver.shows(CaseBoard)
    driver.wait_until_ready()
    push(driver, X)
    assert not driver.shows(CaseBoard)


def test_a_square_is_pencilled_round_and_the_marks_outlast_the_evening(driver):
    driver.open(evening()).click("case-board")
    at, seen = cells(driver.view.casebook.premise)[0], []
    for _ in range(5):
        driver.click(key_of(at))
        seen.append([mark.yes for mark in driver.view.casebook.pencilled])
    assert seen == [[False], [True], [], [False], [True]]
    assert driver.view.casebook.filled_in
    driver.click("fill-in")
    book = driver.next_evening().resume().view.casebook
    assert (book.pencilled, book.filled_in) == ((GridMark(at, True),), ())


def test_a_half_typed_answer_outlasts_a_look_at_the_board(driver):
    driver.open(evening().arrive()).wait(1)
    driver.type("can")
    driver.click("case-board", key_of(cells(driver.view.casebook.premise)[0]), "done")
    assert driver.shows(PuzzlerScreen)
    assert driver.context.scribbles.lines[0].text == "can"


@pytest.mark.parametrize("proved", [True, False])
def test_a_deduction_is_answered_on_the_board_and_ends_the_turn(driver, proved):
    driver.open(deducing(USUAL, 3).at_minute(0))
    mark, candles = driver.view.casebook.to_ink[0], driver.view.players[0].candles
    driver.click(key_of(mark.cell), "ink-yes" if mark.yes == proved else "ink-no")
    assert driver.shows(DeductionMade)
    assert ("Well deduced, Ada!" if proved else "do not prove that, Ada") in driver.text
    assert (mark in driver.view.casebook.inked, driver.view.players[0].candles) == (proved, candles + proved)
    driver.until(lambda: driver.offers("roll"))
    assert driver.view.pending == Rolling(1)


def test_pencil_does_not_spend_the_deduction_and_ink_is_not_rubbed_out(driver):
    book = driver.open(deducing(USUAL, 3)).view.casebook
    blank = next(mark for mark in book.to_ink if mark.cell not in {one.cell for one in book.pencilled})
    driver.click(key_of(blank.cell), "pencil-yes", key_of(book.inked[0].cell))
    assert driver.shows(DeductionScreen)
    assert "inked in for good" in driver.text
    assert GridMark(blank.cell, True) in driver.view.casebook.pencilled
    assert driver.view.pending == Deducing(0)


def test_only_the_assistants_third_step_costs_time_and_it_pencils_the_mark_that_it_spoke_of(driver):
    driver.open(deducing(HARD))
    minutes, step = driver.view.minutes, driver.view.casebook.next_step
    driver.click("assistant", "more")
    assert (driver.view.minutes, step.mark in driver.view.casebook.pencilled) == (minutes, False)
    driver.click("tell")
    assert driver.view.minutes == minutes + COSTS[Delay.ASSISTANT]
    assert step.mark in driver.view.casebook.pencilled
    assert driver.context.mystery.mark(step.mark).rstrip(".").lower() in driver.text.lower()


def test_the_assistant_finds_a_wrong_pencil_mark_and_rubs_out_no_other(driver):
    right, wrong = driver.open(deducing(EASY)).view.casebook.pencilled
    driver.click("assistant", "check")
    assert driver.context.mystery.mark(wrong) in driver.text
    driver.click("rub-out")
    assert driver.view.casebook.pencilled == (right,)


def test_an_accusation_starts_from_the_ticks_in_the_gold_squares(driver):
    table = evening()
    ticks = tuple(tick(part, DEED) for part in headings_of(table.book.premise, table.solution))
    table.state.casebook = replace(table.book, pencilled=ticks)
    driver.open(table).click("case-board", "accuse", "name")
    driver.wait(1)
    driver.click("yes")
    assert driver.shows(GatheringScreen)
    assert driver.view.pending.winners == (0, 1, 2)


def test_a_wrong_accusation_at_a_puzzler_is_protested_and_the_puzzler_goes_on(driver):
    table = evening().arrive()
    driver.open(table).click("case-board")
    accuse(driver, driver.screen, table.mistakes[0])
    assert driver.shows(Protest)
    driver.click("carry-on")
    assert driver.shows(PuzzlerScreen)
    assert driver.view.minutes == table.state.minutes + HOUR


def test_at_midnight_the_board_waits_and_giving_up_is_asked_about(driver):
    driver.open(deducing(USUAL, 2).to_midnight()).click("give-up", "no", "assistant", "more")
    assert not driver.offers("tell")
    driver.click("done")
    assert (driver.shows(LastWordScreen), driver.view.pending) == (True, LastWord())


def test_ink_rubs_out_the_pencil_that_it_contradicts_and_nothing_is_filled_in_from_such_pencil(driver):
    table = evening(EASY).hide(BOARD.rooms[0])
    true = next(mark for mark in table.book.to_ink if mark.yes)
    beside = next(mark for mark in implied(table.book.premise, [true]) if not mark.yes)
    table.state.casebook, table.state.pending = (
        replace(table.book, pencilled=(opposite(beside),)),
        Deducing(0),
    )
    driver.open(table).click(key_of(true.cell), "ink-yes")
    book = driver.view.casebook
    assert book.pencilled == ()
    assert set(replace(book, pencilled=(opposite(beside),)).filled_in) == set(book.filled_in) - {beside}


def test_delete_rubs_out_and_paging_leaves_the_grid_and_comes_back(driver):
    driver.open(evening()).click("case-board")
    driver.enter()
    assert driver.view.casebook.pencilled
    square = driver.screen.focus.key
    driver.strike(pygame.K_DELETE)
    assert not driver.view.casebook.pencilled
    driver.strike(pygame.K_PAGEDOWN)
    assert driver.screen.focus.key == "assistant"
    driver.strike(pygame.K_PAGEDOWN)
    assert driver.screen.focus.key == square


def test_a_little_one_starts_on_the_square_of_the_picture_that_they_found(driver):
    guests = [replace(seat, level=Level.LITTLE_ONE) for seat in named("Pip", "Ada")]
    driver.open(evening(EASY, guests).solve().do(do.Proceed())).wait()
    assert driver.screen.focus.key == key_of(cell(*driver.view.casebook.clues[0].about))


def test_with_nothing_new_to_prove_a_faint_mark_is_pointed_out_and_enter_inks_it(driver):
    driver.open(nothing_new()).wait_until_ready()
    faint = driver.view.casebook.filled_in
    assert "Ada, nothing new follows" in driver.text
    driver.enter()
    driver.enter()
    assert driver.shows(DeductionMade)
    assert (driver.view.casebook.inked[-1] in faint, driver.view.players[0].candles) == (True, 1)


def test_no_square_is_pointed_out_while_there_is_something_to_work_out():
    book = nothing_new().book
    assert book.only_faint_marks
    assert not replace(book, inked=()).only_faint_marks
    assert not replace(book, fills_in=False).only_faint_marks


@pytest.mark.parametrize(("hidden", "near"), [(1, True), (6, False)])
def test_it_says_when_nearly_every_clue_is_found(driver, hidden, near):
    driver.open(evening().hide(*BOARD.rooms[:hidden])).click("case-board")
    assert (bool(driver.view.close_to_winning), "You are close to the answer!" in driver.text) == (near,) * 2
