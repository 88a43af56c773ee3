"""What the table may do from outside the rules."""

import pytest

from game.bots.games import NIGHT_GAME, TOUR_GAME, case_bot_action
from game.engine.chance import Chance
from game.engine.interventions import CallTime, Reseat, SwapPuzzler
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Drawing, Solving
from game.engine.rules import IllegalActionError
from game.engine.seats import Skill
from game.engine.spells import Spell
from game.engine.tour.decisions import Won
from tests.support.engine.games import RandomCase, RandomNight, RandomTour
from tests.support.engine.random_play import MOST_STEPS, reloaded
from tests.support.engine.tables import RIDDLE, RIGHT, WRONG, CaseTable, NightTable, TourTable
from tests.support.long_run import GAMES

ROAMING = pytest.mark.parametrize("table", [TourTable, NightTable])


@pytest.mark.parametrize("table", [TourTable, CaseTable, NightTable])
def test_a_seat_handed_to_a_computer_player_and_back_is_as_it_was(table):
    game = table()
    before = game.state
    assert game.intervene(Reseat(1, Skill.EXPERT, Level.FAMILY)).view().seats[1].bot is Skill.EXPERT
    assert game.intervene(Reseat(1, None, Level.FAMILY)).state == before


@ROAMING
def test_a_new_level_leaves_this_puzzler_and_applies_to_the_next(table):
    game = table().arrive().intervene(Reseat(0, None, Level.CHILD))
    assert game.state.attempts.puzzler == RIDDLE
    assert game.intervene(SwapPuzzler()).pending == Drawing(0, Level.CHILD)


@ROAMING
def test_a_swap_forgets_hints_and_tries_and_returns_spells(table):
    game = table().give(0, Spell.ALLIANCE).give(2, Spell.STEAL_EARLY).arrive()
    before = game.state
    game.do(do.TakeHint(), do.Invite(1), do.Agree(), do.Claim(2), WRONG, WRONG)
    assert game.intervene(SwapPuzzler()).do(do.Deal(RIDDLE)).state == before


def test_a_reader_who_leaves_hands_the_judging_to_the_decoder():
    tour = TourTable(reader=True).arrive()
    tour.intervene(Reseat(tour.state.attempts.judge, Skill.NOVICE, Level.FAMILY))
    assert tour.pending == Solving(0)
    assert tour.do(RIGHT, do.Proceed()).cards == [2, 3, 3]


def test_calling_time_gives_a_tour_to_the_fewest_cards():
    assert TourTable().idle().solve().intervene(CallTime()).pending == Won(1)


def test_guests_who_are_level_when_time_is_called_share_the_win():
    tour = TourTable()
    tour[0].pile.pop(), tour[2].pile.pop()
    assert tour.intervene(CallTime()).pending.winners == (0, 2)


@pytest.mark.parametrize(
    ("game", "intervention", "reason"),
    [
        (TourTable(), SwapPuzzler(), "cannot be done now"),
        (NightTable(), CallTime(), "cannot be done now"),
        (CaseTable(), CallTime(), "cannot be done in a Case"),
        (CaseTable(), Reseat(3, None, Level.CHILD), "Nobody sits there"),
        (TourTable().intervene(CallTime()), CallTime(), "over"),
    ],
)
def test_an_intervention_out_of_place_is_refused(game, intervention, reason):
    with pytest.raises(IllegalActionError, match=reason):
        game.intervene(intervention)


@pytest.mark.parametrize("seed", range(min(GAMES, 200) // 2))
@pytest.mark.parametrize(
    ("kind", "bot_action"),
    [(RandomTour, TOUR_GAME.bot_action), (RandomCase, case_bot_action), (RandomNight, NIGHT_GAME.bot_action)],
)
def test_a_game_meddled_with_at_any_moment_stays_sound_and_ends(kind, bot_action, seed):
    """A computer player must be able to take up whatever a person has left half done."""
    game = kind(seed)
    state, rules, rng, cards = game.start, game.rules, game.rng, game.cards(game.start)
    for _ in range(MOST_STEPS):
        if rules.outcome(state):
            break
        seat, luck = rules.decider(state), rng.random()
        if luck < 0.05 and getattr(state, "attempts", None):
            state, _ = rules.intervene(state, SwapPuzzler())
        elif luck < 0.3 and seat is not None:
            anybody = rng.choice([seat, rng.randrange(len(state.seats))])
            state, _ = rules.intervene(
                state, Reseat(anybody, rng.choice([None, None, *Skill]), rng.choice(list(Level)))
            )
        elif seat is not None and state.seats[seat].computer and not isinstance(state.pending, Drawing):
            state, _ = rules.apply(state, bot_action(state, seat, Chance(seed)))
        else:
            state, _ = rules.apply(state, game.choose(state, rules.actions(state)))
        game.check(state)
        assert game.cards(state) == cards
        if kind is RandomTour and luck > 0.8 and not rules.outcome(state):
            game.check(ended := rules.intervene(state, CallTime())[0])
            assert (reloaded(ended), game.cards(ended)) == (ended, cards)
            assert rules.view(state).leaders == ended.pending.winners
    assert rules.outcome(state)
