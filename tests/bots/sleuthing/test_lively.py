"""The computer players and the odds, in Lively and Junior Cases."""

from collections import Counter
from itertools import combinations, cycle

import pytest
from msgspec.structs import replace

from game.bots.simulation import Conditions, play_case, play_out_case, simulate
from game.bots.sleuthing.evidence import cards_in, evidence_in, solutions, theories
from game.bots.sleuthing.odds import Odds
from game.engine.case.options import CaseOptions
from game.engine.case.soundness import check_case
from game.engine.case.state import start_case
from game.engine.case.stirs import StirKind
from game.engine.chance import Chance
from game.engine.clues import Cache, Clues, all_cards
from game.engine.inquiry import Accused, Answered, Glimpsed, Question, Searched, truthful_answer
from game.engine.seats import Guest, Seat, Skill
from game.engine.sleuthing import actions as do
from tests.support.bots.sleuthing import CAREFUL, moving, seen_by
from tests.support.engine.games import RandomLivelyJuniorCase
from tests.support.engine.houses import HOUSE, LIBRARY, STUDY, mansion
from tests.support.engine.random_play import play
from tests.support.engine.tables import CARDS_IN, SOLUTION, CaseTable
from tests.support.long_run import GAMES, ONLY_IN_A_LONG_RUN
from tests.support.mansion.odd_mansions import odd_mansion


def layouts(cards, rooms):
    if not rooms:
        yield ()
    for pair in combinations(cards, 2) if rooms else ():
        for rest in layouts([card for card in cards if card not in pair], rooms[1:]):
            yield Cache(rooms[0], pair), *rest


def could_have_happened(clues, record):
    for at, entry in enumerate(record):
        match entry:
            case Answered(_, question, yes) if truthful_answer(clues, record[:at], question) != yes:
                return False
            case Glimpsed(card) if card in clues.solution.cards:
                return False
            case Accused(_, theory) if theory == clues.solution and at + 1 < len(record):
                return False
    return True


def by_brute_force(view):
    found = view.secrets.found
    unseen = [card for card in all_cards(view.board) if card not in cards_in(found)]
    rooms = [room for room in view.board.clue_rooms if room not in view.searched(view.secrets.seat)]
    return Counter(
        theory
        for theory in theories(unseen)
        for rest in layouts([card for card in unseen if card not in theory.cards], rooms)
        if could_have_happened(Clues(theory, (*found, *rest)), view.record)
    )


@pytest.mark.slow
def test_the_odds_agree_with_brute_force_after_glimpses_and_second_chances():
    glimpses = second_mistakes = 0
    for seed in range(12):
        state = list(play(RandomLivelyJuniorCase(seed)))[-1].before
        for view in (seen_by(state, seat) for seat in range(len(state.seats))):
            if len(view.secrets.found) >= 2:
                deals, evidence = by_brute_force(view), evidence_in(view)
                assert set(solutions(evidence)) == set(deals)
                odds = Odds(evidence)
                assert all(odds.of(theory) == count / deals.total() for theory, count in deals.items())
                glimpses += any(isinstance(entry, Glimpsed) for entry in view.record)
                second_mistakes += bool(view.out)
    assert glimpses
    assert second_mistakes


def all_but(table, *rooms):
    table.state.inquiry.record += [Searched(0, room) for room in HOUSE.clue_rooms if room not in rooms]
    return table


@pytest.mark.parametrize("skill", Skill)
def test_every_level_learns_from_a_wrong_accusation(skill):
    suspect, weapon = CARDS_IN[STUDY]
    table = all_but(CaseTable(2, first=1, lively=True), STUDY).accuse(replace(SOLUTION, suspect=suspect))
    assert table.search(LIBRARY).ask(1, weapon)
    assert moving(table.state, skill) == do.Accuse(SOLUTION)


@pytest.mark.parametrize("skill", Skill)
def test_every_level_takes_a_free_guess_that_it_would_not_otherwise_risk(skill):
    def accuses(kind):
        table = all_but(CaseTable(2, lively=True).visit(LIBRARY, LIBRARY), STUDY)
        return isinstance(moving(table.stirred(kind).search(LIBRARY).state, skill), do.Accuse)

    assert (accuses(StirKind.FREE_GUESS), accuses(StirKind.LOOSE_TONGUES)) == (True, False)


def test_a_spare_no_is_not_wasted_on_the_same_question():
    table = all_but(CaseTable(2, lively=True).visit(LIBRARY, STUDY), STUDY).stirred(StirKind.LOOSE_TONGUES)
    table.search(LIBRARY).ask(1, SOLUTION.weapon)
    asked = {moving(table.state, CAREFUL, seed).question for seed in range(30)}
    assert len(asked) == 3
    assert Question(1, SOLUTION.weapon) not in asked


@pytest.mark.slow
@pytest.mark.parametrize("house", [None, "corridor", "two floors", "twelve floors"])
@pytest.mark.parametrize("junior", [False, True])
def test_every_lively_game_is_played_legally_to_its_end_at_every_size_of_table(house, junior):
    board = odd_mansion(house).board if house else mansion()
    for seed in range(max(5, GAMES // 4)):
        skills = cycle([*Skill, *Skill][seed % 3 :][:3])
        seats = [Seat(guest, bot=next(skills)) for guest in list(Guest)[: 2 + seed % 5]]
        case = start_case(board, seats, 0, seed, options=CaseOptions(lively=True, junior=junior))
        check_case(end := play_out_case(case, Chance(-seed - 1)))
        assert end.pending.winner is not None


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("junior", [False, True])
def test_each_of_four_careful_players_wins_a_fair_share_of_lively_cases(junior):
    conditions = Conditions(lively=True, junior=junior)
    figures = simulate(play_case, mansion(), [CAREFUL] * 4, 1000, 1, conditions=conditions)
    assert all(200 <= wins <= 300 for wins in figures.seat_wins)
