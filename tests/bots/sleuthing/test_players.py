import random

import pytest

from game.bots.case import choose
from game.bots.simulation import play_case, simulate
from game.engine.chance import Chance
from game.engine.inquiry import Question
from game.engine.seats import Skill
from game.engine.sleuthing import actions as do
from tests.support.bots.sleuthing import CAREFUL, EXPERT, NOVICE, bot_game, moving, muddled_game, seen_by
from tests.support.engine.houses import CRYPT, HOUSE, KITCHEN, LIBRARY, STUDY
from tests.support.engine.redeal import redeal_case
from tests.support.engine.tables import CARDS_IN, MISTAKE, SOLUTION, CaseTable
from tests.support.long_run import GAMES, ONLY_IN_A_LONG_RUN

ROOMS = HOUSE.clue_rooms
SEEDS = range(20)


def moves(table, skill):
    return {moving(table.state, skill, seed) for seed in SEEDS}


def figures(player, rivals, games):
    return simulate(play_case, HOUSE, [player, rivals, rivals, rivals], games, seed=1)


def told_everything(asker):
    """Seat 0 has searched every room, and has said Yes to all 18 cards when `asker` asked."""
    table = CaseTable()
    for room in ROOMS:
        table.visit(room, STUDY, STUDY)
    table.visit(*[STUDY] * asker).search(STUDY)
    for cards in CARDS_IN.values():
        assert all(table.ask(0, card) for card in cards)
    return table


def one_room_left(rival_rooms):
    """Seat 0 has just searched its eighth room. The ninth holds two Room cards, so three are in doubt."""
    table = CaseTable(2)
    for mine, theirs in zip(ROOMS[:7], rival_rooms, strict=True):
        table.visit(mine, theirs)
    return table.search(ROOMS[7])


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("skills", [[NOVICE], [CAREFUL], [EXPERT], list(Skill)])
def test_every_game_is_played_legally_and_won(skills, seats):
    for seed in range(max(GAMES // 50, 1)):
        assert bot_game(tuple(skills * 6)[:seats], seed)[-1].pending.winner is not None


@pytest.mark.parametrize("skill", Skill)
def test_redealing_what_a_bot_cannot_know_never_changes_its_choice(skill):
    states = [*bot_game((skill,) * 3, 0)[:-1], *bot_game((skill,) * 5, 0)[:-1], *muddled_game(2)]
    others = [redeal_case(state, state.pending.seat, random.Random(at)) for at, state in enumerate(states)]
    assert (
        sum(state.inquiry.clues != other.inquiry.clues for state, other in zip(states, others, strict=True))
        > 50
    )
    assert [moving(state, skill) for state in states] == [moving(other, skill) for other in others]


@pytest.mark.parametrize("skill", Skill)
def test_every_level_accuses_once_it_has_been_told_the_rest(skill):
    assert moves(told_everything(asker=1), skill) == {do.Accuse(SOLUTION)}


def test_only_a_novice_makes_nothing_of_what_it_overhears():
    table = told_everything(asker=1).do(do.EndTurn()).search(STUDY)
    assert moves(table, CAREFUL) == moves(table, EXPERT) == {do.Accuse(SOLUTION)}
    assert {type(move) for move in moves(table, NOVICE)} == {do.Ask}


def test_a_careful_bot_searches_where_fewest_have_been_and_a_novice_anywhere_new():
    table = CaseTable(2).visit(*ROOMS[:8])
    assert moves(table, CAREFUL) == {do.Search(ROOMS[8])}
    assert moves(table, NOVICE) == {do.Search(room) for room in (*ROOMS[1::2], ROOMS[8])}


def test_a_careful_bot_asks_whoever_has_seen_most_that_it_has_not():
    table = CaseTable().visit(LIBRARY, LIBRARY, CRYPT, KITCHEN, KITCHEN, CRYPT).search(STUDY)
    assert {move.question.asked for move in moves(table, CAREFUL)} == {2}
    assert {move.question.asked for move in moves(table, NOVICE)} == {1, 2}


def test_an_expert_concludes_from_a_no_where_a_careful_bot_cannot():
    table = one_room_left([ROOMS[8]] * 7)
    assert not table.ask(1, SOLUTION.room)
    table.visit(STUDY).search(STUDY)
    assert moves(table, EXPERT) == {do.Accuse(SOLUTION)}
    assert {type(move) for move in moves(table, CAREFUL)} == {do.Ask}


def test_an_expert_asks_only_what_could_tell_it_something():
    doubtful = (SOLUTION.room, *CARDS_IN[ROOMS[8]])
    assert moves(one_room_left([ROOMS[8]] * 7), EXPERT) == {do.Ask(Question(1, card)) for card in doubtful}


def test_an_expert_guesses_only_when_its_rivals_are_about_to_win():
    def with_three_solutions_left(rivals_rooms):
        table = CaseTable(4)
        for mine, theirs in zip(ROOMS[:8], rivals_rooms, strict=True):
            table.visit(mine, theirs, theirs, theirs)
        return {type(move) for move in moves(table.search(STUDY), EXPERT)}

    assert with_three_solutions_left(ROOMS[:8]) == {do.Accuse}
    assert with_three_solutions_left([STUDY] * 8) == {do.EndTurn}


@pytest.mark.parametrize("skill", Skill)
def test_with_nobody_worth_asking_a_bot_ends_its_turn_and_after_accusing_it_announces(skill):
    table = CaseTable().search()
    assert moves(table, skill) == {do.EndTurn()}
    assert moves(table.do(do.Accuse(MISTAKE)), skill) == {do.Announce()}


@pytest.mark.parametrize(("seat", "reason"), [(1, "not waiting for this seat"), (None, "one seat's view")])
def test_a_bot_moves_only_from_the_view_of_the_seat_whose_turn_it_is(seat, reason):
    with pytest.raises(ValueError, match=reason):
        choose(seen_by(CaseTable().state, seat), NOVICE, Chance(0))


def test_an_expert_beats_novices_in_a_short_match():
    assert figures(EXPERT, NOVICE, 12).wins[0] >= 9


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize(
    ("player", "rivals", "wins"), [(EXPERT, NOVICE, 900), (EXPERT, CAREFUL, 700), (CAREFUL, NOVICE, 500)]
)
def test_each_level_beats_those_below_it(player, rivals, wins):
    assert figures(player, rivals, 1000).wins[0] >= wins


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize(("skill", "rounds"), [(NOVICE, 7.7), (CAREFUL, 6)])
def test_the_lower_levels_are_no_pushovers(skill, rounds):
    assert figures(skill, skill, 1000).mean_rounds == pytest.approx(rounds, abs=0.25)
