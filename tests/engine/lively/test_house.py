"""Two Destinations, spells that matter, last call, and the Long Night's second chance."""

import pytest

from game.engine.interventions import CallTime, PlayOn
from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming import events as ev
from game.engine.roaming.decisions import Casting, Drawing, Rolling
from game.engine.rules import IllegalActionError, Reason
from game.engine.sleuthing.actions import Accuse, Announce
from game.engine.spells import Spell
from game.engine.tour import hindsight
from game.engine.tour.actions import Discard
from game.engine.tour.events import LastCall
from game.engine.tour.options import TourOptions
from game.engine.tour.setup import start_tour
from tests.support.engine.houses import (
    DOORS,
    HOUSE,
    KITCHEN,
    LIBRARY,
    LITTLE_ROOM,
    SPELL_SPACE,
    STUDY,
    seats,
)
from tests.support.engine.tables import (
    MISTAKE,
    RIDDLE,
    RIGHT,
    WRONG,
    NightTable,
    TourTable,
    lively,
)

ON = do.Proceed()


def solve(table, room=LIBRARY):
    return table.step(DOORS[room], room).do(do.Deal(RIDDLE), RIGHT, ON, ON)


def test_either_of_the_top_two_cards_may_be_solved():
    table = lively()
    assert table.view().players[0].face_up == (LIBRARY, KITCHEN)
    assert solve(table, KITCHEN).view().players[0].destinations == (LIBRARY, STUDY)


def test_a_turn_has_at_most_two_puzzlers():
    table = solve(lively())
    assert table.pending == Rolling(0)
    assert solve(table, KITCHEN).pending == Rolling(1)


def test_an_extra_turn_has_two_of_its_own():
    assert solve(lively()).cast(Spell.EXTRA_TURN).view().puzzlers_left == 2


def test_a_stealer_chooses_which_to_discard():
    table = lively().arrive().do(WRONG).take_sides(challenge=[2]).do(RIGHT, ON)
    table.refuses(Discard(STUDY), "not one of your")
    assert (table.do(Discard(KITCHEN))[2].pile, table.pending) == ([LIBRARY, STUDY], Rolling(1))


def test_so_does_an_ally_and_the_solver_rolls_on():
    table = lively().give(0, Spell.ALLIANCE).arrive().do(do.Invite(2), do.Agree(), RIGHT, ON, ON)
    assert (table.do(Discard(KITCHEN)).cards, table.pending) == ([2, 3, 2, 3], Rolling(0))


def test_spells_2_and_3_offer_both_destinations_unless_they_are_one_room():
    assert lively().draw(Spell.JUMP).do(do.Aim(None, KITCHEN))[0].at == KITCHEN
    assert lively().cast(Spell.DISCARD).do(Discard(KITCHEN))[0].pile == [LIBRARY, STUDY]
    table = lively()
    table[0].pile = [STUDY, STUDY, LIBRARY]
    assert table.cast(Spell.DISCARD).pending == Rolling(1)


@pytest.mark.parametrize("spell", [Spell.GIVE, Spell.RELIEVE])
def test_hindsight_follows_the_face_up_cards_and_the_candles(spell):
    table = lively()
    table[1].pile = [STUDY]
    view = table.view()
    events = [*table.draw(spell).events, *table.do(do.Aim(1)).events]
    for event in events:
        view = hindsight.after(view, event)
    assert view.players == table.view().players


@pytest.mark.parametrize("idle", [Spell.FREE_GHOST, Spell.SEND_TO_START])
def test_a_spell_that_could_do_nothing_is_passed_over(idle):
    table = lively()
    table.state.spells.sort(key=lambda spell: (spell is not idle, spell is not Spell.WARD))
    assert table.step(SPELL_SPACE - 1, SPELL_SPACE).pending == Casting(0, Spell.WARD)
    assert table.state.spells[-2:] == [idle, idle]


def test_the_only_spell_that_matters_to_the_ghost_frees_it():
    assert lively().make_ghost(0).draw(Spell.WARD).do(ON).state.ghost is None


