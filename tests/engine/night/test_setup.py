import pytest
from msgspec.structs import replace

from game.engine.case.state import start_case
from game.engine.night.state import start_night
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.options import HouseRules, Options
from tests.support.engine.houses import COTTAGE, HOUSE, LITTLE_ROOM, START, seats
from tests.support.engine.tables import NightTable


def test_all_begin_on_start_and_the_youngest_rolls_first():
    table = NightTable(4, first=2)
    assert [player.at for player in table.state.players] == [START] * 4
    assert (table.pending, table.view().inquiry.round) == (Rolling(2), 1)


def test_the_clue_cards_are_dealt_as_in_the_case():
    night = start_night(HOUSE, seats(3), Options(), 0, 5)
    assert night.inquiry.clues == start_case(HOUSE, seats(3), 0, 5).inquiry.clues


def test_the_destinations_are_the_unsearched_clue_rooms_and_the_little_room():
    players = NightTable().has_searched(1, *HOUSE.clue_rooms[1:]).view().players
    assert players[0].destinations == (*HOUSE.clue_rooms, LITTLE_ROOM)
    assert players[1].destinations == (HOUSE.clue_rooms[0], LITTLE_ROOM)


def test_the_ghosts_house_rule_is_always_on():
    assert NightTable().state.options.house == HouseRules(gentle_ghost=True)


@pytest.mark.parametrize(("ghost", "spells"), [(True, 36), (False, 32)])
def test_the_spell_deck_is_the_tours(ghost, spells):
    assert len(NightTable(ghost=ghost).state.spells) == spells


def walled_up():
    spaces = [
        replace(s, neighbours=tuple(at for at in s.neighbours if at != LITTLE_ROOM)) for s in HOUSE.spaces
    ]
    spaces[LITTLE_ROOM] = replace(spaces[LITTLE_ROOM], neighbours=())
    return replace(HOUSE, spaces=tuple(spaces))


@pytest.mark.parametrize(
    ("board", "guests", "first", "cause"),
    [
        (COTTAGE, 3, 0, "exactly 9 clue rooms"),
        (walled_up(), 3, 0, "walk to the Little Room"),
        (HOUSE, 1, 0, "2 to 6"),
        (HOUSE, 3, 3, "no seat"),
    ],
)
def test_a_table_that_cannot_play_is_told_why(board, guests, first, cause):
    with pytest.raises(ValueError, match=cause):
        start_night(board, seats(guests), Options(), first, 1)
