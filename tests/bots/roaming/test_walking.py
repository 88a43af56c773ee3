import pytest

from game.bots.tour import TourOutlook
from game.engine.board import Ground
from game.engine.chance import Chance
from game.engine.roaming.actions import Leap, Move
from game.engine.spells import Spell
from tests.support.bots.roaming import CAREFUL, EVERY_SKILL, EXPERT, NOVICE, THOUGHTFUL, bots, choice, choices
from tests.support.engine.houses import CRYPT, HOUSE, KITCHEN, LIBRARY, STUDY, reground


def heading_for(room, skill, spell_spaces=(), **options):
    table = bots(skill, **options)
    table.state.board = reground(HOUSE, Ground.SPELL, spell_spaces)
    table[0].pile[0] = room
    return table


@EVERY_SKILL
def test_nobody_walks_past_their_destination(skill):
    assert choice(bots(skill).roll(5)) == Move(LIBRARY)


@THOUGHTFUL
def test_the_shorter_way_round_is_taken(skill):
    assert choice(heading_for(STUDY, skill).roll(3, start=4)) == Move(7)


@THOUGHTFUL
def test_a_secret_passage_is_taken_only_when_it_helps(skill):
    assert choice(heading_for(KITCHEN, skill).roll(1, start=18)) == Move(CRYPT)
    assert choice(heading_for(LIBRARY, skill).roll(1, start=18)) == Move(19)


def test_a_novice_sometimes_strays():
    made = choices(heading_for(STUDY, NOVICE).roll(3, start=4))
    assert 0 < made.count(Move(1)) < made.count(Move(7)) / 3


def test_an_expert_goes_out_of_its_way_for_a_spell_when_far_from_home():
    def table(skill):
        return heading_for(LIBRARY, skill, [12], ghost=False).roll(1, start=11)

    assert (choice(table(CAREFUL)), choice(table(EXPERT))) == (Move(10), Move(12))


def test_an_expert_near_home_prefers_a_sure_arrival_to_a_spell():
    assert choice(heading_for(KITCHEN, EXPERT, [6]).roll(1, start=7)) == Move(8)


def test_between_equal_ends_a_careful_player_takes_the_spell_space():
    assert choice(heading_for(LIBRARY, CAREFUL, [15]).roll(1, start=14)) == Move(15)


def test_the_rolls_needed_follow_from_the_chance_of_arriving_with_each():
    rolls = TourOutlook(bots(EXPERT).view(), 0, Chance(0)).rolls_to_goal(0)
    assert [rolls[at] for at in (LIBRARY, 2, 3, 4)] == pytest.approx([0, 1, 7 / 6, 1 + 7 / 36])
    assert TourOutlook(bots(EXPERT, doubled=True).view(), 0, Chance(0)).rolls_to_goal(0)[3] == 1


@EVERY_SKILL
def test_spell_9_is_used_when_the_destination_is_out_of_reach(skill):
    assert choice(heading_for(STUDY, skill).give(0, Spell.LUCKY_SEVEN).roll(7)) == Leap(STUDY)


@pytest.mark.parametrize(
    ("skill", "action"), [(NOVICE, Leap(LIBRARY)), (CAREFUL, Move(LIBRARY)), (EXPERT, Move(LIBRARY))]
)
def test_only_a_novice_spends_spell_9_where_walking_would_do(skill, action):
    assert choice(bots(skill).give(0, Spell.LUCKY_SEVEN).roll(7)) == action
