"""What is said around a Puzzler holds for the table that is sitting there."""

import re

import pytest
from msgspec.structs import replace

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.spells import Spell
from game.ui.roaming.puzzler import PuzzlerScreen
from game.ui.roaming.tips import roaming_tips
from tests.engine.tables import RIDDLE
from tests.ui.sofa import shared_box
from tests.ui.tables import Tour, with_bots


def said(sofa, table):
    """On the screen, and in the tips that it would give."""
    sofa.open(table).wait(0.6)
    return "\n".join([sofa.text, *(tip.text for tip in roaming_tips(sofa.screen))])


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
def test_words_are_said_only_where_they_fit(sofa, words, fitting, unfitting):
    assert words in said(sofa, fitting())
    assert words not in said(sofa, unfitting())


def test_an_ally_who_could_not_steal_anyway_is_not_told_of_giving_it_up(sofa):
    tour = Tour().give(0, Spell.ALLIANCE).arrive().do(do.Invite(1))
    assert "you cannot Steal" in said(sofa, tour)
    tour.state.attempts.stealers = (2,)
    assert "you cannot Steal" not in said(sofa, tour)


def test_a_reader_who_comes_in_after_a_miss_is_not_told_to_read_it_out(sofa):
    sofa.open(Tour(reader=True).arrive()).click("open")
    assert "read the question out" in sofa.text
    sofa.click("hide", "pass", "reader", "open")
    assert "read the question out" not in sofa.text


def test_a_magpie_outside_the_queue_has_its_button_and_is_not_promised_the_win(sofa):
    sitting = sofa.open(Tour().last_puzzler()).sitting
    assert "Nobody can Steal" in sofa.text
    sitting.view = replace(sitting.view, actions=(*sitting.view.actions, do.Claim(2)))
    sofa.app.show(PuzzlerScreen(sitting, 0))
    sofa.wait()
    assert (sofa.offers("claim-2"), "only with The Magpie" in sofa.text) == (True, True)
    sitting.view = replace(sitting.view, pending=Solving(2))
    sofa.app.show(PuzzlerScreen(sitting, 2))
    sofa.wait()
    assert ("to win" in sofa.text, "to discard" in sofa.text) == (False, True)


def test_a_blurt_on_a_last_puzzler_promises_the_discards(sofa):
    sofa.open(Tour().last_puzzler()).click("blurt")
    assert "may then discard" in sofa.text


def test_no_puzzler_asks_a_table_that_must_think_in_silence_to_speak():
    texts = [text for card in shared_box().puzzlers for text in (card.question, *card.hints)]
    assert [text for text in texts if re.search(r"\b(aloud|out loud)\b", text, re.IGNORECASE)] == []
