import pytest
from msgspec.structs import replace

from game.engine.case.decisions import ChoosingRoom, Stirring
from game.engine.case.events import RoundEnded, Stirred, TurnForfeited, TurnPassed
from game.engine.case.rules import CASE
from game.engine.case.soundness import check_case
from game.engine.case.stirs import Stir, StirKind, forms_of, next_stir
from game.engine.chance import Chance
from game.engine.inquiry import Answered, Forfeit, Glimpsed, Judged, Question
from game.engine.notebook import Mark, Marking
from game.engine.roaming.actions import Proceed
from game.engine.sleuthing import actions as do
from game.engine.sleuthing.decisions import Looking, Questioning
from tests.support.engine.houses import HOUSE, KITCHEN, LIBRARY, STUDY
from tests.support.engine.tables import CARDS_IN, MISTAKE, SOLUTION, CaseTable
from tests.support.ui.tables import Case


def lively(guests=3, **more):
    return CaseTable(guests, lively=True, **more)


def open_rooms(table):
    return {action.room for action in table.actions if isinstance(action, do.Search)}


def forms(kind, table):
    return forms_of(kind, table.state.board, table.state.inquiry, table.state.stirs)


def test_by_the_book_the_house_lies_still():
    table = CaseTable(2).visit(STUDY, STUDY)
    assert (table.pending, table.view().stirs) == (ChoosingRoom(0), ())


def test_each_round_from_the_second_opens_with_a_stir_that_the_whole_table_is_told_of():
    table = lively(2).visit(STUDY)
    assert table.view().stir is None
    assert table.visit(STUDY).events[-1] == RoundEnded()
    assert (type(table.pending), CASE.decider(table.state)) == (Stirring, None)
    table.refuses(do.Search(STUDY), "next round")
    stir = table.pending.stir
    assert table.do(Proceed()).events[0] == Stirred(stir)
    assert (table.view().stir, table.view().round) == (stir, 2)


def test_a_locked_room_is_one_that_fewest_have_searched_and_opens_again_after_the_round():
    table = lively().visit(STUDY, LIBRARY, KITCHEN)
    lockable = {room for stir in forms(StirKind.LOCKED_ROOM, table) for room in stir.shut}
    assert lockable == set(HOUSE.clue_rooms) - {STUDY, LIBRARY, KITCHEN}
    [locked] = table.stirred(StirKind.LOCKED_ROOM).view().shut
    table.refuses(do.Search(locked), "shut")
    assert locked in open_rooms(table.stirred(StirKind.SEANCE))


def test_lights_out_shuts_every_clue_room_of_one_floor():
    case = Case(lively=True).stirred(StirKind.LIGHTS_OUT)
    board = case.state.board
    dark = board.spaces[case.view().shut[0]].floor
    assert open_rooms(case) == {room for room in board.clue_rooms if board.spaces[room].floor != dark}


def test_a_draught_shows_an_innocent_card_that_counts_as_heard_and_not_as_seen():
    table = lively(markings=[Marking.FOR_ME, Marking.MYSELF, Marking.FOR_ME]).visit(STUDY, STUDY, STUDY)
    table.state.pending = Stirring(Stir(StirKind.DRAUGHT, card=(card := CARDS_IN[LIBRARY][0])))
    assert Glimpsed(card) in table.do(Proceed()).events
    assert [table.line(seat, card).mark for seat in range(3)] == [Mark.HEARD, None, Mark.HEARD]
    assert not table.search().ask(2, card)


def test_a_draught_never_shows_the_case_file_or_a_card_that_all_have_heard_of():
    table = lively(2).visit(LIBRARY).search()
    assert table.ask(0, heard := CARDS_IN[LIBRARY][0])
    shown = {stir.card for stir in forms(StirKind.DRAUGHT, table)}
    assert shown == {card for cards in CARDS_IN.values() for card in cards} - {heard}


def test_with_loose_tongues_the_second_no_ends_each_turn():
    table = lively().stirred(StirKind.LOOSE_TONGUES)
    for seat in (0, 1):
        table.search().ask(2, SOLUTION.weapon)
        assert (type(table.pending), table.pending.seat) == (Questioning, seat)
        table.ask(2, SOLUTION.suspect)
        assert table.pending == ChoosingRoom(seat + 1)


