import pytest

from game.bots.roaming.spells import worth_of_drawing
from game.bots.tour import TourOutlook
from game.engine.chance import Chance
from game.engine.roaming.actions import Agree, Aim, Decline, Proceed
from game.engine.spells import Spell
from tests.support.bots.roaming import CAREFUL, EVERY_SKILL, EXPERT, NOVICE, THOUGHTFUL, bots, choice, choices
from tests.support.engine.houses import DOLL_ROOM, DOORS, KITCHEN, LIBRARY, STUDY


def worth(table, at):
    return worth_of_drawing(TourOutlook(table.view(), 0, Chance(0)), at)


def test_a_draw_is_worth_more_far_from_home_with_a_ward_and_without_the_ghost():
    usual = worth(bots(EXPERT), 3)
    assert worth(bots(EXPERT), 12) > usual
    assert worth(bots(EXPERT).give(0, Spell.WARD), 3) > usual
    assert worth(bots(EXPERT, ghost=False), 3) > usual


def test_a_draw_is_worth_less_when_rivals_keep_the_good_spells():
    assert worth(bots(EXPERT).give(1, Spell.STEAL_EARLY), 3) < worth(bots(EXPERT), 3)


@EVERY_SKILL
def test_a_spell_with_no_choice_is_obeyed(skill):
    assert choice(bots(skill).draw(Spell.SIT_OUT)) == Proceed()


@THOUGHTFUL
def test_a_card_is_handed_to_the_leader(skill):
    assert choice(bots(skill, (3, 4, 2, 3)).draw(Spell.GIVE)) == Aim(2)


@THOUGHTFUL
def test_a_card_is_taken_from_the_guest_furthest_behind(skill):
    assert choice(bots(skill, (3, 2, 4, 3)).draw(Spell.RELIEVE)) == Aim(2)


@THOUGHTFUL
def test_a_leader_whom_it_would_help_is_not_sent_to_start(skill):
    table = bots(skill, (3, 1, 3))
    table[1].at = 12
    table[2].at, table[2].pile[0] = DOORS[STUDY], STUDY
    assert choice(table.draw(Spell.SEND_TO_START)) == Aim(2)


@THOUGHTFUL
def test_the_leader_is_sent_to_the_room_furthest_from_their_destination(skill):
    assert choice(bots(skill, (3, 3, 2)).draw(Spell.SEND_TO_ROOM)) == Aim(2, STUDY)


@pytest.mark.parametrize(("skill", "target"), [(CAREFUL, 1), (EXPERT, 2)])
def test_only_an_expert_aims_past_a_ward(skill, target):
    assert choice(bots(skill, (3, 2, 3)).give(1, Spell.WARD).draw(Spell.GIVE)) == Aim(target)


def test_a_novice_sometimes_aims_at_the_wrong_guest():
    made = choices(bots(NOVICE, (3, 4, 2)).draw(Spell.GIVE))
    assert 0 < made.count(Aim(1)) < made.count(Aim(2)) / 3


@EVERY_SKILL
@pytest.mark.parametrize("spell", [Spell.SIT_OUT, Spell.GHOST, Spell.DOLL_ROOM, Spell.GAME_ROOM])
def test_a_spell_that_harms_its_drawer_is_warded(skill, spell):
    assert choice(bots(skill).give(0, Spell.WARD).draw(spell)) == Agree()


@EVERY_SKILL
def test_taking_or_being_handed_a_card_is_warded(skill):
    assert choice(bots(skill).give(0, Spell.WARD).draw(Spell.RELIEVE).do(Aim(1))) == Agree()
    assert choice(bots(skill).give(1, Spell.WARD).draw(Spell.GIVE).do(Aim(1))) == Agree()


@EVERY_SKILL
@pytest.mark.parametrize(("spell", "room"), [(Spell.DOLL_ROOM, DOLL_ROOM), (Spell.GO_TO_START, LIBRARY)])
def test_a_spell_that_helps_its_drawer_is_not_warded(skill, spell, room):
    table = bots(skill).give(0, Spell.WARD)
    table[0].pile[0] = room
    assert choice(table.draw(spell)) == Decline()


@EVERY_SKILL
@pytest.mark.parametrize(("room", "answer"), [(LIBRARY, Decline()), (STUDY, Agree())])
def test_being_sent_to_a_room_is_warded_unless_it_helps(skill, room, answer):
    assert choice(bots(skill).give(1, Spell.WARD).draw(Spell.SEND_TO_ROOM).do(Aim(1, room))) == answer


@pytest.mark.parametrize(("skill", "answer"), [(CAREFUL, Agree()), (EXPERT, Decline())])
def test_only_an_expert_saves_its_ward_from_a_small_harm(skill, answer):
    table = bots(skill).give(1, Spell.WARD)
    table[1].at = 7
    assert choice(table.draw(Spell.SEND_TO_ROOM).do(Aim(1, KITCHEN))) == answer


@EVERY_SKILL
def test_an_only_card_is_taken_only_when_there_is_no_other(skill):
    table = bots(skill, (3, 1, 2))
    table[1].at, table[1].penalty, table[2].at = 14, 8, DOORS[LIBRARY]
    assert choice(table.draw(Spell.RELIEVE)) == Aim(2)
    assert choice(bots(skill, (3, 1)).draw(Spell.RELIEVE)) == Aim(1)
