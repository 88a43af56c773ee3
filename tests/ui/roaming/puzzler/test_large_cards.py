"""With large text a Puzzler is a wide card and one column, and can still be played in every way."""

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.puzzlers.hands_on import TOYS, position_of, solution_of
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.passages import Passage, in_pages
from tests.support.engine.tables import HINTS, QUIZ, WRONG
from tests.support.ui.one_device import KeyboardAlone, MouseAlone, PadAlone
from tests.support.ui.tables import Tour

pytestmark = pytest.mark.slow


@pytest.fixture(params=[MouseAlone, KeyboardAlone, PadAlone])
def large(driver, request):
    driver.ui.change_settings(text_size=200)
    return request.param(driver.app)


def test_hints_are_shown_one_at_a_time_and_each_can_be_turned_to(large):
    large.open(Tour().arrive().do(do.TakeHint(), do.TakeHint())).click("hint")
    seen = []
    for _ in HINTS:
        seen.append([hint for hint in HINTS if hint in large.text])
        large.click("other-hint")
    assert seen == [[HINTS[2]], [HINTS[0]], [HINTS[1]]]


def test_a_choice_on_the_card_is_answered_from_the_column(large):
    large.open(Tour().arrive(QUIZ)).click(f"choice-{QUIZ.choices.index(QUIZ.answers[0])}", "answer")
    assert large.view.puzzler.right_try.text == QUIZ.answers[0]


def test_a_toys_targets_grow_with_its_picture(driver):
    puzzler = TOYS[0].make(Level.FAMILY, Chance(1))
    [move, *_], targets = solution_of(puzzler.hands_on), position_of(puzzler.hands_on, ()).targets
    driver.ui.change_settings(text_size=200)
    driver.open(Tour().arrive(puzzler)).wait(1)
    [box] = [control.box for control in driver.app.canvas.controls if control.key == f"touch-{move}"]
    assert box.width > 1.3 * next(target.width for target in targets if target.move == move)
    driver.click(f"touch-{move}")
    assert driver.view.puzzler.moves == (move,)


def test_whoever_steals_is_shown_what_has_been_tried(driver):
    driver.ui.change_settings(text_size=200)
    driver.open(Tour().arrive().do(WRONG)).wait(1)
    assert f"“{WRONG.text}”" in [writing.text for writing in driver.app.canvas.writings]


@pytest.mark.usefixtures("driver")
def test_passages_that_do_not_fit_go_on_to_another_page():
    passages = [Passage(word, theme.BODY) for word in ("one", "two", "three")]
    assert in_pages(Canvas((1920, 1080), 2), passages, Box(0, 0, 400, 100)) == [passages[:2], passages[2:]]
