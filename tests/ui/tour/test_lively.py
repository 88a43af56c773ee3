"""Two Destinations, the last call and places, on the screens of a Lively Tour."""

import pytest

from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.engine.tour.events import Escaped, LastCall, Rested
from game.ui.menus.playing_time import night_minutes, tour_minutes
from game.ui.roaming.turn import BotTurn
from game.ui.tour.ending import TourEnding
from game.ui.tour.presenter import TourPresenter
from tests.support.engine.tables import RIGHT, WRONG
from tests.support.gallery.lively_board import (
    ROOM,
    bound_for,
    forked,
    last_puzzler,
    one_card_left,
    second_puzzler,
    won,
)
from tests.support.ui.tables import BOARD, Night, Tour, with_bots

LIBRARY, CRYPT = ROOM["Library"], ROOM["Crypt"]


def destinations(driver, seat=0):
    return driver.view.players[seat].destinations


@pytest.mark.parametrize(("gone", "kept"), [(LIBRARY, CRYPT), (CRYPT, LIBRARY)])
def test_either_destination_may_be_discarded(driver, gone, kept):
    driver.open(bound_for("Library", "Crypt").cast(Spell.DISCARD)).click(f"discard-{gone}")
    assert destinations(driver)[0] == kept
    assert gone not in destinations(driver)


def test_after_a_blurt_both_may_be_kept(driver):
    driver.open(Tour(lively=True).arrive().do(do.Blurt(0)))
    before = destinations(driver, 1)
    driver.click("no")
    assert (destinations(driver, 1), driver.view.pending.seat) == (before, 2)


def test_a_computer_player_picks_its_own_discard(driver):
    driver.open(bound_for("Library", "Crypt", guests=with_bots(0)).cast(Spell.DISCARD))
    assert driver.shows(BotTurn)
    driver.until(lambda: driver.view.players[0].cards == 4)


def test_spell_2_goes_to_either_room(driver):
    driver.open(bound_for("Library", "Crypt").draw(Spell.JUMP)).click(f"room-{CRYPT}")
    assert driver.view.players[0].at == CRYPT


def test_the_end_of_a_turn_after_two_puzzlers_is_explained(driver):
    driver.open(second_puzzler()).context.act(do.Proceed())
    driver.until_beat(Rested)
    assert "had two Puzzlers, which is all that one turn allows." in driver.text


def test_the_last_call_is_announced_and_stays_on_show(driver):
    driver.open(one_card_left()).click("obey")
    driver.until_beat(LastCall)
    assert "One more turn each" in driver.text
    driver.wait_until_ready()
    assert driver.view.turn == 1
    assert "Last call!" in driver.text.split("\n")


def test_the_table_plays_on_for_places_and_can_come_back_to_it(driver):
    driver.open(last_puzzler().do(RIGHT, do.Proceed())).context.act(do.Proceed())
    driver.click("play-on")
    driver = driver.next_evening().resume()
    assert "Took first place" in driver.text
    assert "Last call!" not in driver.text
    assert driver.context.presenter.narrate(Escaped(1, 2)).endswith("took second place!")
    driver.click("menu", "end-now", "yes")
    assert driver.shows(TourEnding)
    assert "Wilhelmina Woods won!" in driver.text
    assert not driver.offers("play-on")


def test_the_ending_lists_the_places_and_the_review_counts_sides(driver):
    driver.open(won(3)).click("play-on")
    driver.context.skip_to_the_end()
    driver.until(lambda: driver.shows(TourEnding) and driver.screen.ready)
    assert {"second place", "third place"} <= {*driver.text.split("\n")}
    driver.click("awards", "review", "turn-page")
    first = driver.view.players[0]
    assert f"{first.sides_right} of {first.sides_taken} sides rightly called" in driver.text


@pytest.mark.parametrize("game", [Tour, Night])
@pytest.mark.parametrize("lively", [False, True])
def test_the_pause_menu_and_how_to_play_go_by_the_rules_in_play(driver, game, lively):
    driver.ui.change_setup(lively=not lively)
    driver.open(game(lively=lively)).click("menu")
    assert ("Lively" if lively else "By the book") in driver.text.split("\n")
    driver.click("how-to-play")
    assert ("Agree or challenge" in driver.text) is lively
    driver.click("rules")
    assert ("Agree or challenge" in driver.text) is not lively


@pytest.mark.parametrize(("game", "minutes"), [(Tour, tour_minutes), (Night, night_minutes)])
def test_taking_sides_lengthens_the_playing_time(game, minutes):
    book, lively = (minutes(BOARD, 4, game(lively=one).state.options) for one in (False, True))
    assert book < lively


def test_a_newcomer_is_told_of_the_forks_and_never_of_the_books_steal(driver):
    def tips(tour):
        return [tip.key for tip in driver.open(tour).context.director.tips(driver.screen)]

    assert tips(forked()) == ["forks", "candle-steps"]
    assert tips(Tour(lively=True).arrive()) == ["puzzler", "candle-hint"]
    assert tips(Tour(lively=True).arrive().do(WRONG)) == ["sides"]
    assert tips(Tour(lively=True).arrive().do(WRONG).take_sides(challenge=[1])) == []


def test_the_side_panel_pictures_the_rooms_of_whoever_is_deciding(driver, monkeypatch):
    tour, drawn = Tour(lively=True).arrive().do(do.Blurt(1)), []
    monkeypatch.setattr(TourPresenter, "draw_spare", lambda *args: drawn.append(args[-1]))
    driver.open(tour.do(do.Proceed()) if do.Proceed() in tour.view().actions else tour)
    while driver.view.decider == driver.view.turn:
        driver.click("no")
    assert drawn[-1] == driver.view.decider != driver.view.turn
