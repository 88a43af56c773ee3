"""Every decision of the Tour can be made by mouse alone, and by keyboard alone."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.attempts import Manner
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Revealing, Solving
from game.engine.roaming.options import GENTLE
from game.engine.spells import Spell
from game.engine.tour.decisions import RollingForFirst
from game.ui.play.pause import Pause
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.tour.turn import FirstRollScreen
from tests.support.engine.tables import HINTS, QUIZ, RIGHT, WRONG
from tests.support.ui.driver import GameDriver
from tests.support.ui.tables import ROOMS, Tour

by_mouse_and_by_keys = pytest.mark.parametrize(
    "press", [GameDriver.click, GameDriver.tab_to], ids=["mouse", "keys"]
)


def first_roll():
    tour = Tour()
    tour.state.pending = RollingForFirst((0, 1, 2))
    return tour


def threatened():
    return Tour().give(1, Spell.WARD).draw(Spell.SEND_TO_START).do(do.Aim(1))


def could_ally():
    return Tour().give(0, Spell.ALLIANCE).arrive()


def could_leap():
    return Tour().give(0, Spell.LUCKY_SEVEN).roll(7)


def judged():
    return Tour(reader=True).arrive()


DECISIONS = {
    "roll for first": (first_roll, ["roll"], [do.Roll()]),
    "roll": (Tour, ["roll"], [do.Roll()]),
    "obey a spell": (lambda: Tour().draw(Spell.SIT_OUT), ["obey"], [do.Proceed()]),
    "ward": (threatened, ["yes"], [do.Agree()]),
    "keep the ward": (threatened, ["no"], [do.Decline()]),
    "aim at a guest": (lambda: Tour().draw(Spell.GIVE), ["guest-2"], [do.Aim(2)]),
    "aim at a room, on second thoughts": (
        lambda: Tour().draw(Spell.SEND_TO_ROOM),
        ["guest-1", "back", "guest-2", f"room-{ROOMS[2]}"],
        [do.Aim(2, ROOMS[2])],
    ),
    "claim with spell 7": (lambda: Tour().give(2, Spell.STEAL_EARLY).arrive(), ["claim-2"], [do.Claim(2)]),
    "solve with spell 8": (lambda: Tour().give(0, Spell.SOLVE).arrive(), ["magic"], [do.SolveByMagic()]),
    "leap with spell 9": (could_leap, ["leap"], [do.Leap(Tour()[0].destination)]),
    "join an alliance": (could_ally, ["invite", "guest-2", "yes"], [do.Invite(2), do.Agree()]),
    "decline an alliance": (could_ally, ["invite", "guest-1", "no"], [do.Invite(1), do.Decline()]),
    "tag": (lambda: Tour().corner(1, 2), ["guest-2"], [do.Tag(2)]),
    "blurt and discard": (
        lambda: Tour().arrive(),
        ["blurt", "guest-1", "no", "yes"],
        [do.Blurt(1), do.Decline(), do.Agree()],
    ),
    "take Hints": (lambda: Tour().arrive(), ["hint", "hint"], [do.TakeHint(), do.TakeHint()]),
    "pass": (lambda: Tour().arrive(), ["pass", "pass"], [do.Pass(), do.Pass()]),
    "choose, on second thoughts": (
        lambda: Tour().arrive(QUIZ),
        ["choice-0", "choice-2", "answer"],
        [do.Choose("mite")],
    ),
    "accept a try": (
        lambda: Tour().arrive().do(WRONG, WRONG, do.Pass()),
        ["accept-1", "carry-on"],
        [do.Accept(1), do.Proceed()],
    ),
    "judge as the Reader": (
        judged,
        ["open", "hide", "wrong", "reader", "open", "hide", "right"],
        [do.Verdict(right=False), do.Verdict(right=True)],
    ),
}


@pytest.mark.slow
@by_mouse_and_by_keys
@pytest.mark.parametrize("decision", DECISIONS)
def test_the_controls_make_exactly_the_decision_meant(driver, monkeypatch, decision, press):
    arrange, keys, meant = DECISIONS[decision]
    table, made = driver.open_tour(arrange()).context.table, []
    act = table.act
    monkeypatch.setattr(table, "act", lambda seat, action: made.append(action) or act(seat, action))
    press(driver, *keys)
    driver.wait_until_ready()
    assert made == meant


@by_mouse_and_by_keys
@pytest.mark.parametrize(("typed", "pending"), [("A Candle!", Revealing()), ("a turnip", Solving(1))])
def test_a_typed_answer_goes_to_the_decoder(driver, press, typed, pending):
    driver.open_tour(Tour().arrive()).type(typed)
    press(driver, "answer")
    assert (driver.view.pending, driver.view.puzzler.tries[0].text) == (pending, typed)


def test_enter_on_an_empty_answer_spends_no_try(driver):
    driver.open_tour(Tour().arrive()).type("  ")
    driver.enter()
    assert driver.view.puzzler.tries == ()


def test_options_are_offered_only_to_those_who_hold_the_spell(driver):
    driver.open_tour(Tour().give(1, Spell.SOLVE, Spell.ALLIANCE).arrive())
    assert not [*driver.controls("claim-"), *driver.controls("magic"), *driver.controls("invite")]
    driver.click("pass")
    assert driver.offers("magic")
    assert not driver.offers("hint")


def test_a_hint_appears_only_when_taken_and_keeps_a_half_typed_answer(driver):
    driver.open_tour(Tour().arrive()).type("can")
    driver.click("hint")
    assert [hint in driver.text for hint in HINTS] == [True, False, False]
    driver.type("dle")
    driver.enter()
    assert driver.view.puzzler.right_try.text == "candle"


def test_a_half_typed_answer_waits_for_its_owner_through_an_early_steal(driver):
    driver.open_tour(Tour().give(2, Spell.STEAL_EARLY).arrive()).type("cand")
    driver.click("claim-2")
    assert "cand" not in driver.text.splitlines()
    driver.click("pass")
    assert "cand" in driver.text.splitlines()


def test_running_out_of_time_is_a_miss_and_the_next_guest_has_a_full_clock(driver):
    driver.open_tour(Tour(time_limit=30).arrive()).wait(29)
    assert (driver.view.pending, "1 second" in driver.text) == (Solving(0), True)
    driver.wait(1.2)
    assert (driver.view.pending, driver.view.puzzler.tries[0].manner) == (Solving(1), Manner.TIMED_OUT)
    assert "30 seconds" in driver.text


def test_pause_stops_the_clock_and_covers_the_question(driver):
    driver.open_tour(tour := Tour(time_limit=30).arrive()).escape()
    driver.wait(60)
    assert driver.shows(Pause)
    assert tour.view().puzzler.question not in driver.text
    driver.click("resume")
    assert (driver.view.pending, "30 seconds" in driver.text) == (Solving(0), True)


def test_the_clock_waits_while_the_reader_learns_the_answer(driver):
    driver.open_tour(Tour(time_limit=30, reader=True).arrive()).click("open")
    assert {"candle", *HINTS} <= set(driver.text.splitlines())
    driver.wait(40)
    driver.click("hide", "start-clock")
    assert "30 seconds" in driver.text


def test_with_hints_off_the_reader_only_reads(driver):
    driver.open_tour(Tour(reader=True, hints=False).arrive())
    assert driver.shows(PuzzlerScreen)
    assert "Cy, read it out." in driver.text
    assert driver.offers("typing")


def test_drumming_enter_does_not_judge_a_spoken_answer(driver):
    driver.open_tour(judged()).click("open")
    driver.wait_until_ready()
    for _ in range(2):
        driver.strike(pygame.K_RETURN)
    assert driver.view.puzzler.tries == ()


def test_the_win_names_the_winner_and_offers_the_same_table_again(driver):
    driver.open_tour(tour := Tour(doubled=True).last_puzzler().do(RIGHT)).click("carry-on")
    driver.wait_until_ready()
    assert "Ada won!" in driver.text
    driver.click("again")
    assert driver.shows(FirstRollScreen)
    assert (driver.screen.view.seats, driver.screen.view.options) == (tour.state.seats, tour.state.options)


def test_enter_never_spends_another_guests_spell_while_the_reader_judges(driver):
    driver.open_tour(Tour(reader=True).give(1, Spell.STEAL_EARLY).arrive()).click("open", "hide")
    driver.enter()
    assert driver.view.players[1].kept == (Spell.STEAL_EARLY,)


def test_no_choice_starts_outlined_and_drumming_enter_spends_no_try(driver):
    driver.open_tour(Tour().arrive(QUIZ))
    for _ in range(3):
        driver.enter()
    assert (driver.screen.focus.key, driver.view.puzzler.tries) == ("answer", ())


def test_the_reader_is_not_sent_behind_the_curtain_for_a_multiple_choice(driver):
    driver.open_tour(Tour(reader=True).arrive(QUIZ))
    assert driver.shows(PuzzlerScreen)
    assert driver.offers("reader")


def test_the_verdicts_say_whose_they_are(driver):
    driver.open_tour(judged()).click("open", "hide")
    assert {"That is right", "That is wrong", "says Cy"} <= set(driver.text.splitlines())


@pytest.mark.parametrize(
    ("tries", "missed"), [([RIGHT], False), ([do.Pass(), RIGHT], True), ([do.Pass()] * 3, True)]
)
def test_a_guest_who_missed_is_told_what_comes_next(driver, tries, missed):
    driver.open_tour(Tour().arrive().do(*tries))
    assert ("Ada will get a fresh Puzzler here next turn." in driver.text) == missed


def test_each_first_destination_has_its_owners_name_under_it(driver):
    driver.open_tour(first_roll())
    assert [driver.text.splitlines().count(name) for name in ("Ada", "Ben", "Cy")] == [2, 2, 2]


def test_a_lone_loser_is_named(driver):
    driver.open_tour(Tour(2).last_puzzler().do(RIGHT)).click("carry-on")
    driver.wait_until_ready()
    assert "Ada may leave. Ben must stay for breakfast." in driver.text


@pytest.mark.parametrize(
    ("arrange", "notes"),
    [
        (lambda: Tour().arrive(), []),
        (lambda: Tour().make_ghost(1).last_puzzler(), []),
        (lambda: Tour(reader=True).make_ghost(1).arrive(QUIZ), ["Left out: the Reader and the Ghost."]),
        (
            lambda: Tour(house=GENTLE).arrive(replace(QUIZ, level=Level.CHILD)),
            ["Left out: those above Child level."],
        ),
    ],
)
def test_the_queue_says_who_may_not_steal(driver, arrange, notes):
    assert [line for line in driver.open_tour(arrange()).text.splitlines() if "Left out" in line] == notes


def test_a_stray_enter_accuses_nobody_of_blurting(driver):
    driver.open_tour(Tour().arrive()).click("blurt")
    driver.enter()
    assert (driver.shows(PuzzlerScreen), driver.view.pending) == (True, Solving(0))
