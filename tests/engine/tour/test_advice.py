import pytest

from game.engine.roaming.advice import best_end
from tests.support.engine.houses import CHAPEL, CRYPT, KITCHEN, LIBRARY
from tests.support.engine.tables import TourTable


def advice(table):
    return best_end(table.view(), table.pending)


def test_the_destination_is_suggested_when_it_is_in_reach():
    assert advice(TourTable().roll(9)) == LIBRARY


@pytest.mark.parametrize(("destination", "end"), [(LIBRARY, 1), (CHAPEL, 23)])
def test_otherwise_the_end_nearest_to_it(destination, end):
    table = TourTable()
    table[0].pile = [destination]
    assert advice(table.roll(1)) == end


def test_walking_away_is_suggested_when_a_passage_makes_it_shorter():
    table = TourTable()
    table[0].pile = [CRYPT]
    assert advice(table.roll(1, start=16)) == 17


def test_the_ghost_is_led_to_the_nearest_guest():
    table = TourTable().make_ghost(0)
    table[1].at, table[2].at = 1, KITCHEN
    assert advice(table.roll(3, start=7)) == KITCHEN


def test_the_ghost_is_led_past_guests_who_are_safe_or_in_the_little_room():
    table = TourTable(4).make_ghost(0).put_in_little_room(1)
    table[2].at, table[2].safe, table[3].at = 12, True, 3
    assert advice(table.roll(1, start=11)) == 10


def test_when_every_guest_is_safe_the_ghost_keeps_close():
    table = TourTable(2).make_ghost(0)
    table[1].at, table[1].safe = 15, True
    assert advice(table.roll(1, start=11)) == 12
