"""The confirmation of an early end names the winners that the ending will."""

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.puzzlers.hands_on import snuffer, solution_of
from game.selftest.tour import touch
from tests.support.engine.tables import RIGHT
from tests.support.ui.tables import Tour
from tests.support.ui.transcript import Transcriber


@pytest.fixture
def family(driver):
    return Transcriber(driver.app)


def test_it_counts_the_card_that_has_just_been_solved(family):
    assert "Ada, with 4." in family.open(Tour().arrive().do(RIGHT)).play("menu", "end-now").text
    assert "Ada won!" in family.play("yes").text


def test_it_counts_a_hands_on_puzzler_whose_last_move_is_still_on_show(family):
    card = snuffer.make(Level.CHILD, Chance(1))
    family.open(Tour().arrive(card)).play()
    touch(family, solution_of(card.hands_on))
    family.context.pause()
    assert "Ada, with 4." in family.play("end-now").text
    assert "Ada won!" in family.play("yes").text
