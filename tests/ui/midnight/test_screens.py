"""From set-up to the gathering."""

import threading

import pytest

from game.engine.midnight import setup
from game.engine.midnight.decisions import Beginning
from game.engine.midnight.omens import Omen, OmenKind
from game.engine.mystery.premise import Difficulty
from game.engine.mystery.solver import chain
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling
from game.engine.routes import shortest_route
from game.engine.seats import Guest
from game.ui.midnight.clues import ClueFound
from game.ui.midnight.opening import OpeningScreen
from game.ui.midnight.words import omen_in_brief, omen_text
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from tests.support.gallery.midnight import EASY, ROOM, USUAL, beginning, ended, evening, late
from tests.support.ui.tables import BOARD, STAIR_FOOT, STAIR_HEAD, beside, named, with_bots


def begin(driver, *keys):
    driver.click("midnight", *keys, "begin")
    driver.until(lambda: driver.shows(OpeningScreen))
    driver.context = driver.screen.context
    return driver.view


@pytest.mark.slow
def test_a_lone_player_gets_two_guests_at_their_level_and_the_difficulty_is_remembered(driver):
    view = begin(driver, "remove-1", "seat-option-0", "difficulty")
    assert [(seat.level, seat.computer) for seat in view.seats] == [(Level.EXPERT, False)] * 2
    assert driver.next_evening().ui.last_setup.midnight.difficulty is Difficulty.HARD


def test_another_game_still_has_two_seats_after_a_look_at_playing_alone(driver):
    driver.click("midnight", "remove-1", "back", "tour")
    assert len(driver.screen.guests.places) == 2


def test_the_mystery_is_made_off_the_loop_and_the_next_evenings_is_another_story(driver, monkeypatch):
    threads, make = [], setup.make_mystery
    monkeypatch.setattr(
        setup, "make_mystery", lambda *given: threads.append(threading.current_thread()) or make(*given)
    )
    first = begin(driver).casebook.premise.misdeed
    later = driver.next_evening()
    later.ui.new_seed = lambda: driver.ui.last_setup.mystery_seed
    assert begin(later).casebook.premise.misdeed is not first
    assert len(threads) == 2
    assert threading.main_thread() not in threads


def test_the_opening_tells_the_story_and_the_facts_before_the_first_roll(driver):
    driver.open(beginning(USUAL))
    words, read = driver.context.mystery, ""
    while driver.view.pending == Beginning():
        driver.wait_until_ready()
        read += driver.text
        driver.enter()
    told = (*words.opening(), *words.ground_rules(), *map(words.introduction, words.premise.suspects))
    assert [one for one in told if one not in read] == []
    assert omen_text(driver.view.coming, driver.context.names) in read
    assert driver.view.pending == Rolling(0)


def test_after_a_miss_the_table_types_afresh_and_the_clue_is_read_out(driver):
    driver.open(evening().arrive()).wait(1)
    assert not driver.offers("blurt")
    driver.type("shoe")
    driver.enter()
    assert "Put your heads together" in driver.text
    driver.wait(1)
    driver.type("candle")
    driver.enter()
    driver.wait(1)
    assert "The table solved it together!" in driver.text
    driver.click("carry-on")
    driver.until(lambda: driver.shows(ClueFound) and driver.screen.ready)
    assert driver.context.mystery.clue(driver.view.casebook.clues[0]) in driver.text


def test_the_people_make_the_tables_try_for_a_computer_player(driver):
    driver.open(evening(guests=with_bots(0)).arrive().do(do.Pass())).wait(1)
    assert driver.shows(PuzzlerScreen)
    driver.type("candle")
    driver.enter()
    assert driver.view.puzzler.right_try.by_table


@pytest.mark.parametrize("guest", Guest)
def test_every_gift_can_be_used_out_of_turn_from_the_screens(driver, guest):
    seat = list(Guest).index(guest)
    table = late()
    table.state.turn = (seat + 1) % len(Guest)
    table.state.pending = Rolling(table.state.turn)
    driver.open(table).click("gifts", f"gift-{seat}")
    for prefix in ("guest-", "room-"):
        driver.click(*(control.key for control in driver.controls(prefix)[:1]))
    driver.until(lambda: driver.offers("roll"))
    assert [one.has_gift for one in driver.view.investigators] == [other is not guest for other in Guest]
    assert driver.context.story[-1].text


def test_the_lady_has_a_button_of_her_own_when_she_is_in_reach(driver):
    table = evening().hide(ROOM["Observatory"])
    table.state.lady = shortest_route(BOARD, BOARD.start, ROOM["Chapel"])[2]
    driver.open(table.roll(5, start=BOARD.start))
    assert "Send the Lady back" in driver.text
    driver.click(f"fork-{table.state.lady}")
    assert driver.view.lady == BOARD.little_room


def test_every_omen_is_worded_with_its_particulars(driver):
    names = driver.open(evening()).context.names
    particulars = {"room": ROOM["Library"], "floor": 2, "clues": 4}
    omens = [Omen(kind, **particulars) for kind in OmenKind if kind is not OmenKind.TURNED_STAIR]
    omens.append(Omen(OmenKind.TURNED_STAIR, stair=(STAIR_FOOT, STAIR_HEAD)))
    assert len({word(omen, names) for omen in omens for word in (omen_text, omen_in_brief)}) == 2 * len(
        OmenKind
    )
    assert "from the Cellar to the Ground Floor" in omen_text(omens[-1], names)


@pytest.mark.parametrize("won", [True, False])
def test_the_gathering_gives_every_step_and_then_the_culprit_speaks(driver, won):
    table = ended(EASY, won=won)
    words, mystery = driver.open(table).context.mystery, table.state.mystery
    for step in chain(mystery):
        driver.click("on")
        assert words.reason(step, mystery.clues) in driver.text
    driver.click("on")
    assert (words.confession if won else words.gloat)(mystery.solution) in driver.text
    driver.click("again")
    driver.until(lambda: driver.shows(OpeningScreen))
    assert driver.screen.view.casebook.premise.difficulty is EASY


def test_a_newcomer_is_told_the_aim_and_nothing_of_steals(driver):
    driver.ui.change_settings(tips=True)
    driver.open(evening()).wait(1)
    assert driver.screen.tip.key == "midnight"
    driver.click("got-it")
    driver.open(evening().arrive()).wait(1)
    assert "everybody may help" in driver.screen.tip.text


def test_a_computer_player_waits_to_roll_only_while_a_person_has_a_gift(driver):
    table = evening(guests=with_bots(0))
    driver.open(table).wait(3)
    assert (driver.view.pending, driver.offers("gifts")) == (Rolling(0), True)
    for player in table.state.players:
        player.has_gift = False
    driver.open(table).wait(1)
    assert driver.view.pending != Rolling(0)


def test_the_suggested_move_leaves_a_teammate_the_room_at_whose_door_they_stand(driver):
    near, far = ROOM["Library"], ROOM["Chapel"]
    table = evening(guests=named("Ada", "Ben")).hide(near, far).place(BOARD.start, beside(near))
    table[0].candles = 1
    driver.open(table.roll(11, start=BOARD.start))
    assert driver.screen.chosen == far