def test_under_a_full_moon_two_different_rooms_are_searched_before_any_question():
    table = lively().stirred(StirKind.FULL_MOON).search(STUDY)
    assert (table.pending, table.view(0).secrets.in_hand.cards) == (Looking(0, STUDY), CARDS_IN[STUDY])
    table.refuses(do.Accuse(SOLUTION), "Not now")
    table.do(Proceed()).refuses(do.Search(STUDY), "different room")
    assert table.search(KITCHEN).pending == Questioning(0, KITCHEN)
    assert STUDY in open_rooms(table.do(do.EndTurn()))


def test_at_a_seance_a_question_passes_clockwise_from_each_no_and_stops_at_a_yes():
    table, card = lively(5).visit(STUDY, LIBRARY, LIBRARY, STUDY, STUDY), CARDS_IN[LIBRARY][0]
    table.stirred(StirKind.SEANCE).search().do(do.Ask(Question(3, card)))
    assert table.events == [Answered(0, Question(seat, card), seat == 1) for seat in (3, 4, 1)]
    table.do(do.Ask(Question(4, card)))
    assert table.events == [Answered(0, Question(seat, card), seat == 2) for seat in (4, 2)]
    table.do(do.Ask(Question(1, SOLUTION.weapon)))
    assert (len(table.events), table.pending) == (5, ChoosingRoom(1))


def test_when_time_turns_back_another_guest_leads_and_the_order_stays_reversed():
    table = lively(4).stirred(StirKind.BACKWARDS).stirred(StirKind.SEANCE).stirred(StirKind.BACKWARDS)
    table.to_stir(StirKind.SEANCE)
    rounds = [[turn.seat for turn in table.view().turns if turn.round == n] for n in (1, 2, 3, 4)]
    assert rounds == [[0, 1, 2, 3], [1, 0, 3, 2], [1, 0, 3, 2], [0, 1, 2, 3]]


def test_a_free_guess_ends_the_turn_and_costs_neither_a_turn_nor_the_second_chance():
    table = lively().stirred(StirKind.FREE_GUESS).search().do(do.Accuse(MISTAKE)).do(do.Announce())
    assert table.events == [Judged(0, right=False, forfeit=Forfeit.NOTHING), TurnPassed(1)]
    assert (table.view().resting, table.view().at_stake(0)) == ((), Forfeit.A_TURN)


def test_a_forfeited_turn_is_sat_out_after_the_stir_and_a_round_that_all_sit_out_has_no_stir_of_its_own():
    table = lively(2).accuse(MISTAKE).accuse(MISTAKE).stirred(StirKind.LOOSE_TONGUES)
    assert table.events[1:] == [TurnForfeited(0), TurnForfeited(1), TurnPassed(0)]
    assert (len(table.view().stirs), table.view().round) == (1, 2)


@pytest.mark.parametrize("kind", [StirKind.SEANCE, StirKind.FREE_GUESS])
def test_a_stir_that_could_not_matter_does_not_come(kind):
    assert forms(kind, lively(2).visit(STUDY, STUDY)) == []


@pytest.mark.parametrize("seed", range(5))
def test_every_stir_comes_before_any_comes_again_and_none_twice_running(seed):
    state = Case(lively=True).stirred(StirKind.SEANCE).stirred(StirKind.SEANCE).state
    stirs, chance = [], Chance(seed)
    for _ in range(2 * len(StirKind)):
        stirs.append(next_stir(state.board, state.inquiry, stirs, chance))
    kinds = [stir.kind for stir in stirs]
    assert set(kinds[: len(StirKind)]) == set(kinds[len(StirKind) :]) == set(StirKind)
    assert kinds[len(StirKind) - 1] != kinds[len(StirKind)]


@pytest.mark.parametrize(
    "stir",
    [
        Stir(StirKind.LIGHTS_OUT, HOUSE.clue_rooms),
        Stir(StirKind.LOCKED_ROOM),
        Stir(StirKind.DRAUGHT, card=SOLUTION.weapon),
        Stir(StirKind.BACKWARDS, lead=3),
        Stir(StirKind.SEANCE, (STUDY,)),
    ],
)
def test_a_save_with_a_stir_that_could_not_be_is_refused(stir):
    state = lively().visit(STUDY, STUDY, STUDY).state
    check_case(state)
    with pytest.raises(ValueError, match="the decision"):
        check_case(replace(state, pending=Stirring(stir)))
