from itertools import permutations

import pytest

from game.bots.sleuthing.evidence import evidence_in, solutions
from game.bots.sleuthing.odds import Odds, count_ways
from game.engine.clues import SUSPECTS, RoomCard
from tests.support.bots.sleuthing import every_deal, muddled_game, seen_by
from tests.support.engine.houses import HOUSE, KITCHEN, LIBRARY, STUDY
from tests.support.engine.tables import CARDS_IN, MISTAKE, SOLUTION, CaseTable
from tests.support.long_run import GAMES


def late_views(seed):
    views = (seen_by(state, seat) for state in muddled_game(seed) for seat in range(len(state.seats)))
    return [view for view in views if len(view.secrets.found) >= 5]


def odds_for(table, seat):
    return Odds(evidence_in(seen_by(table.state, seat)))


@pytest.mark.parametrize("seed", range(min(GAMES, 200)))
def test_the_odds_and_the_solutions_agree_with_brute_force_late_in_a_game(seed):
    views = late_views(seed)
    for view in (views[len(views) // 3], views[len(views) * 2 // 3], views[-1]):
        evidence = evidence_in(view)
        odds, (theories, places) = Odds(evidence), every_deal(view)
        deals = theories.total()
        assert set(solutions(evidence)) == set(theories)
        for card, guilt in odds.guilt.items():
            assert guilt == sum(count for theory, count in theories.items() if card in theory.cards) / deals
            for room in HOUSE.clue_rooms:
                assert odds.lies_in(card, [room]) == places[card, room] / deals
        for theory in [*list(theories)[:3], *evidence.mistakes, MISTAKE]:
            assert odds.of(theory) == theories[theory] / deals


def test_the_late_positions_include_wrong_accusations_that_change_the_odds():
    evidences = (evidence_in(view) for seed in range(20) for view in late_views(seed))
    assert any(set(wrong.cards) <= set(each.candidates) for each in evidences for wrong in each.mistakes)


def test_counting_agrees_with_trying_every_order_of_the_slots():
    allowed = [[0, 1], [1, 2], [0, 2], [0, 1, 2], [2], [1, 2]]
    orders = [o for o in permutations([0, 1, 1, 2, 2, 2]) if all(map(list.__contains__, allowed, o))]
    expected = [{p: sum(o[card] == p for o in orders) for p in places} for card, places in enumerate(allowed)]
    assert count_ways([1, 2, 3], allowed) == expected


def test_at_the_start_every_solution_is_as_likely():
    odds = odds_for(CaseTable(), 0)
    assert (odds.of(SOLUTION), odds.guilt[SUSPECTS[2]], odds.guilt[RoomCard(STUDY)]) == (
        1 / 324,
        1 / 6,
        1 / 9,
    )


def test_a_no_says_nothing_of_a_room_that_its_giver_searches_later():
    table, card = CaseTable().visit(LIBRARY).search(STUDY), CARDS_IN[KITCHEN][0]
    assert not table.ask(0, card)
    odds = odds_for(table.visit(STUDY, KITCHEN), 2)
    assert odds.lies_in(card, [LIBRARY]) == 0 < odds.lies_in(card, [KITCHEN])


def test_a_wrong_accusation_made_twice_counts_once():
    odds = odds_for(CaseTable().accuse(MISTAKE).accuse(MISTAKE), 2)
    assert (odds.of(MISTAKE), odds.of(SOLUTION)) == (0, 1 / 323)
