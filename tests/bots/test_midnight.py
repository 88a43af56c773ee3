import pytest

from game.bots.games import MIDNIGHT_GAME
from game.bots.midnight.plan import share_out
from game.bots.midnight.players import choose
from game.bots.simulation import Conditions, play_midnight, simulate
from game.engine.chance import Chance
from game.engine.midnight.actions import Deduce, NameCulprit, SearchHere, UseGift
from game.engine.midnight.decisions import Deducing
from game.engine.midnight.omens import Omen, OmenKind
from game.engine.mystery.premise import Difficulty
from game.engine.roaming import actions as do
from game.engine.seats import Guest, Seat
from tests.support.bots.roaming import CAREFUL, EXPERT, NOVICE
from tests.support.engine.houses import CHAPEL, KITCHEN, LIBRARY, STUDY, mansion, seats_of
from tests.support.engine.midnight import SteeredMidnight
from tests.support.long_run import GAMES
from tests.support.mansion.odd_mansions import odd_mansion

ALL_OVER = (LIBRARY, KITCHEN, STUDY, STUDY, CHAPEL)
"""Enough clues are left for the answer to be in doubt."""


def decides(table):
    return MIDNIGHT_GAME.bot_action(table.state, table.state.decider, Chance(0))


def beside_a_person(*rooms, skill=CAREFUL, guest=Guest.WREN, gift=False):
    friend = next(other for other in Guest if other is not guest)
    table = SteeredMidnight([Seat(guest, bot=skill), Seat(friend)]).hide(*rooms)
    table[0].has_gift = gift
    return table


def test_it_searches_a_lit_room_that_it_stands_in():
    assert decides(beside_a_person(LIBRARY).place(LIBRARY)) == SearchHere()


def test_it_burns_just_the_candles_that_take_it_to_a_clue():
    table = beside_a_person(KITCHEN)
    table[0].candles = 5
    assert decides(table.roll(1, start=4)) == do.BurnCandles(2)
    assert decides(table.do(do.BurnCandles(2))) == do.Move(KITCHEN)


@pytest.mark.parametrize(("skill", "end"), [(CAREFUL, 3), (NOVICE, 7)])
def test_it_leaves_a_clue_to_whoever_is_nearer_unless_it_is_a_novice(skill, end):
    table = beside_a_person(KITCHEN, CHAPEL, skill=skill).place(4, KITCHEN)
    assert decides(table.roll(1, start=4 if skill is CAREFUL else 6)) == do.Move(end)


def test_a_clue_that_will_be_gone_before_anybody_is_there_is_not_made_for():
    table = beside_a_person(KITCHEN, CHAPEL).place(14, 0).at_minute(50)
    table.state.hidden = [KITCHEN, CHAPEL, CHAPEL]
    assert share_out(table.view())[0] == KITCHEN
    table.state.coming = Omen(OmenKind.FLYING_CLUE, KITCHEN)
    assert share_out(table.view())[0] == CHAPEL


def test_it_goes_a_little_out_of_its_way_to_send_the_lady_back():
    table = beside_a_person(STUDY)
    table.state.lady = 3
    assert decides(table.roll(3, start=4)) == do.Move(3)


@pytest.mark.parametrize("guest", Guest)
def test_it_uses_its_gift_when_that_would_help(guest):
    def decided(skill):
        table = beside_a_person(STUDY, STUDY, skill=skill, guest=guest, gift=True).place(0, 3)
        table.state.lady, table.state.lady_rests = 17, 0
        return decides(table)

    assert type(decided(CAREFUL)) is type(decided(NOVICE)) is UseGift


def test_it_leaves_deducing_and_accusing_to_people():
    table = beside_a_person(LIBRARY).hide()
    table.state.pending = Deducing(0)
    assert table.book.certain
    assert decides(table) == do.Proceed()


def test_with_no_person_there_it_deduces_and_accuses_once_it_is_certain():
    table = SteeredMidnight(seats_of(CAREFUL, CAREFUL)).hide(*ALL_OVER).step(6, 7)
    assert decides(table) in map(Deduce, table.book.to_ink)
    assert decides(table.hide()) == NameCulprit(table.solution)


def test_it_refuses_to_decide_for_another_seat():
    with pytest.raises(ValueError, match="nothing to decide"):
        choose(beside_a_person(LIBRARY).view(), 1, Chance(0))


@pytest.mark.slow
@pytest.mark.parametrize("seats", range(1, 7))
@pytest.mark.parametrize("house", [None, "six rooms", "five spaces", "twelve floors"])
def test_every_game_ends(house, seats):
    board, games = odd_mansion(house).board if house else mansion(), max(1, GAMES // 20)
    skills = [EXPERT, NOVICE, CAREFUL, CAREFUL, NOVICE, EXPERT][:seats]
    conditions = Conditions(difficulty=list(Difficulty)[seats % 3])
    assert simulate(play_midnight, board, skills, games, seats, conditions=conditions).finished == games
