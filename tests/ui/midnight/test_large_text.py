"""At the largest text less is on show at a time, and still all of a mystery can be read."""

import pytest

from game.engine.midnight.actions import NameCulprit
from game.engine.midnight.decisions import Beginning, Deducing
from game.engine.mystery.premise import Difficulty
from game.ui.midnight.clues import ClueAgain
from game.ui.midnight.grid import key_of
from tests.support.gallery.crowds import CROWD
from tests.support.gallery.midnight import HARD, beginning, deducing, evening
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.ui.layout import LARGEST, every_fault
from tests.support.ui.tables import BOARD

pytestmark = pytest.mark.slow


@pytest.fixture
def large(driver):
    driver.ui.change_settings(text_size=200)
    return driver


def test_the_case_board_opens_at_the_newest_clues_and_more_leads_to_all_the_others(large):
    large.open(deducing(HARD, 0))
    pages = []
    for _ in range(3):
        pages.append([control.key for control in large.screen.controls if control.key.startswith("clue-")])
        large.click("more")
    assert pages == [[f"clue-{n}" for n in range(first, first + 4)] for first in (9, 1, 5)]


def test_next_page_shows_every_suspect_rule_and_gift_before_the_clock_starts(large):
    large.open(beginning(HARD, CROWD))
    words, names, read = large.context.mystery, large.context.names, ""
    while isinstance(large.view.pending, Beginning):
        read += large.text
        large.click("on")
    wanted = [*map(words.introduction, words.premise.suspects), *words.ground_rules(), *map(names, range(6))]
    assert [text for text in [*wanted, "Beware of the Lady in White"] if text not in read] == []


@pytest.mark.parametrize(
    ("difficulty", "seed"),
    [
        (HARD, 2),
        *(pytest.param(one, seed, marks=ONLY_IN_A_LONG_RUN) for one in Difficulty for seed in range(3, 7)),
    ],
)
def test_each_clue_and_each_step_of_a_mystery_fits(driver, difficulty, seed):
    def look(screen):
        faults.extend(fault for page in LARGEST.at_every_page(screen) for fault in every_fault(page))

    table, faults = evening(difficulty, seed=seed).hide(*BOARD.rooms[:2]), []
    table.state.pending = Deducing(0)
    driver.open(table)
    for number in range(1, len(table.book.clues) + 1):
        look(ClueAgain(driver.context, number))
    driver.screen.focus.key = key_of(table.book.to_ink[0].cell)
    look(driver.screen)
    driver.open(table.do(NameCulprit(table.solution)))
    for page in range(1, driver.screen._last_page + 1):
        driver.screen._turn_to(page)
        look(driver.screen)
    assert faults == []
