import pytest

from game.engine.case.decisions import ChoosingRoom
from game.engine.case.events import TurnPassed
from game.engine.clues import Cache, RoomCard
from game.engine.inquiry import Answered, Question, Searched
from game.engine.sleuthing import actions as do
from game.engine.sleuthing import decisions as now
from game.engine.sleuthing.events import Found
from tests.support.engine.houses import CHAPEL, CRYPT, KITCHEN, LIBRARY, START, STUDY
from tests.support.engine.tables import CARDS_IN, SOLUTION, CaseTable

SEEN, ALSO_SEEN = CARDS_IN[LIBRARY]
ELSEWHERE = CARDS_IN[CRYPT][0]


def asking():
    """Seats 0 and 1 have searched the Library. Seat 2 has searched the Study, and may ask."""
    return CaseTable().visit(LIBRARY, LIBRARY).search(STUDY)


def test_you_may_go_to_any_clue_room_even_one_that_is_occupied_or_that_you_have_searched():
    table = CaseTable(2).visit(LIBRARY, KITCHEN)
    assert [action.room for action in table.actions if isinstance(action, do.Search)] == list(CARDS_IN)


def test_other_rooms_cannot_be_searched():
    CaseTable().refuses(do.Search(CHAPEL), "not a clue room")


def test_everyone_sees_where_you_went():
    view = CaseTable(2).visit(LIBRARY, STUDY, KITCHEN, STUDY, LIBRARY).view()
    assert (view.searched(0), view.searched(1)) == ((LIBRARY, KITCHEN), (STUDY,))
    assert (view.token(0), view.token(1), CaseTable().view().token(0)) == (LIBRARY, STUDY, START)


def test_only_you_see_the_two_cards():
    table, cache = CaseTable().search(LIBRARY), Cache(LIBRARY, CARDS_IN[LIBRARY])
    assert table.events == [Searched(0, LIBRARY), Found(0, cache)]
    assert [table.events[1].shown_to(seat) for seat in (0, 1, None)] == [True, False, False]
    assert (table.view(0).secrets.in_hand, table.view(1).secrets.in_hand, table.view().secrets) == (
        cache,
        None,
        None,
    )


def test_the_cards_are_put_back_for_the_next_to_find():
    table = CaseTable().visit(LIBRARY).search(LIBRARY)
    assert (table.view(0).secrets.in_hand, table.view(1).secrets.in_hand.cards) == (None, CARDS_IN[LIBRARY])


def test_a_turn_has_one_search():
    CaseTable().search().refuses(do.Search(LIBRARY), "Not now")


@pytest.mark.parametrize("action", [do.Ask(Question(1, SEEN)), do.Accuse(SOLUTION), do.EndTurn()])
def test_you_look_before_you_ask_accuse_or_stop(action):
    CaseTable().refuses(action, "waiting for a room")


def test_all_hear_the_question_and_the_answer():
    table = asking().do(do.Ask(Question(0, SEEN)))
    assert table.events == [Answered(2, Question(0, SEEN), yes=True)]
    assert table.events[0].shown_to(None)
    assert table.view().record[-1] == table.events[0]


def test_after_a_yes_you_may_ask_again_of_anyone():
    table = asking()
    assert [table.ask(0, SEEN), table.ask(0, ALSO_SEEN), table.ask(1, SEEN)] == [True] * 3
    assert table.pending == now.Questioning(2, STUDY)


def test_the_first_no_ends_your_turn():
    table = asking()
    assert not table.ask(0, ELSEWHERE)
    assert (table.pending, table.events[-1]) == (ChoosingRoom(0), TurnPassed(0))


def test_you_may_end_your_turn_before_a_no():
    assert asking().do(do.Ask(Question(0, SEEN)), do.EndTurn()).pending == ChoosingRoom(0)


def test_a_card_seen_on_any_earlier_turn_gets_a_yes():
    assert CaseTable(2).visit(LIBRARY, STUDY, KITCHEN).search().ask(0, SEEN)


def test_a_card_only_heard_of_gets_a_no():
    table = asking()
    assert table.ask(0, SEEN)
    assert not table.do(do.EndTurn()).search().ask(2, SEEN)


def test_you_may_bluff_with_a_card_that_you_have_seen():
    assert not CaseTable().search(LIBRARY).ask(1, SEEN)


def test_nobody_is_asked_again_by_anyone_about_a_card_to_which_they_said_yes():
    table = asking().do(do.Ask(Question(1, SEEN)))
    table.refuses(do.Ask(Question(1, SEEN)), "Yes to that card already")
    table.do(do.EndTurn()).search().refuses(do.Ask(Question(1, SEEN)), "Yes to that card already")


def test_a_no_may_be_asked_again_and_may_have_become_a_yes():
    table = CaseTable(2).search()
    assert not table.ask(1, SEEN)
    assert table.visit(LIBRARY).search().ask(1, SEEN)


@pytest.mark.parametrize("seat", [2, -1, 3])
def test_a_question_goes_to_another_player(seat):
    asking().refuses(do.Ask(Question(seat, SEEN)), "another player")


def test_a_question_names_one_of_the_21_cards():
    asking().refuses(do.Ask(Question(0, RoomCard(CHAPEL))), "no such card")


def test_a_no_that_gives_you_the_solution_still_ends_your_turn():
    table = CaseTable(2).visit(*(room for room in CARDS_IN for _ in range(2))).search()
    assert not table.ask(1, SOLUTION.weapon)
    table.refuses(do.Accuse(SOLUTION), "Not now")


def test_lined_up_questions_are_asked_in_order_and_a_no_drops_the_rest():
    plan = (Question(1, SEEN), Question(0, ELSEWHERE), Question(0, SEEN))
    table = asking().do(do.LineUp(plan), do.AskNext(), do.AskNext())
    assert table.events == [Answered(2, plan[0], True), Answered(2, plan[1], False), TurnPassed(0)]
    table.search().refuses(do.AskNext(), "No question is lined up")


def test_a_line_up_is_secret_and_replaces_the_one_before():
    table = asking().do(do.LineUp((Question(0, SEEN),)), do.LineUp((Question(1, SEEN),)))
    assert [table.view(seat).secrets.lined_up for seat in (0, 2)] == [(), (Question(1, SEEN),)]
    assert table.events == []


def test_a_question_asked_by_hand_leaves_the_line_up():
    plan = (Question(0, SEEN), Question(1, SEEN))
    assert asking().do(do.LineUp(plan), do.Ask(plan[1])).view(2).secrets.lined_up == plan[:1]


def test_an_accusation_drops_the_line_up():
    assert asking().do(do.LineUp((Question(0, SEEN),)), do.Accuse(SOLUTION)).state.inquiry.lined_up == ()


def test_a_line_up_holds_only_questions_that_may_be_asked_and_each_once():
    asking().refuses(do.LineUp((Question(0, SEEN), Question(2, SEEN))), "another player")
    asking().refuses(do.LineUp((Question(0, SEEN),) * 2), "twice")