def test_the_ghost_lies_among_the_top_three_and_is_gentle():
    tours = [start_tour(HOUSE, seats(2), TourOptions(lively=True), seed) for seed in range(30)]
    assert {tour.spells.index(Spell.GHOST) for tour in tours} == {0, 1, 2}
    assert tours[0].options.house.gentle_ghost
    assert Spell.GHOST in NightTable(lively=True).state.spells[:3]
    assert Spell.GHOST not in lively(ghost=False).state.spells


def at_the_last_puzzler(guests=3):
    table = lively(guests)
    table[0].pile = [LIBRARY]
    assert LastCall(0) in solve(table).events
    return table.idle(guests - 1).do(do.Deal(RIDDLE))


def test_everybody_has_one_more_turn_before_a_last_puzzler():
    assert at_the_last_puzzler().do(RIGHT, ON, ON).outcome.winners == (0,)


def test_and_so_they_do_when_the_last_card_goes_by_a_steal():
    table = lively(3)
    table[1].pile = [LIBRARY]
    table.arrive().do(WRONG).take_sides(challenge=[1]).do(RIGHT, ON)
    assert (table.events[-2:], table.pending) == ([ev.Waited(1), ev.TurnBegan(2)], Rolling(2))
    table[0].at = 6
    assert table.idle(2).pending == Drawing(1, Level.FAMILY)


def test_a_right_challenger_of_a_last_puzzler_discards():
    table = at_the_last_puzzler().do(WRONG).take_sides(challenge=[2]).do(RIGHT, ON, Discard(LIBRARY))
    assert (table.cards, table.outcome) == ([0, 3, 2], None)


def test_calling_time_gives_away_no_verdict_but_counts_a_discard_that_is_owed():
    assert at_the_last_puzzler().do(RIGHT).intervene(CallTime()).outcome.reason is Reason.TIME_CALLED
    assert lively().cast(Spell.DISCARD).intervene(CallTime()).outcome.winners == (0,)


def test_the_table_may_play_on_for_places_until_one_guest_is_left():
    table = at_the_last_puzzler(4).do(RIGHT, ON, ON).put_in_little_room(2).put_in_little_room(3)
    assert (table.intervene(PlayOn()).outcome, table.pending) == (None, Rolling(1))
    assert table.idle().do(do.Deal(RIDDLE), RIGHT).view().puzzler.sides.takers == (3, 1)
    table.do(ON, ON, do.Deal(RIDDLE), RIGHT, ON, ON)
    assert (table.outcome.winners, table.view().places, table.view().may_play_on) == (
        (0,),
        [0, 2, 3, 1],
        False,
    )


def test_calling_time_on_the_places_leaves_the_win_as_it_was():
    table = at_the_last_puzzler().do(RIGHT, ON, ON).intervene(PlayOn())
    table[2].pile.pop()
    assert (table.intervene(CallTime()).outcome.reason, table.view().places) == (Reason.ESCAPED, [0, 2, 1])


def test_there_are_no_places_by_the_book_or_for_two_or_before_a_win():
    for table in (
        TourTable().last_puzzler().do(RIGHT, ON),
        at_the_last_puzzler(2).do(RIGHT, ON, ON),
        lively(),
    ):
        with pytest.raises(IllegalActionError, match="no places"):
            table.intervene(PlayOn())


def test_in_the_night_a_right_challenger_searches_from_afar_but_not_for_a_last_puzzler():
    table = NightTable(lively=True).arrive().do(WRONG).take_sides(challenge=[2]).do(RIGHT, ON)
    assert table.pending == SearchingAfar(2)
    table = NightTable(lively=True).arrive(LITTLE_ROOM).do(WRONG).take_sides(challenge=[2]).do(RIGHT, ON)
    assert (table.pending.seat, table.candles) == (0, [2, 2, 3])


def test_in_the_night_a_wrong_accuser_sits_out_a_turn_and_is_out_after_a_second_mistake():
    table = NightTable(2, lively=True).arrive(LITTLE_ROOM).do(RIGHT, ON, ON, Accuse(MISTAKE), Announce())
    assert ev.SatOut(0) in table.idle().events
    assert table.idle().view().out == ()
    assert table.do(Stay(), Accuse(MISTAKE), Announce()).view().out == (0,)
