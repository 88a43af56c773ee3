"""Ending a Tour early counts all that has been earned, and the view says beforehand who would win."""

import pytest

from game.engine.interventions import CallTime
from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.engine.tour.soundness import check_tour
from tests.support.engine.houses import LIBRARY
from tests.support.engine.tables import RIDDLE, RIGHT, WRONG, TourTable

YES, NO = do.Agree(), do.Decline()


def holding(*cards):
    table = TourTable(len(cards))
    for seat, count in enumerate(cards):
        table[seat].pile = [LIBRARY] * count
        if not count:
            table.put_in_little_room(seat)
    return table


def level():
    return holding(3, 3, 3)


def last_puzzler():
    return holding(1, 0, 1).give(2, Spell.STEAL_EARLY).last_puzzler()


MOMENTS = {
    "an untried Puzzler": (lambda: level().arrive(), [3, 3, 3], (0, 1, 2)),
    "a solved Puzzler": (lambda: level().arrive().do(RIGHT), [2, 3, 3], (0,)),
    "a solve that draws level": (lambda: holding(3, 2, 3).arrive().do(RIGHT), [2, 2, 3], (0, 1)),
    "a steal": (lambda: level().arrive().do(WRONG, WRONG, RIGHT), [3, 3, 2], (2,)),
    "a refused try": (lambda: level().arrive().do(WRONG, WRONG, WRONG), [3, 3, 3], (0, 1, 2)),
    "an accepted try": (lambda: level().arrive().do(WRONG, RIGHT, do.Accept(0)), [2, 3, 3], (0,)),
    "an alliance": (
        lambda: level().give(0, Spell.ALLIANCE).arrive().do(do.Invite(2), YES, RIGHT),
        [2, 3, 2],
        (0, 2),
    ),
    "a solved last card": (lambda: holding(1, 0, 1).arrive().do(RIGHT), [0, 0, 1], (0, 1)),
    "a solved last Puzzler": (lambda: last_puzzler().do(RIGHT), [0, 0, 1], (0,)),
    "a missed last Puzzler": (lambda: last_puzzler().do(WRONG), [0, 0, 1], (0, 1)),
    "a stolen last Puzzler": (lambda: last_puzzler().do(do.Claim(2), RIGHT), [0, 0, 0], (0, 1, 2)),
    "a blurt": (lambda: level().arrive().do(do.Blurt(1)), [2, 3, 2], (0, 2)),
    "a blurt, half paid": (lambda: level().arrive().do(do.Blurt(1), YES), [2, 3, 2], (0, 2)),
    "a blurt's discard, declined": (lambda: level().arrive().do(do.Blurt(1), NO), [2, 3, 3], (0,)),
    "spell 3": (lambda: level().draw(Spell.DISCARD), [2, 3, 3], (0,)),
    "the Ghost's spell 3": (lambda: level().make_ghost(0).draw(Spell.DISCARD), [3, 3, 3], (0, 1, 2)),
    "spell 4": (lambda: holding(3, 2, 4).draw(Spell.GIVE), [2, 2, 5], (0, 1)),
    "spell 4, past a ward": (
        lambda: holding(3, 2, 4).give(2, Spell.WARD).draw(Spell.GIVE),
        [2, 3, 4],
        (0,),
    ),
    "spell 4, at a ward": (lambda: holding(3, 3).give(1, Spell.WARD).draw(Spell.GIVE), [3, 3], (0, 1)),
    "a ward on offer": (
        lambda: level().give(1, Spell.WARD).draw(Spell.GIVE).do(do.Aim(1)),
        [3, 3, 3],
        (0, 1, 2),
    ),
    "spell 14": (lambda: holding(2, 2, 4).draw(Spell.RELIEVE), [3, 2, 3], (1,)),
    "spell 14, with a ward": (lambda: holding(2, 3).give(0, Spell.WARD).draw(Spell.RELIEVE), [2, 3], (0,)),
    "a spell that moves no card": (lambda: level().draw(Spell.SEND_TO_START), [3, 3, 3], (0, 1, 2)),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_what_is_owed_is_counted_and_the_view_names_the_winners_beforehand(moment):
    stage, cards, winners = MOMENTS[moment]
    table = stage()
    before = table.view()
    check_tour(table.intervene(CallTime()).state)
    assert (table.cards, table.pending.winners) == (cards, winners)
    assert table.view().race[-1] == tuple(cards)
    assert (before.leaders, before.fewest_cards) == (winners, min(cards))
    assert before.last_puzzler_solved == (moment == "a solved last Puzzler")


def test_the_review_counts_the_puzzler_on_the_answer_card():
    solved, stolen = level().arrive(RIDDLE).do(RIGHT), level().arrive(RIDDLE).do(WRONG, RIGHT)
    assert (solved.intervene(CallTime())[0].solves, stolen.intervene(CallTime())[1].steals) == (1, 1)


def test_looking_ahead_hands_nothing_over():
    table = level().arrive().do(RIGHT)
    assert [player.cards for player in table.view().players] == table.cards == [3, 3, 3]
