import pytest
from msgspec.structs import replace

from game.engine.case.decisions import ChoosingRoom
from game.engine.chance import Chance
from game.engine.inquiry import Searched
from game.engine.interventions import CallTime, Reseat
from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.actions import Answer, Move, Roll
from game.engine.roaming.decisions import Solving
from game.engine.rules import IllegalActionError, Outcome, Reason
from game.engine.seats import Skill
from game.engine.sleuthing.actions import Jot, Search
from game.engine.spells import Spell
from game.engine.value import copied
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.decks import key
from game.puzzlers.hands_on import TOYS, solution_of
from game.table.peeking import peek
from game.table.start import new_game, open_table
from tests.support.engine import tables
from tests.support.engine.houses import DOORS, LIBRARY, STUDY, seats
from tests.support.table.random_games import PLAYERS, Evening, table_for

EASY = replace(tables.QUIZ, level=Level.CHILD)


def at_a_puzzler(level=Level.FAMILY, card=tables.RIDDLE):
    tour = tables.TourTable([replace(seat, level=level) for seat in seats(2)]).roll(1, start=DOORS[LIBRARY])
    table = table_for(tour.state)
    table._dealer = Dealer([card, EASY], (), Dealing(Chance(1)))
    table.act(0, Move(LIBRARY))
    return table


def dealt_again(old):
    table = table_for(old)
    return table.deal(old.board, table.rematch_setup, seed=5)


def test_secrets_come_only_by_a_seats_own_view():
    table = table_for(tables.CaseTable().state)
    assert table.act(0, Search(STUDY)) == (Searched(0, STUDY),)
    assert table.view().secrets is None
    assert table.view(1).secrets.in_hand is None
    assert table.view(0).secrets.in_hand.cards == tables.CARDS_IN[STUDY]


@pytest.mark.parametrize(("people", "needed"), [(1, False), (2, True)])
def test_curtains_are_needed_only_between_people(people, needed):
    case = tables.CaseTable().state
    case.seats = tuple(
        replace(seat, bot=Skill.NOVICE if n >= people else None) for n, seat in enumerate(case.seats)
    )
    assert table_for(case).needs_curtains is needed


@pytest.mark.parametrize(("first", "following"), [(0, 1), (2, 0)])
def test_a_rematch_deals_afresh_keeps_the_markings_and_passes_the_first_turn(first, following):
    markings = [Marking.FOR_ME, Marking.MYSELF, Marking.FOR_ME]
    old = tables.CaseTable(3, first, markings).accuse(tables.SOLUTION).state
    new = dealt_again(old)
    assert (new.seats, new.pending, new.inquiry.record) == (old.seats, ChoosingRoom(following), [])
    assert [jottings.marking for jottings in new.inquiry.jottings] == markings
    assert new.inquiry.clues != old.inquiry.clues


def test_a_rematch_of_a_long_night_keeps_its_options_too():
    old = tables.NightTable(doubled=True, markings=[Marking.ASSISTANT] * 3).state
    new = dealt_again(old)
    assert (new.options, new.inquiry.jottings, new.turn) == (old.options, old.inquiry.jottings, 1)
    assert new.inquiry.clues != old.inquiry.clues


@pytest.mark.parametrize(("level", "card"), [(Level.FAMILY, tables.RIDDLE), (Level.CHILD, EASY)])
def test_arriving_deals_a_puzzler_of_the_guests_level_and_remembers_it(level, card):
    table = at_a_puzzler(level)
    assert (table.view().pending, table.view().puzzler.question) == (Solving(0), card.question)
    assert peek(table).dealing.seen == (key(card),)


@pytest.mark.parametrize(("typed", "right"), [("A candle!", True), ("a turnip", False)])
def test_the_decoder_judges_a_typed_try_whatever_the_action_claims(typed, right):
    table = at_a_puzzler()
    table.act(0, Answer(typed, right=not right))
    assert table.view().puzzler.tries[0].right is right


@pytest.mark.parametrize("exact", [False, True])
def test_the_decoder_forgives_a_slip_unless_spelling_is_the_point(exact):
    table = at_a_puzzler(card=replace(tables.RIDDLE, answers=("candlestick",), exact_spelling=exact))
    table.act(0, Answer("candelstick"))
    card = table.view().puzzler
    assert (card.right_try is None, card.came_close) == (exact, exact)


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = at_a_puzzler()
    before = copied(peek(table))
    with pytest.raises(IllegalActionError, match="Not now"):
        table.act(0, Roll())
    assert peek(table) == before


