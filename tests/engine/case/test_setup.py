from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine.case.rules import CASE
from game.engine.case.state import start_case
from game.engine.clues import all_cards
from game.engine.notebook import Marking
from tests.support.engine.houses import HOUSE, STUDY, mansion, seats
from tests.support.engine.tables import MISTAKE, CaseTable


def test_there_are_six_suspects_nine_rooms_and_six_weapons():
    kinds = Counter(type(card).__name__ for card in set(all_cards(mansion())))
    assert kinds == {"SuspectCard": 6, "RoomCard": 9, "WeaponCard": 6}


def test_one_of_each_colour_is_set_aside_and_the_rest_lie_two_to_a_clue_room():
    clues = start_case(mansion(), seats(3), 0, seed=1).inquiry.clues
    assert [(cache.room, len(cache.cards)) for cache in clues.caches] == [
        (at, 2) for at in mansion().clue_rooms
    ]
    dealt = [*clues.solution.cards, *(card for cache in clues.caches for card in cache.cards)]
    assert Counter(dealt) == Counter(all_cards(mansion()))


def test_any_card_may_be_set_aside_and_any_may_lie_in_any_room():
    deals = [start_case(HOUSE, seats(2), 0, seed).inquiry.clues for seed in range(200)]
    assert {card for clues in deals for card in clues.solution.cards} == set(all_cards(HOUSE))
    assert {card for clues in deals for card in clues.cache_in(STUDY).cards} == set(all_cards(HOUSE))


@pytest.mark.parametrize("rooms", [HOUSE.rooms[:8], HOUSE.rooms])
def test_the_mansion_must_mark_exactly_nine_clue_rooms(rooms):
    with pytest.raises(ValueError, match=f"exactly 9 clue rooms, and the mansion marks {len(rooms)}"):
        start_case(replace(HOUSE, clue_rooms=rooms), seats(2), 0, 1)


def test_one_guest_cannot_play_alone():
    with pytest.raises(ValueError, match="2 to 6 guests"):
        CaseTable(1)


@pytest.mark.parametrize("first", [-1, 3])
def test_the_first_player_must_have_a_seat(first):
    with pytest.raises(ValueError, match="no seat"):
        CaseTable(first=first)


def test_each_seat_needs_one_notebook_setting():
    with pytest.raises(ValueError, match="one notebook setting"):
        CaseTable(markings=[Marking.MYSELF])


def test_the_youngest_starts_and_a_round_ends_when_the_turn_comes_back_to_them():
    table = CaseTable(first=2)
    assert CASE.decider(table.state) == 2
    assert [(table.visit(STUDY).pending.seat, table.view().round) for _ in range(3)] == [
        (0, 1),
        (1, 1),
        (2, 2),
    ]


def test_rounds_are_still_counted_when_the_first_player_is_out():
    assert CaseTable().accuse(MISTAKE).visit(STUDY, STUDY).view().round == 2
