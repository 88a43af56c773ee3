import pytest

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.rules import Outcome
from game.engine.spells import Spell
from game.engine.tour.events import Escaped
from game.engine.tour.rules import TOUR
from tests.support.engine.houses import DOORS, LIBRARY, LITTLE_ROOM
from tests.support.engine.tables import RIGHT, WRONG, TourTable


def on_last_card(seat, **options):
    table = TourTable(**options)
    table[seat].pile = [LIBRARY]
    return table


@pytest.mark.parametrize(
    "lose_card",
    [
        pytest.param(lambda table: table.solve(hints=1), id="solving"),
        pytest.param(lambda table: table.cast(Spell(3)), id="spell 3"),
        pytest.param(lambda table: table.draw(Spell(4)).do(do.Aim(1)), id="spell 4"),
        pytest.param(lambda table: table.arrive().do(do.Blurt(2), do.Agree(), do.Decline()), id="a blurt"),
    ],
)
def test_losing_your_last_card_on_your_turn_brings_the_last_puzzler_at_once(lose_card):
    table = lose_card(on_last_card(0))
    assert (table[0].at, table[0].penalty, table.pending) == (LITTLE_ROOM, 0, now.Drawing(0, Level.FAMILY))


@pytest.mark.parametrize(
    "actions",
    [
        pytest.param((WRONG, WRONG, RIGHT, do.Proceed()), id="a steal"),
        pytest.param((do.Blurt(1), do.Agree(), do.Decline()), id="a blurt"),
    ],
)
def test_losing_it_out_of_turn_goes_up_at_once_and_solves_on_your_next_turn(actions):
    table = on_last_card(2).arrive().do(*actions)
    assert (table[2].at, table.pending) == (LITTLE_ROOM, now.Rolling(1))
    assert table.idle().pending == now.Drawing(2, Level.FAMILY)


def test_an_ally_who_loses_their_last_card_goes_up_while_the_owner_rolls_on():
    table = on_last_card(1).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1), do.Agree(), RIGHT, do.Proceed())
    assert (table[1].at, table.pending) == (LITTLE_ROOM, now.Rolling(0))


def test_a_last_card_lost_to_a_blurt_after_your_miss_waits_for_your_next_turn():
    table = on_last_card(0).arrive().do(WRONG, do.Blurt(2), do.Agree(), do.Decline())
    assert (table[0].at, table.pending) == (LITTLE_ROOM, now.Rolling(1))


def test_missing_the_last_puzzler_ends_the_turn_and_brings_a_new_one_each_turn():
    table = TourTable().last_puzzler().do(WRONG, do.Proceed())
    assert (table[0].at, table.outcome, table.pending) == (LITTLE_ROOM, None, now.Rolling(1))
    assert table.idle(2).pending == now.Drawing(0, Level.FAMILY)


def test_the_first_to_solve_a_last_puzzler_wins_not_the_first_to_arrive():
    table = TourTable().last_puzzler().do(WRONG, do.Proceed()).last_puzzler().do(RIGHT, do.Proceed())
    assert (table.outcome, table.events[-1]) == (Outcome(1), Escaped(1))


def test_the_table_may_accept_a_winning_try():
    assert TourTable().last_puzzler().do(WRONG, do.Accept(0), do.Proceed()).outcome == Outcome(0)


def test_nothing_is_played_after_the_win():
    table = TourTable().last_puzzler().do(RIGHT, do.Proceed())
    assert (table.actions, TOUR.decider(table.state)) == ((), None)
    table.refuses(do.Roll(), "game is over")


def test_the_little_room_cannot_be_walked_into():
    assert TourTable().roll(1, start=DOORS[LITTLE_ROOM]).ends == {12, 14}


def test_the_little_room_is_safe_even_from_a_gentle_ghost():
    table = TourTable(gentle_ghost=True).make_ghost(0).put_in_little_room(1)
    assert table.roll(1, start=DOORS[LITTLE_ROOM]).ends == {12, 14}


def test_guests_in_the_little_room_neither_steal_nor_ally():
    table = TourTable().put_in_little_room(1).give(0, Spell.ALLIANCE).arrive()
    table.refuses(do.Invite(1), "cannot be an ally")
    assert table.all_pass() == [0, 2]


def test_the_last_puzzler_has_no_hints_no_ally_and_no_queue_of_stealers():
    table = TourTable().give(0, Spell.ALLIANCE).give(1, Spell.STEAL_EARLY).last_puzzler()
    table.refuses(do.TakeHint(), "no Hint left")
    table.refuses(do.Claim(2), "takes spell 7")
    table.refuses(do.Invite(1), "outside the Little Room")
    assert table.all_pass() == [0]
