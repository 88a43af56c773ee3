"""Spell 7 on a last Puzzler, as the table is shown it."""

import pytest

from game.engine.roaming import actions as do
from game.engine.spells import Spell
from tests.support.engine.tables import RIDDLE, RIGHT
from tests.support.ui.tables import BOARD, ROOMS, Night, Tour, with_bots
from tests.support.ui.transcript import Transcriber


@pytest.fixture
def family(driver):
    return Transcriber(driver.app)


def test_in_a_tour_it_earns_a_discard_and_not_the_win(family):
    family.open(Tour().give(2, Spell.STEAL_EARLY).last_puzzler()).play()
    assert family.offered("claim-") == {2}
    assert "Solve it to discard a Destination" in family.play("claim-2").text
    assert "to win" not in family.text
    assert "Cy stole it from Ada!" in family.answer("candle").text
    assert "Cy discarded the Dining Room" in family.play("carry-on").told
    assert ("In the Little Room" in family.row(0), "Ben, roll" in family.text) == (True, True)


def test_in_the_long_night_it_earns_a_search(family):
    family.open(Night().give(2, Spell.STEAL_EARLY).arrive(BOARD.little_room))
    assert "Solve it to search any clue room" in family.play("claim-2").text
    assert "Cy searched the Crypt." in family.answer("candle").play("carry-on", f"room-{ROOMS[0]}").told


def test_a_computer_players_last_puzzler_waits_for_a_person_who_may_claim_it(family):
    del (tour := Tour(with_bots(0)).give(1, Spell.STEAL_EARLY))[0].pile[1:]
    family.open(tour.cast(Spell.DISCARD).do(do.Deal(RIDDLE))).wait(5)
    assert "Ben, Steal it" in family.play("claim-1").text


def test_a_computer_player_swoops_on_a_persons_last_puzzler(family):
    del (tour := Tour(with_bots(1)).give(1, Spell.STEAL_EARLY))[0].pile[1:]
    assert "Ben used The Magpie!" in family.open(tour.arrive().do(RIGHT)).play("carry-on").told
    assert "Ben will try to Steal it before Ada" in family.text
