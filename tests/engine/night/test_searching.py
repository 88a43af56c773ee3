import pytest

from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Drawing, Rolling
from game.engine.seats import Guest, Seat
from game.engine.sleuthing.actions import Search
from game.engine.sleuthing.decisions import Looking, Questioning
from game.engine.spells import Spell
from tests.support.engine.houses import (
    CHAPEL,
    CRYPT,
    DOORS,
    HOUSE,
    KITCHEN,
    LIBRARY,
    LITTLE_ROOM,
    PASSAGE_MOUTH,
    STUDY,
)
from tests.support.engine.tables import CARDS_IN, RIDDLE, RIGHT, WRONG, NightTable


def stolen_by(thief, table=None):
    return (table or NightTable()).arrive().do(*[WRONG] * thief, RIGHT, do.Proceed())


def test_only_an_unsearched_clue_room_or_the_little_room_can_be_walked_into():
    ends = NightTable().has_searched(0, STUDY).roll(11, start=18).ends
    assert ends >= {KITCHEN, LIBRARY, LITTLE_ROOM}
    assert not ends & {STUDY, CHAPEL}


def test_a_passage_into_an_unsearched_room_arrives_and_into_a_searched_one_walks_on():
    assert CRYPT in NightTable().roll(3, start=PASSAGE_MOUTH).ends
    ends = NightTable().has_searched(0, CRYPT).roll(3, start=PASSAGE_MOUTH).ends
    assert CRYPT not in ends
    assert DOORS[CRYPT] + 1 in ends


def test_a_solved_puzzler_searches_the_room_in_secret_with_no_further_roll():
    table = NightTable().solve(LIBRARY)
    assert table.pending == Questioning(0, LIBRARY, may_accuse=False)
    assert (table.searched(0), table[0].solves) == ([LIBRARY], 1)
    assert table.secrets(0).in_hand.cards == CARDS_IN[LIBRARY]
    assert (table.secrets(1).found, table.view().inquiry.secrets) == ((), None)


def test_the_first_to_steal_searches_any_room_from_afar_before_the_questions():
    table = stolen_by(2)
    assert table.pending == SearchingAfar(2)
    table.do(Search(STUDY))
    assert (table.pending, table[2].at, table[2].steals) == (Looking(2, STUDY), HOUSE.start, 1)
    assert (table.secrets(2).in_hand.cards, table.secrets(0).in_hand) == (CARDS_IN[STUDY], None)
    assert table.do(do.Proceed()).pending == Questioning(0, None, may_accuse=False)
    assert [table.searched(seat) for seat in range(3)] == [[], [], [STUDY]]


@pytest.mark.parametrize("room", [STUDY, CHAPEL, LITTLE_ROOM])
def test_a_search_from_afar_must_be_of_a_new_clue_room(room):
    stolen_by(1, NightTable().has_searched(1, STUDY)).refuses(Search(room), "not searched")


def test_a_search_with_no_room_left_lapses():
    assert stolen_by(1, NightTable().has_searched(1, *HOUSE.clue_rooms)).pending == Questioning(
        0, None, False
    )


def test_after_a_miss_the_next_move_may_be_spent_on_searching_with_no_puzzler():
    table = NightTable().miss().end_turn().idle(2).do(Stay())
    assert (table.pending, table.searched(0)) == (Questioning(0, LIBRARY, False), [LIBRARY])


def test_being_robbed_is_a_miss_like_any_other():
    table = stolen_by(1).do(Search(STUDY), do.Proceed()).end_turn().idle(2)
    assert table.do(Stay()).searched(0) == [LIBRARY]


def test_one_may_roll_instead_and_the_free_search_is_then_gone():
    table = NightTable().miss().end_turn().idle(2).step(LIBRARY, DOORS[LIBRARY]).end_turn().idle(2)
    assert table.step(DOORS[LIBRARY], LIBRARY).pending == Drawing(0, Level.FAMILY)


