import pytest

from game.engine.attempts import Manner, Try
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming.view import CardBack
from game.engine.rules import IllegalActionError
from game.engine.seats import Guest, Seat
from game.engine.spells import Spell
from game.engine.tour.events import Discarded
from game.engine.tour.rules import TOUR
from tests.support.engine.houses import CRYPT, DOORS, KITCHEN, LIBRARY, START, STUDY
from tests.support.engine.tables import HINTS, PILE, QUIZ, RIDDLE, RIGHT, WRONG, TourTable


def test_each_guest_draws_at_their_own_level():
    table = TourTable([Seat(Guest.WREN, level=Level.CHILD), Seat(Guest.KATO, level=Level.EXPERT)])
    assert table.step(DOORS[LIBRARY], LIBRARY).pending == now.Drawing(0, Level.CHILD)


def test_a_deal_without_a_puzzler_is_refused():
    with pytest.raises(IllegalActionError, match="must bring a Puzzler"):
        TourTable().step(DOORS[LIBRARY], LIBRARY).do(do.Deal())


def test_everyone_sees_the_question_and_how_many_hints_it_has():
    card = TourTable().arrive().view().puzzler
    assert (card.question, card.hints_left, card.hints, card.back) == (RIDDLE.question, 3, (), None)


def test_a_right_answer_discards_turns_up_the_next_and_rolls_on():
    table = TourTable().solve()
    assert Discarded(0, LIBRARY, KITCHEN) in table.events
    assert (table[0].pile, table.pending) == ([KITCHEN, STUDY], now.Rolling(0))


def test_hints_are_shown_in_order_until_they_run_out():
    table = TourTable().arrive().do(do.TakeHint())
    assert (table.view().puzzler.hints, table.view().puzzler.hints_left) == (HINTS[:1], 2)
    table.do(do.TakeHint(), do.TakeHint()).refuses(do.TakeHint(), "no Hint left")


def test_with_hints_off_none_is_offered():
    table = TourTable(hints=False).arrive()
    assert table.view().puzzler.hints_left == 0
    table.refuses(do.TakeHint(), "no Hint left")


def test_each_hint_comes_off_every_roll_until_the_next_destination():
    table = TourTable(2).solve(hints=2)
    assert table.roll(3).pending.steps == 1
    assert table.do(do.Move(2)).idle().roll(9).pending.steps == 7
    assert table.do(do.Move(KITCHEN))[0].penalty == 0


@pytest.mark.parametrize("hints", [0, 1])
def test_a_new_penalty_replaces_the_old(hints):
    table = TourTable().solve(hints=2).roll(3, start=DOORS[KITCHEN]).do(do.Move(KITCHEN), do.Deal(RIDDLE))
    assert table.do(*[do.TakeHint()] * hints, RIGHT, do.Proceed())[0].penalty == hints


def test_a_miss_carries_no_penalty():
    table = TourTable(2).arrive().do(do.TakeHint(), WRONG, WRONG, do.Proceed())
    assert table[0].penalty == 0


@pytest.mark.parametrize(
    "lose_card",
    [
        pytest.param((WRONG, RIGHT, do.Proceed()), id="a steal"),
        pytest.param((do.Invite(1), do.Agree(), RIGHT, do.Proceed()), id="an alliance"),
        pytest.param((do.Blurt(0), do.Agree(), do.Decline()), id="a blurt"),
    ],
)
def test_a_card_lost_without_reaching_its_room_leaves_the_penalty_as_it_was(lose_card):
    table = TourTable().give(0, Spell.ALLIANCE)
    table[1].penalty = 2
    table.arrive().do(do.TakeHint(), *lose_card)
    assert (table.cards[1], table[1].penalty) == (2, 2)


def test_a_penalty_that_outlasts_a_steal_shortens_rolls_until_the_new_destination_is_reached():
    table = TourTable(2)
    table[1].penalty = 2
    table.arrive().do(WRONG, RIGHT, do.Proceed())
    assert table.roll(3, start=DOORS[KITCHEN]).pending.steps == 1
    assert table.do(do.Move(KITCHEN))[1].penalty == 0


@pytest.mark.parametrize(
    ("miss", "manner"), [(WRONG, Manner.TYPED), (do.Pass(), Manner.PASSED), (do.TimeOut(), Manner.TIMED_OUT)]
)
def test_a_wrong_answer_a_pass_and_a_time_out_are_all_misses(miss, manner):
    table = TourTable(time_limit=30).arrive().do(miss)
    assert table.pending == now.Solving(1)
    assert [(event.made.manner, event.made.right) for event in table.events] == [(manner, False)]


def test_time_cannot_run_out_without_a_limit():
    TourTable().arrive().refuses(do.TimeOut(), "no time limit")


