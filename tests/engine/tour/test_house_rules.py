import pytest
from msgspec.structs import astuple, replace

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.options import GENTLE, HouseRules
from game.engine.seats import Guest, Seat
from game.engine.spells import Spell
from game.engine.tour.options import Length, TourOptions
from game.engine.tour.setup import start_tour
from tests.support.engine.houses import COTTAGE, START, STUDY, mansion, seats
from tests.support.engine.tables import HINTS, PILE, RIDDLE, TourTable


def piles(board, **options):
    deals = (
        start_tour(board, seats(6), TourOptions(length=Length.GRAND, **options), seed) for seed in range(5)
    )
    return [player.pile for tour in deals for player in tour.players]


def mixed_levels(**options):
    levels = [Level.CHILD, Level.EXPERT, Level.FAMILY, Level.CHILD]
    return TourTable(
        [Seat(guest, level=level) for guest, level in zip(Guest, levels, strict=False)], **options
    )


def test_gentle_sets_all_five_house_rules():
    assert astuple(GENTLE) == (True,) * 5


def test_a_gentle_ghost_may_stop_short_on_a_guest():
    table = TourTable(2, gentle_ghost=True).make_ghost(0)
    assert table.roll(5, start=2).do(do.Move(START)).state.ghost == 1


def test_a_gentle_ghost_does_not_stop_short_for_a_guest_who_is_safe():
    table = TourTable(2, gentle_ghost=True).make_ghost(0)
    table[1].safe = True
    assert START not in table.roll(5, start=2).ends


def test_a_gentle_ghost_goes_free_after_three_turns_without_a_tag():
    table = TourTable(2, gentle_ghost=True).cast(Spell.GHOST).idle()
    assert [table.idle(2).state.ghost for _ in range(3)] == [0, 0, None]


def test_a_turn_that_draws_a_spell_counts_among_the_three():
    table = TourTable(2, gentle_ghost=True).make_ghost(0).idle(4).cast(Spell.JUMP)
    assert (table.state.ghost, table[0].safe) == (None, True)


def test_each_new_ghost_has_three_turns_of_its_own():
    table = TourTable(2, gentle_ghost=True).make_ghost(0).idle(4).step(6, 7)
    assert [table.idle(2).state.ghost for _ in range(3)] == [1, 1, None]


def test_an_ordinary_ghost_haunts_on():
    assert TourTable(2).make_ghost(0).idle(10).state.ghost == 0


def test_a_move_is_never_less_than_one():
    table = TourTable(always_move=True)
    table[0].penalty = 3
    assert table.roll(1).ends == {1, 23}


@pytest.mark.parametrize(
    ("level", "tries"), [(Level.CHILD, [0, 3]), (Level.FAMILY, [0, 2, 3]), (Level.EXPERT, [0, 1, 2, 3])]
)
def test_nobody_may_steal_a_puzzler_below_their_own_level(level, tries):
    assert mixed_levels(no_stealing_down=True).arrive(replace(RIDDLE, level=level)).all_pass() == tries


def test_spell_7_cannot_steal_down_either():
    table = mixed_levels(no_stealing_down=True).give(1, Spell.STEAL_EARLY)
    table.arrive().refuses(do.Claim(1), "may not Steal")


def test_without_the_house_rule_anyone_may_steal_at_any_level():
    assert mixed_levels().arrive(replace(RIDDLE, level=Level.CHILD)).all_pass() == [0, 1, 2, 3]


def test_no_room_is_dealt_twice_to_one_pile():
    assert {len(set(pile)) for pile in piles(mansion(), house=HouseRules(no_room_twice=True))} == {18}
    assert max(len(set(pile)) for pile in piles(mansion())) < 18


def test_a_small_mansion_repeats_no_room_before_the_pile_has_had_them_all():
    dealt = piles(COTTAGE, house=HouseRules(no_room_twice=True))
    assert {len(set(pile[lap : lap + 6])) for pile in dealt for lap in (0, 6, 12)} == {6}


def test_a_spell_may_still_bring_a_twin():
    assert TourTable(no_room_twice=True).draw(Spell.GIVE).do(do.Aim(1))[1].pile == [*PILE, STUDY]


def test_hints_may_be_allowed_in_the_little_room():
    table = TourTable(little_room_hints=True).last_puzzler().do(do.TakeHint())
    assert table.view().puzzler.hints == HINTS[:1]


def test_hints_off_means_none_in_the_little_room_either():
    TourTable(little_room_hints=True, hints=False).last_puzzler().refuses(do.TakeHint(), "no Hint left")


def test_dealing_no_room_twice_does_not_send_everybody_to_the_same_room_first():
    options = TourOptions(length=Length.GRAND, house=HouseRules(no_room_twice=True))
    deals = [start_tour(mansion(), seats(6), options, seed).players for seed in range(100)]
    assert sum(len({player.pile[0] for player in players}) for players in deals) / len(deals) > 5
