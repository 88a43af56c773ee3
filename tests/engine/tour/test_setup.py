from collections import Counter

import pytest
from msgspec.structs import astuple, replace

from game.engine.board import Ground
from game.engine.roaming import decisions as now
from game.engine.roaming import events as saw
from game.engine.roaming.options import GENTLE, HouseRules
from game.engine.seats import Guest, Seat
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.events import RolledForFirst, WentFirst
from game.engine.tour.options import Length, TourOptions
from game.engine.tour.setup import start_tour
from tests.support.engine.houses import COTTAGE, HOUSE, STUDY, mansion, reground, seats
from tests.support.engine.tables import TourTable


def deal(guests=4, board=None, seed=1, **options):
    return start_tour(board or mansion(), seats(guests), TourOptions(**options), seed)


def rolling_for_first():
    table = TourTable()
    table.state = deal(3, HOUSE)
    return table


def test_all_tokens_begin_on_start():
    assert [player.at for player in deal().players] == [mansion().start] * 4


@pytest.mark.parametrize(("length", "cards"), [(Length.NICKEL, 5), (Length.DIME, 10), (Length.GRAND, 18)])
@pytest.mark.parametrize("guests", [2, 6])
def test_each_guest_is_dealt_the_tours_length_from_six_cards_of_each_room(guests, length, cards):
    tour = deal(guests, length=length)
    assert [len(player.pile) for player in tour.players] == [cards] * guests
    deck = tour.spare + [room for player in tour.players for room in player.pile]
    assert len(deck) == 108
    assert Counter(deck) == dict.fromkeys(mansion().rooms, 6)


def test_the_seed_shuffles_both_decks():
    assert deal(seed=1).players != deal(seed=2).players
    assert deal(seed=1).spells != deal(seed=2).spells


@pytest.mark.parametrize("house", [HouseRules(), GENTLE])
def test_six_rooms_serve_for_a_grand_tour_of_six_guests(house):
    assert [len(player.pile) for player in deal(6, COTTAGE, length=Length.GRAND, house=house).players] == [
        18
    ] * 6


def test_five_rooms_are_too_few():
    with pytest.raises(ValueError, match="needs 6 rooms, and this mansion has 5"):
        deal(board=reground(COTTAGE, Ground.RUNNER, [STUDY]))


def test_the_spell_deck_has_two_each_of_eighteen_spells():
    assert Counter(deal().spells) == dict.fromkeys(range(1, 19), 2)


def test_without_the_ghost_spells_17_and_18_are_left_out():
    assert Counter(deal(ghost=False).spells) == dict.fromkeys(range(1, 17), 2)


@pytest.mark.parametrize(("unmarked", "spell"), [("doll_room", 10), ("game_room", 12)])
def test_a_spell_whose_room_the_map_does_not_mark_is_left_out(unmarked, spell):
    assert set(range(1, 19)) - set(deal(board=replace(HOUSE, **{unmarked: None})).spells) == {spell}


@pytest.mark.parametrize("guests", [0, 1, 7])
def test_a_table_seats_two_to_six(guests):
    with pytest.raises(ValueError, match=f"2 to 6 guests, not {guests}"):
        start_tour(HOUSE, (seats(6) * 2)[:guests], TourOptions(), 1)


def test_two_seats_cannot_be_the_same_guest():
    with pytest.raises(ValueError, match="same guest"):
        start_tour(HOUSE, seats(1) * 2, TourOptions(), 1)


def test_a_team_has_one_token_one_pile_and_one_answer():
    table = TourTable([Seat(Guest.WREN, ("Ann", "Bo", "Cy")), Seat(Guest.KATO)])
    assert table.cards == [3, 3]
    assert table.arrive().all_pass() == [0, 1]


def test_by_default_the_decoder_judges_with_no_time_limit_and_no_house_rule():
    options = TourOptions()
    assert (options.reader, options.time_limit, any(astuple(options.house))) == (False, None, False)


def test_the_highest_roll_starts():
    table = rolling_for_first().roll(3, 9, 5)
    assert table.pending == now.Rolling(1)
    rolls = [RolledForFirst(0, 3), RolledForFirst(1, 9), RolledForFirst(2, 5)]
    assert table.events == [*rolls, WentFirst(1), saw.TurnBegan(1)]


def test_only_those_tied_for_highest_roll_again():
    table = rolling_for_first().roll(9, 3, 9)
    assert table.pending == RollingForFirst((0, 2))
    assert table.roll(1, 1).roll(1, 3).pending == now.Rolling(2)


def test_a_tie_for_lowest_is_not_rolled_again():
    assert rolling_for_first().roll(5, 1, 1).pending == now.Rolling(0)


def test_turns_go_clockwise():
    table = TourTable()
    assert [table.idle().pending.seat for _ in range(4)] == [1, 2, 0, 1]
    assert table.view().turns_played == 4
