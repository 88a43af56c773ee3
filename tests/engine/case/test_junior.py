from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine.case.options import CaseOptions
from game.engine.case.state import start_case
from game.engine.clues import SUSPECTS, RoomCard, SuspectCard, WeaponCard, junior_board
from game.engine.inquiry import Question
from game.engine.sleuthing import actions as do
from tests.support.engine.houses import HOUSE, mansion, seats
from tests.support.engine.tables import CaseTable


def test_a_junior_case_has_four_suspects_four_weapons_and_five_rooms_with_two_cards_in_each():
    table = CaseTable(junior=True)
    clues, cards = table.state.inquiry.clues, [line.card for line in table.view(0).secrets.notebook.lines]
    assert Counter(map(type, cards)) == {SuspectCard: 4, WeaponCard: 4, RoomCard: 5}
    hidden = [card for cache in clues.caches for card in cache.cards]
    assert Counter([*clues.solution.cards, *hidden]) == Counter(cards)


def test_what_is_left_out_cannot_be_searched_asked_about_or_accused():
    table = CaseTable(junior=True)
    rooms = table.state.board.clue_rooms
    table.refuses(do.Search(next(room for room in HOUSE.clue_rooms if room not in rooms)), "not a clue room")
    table.search(rooms[0]).refuses(do.Ask(Question(1, SUSPECTS[5])), "no such card")
    table.refuses(do.Accuse(replace(table.state.inquiry.clues.solution, suspect=SUSPECTS[5])), "no such card")
    assert sum(isinstance(action, do.Accuse) for action in table.actions) == 4 * 4 * 5


def test_its_rooms_are_on_every_floor():
    board = junior_board(mansion())
    assert {board.spaces[room].floor for room in board.clue_rooms} == set(range(len(board.floors)))


@pytest.mark.parametrize("junior", [False, True])
def test_a_mansion_must_mark_nine_clue_rooms_for_either_size(junior):
    with pytest.raises(ValueError, match="exactly 9 clue rooms, and the mansion marks 5"):
        start_case(junior_board(HOUSE), seats(2), 0, 1, options=CaseOptions(junior=junior))
