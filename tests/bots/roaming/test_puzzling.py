import pytest
from msgspec.structs import replace

from game.engine.roaming.actions import (
    Agree,
    Blurt,
    Claim,
    Deal,
    Decline,
    Invite,
    Pass,
    Proceed,
    Respond,
    SolveByMagic,
)
from game.engine.spells import Spell
from tests.support.bots.roaming import (
    CAREFUL,
    EVERY_SKILL,
    EXPERT,
    NOVICE,
    THOUGHTFUL,
    bots,
    choice,
    claiming,
)
from tests.support.engine.tables import RIDDLE


@EVERY_SKILL
def test_a_puzzler_is_answered_and_so_is_a_steal(skill):
    table = bots(skill).arrive()
    assert choice(table) == choice(table.do(Pass())) == Respond()


@pytest.mark.parametrize(
    ("skill", "action"), [(NOVICE, SolveByMagic()), (CAREFUL, Respond()), (EXPERT, Respond())]
)
def test_only_a_novice_spends_its_one_spell_8_at_once(skill, action):
    assert choice(bots(skill).give(0, Spell.SOLVE).arrive()) == action


@THOUGHTFUL
def test_a_second_spell_8_is_spent_and_the_other_wins_the_game(skill):
    table = bots(skill, (1, 3)).give(0, Spell.SOLVE, Spell.SOLVE).arrive()
    assert choice(table) == choice(table.do(SolveByMagic(), Proceed(), Deal(RIDDLE))) == SolveByMagic()


@pytest.mark.parametrize(("skill", "action"), [(CAREFUL, Respond()), (EXPERT, SolveByMagic())])
def test_only_an_expert_spends_spell_8_to_deny_a_rivals_last_steal(skill, action):
    assert choice(bots(skill, (3, 3, 1)).give(0, Spell.SOLVE).arrive()) == action


def with_alliance(skill, cards):
    return bots(skill, cards).give(0, Spell.ALLIANCE).arrive()


@EVERY_SKILL
def test_the_guest_furthest_behind_is_invited_and_nobody_twice(skill):
    table = with_alliance(skill, (2, 4, 5))
    assert choice(table) == Invite(2)
    assert choice(table.do(Invite(2), Decline())) == Invite(1)
    assert choice(table.do(Invite(1), Decline())) == Respond()


@EVERY_SKILL
def test_no_alliance_is_made_with_a_guest_about_to_win(skill):
    assert choice(with_alliance(skill, (1, 1))) == Respond()
    assert choice(with_alliance(skill, (1, 3)).do(Invite(1))) == Decline()
    assert choice(with_alliance(skill, (2, 3)).do(Invite(1))) == Agree()


@pytest.mark.parametrize(("skill", "fewest"), [(NOVICE, 2), (CAREFUL, 4), (EXPERT, 6)])
def test_a_better_player_wants_an_ally_who_is_further_behind(skill, fewest):
    assert choice(with_alliance(skill, (4, fewest))) == Invite(1)
    assert choice(with_alliance(skill, (4, fewest - 1))) == Respond()


@pytest.mark.parametrize(("skill", "action"), [(CAREFUL, Invite(1)), (EXPERT, Respond())])
def test_only_an_expert_will_not_hand_its_try_to_a_person(skill, action):
    table = with_alliance(skill, (2, 5))
    owner, ally = table.state.seats
    table.state.seats = (owner, replace(ally, bot=None))
    assert choice(table) == action


@pytest.mark.parametrize(
    ("skill", "cards", "answers"),
    [
        (NOVICE, (4, 3, 2), {True, False}),
        (CAREFUL, (4, 3, 2), {True}),
        (EXPERT, (4, 3, 2), {False}),
        (EXPERT, (2, 3, 4), {True}),
        (EXPERT, (4, 2, 2), {True}),
    ],
)
def test_a_novice_may_overlook_spell_7_and_an_expert_saves_it_for_the_leader_or_the_end(
    skill, cards, answers
):
    assert claiming(bots(skill, cards).give(1, Spell.STEAL_EARLY).arrive(), 1) == answers


@pytest.mark.parametrize(("skill", "answers"), [(NOVICE, {True, False}), (CAREFUL, {True}), (EXPERT, {True})])
def test_spell_7_is_played_on_a_last_puzzler_and_spell_8_with_it(skill, answers):
    table = bots(skill, (1, 3, 3)).give(1, Spell.STEAL_EARLY, Spell.SOLVE)
    table.cast(Spell.DISCARD).do(Deal(RIDDLE))
    assert claiming(table, 1) == answers
    assert choice(table.do(Claim(1))) == SolveByMagic()


def test_an_expert_saves_spell_7_for_a_rival_who_waits_in_the_little_room():
    table = bots(EXPERT, (2, 4, 3)).put_in_little_room(2).give(1, Spell.STEAL_EARLY)
    assert claiming(table.arrive(), 1) == {False}


@EVERY_SKILL
def test_nobody_claims_without_spell_7_or_as_the_ghost(skill):
    table = bots(skill).give(1, Spell.STEAL_EARLY).make_ghost(1).arrive()
    assert claiming(table, 1) == claiming(table, 2) == {False}


@EVERY_SKILL
def test_a_discard_after_a_blurt_is_taken(skill):
    assert choice(bots(skill).arrive().do(Blurt(1))) == Agree()
