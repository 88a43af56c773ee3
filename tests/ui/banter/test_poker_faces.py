"""No face, line or warning betrays a secret, and each kind of betrayal is caught when it is planted."""

from functools import partial

import pytest
from msgspec.structs import replace

from game.engine.clues import all_cards
from game.engine.inquiry import Glimpsed
from game.engine.sides import Side
from game.engine.sleuthing.actions import Accuse
from game.ui.banter.reactions import DISMAYED, SMUG, BanterTopic, Reaction
from game.ui.play.game_screen import GameScreen
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.sides import SidesScreen
from game.ui.sleuthing.questions import AnswerScreen, BotThinking
from game.ui.sleuthing.verdict import AccusationScreen
from tests.support.engine.tables import RIGHT
from tests.support.gallery.banter import until_said
from tests.support.ui.leaks import TABLE, differences, film
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, Tour, with_bots

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("silence")]


def leaks(one, other, script):
    """All but the view, which is ahead of the screens."""
    found = differences(*(film(table, script, TABLE)[0] for table in (one, other)))
    return {part for _, part in found} - {"view"}


def plant(monkeypatch, screen, betray):
    """`betray` is given the screen and the true state on each frame."""

    def tick(self, seconds):
        if isinstance(self, screen):
            betray(self, self.context.table._state)
        honest(self, seconds)

    honest = GameScreen._tick_guests
    monkeypatch.setattr(GameScreen, "_tick_guests", tick)


def pressing(*keys):
    def script(driver):
        driver.click(*keys)
        driver.wait(0.4)

    return script


def react(screen, seat, expression, topic=None):
    screen.context.ensemble.banter.react([Reaction(screen.names.guest(seat), expression, topic)], aloud=True)


def with_another_answer(table):
    clues = table.state.inquiry.clues
    table.state.inquiry.clues = replace(clues, solution=table.mistake)
    return table


def while_a_bot_thinks():
    one, other = (Case(with_bots(0)).visit(*ROOMS[:3]).search(ROOMS[3]) for _ in range(2))
    return leaks(one, with_another_answer(other), pressing())


def test_a_computer_players_face_does_not_show_what_it_knows():
    assert while_a_bot_thinks() == set()


def test_one_that_does_is_caught(monkeypatch):
    truth = Case().solution
    plant(
        monkeypatch,
        BotThinking,
        lambda screen, case: react(screen, 0, SMUG if case.inquiry.clues.solution == truth else DISMAYED),
    )
    assert while_a_bot_thinks() == {"pixels"}


def while_a_guest_is_accused():
    right, wrong = (Case().search().do(Accuse(Case().solution)) for _ in range(2))
    return leaks(right, with_another_answer(wrong), partial(until_said, topic=BanterTopic.ACCUSED))


def test_the_guilty_protest_like_the_innocent():
    assert while_a_guest_is_accused() == set()


def test_a_line_that_is_chosen_by_guilt_is_caught_by_eye_and_by_ear(monkeypatch):
    def confess(screen, case):
        for said in screen.context.ensemble.banter.utterances:
            said.line = "Drat." if case.inquiry.clues.solution == case.pending.theory else "Never."

    plant(monkeypatch, AccusationScreen, confess)
    assert while_a_guest_is_accused() == {"pixels", "speech"}


def before_an_answer_is_told():
    """A Yes would bring Ada close to winning."""
    yes, no = (Night().has_searched(1, ROOMS[1]).has_searched(0, *ROOMS[2:8]).walk() for _ in range(2))
    card, (first, second, *rest) = yes.cards_in(ROOMS[1])[0], yes.state.inquiry.clues.caches
    no.state.inquiry.clues = replace(
        no.state.inquiry.clues, caches=(first, replace(second, cards=first.cards), *rest)
    )
    heard = [one for one in all_cards(BOARD) if one not in (card, *yes.solution.cards)][:11]
    for night in yes, no:
        night.state.inquiry.record += map(Glimpsed, heard)

    def ask(driver):
        driver.click("ask", *driver.cards("card", card), "guest-1")
        driver.wait(0.7)
        driver.ui.voice.say(" ".join(one for one in driver.screen.standings() if "Close" in one) or "Nobody")
        driver.wait()

    return leaks(yes, no, ask)


def test_neither_a_face_nor_the_warning_tells_an_answer_early():
    assert before_an_answer_is_told() == set()


def test_a_face_that_does_is_caught(monkeypatch):
    monkeypatch.setattr(AnswerScreen, "told", property(lambda screen: [screen.answer]))
    assert before_an_answer_is_told() == {"pixels"}


def test_a_warning_that_does_is_caught(monkeypatch):
    plant(monkeypatch, AnswerScreen, lambda screen, _: screen.context.ensemble.catch_up(screen.context.view))
    assert before_an_answer_is_told() == {"pixels", "sounds", "speech"}


def once_a_side_is_taken():
    tour = Tour(lively=True).arrive().do(RIGHT)
    found = differences(*(film(tour, pressing(key), TABLE)[0] for key in ("agree-1", "challenge-1")))
    return {part for _, part in found}


def test_a_face_that_shows_a_side_is_caught(monkeypatch):
    def smirk(screen, tour):
        for stance in tour.attempts.contest.stances:
            react(screen, stance.seat, SMUG if stance.side is Side.CHALLENGE else None)

    assert once_a_side_is_taken() == set()
    plant(monkeypatch, SidesScreen, smirk)
    assert once_a_side_is_taken() == {"pixels"}


def while_the_sides_are_shown():
    right, wrong = (Tour(lively=True).arrive().do(replace(RIGHT, right=right)) for right in (True, False))
    return leaks(right, wrong, pressing("agree-1", "agree-2", "show-sides"))


def test_a_face_that_shows_the_verdict_before_the_card_turns_is_caught(monkeypatch):
    assert while_the_sides_are_shown() == set()
    monkeypatch.setattr(RevealScreen, "told", property(lambda screen: [screen.puzzler]))
    assert while_the_sides_are_shown() == {"pixels"}
