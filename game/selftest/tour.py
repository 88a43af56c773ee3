"""Plays a Tour as a well-read family might: mostly right, sometimes wrong, and trying every button."""

from collections.abc import Iterable

import pygame

from game.engine.chance import Chance
from game.engine.roaming.view import RoamingView
from game.i18n.messages import tr
from game.puzzlers.hands_on import solution_of
from game.selftest.driver import Driver, Script, SelfTestError
from game.selftest.records import see_the_awards
from game.table.peeking import peek
from game.ui.play.pick_guest import PickGuest
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.puzzler.hands_on_reply import LINGER
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.sides import SidesScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.tour.ending import TourEnding

OCCASIONAL = {"blurt": 14, "buy-hint": 4, "hint": 4, "invite": 1, "magic": 2, "claim-": 2}
"""One time in how many each of these is pressed when it is offered."""


def set_up_tour(driver: Driver) -> None:
    """Three guests, and a look at the screens off the main path."""
    driver.click("how-to-play", "done", "settings", "done", "make-it-your-own", "names", "done", "done")
    driver.click("tour", "mansion", "done", "packs", "done", "players", "done", "add", "name-0-0")
    driver.type("Ada")  # not a message
    driver.click("options", "kinds")
    if driver.offers("cryptic-lesson"):
        driver.click("cryptic-lesson", "done")
    driver.click(
        "done",
        "each-rule",
        "done",
        "done",
        "begin",
        "standing-0",
        "done",
        "menu",
        "leave",
        "saved-games",
        "done",
        "continue",
    )


def set_up_reader_tour(driver: Driver) -> None:
    """Two people and a computer player."""
    driver.click("tour", "player-2", "options", "reader", "doubled", "done", "begin")


def play_tour(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once the ending is on show."""
    driver.wait_until_ready()
    match screen := driver.screen:
        case TourEnding() if driver.offers("play-on") and screen.view.options.reader:
            driver.click("play-on")
        case TourEnding():
            check_liveliness(screen.view)
            see_the_awards(driver, *["turn-page"] * screen.context.lively)
            return True
        case SidesScreen():
            _take_sides(driver, chance)
        case MoveScreen() if screen.forks and chance.below(3):
            _take_fork(driver, screen, chance)
        case PuzzlerScreen() if not driver.offers("let-try"):
            _try_puzzler(driver, screen, chance)
        case MoveScreen() if not chance.below(5):
            driver.strike(pygame.K_RIGHT)
            driver.click(f"end-{screen.chosen}")
        case RevealScreen() if driver.offers("accept-0") and not chance.below(3):
            driver.click("accept-0")
        case RevealScreen() if ticks := driver.controls("tick-"):
            driver.click(*(tick.key for tick in ticks if chance.below(3)), "carry-on")
        case PickGuest():
            driver.click(chance.pick(driver.controls("guest-")).key)
        case _:
            driver.enter()
    return False


def check_liveliness(view: RoamingView) -> None:
    """A Lively game in which the people only pressed Enter would have tested nothing new."""
    people = [player for player, seat in zip(view.players, view.seats, strict=True) if not seat.computer]
    if view.options.lively and not any(player.sides_taken for player in people):
        raise SelfTestError("No person took a side.")
    if view.options.lively and not any(player.candles_burnt for player in people):
        raise SelfTestError("No person burnt a candle.")


def _take_sides(driver: Driver, chance: Chance) -> None:
    for portrait in driver.controls("side-"):
        key = portrait.key.replace("side", chance.pick(["agree", "agree", "challenge", "out"]))
        if driver.offers(key):
            driver.click(key)
    if driver.offers("show-sides"):
        driver.click("show-sides")


def _take_fork(driver: Driver, screen: MoveScreen, chance: Chance) -> None:
    """Mostly the first, which is a room whenever candles can reach one."""
    keys = [fork.key for fork in screen.forks] + ["burn"] * driver.offers("burn")
    driver.click(keys[0] if chance.below(3) else chance.pick(keys))


def _try_puzzler(driver: Driver, screen: PuzzlerScreen, chance: Chance) -> None:
    for prefix, odds in OCCASIONAL.items():
        if (offered := driver.controls(prefix)) and not chance.below(odds):
            driver.click(offered[0].key)
            return
    shown = screen.puzzler
    answers = peek(screen.context.table).state.on_table.puzzler.answers
    # In an edition's pack, the first answer need not be among the choices.
    answer = next((one for one in answers if one in shown.choices), answers[0])
    if shown.pointed_at and (pictures := driver.controls("picture-")):
        driver.click(chance.pick(pictures).key)
    elif not chance.below(3):
        _miss(driver)
    elif shown.hands_on:
        touch(driver, solution_of(shown.hands_on))
        driver.wait(LINGER + 0.2)
    elif shown.choices:
        # A challenger may not repeat the solver's choice, though it be the right one.
        right = f"choice-{shown.choices.index(answer)}"
        driver.click(right if driver.offers(right) else driver.controls("choice-")[0].key, "answer")
    elif driver.offers("said"):
        driver.click("said")
    elif driver.offers("right"):
        driver.click("right")
    else:
        driver.type(answer)
        driver.enter()


def touch(driver: Driver, moves: Iterable[int]) -> None:
    driver.click(*(f"touch-{move}" for move in moves))


def _miss(driver: Driver) -> None:
    if driver.offers("typing"):
        # Translators: the self-test types it as a wrong answer.
        driver.type(tr("a turnip"))
        driver.enter()
    else:
        driver.click(next(filter(driver.offers, ("wrong", "said", "keep")), "pass"))


SCRIPTS = (Script(set_up_tour, play_tour), Script(set_up_reader_tour, play_tour))
