import pytest

from game.bots.sleuthing.review import review
from game.engine.case.decisions import ChoosingRoom
from game.engine.sleuthing.actions import Accuse, Announce
from tests.support.bots.sleuthing import CAREFUL, EXPERT, NOVICE, bot_game, every_deal, seen_by
from tests.support.engine.houses import LIBRARY, STUDY
from tests.support.engine.tables import CARDS_IN, MISTAKE, SOLUTION, CaseTable


def test_a_search_narrows_only_the_searcher_and_a_yes_narrows_everyone():
    table = CaseTable().visit(LIBRARY).search(STUDY)
    assert table.ask(0, CARDS_IN[LIBRARY][0])
    assert not table.ask(2, SOLUTION.weapon)
    made = review(table.accuse(SOLUTION, LIBRARY).view())
    # The Library holds two Suspects, and the Study a Suspect and a Weapon.
    assert made.solutions == ((324, 216, 216, 216), (324, 324, 180, 180), (324, 324, 270, 216))


def test_neither_a_lucky_guess_nor_a_look_in_the_case_file_is_knowing():
    assert review(CaseTable().accuse(MISTAKE).accuse(SOLUTION).view()).first_knew == (None, None, None)


def test_a_mistake_that_leaves_one_solution_is_told_from_one_that_does_not():
    *others, last = sorted(CARDS_IN, key=lambda room: MISTAKE.suspect in CARDS_IN[room])
    table = CaseTable()
    for room in others:
        table.visit(room, room, room)
    [spare] = set(CARDS_IN[last]) - {MISTAKE.suspect}
    table.visit(others[0], last, others[0]).search(others[0])
    assert table.ask(1, spare)
    made = review(table.do(Accuse(MISTAKE), Announce()).accuse(SOLUTION).view())
    assert made.taught_by_mistake == (0,)
    assert review(CaseTable().accuse(MISTAKE).accuse(SOLUTION).view()).taught_by_mistake == ()


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_fall_and_late_in_the_game_agree_with_brute_force(seed):
    states = bot_game((NOVICE, CAREFUL, NOVICE), seed)
    made = review(seen_by(states[-1], None))
    moments = [state for state in states if isinstance(state.pending, ChoosingRoom)]
    assert len(made.solutions[0]) == len(moments) + 1
    for seat, counts in enumerate(made.solutions):
        assert list(counts) == sorted(counts, reverse=True)
        late = [len(every_deal(seen_by(state, seat))[0]) for state in (moments[-1], states[-1])]
        assert list(counts[-2:]) == late


def test_first_knew_is_the_turn_after_which_one_solution_was_left():
    end = bot_game((EXPERT, NOVICE), 0)[-1]
    made, winner = review(seen_by(end, None)), end.pending.winner
    turn = made.first_knew[winner]
    assert made.solutions[winner][turn - 1] > made.solutions[winner][turn] == 1


def test_a_game_in_progress_cannot_be_reviewed():
    with pytest.raises(ValueError, match="only when it is over"):
        review(CaseTable().view(0))
