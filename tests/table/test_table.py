import pytest
from msgspec.structs import replace

from game.engine.case.decisions import ChoosingRoom
from game.engine.chance import Chance
from game.engine.inquiry import Searched
from game.engine.interventions import Reseat
from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.roaming.actions import Answer, Move, Roll
from game.engine.roaming.decisions import Solving
from game.engine.rules import IllegalActionError, Over
from game.engine.seats import Skill
from game.engine.sleuthing.actions import Search
from game.engine.value import copied
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.decks import key
from game.table.games import CaseTable, NightTable, TourTable
from tests.support.engine import tables
from tests.support.engine.houses import DOORS, LIBRARY, STUDY, seats
from tests.support.table.random_games import PLAYERS, Evening, box, table_for

EASY = replace(tables.QUIZ, level=Level.CHILD)


def at_a_puzzler(level=Level.FAMILY, card=tables.RIDDLE):
    """The table, and each list of used Puzzlers that it asked to have remembered."""
    tour = tables.TourTable([replace(seat, level=level) for seat in seats(2)]).roll(1, start=DOORS[LIBRARY])
    remembered = []
    table = TourTable(tour.state, Chance(0), Dealer([card, EASY], (), Dealing(Chance(1))), remembered.append)
    table.act(Move(LIBRARY))
    return table, remembered


def test_secrets_come_only_by_a_seats_own_view():
    table = CaseTable(tables.CaseTable().state, Chance(0))
    assert table.act(Search(STUDY)) == (Searched(0, STUDY),)
    assert table.view().secrets is None
    assert table.view(1).secrets.in_hand is None
    assert table.view(0).secrets.in_hand.cards == tables.CARDS_IN[STUDY]


@pytest.mark.parametrize(("people", "needed"), [(1, False), (2, True)])
def test_curtains_are_needed_only_between_people(people, needed):
    case = tables.CaseTable().state
    case.seats = tuple(
        replace(seat, bot=Skill.NOVICE if n >= people else None) for n, seat in enumerate(case.seats)
    )
    assert CaseTable(case, Chance(0)).needs_curtains is needed


@pytest.mark.parametrize(("first", "following"), [(0, 1), (2, 0)])
def test_a_rematch_deals_afresh_keeps_the_markings_and_passes_the_first_turn(first, following):
    markings = [Marking.FOR_ME, Marking.MYSELF, Marking.FOR_ME]
    old = tables.CaseTable(3, first, markings).accuse(tables.SOLUTION).state
    new = CaseTable(old, Chance(0)).rematch(old.board, seed=5)
    assert (new.seats, new.pending, new.inquiry.record) == (old.seats, ChoosingRoom(following), [])
    assert [jottings.marking for jottings in new.inquiry.jottings] == markings
    assert new.inquiry.clues != old.inquiry.clues


def test_a_rematch_of_a_long_night_keeps_its_options_too():
    old = tables.NightTable(doubled=True, markings=[Marking.ASSISTANT] * 3).state
    new = NightTable(old, Chance(0), Dealer([EASY], (), Dealing(Chance(1))), print).rematch(old.board, seed=5)
    assert (new.options, new.inquiry.jottings, new.turn) == (old.options, old.inquiry.jottings, 1)
    assert new.inquiry.clues != old.inquiry.clues


@pytest.mark.parametrize(("level", "card"), [(Level.FAMILY, tables.RIDDLE), (Level.CHILD, EASY)])
def test_arriving_deals_a_puzzler_of_the_guests_level_and_remembers_it(level, card):
    table, remembered = at_a_puzzler(level)
    assert (table.view().pending, table.view().puzzler.question) == (Solving(0), card.question)
    assert remembered == [(key(card),)]


@pytest.mark.parametrize(("typed", "right"), [("A candle!", True), ("a turnip", False)])
def test_the_decoder_judges_a_typed_try_whatever_the_action_claims(typed, right):
    table, _ = at_a_puzzler()
    table.act(Answer(typed, right=not right))
    assert table.view().puzzler.tries[0].right is right


@pytest.mark.parametrize("exact", [False, True])
def test_the_decoder_forgives_a_slip_unless_spelling_is_the_point(exact):
    table, _ = at_a_puzzler(card=replace(tables.RIDDLE, answers=("candlestick",), exact_spelling=exact))
    table.act(Answer("candelstick"))
    assert table.view().puzzler.tries[0].right is not exact


def test_an_illegal_action_is_refused_and_changes_nothing():
    table, remembered = at_a_puzzler()
    before = table.view()
    with pytest.raises(IllegalActionError, match="Not now"):
        table.act(Roll())
    assert (table.view(), len(remembered)) == (before, 1)


@pytest.mark.parametrize("game", PLAYERS)
def test_a_computer_player_who_thinks_ahead_decides_just_the_same(game):
    def played(*, ahead):
        evening = Evening(game, 0)
        table = table_for(evening.start)
        for seat, skill in enumerate((Skill.EXPERT, Skill.NOVICE)):
            table.act(Reseat(seat, skill, Level.FAMILY))
        for _ in range(60):
            if isinstance(table.view().pending, Over):
                break
            if ahead:
                table.ponder()
            yield copied(table.saved(box()[0]))
            table.act(evening.choose(table))

    unhurried = list(played(ahead=False))
    assert list(played(ahead=True)) == unhurried
    assert unhurried[-1].bot_chance.draws
