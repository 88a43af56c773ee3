"""A changed answer, and what the turned card says of who gained by it."""

import pytest

from game.engine.figure import Figure, PicturedChoice, Words
from game.engine.roaming.decisions import Solving
from game.ui.banter.reactions import reactions_to
from game.ui.system.geometry import PAGE
from game.ui.widgets.expressions import Expression
from game.ui.widgets.figure import frame_of, part_of_figure
from tests.support.engine.tables import CLOSE, RIGHT
from tests.support.gallery.levels import HIT, MISS, POINTED, changed_picture, pointing
from tests.support.gallery.sides import changed_choice
from tests.support.ui.tables import Tour

pytestmark = pytest.mark.slow


def winnings(driver):
    return [(won.seat, won.change) for won in driver.view.puzzler.sides.winnings]


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (changed_picture, [f"picture-{POINTED.choices.index(HIT.choice)}"]),
        (changed_choice, ["choice-2", "answer"]),
    ],
)
def test_a_challenger_who_picks_the_changed_answer_wins_a_candle_and_looks_it(driver, table, keys):
    assert "Agree now" in driver.open(table()).text
    driver.click(*keys)
    assert (2, 1) in winnings(driver)
    assert "Challenged rightly" in driver.text
    faces = {one.guest: one.expression for one in reactions_to(driver.view.puzzler, driver.view)}
    assert faces[driver.view.seats[2].guest] is Expression.PLEASED


def test_a_picture_that_has_been_tried_says_so(driver):
    driver.open(pointing().do(MISS)).click(f"tried-{MISS.choice}")
    assert "That one has been tried" in driver.text
    assert driver.view.pending == Solving(1)


@pytest.mark.parametrize("held", [4, 5])
def test_a_right_side_with_no_room_for_its_candle_is_told_so(driver, held):
    tour = Tour(3, lively=True)
    tour[1].candles = held
    driver.open(tour.arrive().do(RIGHT).take_sides(agree=[1])).wait(2)
    lines = driver.text.splitlines()
    assert ("+1" in lines, "Full" in lines) == (held == 4, held == 5)


def test_swapping_a_solved_puzzler_says_who_would_lose_by_it(driver):
    assert "Swap this Puzzler" not in driver.open(Tour().arrive().do(RIGHT)).text
    driver.click("swap")
    assert "Ada gains nothing" in driver.text


def test_keeping_a_near_miss_is_said_to_be_a_miss(driver):
    driver.open(Tour().arrive().do(CLOSE)).point("keep")
    driver.wait()
    assert "It counts as a miss" in driver.text


def test_the_frame_round_a_pictured_choice_does_not_cut_its_letter():
    niche, letter = PicturedChoice("A", 200, 100, 120, 120), Words("A", 200, 160, 44, 44, 26, (0, 0, 0))
    frame = frame_of(PAGE, Figure("", (letter,), pictured=(niche,)), niche)
    assert all(frame.overlap(box := part_of_figure(PAGE, part)) == box for part in (niche, letter))
