from game.engine.roaming.actions import Move, Tag
from tests.support.bots.roaming import CAREFUL, EVERY_SKILL, EXPERT, THOUGHTFUL, bots, choice
from tests.support.engine.houses import KITCHEN, STUDY


def haunted(skill, *places, cards=(3, 3, 3)):
    """Seat 0 is the Ghost."""
    table = bots(skill, cards).make_ghost(0)
    for player, at in zip(table.state.players, places, strict=True):
        player.at = at
    return table


@EVERY_SKILL
def test_the_ghost_tags_when_it_can_on_a_runner_or_in_a_room(skill):
    assert choice(haunted(skill, 7, 10, 20).roll(3)) == Move(10)
    assert choice(haunted(skill, 7, KITCHEN, 20).roll(3)) == Move(KITCHEN)


@THOUGHTFUL
def test_of_two_guests_within_reach_the_ghost_tags_the_leader(skill):
    assert choice(haunted(skill, 7, 4, 10, cards=(3, 3, 1)).roll(3)) == Move(10)
    assert choice(haunted(skill, 7, 10, 10, cards=(3, 3, 1)).roll(3).do(Move(10))) == Tag(2)


@EVERY_SKILL
def test_the_ghost_passes_over_a_leader_who_is_safe(skill):
    table = haunted(skill, 7, 4, 10, cards=(3, 3, 1))
    table[2].safe = True
    assert choice(table.roll(3)) == Move(4)


def test_a_careful_ghost_gives_chase_where_an_expert_heads_the_guests_off():
    def table(skill):
        table = haunted(skill, 7, 0, 0)
        table[1].pile[0] = table[2].pile[0] = STUDY
        return table.roll(3)

    assert (choice(table(CAREFUL)), choice(table(EXPERT))) == (Move(4), Move(10))