def test_after_a_miss_each_other_guest_gets_one_try_clockwise():
    assert TourTable(4).idle(2).arrive().all_pass() == [2, 3, 0, 1]


def test_the_answer_stays_hidden_from_stealers():
    table = TourTable().arrive().do(WRONG)
    assert [table.view(seat).puzzler.back for seat in (None, 0, 1, 2)] == [None] * 4


def test_the_first_right_stealer_discards_their_own_destination_without_moving_or_rolling():
    table = TourTable(4)
    table[2].pile = [STUDY, CRYPT]
    table.arrive().do(WRONG, WRONG, RIGHT)
    assert table.pending == now.Revealing()
    table.do(do.Proceed())
    assert (table[2].pile, table[2].at, table.pending) == ([CRYPT], START, now.Rolling(1))


def test_a_failed_steal_costs_nothing():
    table = TourTable(2)
    table[1].penalty = 1
    before = table.view().players[1]
    assert table.arrive().do(WRONG, WRONG, do.Proceed()).view().players[1] == before


def test_stealers_see_the_hints_taken_and_get_no_more():
    table = TourTable().arrive().do(do.TakeHint(), WRONG)
    assert table.view(1).puzzler.hints == HINTS[:1]
    table.refuses(do.TakeHint(), "no more Hints")


@pytest.mark.parametrize("steal", [RIGHT, WRONG])
def test_after_a_miss_robbed_or_not_you_stay_and_face_a_fresh_puzzler_next_turn(steal):
    table = TourTable(2).arrive().do(WRONG, steal, do.Proceed())
    assert (table[0].at, table[0].pile, table.view().puzzler) == (LIBRARY, PILE, None)
    assert table.idle().pending == now.Drawing(0, Level.FAMILY)


def test_the_game_judges_a_choice():
    assert TourTable().arrive(QUIZ).do(do.Choose("ant"), do.Choose("mite"), do.Proceed()).cards == [3, 2, 3]


def test_multiple_choice_takes_only_an_untried_choice():
    table = TourTable().arrive(QUIZ).do(do.Choose("ant"))
    table.refuses(do.Choose("ant"), "choices left")
    table.refuses(do.Choose("spider"), "choices left")
    table.refuses(RIGHT, "one of its choices")


def test_steals_stop_when_one_untried_choice_is_left():
    assert TourTable(4).arrive(QUIZ).do(do.Choose("ant"), do.Choose("bee")).pending == now.Revealing()


def test_passing_uses_up_no_choice():
    assert TourTable(4).arrive(QUIZ).do(do.Choose("ant")).all_pass() == [1, 2, 3]


def test_the_turned_card_shows_the_answer_why_and_every_try_before_anything_is_discarded():
    table = TourTable().arrive().do(WRONG, RIGHT)
    card = table.view().puzzler
    assert card.back == CardBack(("candle",), HINTS, "It melts.", None)
    assert card.tries == (Try(0, Manner.TYPED, False, "kandel"), Try(1, Manner.TYPED, True, "candle"))
    assert (table.cards, TOUR.decider(table.state)) == ([3, 3, 3], None)


def test_an_accepted_try_is_right_hints_and_all():
    table = TourTable().arrive().do(do.TakeHint(), WRONG, RIGHT, do.Accept(0), do.Proceed())
    assert (table.cards, table[0].penalty, table.pending) == ([2, 3, 3], 1, now.Rolling(0))


def test_the_earliest_accepted_try_is_the_right_one():
    table = TourTable().arrive().do(WRONG, WRONG, WRONG, do.Accept(2), do.Accept(1))
    table.refuses(do.Accept(2), "earlier typed try")
    assert table.do(do.Proceed()).cards == [3, 2, 3]


def test_a_try_after_an_accepted_one_cannot_be_accepted():
    TourTable(2).arrive().do(WRONG, WRONG, do.Accept(0)).refuses(do.Accept(1), "earlier typed try")


@pytest.mark.parametrize(
    ("puzzler", "reader", "miss"),
    [(RIDDLE, False, do.Pass()), (QUIZ, False, do.Choose("ant")), (RIDDLE, True, do.Verdict(right=False))],
)
def test_only_a_typed_try_can_be_accepted(puzzler, reader, miss):
    table = TourTable(reader=reader).arrive(puzzler).do(miss)
    table.all_pass()
    table.refuses(do.Accept(0), "typed try")


def test_no_try_is_accepted_until_the_card_turns():
    TourTable().arrive().do(WRONG).refuses(do.Accept(0), "waiting for a try")


def test_a_try_that_is_right_already_is_not_offered_for_accepting():
    assert TourTable().arrive().do(RIGHT).actions == (do.Proceed(),)
