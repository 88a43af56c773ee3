"""Stauf sits in on the last Puzzler, and holds nobody up."""

import pytest
from msgspec.structs import replace

from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.ui.host.clips import clip_of
from game.ui.host.speeches import HostSpeech
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.staging.cutscene import Cutscene
from game.ui.tour.director import tour_tips
from game.ui.tour.ending import TourEnding
from tests.support.engine.tables import RIGHT
from tests.support.gallery.crowds import CROWD, LONG_MISS
from tests.support.gallery.cutscenes import last
from tests.support.gallery.levels import POINTED, with_little_ones
from tests.support.ui.driver import open_driver
from tests.support.ui.leaks import TABLE, differences, film
from tests.support.ui.tables import Tour, with_bots
from tests.support.ui.voices import overhear_host

pytestmark = pytest.mark.slow

THREE = CROWD[:3]


def says(driver):
    """Which speech is on the screen."""
    return next((one for one in HostSpeech if any(words in driver.text for words in one.value)), None)


def one_card_left(**options):
    """The last Destination has been solved, and its card has turned."""
    tour = Tour(THREE, **options)
    del tour.state.active.pile[1:]
    return tour.arrive().do(RIGHT)


@pytest.mark.parametrize(
    ("table", "keys", "speech"),
    [
        (lambda: last(THREE), [], HostSpeech.RECEIVING),
        (lambda: last(with_little_ones(0), POINTED), [], HostSpeech.RECEIVING),
        (lambda: last(THREE, reader=True), ["open", "hide"], HostSpeech.RECEIVING),
        (lambda: last(THREE), ["hint"], HostSpeech.HINT),
        (lambda: last(THREE).give(2, Spell.STEAL_EARLY), ["claim-2"], HostSpeech.INTERRUPTED),
        (lambda: last(THREE, lively=True).do(RIGHT), [], HostSpeech.ANSWERED),
        (lambda: last(THREE).do(LONG_MISS), [], HostSpeech.MISSED),
        (lambda: last(THREE), ["pass"], HostSpeech.GAVE_UP),
        (lambda: last(THREE).give(2, Spell.STEAL_EARLY).do(do.Claim(2), RIGHT), [], HostSpeech.STOLEN),
        (lambda: last(THREE).do(RIGHT), [], HostSpeech.BEATEN),
        (lambda: last(THREE).do(LONG_MISS), ["accept-0"], HostSpeech.BEATEN),
        (lambda: last(THREE).give(0, Spell.SOLVE), ["magic"], HostSpeech.BEATEN_BY_MAGIC),
    ],
)
def test_he_reacts_in_writing_and_aloud(driver, table, keys, speech):
    heard = overhear_host(driver)
    driver.open(table()).click(*keys)
    driver.until_called_back()
    driver.wait(1)
    assert says(driver) is speech
    assert heard.clips[-1] in [clip_of(words, "en") for words in speech.value if words in driver.text]


def test_he_sees_a_computer_player_through_to_the_verdict(driver):
    driver.open(last(with_bots(0)))
    assert says(driver) is HostSpeech.RECEIVING
    driver.click("let-try")
    driver.until(lambda: driver.shows(RevealScreen) and driver.screen.judged)
    won = driver.view.puzzler.right_try is not None
    assert says(driver) in ([HostSpeech.BEATEN] if won else [HostSpeech.MISSED, HostSpeech.GAVE_UP])


def test_his_voice_goes_with_his_words_and_with_the_remarks_off_he_has_neither(driver):
    heard = overhear_host(driver)
    driver.open(last(THREE)).click("pass")
    driver.until(lambda: says(driver) is HostSpeech.GAVE_UP and heard.saying)
    driver.click("carry-on")
    assert not heard.saying
    heard.clips.clear()
    driver.ui.change_settings(remarks=False)
    driver.open(last(THREE)).wait(1)
    assert (says(driver), heard.clips) == (None, [])


@pytest.mark.parametrize(
    "table", [lambda: last(), lambda: last(lively=True), lambda: last(lively=True).do(RIGHT)]
)
def test_with_the_largest_text_he_speaks_only_where_his_words_have_room(driver, table):
    heard = overhear_host(driver)
    driver.ui.change_settings(text_size=200)
    driver.open(table()).wait(1)
    assert bool(heard.clips) == bool(says(driver)) == (driver.view.puzzler.sides is None)


@pytest.mark.usefixtures("silence")
def test_he_gives_nothing_away_while_sides_are_taken():
    def watch(driver):
        driver.wait(1)

    right, wrong = (last(THREE, lively=True).do(RIGHT) for _ in range(2))
    attempts = wrong.state.attempts
    attempts.tries[:] = [replace(made, right=False) for made in attempts.tries]
    assert differences(*(film(tour, watch, TABLE)[0] for tour in (right, wrong))) == set()


def test_his_defeat_leads_straight_into_the_dawn(driver):
    driver.open(last(THREE).do(RIGHT)).click("carry-on")
    assert driver.shows(TourEnding)


def test_the_first_reception_is_a_cutscene_which_eats_none_of_a_time_limit(driver):
    driver.ui.change_settings(cutscenes="once")
    driver.open(one_card_left(time_limit=60)).click("carry-on")
    driver.until(lambda: driver.shows(Cutscene))
    driver.wait(1)
    assert says(driver) is HostSpeech.RECEIVING
    while driver.shows(Cutscene):
        driver.screen.tick(0.2)
    assert driver.screen.seconds_left == 60
    driver.wait()
    assert says(driver) is HostSpeech.WAITING


def test_a_second_attempt_has_other_words_and_no_cutscene_even_after_a_kill(driver):
    driver.open(one_card_left()).click("carry-on")
    driver.until(lambda: driver.shows(PuzzlerScreen))
    driver.ui.change_settings(cutscenes="always")
    driver.click("pass")
    table = driver.context.table
    table._state.players[1].lost_turns = table._state.players[2].lost_turns = 1
    driver.click("carry-on")
    driver.until(lambda: driver.shows(PuzzlerScreen) or driver.shows(Cutscene))
    assert says(driver) is HostSpeech.AGAIN
    assert says(driver.next_evening().resume()) is HostSpeech.AGAIN


def test_for_a_family_that_has_seen_it_the_way_to_the_ending_is_no_longer_than_without_him(monkeypatch):
    def seconds_taken():
        with open_driver() as driver:
            driver.ui.change_settings(cutscenes="once", cutscenes_seen=("little-room",))
            began = driver.app.clock.now()
            driver.open(one_card_left().give(0, Spell.SOLVE)).click("carry-on")
            driver.click("magic", "carry-on")
            driver.until(lambda: driver.shows(TourEnding))
            return driver.app.clock.now() - began

    with_him = seconds_taken()
    monkeypatch.setattr("game.ui.tour.context.TourContext.climax", None)
    assert with_him == pytest.approx(seconds_taken())


@pytest.mark.parametrize("held", [False, True])
def test_the_tip_speaks_of_the_magpie_only_if_a_rival_holds_it(driver, held):
    tour = Tour().give(1, Spell.STEAL_EARLY) if held else Tour()
    screen = driver.open(tour.last_puzzler()).screen
    assert ("Magpie" in next(tour_tips(screen)).text) == held


def test_the_ending_ties_a_player_to_the_guest_whose_wish_it_tells(driver):
    driver.open(Tour().last_puzzler().do(RIGHT, do.Proceed())).wait_until_ready()
    assert "promise to Ada, alias Miss Wren, is kept. Miss Wren wished" in driver.text
