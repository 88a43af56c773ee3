"""Plays a Long Night: Puzzlers as in the Tour, and notebooks as in the Case."""

from game.engine.chance import Chance
from game.engine.clues import Card
from game.engine.inquiry import mistakes
from game.engine.roaming.view import RoamingView
from game.engine.sleuthing.decisions import Questioning
from game.selftest.case import accuse, cards_left, line_up_questions, play_case
from game.selftest.driver import Driver, Script
from game.selftest.tour import check_liveliness, play_tour
from game.ui.play.tip import TipScreen
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.sleuthing.unmasking import Unmasking

TIPS_READ = 2


def set_up_night(driver: Driver) -> None:
    """Two people, one of them with the Assistant, and a computer player."""
    driver.ui.change_settings(tips=True)
    driver.click("night", "add", "player-2", "player-2", "seat-option-1-notebook-back")
    driver.click("options", "doubled", "done", "begin")
    driver.wait(1)
    driver.click("got-it")
    driver.click("standing-1", "notebook", "open", "hide", "done", "whole-log", "done")


def play_night(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once the ending is on show. The people follow the suggested moves."""
    driver.wait_until_ready()
    if driver.ui.settings.tips:
        driver.wait(1.8)
        driver.wait_until_ready()
    match screen := driver.screen:
        case TipScreen() if len(driver.ui.settings.tips_seen) >= TIPS_READ:
            driver.click("no-tips")
        case InquiryEnding():
            assert isinstance(screen.context.view, RoamingView)
            check_liveliness(screen.context.view)
            return play_case(driver, chance)
        case Desk() if screen.turn and screen.turn.may_accuse:
            accuse(driver, [*cards_left(screen), *_rash_pick(screen)])
        case Desk() if screen.turn:
            line_up_questions(driver, screen, chance)
        case QuestionScreen() if (
            isinstance(turn := screen.context.view.pending, Questioning) and turn.may_accuse
        ):
            driver.click("notebook")
        case QuestionScreen() | Unmasking():
            return play_case(driver, chance)
        case Desk():
            driver.enter()
        case _:
            return play_tour(driver, chance)
    return False


def _rash_pick(desk: Desk) -> list[Card]:
    """Where there is a second chance, the first accusation names an innocent card."""
    inquiry = desk.context.inquiry
    if not inquiry.second_chance or mistakes(inquiry.record):
        return []
    return [line.card for line in desk.notebook.lines if line.crossed_off][:1]


SCRIPTS = (Script(set_up_night, play_night),)
