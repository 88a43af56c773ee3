"""What is said around a Puzzler holds for the table that is sitting there."""

import re

import pytest
from msgspec.structs import replace

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.spells import Spell
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.tips import roaming_tips
from tests.support.engine.tables import RIDDLE
from tests.support.ui.driver import shared_content
from tests.support.ui.tables import Tour, with_bots


def said(driver, table):
    """On the screen, and in the tips that it would give."""
    driver.open(table).wait(0.6)
    return "\n".join([driver.text, *(tip.text for tip in roaming_tips(driver.screen))])


def bots_last_puzzler():
    tour = Tour().last_puzzler()
    tour.state.seats = tuple(with_bots(0))
    return tour


def alone(**options):
    return Tour(with_bots(1, 2), **options)


def allied():
    return Tour(2).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1), do.Agree())


@pytest.mark.parametrize(
    ("words", "fitting", "unfitting"),
    [
        ("in case of a miss", lambda: Tour(with_bots(0)).arrive(), bots_last_puzzler),
        (
            "in case of a miss",
            lambda: Tour(with_bots(0, 2)).arrive(),
            lambda: Tour(with_bots(0, 2)).make_ghost(1).arrive(),
        ),
        (
            "you may Steal if it misses",
            lambda: Tour(with_bots(0, 1)).arrive(),
            lambda: Tour(with_bots(0, 1), reader=True).arrive(),
        ),
        ("in silence", lambda: Tour(with_bots(0)).arrive(), lambda: Tour(with_bots(0, 2)).arrive()),
        ("in silence", lambda: Tour().arrive(), lambda: alone().arrive()),
        ("no blurting", lambda: Tour().arrive(), lambda: alone().arrive()),
        ("no blurting", lambda: Tour(2).arrive(), allied),
        ("Somebody blurted", lambda: Tour(2).arrive(), lambda: alone().arrive()),
        ("in this order", lambda: Tour().arrive(), lambda: Tour(2).arrive()),
        ("if you miss", lambda: Tour(2).arrive(), lambda: Tour(2).make_ghost(1).arrive()),
        ("Take your time", lambda: Tour().arrive(), lambda: Tour(time_limit=30).arrive()),
        ("A Hint makes it easier", lambda: Tour().arrive(), lambda: Tour(hints=False).arrive()),
        (
            "After a miss",
            lambda: Tour().arrive().do(do.Pass()),
            lambda: Tour().give(2, Spell.STEAL_EARLY).arrive().do(do.Claim(2)),
        ),
        ("aloud", lambda: Tour().draw(Spell.SIT_OUT), lambda: alone().draw(Spell.SIT_OUT)),
        (
            "and the Hints",
            lambda: Tour(reader=True).arrive(),
            lambda: Tour(reader=True).arrive(replace(RIDDLE, hints=())),
        ),
    ],
)
def test_words_are_said_only_where_they_fit(driver, words, fitting, unfitting):
    assert words in said(driver, fitting())
    assert words not in said(driver, unfitting())


def test_an_ally_who_could_not_steal_anyway_is_not_told_of_giving_it_up(driver):
    tour = Tour().give(0, Spell.ALLIANCE).arrive().do(do.Invite(1))
    assert "you cannot Steal" in said(driver, tour)
    tour.state.attempts.stealers = (2,)
    assert "you cannot Steal" not in said(driver, tour)


def test_a_reader_who_comes_in_after_a_miss_is_not_told_to_read_it_out(driver):
    driver.open(Tour(reader=True).arrive()).click("open")
    assert "read the question out" in driver.text
    driver.click("hide", "pass", "reader", "open")
    assert "read the question out" not in driver.text


def test_a_magpie_outside_the_queue_has_its_button_and_is_not_promised_the_win(driver):
    context = driver.open(Tour().last_puzzler()).context
    assert ("Who May Steal" in driver.text, "Solve it to win!" in driver.text) == (False, True)
    context.view = replace(context.view, actions=(*context.view.actions, do.Claim(2)))
    driver.ui.screens.show(PuzzlerScreen(context, 0))
    driver.wait()
    assert (driver.offers("claim-2"), "only with The Magpie" in driver.text) == (True, True)
    context.view = replace(context.view, pending=Solving(2))
    driver.ui.screens.show(PuzzlerScreen(context, 2))
    driver.wait()
    assert ("to win" in driver.text, "to discard" in driver.text) == (False, True)


def test_a_blurt_on_a_last_puzzler_promises_the_discards(driver):
    driver.open(Tour().last_puzzler()).click("blurt")
    assert "may then discard" in driver.text


def test_no_puzzler_asks_a_table_that_must_think_in_silence_to_speak():
    texts = [text for card in shared_content().puzzlers for text in (card.question, *card.hints)]
    assert [text for text in texts if re.search(r"\b(aloud|out loud)\b", text, re.IGNORECASE)] == []
