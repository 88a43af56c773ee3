import random

import pytest

from game.bots.games import NIGHT_GAME
from game.bots.night import choose, claims
from game.bots.simulation import steps
from game.bots.sleuthing.review import review
from game.engine.chance import Chance
from game.engine.inquiry import Answered, Question
from game.engine.night.actions import Stay
from game.engine.night.rules import NIGHT
from game.engine.night.state import start_night
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Drawing
from game.engine.roaming.options import Options
from game.engine.seats import Skill
from game.engine.sleuthing.actions import Accuse, EndTurn
from game.engine.spells import Spell
from tests.support.engine.houses import (
    DOORS,
    HOUSE,
    KITCHEN,
    LIBRARY,
    LITTLE_ROOM,
    OBSERVATORY,
    STUDY,
    mansion,
    seats_of,
)
from tests.support.engine.redeal import redeal_night
from tests.support.engine.tables import CARDS_IN, SOLUTION, NightTable
from tests.support.long_run import GAMES

NOVICE, CAREFUL, EXPERT = Skill
EVERY_SKILL = pytest.mark.parametrize("skill", Skill)
THOUGHTFUL = pytest.mark.parametrize("skill", [CAREFUL, EXPERT])


def bots(skill):
    return NightTable(seats_of(skill, skill, skill))


def certain(skill):
    return bots(skill).has_searched(0, *HOUSE.clue_rooms)


def choices(table):
    seat = table.state.decider
    made = {choose(table.view(seat), seat, Chance(seed)) for seed in range(20)}
    assert made <= set(table.actions)
    return made


@EVERY_SKILL
def test_it_walks_into_a_room_that_it_has_not_searched_and_not_into_the_little_room(skill):
    assert choices(bots(skill).roll(3, start=12)) == {do.Move(STUDY), do.Move(HOUSE.clue_rooms[3])}


@EVERY_SKILL
def test_once_certain_it_asks_nothing_climbs_stays_and_accuses(skill):
    assert choices(certain(skill).step(6, 7)) == {EndTurn()}
    assert choices(certain(skill).roll(3, start=12)) == {do.Move(LITTLE_ROOM)}
    table = certain(skill).miss(LITTLE_ROOM).end_turn().idle(2)
    assert choices(table) == {Stay()}
    assert choices(table.do(Stay())) == {Accuse(SOLUTION)}


@EVERY_SKILL
def test_it_takes_its_free_search_and_leaves_the_little_room_while_in_doubt(skill):
    assert choices(bots(skill).miss().end_turn().idle(2)) == {Stay()}
    assert choices(bots(skill).miss(LITTLE_ROOM).end_turn().idle(2)) == {do.Roll()}


@pytest.mark.parametrize(("skill", "end"), [(CAREFUL, STUDY), (EXPERT, LITTLE_ROOM)])
def test_only_an_expert_climbs_while_a_question_is_left_to_ask(skill, end):
    table = bots(skill).has_searched(0, *set(HOUSE.clue_rooms) - {STUDY}).has_searched(1, STUDY)
    assert choices(table.roll(3, start=DOORS[LITTLE_ROOM])) == {do.Move(end)}


def test_a_careful_player_searches_from_afar_where_fewest_have_been():
    table = bots(CAREFUL).has_searched(1, *HOUSE.clue_rooms[:-1])
    assert choices(table.draw(Spell.DISCARD)) == {do.Aim(None, OBSERVATORY)}


@THOUGHTFUL
def test_spell_4_shows_the_hindmost_the_room_that_is_least_secret(skill):
    table = bots(skill).has_searched(0, LIBRARY, STUDY).has_searched(1, KITCHEN, OBSERVATORY)
    table.state.inquiry.record.append(Answered(1, Question(0, CARDS_IN[STUDY][0]), yes=True))
    assert choices(table.draw(Spell.GIVE)) == {do.Aim(2, STUDY)}


@EVERY_SKILL
def test_spell_14_goes_to_a_rival_with_no_ward(skill):
    table = bots(skill).has_searched(1, KITCHEN).has_searched(2, STUDY).give(1, Spell.WARD)
    assert choices(table.draw(Spell.RELIEVE)) == {do.Aim(2, STUDY)}


@THOUGHTFUL
def test_it_wards_the_ghost_but_not_a_lift_to_an_unsearched_room(skill):
    assert choices(bots(skill).give(0, Spell.WARD).draw(Spell.GHOST)) == {do.Agree()}
    assert choices(bots(skill).give(0, Spell.WARD).draw(Spell.DOLL_ROOM)) == {do.Decline()}


def test_it_claims_with_spell_7_only_when_it_may():
    table = bots(CAREFUL).give(2, Spell.STEAL_EARLY).arrive()
    assert [claims(table.view(seat), seat, Chance(0)) for seat in (1, 2)] == [False, True]


def test_it_will_not_choose_for_another_seat():
    with pytest.raises(ValueError, match="nothing to decide"):
        choose(bots(CAREFUL).view(1), 1, Chance(0))


def bot_night(seed):
    skills = [list(Skill)[(seed + seat) % 3] for seat in range(2 + seed % 5)]
    night = start_night(mansion(), seats_of(*skills), Options(doubled=seed % 2 == 1), 0, seed)
    return [state for state, _ in steps(NIGHT_GAME, night, Chance(-seed))]


@pytest.mark.parametrize("seed", range(max(3, GAMES // 5)))
def test_a_game_between_bots_ends_and_can_be_reviewed_turn_by_turn(seed):
    end = bot_night(seed)[-1]
    winner, made = NIGHT.outcome(end).winner, review(NIGHT.view(end).inquiry)
    assert len(made.solutions[winner]) == len(end.inquiry.turns) + 1
    assert made.first_knew[winner] or end.seats[winner].bot is EXPERT


def test_what_a_bot_cannot_know_does_not_change_its_choice():
    rng = random.Random(0)
    deciding = [
        night
        for night in bot_night(1)[::3]
        if night.decider is not None and not isinstance(night.pending, Drawing)
    ]
    assert len(deciding) > 20
    for night in deciding:
        twins = night, redeal_night(night, night.decider, rng)
        assert len({NIGHT_GAME.bot_action(twin, night.decider, Chance(1)) for twin in twins}) == 1
