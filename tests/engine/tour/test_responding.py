"""Computer players give real answers."""

import pytest
from msgspec.structs import replace

from game.engine.attempts import Manner
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Revealing
from game.engine.roaming.pondering import PERCENT_KNOWN
from game.engine.seats import Skill
from game.engine.sides import Side, Stance
from game.engine.tour.decisions import Discarding
from tests.support.engine.houses import (
    seats_of,
)
from tests.support.engine.tables import (
    RIDDLE,
    RIGHT,
    SEVERAL,
    TRICKY,
    WRONG,
    TourTable,
    lively,
)

CAREFUL = Skill.CAREFUL


def test_it_gives_the_answer_or_a_decoy_that_is_still_unused_or_gives_up():
    table = TourTable(seats_of(None, CAREFUL, CAREFUL, CAREFUL)).arrive(TRICKY).do(do.Answer(" Soap"))
    for known in (False, False, True):
        table.knowing(known).do(do.Respond())
    tries = [(made.manner, made.text, made.right) for made in table.view().puzzler.tries[1:]]
    assert tries == [
        (Manner.SAID, "pencil", False),
        (Manner.PASSED, "", False),
        (Manner.SAID, "candle", True),
    ]
    table.refuses(do.Accept(1), "typed")


def test_it_picks_among_the_choices_left():
    table = TourTable(seats_of(None, CAREFUL)).arrive(SEVERAL).do(do.Choose("ant"))
    state, picked = table.state, {True: set(), False: set()}
    for known in [True, False] * 12:
        table.state = state
        state.chance.draws += 1
        picked[known].add(table.knowing(known).do(do.Respond()).events[0].made.text)
    assert picked == {True: {"mite", "tick"}, False: {"bee", "mite", "tick"}}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("skill", Skill)
def test_its_chance_goes_by_its_skill_and_the_puzzlers_level(skill, level):
    table, solved = TourTable(seats_of(skill, None)).arrive(replace(RIDDLE, level=level)), 0
    for table.state.chance.draws in range(400):
        solved += table.rules.apply(table.state, do.Respond())[1][0].made.right
    assert solved / 4 == pytest.approx(PERCENT_KNOWN[level][skill], abs=7)


@pytest.mark.parametrize(("answer", "side"), [(RIGHT, Side.AGREE), (WRONG, Side.CHALLENGE)])
def test_only_one_that_knows_the_answer_takes_a_side_and_nobody_waits_for_it(answer, side):
    table = lively(seats_of(None, CAREFUL, CAREFUL)).arrive().knowing(False, True).do(answer)
    card = table.view().puzzler
    assert (table.pending, card.sides.stances) == (Revealing(), (Stance(1), Stance(2, side)))
    assert card.right_try.text == "candle"


def test_its_own_answer_can_be_challenged_and_it_buys_hints_when_stumped():
    table = lively(seats_of(CAREFUL, None)).arrive(TRICKY).knowing(False, False, False).do(do.Respond())
    card = table.view().puzzler
    assert (card.tries[0].text in TRICKY.decoys, card.hints_bought, table.candles) == (True, 2, [0, 2])
    assert table.take_sides(challenge=[1]).do(RIGHT, do.Proceed()).pending == Discarding(1)
