"""Plays a Case from what each private screen shows. The first player accuses rashly, to be wrong."""

from game.engine.chance import Chance
from game.engine.clues import Card
from game.selftest.driver import Driver, Script
from game.selftest.records import see_the_awards
from game.ui.case.turn import RoomScreen
from game.ui.play.pick_guest import PickGuest
from game.ui.sleuthing.cards import card_key
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.pickers import AccusationPicker
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.sleuthing.unmasking import Unmasking

RASH_ROUND = 2
FIRST_CARD_SECONDS = 2.6


def set_up_case(driver: Driver) -> None:
    """Three people, one of them with the Assistant, and a computer player."""
    driver.click("case", "add", "add", "player-3", "seat-option-1-back", "note-pad", "ok", "begin")
    driver.click("notebook-1", "open", "hide")


def set_up_junior_case(driver: Driver) -> None:
    """The same table."""
    driver.click("case", "size", "how-to-play", "chapter-2", "chapter-3", "done", "begin")


def play_case(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once the ending is on show."""
    driver.wait_until_ready()
    match screen := driver.screen:
        case InquiryEnding():
            see_the_awards(driver, "turn-page", "turn-page")
            return True
        case Unmasking():
            driver.wait(FIRST_CARD_SECONDS)
            driver.enter()
        case RoomScreen() if screen.context.view.round == RASH_ROUND:
            driver.click("log", "done")
            driver.enter()
        case Desk():
            _work_at_desk(driver, screen, chance)
        case QuestionScreen() if driver.offers("ask") and chance.below(2):
            driver.click("end-turn")
        case QuestionScreen() if driver.offers("ask"):
            driver.click("ask")
            driver.click(chance.pick(driver.controls("card-")).key)
        case _:
            driver.enter()
    return False


def _work_at_desk(driver: Driver, desk: Desk, chance: Chance) -> None:
    driver.wait(1)
    found = desk.secrets.in_hand
    assert found is not None
    left = cards_left(desk)
    if not desk.turn:
        driver.click("hide")
    elif desk.seat == 0 and desk.context.inquiry.round == RASH_ROUND:
        accuse(driver, [*left, found.cards[0]])
    elif len(left) == 3:
        accuse(driver, [])
    else:
        line_up_questions(driver, desk, chance)


def cards_left(desk: Desk) -> list[Card]:
    return [line.card for line in desk.notebook.lines if not line.crossed_off]


def line_up_questions(driver: Driver, desk: Desk, chance: Chance) -> None:
    for card in chance.shuffled(cards_left(desk))[:2]:
        driver.click(f"ask-{card_key(card)}")
        if isinstance(driver.screen, PickGuest):
            driver.click(chance.pick(driver.controls("guest-")).key)
        if not desk.context.table.needs_curtains:
            return
    driver.click("hide")


def accuse(driver: Driver, picks: list[Card]) -> None:
    """Of each colour, the last card picked is the one accused."""
    driver.click("accuse")
    if picks:
        if not isinstance(driver.screen, AccusationPicker):
            driver.click("no")
        driver.click(*(f"card-{card_key(card)}" for card in picks), "accuse")
    driver.click("yes")


SCRIPTS = (Script(set_up_case, play_case), Script(set_up_junior_case, play_case))