@pytest.mark.parametrize("game", PLAYERS)
def test_a_computer_player_who_thinks_ahead_decides_just_the_same(game):
    def played(*, ahead):
        evening = Evening(game, 0)
        table = open_table(evening.start)
        for seat, skill in enumerate((Skill.EXPERT, Skill.NOVICE)):
            table.intervene(Reseat(seat, skill, Level.FAMILY))
        for _ in range(60):
            if table.outcome:
                break
            if ahead:
                table.ponder()
            yield copied(peek(table))
            evening.play(table)

    unhurried = list(played(ahead=False))
    assert list(played(ahead=True)) == unhurried
    assert unhurried[-1].bot_chance.draws


def _bot_with_a_person_for_ally():
    tour = tables.TourTable([replace(seats(3)[0], bot=Skill.NOVICE), *seats(3)[1:]])
    return tour.give(0, Spell.ALLIANCE).arrive().do(do.Invite(2), do.Agree())


WHOSE = {
    "a roll": (tables.TourTable, Roll(), 0),
    "a steal": (lambda: tables.TourTable().arrive().do(do.Pass()), Answer("x"), 1),
    "a claim": (lambda: tables.TourTable().give(2, Spell.STEAL_EARLY).arrive(), do.Claim(2), 2),
    "a blurt": (lambda: tables.TourTable().arrive(), do.Blurt(1), None),
    "a verdict": (lambda: tables.TourTable(reader=True).arrive(), do.Verdict(right=True), 2),
    "an ally's try": (_bot_with_a_person_for_ally, Answer("x"), 2),
    "an overruling": (lambda: tables.TourTable().last_puzzler().do(tables.WRONG), do.Accept(0), None),
    "a turned card": (lambda: tables.TourTable().arrive().do(tables.RIGHT), do.Proceed(), None),
    "a search": (tables.CaseTable, Search(STUDY), 0),
    "a note in a Case": (tables.CaseTable, Jot(1), 1),
    "a note in a Night": (tables.NightTable, Jot(2), 2),
}


@pytest.mark.parametrize(("arrange", "action", "actor"), WHOSE.values(), ids=WHOSE)
def test_an_action_is_refused_to_all_but_whose_it_is(arrange, action, actor):
    table = table_for(arrange().state)
    before = copied(peek(table))
    for other in {None, -1, 0, 1, 2, 3} - {actor}:
        with pytest.raises(IllegalActionError, match="That is for"):
            table.act(other, action)
        assert action not in table.actions(other)
    assert peek(table) == before
    assert type(action) in map(type, table.actions(actor))
    table.act(actor, action)


def test_no_computer_player_acts_in_a_persons_place():
    with pytest.raises(IllegalActionError, match="not waiting for a computer player"):
        table_for(tables.TourTable().state).let_bot_act()


@pytest.mark.parametrize("maker", TOYS, ids=lambda maker: maker.name)
def test_every_listed_move_of_a_hands_on_puzzler_can_be_made(maker):
    card = maker.make(Level.CHILD, Chance(1))
    table = table_for(tables.TourTable().arrive(card).state)
    for move in solution_of(card.hands_on):
        assert do.Touch(move) in table.actions(0)
        assert do.Finish() not in table.actions(0)
        table.act(0, do.Touch(move))
    assert [one for one in table.actions(0) if isinstance(one, do.Touch | do.Finish)] == [do.Finish()]


@pytest.mark.parametrize(
    ("arrange", "winners", "reason"),
    [
        (lambda: tables.TourTable().last_puzzler().do(tables.RIGHT, do.Proceed()), (0,), Reason.ESCAPED),
        (lambda: tables.CaseTable().accuse(tables.SOLUTION), (0,), Reason.ACCUSED_RIGHTLY),
        (
            lambda: tables.CaseTable(2).accuse(tables.MISTAKE).accuse(tables.MISTAKE),
            (),
            Reason.ALL_ACCUSED_WRONGLY,
        ),
    ],
)
def test_an_outcome_gives_its_winners_and_its_reason(arrange, winners, reason):
    outcome = table_for(arrange().state).outcome
    assert (outcome.winners, outcome.reason) == (winners, reason)


def test_a_tour_that_is_ended_early_may_be_shared_unless_its_last_puzzler_was_solved():
    level, solved = (
        table_for(one.state)
        for one in (tables.TourTable(), tables.TourTable().last_puzzler().do(tables.RIGHT))
    )
    for table in (level, solved):
        table.intervene(CallTime())
    assert (level.outcome.winners, level.outcome.reason) == ((0, 1, 2), Reason.TIME_CALLED)
    assert (solved.outcome.winners, solved.outcome.reason) == ((0,), Reason.ESCAPED)
    assert {level.outcome} == {Outcome(0)} != {Outcome(1)}


@pytest.mark.slow
@pytest.mark.parametrize("game", PLAYERS)
def test_computer_players_can_be_left_to_play_from_the_very_beginning(game):
    table = new_game(game, [replace(seat, bot=Skill.CAREFUL) for seat in seats(2)], seed=1)
    table.play_unwatched(20)
    assert table.progress.number > 1