@pytest.mark.parametrize(("sent_to", "after_staying"), [(STUDY, Drawing), (LIBRARY, Questioning)])
def test_being_moved_forfeits_the_free_search(sent_to, after_staying):
    table = NightTable().miss().end_turn().draw(Spell.SEND_TO_ROOM).do(do.Aim(0, sent_to)).end_turn().idle()
    assert type(table.do(Stay()).pending) is after_staying


def test_being_moved_away_and_back_forfeits_it_too():
    table = NightTable().miss().end_turn()
    for room in (STUDY, LIBRARY):
        table.draw(Spell.SEND_TO_ROOM).do(do.Aim(0, room)).end_turn()
    assert type(table.do(Stay()).pending) is Drawing


def test_standing_in_a_destination_never_forces_a_puzzler():
    table = NightTable()
    table[1].at = STUDY
    assert table.idle().pending == Rolling(1)
    assert {do.Roll(), Stay()} <= set(table.actions)
    assert table.do(Stay(), do.Deal(RIDDLE), RIGHT, do.Proceed()).searched(1) == [STUDY]


@pytest.mark.parametrize("at", [HOUSE.start, CHAPEL, STUDY])
def test_there_is_no_staying_anywhere_else(at):
    table = NightTable().has_searched(0, STUDY)
    table[0].at = at
    table.refuses(Stay(), "stands in a Destination")


def test_the_hint_penalty_lasts_until_the_next_puzzler():
    table = NightTable().solve(hints=2).end_turn().idle(2)
    for _ in range(2):
        assert table.roll(5, start=HOUSE.start).pending.steps == 3
        table.do(do.Move(3)).end_turn().idle(2)
    assert table.roll(3, start=DOORS[STUDY]).do(do.Move(STUDY))[0].penalty == 0


def test_stealing_a_rivals_puzzler_does_not_end_the_hint_penalty():
    table = NightTable(2).solve(hints=2).end_turn()
    assert stolen_by(1, table).do(Search(STUDY), do.Proceed())[0].penalty == 2


def test_a_roll_worth_nothing_still_ends_with_questions():
    table = NightTable().solve(hints=2).end_turn().idle(2).roll(1)
    assert table.pending == Questioning(0, None, False)


def test_a_miss_carries_no_penalty():
    table = NightTable().arrive().do(do.TakeHint())
    table.all_pass()
    assert table.do(do.Proceed())[0].penalty == 0


def test_a_blurt_gives_every_other_guest_in_play_one_search_clockwise():
    table = NightTable(5).make_ghost(3)
    table[4].at = LITTLE_ROOM
    table.arrive().do(do.Blurt(1))
    searchers = []
    while isinstance(table.pending, SearchingAfar):
        searchers.append(seat := table.pending.seat)
        table.do(Search(STUDY), *[do.Proceed()] * (seat != 0))
    assert (searchers, table.pending) == ([2, 4, 0], Questioning(0, STUDY, False))


@pytest.mark.parametrize(("tries", "after_staying"), [([], Drawing), ([WRONG], Questioning)])
def test_a_void_puzzler_is_a_miss_only_for_one_who_had_missed(tries, after_staying):
    table = NightTable(2).arrive().do(*tries, do.Blurt(0), Search(STUDY), do.Proceed()).end_turn().idle()
    assert type(table.do(Stay()).pending) is after_staying


def test_the_reader_judges_and_cannot_steal():
    table = NightTable(reader=True).arrive()
    assert table.view(2).puzzler.back.answers == RIDDLE.answers
    assert table.all_pass() == [0, 1]


def test_each_guest_draws_puzzlers_of_their_own_level():
    guests = [Seat(Guest.WREN, ("Ada", "Ben"), Level.CHILD), Seat(Guest.TARN, level=Level.EXPERT)]
    assert NightTable(guests).step(DOORS[STUDY], STUDY).pending == Drawing(0, Level.CHILD)
    assert NightTable(guests, first=1).step(DOORS[STUDY], STUDY).pending == Drawing(1, Level.EXPERT)
